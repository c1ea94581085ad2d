//! Cell-by-cell solvers that follow the statements and share no code with `src`.

use std::ops::Range;

pub type Cells = Vec<Vec<bool>>;

/// Indexed by layer, row and column.
pub type Cube = Vec<Cells>;

pub fn cells_from(height: usize, width: usize, cell: impl Fn(usize, usize) -> bool) -> Cells {
    (0..height).map(|row| (0..width).map(|column| cell(row, column)).collect()).collect()
}

fn pairs<T: Copy>(rows: Range<T>, columns: Range<T>) -> impl Iterator<Item = (T, T)>
where
    Range<T>: Iterator<Item = T>,
{
    rows.flat_map(move |row| columns.clone().map(move |column| (row, column)))
}

pub fn positions(cells: &Cells) -> impl Iterator<Item = (usize, usize)> + use<> {
    pairs(0..cells.len(), 0..cells[0].len())
}

pub fn turned(cells: &Cells, degrees: usize) -> Cells {
    (0..degrees / 90).fold(cells.clone(), |cells, _| {
        let height = cells.len();
        cells_from(cells[0].len(), height, |row, column| cells[height - 1 - column][row])
    })
}

/// False outside the grid.
pub fn bump_at(cells: &Cells, row: isize, column: isize) -> bool {
    let side = 0..cells.len() as isize;
    side.contains(&row) && side.contains(&column) && cells[row as usize][column as usize]
}

#[derive(Debug, PartialEq)]
pub struct Minecraft {
    pub h: Cells,
    pub r: Cells,
    pub c: Cells,
}

impl Minecraft {
    pub fn projections_of(cube: &Cube) -> Minecraft {
        let n = cube.len();
        Minecraft {
            h: cells_from(n, n, |j, k| (0..n).any(|i| cube[i][j][k])),
            r: cells_from(n, n, |i, k| (0..n).any(|j| cube[i][j][k])),
            c: cells_from(n, n, |i, j| (0..n).any(|k| cube[i][j][k])),
        }
    }

    pub fn largest_cube(&self) -> Cube {
        let (Minecraft { h, r, c }, n) = (self, self.h.len());
        (0..n).map(|i| cells_from(n, n, |j, k| h[j][k] && r[i][k] && c[i][j])).collect()
    }

    pub fn solve(&self) -> Option<Cube> {
        Some(self.largest_cube()).filter(|cube| Minecraft::projections_of(cube) == *self)
    }
}

pub struct Stickers {
    pub height: usize,
    pub width: usize,
    pub stickers: Vec<Cells>,
}

/// Rows and columns count from 0.
#[derive(Debug, PartialEq)]
pub struct Placement {
    pub degrees: usize,
    pub top: usize,
    pub left: usize,
}

impl Stickers {
    /// Where each sticker goes, if anywhere, and the number of covered cells.
    pub fn solve(&self) -> (Vec<Option<Placement>>, usize) {
        let mut notebook = vec![vec![false; self.width]; self.height];
        let placements =
            self.stickers.iter().map(|sticker| stick(sticker, &mut notebook)).collect();
        (placements, notebook.iter().flatten().filter(|&&covered| covered).count())
    }
}

fn stick(sticker: &Cells, notebook: &mut Cells) -> Option<Placement> {
    for degrees in [0, 90, 180, 270] {
        let paper = turned(sticker, degrees);
        for (top, left) in positions(notebook) {
            let inside =
                top + paper.len() <= notebook.len() && left + paper[0].len() <= notebook[0].len();
            if inside
                && positions(&paper).all(|(r, c)| !(paper[r][c] && notebook[top + r][left + c]))
            {
                positions(&paper).for_each(|(r, c)| notebook[top + r][left + c] |= paper[r][c]);
                return Some(Placement { degrees, top, left });
            }
        }
    }
    None
}

pub struct LockAndKey {
    pub key: Cells,
    pub lock: Cells,
}

impl LockAndKey {
    pub fn solve(&self) -> bool {
        // The first offset puts the key wholly outside the lock.
        let offsets = -(self.key.len() as isize)..self.lock.len() as isize;
        [0, 90, 180, 270].into_iter().any(|degrees| {
            let key = turned(&self.key, degrees);
            pairs(offsets.clone(), offsets.clone())
                .any(|(top, left)| opens(&key, &self.lock, top, left))
        })
    }
}

pub fn opens(key: &Cells, lock: &Cells, top: isize, left: isize) -> bool {
    positions(lock).all(|(r, c)| lock[r][c] != bump_at(key, r as isize - top, c as isize - left))
}
