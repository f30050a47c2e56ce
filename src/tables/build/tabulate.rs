//! Fills the small tables, by turning and mirroring a sample cube for each value.

use std::array::from_fn;
use std::collections::BTreeMap;
use std::hash::Hash;

use crate::cubie::{CORNERS, Cubie, CubieCube};
use crate::tables::coordinate::{flip, slice, twist};
use crate::tables::flood::reached;
use crate::tables::moves::MOVE_CUBES;
use crate::tables::phases::{
    CORNER_BITS, CORNER_PERMUTATIONS, EDGE_BITS, Phase2Coord, Shuffle, Tables, corner_rank,
};
use crate::tables::symmetry::{Lowest, SYMMETRIES};

/// The permutations of the corners, by their ranks.
pub(crate) struct Permutations {
    ranks: [[u16; 4096]; 2],
    pub(crate) lowest: [Lowest; CORNER_PERMUTATIONS],
}

impl Permutations {
    /// The first four corners are one of 1,680 choices, and the other four are in one of 24 orders.
    pub(crate) fn new() -> Self {
        let packed = |cubies: &CubieCube| Phase2Coord::of(cubies).corners;
        let all = samples(|cubies| (packed(cubies) % 4096, cubies.corners.map(Cubie::home)));
        let mut ranks = [[0; 4096]; 2];
        for (corners, rank) in all.iter().map(packed).zip(0..) {
            ranks[0][corners as usize % 4096] = rank - rank % 24;
            ranks[1][corners as usize / 4096] = rank % 24;
        }
        let images = image_table(&all, CubieCube::unturned, |cubies| {
            corner_rank(packed(cubies), &ranks) as u16
        });
        Self {
            ranks,
            lowest: images.map(Lowest::of),
        }
    }
}

pub(crate) fn tables(corners: &Permutations) -> Tables {
    let [twists, flips, slices] = [twist, flip, slice].map(samples);
    let twist_images = image_table(&twists, unmoved, twist);
    Tables {
        twist_moves: move_table(&twists, twist),
        flip_moves: move_table(&flips, flip),
        slice_moves: move_table(&slices, slice),
        twist_classes: classes(twist_images.map(Lowest::of)),
        twist_images,
        flip_images: image_table(&flips, unmoved, flip),
        slice_images: image_table(&slices, CubieCube::unturned, slice_and_flip),
        shuffles: MOVE_CUBES.map(shuffles),
        corner_ranks: corners.ranks,
        corner_classes: classes(corners.lowest),
        edge_images: from_fn(edge_images),
    }
}

/// Returns a cube for each value of a coordinate, in the order of the values.
fn samples<K: Ord + Hash>(coordinate: impl Fn(&CubieCube) -> K) -> Vec<CubieCube> {
    let mut samples = reached(&*MOVE_CUBES, &coordinate);
    samples.sort_by_key(coordinate);
    samples
}

/// Puts each cubie at home, as it is turned.
fn unmoved(cubies: &CubieCube) -> CubieCube {
    cubies.unturned().inverse().then(cubies)
}

fn slice_and_flip(cubies: &CubieCube) -> u32 {
    u32::from(slice(cubies)) << 11 | u32::from(flip(cubies))
}

fn move_table<const N: usize>(
    samples: &[CubieCube],
    read: fn(&CubieCube) -> u16,
) -> [[u16; 18]; N] {
    from_fn(|value| MOVE_CUBES.map(|turn| read(&samples[value].then(&turn))))
}

/// Only a part of each sample is seen through the symmetries.
fn image_table<T, const N: usize>(
    samples: &[CubieCube],
    part: fn(&CubieCube) -> CubieCube,
    read: impl Fn(&CubieCube) -> T,
) -> [[T; 16]; N] {
    from_fn(|value| from_fn(|symmetry| read(&SYMMETRIES[symmetry].image(&part(&samples[value])))))
}

/// Numbers the sets of values that symmetries exchange. The lowest of each set stands for it.
fn classes<const N: usize>(values: [Lowest; N]) -> [u16; N] {
    let mut numbers = BTreeMap::new();
    values.map(|lowest| {
        let next = numbers.len() as u16;
        *numbers.entry(lowest.image).or_insert(next) << 4
            | lowest.symmetries.trailing_zeros() as u16
    })
}

fn shuffles(turn: CubieCube) -> [Shuffle; 2] {
    [
        shuffle(&turn.corners, CORNER_BITS),
        shuffle(&turn.edges, EDGE_BITS),
    ]
}

fn shuffle(turn: &[Cubie], bits: usize) -> Shuffle {
    let journeys = turn.iter().map(|cubie| cubie.home()).zip(0..);
    let mut journeys = journeys.filter(|(from, to)| from != to);
    let moved = from_fn(|_| {
        let (from, to) = journeys.next().unwrap_or_default();
        let distance = (64 + to * bits - from * bits) % 64;
        (((1 << bits) - 1) << (from * bits), distance as u32)
    });
    let kept = moved.iter().fold(!0, |kept, (field, _)| kept & !field);
    Shuffle { kept, moved }
}

/// Returns for each slot and edge the bits that the edge sets in the image under a symmetry.
fn edge_images(symmetry: usize) -> [[u64; 16]; 12] {
    let goes_to = |slot| SYMMETRIES[symmetry].slot(CORNERS + slot) - CORNERS;
    from_fn(|slot| from_fn(|edge| (goes_to(edge % 12) as u64) << (goes_to(slot) * EDGE_BITS)))
}
