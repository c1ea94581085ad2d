//! `cargo single-file NAME` prints a solution and the library as one source file.
//!
//! Modules are wrapped and never rewritten, so the file reads as the sources do.

mod problems;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

/// Leaves a margin below the 64 KiB at which some judges stop.
const MAX_KIB: usize = 48;

/// Code that builds under Cargo but not in a single file, and the reason.
const NOT_PORTABLE: [(&str, &str); 6] = [
    ("#[path", "a module with #[path] cannot be inlined"),
    ("include!(", "the included file would be missing"),
    ("include_str!(", "the included file would be missing"),
    ("include_bytes!(", "the included file would be missing"),
    ("env!(\"CARGO", "a judge does not build with Cargo"),
    ("crate::", "`crate::` changes meaning in a single file; use `super::`"),
];

fn main() -> ExitCode {
    run().unwrap_or_else(|message| {
        eprintln!("single-file: {message}");
        ExitCode::FAILURE
    })
}

fn run() -> Result<ExitCode, String> {
    let checkout: PathBuf =
        env::var_os("CARGO_MANIFEST_DIR").ok_or("run this as `cargo single-file`")?.into();
    let problems = problems::find(&checkout).map_err(|error| format!("src/bin: {error}"))?;

    let mut arguments: Vec<_> = env::args_os().skip(1).collect();
    let output = arguments.array_windows().position(|[flag, _]| flag == "-o").map(|flag| {
        arguments.remove(flag);
        PathBuf::from(arguments.remove(flag))
    });
    let main = match &arguments[..] {
        [name] if let Some(main) = problems.get(&*name.to_string_lossy()) => main,
        _ => {
            let names: Vec<_> = problems.into_keys().collect();
            eprintln!("usage: cargo single-file PROBLEM [-o FILE]\nproblems: {}", names.join(", "));
            return Ok(ExitCode::from(2));
        }
    };

    let source = bundle(main, &checkout.join("src/lib.rs"))?;
    match output {
        Some(path) => fs::write(&path, source)
            .map_err(|error| format!("cannot write {}: {error}", path.display()))?,
        None => match io::stdout().write_all(source.as_bytes()) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                return Err(format!("cannot write the output: {error}"));
            }
            _ => {}
        },
    }
    Ok(ExitCode::SUCCESS)
}

fn bundle(main: &Path, library: &Path) -> Result<String, String> {
    let [main, library] = [main, library].map(|root| inline(root, &root.with_file_name("")));
    let source = format!("{}\npub mod grid_problems {{\n{}}}\n", main?, library?);
    (source.len() <= MAX_KIB << 10).ok_or(format!(
        "the file would be {} bytes, over the limit of {MAX_KIB} KiB",
        source.len()
    ))?;
    Ok(source)
}

/// The text of `file`, with each `mod x;` replaced by that module from `folder`.
fn inline(file: &Path, folder: &Path) -> Result<String, String> {
    let text = fs::read_to_string(file).map_err(|error| format!("{}: {error}", file.display()))?;
    let mut source = String::new();
    for (number, line) in (1..).zip(text.trim_prefix('\u{feff}').lines()) {
        let at_line = |reason: &str| format!("{}:{number}: {reason}", file.display());
        match module_declared_by(line).map_err(at_line)? {
            None => source += line,
            Some(name) => {
                let folder = folder.join(name);
                let module = [folder.with_extension("rs"), folder.join("mod.rs")]
                    .into_iter()
                    .find(|path| path.is_file())
                    .ok_or_else(|| at_line(&format!("no file for module `{name}`")))?;
                source += &line.replacen(';', &format!(" {{\n{}}}", inline(&module, &folder)?), 1);
            }
        }
        source.push('\n');
    }
    Ok(source)
}

/// The `x` of a `mod x;` line. Fails on a line that a single file cannot hold.
fn module_declared_by(line: &str) -> Result<Option<&str>, &'static str> {
    line.is_ascii().ok_or("judges may mangle text that is not ASCII")?;
    let code = line.split_once("//").map_or(line, |(code, _)| code).trim_end();
    if let Some((_, reason)) = NOT_PORTABLE.iter().find(|(text, _)| code.contains(text)) {
        return Err(reason);
    }
    let words: Vec<_> = code.split_whitespace().collect();
    match words[..] {
        [.., "mod", last] if let Some(name) = last.strip_suffix(';') => {
            let at_top_level = !code.starts_with(char::is_whitespace);
            at_top_level.ok_or("a `mod x;` inside another item cannot be inlined")?;
            Ok(Some(name))
        }
        _ => Ok(None),
    }
}
