//! # Minecraft (BOJ 2009)
//!
//! <https://www.acmicpc.net/problem/2009>
//!
//! In an n x n x n cube, `M[i][j][k]` is 1 if a block stands at layer i, row j,
//! column k. Looking along each axis gives a projection, which is 1 wherever at
//! least one block lies on the line of sight:
//!
//! ```text
//! H[j][k] = 1 if M[i][j][k] = 1 for some layer i
//! R[i][k] = 1 if M[i][j][k] = 1 for some row j
//! C[i][j] = 1 if M[i][j][k] = 1 for some column k
//! ```
//!
//! Given n, H, R and C, print `NO` if no cube has exactly these projections.
//! Otherwise print `YES` and any cube that does, layer after layer.
//!
//! ## Insight
//!
//! A 0 in a projection forbids every block behind it, and nothing else forbids
//! a block. So build the largest cube that the 0s allow:
//!
//! ```text
//! M[i][j][k] = H[j][k] & R[i][k] & C[i][j]
//! ```
//!
//! Any valid cube is part of this one. If it leaves a 1 in some projection with
//! no block behind it, so does every other, and the answer is `NO`.
//!
//! The check needs no cube. `R[i][k]` has a block behind it if `C[i][j]` and
//! `H[j][k]` are both 1 for some j. So take the rows of H that row i of C
//! selects: together they must cover row i of R.
//!
//! ```text
//! C[i] = 1 0 1  selects  H[0] = 1 0 0
//!                   and  H[2] = 0 1 0
//!                        R[i] = 1 1 1  <- the last 1 is left uncovered: NO
//! ```
//!
//! H and C are checked in the same way, with the roles exchanged.
//!
//! ## Complexity
//!
//! A row is one integer, so deciding takes O(n^2) word operations. Printing
//! takes O(n^3) time, but only one layer is ever held: memory is O(n^2).

use grid_problems::cli::{self, Failure};
use grid_problems::cursor::BadInput;
use grid_problems::grid::{Grid, MAX_SIDE, digits, ones};
use grid_problems::input::Reader;
use std::array;
use std::io::{self, Write};
use std::process::ExitCode;

const HELP: &str = "\
Minecraft, BOJ 2009: https://www.acmicpc.net/problem/2009

Is there a cube M[i][j][k] whose projections are H[j][k], R[i][k] and C[i][j]?
Prints NO, or YES and the largest such cube, layer after layer.
--explain adds the number of blocks, or the cell that rules out every cube.

Input: n, then the n rows of H, of R and of C. A row is 0110 or 0 1 1 0.
This gives NO:

  2
  11
  11
  10
  10
  11
  11

Limits: n is 1 to 128 (the judge stops at 100); 8 MiB of input.
";

struct Projections {
    h: Grid,
    r: Grid,
    c: Grid,
}

/// A 1 in a projection that no block can stand behind.
enum Unsupported {
    H { j: usize, k: usize },
    R { i: usize, k: usize },
    C { i: usize, j: usize },
}

fn main() -> ExitCode {
    cli::run("minecraft", HELP, answer)
}

fn answer(input: &[u8], explain: bool, out: &mut dyn Write) -> Result<(), Failure> {
    let projections = parse(input)?;
    let unsupported = first_unsupported(&projections);
    match unsupported {
        Some(_) => writeln!(out, "NO")?,
        None => write_cube(&projections, out)?,
    }
    if explain {
        match unsupported {
            Some(cell) => explain_no(&projections, cell, out)?,
            None => explain_yes(&projections, out)?,
        }
    }
    Ok(())
}

fn parse(input: &[u8]) -> Result<Projections, BadInput> {
    let mut reader = Reader::new(input);
    let n = reader.side("the side n")?;
    let h = reader.grid("H", n, n)?;
    let r = reader.grid("R", n, n)?;
    let c = reader.grid("C", n, n)?;
    reader.finish()?;
    Ok(Projections { h, r, c })
}

/// Searches H, R and C in turn, each in reading order. `None` means `YES`.
fn first_unsupported(Projections { h, r, c }: &Projections) -> Option<Unsupported> {
    let in_h = || first_uncovered(h, &c.transposed(), r).map(|(j, k)| Unsupported::H { j, k });
    let in_r = || first_uncovered(r, c, h).map(|(i, k)| Unsupported::R { i, k });
    let in_c = || first_uncovered(c, r, &h.transposed()).map(|(i, j)| Unsupported::C { i, j });
    in_h().or_else(in_r).or_else(in_c)
}

