//! Finds the sample pairs and checks a program against them.

#[path = "../../tools/problems.rs"]
mod problems;

use super::cases::{Case, Words};
use super::naive::Minecraft;
use super::{CHECKOUT, pipe};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

pub fn problems() -> Vec<String> {
    problems::find(Path::new(CHECKOUT)).unwrap().into_keys().collect()
}

/// The project's own samples folder, then the one that `EXTRA_SAMPLES` names.
/// The extra one need not cover every problem.
fn folders(problem: &str) -> Vec<PathBuf> {
    let mut folders = vec![Path::new(CHECKOUT).join("samples").join(problem)];
    if let Some(extra) = env::var_os("EXTRA_SAMPLES").map(PathBuf::from) {
        let in_use = problems().iter().any(|problem| extra.join(problem).is_dir());
        assert!(in_use, "EXTRA_SAMPLES: {} has no folder named after a problem", extra.display());
        folders.extend(Some(extra.join(problem)).filter(|folder| folder.is_dir()));
    }
    folders
}

/// A line for each sample that `program` gets wrong.
pub fn failures(problem: &str, program: &Path) -> Vec<String> {
    folders(problem).iter().flat_map(|folder| failures_in(folder, problem, program)).collect()
}

/// The `.in` file of each sample, even where only its `.out` file exists.
pub fn inputs_in(folder: &Path) -> Vec<PathBuf> {
    let files = folder.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path());
    let mut inputs: Vec<_> = files
        .filter(|file| file.extension().is_some_and(|ending| ending == "in" || ending == "out"))
        .map(|file| file.with_extension("in"))
        .collect();
    inputs.sort();
    inputs.dedup();
    inputs
}

pub fn failures_in(folder: &Path, problem: &str, program: &Path) -> Vec<String> {
    let inputs = inputs_in(folder);
    if inputs.is_empty() {
        return vec![format!("{}: no samples", folder.display())];
    }
    let failure = |input: &PathBuf| {
        check(input, problem, program).err().map(|reason| format!("{}: {reason}", input.display()))
    };
    inputs.iter().filter_map(failure).collect()
}

fn check(sample: &Path, problem: &str, program: &Path) -> Result<(), String> {
    let read = |ending| {
        fs::read(sample.with_extension(ending))
            .map_err(|error| format!("no .{ending} file: {error}"))
    };
    let (input, expected) = (read("in")?, String::from_utf8_lossy_owned(read("out")?));
    let outcome = pipe(&mut Command::new(program), &input);
    (outcome.code == Some(0)).ok_or(outcome.stderr.trim_end())?;

    let expected: Vec<_> = expected.trim_prefix('\u{feff}').split_whitespace().collect();
    let printed: Vec<_> = outcome.stdout.split_whitespace().collect();
    if problem == "minecraft"
        && [&expected, &printed].iter().all(|words| words.starts_with(&["YES"]))
    {
        // Many cubes may be right, so the one in the .out file does not count.
        let case = Minecraft::parse(&String::from_utf8_lossy(&input));
        let (n, rows) = (case.h.len(), &printed[1..]);
        let is_row = |row: &&str| row.len() == n && row.trim_matches(['0', '1']).is_empty();
        (rows.len() == n * n && rows.iter().all(is_row)).ok_or("the output is not a cube")?;
        let mut words = Words::new(&outcome.stdout);
        let cube = (0..n).map(|_| words.cells(n, n)).collect();
        return (Minecraft::projections_of(&cube) == case)
            .ok_or("the cube has other projections".into());
    }
    (printed == expected).ok_or(format!(
        "expected {:.40}, got {:.40}",
        expected.join(" "),
        printed.join(" ")
    ))
}
