//! The file of times. It is only ever appended to, and only under its lock.

mod field;
pub(super) mod lines;
pub(super) mod log;
pub(super) mod names;
pub(super) mod record;
mod sessions;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use lines::Lines;
use log::{Bookmark, Log};
use record::{Edit, Origin, SessionEdit};

use crate::timer::solve::Solve;

const NAME: &str = "times.txt";
/// So much of the file is compared at once.
const CHUNK_BYTES: usize = 64 << 10;

pub(crate) struct Store {
    path: PathBuf,
    log: Log,
    /// The file when this process last read it or wrote to it.
    seen: Option<Fingerprint>,
    /// The torn line and the unfinished import that have been reported.
    reported: (Option<usize>, usize),
    was_replaced: bool,
}

/// Enough to tell that nobody has touched a file, without reading it.
#[derive(PartialEq, Eq)]
struct Fingerprint {
    length: u64,
    modified: Option<SystemTime>,
    /// The last checksum, since clocks are coarse.
    end: Vec<u8>,
}

#[derive(Debug)]
pub(crate) struct StoreError {
    pub(crate) path: PathBuf,
    pub(crate) kind: StoreErrorKind,
}

#[derive(Debug)]
pub(crate) enum StoreErrorKind {
    Read(io::Error),
    Write(io::Error),
    NewerVersion(u64),
}

/// What is amiss with a store that can still be used.
#[derive(Default, PartialEq, Eq)]
pub(crate) struct Damage {
    pub(crate) path: PathBuf,
    /// The numbers of the lines that were skipped.
    pub(crate) lines: Vec<usize>,
    pub(crate) torn_line: Option<usize>,
    /// The solves of an import that was cut short.
    pub(crate) unconfirmed: usize,
    /// Another program has put a different file in its place.
    pub(crate) was_replaced: bool,
}

impl Store {
    /// This touches nothing yet.
    pub(crate) fn new(folder: &Path) -> Self {
        Self {
            path: folder.join(NAME),
            log: Log::default(),
            seen: None,
            reported: (None, 0),
            was_replaced: false,
        }
    }

    /// As it was last read.
    pub(crate) fn log(&self) -> &Log {
        &self.log
    }

    /// Reads what has been added, by this process or any other.
    pub(crate) fn refresh(&mut self) -> Result<(), StoreError> {
        let is_missing = |kind| matches!(kind, ErrorKind::NotFound | ErrorKind::NotADirectory);
        match File::open(&self.path) {
            Err(error) if is_missing(error.kind()) => {
                self.forget();
                Ok(())
            }
            Err(error) => Err(self.error(StoreErrorKind::Read(error))),
            Ok(file) => {
                // Where there are no locks, a line in the writing may pass for a torn one.
                _ = file.lock_shared();
                self.read(&file)
            }
        }
    }

    /// Each thing is given once.
    pub(crate) fn take_damage(&mut self) -> Option<Damage> {
        let mut damage = Damage::of(&mut self.log);
        let end = (damage.torn_line, damage.unconfirmed);
        if std::mem::replace(&mut self.reported, end) == end {
            damage.torn_line = None;
            damage.unconfirmed = 0;
        }
        damage.was_replaced = std::mem::take(&mut self.was_replaced);
        damage.found_in(&self.path)
    }

    pub(crate) fn add(
        &mut self,
        session: &str,
        solve: &Solve,
    ) -> Result<Option<Bookmark>, StoreError> {
        let (_, file) =
            self.append(|log, lines| lines.solve(log.new_id(0), session, solve, Origin::Here))?;
        self.read(&file)?;
        Ok(self
            .log
            .entries()
            .last()
            .map(|entry| self.log.bookmark(entry)))
    }

    /// Gives the edit that takes it back, unless the solve is not there.
    pub(crate) fn edit(
        &mut self,
        solve: Bookmark,
        edit: &Edit,
    ) -> Result<Option<Edit>, StoreError> {
        let write = |log: &Log, lines: &mut Lines| {
            let entry = log.entry(solve)?;
            lines.edit(log.address(entry), edit, Origin::Here);
            Some(log.opposite(entry, edit))
        };
        Ok(self.append(write)?.0)
    }

