//! Brings the table into memory when it is first needed: from its file, or by making it.

use std::io;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::build::fill;
use super::file::{TableFault, TableFile};
use crate::search::{Activity, Control};
use crate::solver::SearchError;
use crate::solver::error::megabytes;
use crate::solver::exact::{Cosets, LargeTable};
use crate::tables::{BloomFilter, FilterWord, prefer_huge_pages};
use crate::text::{Phrase, path_text};

/// What a search needs beside the table.
const WORKING_BYTES: usize = 48 << 20;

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
    table: Mutex<Option<Arc<LargeTable>>>,
}

impl TableLoader {
    pub(super) fn new(shape: Shape, folder: Option<&Path>) -> Self {
        Self {
            shape,
            file: folder.map(|folder| TableFile::new(folder, shape)),
            table: Mutex::default(),
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.shape.bytes()
    }

    /// Sees to it that the file is there and sound, as far as that can be done.
    pub(crate) fn make(&self, control: &mut Control) -> Result<(), SearchError> {
        self.in_memory().take();
        self.table(control).map(drop)
    }

    /// Removes the table from the disk and from memory, and says whether there was a file.
    pub(crate) fn remove(&self) -> io::Result<bool> {
        self.in_memory().take();
        self.file.as_ref().map_or(Ok(false), TableFile::remove)
    }

    pub(super) fn in_memory(&self) -> MutexGuard<'_, Option<Arc<LargeTable>>> {
        self.table.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Returns the table if it need not be made.
    pub(crate) fn stored(&self) -> Option<Arc<LargeTable>> {
        let mut slot = self.in_memory();
        if slot.is_none() {
            let file = self.file.as_ref().filter(|file| file.path().exists())?;
            let mut table = self.empty_table(&mut Control::unwatched()).ok()?;
            file.read(table.filter.0.as_flattened_mut()).ok()?;
            *slot = Some(table.into());
        }
        slot.clone()
    }

    pub(super) fn table(&self, control: &mut Control) -> Result<Arc<LargeTable>, SearchError> {
        let mut slot = self.in_memory();
        let table = slot
            .take()
            .map_or_else(|| self.read_or_make(control).map(Arc::new), Ok)?;
        Ok(Arc::clone(slot.insert(table)))
    }

    fn read_or_make(&self, control: &mut Control) -> Result<LargeTable, SearchError> {
        let (mut table, size) = (self.empty_table(control)?, megabytes(self.bytes()));
        let Some(file) = &self.file else {
            control.notice(MAKING_IN_MEMORY.with([&size]));
            return filled(table, control);
        };
        match file.read(table.filter.0.as_flattened_mut()) {
            Ok(()) => return Ok(table),
            Err(TableFault::Missing) => {}
            Err(fault) => control.notice(fault.message(&file.path(), self.bytes())),
        }
        let path = path_text(&file.path());
        control.notice(MAKING.with([&size, &path]));
        let table = filled(table, control)?;
        if let Err(error) = file.write(table.filter.0.as_flattened()) {
            control.notice(NOT_SAVED.with([&path, &error]));
        }
        Ok(table)
    }

    fn empty_table(&self, control: &mut Control) -> Result<LargeTable, SearchError> {
        let bytes = self.bytes() + WORKING_BYTES;
        if control.reserve(bytes).is_break() {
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

fn filled(mut table: LargeTable, control: &mut Control) -> Result<LargeTable, SearchError> {
    control.progress.activity = Activity::MakingTable;
    let is_whole = fill(&mut table, control);
    control.progress.activity = Activity::Searching;
    if !is_whole {
        control.notice(UNFINISHED.with([]));
        return Err(SearchError::Stopped);
    }
    Ok(table)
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
