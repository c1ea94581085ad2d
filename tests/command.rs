//! The binaries as commands: arguments, help, and streams that misbehave.

pub mod common;

use common::{binary, pipe, run};
use std::io::{self, Read};
use std::process::{Command, Output, Stdio};

const PROBLEMS: [&str; 3] = ["minecraft", "stickers", "lock_and_key"];

#[test]
fn help_has_a_link_the_limits_and_an_example_that_works() {
    for problem in PROBLEMS {
        let [help, short] = ["--help", "-h"]
            .map(|flag| pipe(Command::new(binary(problem)).arg(flag), "").success());
        assert_eq!(help, short);
        assert!(help.contains("https://") && help.contains("Limits:"), "{help}");
        let example: Vec<_> = help.lines().filter(|line| line.starts_with("  ")).collect();
        let answer = run(problem, example.join("\n")).success();
        assert!(help.contains(&format!("This gives {}:", answer.trim_end())), "{answer}{help}");
    }
}

#[test]
fn any_other_argument_gets_the_usage_line() {
    for problem in PROBLEMS {
        for arguments in [&["input.txt"][..], &["--explain", "-x"], &[""]] {
            let outcome = pipe(Command::new(binary(problem)).args(arguments), "");
            assert_eq!((outcome.code, &*outcome.stdout), (Some(2), ""));
            assert_eq!(outcome.stderr, format!("usage: {problem} [--explain] < FILE\n"));
        }
    }
}

fn minecraft_between(mut input: impl Read, stdout: impl Into<Stdio>) -> Output {
    let mut command = Command::new(binary("minecraft"));
    let mut child =
        command.stdin(Stdio::piped()).stdout(stdout).stderr(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    // Endless input is copied until the program hangs up.
    io::copy(&mut input, &mut stdin).ok();
    drop(stdin);
    child.wait_with_output().unwrap()
}

#[test]
fn endless_input_is_cut_off() {
    let output = minecraft_between(io::repeat(b'1'), Stdio::piped());
    assert_eq!((output.status.code(), &*output.stdout), (Some(1), &[][..]));
    assert_eq!(output.stderr, b"minecraft: the input is larger than 8 MiB\n");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let (reader, writer) = io::pipe().unwrap();
    drop(reader);
    let full_cube = format!("100\n{}", format!("{}\n", "1".repeat(100)).repeat(300));
    let output = minecraft_between(full_cube.as_bytes(), writer);
    assert_eq!((output.status.code(), &*output.stderr), (Some(0), &[][..]));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported() {
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let output = minecraft_between(&b"1 1 1 1"[..], full);
    assert_eq!(output.status.code(), Some(1));
    assert!(output.stderr.starts_with(b"minecraft: cannot write the output: "));
}

#[cfg(unix)]
#[test]
fn a_folder_as_input_is_reported() {
    let folder = std::fs::File::open(common::CHECKOUT).unwrap();
    let output = Command::new(binary("stickers")).stdin(folder).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(output.stderr.starts_with(b"stickers: cannot read the input: "));
}
