//! Brings the table into memory when it is first needed: from its file, or by making it.

use std::path::Path;
use std::time::Duration;
use std::{io, thread};

use super::build::Builder;
use super::file::{Lock, TableFault, TableFile};
use crate::search::{Activity, Control};
use crate::solver::SearchError;
use crate::solver::error::megabytes;
use crate::solver::exact::{Cosets, LargeTable};
use crate::tables::{BloomFilter, FilterWord, prefer_huge_pages};
use crate::text::{Phrase, path_text};

/// This is what a search needs beside the table.
const WORKING_BYTES: usize = 48 << 20;
const LOCK_INTERVAL: Duration = Duration::from_millis(50);

/// What a table holds. All but the tests use the full one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shape {
    pub(super) radius: usize,
    pub(super) words: usize,
}

impl Shape {
    pub(super) const FULL: Self = Self {
        radius: 9,
        words: 48_000_000,
    };

    pub(super) const fn bytes(self) -> usize {
        self.words * size_of::<FilterWord>()
    }
}

pub(crate) struct TableLoader {
    shape: Shape,
    pub(crate) file: Option<TableFile>,
    builder: Option<Builder>,
}

impl TableLoader {
    pub(super) fn new(shape: Shape, folder: Option<&Path>) -> Self {
        Self {
            shape,
            file: folder.map(|folder| TableFile::new(folder, shape)),
            builder: None,
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.shape.bytes()
    }

    /// Sees to it that the file is there and sound, as far as that can be done.
    pub(crate) fn make(&mut self, control: &mut Control) -> Result<(), SearchError> {
        self.builder.take_if(|builder| builder.is_done());
        self.table(control).map(drop)
    }

    /// Removes the table from the disk and from memory, and says whether there was a file.
    pub(crate) fn remove(&mut self) -> io::Result<bool> {
        self.builder = None;
        self.file.as_ref().map_or(Ok(false), TableFile::remove)
    }

    pub(super) fn is_ready(&self) -> bool {
        self.builder.as_ref().is_some_and(Builder::is_done)
    }

    pub(super) fn table(&mut self, control: &mut Control) -> Result<&LargeTable, SearchError> {
        let _lock = if self.is_ready() {
            None
        } else {
            self.lock(control)?
        };
        let builder = self.builder.take().map_or_else(|| self.open(control), Ok)?;
        let builder = self.builder.insert(builder);
        if !builder.is_done() {
            finish(builder, control)?;
            self.file
                .iter()
                .for_each(|file| save(file, &builder.table, control));
        }
        control.progress.activity = Activity::Searching;
        Ok(&builder.table)
    }

    fn lock(&self, control: &mut Control) -> Result<Option<Lock>, SearchError> {
        control.progress.activity = Activity::AwaitingTable;
        loop {
            match self.file.as_ref().map(TableFile::try_lock) {
                Some(None) if control.report().is_break() => {
                    return Err(SearchError::Stopped);
                }
                Some(None) => thread::sleep(LOCK_INTERVAL),
                lock => return Ok(lock.flatten()),
            }
        }
    }

    /// The file's table, or else an empty one.
    fn open(&self, control: &mut Control) -> Result<Builder, SearchError> {
        let mut table = self.empty_table(control)?;
        let words = table.filter.0.as_flattened_mut();
        match self
            .file
            .as_ref()
            .map(|file| (file.path(), file.read(words)))
        {
            Some((_, Ok(()))) => return Ok(Builder::done(table)),
            Some((_, Err(TableFault::Missing))) | None => {}
            Some((path, Err(fault))) => {
                words.fill(0);
                control.notice(fault.message(&path, self.bytes()));
            }
        }
        let path = self.file.as_ref().map(TableFile::path);
        let size = megabytes(self.bytes());
        control.notice(path.map_or(MAKING_IN_MEMORY.with([&size]), |path| {
            MAKING.with([&size, &path_text(&path)])
        }));
        Ok(Builder::new(table))
    }

    /// A system may promise more memory than it has, and kill the process that uses it.
    fn empty_table(&self, control: &Control) -> Result<LargeTable, SearchError> {
        let bytes = self.bytes() + WORKING_BYTES;
        let is_short = control
            .free_memory()
            .is_some_and(|free| free < bytes as u64);
        if is_short || Vec::<u8>::new().try_reserve_exact(bytes).is_err() {
            return Err(SearchError::OutOfMemory(bytes));
        }
        let mut filter = BloomFilter::new(self.shape.words);
        prefer_huge_pages(&mut filter.0);
        Ok(LargeTable {
            radius: self.shape.radius,
            cosets: Cosets::get(),
            filter,
        })
    }
}

const MAKING: Phrase<2> = Phrase::new(
    "Making the optimal solver's table, once: {0} MB in {1}",
    "최단 해법용 표를 한 번만 만듭니다: {0} MB, {1}",
);

const MAKING_IN_MEMORY: Phrase<1> = Phrase::new(
    "Making the optimal solver's table, {0} MB in memory. Set CUBE_HOME to keep it.",
    "최단 해법용 표 {0} MB를 메모리에 만듭니다. 보관하려면 CUBE_HOME을 설정하세요.",
);

const NOT_SAVED: Phrase<2> = Phrase::new(
    "The table cannot be saved, and will have to be made again next time. {0}: {1}",
    "표를 저장할 수 없어 다음에 다시 만들어야 합니다. {0}: {1}",
);

const UNFINISHED: Phrase = Phrase::new(
    "The table is not finished. `cube tables make` makes it.",
    "표를 다 만들지 못했습니다. `cube tables make`로 만들 수 있습니다.",
);

fn finish(builder: &mut Builder, control: &mut Control) -> Result<(), SearchError> {
    control.progress.activity = Activity::MakingTable;
    builder.run(control);
    if !builder.is_done() {
        control.notice(UNFINISHED.with([]));
        return Err(SearchError::Stopped);
    }
    Ok(())
}

fn save(file: &TableFile, table: &LargeTable, control: &mut Control) {
    if let Err(error) = file.write(table.filter.0.as_flattened()) {
        control.notice(NOT_SAVED.with([&path_text(&file.path()), &error]));
    }
}
