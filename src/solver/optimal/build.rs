//! Fills the table. A breadth-first search lists the cosets up to two moves short of the radius,
//! and those two moves are made from each of the farthest without a list, which would be too large.

use crate::cubie::CubieCube;
use crate::search::{Control, SharedFilter};
use crate::solver::exact::{Coset, Cosets, LAYERS, LargeTable, key};
use crate::tables::coordinate::TWISTS;
use crate::tables::{FilterWord, Hashed, MoveSet, each_bit};

/// A job takes so many of the listed cosets, and makes some 250 times as many keys.
const JOB: usize = 256;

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

    /// Returns the keys within one more move, in order.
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

    /// Returns the keys within two moves of some.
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

/// Fills a table anew, and says whether that was finished before the search was stopped.
pub(super) fn fill(table: &mut LargeTable, control: &mut Control) -> bool {
    let keys = CosetKeys::new(table.cosets);
    let solved = keys.of(Coset::of(&CubieCube::solved())).collect();
    let listed = (2..table.radius).fold(solved, |near, _| keys.widened(near));
    table.filter.0.fill(FilterWord::default());
    let filter = SharedFilter::new(&mut table.filter, control.threads);
    let outer = control.stretch.replace(0.0..1.0);
    let jobs = Vec::from_iter(listed.chunks(JOB));
    let finished = control.map(&jobs, |listed| filter.insert(&keys.around(listed)));
    control.stretch = outer;
    finished.len() == jobs.len()
}
