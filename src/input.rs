//! Sizes and grids from text. Each row and each group of sizes has a line of
//! its own, so a slip is reported where it is and cannot shift what follows.

use super::cursor::{BadInput, Cursor, first_char, is_line_break};
use super::grid::{Grid, MAX_SIDE, Row, cell_bits, gather};
use std::fmt::Display;
use std::ops::RangeInclusive;

pub struct Reader<'a> {
    cursor: Cursor<'a>,
    /// All the data is on one line, as `echo` gives it.
    single_line: bool,
}

impl<'a> Reader<'a> {
    /// Starts at the first line of data, below any titles.
    pub fn new(input: &'a [u8]) -> Reader<'a> {
        let starts_title = |c: char| c == '#' || c.is_alphabetic();
        let mut cursor = Cursor::new(input);
        cursor.skip_space();
        while first_char(cursor.rest).is_some_and(starts_title) {
            cursor = line_below(cursor);
        }
        let single_line = !line_below(cursor).at_digit();
        Reader { cursor, single_line }
    }

    /// Reads a number from the current line. `name` is for errors.
    #[inline(always)] // The call would cost as much as the work.
    pub fn number(
        &mut self,
        name: impl Display,
        range: RangeInclusive<usize>,
    ) -> Result<usize, BadInput> {
        let start = self.cursor;
        let mut number = 0;
        while let [digit @ b'0'..=b'9', after @ ..] = self.cursor.rest {
            // Capped just out of range, so that it cannot overflow.
            number = (number * 10 + usize::from(digit - b'0')).min(range.end() + 1);
            self.cursor.rest = after;
        }
        if !start.at_digit() || continues_word(self.cursor.rest) || !range.contains(&number) {
            let (least, most) = range.into_inner();
            return Err(start.expected(format_args!("{name} ({least} to {most})")));
        }
        self.cursor.skip_blanks();
        Ok(number)
    }

    /// Reads the height or the width of a grid from the current line.
    pub fn side(&mut self, name: impl Display) -> Result<usize, BadInput> {
        self.number(name, 1..=MAX_SIDE)
    }

    pub fn at_line_end(&self) -> bool {
        self.cursor.at_line_end()
    }

    /// Moves to the next line of data. The current one must be used up.
    #[inline]
    pub fn next_line(&mut self) -> Result<(), BadInput> {
        if !self.at_line_end() && !self.single_line {
            return Err(self.cursor.expected("the end of the line"));
        }
        self.cursor.skip_space();
        Ok(())
    }

    /// Reads a grid from the lines below the current one.
    pub fn grid(
        &mut self,
        name: impl Display,
        height: usize,
        width: usize,
    ) -> Result<Grid, BadInput> {
        let mut rows = Vec::with_capacity(height);
        for number in 1..height + 1 {
            self.next_line()?;
            let start = self.cursor;
            match self.row(width) {
                Some(row) => rows.push(row),
                None => return Err(self.bad_row(start, &format!("row {number} of {name}"), width)),
            }
        }
        Ok(Grid::new(rows, width))
    }

    /// Checks that no data is left. Other text may follow: judges' files can
    /// end in junk, and people paste the output's heading with the input.
    pub fn finish(mut self) -> Result<(), BadInput> {
        self.cursor.skip_space();
        if self.cursor.at_digit() {
            return Err(self.cursor.error("more data than the sizes announced"));
        }
        Ok(())
    }

    /// Reads `0110` or `0 1 1 0`. On failure the cursor is at the faulty word.
    #[inline]
    fn row(&mut self, width: usize) -> Option<Row> {
        let row = match self.cursor.rest {
            [_, b'0' | b'1', ..] => self.cells::<1>(width)?,
            // Unevenly spaced cells have to be taken one at a time.
            _ => self.cells::<2>(width).or_else(|| {
                (0..width).try_fold(0, |row, column| Some(row | self.cells::<1>(1)? << column))
            })?,
        };
        (self.single_line || !self.cursor.at_digit()).then_some(row)
    }

    /// Checks and packs `count` cells that lie `STRIDE` bytes apart, eight bytes
    /// at a time. Moves on only if all is well.
    #[inline]
    fn cells<const STRIDE: usize>(&mut self, count: usize) -> Option<Row> {
        let text = self.cursor.rest;
        let length = (count - 1) * STRIDE + 1;
        if continues_word(text.get(length..)?) {
            return None;
        }
        // Good text differs from all 0s only in the lowest bit of each cell.
        let zeros = u64::from_le_bytes(if STRIDE == 1 { *b"00000000" } else { *b"0 0 0 0 " });
        // Right to left, so that each chunk pushes the later columns up.
        let (chunks, tail) = text.split_at(length / 8 * 8);
        let mut differences = (eight_bytes(tail) ^ zeros) & ((1 << (length % 8 * 8)) - 1);
        let mut row = Row::from(gather::<STRIDE>(differences));
        for chunk in chunks.rchunks_exact(8).map(eight_bytes) {
            differences |= chunk ^ zeros;
            row = row << (8 / STRIDE) | Row::from(gather::<STRIDE>(chunk));
        }
        if differences & !cell_bits::<STRIDE>() != 0 {
            return None;
        }
        self.cursor.advance(length);
        self.cursor.skip_blanks();
        Some(row)
    }

    /// Works out what is wrong with the row that begins at `start`.
    #[cold]
    fn bad_row(&self, mut start: Cursor, name: &str, width: usize) -> BadInput {
        let line = start.take_while(|byte| !is_line_break(byte));
        let length = line.iter().filter(|byte| byte.is_ascii_digit()).count();
        let mut fault = self.cursor;
        let word = fault.take_while(|byte| byte == b'0' || byte == b'1');
        // In a row such as `1 10`, the fault is the spacing and not the length.
        let evenly_written = word.len() <= 1 || word.len() == length || word.len() == width;
        if line.is_empty() {
            fault.expected(name)
        } else if !fault.at_line_end() && !fault.skip_blanks() {
            fault.expected(format_args!("0 or 1 in {name}"))
        } else if evenly_written && !self.single_line {
            start.error(format_args!("{name} has length {length}, expected {width}"))
        } else {
            self.cursor.expected(format_args!("{name} (length {width}, all joined or all apart)"))
        }
    }
}

/// The first eight bytes, or as many as there are, with the first one lowest.
#[inline]
fn eight_bytes(text: &[u8]) -> u64 {
    match text.first_chunk() {
        Some(&bytes) => u64::from_le_bytes(bytes),
        None => text.iter().rev().fold(0, |bytes, &byte| bytes << 8 | u64::from(byte)),
    }
}

/// Anything unprintable ends a word, Ctrl-Z and NUL included.
fn continues_word(rest: &[u8]) -> bool {
    rest.first().is_some_and(u8::is_ascii_graphic)
}

/// The start of the next line that is not blank.
fn line_below(mut cursor: Cursor) -> Cursor {
    cursor.take_while(|byte| !is_line_break(byte));
    cursor.skip_space();
    cursor
}
