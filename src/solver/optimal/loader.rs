//! Brings a table into memory when it is first needed: from its file, or by making it.

use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::build::filled;
use super::file::{TableFault, TableFile};
use crate::search::{Activity, Control};
use crate::solver::SearchError;
use crate::solver::error::megabytes;
use crate::solver::exact::LargeTable;
use crate::tables::{BloomFilter, FilterWord};
use crate::text::{Phrase, path_text};

/// What a search needs beside the table.
const WORKING_BYTES: usize = 48 << 20;
/// A search of so many positions takes about as long as making the stand-in.
const WORTH_A_TABLE: u64 = 50_000_000;
/// One long search makes further ones likely, so it counts so many times toward the next.
const FORESIGHT: u64 = 4;

/// What a table holds.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub(super) radius: usize,
    pub(super) words: usize,
}

impl Shape {
    pub(super) const FULL: Self = Self {
        radius: 9,
        words: 48_000_000,
    };
    /// It is made in a second, and makes a search three to four times as fast. It is never saved.
    const STAND_IN: Self = Self {
        radius: 8,
        words: 4_000_000,
    };

    fn bytes(self) -> usize {
        self.words * size_of::<FilterWord>()
    }

    pub(super) fn empty(self) -> LargeTable {
        LargeTable {
            radius: self.radius,
            filter: BloomFilter::new(self.words),
        }
    }

    fn empty_if_there_is_room(self, control: &Control) -> Option<LargeTable> {
        control
            .has_room(self.bytes() + WORKING_BYTES)
            .then(|| self.empty())
    }
}

/// A table in memory, once it is there.
#[derive(Default)]
pub(super) struct Kept(Mutex<Option<Arc<LargeTable>>>);

impl Kept {
    pub(super) fn lock(&self) -> MutexGuard<'_, Option<Arc<LargeTable>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn or_make(&self, make: impl FnOnce() -> Option<LargeTable>) -> Option<Arc<LargeTable>> {
        let mut table = self.lock();
        *table = table.take().or_else(|| make().map(Arc::new));
        table.clone()
    }
}

pub(crate) struct TableLoader {
    shape: Shape,
    pub(crate) file: Option<TableFile>,
    pub(super) table: Kept,
    stand_in: Kept,
    /// The positions that searches which can do without a table have been expected to take.
    demand: AtomicU64,
    /// The file has failed its check, which is too slow to repeat for each search.
    is_unsound: AtomicBool,
}

impl TableLoader {
    pub(super) fn new(shape: Shape, folder: Option<&Path>) -> Self {
        Self {
            shape,
            file: folder.map(|folder| TableFile {
                folder: folder.into(),
                shape,
            }),
            table: Kept::default(),
            stand_in: Kept::default(),
            demand: 0.into(),
            is_unsound: false.into(),
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.shape.bytes()
    }

    /// Sees to it that the file is there and sound, as far as that can be done.
    pub(crate) fn make(&self, control: &mut Control) -> Result<(), SearchError> {
        self.table.lock().take();
        self.table(control).map(drop)
    }

    /// Removes the table from the disk and from memory, and says whether there was a file.
    pub(crate) fn remove(&self) -> io::Result<bool> {
        self.table.lock().take();
        self.file.as_ref().map_or(Ok(false), TableFile::remove)
    }

    pub(crate) fn is_stored(&self) -> bool {
        self.stored(&Control::unwatched()).is_some()
    }

    /// Returns the table if it need not be made.
    fn stored(&self, control: &Control) -> Option<Arc<LargeTable>> {
        self.table.or_make(|| {
            let file = self
                .file
                .as_ref()
                .filter(|file| !self.is_unsound.load(Relaxed) && file.path().exists())?;
            let mut table = self.shape.empty_if_there_is_room(control)?;
            let read = file.read(&mut table.filter.0);
            self.is_unsound.store(read.is_err(), Relaxed);
            read.ok().map(|()| table)
        })
    }

    /// Returns the stored table or else a stand-in, once a search of so many positions, together with
    /// those before it, makes one pay.
    pub(crate) fn if_it_pays(
        &self,
        positions: u64,
        control: &mut Control,
    ) -> Option<Arc<LargeTable>> {
        let demand = self.demand.fetch_add(FORESIGHT * positions, Relaxed) + positions;
        if demand < WORTH_A_TABLE {
            return None;
        }
        self.stored(control).or_else(|| {
            self.stand_in
                .or_make(|| filled(Shape::STAND_IN.empty_if_there_is_room(control)?, control))
        })
    }

    pub(super) fn table(&self, control: &mut Control) -> Result<Arc<LargeTable>, SearchError> {
        let table = self.table.or_make(|| self.read_or_make(control));
        table.ok_or(SearchError::stopped(control))
    }

    fn read_or_make(&self, control: &mut Control) -> Option<LargeTable> {
        control
            .reserve(self.bytes() + WORKING_BYTES)
            .continue_value()?;
        let (mut table, size) = (self.shape.empty(), megabytes(self.bytes()));
        let Some(file) = &self.file else {
            control.notice(MAKING_IN_MEMORY.with([&size]));
            return filled_in_view(table, control);
        };
        match file.read(&mut table.filter.0) {
            Ok(()) => return Some(table),
            Err(TableFault::Missing) => {}
            Err(fault) => control.notice(fault.message(&file.path(), self.bytes())),
        }
        let path = path_text(&file.path());
        control.notice(MAKING.with([&size, &path]));
        let table = filled_in_view(table, control)?;
        if let Err(error) = file.write(&table.filter.0) {
            control.notice(NOT_SAVED.with([&path, &error]));
        }
        Some(table)
    }
}

fn filled_in_view(table: LargeTable, control: &mut Control) -> Option<LargeTable> {
    control.progress.activity = Activity::MakingTable;
    let table = filled(table, control);
    control.progress.activity = Activity::Searching;
    if table.is_none() {
        control.notice(UNFINISHED.with([]));
    }
    table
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
