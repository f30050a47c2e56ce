//! The only contact with the process: streams, environment, clock and chance.

use std::cell::OnceCell;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};
use std::{env, thread};

use cube::{Host, Stream};
use rand::TryRng;
use rand::rngs::SysRng;

/// How far to look for unplayed input after a win.
const ARRIVED_BYTES: u64 = 1 << 20;

fn main() -> ExitCode {
    let process = Process {
        start: Instant::now(),
        threads: OnceCell::new(),
    };
    let mut input: Box<dyn Read> = match unbuffered(&io::stdin()) {
        Some(file) => Box::new(file),
        None => Box::new(io::stdin()),
    };
    let mut output: Box<dyn Write> = match unbuffered(&io::stdout()) {
        Some(file) => Box::new(file),
        None => Box::new(io::stdout()),
    };
    let (arguments, mut errors) = (env::args_os().skip(1), io::stderr());
    cube::run(arguments, &mut input, &mut output, &mut errors, &process).into()
}

/// The standard library's own handles write line by line, and hide some errors.
#[cfg(unix)]
fn unbuffered(stream: &impl std::os::fd::AsFd) -> Option<File> {
    stream.as_fd().try_clone_to_owned().ok().map(File::from)
}

#[cfg(not(unix))]
fn unbuffered<T>(_stream: &T) -> Option<File> {
    None
}

/// Stdin opened afresh so that reads fail rather than wait, which Linux alone allows.
#[cfg(all(
    target_os = "linux",
    any(target_arch = "x86_64", target_arch = "aarch64")
))]
fn impatient_stdin() -> Option<File> {
    use std::os::unix::fs::OpenOptionsExt;
    const O_NONBLOCK: i32 = 0o4000;
    let mut options = File::options();
    options.read(true).custom_flags(O_NONBLOCK);
    options.open("/proc/self/fd/0").ok()
}

#[cfg(not(all(
    target_os = "linux",
    any(target_arch = "x86_64", target_arch = "aarch64")
)))]
fn impatient_stdin() -> Option<File> {
    None
}

struct Process {
    start: Instant,
    threads: OnceCell<usize>,
}

impl Host for Process {
    fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }

    fn entropy(&self) -> io::Result<[u8; 32]> {
        let mut bytes = [0; 32];
        let outcome = SysRng.try_fill_bytes(&mut bytes);
        outcome.map_err(|error| io::Error::other(error.to_string()))?;
        Ok(bytes)
    }

    fn variable(&self, name: &str) -> Option<OsString> {
        env::var_os(name)
    }

    fn is_terminal(&self, stream: Stream) -> bool {
        match stream {
            Stream::Input => io::stdin().is_terminal(),
            Stream::Output => io::stdout().is_terminal(),
            Stream::Errors => io::stderr().is_terminal(),
        }
    }

    fn threads(&self) -> usize {
        let count = || thread::available_parallelism().map_or(1, usize::from);
        *self.threads.get_or_init(count)
    }

    fn arrived_input(&self) -> Vec<u8> {
        let is_on_disk = |file: &File| file.metadata().is_ok_and(|data| data.is_file());
        let on_disk = unbuffered(&io::stdin()).filter(is_on_disk);
        let mut arrived = Vec::new();
        if let Some(source) = on_disk.or_else(impatient_stdin) {
            // This fails where it would have to wait, and keeps what it has read by then.
            _ = source.take(ARRIVED_BYTES).read_to_end(&mut arrived);
        }
        arrived
    }
}
