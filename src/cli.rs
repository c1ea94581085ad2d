//! Arguments, stdin, stdout and the exit status.

use super::cursor::BadInput;
use std::env;
use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::process::ExitCode;

const MAX_INPUT_MIB: usize = 8;
const END_OF_INPUT: &str = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };

pub enum Failure {
    Input(BadInput),
    Output(io::Error),
}

impl From<BadInput> for Failure {
    fn from(error: BadInput) -> Failure {
        Failure::Input(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Output(error)
    }
}

/// Runs a solution as a command. `answer` gets the input, whether to explain,
/// and stdout. It must check all of the input before it writes.
pub fn run(
    name: &str,
    help: &str,
    answer: impl FnOnce(&[u8], bool, &mut dyn Write) -> Result<(), Failure>,
) -> ExitCode {
    let usage = || format!("usage: {name} [--explain] < FILE");
    let (mut wants_help, mut explain) = (false, false);
    for argument in env::args_os().skip(1) {
        match argument.to_str() {
            Some("-h" | "--help") => wants_help = true,
            Some("--explain") => explain = true,
            _ => {
                tell(usage());
                return ExitCode::from(2);
            }
        }
    }

    let mut out = BufWriter::new(io::stdout().lock());
    let outcome = if wants_help {
        write!(out, "{}\n\n{help}", usage()).map_err(Failure::Output)
    } else {
        read_stdin(name).map_err(Failure::Input).and_then(|input| answer(&input, explain, &mut out))
    };
    match outcome.and_then(|()| Ok(out.flush()?)) {
        Ok(()) => return ExitCode::SUCCESS,
        // The reader has all it wants, as with `| head`.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Output(error)) => {
            tell(format_args!("{name}: cannot write the output: {error}"))
        }
        Err(Failure::Input(BadInput(message))) => tell(format_args!("{name}: {message}")),
    }
    ExitCode::FAILURE
}

fn read_stdin(name: &str) -> Result<Vec<u8>, BadInput> {
    let stdin = io::stdin();
    if stdin.is_terminal() {
        tell(format_args!("{name}: paste the input, then press {END_OF_INPUT} on a new line"));
    }
    // Room for any judge's input, so that the buffer need not grow.
    let mut input = Vec::with_capacity(64 << 10);
    let limit = MAX_INPUT_MIB << 20;
    match stdin.take(limit as u64 + 1).read_to_end(&mut input) {
        Ok(0) => Err(BadInput("the input is empty".into())),
        Ok(size) if size <= limit => Ok(input),
        Ok(_) => Err(BadInput(format!("the input is larger than {MAX_INPUT_MIB} MiB"))),
        Err(error) => Err(BadInput(format!("cannot read the input: {error}"))),
    }
}

/// Like `eprintln!`, which would panic if stderr were closed or full.
fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}
