//! The `Host` that the real program runs in.

use std::array;
use std::cell::OnceCell;
use std::ffi::OsString;
use std::fs::{DirEntry, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal, Read};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};
use std::{env, thread};

use cube::{Folder, Host, Stream, Typing};

use super::calls;
use super::keyboard::Keyboard;
use super::system::{self, unbuffered};

/// After a win, at most this many bytes of unplayed input are looked at.
const ARRIVED_BYTES: usize = 1 << 20;

pub(crate) struct Process {
    start: Instant,
    threads: OnceCell<usize>,
    /// There is a keyboard only if the input is a terminal.
    keyboard: Option<Keyboard>,
}

impl Process {
    pub(crate) fn new() -> Self {
        Self {
            start: Instant::now(),
            threads: OnceCell::new(),
            keyboard: io::stdin().is_terminal().then(Keyboard::default),
        }
    }

    pub(crate) fn input(&self) -> Box<dyn Read + '_> {
        match (&self.keyboard, unbuffered(&io::stdin())) {
            (Some(keyboard), _) => Box::new(keyboard),
            (_, Some(file)) => Box::new(file),
            _ => Box::new(io::stdin()),
        }
    }
}

impl Host for Process {
    fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }

    /// The standard library keys its hashes by 128 random bits from the system.
    fn entropy(&self) -> io::Result<[u8; 32]> {
        let keys = RandomState::new();
        Ok(array::from_fn(|index| keys.hash_one(index) as u8))
    }

    fn variable(&self, name: &str) -> Option<OsString> {
        env::var_os(name)
    }

    fn is_terminal(&self, stream: Stream) -> bool {
        match stream {
            Stream::Input => self.keyboard.is_some(),
            Stream::Output => io::stdout().is_terminal(),
            Stream::Errors => io::stderr().is_terminal(),
        }
    }

    fn threads(&self) -> usize {
        let count = || thread::available_parallelism().map_or(1, usize::from);
        *self.threads.get_or_init(count)
    }

    fn arrived_input(&self) -> Vec<u8> {
        let mut arrived = Vec::from_iter(self.keyboard.iter().flat_map(Keyboard::arrived));
        let source = unbuffered(&io::stdin()).filter(|_| calls::has_input());
        let mut more = vec![0; ARRIVED_BYTES];
        let length = source.and_then(|mut source| source.read(&mut more).ok());
        arrived.extend(&more[..length.unwrap_or(0)]);
        arrived
    }

    fn date(&self) -> Option<SystemTime> {
        Some(SystemTime::now())
    }

    fn folder(&self, folder: Folder) -> Option<PathBuf> {
        system::folder(folder)
    }

    fn free_memory(&self) -> Option<u64> {
        system::free_memory()
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(File::open(path)?))
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        let name = |entry: DirEntry| {
            let end = if entry.path().is_dir() { "/" } else { "" };
            Some(entry.file_name().into_string().ok()? + end)
        };
        let entries = folder.read_dir().into_iter().flatten().flatten();
        entries.filter_map(name).collect()
    }

    fn progress(&self, _done: Option<f64>) -> ControlFlow<()> {
        if self.keyboard.as_ref().is_some_and(Keyboard::take_stop) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    fn wait_for_input(&self, patience: Duration) -> bool {
        self.keyboard
            .as_ref()
            .is_none_or(|keyboard| keyboard.wait(patience))
    }

    fn set_typing(&self, typing: Typing) -> bool {
        calls::set_typing(typing)
    }

    fn suspend(&self) {
        calls::suspend();
    }

    fn columns(&self, stream: Stream) -> Option<usize> {
        calls::columns(stream)
    }

    fn enable_color(&self, stream: Stream) -> bool {
        calls::enable_color(stream)
    }

    fn locale(&self) -> Option<String> {
        calls::locale()
    }

    fn utc_offset(&self, moment: SystemTime) -> i32 {
        let since = moment.duration_since(SystemTime::UNIX_EPOCH);
        let seconds = since.unwrap_or_default().as_secs();
        calls::local_seconds(seconds).map_or(0, |local| local.wrapping_sub(seconds) as i32)
    }
}
