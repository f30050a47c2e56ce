//! The file of times. It is only ever appended to, and only under its lock.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use super::log::Log;
use super::record::{Edit, Lines, SolveId};
use super::solve::{Labels, Solve};

const NAME: &str = "times.txt";

pub(crate) struct Store {
    path: PathBuf,
    log: Log,
    /// The torn line that has been reported.
    torn: Option<usize>,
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

/// Lines that were skipped, by their numbers.
pub(crate) struct Skipped {
    pub(crate) path: PathBuf,
    pub(crate) damaged: Vec<usize>,
    pub(crate) torn: Option<usize>,
}

impl Store {
    /// This touches nothing yet.
    pub(crate) fn new(folder: &Path) -> Self {
        Self {
            path: folder.join(NAME),
            log: Log::default(),
            torn: None,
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
            Err(error) if is_missing(error.kind()) => Ok(()),
            Err(error) => Err(self.error(StoreErrorKind::Read(error))),
            Ok(file) => {
                // Where there are no locks, a line in the writing may pass for a torn one.
                _ = file.lock_shared();
                self.read(&file)
            }
        }
    }

    /// Each line is given once.
    pub(crate) fn take_skipped(&mut self) -> Option<Skipped> {
        let reported = std::mem::replace(&mut self.torn, self.log.torn_line());
        let skipped = Skipped {
            path: self.path.clone(),
            damaged: std::mem::take(&mut self.log.damaged),
            torn: self.torn.filter(|_| self.torn != reported),
        };
        (!skipped.damaged.is_empty() || skipped.torn.is_some()).then_some(skipped)
    }

    pub(crate) fn add(&mut self, labels: &Labels, solve: &Solve) -> Result<SolveId, StoreError> {
        self.append(|log, lines| {
            let id = log.new_id(0);
            lines.solve("solve", id, labels, solve);
            id
        })
    }

    /// Gives the edit that takes it back.
    pub(crate) fn edit(&mut self, id: SolveId, edit: &Edit) -> Result<Option<Edit>, StoreError> {
        self.append(|log, lines| log.opposite(id, edit).inspect(|_| lines.edit(id, edit)))
    }

    /// `write` sees every line that comes before its own. They are on the disk when this returns.
    pub(super) fn append<T>(
        &mut self,
        write: impl FnOnce(&Log, &mut Lines) -> T,
    ) -> Result<T, StoreError> {
        let file = self
            .open_to_append()
            .map_err(|error| self.write_error(error))?;
        _ = file.lock();
        self.read(&file)?;
        let mut lines = self.log.opening(&file);
        let outcome = write(&self.log, &mut lines);
        lines.close().map_err(|error| self.write_error(error))?;
        Ok(outcome)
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

    /// Starts afresh if someone has put a shorter file in its place.
    fn read_more(&mut self, mut file: &File) -> io::Result<()> {
        let length = file.metadata()?.len();
        if length < self.log.text.len() as u64 {
            self.log = self.log.emptied();
        }
        let known = file.seek(SeekFrom::Start(self.log.text.len() as u64))?;
        let more = length.saturating_sub(known);
        self.log.text.try_reserve(more as usize)?;
        file.take(more).read_to_end(&mut self.log.text).map(drop)
    }

    fn write_error(&self, error: io::Error) -> StoreError {
        self.error(StoreErrorKind::Write(error))
    }

    fn error(&self, kind: StoreErrorKind) -> StoreError {
        let path = self.path.clone();
        StoreError { path, kind }
    }
}
