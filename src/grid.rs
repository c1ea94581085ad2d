//! A grid of 0s and 1s, with each row packed into one integer.

use std::{fmt, iter};

/// Bit `c` is the cell in column `c`, so `<<` slides a row to the right.
pub type Row = u128;

/// The most rows or columns that a grid can have.
pub const MAX_SIDE: usize = Row::BITS as usize;

/// A mask of the lowest `count` bits, for `count` from 1 to 128.
pub fn first_bits(count: usize) -> Row {
    // The usual `(1 << count) - 1` overflows at 128.
    Row::MAX >> (MAX_SIDE - count)
}

/// The positions of the 1s, lowest first: for a row, its columns from the left.
pub fn ones(row: Row) -> impl Iterator<Item = usize> {
    // A 64-bit half at a time, which is what the processor can scan in one step.
    let (mut half, mut next_half, mut start) = (row as u64, (row >> 64) as u64, 0);
    iter::from_fn(move || {
        if half == 0 {
            (half, next_half, start) = (next_half, 0, 64);
        }
        let position = (half != 0).then(|| start + half.trailing_zeros() as usize)?;
        half &= half - 1;
        Some(position)
    })
}

/// Where eight bytes hold cells: in the lowest bit of every `STRIDE`th byte.
pub fn cell_bits<const STRIDE: usize>() -> u64 {
    (0..8 / STRIDE).map(|cell| 1 << (8 * STRIDE * cell)).sum()
}

/// Packs the cells that eight bytes hold, with one multiplication.
pub fn gather<const STRIDE: usize>(bytes: u64) -> u8 {
    // The product is a sum of shifted copies, each of which brings one cell to
    // its place in the top byte. No two bits meet, so nothing carries.
    let shifts: u64 = (0..8 / STRIDE).map(|cell| 1 << (56 + cell - 8 * STRIDE * cell)).sum();
    ((bytes & cell_bits::<STRIDE>()).wrapping_mul(shifts) >> 56) as u8
}

/// All 128 cells of a row as the ASCII digits `0` and `1`.
pub fn digits(row: Row) -> [u8; MAX_SIDE] {
    let mut digits = [b'0'; MAX_SIDE];
    for (eight, cells) in digits.chunks_exact_mut(8).zip(row.to_le_bytes()) {
        for (bit, digit) in eight.iter_mut().enumerate() {
            *digit += u8::from(cells & 1 << bit != 0);
        }
    }
    digits
}

/// A rectangle of cells, 1 to [`MAX_SIDE`] on each side.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    rows: Vec<Row>,
    width: usize,
}

impl Grid {
    /// No row may have a 1 beyond `width`.
    pub fn new(rows: Vec<Row>, width: usize) -> Grid {
        debug_assert!(rows.iter().all(|row| row & !first_bits(width) == 0));
        Grid { rows, width }
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn is_set(&self, row: usize, column: usize) -> bool {
        self.rows[row] >> column & 1 == 1
    }

    /// Row `i` of the result is column `i`. Works in tiles of 8 x 8 cells.
    pub fn transposed(&self) -> Grid {
        let mut columns = Vec::with_capacity(self.width.next_multiple_of(8));
        for byte in 0..self.width.div_ceil(8) {
            let mut eight_columns = [[0; MAX_SIDE / 8]; 8];
            for (band, eight_rows) in self.rows.chunks(8).enumerate() {
                let bytes = eight_rows.iter().map(|row| u64::from(row.to_le_bytes()[byte]));
                let tile = bytes.rfold(0, |tile, byte| tile << 8 | byte);
                for (bit, column) in eight_columns.iter_mut().enumerate() {
                    column[band] = gather::<1>(tile >> bit);
                }
            }
            columns.extend(eight_columns.map(Row::from_le_bytes));
        }
        columns.truncate(self.width);
        Grid::new(columns, self.height())
    }

    /// A quarter turn: the left column, read upwards, becomes the top row.
    pub fn turned_clockwise(mut self) -> Grid {
        self.rows.reverse();
        self.transposed()
    }
}

impl fmt::Display for Grid {
    /// Lines such as `0110`, each with its newline.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.rows.iter().try_for_each(|&row| {
            writeln!(out, "{}", String::from_utf8_lossy(&digits(row)[..self.width]))
        })
    }
}
