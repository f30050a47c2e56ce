//! Phase 1's coordinate: the orientations, and which slots hold the edges of the E slice.

use super::coordinate::Coordinate;
use super::tables::Tables;
use crate::cubie::CubieCube;
use crate::search::coordinate::{flip, slice, twist};
use crate::search::{MoveIndex, MoveSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Phase1Coord {
    pub(super) twist: u16,
    pub(super) flip: u16,
    pub(super) slice: u16,
}

impl Phase1Coord {
    pub(super) fn of(cubies: &CubieCube) -> Self {
        Self {
            twist: twist(cubies),
            flip: flip(cubies),
            slice: slice(cubies),
        }
    }

    /// The symmetry that the key is seen through.
    #[inline]
    pub(super) fn key_symmetry(self, tables: &Tables) -> usize {
        usize::from(tables.twist_classes[usize::from(self.twist)] & 15)
    }

    /// `slice << 11 | flip`, seen through a symmetry.
    #[inline]
    pub(super) fn edges_image(self, symmetry: usize, tables: &Tables) -> u32 {
        let flip = tables.flip_images[usize::from(self.flip)][symmetry];
        tables.slice_images[usize::from(self.slice)][symmetry] ^ u32::from(flip)
    }
}

impl Coordinate for Phase1Coord {
    const GOAL: Self = Self {
        twist: 0,
        flip: 0,
        slice: 0,
    };
    const MOVES: MoveSet = MoveSet::ALL;
    const FILTER_WORDS: &[usize] = &[16, 16, 32, 128, 512, 4096, 24_576, 220_000, 1_000_000];

    #[inline]
    fn turned(self, turn: MoveIndex, tables: &Tables) -> Self {
        Self {
            twist: tables.twist_moves[usize::from(self.twist)][turn],
            flip: tables.flip_moves[usize::from(self.flip)][turn],
            slice: tables.slice_moves[usize::from(self.slice)][turn],
        }
    }

    #[inline]
    fn key(self, tables: &Tables) -> u64 {
        let class = tables.twist_classes[usize::from(self.twist)];
        let edges = self.edges_image(self.key_symmetry(tables), tables);
        u64::from(class >> 4) << 20 | u64::from(edges)
    }
}
