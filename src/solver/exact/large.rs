//! The optimal solver's table: a Bloom filter of the cosets that are near the solved cube's.
//!
//! A coset is what phase 1 of the two-phase method sees of a cube, and which corners are in the U
//! layer. Of the 155 billion, one in 26 is within nine moves. The 16 upright symmetries change
//! no distance, so the corners are seen through the one that gives them their lowest value, and the
//! edges through the same.

use std::array::from_fn;
use std::sync::LazyLock;

use crate::cubie::{Cubie, CubieCube};
use crate::tables::coordinate::{FLIPS, TWISTS};
use crate::tables::{
    BloomFilter, FilterWord, MOVE_CUBES, MoveIndex, Phase1Coord, PhaseCoord, SYMMETRIES, TABLES,
};

/// Seven slots have a bit each, which is set for a corner of the D layer. The eighth follows.
pub(crate) const LAYERS: usize = 1 << 7;
const EDGE_VALUES: u64 = 1 << 20;

pub(crate) struct LargeTable {
    /// It has the cosets within so many moves.
    pub(crate) radius: usize,
    pub(crate) cosets: &'static Cosets,
    pub(crate) filter: BloomFilter<Vec<FilterWord>>,
}

/// The corners' value is `layer * TWISTS + twist`.
#[derive(Clone, Copy)]
pub(crate) struct Coset {
    pub(crate) layer: u16,
    pub(crate) phase_1: Phase1Coord,
}

/// Turns cosets, and names them up to symmetry.
pub(crate) struct Cosets {
    layer_moves: [[u8; 18]; LAYERS],
    layer_images: [[u8; 16]; LAYERS],
    /// For each value of the corners, this has `lowest << 4 | symmetry`.
    classes: Vec<u32>,
}

pub(super) fn layer(cubies: &CubieCube) -> u8 {
    (0..7)
        .map(|slot| u8::from(cubies.corners[slot].home() >= 4) << slot)
        .sum()
}

/// Which corner of its layer fills a slot makes no difference.
fn sample(layer: usize) -> CubieCube {
    let bits = layer | usize::from(layer.count_ones() < 4) << 7;
    let mut cubies = CubieCube::solved();
    for (slot, corner) in cubies.corners.iter_mut().enumerate() {
        *corner = Cubie::new(4 * (bits >> slot & 1), 0);
    }
    cubies
}

impl Coset {
    pub(crate) fn of(cubies: &CubieCube) -> Self {
        Self {
            layer: layer(cubies).into(),
            phase_1: Phase1Coord::of(cubies),
        }
    }

    /// Returns the coset that a key names, as the key's symmetry sees it.
    #[inline]
    pub(crate) fn of_key(key: u64) -> Self {
        let (corners, edges) = ((key / EDGE_VALUES) as usize, (key % EDGE_VALUES) as usize);
        let [twist, flip, slice] =
            [corners % TWISTS, edges % FLIPS, edges / FLIPS].map(|value| value as u16);
        Self {
            layer: (corners / TWISTS) as u16,
            phase_1: Phase1Coord { twist, flip, slice },
        }
    }

    #[inline]
    pub(crate) fn corners(self) -> usize {
        usize::from(self.layer) * TWISTS + usize::from(self.phase_1.twist)
    }
}

impl Cosets {
    pub(crate) fn get() -> &'static Self {
        static COSETS: LazyLock<Cosets> = LazyLock::new(Cosets::new);
        &COSETS
    }

    fn new() -> Self {
        let mut cosets = Self {
            layer_moves: from_fn(|value| MOVE_CUBES.map(|turn| layer(&sample(value).then(&turn)))),
            layer_images: from_fn(|value| {
                from_fn(|index| layer(&SYMMETRIES[index].image(&sample(value))))
            }),
            classes: Vec::new(),
        };
        let class = |corners| {
            cosets
                .images(corners)
                .zip(0..)
                .map(|(image, symmetry)| image << 4 | symmetry)
                .min()
        };
        cosets.classes = (0..LAYERS * TWISTS).filter_map(class).collect();
        cosets
    }

    /// Returns a value of the corners as each upright symmetry sees it.
    pub(crate) fn images(&self, corners: usize) -> impl Iterator<Item = u32> {
        let images = self.layer_images[corners / TWISTS]
            .iter()
            .zip(&TABLES.twist_images[corners % TWISTS]);
        images.map(|(&layer, &twist)| u32::from(layer) * TWISTS as u32 + u32::from(twist))
    }

    #[inline]
    pub(crate) fn turned(&self, coset: Coset, turn: MoveIndex) -> Coset {
        Coset {
            layer: self.layer_moves[usize::from(coset.layer)][turn].into(),
            phase_1: coset.phase_1.turned(turn, &TABLES),
        }
    }

    #[inline(always)]
    pub(crate) fn class(&self, corners: usize) -> u32 {
        self.classes[corners]
    }
}

/// Names a coset by the class of its corners and by its edges. Equal keys are equally far from
/// solved.
#[inline(always)]
pub(crate) fn key(class: u32, edges: Phase1Coord) -> u64 {
    edges.edges_key(class, &TABLES)
}
