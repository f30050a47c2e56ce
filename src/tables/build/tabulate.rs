//! Fills the small tables, by turning and mirroring a sample cube for each value.

use std::array::from_fn;
use std::collections::BTreeMap;
use std::ops::Range;

use crate::cubie::{Cubie, CubieCube};
use crate::tables::coordinate::{TWISTS, flip, slice, twist};
use crate::tables::flood::flood;
use crate::tables::moves::MOVE_CUBES;
use crate::tables::phases::{
    self, CORNER_BITS, CORNER_PERMUTATIONS, EDGE_BITS, Phase1Coord, Phase2Coord, Shuffle, Tables,
};
use crate::tables::symmetry::Symmetry;

/// Only the build needs these images, as the search goes straight to a class.
pub(crate) struct Images {
    twists: [[u16; 16]; TWISTS],
    corners: [[[u64; 16]; 8]; 16],
    /// For each twist, and each rank of the corners, whether some symmetry keeps it.
    symmetric_twists: Vec<bool>,
    symmetric_corners: Vec<bool>,
}

/// Each method gives enough images of a position to have all its keys. A position has only one key,
/// unless the coordinate that gives its class is symmetric.
impl Images {
    pub(crate) fn phase_1(
        &self,
        coord: Phase1Coord,
        tables: &Tables,
    ) -> impl Iterator<Item = Phase1Coord> {
        let twist = usize::from(coord.twist);
        symmetries(self.symmetric_twists[twist]).map(move |symmetry| {
            let edges = coord.edges_image(symmetry, tables);
            Phase1Coord {
                twist: self.twists[twist][symmetry],
                flip: (edges & 2047) as u16,
                slice: (edges >> 11) as u16,
            }
        })
    }

    pub(crate) fn phase_2(
        &self,
        coord: Phase2Coord,
        tables: &Tables,
    ) -> impl Iterator<Item = Phase2Coord> {
        let rank = phases::corner_rank(coord.corners, &tables.corner_ranks);
        symmetries(self.symmetric_corners[rank]).map(move |symmetry| Phase2Coord {
            corners: phases::image(coord.corners, CORNER_BITS, &self.corners[symmetry]),
            edges: phases::image(coord.edges, EDGE_BITS, &tables.edge_images[symmetry]),
        })
    }
}

fn symmetries(are_all_needed: bool) -> Range<usize> {
    0..if are_all_needed { 16 } else { 1 }
}

/// Says of each value whether its class has fewer values than there are symmetries.
fn in_small_classes(classes: &[u16]) -> Vec<bool> {
    let numbers = classes.iter().map(|class| usize::from(class >> 4));
    let mut sizes = vec![0; classes.len()];
    numbers.clone().for_each(|number| sizes[number] += 1);
    numbers.map(|number| sizes[number] < 16).collect()
}

impl From<&Tables> for Images {
    fn from(tables: &Tables) -> Self {
        Self {
            twists: image_table(&sample_array(twist), twist),
            corners: corner_images(),
            symmetric_twists: in_small_classes(&tables.twist_classes),
            symmetric_corners: in_small_classes(&tables.corner_classes),
        }
    }
}

pub(crate) fn tables() -> Tables {
    let (twists, flips) = (sample_array(twist), sample_array(flip));
    let slices = sample_array(slice);
    let ranks = corner_ranks();
    let twist_images = image_table(&twists, twist);
    Tables {
        twist_moves: move_table(&twists, twist),
        flip_moves: move_table(&flips, flip),
        slice_moves: move_table(&slices, slice),
        twist_classes: classes(|twist| twist_images[twist].map(usize::from)),
        twist_images,
        flip_images: image_table(&flips.map(unmoved), flip),
        slice_images: image_table(&slices.map(unflipped), slice_and_flip),
        shuffles: MOVE_CUBES.map(shuffles),
        corner_ranks: ranks,
        corner_classes: corner_classes(&corner_images(), &ranks),
        edge_images: field_images(|cubies| &mut cubies.edges, EDGE_BITS),
    }
}

fn corner_images() -> [[[u64; 16]; 8]; 16] {
    field_images(|cubies| &mut cubies.corners, CORNER_BITS)
}

/// Returns a cube for each value of a coordinate.
fn sample_array<const N: usize>(coordinate: fn(&CubieCube) -> u16) -> [CubieCube; N] {
    let turned = |cubies: &CubieCube| MOVE_CUBES.map(|turn| cubies.then(&turn));
    let mut samples = flood(CubieCube::solved(), coordinate, turned);
    samples.sort_by_key(coordinate);
    from_fn(|value| samples[value])
}

