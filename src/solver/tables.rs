//! The small tables, which the build script fills from the cycle table.

use super::order::Shuffle;

pub(super) const TWISTS: usize = 2187;
pub(super) const FLIPS: usize = 2048;
pub(super) const SLICES: usize = 495;
pub(super) const CORNER_ORDERS: usize = 40320;

/// A "class" entry is `class << 4 | symmetry`: the symmetry takes the value to the one value
/// that stands for all its images, and the class numbers that one.
///
/// The build script hands this over in its `Debug` form, which is Rust source.
#[derive(Debug)]
pub(super) struct Tables {
    /// Each coordinate of a `Coset` after each turn.
    pub(super) twist_turns: [[u16; 18]; TWISTS],
    pub(super) flip_turns: [[u16; 18]; FLIPS],
    pub(super) slice_turns: [[u16; 18]; SLICES],
    /// The slice coordinate, by a bit for each slot that holds a middle-layer edge.
    pub(super) slices: [u16; 4096],
    pub(super) twist_classes: [u16; TWISTS],
    /// A symmetry's image of `slice << 11 | flip` is these two, joined by exclusive or:
    /// which edges count as flipped depends on where the middle-layer edges are.
    pub(super) flip_images: [[u16; 16]; FLIPS],
    pub(super) slice_images: [[u32; 16]; SLICES],
    /// What each turn does to an `Order`'s corners and to its edges.
    pub(super) shuffles: [[Shuffle; 2]; 18],
    /// The rank of an `Order`'s corners is these two, added: one for each half of their bits.
    pub(super) corner_ranks: [[u16; 4096]; 2],
    pub(super) corner_classes: [u16; CORNER_ORDERS],
    /// By symmetry, slot and edge: the bits that the edge sets in the image of an `Order`.
    pub(super) edge_images: [[[u64; 16]; 12]; 16],
}
