//! Checks that what `--explain` says is true, on seeded random inputs.

pub mod common;

use common::cases::{Case, text};
use common::naive::{self, LockAndKey, Minecraft, Placement, Stickers, positions, turned};
use common::random::Random;
use common::{CHECKOUT, binary, run_explained};
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

/// What follows the usual answer and a blank line.
fn explain<C: Case>(case: &C) -> String {
    let output = run_explained(&binary(C::PROBLEM), case.input("")).success();
    assert!(output.chars().all(|c| c == '\n' || (' '..='~').contains(&c)), "{output}");
    output.strip_prefix(&(case.answer() + "\n")).expect(&output).into()
}

fn numbers(text: &str) -> Vec<isize> {
    text.split(|c: char| !c.is_ascii_digit() && c != '-')
        .filter_map(|word| word.parse().ok())
        .collect()
}

#[test]
fn replaying_the_stickers_gives_the_drawing_and_the_count() {
    let random = &mut Random(1);
    for count in 0..=130 {
        let sides = [random.within(1..=30), random.within(1..=30)];
        let case = Stickers::random(random, sides, count, 1 + count % 12);
        let explanation = explain(&case);
        let (steps, drawing) = explanation.split_once("\n\n").unwrap();
        assert!(steps.contains("count from 1"));

        let steps = steps.lines().filter(|line| line.starts_with("sticker "));
        let placement = |(label, line): (isize, &str)| match numbers(line)[..] {
            [number] if number == label && line.ends_with("discarded") => None,
            [number, degrees, row, column] if number == label => Some(Placement {
                degrees: degrees as usize,
                top: row as usize - 1,
                left: column as usize - 1,
            }),
            _ => panic!("sticker {label}: {line}"),
        };
        let placements: Vec<_> = (1..).zip(steps).map(placement).collect();

        let mut notebook = vec![vec![".".to_string(); case.width]; case.height];
        for (label, (sticker, placement)) in (1..).zip(case.stickers.iter().zip(&placements)) {
            let Some(Placement { degrees, top, left }) = placement else { continue };
            let paper = turned(sticker, *degrees);
            for (r, c) in positions(&paper).filter(|&(r, c)| paper[r][c]) {
                assert_eq!(notebook[top + r][left + c], ".");
                notebook[top + r][left + c] = format!("{label}");
            }
        }
        let covered = notebook.iter().flatten().filter(|label| *label != ".").count();
        assert_eq!((placements, covered), case.solve());

        let width = notebook.iter().flatten().map(String::len).max().unwrap();
        let line = |row: &Vec<String>| {
            row.iter().map(|label| format!(" {label:>width$}")).collect::<String>()
        };
        assert_eq!(
            drawing,
            String::from_iter(notebook.iter().map(|row| line(row).split_off(1) + "\n"))
        );
    }
}

#[test]
fn the_reported_turn_and_offset_open_the_lock() {
    let random = &mut Random(2);
    let mut kinds = BTreeSet::new();
    for index in 0..300 {
        let case = LockAndKey::random(random, 1 + index % 7, 1 + index % 8);
        let (LockAndKey { key, lock }, explanation) = (&case, explain(&case));
        if lock.iter().flatten().all(|&bump| bump) {
            assert!(explanation.contains("the key need not touch it"));
            kinds.insert("no holes");
        } else if case.solve() {
            check_fit(&case, &explanation);
            kinds.insert("fit");
        } else {
            let grids = format!("Key:\n{}\nLock:\n{}\n", text(key, ""), text(lock, ""));
            assert!(explanation.starts_with(&(grids + "No placement fits")), "{explanation}");
            kinds.insert("no fit");
        }
    }
    assert_eq!(kinds.len(), 3);
}

