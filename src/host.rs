//! A [`Host`] tells the program what it needs to know about the world around it.

use std::ffi::OsString;
use std::io::{self, Read};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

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

/// A place where the program keeps files of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Folder {
    /// The timer's solves and the player's own algorithms.
    Data,
    /// The optimal solver's table, which can be made again.
    Cache,
}

/// `Typing` says how the terminal passes on what is typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Typing {
    /// The terminal is as it was found: it shows and edits a line itself, and passes it on whole.
    Lines,
    /// Each key comes at once and unshown, Ctrl-C as the byte 3, and a paste between its two marks.
    Keys,
    /// Like `Keys`, but every key and its release comes by kitty's keyboard protocol.
    Releases,
}

/// The host gives [`run`](crate::run) its environment, clocks, chance, terminal, progress and
/// cancelling, and opens the files that the player names. The program's own files do not pass
/// through it: it only names their [folders](Self::folder), in which the program uses `std::fs`.
///
/// Only the first two methods are required, and any that a later release adds has a default.
pub trait Host {
    /// Returns the time since the program started, by a monotonic clock.
    fn elapsed(&self) -> Duration;

    /// Returns random bytes for scrambles. They are not asked for when `--seed` is given.
    ///
    /// # Errors
    ///
    /// The system has none to give.
    fn entropy(&self) -> io::Result<[u8; 32]>;

    /// Returns the value of an environment variable.
    fn variable(&self, _name: &str) -> Option<OsString> {
        None
    }

    /// Says whether a stream is a terminal.
    fn is_terminal(&self, _stream: Stream) -> bool {
        false
    }

    /// Says how many threads a search, or a batch of searches, may use.
    fn threads(&self) -> usize {
        1
    }

    /// Returns the input that has arrived but has not been read, without waiting for any. It is
    /// asked for once, after a win, to tell the player that it was not played.
    fn arrived_input(&self) -> Vec<u8> {
        Vec::new()
    }

    /// Returns the date and time of day. Without it, the timer's solves have no date.
    fn date(&self) -> Option<SystemTime> {
        None
    }

    /// Says where to keep files. The program writes nowhere else, and makes the folder only when it
    /// has something to put there. Without it there is no timer, and no table on disk.
    fn folder(&self, _folder: Folder) -> Option<PathBuf> {
        None
    }

    /// Returns the bytes of memory that can be had, if that is known. The optimal solver asks
    /// before it takes what its table needs.
    fn free_memory(&self) -> Option<u64> {
        None
    }

    /// Opens a file that the player has named, to read it.
    ///
    /// # Errors
    ///
    /// The file cannot be opened, or this host has no files.
    fn open(&self, _path: &Path) -> io::Result<Box<dyn Read>> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// Lists a folder that the player has begun to type, with a `/` after the names of folders.
    fn list(&self, _folder: &Path) -> Vec<String> {
        Vec::new()
    }

    /// Called several times a second during a search, with the share that is done if that is known.
    /// `Break` stops the search, which answers with the best that it has.
    fn progress(&self, _done: Option<f64>) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    /// Waits at most so long for input. False means that there is still none; a host that cannot
    /// tell says true. The timer's inspection counts down meanwhile.
    fn wait_for_input(&self, _patience: Duration) -> bool {
        true
    }

    /// Switches the terminal of the input, and says whether it could. If so, the program edits
    /// lines itself, and switches back to [`Typing::Lines`] before it ends.
    fn set_typing(&self, _typing: Typing) -> bool {
        false
    }

    /// Stops the program as Ctrl-Z does, until it is brought back. The byte 30 on the input then
    /// has the line drawn again.
    fn suspend(&self) {}

    /// Says how wide the terminal of a stream is just now.
    fn columns(&self, _stream: Stream) -> Option<usize> {
        None
    }

    /// Makes the terminal of a stream take colour codes, and says whether it does.
    fn enable_color(&self, _stream: Stream) -> bool {
        true
    }

    /// Returns the user's locale, such as `ko_KR`, on a system that has no variable for it.
    fn locale(&self) -> Option<String> {
        None
    }

    /// Returns the seconds by which local time is ahead of UTC at some moment.
    fn utc_offset(&self, _moment: SystemTime) -> i32 {
        0
    }
}

/// Returns an environment variable as text. An empty one counts as unset.
pub(crate) fn setting(host: &dyn Host, name: &str) -> Option<String> {
    let value = host.variable(name).filter(|value| !value.is_empty())?;
    Some(value.to_string_lossy().into_owned())
}