/// Unflips each edge, so that only the places cause flips in an image.
fn unflipped(cubies: CubieCube) -> CubieCube {
    let edges = cubies.edges.map(|edge| Cubie::new(edge.home(), 0));
    CubieCube { edges, ..cubies }
}

/// Puts each edge at home, so that only the flips cause flips in an image.
fn unmoved(mut cubies: CubieCube) -> CubieCube {
    for (home, edge) in (0..).zip(&mut cubies.edges) {
        *edge = Cubie::new(home, edge.orientation());
    }
    cubies
}

fn slice_and_flip(cubies: &CubieCube) -> u32 {
    u32::from(slice(cubies)) << 11 | u32::from(flip(cubies))
}

fn move_table<const N: usize>(
    samples: &[CubieCube; N],
    read: fn(&CubieCube) -> u16,
) -> [[u16; 18]; N] {
    samples.map(|sample| MOVE_CUBES.map(|turn| read(&sample.then(&turn))))
}

fn image_table<T, const N: usize>(
    samples: &[CubieCube; N],
    read: fn(&CubieCube) -> T,
) -> [[T; 16]; N] {
    let symmetries = Symmetry::upright();
    samples.map(|sample| symmetries.map(|symmetry| read(&symmetry.image(&sample))))
}

/// Numbers the sets of values that symmetries exchange. The lowest of each set stands for it.
fn classes<const N: usize>(images: impl Fn(usize) -> [usize; 16]) -> [u16; N] {
    let mut numbers = BTreeMap::new();
    from_fn(|value| {
        let lowest = images(value).into_iter().zip(0..).min();
        let (image, symmetry) = lowest.unwrap_or_default();
        let next = numbers.len() as u16;
        *numbers.entry(image).or_insert(next) << 4 | symmetry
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

/// Returns for each symmetry, slot and cubie the bits that the cubie sets in the image.
fn field_images<const N: usize>(
    kind: fn(&mut CubieCube) -> &mut [Cubie; N],
    bits: usize,
) -> [[[u64; 16]; N]; 16] {
    Symmetry::upright().map(|symmetry| {
        let goes_to = |slot: usize| {
            let mut marked = CubieCube::solved();
            kind(&mut marked)[slot] = Cubie::new(slot, 1);
            let mut image = symmetry.image(&marked);
            let found = kind(&mut image)
                .iter()
                .position(|cubie| cubie.orientation() != 0);
            found.unwrap_or_default()
        };
        from_fn(|slot| from_fn(|cubie| (goes_to(cubie % N) as u64) << (goes_to(slot) * bits)))
    })
}

/// Returns the four corners in twelve bits, unless two of them are the same.
fn four_corners(bits: usize) -> Option<[usize; 4]> {
    let corners: [usize; 4] = from_fn(|slot| bits >> (slot * CORNER_BITS) & 7);
    let present = corners.iter().fold(0_u8, |set, corner| set | 1 << corner);
    (present.count_ones() == 4).then_some(corners)
}

/// The first four corners are one of 1,680 choices; the other four are in one of 24 orders.
fn corner_ranks() -> [[u16; 4096]; 2] {
    let choice = |bits: usize| (0..bits).filter_map(four_corners).count() as u16 * 24;
    let order = |corners: [usize; 4]| {
        let lower_after = |i: usize| corners[i..].iter().filter(|&&c| c < corners[i]).count();
        (lower_after(0) * 6 + lower_after(1) * 2 + lower_after(2)) as u16
    };
    let order = |bits| four_corners(bits).map_or(0, order);
    [from_fn(choice), from_fn(order)]
}

fn corner_classes(
    images: &[[[u64; 16]; 8]; 16],
    ranks: &[[u16; 4096]; 2],
) -> [u16; CORNER_PERMUTATIONS] {
    let rank = |corners| phases::corner_rank(corners, ranks);
    let has_all = |word: &u64| (0..8).fold(0, |set, i| set | 1 << (word >> (3 * i) & 7)) == 0xFF;
    let mut words: Vec<u64> = (0..1 << 24).filter(has_all).collect();
    words.sort_by_key(|&corners| rank(corners));
    classes(|value| from_fn(|s| rank(phases::image(words[value], CORNER_BITS, &images[s]))))
}
