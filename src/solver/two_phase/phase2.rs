//! Phase 2's coordinate: the permutations of the corners and of the edges.

use super::coordinate::Coordinate;
use super::tables::Tables;
use crate::cubie::{Cubie, CubieCube};
use crate::search::{MoveIndex, MoveSet};

pub(super) const CORNER_BITS: usize = 3;
pub(super) const EDGE_BITS: usize = 4;

/// A field of bits for each slot, the first slot lowest. It follows all 18 turns with a few
/// shifts, so phase 1 carries it along and phase 2 starts at no cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Phase2Coord {
    pub(super) corners: u64,
    pub(super) edges: u64,
}

impl Phase2Coord {
    pub(super) fn of(cubies: &CubieCube) -> Self {
        Self {
            corners: packed(&cubies.corners, CORNER_BITS),
            edges: packed(&cubies.edges, EDGE_BITS),
        }
    }

    /// After the moves that lead from solved to `next`.
    #[inline]
    pub(super) fn then(self, next: Self) -> Self {
        Self {
            corners: composed::<8>(self.corners, next.corners, CORNER_BITS),
            edges: composed::<12>(self.edges, next.edges, EDGE_BITS),
        }
    }
}

impl Coordinate for Phase2Coord {
    const GOAL: Self = Self {
        corners: 0o7654_3210,
        edges: 0xBA98_7654_3210,
    };
    const MOVES: MoveSet = MoveSet::PHASE_2;
    const FILTER_WORDS: &[usize] = &[16, 16, 32, 64, 256, 1024, 4096, 16_384, 80_000, 340_000];

    #[inline]
    fn turned(self, turn: MoveIndex, tables: &Tables) -> Self {
        let [corners, edges] = &tables.shuffles[turn];
        Self {
            corners: corners.apply(self.corners),
            edges: edges.apply(self.edges),
        }
    }

    #[inline]
    fn key(self, tables: &Tables) -> u64 {
        let class = tables.corner_classes[corner_rank(self.corners, &tables.corner_ranks)];
        let images = &tables.edge_images[usize::from(class & 15)];
        u64::from(class >> 4) << 48 | image(self.edges, EDGE_BITS, images)
    }
}

#[inline]
pub(super) fn corner_rank(corners: u64, [low, high]: &[[u16; 4096]; 2]) -> usize {
    usize::from(low[corners as usize & 4095] + high[(corners >> 12) as usize & 4095])
}

/// Sends each field of a word through its slot's row of a table.
#[inline]
pub(super) fn image<const N: usize>(word: u64, bits: usize, images: &[[u64; 16]; N]) -> u64 {
    (0..N).fold(0, |image, slot| {
        image | images[slot][field(word, slot, bits)]
    })
}

#[inline]
fn composed<const N: usize>(first: u64, next: u64, bits: usize) -> u64 {
    let cubie = |slot| field(first, field(next, slot, bits), bits) as u64;
    (0..N).fold(0, |word, slot| word | cubie(slot) << (slot * bits))
}

#[inline]
fn field(word: u64, slot: usize, bits: usize) -> usize {
    (word >> (slot * bits)) as usize & ((1 << bits) - 1)
}

fn packed(cubies: &[Cubie], bits: usize) -> u64 {
    let push = |word, cubie: &Cubie| word << bits | u64::from(cubie.home);
    cubies.iter().rev().fold(0, push)
}
