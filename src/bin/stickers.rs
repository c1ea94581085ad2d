//! # Stickers (BOJ 18808)
//!
//! <https://www.acmicpc.net/problem/18808>
//!
//! K stickers go onto an N x M notebook, in order. Each is a grid of paper whose
//! 1s are the sticker itself. A place is free if the whole paper lies inside the
//! notebook and none of the 1s lands on an earlier sticker. A sticker takes the
//! topmost free place, and of those the leftmost. Only if there is none does it
//! turn 90 degrees clockwise and try again; after four orientations it is
//! discarded. Print the number of covered cells.
//!
//! ## Insight
//!
//! Never try one place at a time. Keep the candidates as the bits of an integer,
//! and strike out many with each AND.
//!
//! **Which rows?** A run of n cells in a sticker needs a notebook row with a gap
//! of n free cells. One AND for each row of the sticker leaves the few tops that
//! are worth a closer look, and in a crowded notebook usually none.
//!
//! **Which columns?** Cut the sticker into strips four cells wide. A row of a
//! strip, a *piece*, is one of only 16 patterns, so each notebook row can keep a
//! table of the columns where each pattern fits:
//!
//! ```text
//! notebook row           . . # . . . . #    (# is covered)
//! piece 1100 can start   1 0 0 1 1 1 0 0
//! piece 1010 can start   0 1 0 1 1 0 0 0
//! ```
//!
//! One AND then tests a piece in every column at once.
//!
//! ## Complexity
//!
//! An R x C sticker has about R C / 4 pieces and at most N tops, so K stickers
//! take O(K N R C) word operations. Each is placed as it is read, so memory is
//! O(N + R + C) words besides the input.

use grid_problems::cli::{self, Failure};
use grid_problems::cursor::BadInput;
use grid_problems::grid::{Grid, Row, first_bits, ones};
use grid_problems::input::Reader;
use std::io::{self, Write};
use std::iter;
use std::process::ExitCode;

const HELP: &str = "\
Stickers, BOJ 18808: https://www.acmicpc.net/problem/18808

Each sticker takes the topmost, then leftmost, free place in the notebook, and
turns clockwise only if it fits nowhere. Prints the number of covered cells.
--explain adds where each sticker went, and a drawing of the notebook.

Input: N M K for an N x M notebook and K stickers, then for each sticker R C and
its R rows of C cells. A row is 0110 or 0 1 1 0. This gives 3:

  2 3 1
  2 2
  1 0
  1 1

Limits: sides are 1 to 128 and K is 0 to 10000 (the judge stops at a notebook of
40 x 40 and 100 stickers of 10 x 10); 8 MiB of input.
";

const MAX_STICKERS: usize = 10_000;

/// Longer runs and gaps count as this long. No sticker of the judge's is wider.
const LONG_RUN: usize = 10;

/// Half a byte, so that no piece straddles two bytes of a row.
const STRIP_WIDTH: usize = 4;
const PATTERNS: usize = 1 << STRIP_WIDTH;

/// Bit `r` stands for row `r` of the notebook.
type RowSet = u128;

/// A sticker after its turn, and where the top-left corner of its paper lies.
struct Placement {
    degrees: u32,
    turned: Grid,
    top: usize,
    left: usize,
}

fn main() -> ExitCode {
    cli::run("stickers", HELP, answer)
}

fn answer(input: &[u8], explain: bool, out: &mut dyn Write) -> Result<(), Failure> {
    let mut reader = Reader::new(input);
    let height = reader.side("the notebook's height N")?;
    let width = reader.side("the notebook's width M")?;
    let count = reader.number("the number of stickers K", 0..=MAX_STICKERS)?;

    let mut notebook = Notebook::new(height, width);
    let mut explanation = explain.then(|| Explanation::new(height, width));
    for label in 1..=count {
        let placement = notebook.find_placement(read_sticker(&mut reader, label)?);
        if let Some(placement) = &placement {
            notebook.cover(placement);
        }
        if let Some(explanation) = &mut explanation {
            explanation.record(label, placement)?;
        }
    }
    reader.finish()?;

    writeln!(out, "{}", notebook.covered_cells())?;
    if let Some(explanation) = explanation {
        explanation.write(out)?;
    }
    Ok(())
}

fn read_sticker(reader: &mut Reader, label: usize) -> Result<Grid, BadInput> {
    reader.next_line()?;
    let height = reader.side(format_args!("the height R of sticker {label}"))?;
    let width = reader.side(format_args!("the width C of sticker {label}"))?;
    reader.grid(format_args!("sticker {label}"), height, width)
}

struct Notebook {
    width: usize,
    lines: Vec<Line>,
    /// For each length, the rows that have that many free cells side by side.
    with_gap: [RowSet; LONG_RUN + 1],
}

impl Notebook {
    fn new(height: usize, width: usize) -> Notebook {
        let mut line = Line { fits: [Row::MAX; PATTERNS] };
        line.set_free(first_bits(width));
        Notebook { width, lines: vec![line; height], with_gap: [first_bits(height); LONG_RUN + 1] }
    }

