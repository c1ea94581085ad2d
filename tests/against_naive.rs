//! Compares the binaries with the naive solvers on seeded random inputs.

pub mod common;

use common::cases::{Case, EDGE_SIDES};
use common::naive::{LockAndKey, Minecraft, Stickers};
use common::random::Random;
use common::run;

const SMALL_CASES: usize = 500;

/// Returns the answer that both agree on.
fn compare<C: Case>(case: &C, random: &mut Random) -> String {
    let (input, answer) = (case.input(random.pick(&["", " ", "\t "])), case.answer());
    assert!(run(C::PROBLEM, &input).success() == answer, "expected {answer:.200} for\n{input}");
    answer
}

fn assert_both_verdicts_are_common(answers: &[String], no: &str) {
    let percent = 100 * answers.iter().filter(|answer| *answer == no).count() / answers.len();
    assert!((25..=75).contains(&percent), "{percent}% of the answers are {no}");
}

#[test]
fn minecraft_small() {
    let random = &mut Random(1);
    let answer = |index| compare(&Minecraft::random(random, 1 + index % 9), random);
    assert_both_verdicts_are_common(&Vec::from_iter((0..SMALL_CASES).map(answer)), "NO\n");
}

#[test]
fn minecraft_at_word_edges() {
    let random = &mut Random(2);
    for n in EDGE_SIDES {
        assert!(compare(&Minecraft::possible(random, n), random).starts_with("YES"));
        assert_eq!(compare(&Minecraft::impossible_at_last(random, n), random), "NO\n");
    }
}

/// The naive solver shares the idea of the largest cube. This test does not.
#[test]
fn minecraft_says_yes_to_exactly_the_projections_of_all_cubes_of_side_2() {
    let layer = |bits: u32| common::naive::cells_from(2, 2, |j, k| bits >> (2 * j + k) & 1 == 1);
    let project = |bits| Minecraft::projections_of(&vec![layer(bits), layer(bits >> 4)]);
    let possible: Vec<_> = (0..1 << 8).map(project).collect();
    for bits in 0..1 << 12 {
        let case = Minecraft { h: layer(bits), r: layer(bits >> 4), c: layer(bits >> 8) };
        assert_eq!(case.solve().is_some(), possible.contains(&case), "{case:?}");
    }
    for case in &possible {
        assert_eq!(run("minecraft", case.input("")).success(), case.answer());
    }
}

#[test]
fn stickers_small() {
    let random = &mut Random(3);
    let mut outcomes = Vec::new();
    for _ in 0..SMALL_CASES {
        let sides = [random.within(1..=14), random.within(1..=14)];
        let (count, most) = (random.within(0..=40), random.pick(&[3, 4, 6, 12]));
        let case = Stickers::random(random, sides, count, most);
        compare(&case, random);
        outcomes
            .extend(case.solve().0.iter().map(|place| place.as_ref().map(|place| place.degrees)));
    }
    for outcome in [Some(0), Some(90), Some(180), Some(270), None] {
        assert!(outcomes.iter().filter(|&&other| other == outcome).count() >= 20, "{outcome:?}");
    }
}

#[test]
fn stickers_at_word_edges() {
    let random = &mut Random(4);
    for height in EDGE_SIDES {
        for width in EDGE_SIDES {
            let mut case = Stickers::random(random, [height, width], 8, 20);
            // These reach the last row and column, and must turn unless the notebook is square.
            case.stickers.insert(0, random.cells(width, height, 3));
            case.stickers.extend([random.cells(1, width, 10), random.cells(height, 1, 10)]);
            compare(&case, random);
        }
    }
}

#[test]
fn stickers_fill_the_last_cell_of_the_largest_notebook() {
    let mut all_but_last = vec![vec![true; 128]; 128];
    all_but_last[127][127] = false;
    let stickers = vec![all_but_last, vec![vec![true; 2]], vec![vec![true]]];
    let case = Stickers { height: 128, width: 128, stickers };
    assert_eq!(compare(&case, &mut Random(5)), "16384\n");
}

fn compare_in_both_forms(case: &LockAndKey, random: &mut Random) -> String {
    let answer = compare(case, random);
    assert_eq!(run("lock_and_key", case.lists()).success(), answer, "{}", case.lists());
    answer
}

#[test]
fn lock_and_key_small() {
    let random = &mut Random(6);
    let answer = |index| {
        let case = LockAndKey::random(random, 1 + index % 7, 1 + index % 8);
        compare_in_both_forms(&case, random)
    };
    assert_both_verdicts_are_common(&Vec::from_iter((0..SMALL_CASES).map(answer)), "false\n");
}

#[test]
fn lock_and_key_at_word_edges() {
    let random = &mut Random(7);
    let mut answers = Vec::new();
    for m in EDGE_SIDES {
        for n in EDGE_SIDES {
            let mut case = LockAndKey::fitting(random, m, n);
            answers.push(run("lock_and_key", case.input("")).success());
            assert_eq!(answers.last().unwrap(), "true\n", "{}", case.input(""));
            // The naive solver is quick to reject offsets only if there is an early hole.
            case.lock[0][0] = false;
            answers.push(compare_in_both_forms(&case, random));
        }
    }
    assert_both_verdicts_are_common(&answers, "false\n");
}
