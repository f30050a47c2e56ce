//! Fills the table. A breadth-first search lists the cosets up to two moves short of the radius,
//! and those two moves are made from each of the farthest without a list, which would be too large.

use crate::cubie::CubieCube;
use crate::search::{Control, SharedFilter};
use crate::solver::exact::{Coset, Cosets, LAYERS, LargeTable, key};
use crate::tables::coordinate::TWISTS;
use crate::tables::{Hashed, MoveSet, each_bit};

/// A job takes so many of the listed cosets, and makes some 250 times as many keys.
const JOB: usize = 256;

/// A table in the making. It can be left, and taken up again.
pub(super) struct Builder {
    pub(super) table: LargeTable,
    /// The last two moves have yet to be made from these keys. At first there were `listed` of
    /// them.
    pending: Vec<u64>,
    listed: usize,
}

/// Gives every key that a look-up may have for a coset.
struct CosetKeys<'a> {
    cosets: &'a Cosets,
    /// For each value of the corners, this has a bit for each symmetry that makes it lowest.
    symmetries: Vec<u16>,
}

impl<'a> CosetKeys<'a> {
    fn new(cosets: &'a Cosets) -> Self {
        let symmetries = |corners| {
            let images = cosets.images(corners).zip(0..);
            images
                .map(|(image, symmetry)| u16::from(image == cosets.class(corners) >> 4) << symmetry)
                .sum()
        };
        let symmetries = (0..LAYERS * TWISTS).map(symmetries).collect();
        Self { cosets, symmetries }
    }

    #[inline]
    fn of(&self, coset: Coset) -> impl Iterator<Item = u64> {
        let lowest = self.cosets.class(coset.corners()) & !15;
        each_bit(self.symmetries[coset.corners()].into())
            .map(move |symmetry| key(lowest | symmetry as u32, coset.phase_1))
    }

    /// Gives the keys within one more move, in order.
    fn widened(&self, keys: Vec<u64>) -> Vec<u64> {
        let onward = |&key: &u64| {
            MoveSet::ALL.flat_map(move |turn| self.of(self.cosets.turned(Coset::of_key(key), turn)))
        };
        let mut wider = Vec::from_iter(keys.iter().flat_map(onward).chain(keys.iter().copied()));
        wider.sort_unstable();
        wider.dedup();
        wider.shrink_to_fit();
        wider
    }

    /// Gives the keys within two moves of some.
    fn around(&self, keys: &[u64]) -> Vec<Hashed> {
        let mut hashes = Vec::new();
        for &key in keys {
            self.add_around(Coset::of_key(key), &mut hashes);
        }
        hashes
    }

    fn add_around(&self, coset: Coset, hashes: &mut Vec<Hashed>) {
        hashes.extend(self.of(coset).map(Hashed::of));
        for first in MoveSet::ALL {
            let between = self.cosets.turned(coset, first);
            hashes.extend(self.of(between).map(Hashed::of));
            for second in MoveSet::after(Some(first)) {
                hashes.extend(self.of(self.cosets.turned(between, second)).map(Hashed::of));
            }
        }
    }
}

impl Builder {
    /// The table's filter is empty.
    pub(super) fn new(table: LargeTable) -> Self {
        let keys = CosetKeys::new(table.cosets);
        let solved = keys.of(Coset::of(&CubieCube::solved())).collect();
        let pending = (2..table.radius).fold(solved, |near, _| keys.widened(near));
        Self {
            listed: pending.len(),
            pending,
            table,
        }
    }

    pub(super) fn done(table: LargeTable) -> Self {
        Self {
            table,
            pending: Vec::new(),
            listed: 0,
        }
    }

    pub(super) fn is_done(&self) -> bool {
        self.pending.is_empty()
    }

    /// Goes on until the table is done, or the search is stopped.
    pub(super) fn run(&mut self, control: &mut Control) {
        let keys = CosetKeys::new(self.table.cosets);
        let filter = SharedFilter::new(&mut self.table.filter, control.threads);
        let done = 1.0 - self.pending.len() as f64 / self.listed as f64;
        let outer = control.stretch.replace(done..1.0);
        let jobs = Vec::from_iter(self.pending.chunks(JOB));
        let finished = control.map(&jobs, |listed| filter.insert(&keys.around(listed)));
        control.stretch = outer;
        self.pending = jobs[finished.len()..].concat();
    }
}