    /// `check` sees the sessions as they are when the change is written, and may refuse it.
    pub(crate) fn edit_session<E: From<StoreError>>(
        &mut self,
        edit: &SessionEdit,
        check: impl Fn(&Log) -> Result<(), E>,
    ) -> Result<(), E> {
        check(&self.log)?;
        let (outcome, file) = self.append(|log, lines| check(log).map(|()| lines.session(edit)))?;
        self.read(&file)?;
        outcome
    }

    /// `write` sees every line that comes before its own. They are on the disk when this returns,
    /// and the file stays locked until it is dropped.
    pub(in crate::timer) fn append<T>(
        &mut self,
        write: impl FnOnce(&Log, &mut Lines) -> T,
    ) -> Result<(T, File), StoreError> {
        let file = self
            .open_to_append()
            .map_err(|error| self.write_error(error))?;
        _ = file.lock();
        self.read(&file)?;
        let mut lines = self.log.opening(&file);
        let outcome = write(&self.log, &mut lines);
        lines.close().map_err(|error| self.write_error(error))?;
        self.seen = Fingerprint::of(&file).ok();
        Ok((outcome, file))
    }

    fn open_to_append(&self) -> io::Result<File> {
        let folder = self.path.parent().unwrap_or(Path::new(""));
        fs::create_dir_all(folder)?;
        let file = File::options()
            .read(true)
            .append(true)
            .create(true)
            .open(&self.path)?;
        if self.log.text.is_empty() {
            // A new file's name must reach the disk too, where a folder can be synced.
            _ = File::open(folder).and_then(|folder| folder.sync_all());
        }
        Ok(file)
    }

    fn read(&mut self, file: &File) -> Result<(), StoreError> {
        let outcome = self.read_more(file);
        outcome.map_err(|error| self.error(StoreErrorKind::Read(error)))?;
        self.log.catch_up();
        let newer = self.log.newer_version().map(StoreErrorKind::NewerVersion);
        newer.map_or(Ok(()), |kind| Err(self.error(kind)))
    }

    /// Starts afresh if the file no longer begins with what has been read.
    fn read_more(&mut self, mut file: &File) -> io::Result<()> {
        let now = Fingerprint::of(file)?;
        if self.seen.as_ref() != Some(&now) && !starts_with(file, &self.log.text)? {
            self.forget();
        }
        let known = file.seek(SeekFrom::Start(self.log.text.len() as u64))?;
        let more = now.length.saturating_sub(known);
        self.log.text.try_reserve(more as usize)?;
        self.seen = Some(now);
        file.take(more).read_to_end(&mut self.log.text).map(drop)
    }

    fn forget(&mut self) {
        self.was_replaced |= !self.log.text.is_empty();
        self.log = self.log.emptied();
    }

    fn write_error(&self, error: io::Error) -> StoreError {
        self.error(StoreErrorKind::Write(error))
    }

    fn error(&self, kind: StoreErrorKind) -> StoreError {
        let path = self.path.clone();
        StoreError { path, kind }
    }
}

impl Damage {
    pub(in crate::timer) fn of(log: &mut Log) -> Self {
        Self {
            lines: std::mem::take(&mut log.damaged),
            torn_line: log.torn_line(),
            unconfirmed: log.unconfirmed(),
            ..Self::default()
        }
    }

    /// None if there is nothing to tell.
    pub(crate) fn found_in(self, path: &Path) -> Option<Self> {
        (self != Self::default()).then(|| Self {
            path: path.into(),
            ..self
        })
    }
}

impl Fingerprint {
    fn of(mut file: &File) -> io::Result<Self> {
        let metadata = file.metadata()?;
        let mut end = Vec::new();
        file.seek(SeekFrom::Start(metadata.len().saturating_sub(16)))?;
        file.take(16).read_to_end(&mut end)?;
        Ok(Self {
            length: metadata.len(),
            modified: metadata.modified().ok(),
            end,
        })
    }
}

fn starts_with(mut file: &File, text: &[u8]) -> io::Result<bool> {
    file.rewind()?;
    let mut found = Vec::new();
    for chunk in text.chunks(CHUNK_BYTES) {
        found.clear();
        file.take(chunk.len() as u64).read_to_end(&mut found)?;
        if found != chunk {
            return Ok(false);
        }
    }
    Ok(true)
}
