//! Phase 2's view of a cube: which piece is in which slot.

use super::position::Position;
use super::tables::Tables;
use super::turns::{Turn, TurnSet};
use crate::pieces::{Piece, Pieces};

pub(super) const CORNER_BITS: usize = 3;
pub(super) const EDGE_BITS: usize = 4;

/// A field of bits for each slot, the first slot lowest. It follows all 18 turns with a few
/// shifts, so phase 1 carries it along and phase 2 starts at no cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Order {
    pub(super) corners: u64,
    pub(super) edges: u64,
}

/// Moves four fields of a word.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shuffle {
    pub(super) kept: u64,
    /// Each field's bits, and how far they rotate to the left.
    pub(super) moved: [(u64, u32); 4],
}

impl Shuffle {
    #[inline]
    fn apply(&self, word: u64) -> u64 {
        let place = |result, &(field, by): &(u64, u32)| result | (word & field).rotate_left(by);
        self.moved.iter().fold(word & self.kept, place)
    }
}

impl Order {
    pub(super) fn of(pieces: &Pieces) -> Self {
        Self {
            corners: packed(&pieces.corners, CORNER_BITS),
            edges: packed(&pieces.edges, EDGE_BITS),
        }
    }
}

impl Position for Order {
    const GOAL: Self = Self {
        corners: 0o7654_3210,
        edges: 0xBA98_7654_3210,
    };
    const TURNS: TurnSet = TurnSet::PHASE_2;
    const FILTER_WORDS: &[usize] = &[16, 16, 32, 64, 256, 1024, 4096, 16_384, 80_000, 340_000];

    #[inline]
    fn turned(self, turn: Turn, tables: &Tables) -> Self {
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
    let field = |slot: usize| (word >> (slot * bits)) as usize & ((1 << bits) - 1);
    (0..N).fold(0, |image, slot| image | images[slot][field(slot)])
}

fn packed(pieces: &[Piece], bits: usize) -> u64 {
    let push = |word, piece: &Piece| word << bits | u64::from(piece.home);
    pieces.iter().rev().fold(0, push)
}
