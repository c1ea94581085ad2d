//! Reads the key and the lock from nested lists such as `[[0, 1], [1, 1]]`.
//!
//! A list starts at two opening brackets followed by a digit. Text outside its
//! rows is ignored, which covers JSON and the array literals of most languages.

use super::{BadInput, Cursor, Grid, MAX_SIDE, Row};

/// The key and the lock, or `None` if the input has no list.
pub fn parse(input: &[u8]) -> Result<Option<(Grid, Grid)>, BadInput> {
    let mut cursor = Cursor::new(input);
    let Some(before) = find_list(&mut cursor) else { return Ok(None) };
    let first = read_list(&mut cursor, "the first list")?;
    let Some(between) = find_list(&mut cursor) else {
        return Err(cursor.expected("a second list (two opening brackets, then 0 or 1)"));
    };
    let second = read_list(&mut cursor, "the second list")?;
    if find_list(&mut cursor).is_some() {
        return Err(cursor.error("expected only a key and a lock, found a third list"));
    }
    let lock_first = says(before, b"lock") && says(between, b"key") && !says(between, b"lock");
    Ok(Some(if lock_first { (second, first) } else { (first, second) }))
}

/// Moves just inside the next list's outer bracket, and returns the text passed.
fn find_list<'a>(cursor: &mut Cursor<'a>) -> Option<&'a [u8]> {
    let text = cursor.rest;
    loop {
        if opens(next_bracket(cursor)?) {
            let mut ahead = *cursor;
            if next_bracket(&mut ahead).is_some_and(opens) {
                ahead.skip_space();
                if ahead.at_digit() {
                    return Some(&text[..text.len() - cursor.rest.len()]);
                }
            }
        }
    }
}

/// Reads rows up to the list's closing bracket. The first row sets the side.
fn read_list(cursor: &mut Cursor, name: &str) -> Result<Grid, BadInput> {
    let (mut rows, mut side) = (Vec::with_capacity(MAX_SIDE), 0);
    let unclosed = |cursor: &Cursor| cursor.expected(format_args!("the end of {name}"));
    while opens(next_bracket(cursor).ok_or_else(|| unclosed(cursor))?) {
        let number = rows.len() + 1;
        let Some((row, length)) = read_row(cursor) else {
            return Err(cursor.expected(format_args!("0 or 1 in row {number} of {name}")));
        };
        if number == 1 {
            side = length.min(MAX_SIDE);
        }
        if length != side {
            let most = if number == 1 { "at most " } else { "" };
            let fault =
                format!("row {number} of {name} has length {length}, expected {most}{side}");
            return Err(cursor.error(fault));
        }
        if number > side {
            return Err(cursor.error(format_args!("{name} is not square: too many rows")));
        }
        rows.push(row >> (MAX_SIDE - side));
    }
    if rows.len() < side {
        return Err(cursor.error(format_args!("{name} is not square: too few rows")));
    }
    Ok(Grid::new(rows, side))
}

/// Reads cells up to the row's closing bracket, and counts them. They enter the
/// row at its highest bit, as a shift by a constant is the cheapest kind.
fn read_row(cursor: &mut Cursor) -> Option<(Row, usize)> {
    let (mut row, mut length) = (0, 0);
    loop {
        let (text, mut at) = (cursor.rest, 0);
        while let Some(&digit @ (b'0' | b'1')) = text.get(at) {
            at += match text.get(at + 1..at + 3) {
                Some(b", ") => 3,
                Some([b',', _]) => 2,
                Some([b'0'..=b'9', _]) => break,
                _ => 1,
            };
            row = row >> 1 | Row::from(digit & 1) << (MAX_SIDE - 1);
            length += 1;
        }
        cursor.advance(at);
        match cursor.rest {
            [b']' | b'}', ..] => break,
            [b',', ..] => cursor.advance(1),
            _ => cursor.skip_space().then_some(())?,
        }
    }
    cursor.advance(1);
    Some((row, length))
}

/// Moves past the next bracket of any kind, and returns it.
fn next_bracket(cursor: &mut Cursor) -> Option<u8> {
    cursor.take_while(|byte| !matches!(byte, b'[' | b']' | b'{' | b'}'));
    let bracket = *cursor.rest.first()?;
    cursor.advance(1);
    Some(bracket)
}

fn opens(bracket: u8) -> bool {
    bracket == b'[' || bracket == b'{'
}

fn says(text: &[u8], word: &[u8]) -> bool {
    text.windows(word.len()).any(|window| window.eq_ignore_ascii_case(word))
}
