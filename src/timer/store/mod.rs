//! The store is the file of times. It is only ever appended to, and only under its lock.
//!
//! `record.rs` has the format. `reader.rs` takes the lines into a set of `Records`, `settle.rs` and
//! `sessions.rs` work out the `Log` from that set, and `edits.rs` and `union.rs` add to it.

pub(super) mod edits;
mod field;
pub(super) mod id;
mod legacy;
pub(super) mod lines;
pub(super) mod log;
pub(super) mod names;
mod reader;
pub(super) mod record;
mod records;
pub(super) mod report;
mod restoring;
mod sessions;
mod settle;
mod union;

use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use lines::RecordWriter;
use log::Log;
use record::BY_HAND;

use crate::files::create_private_folder;
use crate::host::Host;

const NAME: &str = "times.txt";
/// This much of the file is compared at once.
const CHUNK_BYTES: usize = 64 << 10;

pub(crate) struct Store<'a> {
    host: &'a dyn Host,
    path: PathBuf,
    log: Log,
    /// The file looked like this when this process last read it or wrote to it.
    seen: Option<Fingerprint>,
    /// This torn line and this unfinished import have been reported already.
    reported: (Option<usize>, usize),
    was_replaced: bool,
}

/// A fingerprint is enough to tell that nobody has touched a file, without reading it.
#[derive(PartialEq, Eq)]
struct Fingerprint {
    length: u64,
    modified: Option<SystemTime>,
    /// The last checksum is compared too, since file times are coarse.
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

/// Damage is what is amiss with a store that can still be used.
#[derive(Default, PartialEq, Eq)]
pub(crate) struct Damage {
    pub(crate) path: PathBuf,
    /// The lines of these numbers were skipped.
    pub(crate) lines: Vec<usize>,
    pub(crate) torn_line: Option<usize>,
    /// An import that was cut short had written this many solves.
    pub(crate) unconfirmed: usize,
    /// Another program has put a different file in the store's place.
    pub(crate) was_replaced: bool,
}

impl<'a> Store<'a> {
    /// The file is neither read nor made yet.
    pub(crate) fn new(folder: &Path, host: &'a dyn Host) -> Self {
        Self {
            host,
            path: folder.join(NAME),
            log: Log::default(),
            seen: None,
            reported: (None, 0),
            was_replaced: false,
        }
    }

    /// Gives the solves as they stood when the file was last read.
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

    /// Gives what is amiss with the file, each thing only once.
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

    /// Gives the Unix milliseconds, or 0 on a host without a date.
    fn now(&self) -> u64 {
        let since = self
            .host
            .date()
            .and_then(|now| now.duration_since(SystemTime::UNIX_EPOCH).ok());
        since.map_or(0, |since| since.as_millis() as u64)
    }

    fn change<T>(
        &mut self,
        write: impl FnOnce(&Log, &mut RecordWriter) -> T,
    ) -> Result<T, StoreError> {
        let (outcome, file) = self.append(write)?;
        self.read(&file).map(|()| outcome)
    }

    /// `write` sees every record that comes before its own. Those are on the disk when this
    /// returns, and the file stays locked until it is dropped.
    pub(in crate::timer) fn append<T>(
        &mut self,
        write: impl FnOnce(&Log, &mut RecordWriter) -> T,
    ) -> Result<(T, File), StoreError> {
        let file = self
            .open_to_append()
            .map_err(|error| self.write_error(error))?;
        _ = file.lock();
        self.read(&file)?;
        let text = &self.log.records.text;
        let mut lines = RecordWriter::new(&file, self.log.reader.opening(text), self.next_stamp());
        let outcome = write(&self.log, &mut lines);
        if let Err(error) = lines.close() {
            // A write that is reported as failed must not count later, however much of it arrived.
            _ = file.set_len(text.len() as u64);
            return Err(self.write_error(error));
        }
        self.seen = Fingerprint::of(&file).ok();
        Ok((outcome, file))
    }

    /// The clock orders the changes of computers that have not seen each other's. The stamps of
    /// older versions are all below the floor.
    fn next_stamp(&self) -> u64 {
        let seen = self
            .log
            .records
            .changes
            .iter()
            .map(|change| change.stamp)
            .max();
        seen.unwrap_or(0)
            .saturating_add(1)
            .max(self.now())
            .max(4 * BY_HAND)
    }

    fn open_to_append(&self) -> io::Result<File> {
        let folder = self.path.parent().unwrap_or(Path::new(""));
        create_private_folder(folder)?;
        let file = File::options()
            .read(true)
            .append(true)
            .create(true)
            .open(&self.path)?;
        if self.log.records.text.is_empty() {
            // A new file's name must reach the disk too, where a folder can be synced.
            _ = File::open(folder).and_then(|folder| folder.sync_all());
        }
        Ok(file)
    }

    fn read(&mut self, file: &File) -> Result<(), StoreError> {
        if self.read_records(file)? {
            self.log.settle();
        }
        let newer = self.log.newer_version().map(StoreErrorKind::NewerVersion);
        newer.map_or(Ok(()), |kind| Err(self.error(kind)))
    }

    /// A solve that was just timed into a known session is its last, and changes nothing else. So
    /// the log is not worked out anew, which would take long with a million solves.
    fn read_own_solve(&mut self, file: &File) -> Result<(), StoreError> {
        let counts = |log: &Log| (log.records.solves.len(), log.records.homes.values.len());
        let (solves, homes) = counts(&self.log);
        let was_current = self.log.reader.is_clean(&self.log.records.text);
        self.read_records(file)?;
        if was_current && counts(&self.log) == (solves + 1, homes) {
            self.log.enter(&[solves as u32]);
        } else {
            self.log.settle();
        }
        Ok(())
    }

    /// Says whether the file had anything new.
    fn read_records(&mut self, file: &File) -> Result<bool, StoreError> {
        let added = self
            .read_text(file)
            .map_err(|error| self.error(StoreErrorKind::Read(error)))?;
        if added > 0 {
            self.log.reader.catch_up(&mut self.log.records);
        }
        Ok(added > 0)
    }

    /// Starts afresh if the file no longer begins with what has been read.
    fn read_text(&mut self, mut file: &File) -> io::Result<usize> {
        let now = Fingerprint::of(file)?;
        if self.seen.as_ref() != Some(&now) && !starts_with(file, &self.log.records.text)? {
            self.forget();
        }
        let text = &mut self.log.records.text;
        let known = file.seek(SeekFrom::Start(text.len() as u64))?;
        let more = now.length.saturating_sub(known);
        text.try_reserve(more as usize)?;
        self.seen = Some(now);
        file.take(more).read_to_end(text)
    }

    fn forget(&mut self) {
        self.was_replaced |= !self.log.records.text.is_empty();
        self.log = Log {
            revision: self.log.revision + 1,
            ..Log::default()
        };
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
            lines: std::mem::take(&mut log.reader.damaged),
            torn_line: log.reader.torn_line,
            unconfirmed: log.reader.unconfirmed,
            ..Self::default()
        }
    }

    /// Gives nothing if there is nothing to tell.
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
