//! The store is the file of times. It is only ever appended to, and only under its lock.
//!
//! `record.rs` has the format. `reader.rs` takes the lines into a set of `Records`, `settle.rs` and
//! `sessions.rs` work out the `Log` from that set, and `edits.rs` and `union.rs` add to it.

mod damage;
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

use crate::error::{Cause, Error, Result};
use crate::files::create_private_folder;
use crate::host::Host;
use crate::text::{Message, Phrase, Words, path_text};

const NAME: &str = "times.txt";
/// This much of the file is compared at once.
const CHUNK_BYTES: usize = 64 << 10;

const REPLACED: Phrase<1> = Phrase::new(
    "Another program has replaced {0}. The solves are now those of the new file. If it kept a copy \
     of the old one, `cube import` of that copy brings back what is missing.",
    "다른 프로그램이 {0} 파일을 바꿔 놓아, 이제 새 파일의 기록을 씁니다. 이전 파일의 사본이 있다면 \
     `cube import`로 빠진 기록을 되찾을 수 있습니다.",
);

pub(crate) struct Store<'a> {
    host: &'a dyn Host,
    path: PathBuf,
    log: Log,
    /// The file looked like this when this process last read it or wrote to it.
    seen: Option<Fingerprint>,
    /// What has been said about the end of the file.
    reported: Vec<Message>,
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

pub(crate) const CANNOT_READ: Cause<2> = Cause::file(
    "file_error",
    "Cannot read {0}: {1}",
    "읽을 수 없습니다. {0}: {1}",
);
const CANNOT_WRITE: Cause<2> = Cause::file(
    "file_error",
    "Not saved. Cannot write to {0}: {1}",
    "저장하지 못했습니다. {0}에 쓸 수 없습니다: {1}",
);
const NEWER: Cause<2> = Cause::file(
    "file_error",
    "{0} is of version {1}, from a newer cube, and was left untouched. Use that program, or set \
     CUBE_HOME to another folder.",
    "{0} 파일은 더 새로운 cube가 쓴 버전 {1} 형식이어서 건드리지 않았습니다. 그 프로그램을 \
     쓰거나 CUBE_HOME에 다른 폴더를 지정하세요.",
);

impl<'a> Store<'a> {
    /// The file is neither read nor made yet.
    pub(crate) fn new(folder: &Path, host: &'a dyn Host) -> Self {
        Self {
            host,
            path: folder.join(NAME),
            log: Log::default(),
            seen: None,
            reported: Vec::new(),
            was_replaced: false,
        }
    }

    /// Gives the solves as they stood when the file was last read.
    pub(crate) fn log(&self) -> &Log {
        &self.log
    }

    /// Reads what has been added, by this process or any other.
    pub(crate) fn refresh(&mut self) -> Result {
        let is_missing = |kind| matches!(kind, ErrorKind::NotFound | ErrorKind::NotADirectory);
        match File::open(&self.path) {
            Err(error) if is_missing(error.kind()) => {
                self.forget();
                Ok(())
            }
            Err(error) => Err(self.error(CANNOT_READ, error)),
            Ok(file) => {
                // Where there are no locks, a line in the writing may pass for a torn one.
                _ = file.lock_shared();
                self.read(&file)
            }
        }
    }

    /// Tells what is amiss with the file, each thing only once.
    pub(crate) fn take_damage(&mut self) -> Vec<Message> {
        let path = path_text(&self.path);
        let mut damage = self.log.damaged_lines(&path);
        if std::mem::take(&mut self.was_replaced) {
            damage.insert(0, REPLACED.with([&path]));
        }
        let end = self.log.unfinished_end(&path);
        if std::mem::replace(&mut self.reported, end.clone()) != end {
            damage.extend(end);
        }
        damage
    }

    /// Gives the Unix milliseconds, or 0 on a host without a date.
    fn now(&self) -> u64 {
        let since = self
            .host
            .date()
            .and_then(|now| now.duration_since(SystemTime::UNIX_EPOCH).ok());
        since.map_or(0, |since| since.as_millis() as u64)
    }

    fn change<T>(&mut self, write: impl FnOnce(&Log, &mut RecordWriter) -> T) -> Result<T> {
        let (outcome, file) = self.append(write)?;
        self.read(&file).map(|()| outcome)
    }

    /// `write` sees every record that comes before its own. Those are on the disk when this
    /// returns, and the file stays locked until it is dropped.
    pub(in crate::timer) fn append<T>(
        &mut self,
        write: impl FnOnce(&Log, &mut RecordWriter) -> T,
    ) -> Result<(T, File)> {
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

    fn read(&mut self, file: &File) -> Result {
        if self.read_records(file)? {
            self.log.settle();
        }
        let newer = self.log.newer_version();
        newer.map_or(Ok(()), |version| Err(self.error(NEWER, version)))
    }

    /// A solve that was just timed into a known session is its last, and changes nothing else. So
    /// the log is not worked out anew, which would take long with a million solves.
    fn read_own_solve(&mut self, file: &File) -> Result {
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
    fn read_records(&mut self, file: &File) -> Result<bool> {
        let added = self
            .read_text(file)
            .map_err(|error| self.error(CANNOT_READ, error))?;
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

    fn write_error(&self, error: io::Error) -> Error {
        self.error(CANNOT_WRITE, error)
    }

    fn error(&self, cause: Cause<2>, detail: impl Words) -> Error {
        cause.with([&path_text(&self.path), &detail])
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
