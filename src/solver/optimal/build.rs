//! Fills the table by a breadth-first search, a row at a time so that the work stays in the cache.
//!
//! The entries of the last two distances are told apart by the codes 1 and 2, in turn. Up to the
//! base, an entry becomes 3 once it has been spread to its neighbours.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::edges;
use super::frontier::{Frontier, LineMaps, line_maps};
use super::table::{DistanceTable, ENTRIES_PER_BYTE, Index, ROW_BYTES};
use crate::cubie::CubieCube;
use crate::search::Control;
use crate::tables::{MoveSet, PackedCube, vectorized};

/// The share of the work that is left with so many distances to go: the last is most of it.
const WORK_LEFT: [f64; 4] = [0.0, 0.68, 0.86, 0.9];

/// A table in the making. It can be left, and taken up again.
pub(super) struct Builder {
    pub(super) table: DistanceTable,
    /// The distance whose entries are being spread, and the row that is next.
    distance: usize,
    row: usize,
}

/// One distance, spread to the next.
struct Pass<'a> {
    index: &'a Index,
    line_maps: &'a LineMaps,
    rows: Vec<Mutex<&'a mut [u8]>>,
    distance: usize,
}

impl Builder {
    /// `entries` has room for them all.
    pub(super) fn new(index: Index, mut entries: Vec<u8>) -> Self {
        entries.clear();
        entries.resize(index.shape.bytes(), 0);
        let solved = edges::value(&PackedCube::of(&CubieCube::solved()));
        // With no edge flipped, it is the first entry of its line.
        entries[index.edges.place(solved, 0) / ENTRIES_PER_BYTE] = code(0, index.shape.base);
        Self {
            table: DistanceTable { index, entries },
            distance: 0,
            row: 0,
        }
    }

    pub(super) fn done(table: DistanceTable) -> Self {
        let distance = table.index.shape.reach() - 1;
        let row = 0;
        Self {
            table,
            distance,
            row,
        }
    }

    pub(super) fn is_done(&self) -> bool {
        self.distances_left() == 0
    }

    fn distances_left(&self) -> usize {
        self.table.index.shape.reach() - 1 - self.distance
    }

    /// Goes on until the table is done, or the search is stopped.
    pub(super) fn run(&mut self, control: &mut Control) {
        let line_maps = line_maps(&self.table.index);
        let rows = self.table.index.shape.rows;
        while !self.is_done() {
            self.row += self.pass(&line_maps, control);
            if self.row < rows {
                return;
            }
            self.distance += 1;
            self.row = 0;
        }
    }

    /// Spreads the rows that remain at this distance, and says how many of them it came to.
    fn pass(&mut self, line_maps: &LineMaps, control: &mut Control) -> usize {
        let [before, after] = [0, 1].map(|passes| work_done(self.distances_left() - passes));
        let rows = Vec::from_iter(self.row..self.table.index.shape.rows);
        let entries = self.table.entries.chunks_mut(ROW_BYTES);
        let pass = Pass {
            index: &self.table.index,
            line_maps,
            rows: entries.map(Mutex::new).collect(),
            distance: self.distance,
        };
        let spread = |&row: &usize| {
            vectorized(
                #[inline(always)]
                || pass.spread(row),
            )
        };
        control
            .map(&rows, Some(before..after), spread, |()| false)
            .len()
    }
}

fn work_done(distances_left: usize) -> f64 {
    let early = || 0.86 + 0.014 * distances_left as f64;
    1.0 - WORK_LEFT.get(distances_left).copied().unwrap_or_else(early)
}

fn code(distance: usize, base: usize) -> u8 {
    1 + ((base + distance) % 2) as u8
}

impl<'a> Pass<'a> {
    fn row(&self, row: usize) -> MutexGuard<'_, &'a mut [u8]> {
        self.rows[row]
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }

    /// Marks the neighbours of a row's entries, under every symmetry that fits their corners:
    /// an image that was left out would overestimate.
    #[inline(always)]
    fn spread(&self, row: usize) {
        let index = self.index;
        let base = self.index.shape.base;
        let added = if self.distance <= base { 3 } else { 0 };
        let frontier = Frontier::take(&mut self.row(row), code(self.distance, base), added);
        for turn in MoveSet::ALL.filter(|_| !frontier.is_empty()) {
            let neighbour = index.maps.moves[turn].apply(&index.corners.samples[row]);
            for class in index.corners.all_classes(&neighbour) {
                let maps = &self.line_maps[turn][class.symmetry()];
                frontier.mark(
                    &mut self.row(class.number()),
                    maps,
                    code(self.distance + 1, base),
                );
            }
        }
    }
}
