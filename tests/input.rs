//! The plain input form: what makes no difference, and what is an error.

pub mod common;

use common::cases::Case;
use common::naive::{LockAndKey, Minecraft, Stickers};
use common::random::Random;
use common::run;

/// A problem, a clean input and its answer.
fn clean_inputs() -> Vec<(&'static str, String, String)> {
    fn both_spellings<C: Case>(case: C) -> [(&'static str, String, String); 2] {
        ["", " "].map(|gap| (C::PROBLEM, case.input(gap), case.answer()))
    }
    let random = &mut Random(1);
    [
        both_spellings(Minecraft::possible(random, 9)),
        both_spellings(Stickers::random(random, [9, 12], 6, 10)),
        both_spellings(LockAndKey::fitting(random, 4, 9)),
    ]
    .concat()
}

#[test]
fn the_way_a_file_was_saved_changes_nothing() {
    for (problem, clean, answer) in clean_inputs() {
        let (unended, one_line) = (clean.trim_end(), clean.replace('\n', " "));
        let variants = [
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            clean.replace('\n', " \n\n \t\n    "),
            clean.replace(' ', "\t"),
            clean.replace(' ', "   "),
            clean.replace(' ', "\u{a0}").replace('\n', "\u{a0}\n\u{3000}\u{200b}"),
            format!("\u{feff}{clean}"),
            format!("\n\n  {clean}"),
            format!("\u{feff}Example 1\n\n# 2 3\n  \u{c608}\u{c81c} 1\n\u{1d400}\n{clean}"),
            format!("{clean}Output 1\n18\n"),
            format!("{clean}\x1a"),
            format!("{unended}\x1a"),
            format!("{unended}\0\0\0"),
            format!("Input\n{one_line}\nOutput\n18\n"),
            format!("{one_line}\n"),
            unended.into(),
        ];
        for input in variants {
            assert_eq!(run(problem, &input).success(), answer, "{input:?}");
        }
        assert_eq!(run(problem, [clean.as_bytes(), b"\xff\xfe"].concat()).success(), answer);
    }
}

#[test]
fn the_lock_side_may_stand_above_the_lock() {
    assert_eq!(run("lock_and_key", "2\n10\n01\n3\n011\n101\n111\n").success(), "true\n");
    assert_eq!(run("lock_and_key", "2 \r\n10\n01\n3\n001\n111\n111\n").success(), "false\n");
}

#[track_caller]
fn assert_errors(problem: &str, errors: &[(&str, &str)]) {
    for (input, message) in errors {
        assert_eq!(run(problem, input).failure(), format!("{problem}: {message}"), "{input:?}");
    }
}

#[test]
fn a_bad_size_is_named_with_its_range() {
    let found = |what| format!("line 1: expected the side n (1 to 128), found {what}");
    assert_errors(
        "minecraft",
        &[
            ("", "the input is empty"),
            (" ", &found("the end of the input")),
            ("0\n", &found("\"0\"")),
            ("129\n", &found("\"129\"")),
            ("-1\n", &found("\"-1\"")),
            ("1.0\n", &found("\"1.0\"")),
            ("18446744073709551617\n1\n1\n1\n", &found("\"1844674407370955\"...")),
            ("\x1b[2J\x07\n", &found(r#""\u{1b}[2J\u{7}""#)),
        ],
    );
    assert_eq!(
        run("minecraft", b"\xff\xfe1\0\r\0\n\0").failure(),
        format!("minecraft: {}", found("bytes that are not UTF-8 text"))
    );
    let count = "line 1: expected the number of stickers K (0 to 10000), found";
    assert_errors(
        "stickers",
        &[
            ("2 2 10001\n", &format!("{count} \"10001\"")),
            ("2 2\n1\n1 1\n1\n", &format!("{count} the end of the line")),
            ("2 2 1 1\n1 1\n1\n", "line 1: expected the end of the line, found \"1\""),
            ("2 2 1\n1 0\n", "line 2: expected the width C of sticker 1 (1 to 128), found \"0\""),
        ],
    );
    assert_errors(
        "lock_and_key",
        &[("1\n1\n200\n", "line 3: expected the lock's side N (1 to 128), found \"200\"")],
    );
}

#[test]
fn a_bad_row_is_reported_at_its_line() {
    let uneven = "expected row 1 of sticker 1 (length 3, all joined or all apart), found";
    assert_errors(
        "stickers",
        &[
            (
                "4 4 1\n2 2\n1 1\n1 2\n",
                "line 4: expected 0 or 1 in row 2 of sticker 1, found \"2\"",
            ),
            (
                "4 4 1\r\n\r\n1 3\r\n1x1\r\n",
                "line 4: expected 0 or 1 in row 1 of sticker 1, found \"x1\"",
            ),
            (
                "4 4 1\r1 2\r1 \u{ff11}\r",
                "line 3: expected 0 or 1 in row 1 of sticker 1, found \"\u{ff11}\"",
            ),
            ("4 4 1\n2 3\n1 1\n1 1\n1 1\n", "line 3: row 1 of sticker 1 has length 2, expected 3"),
            ("4 4 1\n3 2\n1 1 1\n1 1 1\n", "line 3: row 1 of sticker 1 has length 3, expected 2"),
            ("4 4 1\n2 3\n11\n1111\n", "line 3: row 1 of sticker 1 has length 2, expected 3"),
            ("4 4 1\n2 3\n111\n1111\n", "line 4: row 2 of sticker 1 has length 4, expected 3"),
            ("4 4 1\n2 3\n111 111\n", "line 3: row 1 of sticker 1 has length 6, expected 3"),
            ("4 4 1\n1 3\n1 10\n", &format!("line 3: {uneven} \"10\"")),
            ("4 4 1 1 3 11\n", &format!("line 1: {uneven} \"11\"")),
            ("4 4 1\n2 1\n1 x\n1\n", "line 3: expected the end of the line, found \"x\""),
            ("4 4 1\n2 1\n1\n", "line 4: expected row 2 of sticker 1, found the end of the input"),
        ],
    );
}

#[test]
fn every_cell_of_a_long_row_is_checked() {
    for gap in ["", " "] {
        for column in 0..19 {
            let mut row = ["1"; 19];
            row[column] = "3";
            let message = run("stickers", format!("1 19 1\n1 19\n{}\n", row.join(gap))).failure();
            assert!(message.contains("line 3: expected 0 or 1 in row 1 of sticker 1, found \"3"));
        }
    }
}

#[test]
fn input_that_is_cut_short_or_goes_on_is_an_error() {
    for (problem, clean, _) in clean_inputs() {
        for length in (1..clean.len() - 1).rev().step_by(7) {
            assert!(run(problem, &clean[..length]).failure().contains(": line "));
        }
        let line = clean.lines().count() + 1;
        let message = format!("line {line}: more data than the sizes announced");
        assert_errors(problem, &[(&format!("{clean}1 1\n"), &message)]);
    }
}

#[test]
fn the_limits_are_10000_stickers_and_8_mib() {
    let mut input = format!("128 128 10000\n{}", "1 1\n1\n".repeat(10_000));
    input += &"#".repeat((8 << 20) - input.len());
    assert_eq!(run("stickers", &input).success(), "10000\n");
    assert_eq!(run("stickers", input + "#").failure(), "stickers: the input is larger than 8 MiB");
}

#[test]
fn damaged_input_gets_an_answer_or_one_error_line() {
    let random = &mut Random(2);
    let mut inputs = clean_inputs();
    inputs.push(("lock_and_key", LockAndKey::fitting(random, 3, 4).lists(), String::new()));
    let (mut answers, mut errors) = (0, 0);
    for (problem, clean, _) in inputs.iter().cycle().take(1400) {
        let mut input = clean.clone().into_bytes();
        for _ in 0..random.within(1..=3) {
            let start = random.index(input.len() + 1);
            let end = input.len().min(start + random.pick(&[0, 1, 1, 9]));
            let byte = random.pick(b"0001112 9\n\r\t[]{},-#x\0\x1a\xa0\xc2\xff");
            input.splice(start..end, vec![byte; random.pick(&[0, 1, 1, 1, 130])]);
        }
        let outcome = run(problem, &input);
        if outcome.code == Some(0) {
            assert_ne!(outcome.success(), "");
            answers += 1;
        } else {
            assert!(outcome.failure().starts_with(&format!("{problem}: line ")));
            errors += 1;
        }
    }
    assert!(answers > 20 && errors > 20, "{answers} answers, {errors} errors");
}
