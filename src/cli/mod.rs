//! The program: its options, its input, the game's loop and the shell form.

mod console;
mod decoder;
mod host;
mod lines;
mod options;
mod output;
mod parallel;
mod request;
mod session;
mod shell;

use std::ffi::OsString;
use std::io::{ErrorKind, Read, Write};

use console::Console;
pub use host::{Host, Stream};
use lines::Lines;
use options::Options;
use request::Request;
use session::Session;
use shell::Shell;

use crate::scramble::Scrambler;
use crate::view::{Failure, Misuse};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    Success = 0,
    Fault = 1,
    Misuse = 2,
}

/// Runs the `cube` program, and returns its exit status. `arguments` lack the program's name.
///
/// It touches the world only through what it is given here, and buffers the streams itself.
pub fn run(
    arguments: impl IntoIterator<Item = OsString>,
    input: &mut dyn Read,
    output: &mut dyn Write,
    errors: &mut dyn Write,
    host: &dyn Host,
) -> u8 {
    let (options, misuse) = Options::read(arguments.into_iter());
    let mut console = Console::new(output, errors, &options, host);
    let lines = Lines::new(input, host.is_terminal(Stream::Input));
    let outcome = match misuse {
        Some(misuse) => Err(misuse.into()),
        None => work(&options, lines, &mut console, host),
    };
    let flushed = outcome.and_then(|status| Ok(console.out.flush().map(|()| status)?));
    flushed.unwrap_or_else(|failure| give_up(&failure, &mut console)) as u8
}

fn work<'a>(
    options: &Options,
    lines: Lines<'a>,
    console: &mut Console<'a>,
    host: &dyn Host,
) -> Result<Status, Failure> {
    match &options.words[..] {
        _ if options.help => console.print(&console.style.usage())?,
        _ if options.version => console.print(concat!("cube ", env!("CARGO_PKG_VERSION"), "\n"))?,
        [] if options.count.is_some() => return Err(Misuse::NeedlessCount.into()),
        [] => return Session::new(options, lines, console, host)?.play(),
        [first, rest @ ..] => {
            return Shell::new(options, console, host).serve(Request::read(first, rest)?, lines);
        }
    }
    Ok(Status::Success)
}

fn give_up(failure: &Failure, console: &mut Console) -> Status {
    let status = match failure {
        Failure::Write(error) if error.kind() == ErrorKind::BrokenPipe => return Status::Success,
        Failure::Misuse(_) => Status::Misuse,
        _ => Status::Fault,
    };
    // If stderr fails too, the status is all that is left to tell.
    _ = console.remark(&console.error_style.failure(failure));
    status
}

fn scrambler(options: &Options, host: &dyn Host) -> Result<Scrambler, Failure> {
    match options.seed {
        Some(seed) => Ok(Scrambler::seeded(seed)),
        None => Ok(Scrambler::from_entropy(
            host.entropy().map_err(Failure::Entropy)?,
        )),
    }
}
