//! # Lock and Key (Programmers 60059)
//!
//! <https://school.programmers.co.kr/learn/courses/30/lessons/60059>
//!
//! A key is an M x M grid and a lock an N x N grid, where 1 is a bump and 0 a
//! hole. The key may be turned by quarter turns and slid to any offset, but not
//! mirrored. Whatever hangs outside the lock is ignored. Print `true` if some
//! placement puts a key bump into every hole of the lock and none onto a bump
//! of the lock, else `false`. A lock with no holes is open as it stands.
//!
//! ## Insight
//!
//! Some bump has to fill the lock's first hole, and choosing that bump, the
//! *anchor*, fixes the offset. Every other hole then calls for a bump at a known
//! distance from the anchor:
//!
//! ```text
//!  lock        key
//! # # # #    a b . .    The second hole is one down and one right of the
//! # 1 # #    . . c .    first. So is c from b, but no bump is from a or c:
//! # # 2 #    . . . .    b is the only possible anchor.
//! # # # #    . . . .
//! ```
//!
//! A row is one integer, so a shift and an AND put that question to a whole row
//! of anchors at once. Only the few anchors that remain are checked in full,
//! again a row at a time: key XOR lock must be all 1s inside the lock.
//!
//! ## Complexity
//!
//! In each turn, M rows of anchors face up to N^2 holes, and up to M^2 anchors
//! are checked on up to N rows: O(M N (M + N)) word operations, O(M + N^2) memory.

use grid_problems::cli::{self, Failure};
use grid_problems::cursor::{BadInput, Cursor};
use grid_problems::grid::{Grid, MAX_SIDE, Row, first_bits, ones};
use grid_problems::input::Reader;
use std::io::Write;
use std::process::ExitCode;

const HELP: &str = "\
Lock and Key, Programmers 60059:
https://school.programmers.co.kr/learn/courses/30/lessons/60059

Can the key be turned and slid so that its bumps (1) fill every hole (0) of the
lock and meet none of the lock's bumps? Prints true or false.
--explain adds a drawing of the key on the lock.

Input: two nested lists in [] or {}, key first. This gives true:

  [[1]]
  [[1, 1], [0, 1]]

Or M N, the M rows of the key and the N rows of the lock, as 0110 or 0 1 1 0.
N may instead have a line of its own above the lock.

Limits: M and N are 1 to 128 (the judge has 3 <= M <= N <= 20); 8 MiB of input.
";

enum Verdict {
    NoHoles,
    Opens(Fit),
    NoFit,
}

/// The key after its turn, and where its top-left cell lies on the lock.
struct Fit {
    degrees: u32,
    turned: Grid,
    corner: Position,
}

/// Counted from the lock's top-left cell, so negative above it or to its left.
#[derive(Clone, Copy)]
struct Position {
    row: isize,
    column: isize,
}

fn main() -> ExitCode {
    cli::run("lock_and_key", HELP, answer)
}

fn answer(input: &[u8], explain: bool, out: &mut dyn Write) -> Result<(), Failure> {
    let (key, lock) = match lists::parse(input)? {
        Some(grids) => grids,
        None => parse_plain(input)?,
    };
    let verdict = solve(&key, &lock);
    writeln!(out, "{}", !matches!(verdict, Verdict::NoFit))?;
    if explain {
        explanation::write(&key, &lock, &verdict, out)?;
    }
    Ok(())
}

fn parse_plain(input: &[u8]) -> Result<(Grid, Grid), BadInput> {
    let lock_side = |reader: &mut Reader| reader.side("the lock's side N");
    let mut reader = Reader::new(input);
    let m = reader.side("the key's side M")?;
    let n_beside_m = if reader.at_line_end() { None } else { Some(lock_side(&mut reader)?) };
    let key = reader.grid("the key", m, m)?;
    let n = match n_beside_m {
        Some(n) => n,
        None => reader.next_line().and_then(|()| lock_side(&mut reader))?,
    };
    let lock = reader.grid("the lock", n, n)?;
    reader.finish()?;
    Ok((key, lock))
}

fn solve(key: &Grid, lock: &Grid) -> Verdict {
    let holes = holes_of(lock);
    if holes.is_empty() {
        return Verdict::NoHoles;
    }
    let mut turned = key.clone();
    for degrees in [0, 90, 180, 270] {
        if degrees > 0 {
            turned = turned.turned_clockwise();
        }
        if let Some(corner) = find_corner(&turned, lock, &holes) {
            return Verdict::Opens(Fit { degrees, turned, corner });
        }
    }
    Verdict::NoFit
}

/// In reading order.
fn holes_of(lock: &Grid) -> Vec<Position> {
    let mut holes = Vec::with_capacity(lock.height() * lock.width());
    for (row, bumps) in (0..).zip(lock.rows()) {
        for column in ones(!bumps & first_bits(lock.width())) {
            holes.push(Position { row, column: column as isize });
        }
    }
    holes
}

/// Where the key's top-left cell must go to open the lock, without turning.
fn find_corner(key: &Grid, lock: &Grid, holes: &[Position]) -> Option<Position> {
    let (first, last) = (holes.first()?, holes.last()?);
    // The key's row `anchor_row` lies on the first hole, and must leave enough
    // rows below it to reach the last.
    for anchor_row in 0..key.height() as isize - (last.row - first.row) {
        let top = first.row - anchor_row;
        let mut anchors = Row::MAX;
        for hole in holes {
            let bumps = key.rows()[(hole.row - top) as usize];
            anchors &= slid_right(bumps, first.column - hole.column);
            let at_most_one_left = anchors & anchors.wrapping_sub(1) == 0;
            if at_most_one_left {
                break;
            }
        }
        for anchor in ones(anchors) {
            let corner = Position { row: top, column: first.column - anchor as isize };
            if opens(key, lock, corner) {
                return Some(corner);
            }
        }
    }
    None
}

/// Whether each lock cell has exactly one bump, its own or the key's. The key
/// must reach every row that has a hole, since only those it reaches are read.
fn opens(key: &Grid, lock: &Grid, corner: Position) -> bool {
    let inside = first_bits(lock.width());
    let key_rows = &key.rows()[(-corner.row).max(0) as usize..];
    let lock_rows = &lock.rows()[corner.row.max(0) as usize..];
    key_rows.iter().zip(lock_rows).all(|(&key_row, lock_row)| {
        (slid_right(key_row, corner.column) & inside) ^ lock_row == inside
    })
}

fn slid_right(row: Row, columns: isize) -> Row {
    if columns < 0 { row >> -columns } else { row << columns }
}

// Declared last, so that the solver comes first in the single-file version.
mod explanation;
mod lists;
