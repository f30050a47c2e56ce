//! Phase 1's view of a cube: twists, flips, and which slots hold the middle-layer edges.

use super::position::Position;
use super::tables::Tables;
use super::turns::{Turn, TurnSet};
use crate::pieces::{Piece, Pieces};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Coset {
    pub(super) twist: u16,
    pub(super) flip: u16,
    pub(super) slice: u16,
}

impl Coset {
    pub(super) fn of(pieces: &Pieces, tables: &Tables) -> Self {
        Self {
            twist: twist(pieces),
            flip: flip(pieces),
            slice: tables.slices[slice_bits(pieces)],
        }
    }

    /// `slice << 11 | flip`, seen through a symmetry.
    #[inline]
    pub(super) fn edges_image(self, symmetry: usize, tables: &Tables) -> u32 {
        let flip = tables.flip_images[usize::from(self.flip)][symmetry];
        tables.slice_images[usize::from(self.slice)][symmetry] ^ u32::from(flip)
    }
}

impl Position for Coset {
    const GOAL: Self = Self {
        twist: 0,
        flip: 0,
        slice: 0,
    };
    const TURNS: TurnSet = TurnSet::ALL;
    const FILTER_WORDS: &[usize] = &[16, 16, 32, 128, 512, 4096, 24_576, 220_000, 1_000_000];

    #[inline]
    fn turned(self, turn: Turn, tables: &Tables) -> Self {
        Self {
            twist: tables.twist_turns[usize::from(self.twist)][turn],
            flip: tables.flip_turns[usize::from(self.flip)][turn],
            slice: tables.slice_turns[usize::from(self.slice)][turn],
        }
    }

    #[inline]
    fn key(self, tables: &Tables) -> u64 {
        let class = tables.twist_classes[usize::from(self.twist)];
        let edges = self.edges_image(usize::from(class & 15), tables);
        u64::from(class >> 4) << 20 | u64::from(edges)
    }
}

/// The last corner's twist follows from the other seven.
pub(super) fn twist(pieces: &Pieces) -> u16 {
    turns_as_number(&pieces.corners[..7], 3)
}

/// The last edge's flip follows from the other eleven.
pub(super) fn flip(pieces: &Pieces) -> u16 {
    turns_as_number(&pieces.edges[..11], 2)
}

pub(super) fn slice_bits(pieces: &Pieces) -> usize {
    let push = |bits, edge: &Piece| bits << 1 | usize::from(edge.home >= 8);
    pieces.edges.iter().fold(0, push)
}

fn turns_as_number(pieces: &[Piece], base: u16) -> u16 {
    let push = |number, piece: &Piece| number * base + u16::from(piece.turn);
    pieces.iter().fold(0, push)
}
