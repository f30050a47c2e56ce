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
    BloomFilter, FilterWord, Lowest, MOVE_CUBES, MoveIndex, Phase1Coord, PhaseCoord, SYMMETRIES,
    TABLES, each_bit,
};

/// Seven slots have a bit each, which is set for a corner of the D layer. The eighth follows.
const LAYERS: usize = 1 << 7;
const EDGE_VALUES: u64 = 1 << 20;

pub(crate) static COSETS: LazyLock<Cosets> = LazyLock::new(Cosets::new);

pub(crate) struct LargeTable {
    /// It has the cosets within so many moves.
    pub(crate) radius: usize,

    pub(crate) filter: BloomFilter<Vec<FilterWord>>,
}

#[derive(Clone, Copy)]
pub(crate) struct Coset {
    layer: u8,
    phase_1: Phase1Coord,
}

/// Turns cosets, and names them up to symmetry. The corners' value is `layer * TWISTS + twist`.
pub(crate) struct Cosets {
    layer_moves: [[u8; 18]; LAYERS],
    /// For each value of the corners, this has `lowest << 4 | symmetry`, with the first symmetry that
    /// makes it lowest.
    pub(super) classes: Vec<u32>,
    /// A bit for each such symmetry. Only filling a table needs them all.
    symmetries: Vec<u16>,
}

fn layer(cubies: &CubieCube) -> u8 {
    (0..7)
        .map(|slot| u8::from(cubies.corners[slot].home() >= 4) << slot)
        .sum()
}

/// Which corner of its layer fills a slot makes no difference.
fn sample(layer: usize) -> CubieCube {
    let bits = layer | usize::from(layer.count_ones() < 4) << 7;
    CubieCube {
        corners: from_fn(|slot| Cubie::new(4 * (bits >> slot & 1), 0)),
        ..CubieCube::solved()
    }
}

impl Coset {
    pub(crate) fn of(cubies: &CubieCube) -> Self {
        Self {
            layer: layer(cubies),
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
            layer: (corners / TWISTS) as u8,
            phase_1: Phase1Coord { twist, flip, slice },
        }
    }
}

impl Cosets {
    fn new() -> Self {
        let layer_images: [[u8; 16]; LAYERS] =
            from_fn(|value| from_fn(|index| layer(&SYMMETRIES[index].image(&sample(value)))));
        let class = |corners: usize| {
            let (layers, twists) = (
                layer_images[corners / TWISTS],
                TABLES.twist_images[corners % TWISTS],
            );
            let Lowest { image, symmetries } = Lowest::of(from_fn(|index| {
                u32::from(layers[index]) * TWISTS as u32 + u32::from(twists[index])
            }));
            (image << 4 | symmetries.trailing_zeros(), symmetries)
        };
        let (classes, symmetries) = (0..LAYERS * TWISTS).map(class).unzip();
        let layer_moves = from_fn(|value| MOVE_CUBES.map(|turn| layer(&sample(value).then(&turn))));
        Self {
            layer_moves,
            classes,
            symmetries,
        }
    }

    #[inline]
    pub(crate) fn turned(&self, coset: Coset, turn: MoveIndex) -> Coset {
        Coset {
            layer: self.layer_moves[usize::from(coset.layer)][turn],
            phase_1: coset.phase_1.turned(turn, &TABLES),
        }
    }

    /// Returns every key that a look-up may have for a coset, or for an image of it.
    #[inline]
    pub(crate) fn keys(&self, Coset { layer, phase_1 }: Coset) -> impl Iterator<Item = u64> {
        let corners = usize::from(layer) * TWISTS + usize::from(phase_1.twist);
        let lowest = self.classes[corners] & !15;
        each_bit(self.symmetries[corners])
            .map(move |symmetry| phase_1.edges_key(lowest | symmetry as u32, &TABLES))
    }
}