fn check_fit(LockAndKey { key, lock }: &LockAndKey, explanation: &str) {
    let [placement, drawing, legend, note] = explanation.split("\n\n").collect::<Vec<_>>()[..]
    else {
        panic!("{explanation}")
    };
    let [degrees, row, column] = numbers(placement)[..] else { panic!("{placement}") };
    let (key, top, left) = (turned(key, degrees as usize), row - 1, column - 1);
    assert!(naive::opens(&key, lock, top, left), "{explanation}");
    assert!(note.contains("count from 1"));

    // Paint the key, then the lock over it, on a canvas with room for both.
    let mut canvas = vec![vec![" "; key.len() + lock.len()]; key.len() + lock.len()];
    for (cells, top, left, symbols) in
        [(&key, top, left, [".", "+"]), (lock, -top, -left, ["o", "#"])]
    {
        for (r, c) in positions(cells) {
            canvas[r + top.max(0) as usize][c + left.max(0) as usize] =
                symbols[usize::from(cells[r][c])];
        }
        assert!(symbols.iter().all(|symbol| legend.lines().any(|line| line.starts_with(symbol))));
    }
    let lines: Vec<_> = canvas.iter().map(|row| row.join(" ").trim_end().to_string()).collect();
    assert_eq!(drawing, lines.join("\n").trim_end());
}

#[test]
fn the_reported_cell_is_the_first_with_no_possible_block() {
    let random = &mut Random(3);
    let mut kinds = BTreeSet::new();
    for index in 0..300 {
        let case = match index % 100 {
            0 => Minecraft::impossible_at_last(random, 11),
            _ => Minecraft::random(random, 1 + index % 6),
        };
        let (cube, explanation) = (case.largest_cube(), explain(&case));
        let seen = Minecraft::projections_of(&cube);
        let pairs = [('H', &case.h, &seen.h), ('R', &case.r, &seen.r), ('C', &case.c, &seen.c)];
        let first = pairs.into_iter().find_map(|(name, given, seen)| {
            positions(given).find(|&(a, b)| given[a][b] && !seen[a][b]).map(|cell| (name, cell))
        });
        kinds.insert(first.map(|(name, _)| name));
        match first {
            Some((name, cell)) => check_no(&case, name, cell, &explanation),
            None => {
                let blocks = cube.iter().flatten().flatten().filter(|&&block| block).count();
                assert_eq!(numbers(&explanation), [blocks as isize]);
                assert!(explanation.contains("largest of the valid cubes"));
            }
        }
    }
    assert_eq!(kinds.len(), 4);
}

fn check_no(case: &Minecraft, name: char, (a, b): (usize, usize), explanation: &str) {
    let axes = |name| match name {
        'H' => (&case.h, ['j', 'k']),
        'R' => (&case.r, ['i', 'k']),
        _ => (&case.c, ['i', 'j']),
    };
    let [first, second] = axes(name).1;
    let fixed =
        |axis| [(first, a), (second, b)].into_iter().find(|pair| pair.0 == axis).map(|pair| pair.1);
    let label = |name| {
        let [x, y] = axes(name).1.map(|axis| match fixed(axis) {
            Some(index) => format!("[{axis}={}]", index + 1),
            None => format!("[{axis}]"),
        });
        format!("{name}{x}{y}")
    };
    assert!(explanation.starts_with(&format!("{} is 1", label(name))), "{explanation}");
    assert!(explanation.contains("count from 1"));
    for other in "HRC".chars().filter(|&other| other != name) {
        let (cells, [x, y]) = axes(other);
        let line =
            (0..cells.len()).map(|free| cells[fixed(x).unwrap_or(free)][fixed(y).unwrap_or(free)]);
        let drawn = format!("\n{:13}{}", label(other), text(&vec![line.collect()], ""));
        assert!(explanation.contains(&drawn), "{drawn}{explanation}");
    }
}

#[test]
fn a_late_error_leaves_no_partial_explanation() {
    assert!(
        run_explained(&binary("stickers"), "2 2 2\n1 1\n1\n1 1\n2\n").failure().contains("line 5")
    );
}

#[test]
fn the_readme_example_is_real() {
    let read = |file| fs::read(Path::new(CHECKOUT).join(file)).unwrap();
    let readme = String::from_utf8(read("README.md")).unwrap().replace('\r', "");
    let (_, example) =
        readme.split_once("$ cargo run -q --release --bin stickers -- --explain < ").unwrap();
    let (sample, output) = example.split_once("```").unwrap().0.split_once('\n').unwrap();
    assert_eq!(run_explained(&binary("stickers"), read(sample)).success(), output);
}
