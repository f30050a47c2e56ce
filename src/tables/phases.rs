//! The two phases' coordinates, and the small tables that turn them, which the build script fills
//! from the cycle table.

use super::coordinate::{FLIPS, SLICES, TWISTS, flip, slice, twist};
use super::moves::{MoveIndex, MoveSet};
use crate::cubie::{Cubie, CubieCube};

/// A coordinate holds all that one phase needs to know of a cube.
pub(crate) trait PhaseCoord: Copy + Eq {
    const GOAL: Self;
    /// The phase may make these turns.
    const MOVES: MoveSet;
    /// The filter for each distance from the goal, from 0 up, has so many words.
    const FILTER_WORDS: &[usize];

    fn turned(self, turn: MoveIndex, tables: &Tables) -> Self;

    /// Returns the "class" entry of its corners, as [`Tables`] has them.
    fn class(self, tables: &Tables) -> u16;

    /// Returns the number of a class, with the edges as its symmetry sees them.
    fn key_in(self, class: u16, tables: &Tables) -> u64;

    /// Names the position up to symmetry: equal keys are equally far from the goal.
    #[inline]
    fn key(self, tables: &Tables) -> u64 {
        self.key_in(self.class(tables), tables)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Phase1Coord {
    pub(crate) twist: u16,
    pub(crate) flip: u16,
    pub(crate) slice: u16,
}

impl Phase1Coord {
    pub(crate) fn of(cubies: &CubieCube) -> Self {
        Self {
            twist: twist(cubies),
            flip: flip(cubies),
            slice: slice(cubies),
        }
    }

    /// Returns `number << 20 | slice << 11 | flip`, for any class of the corners. The edges are seen
    /// through its symmetry.
    #[inline(always)]
    pub(crate) fn edges_key(self, class: u32, tables: &Tables) -> u64 {
        let symmetry = class as usize % 16;
        let flip = tables.flip_images[usize::from(self.flip)][symmetry];
        let edges = tables.slice_images[usize::from(self.slice)][symmetry] ^ u32::from(flip);
        u64::from(class >> 4) << 20 | u64::from(edges)
    }
}

impl PhaseCoord for Phase1Coord {
    const GOAL: Self = Self {
        twist: 0,
        flip: 0,
        slice: 0,
    };
    const MOVES: MoveSet = MoveSet::ALL;
    const FILTER_WORDS: &[usize] = &[16, 16, 32, 128, 512, 4096, 24_576, 220_000, 975_000];

    #[inline]
    fn turned(self, turn: MoveIndex, tables: &Tables) -> Self {
        Self {
            twist: tables.twist_moves[usize::from(self.twist)][turn],
            flip: tables.flip_moves[usize::from(self.flip)][turn],
            slice: tables.slice_moves[usize::from(self.slice)][turn],
        }
    }

    #[inline]
    fn class(self, tables: &Tables) -> u16 {
        tables.twist_classes[usize::from(self.twist)]
    }

    #[inline]
    fn key_in(self, class: u16, tables: &Tables) -> u64 {
        self.edges_key(class.into(), tables)
    }
}

pub(crate) const CORNER_BITS: usize = 3;
pub(crate) const EDGE_BITS: usize = 4;

/// A field of bits for each slot, the first slot lowest. It follows all 18 turns with a few shifts,
/// so phase 1 carries it along and phase 2 starts at no cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Phase2Coord {
    pub(crate) corners: u64,
    pub(crate) edges: u64,
}

impl Phase2Coord {
    pub(crate) fn of(cubies: &CubieCube) -> Self {
        Self {
            corners: packed(&cubies.corners, CORNER_BITS),
            edges: packed(&cubies.edges, EDGE_BITS),
        }
    }

    /// Returns the position after the moves that lead from solved to `next`.
    #[inline]
    pub(crate) fn then(self, next: Self) -> Self {
        Self {
            corners: composed::<8>(self.corners, next.corners, CORNER_BITS),
            edges: composed::<12>(self.edges, next.edges, EDGE_BITS),
        }
    }
}

impl PhaseCoord for Phase2Coord {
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
    fn class(self, tables: &Tables) -> u16 {
        tables.corner_classes[corner_rank(self.corners, &tables.corner_ranks)]
    }

    #[inline]
    fn key_in(self, class: u16, tables: &Tables) -> u64 {
        let images = &tables.edge_images[usize::from(class & 15)];
        let add = |key, slot: usize| key | images[slot][field(self.edges, slot, EDGE_BITS)];
        (0..12).fold(u64::from(class >> 4) << 48, add)
    }
}

#[inline]
pub(crate) fn corner_rank(corners: u64, [low, high]: &[[u16; 4096]; 2]) -> usize {
    usize::from(low[corners as usize & 4095] + high[(corners >> 12) as usize & 4095])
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
    let push = |word, cubie: &Cubie| word << bits | cubie.home() as u64;
    cubies.iter().rev().fold(0, push)
}

pub(crate) const CORNER_PERMUTATIONS: usize = 40320;

/// A "class" entry is `class << 4 | symmetry`: the symmetry takes the value to the one value
/// that stands for all its images, and the class numbers that one.
#[derive(Debug)]
pub(crate) struct Tables {
    /// Each coordinate of a `Phase1Coord` after each turn.
    pub(crate) twist_moves: [[u16; 18]; TWISTS],
    pub(crate) flip_moves: [[u16; 18]; FLIPS],
    pub(crate) slice_moves: [[u16; 18]; SLICES],
    pub(crate) twist_classes: [u16; TWISTS],
    pub(crate) twist_images: [[u16; 16]; TWISTS],
    /// A symmetry's image of `slice << 11 | flip` is these two, joined by exclusive or:
    /// which edges count as flipped depends on where the middle-layer edges are.
    pub(crate) flip_images: [[u16; 16]; FLIPS],
    pub(crate) slice_images: [[u32; 16]; SLICES],
    /// What each turn does to a `Phase2Coord`'s corners and to its edges.
    pub(crate) shuffles: [[Shuffle; 2]; 18],
    /// The rank of a `Phase2Coord`'s corners is these two, added: one for each half of their bits.
    pub(crate) corner_ranks: [[u16; 4096]; 2],
    pub(crate) corner_classes: [u16; CORNER_PERMUTATIONS],
    /// By symmetry, slot and edge, this has the bits that the edge sets in a `Phase2Coord`'s image.
    pub(crate) edge_images: [[[u64; 16]; 12]; 16],
}

/// A shuffle moves four fields of a word.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shuffle {
    pub(crate) kept: u64,
    /// Each pair is a field's bits, and how far they rotate to the left.
    pub(crate) moved: [(u64, u32); 4],
}

impl Shuffle {
    #[inline]
    pub(crate) fn apply(&self, word: u64) -> u64 {
        let place = |result, &(field, by): &(u64, u32)| result | (word & field).rotate_left(by);
        self.moved.iter().fold(word & self.kept, place)
    }
}
