//! The small tables, which the build script fills from the cycle table.

use crate::search::coordinate::{FLIPS, SLICES, TWISTS};

pub(super) const CORNER_PERMUTATIONS: usize = 40320;

/// A "class" entry is `class << 4 | symmetry`: the symmetry takes the value to the one value
/// that stands for all its images, and the class numbers that one.
pub(super) struct Tables {
    /// Each coordinate of a `Phase1Coord` after each turn.
    pub(super) twist_moves: [[u16; 18]; TWISTS],
    pub(super) flip_moves: [[u16; 18]; FLIPS],
    pub(super) slice_moves: [[u16; 18]; SLICES],
    pub(super) twist_classes: [u16; TWISTS],
    /// A symmetry's image of `slice << 11 | flip` is these two, joined by exclusive or:
    /// which edges count as flipped depends on where the middle-layer edges are.
    pub(super) flip_images: [[u16; 16]; FLIPS],
    pub(super) slice_images: [[u32; 16]; SLICES],
    /// What each turn does to a `Phase2Coord`'s corners and to its edges.
    pub(super) shuffles: [[Shuffle; 2]; 18],
    /// The rank of a `Phase2Coord`'s corners is these two, added: one for each half of their bits.
    pub(super) corner_ranks: [[u16; 4096]; 2],
    pub(super) corner_classes: [u16; CORNER_PERMUTATIONS],
    /// By symmetry, slot and edge: the bits that the edge sets in the image of a `Phase2Coord`.
    pub(super) edge_images: [[[u64; 16]; 12]; 16],
}

/// Moves four fields of a word.
#[derive(Clone, Copy)]
pub(super) struct Shuffle {
    pub(super) kept: u64,
    /// Each field's bits, and how far they rotate to the left.
    pub(super) moved: [(u64, u32); 4],
}

impl Shuffle {
    #[inline]
    pub(super) fn apply(&self, word: u64) -> u64 {
        let place = |result, &(field, by): &(u64, u32)| result | (word & field).rotate_left(by);
        self.moved.iter().fold(word & self.kept, place)
    }
}
