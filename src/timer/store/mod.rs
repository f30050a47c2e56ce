//! The store is the file of times. It is only ever appended to, and only under its lock.
//!
//! `record.rs` has the format, and `reader.rs` takes the lines into a set of `Records`. From that
//! set, `identity.rs` finds the solves, `sessions.rs` the sessions, and `settle.rs` the `Log`.
//! `edits.rs` and `union.rs` add records.

mod damage;
pub(super) mod edits;
pub(super) mod field;
pub(super) mod id;
pub(super) mod identity;
mod legacy;
pub(super) mod lines;
pub(super) mod log;
pub(super) mod names;
mod reader;
pub(super) mod record;
pub(super) mod records;
pub(super) mod report;
mod restoring;
mod sessions;
mod settle;
mod union;

use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use lines::RecordWriter;
use log::Log;
use record::FIRST_STAMP;

use crate::error::{Cause, Error, Result};
use crate::files::create_private_folder;
use crate::host::Host;
use crate::text::{Message, Phrase, Words, path_text};

const NAME: &str = "times.txt";
const BUFFER_BYTES: usize = 64 << 10;
/// A stamp or a place that is so many milliseconds ahead of the clock comes from a wrong one.
const AHEAD: u64 = 10 * 60 * 1000;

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
    /// What has been said about the file.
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

    /// Returns the solves as they stood when the file was last read.
    pub(crate) fn log(&self) -> &Log {
        &self.log
    }

    /// Reads what has been added, by this process or any other.
    pub(crate) fn refresh(&mut self) -> Result {
        let is_missing = |kind| matches!(kind, ErrorKind::NotFound | ErrorKind::NotADirectory);
        let outcome = match File::open(&self.path) {
            Err(error) if is_missing(error.kind()) => self.read_afresh(io::empty()),
            file => file.and_then(|file| {
                // Where there are no locks, a line in the writing may pass for a torn one.
                _ = file.lock_shared();
                self.read(&file)
            }),
        };
        self.check(outcome)
    }

    /// Tells what is amiss with the file, each thing only once.
    pub(crate) fn take_damage(&mut self) -> Vec<Message> {
        let mut damage = self.log.damage(&self.path);
        let reported = std::mem::replace(&mut self.reported, damage.clone());
        damage.retain(|message| !reported.contains(message));
        if std::mem::take(&mut self.was_replaced) {
            damage.insert(0, REPLACED.with([&path_text(&self.path)]));
        }
        damage
    }

    /// Returns the Unix milliseconds, but later than what has just happened. A stamp that is far
    /// ahead is passed over, or one wrong clock would spoil all that follow.
    fn now(&self) -> u64 {
        let since = self
            .host
            .date()
            .and_then(|now| now.duration_since(SystemTime::UNIX_EPOCH).ok());
        let now = since
            .map_or(0, |since| since.as_millis() as u64)
            .max(FIRST_STAMP);
        let records = &self.log.records;
        let stamps = records.solves.iter().map(|solve| solve.stamp);
        let stamps = stamps.chain(records.changes.iter().map(|change| change.stamp));
        stamps
            .filter(|&stamp| stamp < now + AHEAD)
            .fold(now, |now, stamp| now.max(stamp + 1))
    }

    fn change<T>(&mut self, write: impl FnOnce(&Log, &mut RecordWriter) -> T) -> Result<T> {
        let (result, file) = self.append(write)?;
        let outcome = self.read(&file);
        self.check(outcome).map(|()| result)
    }

    /// `write` sees every record that comes before its own. Those are on the disk when this
    /// returns, and the file stays locked until it is dropped.
    pub(super) fn append<T>(
        &mut self,
        write: impl FnOnce(&Log, &mut RecordWriter) -> T,
    ) -> Result<(T, File)> {
        let file = self
            .open_to_write()
            .map_err(|error| self.error(CANNOT_WRITE, error))?;
        _ = file.lock();
        let outcome = self.read(&file);
        self.check(outcome)?;
        let Log {
            records, reader, ..
        } = &self.log;
        let mut lines = RecordWriter::new(&file, records, reader.opening(), self.now());
        let result = write(&self.log, &mut lines);
        if let Err(error) = lines.close() {
            // A write that is reported as failed must not count later, however much of it arrived.
            _ = file.set_len(reader.bytes);
            return Err(self.error(CANNOT_WRITE, error));
        }
        self.seen = Fingerprint::of(&file).ok().filter(|_| reader.is_clean);
        Ok((result, file))
    }

    /// Windows cannot shorten a file that is open for appending. There, writing goes on where
    /// reading has ended.
    fn open_to_write(&self) -> io::Result<File> {
        let folder = self.path.parent().unwrap_or(Path::new(""));
        create_private_folder(folder)?;
        let mut options = File::options();
        options
            .read(true)
            .write(true)
            .append(!cfg!(windows))
            .create(true);
        let file = options.open(&self.path)?;
        if self.log.reader.bytes == 0 {
            // A new file's name must reach the disk too, where a folder can be synced.
            _ = File::open(folder).and_then(|folder| folder.sync_all());
        }
        Ok(file)
    }

    /// Reads to the end: all of the file, unless only this process has added to it.
    fn read(&mut self, mut file: &File) -> io::Result<()> {
        let now = Fingerprint::of(file)?;
        let is_known = self.seen.as_ref() == Some(&now);
        let start = file.seek(SeekFrom::Start(if is_known {
            self.log.reader.bytes
        } else {
            0
        }))?;
        let rest =
            BufReader::with_capacity(BUFFER_BYTES, file.take(now.length.saturating_sub(start)));
        match start {
            0 => self.read_afresh(rest)?,
            _ if start < now.length => self.log.read(rest)?,
            _ => {}
        }
        self.seen = Some(now);
        Ok(())
    }

    fn read_afresh(&mut self, lines: impl BufRead) -> io::Result<()> {
        let length = self.log.reader.bytes;
        let last = self.log.records.solves.last().map(|solve| solve.id);
        self.log = Log {
            revision: self.log.revision + 1,
            ..Log::default()
        };
        self.log.read(lines)?;
        let is_gone = |last| self.log.records.solves.iter().all(|solve| solve.id != last);
        self.was_replaced |= self.log.reader.bytes < length || last.is_some_and(is_gone);
        Ok(())
    }

    /// Refuses a file that could not be read, or is of a newer version.
    fn check(&self, reading: io::Result<()>) -> Result {
        reading.map_err(|error| self.error(CANNOT_READ, error))?;
        let newer = self.log.newer_version();
        newer.map_or(Ok(()), |version| Err(self.error(NEWER, version)))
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
