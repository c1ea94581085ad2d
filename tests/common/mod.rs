//! Shared by the tests and the benchmark.

pub mod cases;
pub mod naive;
pub mod random;
pub mod samples;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, thread};

pub const CHECKOUT: &str = env!("CARGO_MANIFEST_DIR");

#[derive(Debug)]
pub struct Outcome {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    /// The stdout of a run that must succeed and say nothing on stderr.
    #[track_caller]
    pub fn success(self) -> String {
        assert!(self.code == Some(0) && self.stderr.is_empty(), "{self:?}");
        self.stdout
    }

    /// The message of a run that must fail with one short line and no answer.
    #[track_caller]
    pub fn failure(self) -> String {
        assert!(self.code == Some(1) && self.stdout.is_empty(), "{self:?}");
        let line = self.stderr.strip_suffix('\n').expect("a line on stderr");
        assert!(line.len() < 256 && !line.contains(char::is_control), "{self:?}");
        line.into()
    }
}

/// Cargo builds every binary into one folder, so this finds a new problem too.
pub fn binary(problem: &str) -> PathBuf {
    Path::new(env!("CARGO_BIN_EXE_stickers")).with_file_name(executable(problem))
}

pub fn executable(name: &str) -> String {
    format!("{name}{}", env::consts::EXE_SUFFIX)
}

pub fn pipe(command: &mut Command, input: impl AsRef<[u8]>) -> Outcome {
    let command = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = thread::scope(|scope| {
        // A program that rejects its input may stop reading it.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    Outcome {
        code: output.status.code(),
        stdout: String::from_utf8_lossy_owned(output.stdout),
        stderr: String::from_utf8_lossy_owned(output.stderr),
    }
}

pub fn run(problem: &str, input: impl AsRef<[u8]>) -> Outcome {
    pipe(&mut Command::new(binary(problem)), input)
}

pub fn run_explained(program: &Path, input: impl AsRef<[u8]>) -> Outcome {
    pipe(Command::new(program).arg("--explain"), input)
}

/// An empty folder under `target`.
pub fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder).unwrap();
    }
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// Runs `cargo single-file` from `folder`.
pub fn single_file(folder: impl AsRef<Path>, arguments: &[&str]) -> Outcome {
    pipe(Command::new(env!("CARGO")).current_dir(folder).arg("single-file").args(arguments), "")
}

/// Builds `source` as a judge does, alone in the empty `folder`.
pub fn compile(source: &str, folder: &Path, flags: &[&str]) -> PathBuf {
    fs::write(folder.join("Main.rs"), source).unwrap();
    let mut rustc = Command::new(env::var_os("JUDGE_RUSTC").unwrap_or("rustc".into()));
    for (name, _) in env::vars_os() {
        if name.to_string_lossy().starts_with("CARGO") {
            rustc.env_remove(name);
        }
    }
    let outcome = pipe(rustc.current_dir(folder).args(flags).arg("Main.rs"), "");
    assert!(outcome.code == Some(0), "in {}:\n{}", folder.display(), outcome.stderr);
    folder.join(executable("Main"))
}
