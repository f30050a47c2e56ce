//! Fills the small tables, by turning and mirroring a sample cube for each value.

use std::array::from_fn;
use std::collections::BTreeMap;

use crate::coset::{self, Coset};
use crate::order::{self, CORNER_BITS, EDGE_BITS, Order, Shuffle};
use crate::pieces::{Piece, Pieces};
use crate::symmetry::Symmetry;
use crate::tables::{CORNER_ORDERS, TWISTS, Tables};
use crate::turns::TURN_PIECES;

/// The images that only the build needs: the search goes straight to a class.
pub(crate) struct Images {
    twists: [[u16; 16]; TWISTS],
    corners: [[[u64; 16]; 8]; 16],
}

impl Images {
    pub(crate) fn coset(&self, coset: Coset, symmetry: usize, tables: &Tables) -> Coset {
        let edges = coset.edges_image(symmetry, tables);
        Coset {
            twist: self.twists[usize::from(coset.twist)][symmetry],
            flip: (edges & 2047) as u16,
            slice: (edges >> 11) as u16,
        }
    }

    pub(crate) fn order(&self, order: Order, symmetry: usize, tables: &Tables) -> Order {
        Order {
            corners: order::image(order.corners, CORNER_BITS, &self.corners[symmetry]),
            edges: order::image(order.edges, EDGE_BITS, &tables.edge_images[symmetry]),
        }
    }
}

pub(crate) fn tables() -> (Tables, Images) {
    let (twists, flips) = (samples(coset::twist), samples(coset::flip));
    let (slices, ranks) = (samples(slice), corner_ranks());
    let images = Images {
        twists: image_table(&twists, coset::twist),
        corners: field_images(|pieces| &mut pieces.corners, CORNER_BITS),
    };
    let tables = Tables {
        twist_turns: turn_table(&twists, coset::twist),
        flip_turns: turn_table(&flips, coset::flip),
        slice_turns: turn_table(&slices, slice),
        slices: from_fn(slice_of_bits),
        twist_classes: classes(|twist| images.twists[twist].map(usize::from)),
        flip_images: image_table(&flips.map(unmoved), coset::flip),
        slice_images: image_table(&slices.map(unflipped), slice_and_flip),
        shuffles: TURN_PIECES.map(shuffles),
        corner_ranks: ranks,
        corner_classes: corner_classes(&images.corners, &ranks),
        edge_images: field_images(|pieces| &mut pieces.edges, EDGE_BITS),
    };
    (tables, images)
}

/// A cube for each value of a coordinate.
fn samples<const N: usize>(coordinate: fn(&Pieces) -> u16) -> [Pieces; N] {
    let mut found = BTreeMap::from([(0, Pieces::solved())]);
    let mut pending = vec![Pieces::solved()];
    while let Some(pieces) = pending.pop() {
        for next in TURN_PIECES.iter().map(|turn| pieces.then(turn)) {
            let known = found.len();
            found.entry(coordinate(&next)).or_insert(next);
            pending.extend((found.len() > known).then_some(next));
        }
    }
    from_fn(|value| found[&(value as u16)])
}

/// Leaves the places as the only cause of flips in an image.
fn unflipped(pieces: Pieces) -> Pieces {
    let edges = pieces.edges.map(|edge| Piece { turn: 0, ..edge });
    Pieces { edges, ..pieces }
}

/// Leaves the flips as the only cause of flips in an image.
fn unmoved(mut pieces: Pieces) -> Pieces {
    for (home, edge) in (0..).zip(&mut pieces.edges) {
        edge.home = home;
    }
    pieces
}

/// The rank of four bits among twelve, in rising order. The solved cube has the lowest.
fn slice_of_bits(bits: usize) -> u16 {
    (0..bits).filter(|lower| lower.count_ones() == 4).count() as u16
}

fn slice(pieces: &Pieces) -> u16 {
    slice_of_bits(coset::slice_bits(pieces))
}

fn slice_and_flip(pieces: &Pieces) -> u32 {
    u32::from(slice(pieces)) << 11 | u32::from(coset::flip(pieces))
}

fn turn_table<const N: usize>(samples: &[Pieces; N], read: fn(&Pieces) -> u16) -> [[u16; 18]; N] {
    samples.map(|sample| TURN_PIECES.map(|turn| read(&sample.then(&turn))))
}

fn image_table<T, const N: usize>(samples: &[Pieces; N], read: fn(&Pieces) -> T) -> [[T; 16]; N] {
    let symmetries = Symmetry::all();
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

fn shuffles(turn: Pieces) -> [Shuffle; 2] {
    [
        shuffle(&turn.corners, CORNER_BITS),
        shuffle(&turn.edges, EDGE_BITS),
    ]
}

fn shuffle(turn: &[Piece], bits: usize) -> Shuffle {
    let journeys = turn.iter().map(|piece| usize::from(piece.home)).zip(0..);
    let mut journeys = journeys.filter(|(from, to)| from != to);
    let moved = from_fn(|_| {
        let (from, to) = journeys.next().unwrap_or_default();
        let distance = (64 + to * bits - from * bits) % 64;
        (((1 << bits) - 1) << (from * bits), distance as u32)
    });
    let kept = moved.iter().fold(!0, |kept, (field, _)| kept & !field);
    Shuffle { kept, moved }
}

/// By symmetry, slot and piece: the bits that the piece sets in the image.
fn field_images<const N: usize>(
    kind: fn(&mut Pieces) -> &mut [Piece; N],
    bits: usize,
) -> [[[u64; 16]; N]; 16] {
    Symmetry::all().map(|symmetry| {
        let goes_to = |slot: usize| {
            let mut marked = Pieces::solved();
            kind(&mut marked)[slot].turn = 1;
            let mut image = symmetry.image(&marked);
            let found = kind(&mut image).iter().position(|piece| piece.turn != 0);
            found.unwrap_or_default()
        };
        from_fn(|slot| from_fn(|piece| (goes_to(piece % N) as u64) << (goes_to(slot) * bits)))
    })
}

/// The four corners in twelve bits, unless two of them are the same.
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

fn corner_classes(images: &[[[u64; 16]; 8]; 16], ranks: &[[u16; 4096]; 2]) -> [u16; CORNER_ORDERS] {
    let rank = |corners| order::corner_rank(corners, ranks);
    let has_all = |word: &u64| (0..8).fold(0, |set, i| set | 1 << (word >> (3 * i) & 7)) == 0xFF;
    let mut words: Vec<u64> = (0..1 << 24).filter(has_all).collect();
    words.sort_by_key(|&corners| rank(corners));
    classes(|value| from_fn(|s| rank(order::image(words[value], CORNER_BITS, &images[s]))))
}