    fn find_placement(&self, sticker: Grid) -> Option<Placement> {
        let mut turned = sticker;
        for degrees in [0, 90, 180, 270] {
            if degrees > 0 {
                turned = turned.turned_clockwise();
            }
            if let Some((top, left)) = self.first_free_place(&turned) {
                return Some(Placement { degrees, turned, top, left });
            }
        }
        None
    }

    fn first_free_place(&self, sticker: &Grid) -> Option<(usize, usize)> {
        let lefts_inside = first_bits(self.width.checked_sub(sticker.width())? + 1);
        ones(self.tops_with_room(sticker)).find_map(|top| {
            leftmost_fit(sticker, &self.lines[top..], lefts_inside).map(|left| (top, left))
        })
    }

    /// The tops at which each row's longest run meets a gap that is long enough.
    /// Even an empty row needs a notebook row under it, so the paper stays inside.
    fn tops_with_room(&self, sticker: &Grid) -> RowSet {
        let mut tops = RowSet::MAX;
        for (row, &cells) in sticker.rows().iter().enumerate() {
            tops &= self.with_gap[longest_run(cells)] >> row;
            if tops == 0 {
                break;
            }
        }
        tops
    }

    fn cover(&mut self, placement: &Placement) {
        for (row, cells) in (placement.top..).zip(placement.turned.rows()) {
            let line = &mut self.lines[row];
            line.set_free(line.free() & !(cells << placement.left));
            for rows in &mut self.with_gap[longest_run(line.free()) + 1..] {
                *rows &= !(1 << row);
            }
        }
    }

    fn covered_cells(&self) -> usize {
        self.lines.iter().map(|line| self.width - line.free().count_ones() as usize).sum()
    }
}

/// One row of the notebook.
#[derive(Clone)]
struct Line {
    /// For each pattern, the columns where it can start.
    fits: [Row; PATTERNS],
}

impl Line {
    fn set_free(&mut self, free: Row) {
        // A pattern fits where its last cell does and the rest of it does.
        for last in 0..STRIP_WIDTH {
            for rest in 0..1 << last {
                self.fits[1 << last | rest] = free >> last & self.fits[rest];
            }
        }
    }

    fn free(&self) -> Row {
        // A single cell fits wherever the row is free.
        self.fits[0b0001]
    }
}

/// The first of the `lefts` at which every piece of the sticker fits on `lines`.
fn leftmost_fit(sticker: &Grid, lines: &[Line], lefts: Row) -> Option<usize> {
    // The columns where the current strip may start, `indent` from the paper's edge.
    let (mut starts, mut indent) = (lefts, 0);
    loop {
        for (line, row) in lines.iter().zip(sticker.rows()) {
            // The same as `row >> indent`, without the cost of a 128-bit shift.
            let cells = usize::from(row.to_le_bytes()[indent / 8]) >> (indent % 8);
            starts &= line.fits[cells % PATTERNS];
        }
        if starts == 0 {
            return None;
        }
        if indent + STRIP_WIDTH >= sticker.width() {
            return Some(starts.trailing_zeros() as usize - indent);
        }
        starts <<= STRIP_WIDTH;
        indent += STRIP_WIDTH;
    }
}

/// Shortens every run of 1s by a cell until none is left, or up to `LONG_RUN` times.
fn longest_run(row: Row) -> usize {
    let shortened = iter::successors(Some(row), |row| Some(row & row << 1));
    shortened.take(LONG_RUN).take_while(|&row| row != 0).count()
}

/// What `--explain` prints, gathered as the stickers are placed.
struct Explanation {
    steps: Vec<u8>,
    /// The label on each cell of the notebook, or 0 where it is free.
    labels: Vec<Vec<usize>>,
    highest_label: usize,
}

impl Explanation {
    fn new(height: usize, width: usize) -> Explanation {
        Explanation { steps: Vec::new(), labels: vec![vec![0; width]; height], highest_label: 0 }
    }

    fn record(&mut self, label: usize, placement: Option<Placement>) -> io::Result<()> {
        let Some(Placement { degrees, turned, top, left }) = placement else {
            return writeln!(self.steps, "sticker {label}: discarded");
        };
        for (labels, &cells) in self.labels[top..].iter_mut().zip(turned.rows()) {
            for column in ones(cells << left) {
                labels[column] = label;
                self.highest_label = label;
            }
        }
        let (row, column) = (top + 1, left + 1);
        writeln!(self.steps, "sticker {label}: turned {degrees}, row {row}, column {column}")
    }

    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "\nTurns are in degrees clockwise. Rows and columns count from 1,")?;
        writeln!(out, "and locate the top-left corner of the turned paper.")?;
        out.write_all(&self.steps)?;
        let width = self.highest_label.to_string().len();
        let mut texts = vec![format!("{:>width$}", ".")];
        texts.extend((1..=self.highest_label).map(|label| format!("{label:width$}")));
        for labels in &self.labels {
            let cells: Vec<_> = labels.iter().map(|&label| texts[label].as_str()).collect();
            write!(out, "\n{}", cells.join(" "))?;
        }
        writeln!(out)
    }
}
