//! Pipes every `samples/<problem>/NAME.in` through its binary.

pub mod common;

use common::{binary, samples, scratch};
use std::fs;

#[test]
fn every_sample_gets_its_answer() {
    let failures_of = |problem: &String| samples::failures(problem, &binary(problem));
    let failures: Vec<_> = samples::problems().iter().flat_map(failures_of).collect();
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}

/// What the sample check says of a folder that holds just these files.
fn verdict(problem: &str, files: &[(&str, &str)]) -> String {
    let folder = scratch(&format!("samples-{problem}"));
    for (name, text) in files {
        fs::write(folder.join(name), text).unwrap();
    }
    samples::failures_in(&folder, problem, &binary(problem)).concat()
}

#[test]
fn the_check_names_each_fault_and_ignores_line_endings() {
    let input = ("a.in", "1 1 0\n");
    assert_eq!(verdict("stickers", &[input, ("a.out", "\u{feff}0\r\n")]), "");
    assert!(verdict("stickers", &[input, ("a.out", "1")]).ends_with("a.in: expected 1, got 0"));
    assert!(verdict("stickers", &[input]).contains("a.in: no .out file"));
    assert!(verdict("stickers", &[("a.out", "0")]).contains("a.in: no .in file"));
    assert!(
        verdict("stickers", &[("a.in", "1 1"), ("a.out", "")]).contains("a.in: stickers: line 1")
    );
    assert!(verdict("stickers", &[]).ends_with("no samples"));
}

#[test]
fn a_sample_may_hold_another_valid_cube() {
    let input = ("a.in", "Example 1\n2\n11\n11\n11\n11\n11\n11\n");
    assert_eq!(verdict("minecraft", &[input, ("a.out", "YES\n10\n01\n01\n10\n")]), "");
    assert!(verdict("minecraft", &[input, ("a.out", "NO\n")]).contains("expected NO, got YES"));
}
