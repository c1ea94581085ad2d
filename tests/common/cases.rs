//! Test cases: made at random, written as input, and read back from clean text.

use super::naive::{Cells, LockAndKey, Minecraft, Stickers, bump_at, cells_from, turned};
use super::random::Random;

/// The sides at which a mistake with 64-bit or 128-bit words would show.
pub const EDGE_SIDES: [usize; 6] = [1, 63, 64, 65, 127, 128];

pub trait Case {
    const PROBLEM: &str;

    /// The input, with `gap` between the cells of a row.
    fn input(&self, gap: &str) -> String;

    /// What the naive solver prints.
    fn answer(&self) -> String;

    /// Reads clean input back, passing over any titles.
    fn parse(input: &str) -> Self;
}

pub fn text(cells: &Cells, gap: &str) -> String {
    let mut text = String::new();
    for row in cells {
        for (column, &cell) in row.iter().enumerate() {
            text += if column == 0 { "" } else { gap };
            text.push(if cell { '1' } else { '0' });
        }
        text.push('\n');
    }
    text
}

/// The runs of digits in a text, from its first line of data.
pub struct Words<'a>(Box<dyn Iterator<Item = &'a str> + 'a>);

impl<'a> Words<'a> {
    pub fn new(text: &'a str) -> Words<'a> {
        let is_data =
            |line: &str| line.trim_prefix('\u{feff}').trim_start().starts_with(char::is_numeric);
        let lines = text.split(['\r', '\n']).skip_while(move |line| !is_data(line));
        let words = lines.flat_map(|line| line.split(|c: char| !c.is_ascii_digit()));
        Words(Box::new(words.filter(|word| !word.is_empty())))
    }

    pub fn number(&mut self) -> usize {
        self.0.next().expect("a number").parse().unwrap()
    }

    pub fn cells(&mut self, height: usize, width: usize) -> Cells {
        let mut digits = self.0.by_ref().flat_map(str::bytes).map(|digit| digit == b'1');
        (0..height).map(|_| digits.by_ref().take(width).collect()).collect()
    }
}

impl Case for Minecraft {
    const PROBLEM: &str = "minecraft";

    fn input(&self, gap: &str) -> String {
        let grids = [&self.h, &self.r, &self.c].map(|cells| text(cells, gap));
        format!("{}\n{}", self.h.len(), grids.concat())
    }

    fn answer(&self) -> String {
        match self.solve() {
            Some(cube) => format!("YES\n{}", text(&cube.concat(), "")),
            None => "NO\n".into(),
        }
    }

    fn parse(input: &str) -> Minecraft {
        let mut words = Words::new(input);
        let n = words.number();
        Minecraft { h: words.cells(n, n), r: words.cells(n, n), c: words.cells(n, n) }
    }
}

impl Minecraft {
    /// The projections of a random cube, about half 1s: always a `YES`.
    pub fn possible(random: &mut Random, n: usize) -> Minecraft {
        let mut cube = vec![vec![vec![false; n]; n]; n];
        for _ in 0..n * n * 7 / 10 {
            cube[random.index(n)][random.index(n)][random.index(n)] = true;
        }
        Minecraft::projections_of(&cube)
    }

    /// A `YES` with up to three cells changed.
    pub fn random(random: &mut Random, n: usize) -> Minecraft {
        let mut case = Minecraft::possible(random, n);
        for cells in [&mut case.h, &mut case.r, &mut case.c] {
            if random.chance(40) {
                random.flip_one(cells);
            }
        }
        case
    }

    /// A `NO` that only the last cell of C gives away.
    pub fn impossible_at_last(random: &mut Random, n: usize) -> Minecraft {
        let mut cube = Minecraft::possible(random, n).largest_cube();
        cube[n - 1] = vec![vec![false; n]; n];
        let mut case = Minecraft::projections_of(&cube);
        case.c[n - 1][n - 1] = true;
        case
    }
}

impl Case for Stickers {
    const PROBLEM: &str = "stickers";

    fn input(&self, gap: &str) -> String {
        let mut input = format!("{} {} {}\n", self.height, self.width, self.stickers.len());
        for sticker in &self.stickers {
            input += &format!("{} {}\n{}", sticker.len(), sticker[0].len(), text(sticker, gap));
        }
        input
    }

    fn answer(&self) -> String {
        format!("{}\n", self.solve().1)
    }

    fn parse(input: &str) -> Stickers {
        let mut words = Words::new(input);
        let (height, width, count) = (words.number(), words.number(), words.number());
        let sticker = |_| {
            let (height, width) = (words.number(), words.number());
            words.cells(height, width)
        };
        Stickers { height, width, stickers: (0..count).map(sticker).collect() }
    }
}

impl Stickers {
    pub fn random(
        random: &mut Random,
        [height, width]: [usize; 2],
        count: usize,
        most: usize,
    ) -> Stickers {
        let sticker = |_| {
            let (height, width) = (random.within(1..=most), random.within(1..=most));
            let percent = random.pick(&[20, 60, 80, 100]);
            random.cells(height, width, percent)
        };
        Stickers { height, width, stickers: (0..count).map(sticker).collect() }
    }
}

impl Case for LockAndKey {
    const PROBLEM: &str = "lock_and_key";

    fn input(&self, gap: &str) -> String {
        let LockAndKey { key, lock } = self;
        format!("{} {}\n{}{}", key.len(), lock.len(), text(key, gap), text(lock, gap))
    }

    fn answer(&self) -> String {
        format!("{}\n", self.solve())
    }

    fn parse(input: &str) -> LockAndKey {
        let mut words = Words::new(input);
        let (m, n) = (words.number(), words.number());
        LockAndKey { key: words.cells(m, m), lock: words.cells(n, n) }
    }
}

impl LockAndKey {
    /// A lock cut to fit a random key at a random turn and offset.
    pub fn fitting(random: &mut Random, m: usize, n: usize) -> LockAndKey {
        let percent = random.pick(&[30, 50, 80]);
        let key = random.cells(m, m, percent);
        let placed = turned(&key, random.pick(&[0, 90, 180, 270]));
        let [top, left] = [(); 2].map(|()| random.within(1..=m + n - 1) as isize - m as isize);
        let lock = cells_from(n, n, |r, c| !bump_at(&placed, r as isize - top, c as isize - left));
        LockAndKey { key, lock }
    }

    /// A fit, or a fit with one cell of the lock changed.
    pub fn random(random: &mut Random, m: usize, n: usize) -> LockAndKey {
        let mut case = LockAndKey::fitting(random, m, n);
        if random.chance(60) {
            random.flip_one(&mut case.lock);
        }
        case
    }

    /// The input as two JSON lines.
    pub fn lists(&self) -> String {
        let list = |cells| format!("[[{}]]\n", text(cells, ", ").trim_end().replace('\n', "], ["));
        list(&self.key) + &list(&self.lock)
    }
}
