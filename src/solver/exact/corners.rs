//! How many moves the eight corners need, made in memory when a search is long enough to gain.
//!
//! A row of the table is a class of permutations under the 16 upright symmetries, and has an entry
//! for each twist as that class's symmetry sees it.

use std::sync::LazyLock;

use crate::cubie::CubieCube;
use crate::order::OrderBy;
use crate::tables::coordinate::TWISTS;
use crate::tables::{
    MOVE_CUBES, MoveSet, Phase2Coord, SYMMETRIES, Stabilizer, TABLES, corner_rank,
    prefer_huge_pages, reached,
};

pub(super) static CORNER_DISTANCES: LazyLock<Vec<u8>> = LazyLock::new(distances);

/// The table tells distances apart up to this one. Three in ten of all entries are within it.
pub(super) const FARTHEST: usize = 8;
const CLASSES: usize = 2768;

/// Returns the place in the table of a permutation, as `Phase2Coord` packs it, with a twist.
#[inline(always)]
pub(super) fn entry(permutation: u32, twist: u32) -> usize {
    let (row, symmetry) = class(permutation.into());
    row * TWISTS + usize::from(TABLES.twist_images[twist as usize][symmetry])
}

#[inline(always)]
fn class(permutation: u64) -> (usize, usize) {
    let class = TABLES.corner_classes[corner_rank(permutation, &TABLES.corner_ranks)];
    (usize::from(class >> 4), usize::from(class & 15))
}

struct CornerClass {
    /// For each move, this has the row that it leads to and the symmetry that it is seen through.
    next: [(usize, usize); 18],
    /// The symmetries that leave the row's own permutation as it is, and so make some of its
    /// entries alike.
    symmetries: Stabilizer,
}

fn rows() -> Vec<CornerClass> {
    let class_of = |cubies: &CubieCube| class(Phase2Coord::of(cubies).corners);
    let mut samples = reached(&*MOVE_CUBES, |cubies| class_of(cubies).0);
    samples.order_by(class_of);
    let row = |cubies: &CubieCube| {
        let sample = CubieCube {
            corners: SYMMETRIES[class_of(cubies).1]
                .image(&cubies.unturned())
                .corners,
            ..CubieCube::solved()
        };
        CornerClass {
            next: MOVE_CUBES.map(|turn| class_of(&sample.then(&turn))),
            symmetries: Stabilizer::UPRIGHT.of(&sample),
        }
    };
    samples.iter().map(row).collect()
}

fn distances() -> Vec<u8> {
    let rows = rows();
    let mut distances = Vec::with_capacity(CLASSES * TWISTS);
    prefer_huge_pages(distances.spare_capacity_mut());
    distances.resize(CLASSES * TWISTS, FARTHEST as u8 + 1);
    distances[entry(Phase2Coord::of(&CubieCube::solved()).corners as u32, 0)] = 0;
    for distance in 0..FARTHEST as u8 {
        for (number, row) in rows.iter().enumerate() {
            row.spread(number, distance, distances.as_chunks_mut().0);
        }
        for (row, entries) in rows.iter().zip(distances.as_chunks_mut().0) {
            row.even_out(entries);
        }
    }
    distances
}

impl CornerClass {
    /// Marks the neighbours of those of its entries that are at a distance.
    fn spread(&self, number: usize, distance: u8, table: &mut [[u8; TWISTS]]) {
        if !table[number].contains(&distance) {
            return;
        }
        let twists = Vec::from_iter((0..TWISTS).filter(|&twist| table[number][twist] == distance));
        for turn in MoveSet::ALL {
            let (row, symmetry) = self.next[turn];
            for &twist in &twists {
                let turned = usize::from(TABLES.twist_moves[twist][turn]);
                let entry = &mut table[row][usize::from(TABLES.twist_images[turned][symmetry])];
                *entry = (distance + 1).min(*entry);
            }
        }
    }

    fn even_out(&self, entries: &mut [u8; TWISTS]) {
        for symmetry in self.symmetries.members() {
            for (twist, images) in TABLES.twist_images.iter().enumerate() {
                entries[twist] = entries[twist].min(entries[usize::from(images[symmetry])]);
            }
        }
    }
}