/// Covers each row of `target` with the rows of `covers` that the same row of
/// `selector` picks. Returns the row and column of the first 1 left over.
fn first_uncovered(target: &Grid, selector: &Grid, covers: &Grid) -> Option<(usize, usize)> {
    target.rows().iter().enumerate().find_map(|(row, &cells)| {
        let mut uncovered = cells;
        for selected in ones(selector.rows()[row]) {
            uncovered &= !covers.rows()[selected];
            if uncovered == 0 {
                break;
            }
        }
        ones(uncovered).next().map(|column| (row, column))
    })
}

/// Row j of layer i is `H[j] & R[i]` where `C[i][j]` is 1, and empty elsewhere.
/// The AND works on the digits themselves, since `'0' & '1'` is `'0'` in ASCII.
fn write_cube(Projections { h, r, c }: &Projections, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "YES")?;
    let n = h.width();
    let h_digits: Vec<_> = h.rows().iter().map(|&row| digits(row)).collect();
    let mut layer = vec![0; n * (n + 1) + MAX_SIDE];
    for (&r_row, &c_row) in r.rows().iter().zip(c.rows()) {
        let masks = [[b'0'; MAX_SIDE], digits(r_row)];
        for (j, (h_row, c_digit)) in h_digits.iter().zip(digits(c_row)).enumerate() {
            // A fixed length compiles to a few vector instructions. The newline
            // and the next line overwrite the digits beyond the first n.
            let mask = &masks[usize::from(c_digit == b'1')];
            let cells: [u8; MAX_SIDE] = array::from_fn(|k| h_row[k] & mask[k]);
            let line = &mut layer[j * (n + 1)..][..=MAX_SIDE];
            line[..MAX_SIDE].copy_from_slice(&cells);
            line[n] = b'\n';
        }
        out.write_all(&layer[..n * (n + 1)])?;
    }
    Ok(())
}

fn explain_yes(Projections { h, r, c }: &Projections, out: &mut dyn Write) -> io::Result<()> {
    let mut blocks = 0;
    for (r_row, &c_row) in r.rows().iter().zip(c.rows()) {
        blocks += ones(c_row).map(|j| (h.rows()[j] & r_row).count_ones()).sum::<u32>();
    }
    writeln!(out, "\nBlocks: {blocks}")?;
    writeln!(out, "This is the largest of the valid cubes: every other one is a part of it.")
}

fn explain_no(
    Projections { h, r, c }: &Projections,
    cell: Unsupported,
    out: &mut dyn Write,
) -> io::Result<()> {
    let row = |grid: &Grid, index: usize| Grid::new(vec![grid.rows()[index]], grid.width());
    let column = |grid: &Grid, index: usize| row(&grid.transposed(), index);
    let (name, axis, lines) = match cell {
        Unsupported::H { j, k } => (
            format!("H[j={}][k={}]", j + 1, k + 1),
            "layer i",
            [
                (format!("R[i][k={}]", k + 1), column(r, k)),
                (format!("C[i][j={}]", j + 1), column(c, j)),
            ],
        ),
        Unsupported::R { i, k } => (
            format!("R[i={}][k={}]", i + 1, k + 1),
            "row j",
            [
                (format!("H[j][k={}]", k + 1), column(h, k)),
                (format!("C[i={}][j]", i + 1), row(c, i)),
            ],
        ),
        Unsupported::C { i, j } => (
            format!("C[i={}][j={}]", i + 1, j + 1),
            "column k",
            [(format!("H[j={}][k]", j + 1), row(h, j)), (format!("R[i={}][k]", i + 1), row(r, i))],
        ),
    };
    writeln!(out, "\n{name} is 1, but no block can stand behind it.")?;
    writeln!(out, "A block needs some {axis} where both of these lines have a 1:\n")?;
    for (label, line) in lines {
        write!(out, "{label:<13}{line}")?;
    }
    writeln!(out, "\nLayers i, rows j and columns k count from 1.")
}
