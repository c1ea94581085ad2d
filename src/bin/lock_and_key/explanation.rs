//! What `--explain` prints.

use super::{Fit, Grid, Verdict};
use std::io::{self, Write};

const LEGEND: &str = "\
#  lock bump
o  hole filled by a key bump
+  key bump outside the lock
.  rest of the key outside the lock

Rows and columns count from 1; 0 and less lie above or left of the lock.";

pub fn write(key: &Grid, lock: &Grid, verdict: &Verdict, out: &mut dyn Write) -> io::Result<()> {
    match verdict {
        Verdict::NoHoles => writeln!(out, "\nThe lock has no holes, so the key need not touch it."),
        Verdict::Opens(fit) => {
            let (row, column) = (fit.corner.row + 1, fit.corner.column + 1);
            writeln!(out, "\nTurn the key {} degrees clockwise.", fit.degrees)?;
            writeln!(out, "Put its top-left cell at row {row}, column {column} of the lock.\n")?;
            writeln!(out, "{}\n{LEGEND}", draw(fit, lock))
        }
        Verdict::NoFit => {
            write!(out, "\nKey:\n{key}\nLock:\n{lock}")?;
            writeln!(
                out,
                "\nNo placement fits: each leaves a hole (0) open or puts two bumps (1) together."
            )
        }
    }
}

fn draw(Fit { turned, corner, .. }: &Fit, lock: &Grid) -> String {
    let span = |key_start: isize| {
        key_start.min(0)..(key_start + turned.width() as isize).max(lock.width() as isize)
    };
    let mut picture = String::new();
    for row in span(corner.row) {
        for column in span(corner.column) {
            let key_cell = cell(turned, row - corner.row, column - corner.column);
            picture += match (cell(lock, row, column), key_cell) {
                (Some(true), _) => "# ",
                (Some(false), _) => "o ",
                (None, Some(true)) => "+ ",
                (None, Some(false)) => ". ",
                (None, None) => "  ",
            };
        }
        picture.truncate(picture.trim_end().len());
        picture.push('\n');
    }
    picture
}

/// `None` outside the square.
fn cell(square: &Grid, row: isize, column: isize) -> Option<bool> {
    let side = 0..square.width() as isize;
    (side.contains(&row) && side.contains(&column))
        .then(|| square.is_set(row as usize, column as usize))
}
