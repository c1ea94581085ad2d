//! What the solutions share. Data goes one way: bytes, grids, answer, text.

pub mod cli;
pub mod cursor;
pub mod grid;
pub mod input;
