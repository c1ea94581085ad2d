//! The nested-list input form of `lock_and_key`.

pub mod common;

use common::run;

// The key opens the lock. Taken the other way round, the answer is false.
const KEY: &str = "[[0, 1], [1, 0]]";
const LOCK: &str = "[[0, 1, 1], [1, 1, 1], [1, 1, 1]]";

fn answer(template: &str) -> String {
    run("lock_and_key", template.replace("<K>", KEY).replace("<L>", LOCK)).success()
}

#[test]
fn lists_are_found_in_any_surroundings() {
    for template in [
        "<K>\n<L>\n",
        "<K><L>",
        "<K>\t<L>\ttrue",
        "key\tlock\tresult\n<K>\t<L>\ttrue\n",
        "\u{feff}Example 1\r\n<K>\r\n<L>\r\n\x1a",
        "solution(<K>, <L>)",
        "[<K>, <L>]",
        "{\"id\": 7, \"key\": <K>, \"lock\": <L>, \"sizes\": [2, 3]}",
        "int[][] key = {{0,1},{1,0}};\nint lock[3][3] = { {0,1,1}, {1,1,1}, {1,1,1} };",
        "let key = vec![vec![0, 1], vec![1, 0]];\nlet lock: [[u8; 3]; 3] = <L>;",
        "{\n \"key\": [\n  [\n   0,\n   1\n  ],\n  [\n   1,\n   0\n  ]\n ],\n \"lock\": <L>\n}",
        "[[0 1]\n [1 0]]\n<L>",
        "[[\u{a0}0\u{a0},\t1,], // row 1\n [1, 0,],]\n<L>",
    ] {
        assert_eq!(answer(template), "true\n", "{template}");
    }
}

#[test]
fn the_lock_comes_first_only_if_both_names_say_so() {
    assert_eq!(answer("{\"lock\": <L>, \"key\": <K>}"), "true\n");
    assert_eq!(answer("LOCK = <L>; myKey = <K>"), "true\n");
    assert_eq!(answer("Lock and Key\nlock = <L>\nkey = <K>"), "true\n");
    for key_first in ["<L> <K>", "lock <L> <K>", "<L> key <K>", "lock <L> key, lock <K>"] {
        assert_eq!(answer(key_first), "false\n", "{key_first}");
    }
}

#[test]
fn a_bad_list_is_reported_at_its_line() {
    let too_wide = format!("[[{}]]", "1,".repeat(129));
    for (input, message) in [
        ("[[1,1],\n[1]] [[1]]", "line 2: row 2 of the first list has length 1, expected 2"),
        ("[[1,1],[]] [[1]]", "line 1: row 2 of the first list has length 0, expected 2"),
        (&too_wide, "line 1: row 1 of the first list has length 129, expected at most 128"),
        ("[[1]]\n[[1,1]]", "line 2: the second list is not square: too few rows"),
        ("[[1],\n[1]] [[1]]", "line 2: the first list is not square: too many rows"),
        ("[[1]] [[2 ]]", "line 1: expected 0 or 1 in row 1 of the second list, found \"2\""),
        ("[[10 ]] [[1]]", "line 1: expected 0 or 1 in row 1 of the first list, found \"10\""),
        ("[[1, -1 ]]", "line 1: expected 0 or 1 in row 1 of the first list, found \"-1\""),
        ("[[1,", "line 1: expected 0 or 1 in row 1 of the first list, found the end of the input"),
        ("[[1]] [[1]", "line 1: expected the end of the second list, found the end of the input"),
        ("[[1]]\n[[1]]\n[[1]]", "line 3: expected only a key and a lock, found a third list"),
        (
            "[[1]]",
            "line 1: expected a second list (two opening brackets, then 0 or 1), found the end of the input",
        ),
    ] {
        assert_eq!(run("lock_and_key", input).failure(), format!("lock_and_key: {message}"));
    }
}
