//! Brings the table into memory when it is first needed: from its file, or by making it.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{io, thread};

use super::build::Builder;
use super::file::{Lock, TableFault, TableFile};
use super::table::{Index, Shape, Table};
use crate::search::{Progress, Task, Workers, prefer_huge_pages};
use crate::solver::SearchError;

/// What a search needs beside the table.
const WORKING_BYTES: usize = 48 << 20;
const LOCK_INTERVAL: Duration = Duration::from_millis(50);

/// Is told of a search's progress, and of what becomes of the table's file.
pub(crate) trait Watcher {
    fn progress(&mut self, progress: &Progress) -> ControlFlow<()>;

    fn notice(&mut self, _notice: TableNotice) {}

    /// The bytes of memory that can be had, if that is known.
    fn free_memory(&self) -> Option<u64> {
        None
    }
}

#[derive(Debug)]
pub(crate) enum TableNotice {
    /// With its bytes, and its file if it is to have one.
    Making(usize, Option<PathBuf>),
    Rejected(PathBuf, TableFault),
    NotSaved(PathBuf, io::Error),
    /// The watcher stopped its making.
    Unfinished,
}

pub(crate) struct TableLoader {
    shape: Shape,
    pub(crate) file: Option<TableFile>,
    pub(super) threads: usize,
    builder: Option<Builder>,
}

impl TableLoader {
    pub(super) fn new(shape: Shape, folder: Option<&Path>, threads: usize) -> Self {
        Self {
            shape,
            file: folder.map(|folder| TableFile::new(folder, shape)),
            threads,
            builder: None,
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.shape.bytes()
    }

    /// Sees to it that the file is there and sound, as far as that can be done.
    pub(crate) fn make(&mut self, watcher: &mut dyn Watcher) -> Result<(), SearchError> {
        self.builder.take_if(|builder| builder.is_done());
        self.table(&Progress::default(), watcher).map(drop)
    }

    /// From the disk and from memory. Says whether there was a file.
    pub(crate) fn remove(&mut self) -> io::Result<bool> {
        self.builder = None;
        self.file.as_ref().map_or(Ok(false), TableFile::remove)
    }

    /// The watcher hears of the work on the table along with what has been found `so_far`.
    pub(super) fn table(
        &mut self,
        so_far: &Progress,
        watcher: &mut dyn Watcher,
    ) -> Result<&Table, SearchError> {
        let is_ready = self.builder.as_ref().is_some_and(Builder::is_done);
        let _lock = if is_ready {
            None
        } else {
            self.lock(so_far, watcher)?
        };
        let builder = self.builder.take().map_or_else(|| self.open(watcher), Ok)?;
        let builder = self.builder.insert(builder);
        if !builder.is_done() {
            finish(builder, self.threads, so_far, watcher)?;
            self.file
                .iter()
                .for_each(|file| save(file, &builder.table, watcher));
        }
        Ok(&builder.table)
    }

    fn lock(
        &self,
        so_far: &Progress,
        watcher: &mut dyn Watcher,
    ) -> Result<Option<Lock>, SearchError> {
        let progress = during(Task::AwaitingTable, so_far);
        loop {
            match self.file.as_ref().map(TableFile::try_lock) {
                Some(None) if watcher.progress(&progress).is_break() => {
                    return Err(SearchError::Stopped);
                }
                Some(None) => thread::sleep(LOCK_INTERVAL),
                lock => return Ok(lock.flatten()),
            }
        }
    }

    /// The file's table, or else an empty one.
    fn open(&self, watcher: &mut dyn Watcher) -> Result<Builder, SearchError> {
        let mut entries = self.reserve(watcher)?;
        let index = Index::new(self.shape);
        match self
            .file
            .as_ref()
            .map(|file| (file.path(), file.read(&index, &mut entries)))
        {
            Some((_, Ok(()))) => return Ok(Builder::done(Table { index, entries })),
            Some((_, Err(TableFault::Missing))) | None => {}
            Some((path, Err(fault))) => watcher.notice(TableNotice::Rejected(path, fault)),
        }
        let path = self.file.as_ref().map(TableFile::path);
        watcher.notice(TableNotice::Making(self.bytes(), path));
        Ok(Builder::new(index, entries))
    }

    /// A system may promise more memory than it has, and kill the process that uses it.
    fn reserve(&self, watcher: &dyn Watcher) -> Result<Vec<u8>, SearchError> {
        let bytes = self.bytes() + WORKING_BYTES;
        let mut entries = Vec::new();
        let is_short = watcher
            .free_memory()
            .is_some_and(|free| free < bytes as u64);
        if is_short || entries.try_reserve_exact(bytes).is_err() {
            return Err(SearchError::OutOfMemory(bytes));
        }
        entries.shrink_to(self.bytes());
        prefer_huge_pages(entries.spare_capacity_mut());
        Ok(entries)
    }
}

fn during(task: Task, so_far: &Progress) -> Progress {
    Progress {
        task,
        done: None,
        ..so_far.clone()
    }
}

fn finish(
    builder: &mut Builder,
    threads: usize,
    so_far: &Progress,
    watcher: &mut dyn Watcher,
) -> Result<(), SearchError> {
    let mut progress = during(Task::MakingTable, so_far);
    let watch = &mut |done| {
        progress.done = Some(done);
        watcher.progress(&progress)
    };
    builder.run(Workers { threads, watch });
    if !builder.is_done() {
        watcher.notice(TableNotice::Unfinished);
        return Err(SearchError::Stopped);
    }
    Ok(())
}

fn save(file: &TableFile, table: &Table, watcher: &mut dyn Watcher) {
    if let Err(error) = file.write(table) {
        watcher.notice(TableNotice::NotSaved(file.path(), error));
    }
}
