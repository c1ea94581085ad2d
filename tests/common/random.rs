//! A seeded generator (Knuth's 64-bit linear congruence), so that failures repeat.

use super::naive::Cells;
use std::ops::RangeInclusive;

pub struct Random(pub u64);

impl Random {
    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        // The low bits of such a generator are poor.
        range.start() + (self.0 >> 33) as usize % (range.end() - range.start() + 1)
    }

    pub fn index(&mut self, length: usize) -> usize {
        self.within(0..=length - 1)
    }

    pub fn chance(&mut self, percent: usize) -> bool {
        self.index(100) < percent
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.index(choices.len())]
    }

    /// A grid in which about `percent` of the cells are 1.
    pub fn cells(&mut self, height: usize, width: usize, percent: usize) -> Cells {
        (0..height).map(|_| (0..width).map(|_| self.chance(percent)).collect()).collect()
    }

    pub fn flip_one(&mut self, cells: &mut Cells) {
        let (row, column) = (self.index(cells.len()), self.index(cells[0].len()));
        cells[row][column] ^= true;
    }
}
