//! `cargo bench`: times whole processes against an empty program and against
//! the naive solvers. The method is in docs/performance.md.

#[path = "../tests/common/mod.rs"]
pub mod common;

use common::cases::Case;
use common::naive::{LockAndKey, Minecraft, Stickers, cells_from};
use common::random::Random;
use common::{CHECKOUT, binary, compile, scratch, single_file};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, io, process, thread};

const TIME_PER_ROW: Duration = Duration::from_secs(1);
const MIN_RUNS: usize = 3;
const NAIVE_LIMIT: Duration = Duration::from_secs(3);
const OUT_OF_TIME: i32 = 124;

fn main() {
    // The benchmark starts itself as the naive solver, so that is a process too.
    match env::args().nth(1).as_deref() {
        Some("naive-minecraft") => run_naive::<Minecraft>(),
        Some("naive-stickers") => run_naive::<Stickers>(),
        Some("naive-lock_and_key") => run_naive::<LockAndKey>(),
        _ => print_table(),
    }
}

fn run_naive<C: Case>() {
    thread::spawn(|| {
        thread::sleep(NAIVE_LIMIT);
        process::exit(OUT_OF_TIME)
    });
    print!("{}", C::parse(&io::read_to_string(io::stdin()).unwrap()).answer());
}

fn print_table() {
    let folder = scratch("bench");
    let table = Table { empty: compile("fn main() {}", &folder, &["-O"]), folder };
    let random = &mut Random(1);
    println!("| {:38} | {:>9} | x empty | {:>10} |", "Input", "Time (ms)", "Naive (ms)");
    println!("|{:-<40}|{:->11}|{:->9}|{:->12}|", "", ":", ":", ":");

    table.row("n = 3", &Minecraft::possible(random, 3), "");
    table.row("n = 100, NO", &Minecraft::impossible_at_last(random, 100), "");
    let cube = Minecraft::possible(random, 100);
    table.row("n = 100, YES", &cube, "");
    table.row("n = 128, YES", &Minecraft::possible(random, 128), "");

    table.row("5 x 5, K = 4", &Stickers::random(random, [5, 5], 4, 3), " ");
    let notebook = Stickers::random(random, [40, 40], 100, 10);
    table.row("40 x 40, K = 100", &notebook, " ");
    table.row("128 x 128, K = 10,000", &Stickers::random(random, [128, 128], 10_000, 28), "");
    table.row("128 x 128, worst known", &stickers_that_fail_late(), "");

    table.row("3 x 3", &near_miss(random, 3), " ");
    let lock = near_miss(random, 20);
    table.row("20 x 20", &lock, " ");
    table.row("128 x 128", &near_miss(random, 128), " ");

    let source = single_file(CHECKOUT, &["stickers"]).success();
    let pasted = Command::new(compile(&source, &scratch("bench-pasted"), &["-O"]));
    let mut explained = Command::new(binary("stickers"));
    explained.arg("--explain");
    for (label, command, input) in [
        ("stickers: 40 x 40, pasted file", pasted, notebook.input(" ")),
        ("stickers: 40 x 40, --explain", explained, notebook.input(" ")),
        ("minecraft: n = 100, YES, spaced", Command::new(binary("minecraft")), cube.input(" ")),
        ("lock_and_key: 20 x 20, lists", Command::new(binary("lock_and_key")), lock.lists()),
    ] {
        println!("{} {:10} |", table.columns(label, command, &table.save(&input)), "");
    }
}

/// A lock that the key would open but for its last cell.
fn near_miss(random: &mut Random, side: usize) -> LockAndKey {
    let key = random.cells(side, side, 50);
    let lock = cells_from(side, side, |r, c| key[r][c] == (r + c == 2 * side - 2));
    LockAndKey { key, lock }
}

/// Leaves 28 columns free, then offers stickers 29 wide that have only corners.
/// Every row has room for them, and only their last strip rules a place out.
fn stickers_that_fail_late() -> Stickers {
    let mut stickers = vec![cells_from(29, 29, |r, c| r % 28 == 0 && c % 28 == 0); 9_500];
    stickers[0] = cells_from(128, 128, |_, c| c >= 28);
    Stickers { height: 128, width: 128, stickers }
}

struct Table {
    folder: PathBuf,
    empty: PathBuf,
}

impl Table {
    fn row<C: Case>(&self, size: &str, case: &C, gap: &str) {
        let input = self.save(&case.input(gap));
        let label = format!("{}: {size}", C::PROBLEM);
        let columns = self.columns(&label, Command::new(binary(C::PROBLEM)), &input);
        let mut naive = Command::new(env::current_exe().unwrap());
        naive.arg(format!("naive-{}", C::PROBLEM));
        let naive = match time_in_turns([naive], &input) {
            Some([times]) => format!("{:.2}", median(times)),
            None => format!("> {}", NAIVE_LIMIT.as_millis()),
        };
        println!("{columns} {naive:>10} |");
    }

    fn columns(&self, label: &str, command: Command, input: &Path) -> String {
        let [times, empty] = time_in_turns([command, Command::new(&self.empty)], input).unwrap();
        // Neighbouring runs meet the same load, so their ratio is steadier than the times.
        let ratios = times.iter().zip(empty).map(|(time, empty)| time / empty).collect();
        format!("| {label:38} | {:9.2} | {:7.2} |", median(times), median(ratios))
    }

    fn save(&self, input: &str) -> PathBuf {
        let file = self.folder.join("input");
        fs::write(&file, input).unwrap();
        file
    }
}

/// The milliseconds of each run of each command, or `None` if one ran out of time.
fn time_in_turns<const N: usize>(
    mut commands: [Command; N],
    input: &Path,
) -> Option<[Vec<f64>; N]> {
    let mut times = [const { Vec::new() }; N];
    let (begun, mut random) = (Instant::now(), Random(1));
    while times[0].len() < MIN_RUNS || begun.elapsed() < TIME_PER_ROW {
        // A fixed order could fall in step with the scheduler's choice of core.
        let first = random.index(N);
        for index in (first..N).chain(0..first) {
            let (command, times) = (&mut commands[index], &mut times[index]);
            // Cargo's library path would slow every start alike, and flatter the ratio.
            command.env_remove("LD_LIBRARY_PATH");
            command.stdin(File::open(input).unwrap()).stdout(Stdio::null());
            let start = Instant::now();
            let status = command.status().unwrap();
            times.push(start.elapsed().as_secs_f64() * 1e3);
            if status.code() == Some(OUT_OF_TIME) {
                return None;
            }
            assert!(status.success(), "{command:?}: {status}");
        }
    }
    Some(times)
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
