//! What the program needs to know about the world around it.

use std::ffi::OsString;
use std::io;
use std::time::Duration;

/// One of the three standard streams.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    /// Standard input.
    Input,
    /// Standard output.
    Output,
    /// Standard error.
    Errors,
}

/// The environment, clock and chance that [`run`](super::run) is given.
pub trait Host {
    /// The time since the program started, by a monotonic clock.
    fn elapsed(&self) -> Duration;

    /// Random bytes for scrambles. They are not asked for when `--seed` is given.
    ///
    /// # Errors
    ///
    /// The system has none to give.
    fn entropy(&self) -> io::Result<[u8; 32]>;

    /// The value of an environment variable.
    fn variable(&self, _name: &str) -> Option<OsString> {
        None
    }

    /// Whether a stream is a terminal.
    fn is_terminal(&self, _stream: Stream) -> bool {
        false
    }

    /// How many cubes of a batch to solve at once.
    fn threads(&self) -> usize {
        1
    }

    /// Input that has arrived but has not been read, taken without waiting for any.
    /// It is asked for once, after a win, to tell the player that it was not played.
    fn arrived_input(&self) -> Vec<u8> {
        Vec::new()
    }
}
