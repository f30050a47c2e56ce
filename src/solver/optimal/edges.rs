//! The edges' half of the coordinate, and its place in a row of the table.
//!
//! A slot holds a slice edge, another edge, or another edge flipped. The value has a byte for each
//! layer of four slots, with a ternary digit for each slot. A row has a line of 256 entries for
//! each way to place the slice edges, and the flips of the other eight pick the entry.

use std::array::from_fn;

use super::maps::{CubieMap, Maps};
use crate::cubie::{Cubie, CubieCube};
use crate::tables::coordinate::SLICES;
use crate::tables::{CORNERS, PackedCube, Placement};

pub(super) const LINE: usize = 256;
pub(super) const ROW: usize = SLICES * LINE;

/// The first edge of the E slice.
const SLICE_EDGE: u8 = 8;

/// What one layer's edges add to an entry's place. The three layers' parts have no bit in common.
#[derive(Clone, Copy, Default)]
#[repr(align(4))]
struct LayerTerm {
    /// Twelve bits for the slots of slice edges. Above them, how many flips the U layer has.
    slots: u16,
    /// The flips of the U layer at the bottom, and those of the E layer at the top.
    flips: u8,
    /// The flips of the D layer, which belong between those.
    middle_flips: u8,
}

pub(super) struct EdgePlaces {
    /// By symmetry, layer and that layer's byte of the value.
    parts: Box<[[[LayerTerm; 128]; 3]; 16]>,
    /// By the slots of the slice edges: the number of the line.
    lines: Box<[u16; 4096]>,
}

/// What a cubie adds to the value.
pub(super) fn term(placement: Placement) -> u32 {
    let in_slot = |slot: u32| (digit(placement.cubie()) * 3_u32.pow(slot % 4)) << (slot / 4 * 8);
    let slot = u32::from(placement.slot).checked_sub(CORNERS as u32);
    slot.map_or(0, in_slot)
}

pub(super) fn value(cube: &PackedCube) -> u32 {
    let placements = (0..).zip(cube.0);
    let term = |(slot, filling)| term(Placement { slot, filling });
    placements.map(term).sum()
}

fn digit(edge: Cubie) -> u32 {
    u32::from(edge.home < SLICE_EDGE) * u32::from(1 + edge.orientation)
}

fn edge(digit: usize) -> Cubie {
    let (home, orientation) = [(SLICE_EDGE, 0), (0, 0), (0, 1)][digit % 3];
    Cubie { home, orientation }
}

/// For each line, the slots of the slice edges.
pub(super) fn slice_slots() -> impl Iterator<Item = u16> {
    (0_u16..1 << 12).filter(|slots| slots.count_ones() == 4)
}

/// Edges for an entry of a line. Which edge of its kind fills a slot makes no difference.
pub(super) fn sample(slice_slots: u16, flips: u8) -> PackedCube {
    let mut flips = (0..8).map(|bit| usize::from(flips >> bit & 1));
    let digit = |slot| match slice_slots >> slot & 1 {
        1 => 0,
        _ => 1 + flips.next().unwrap_or_default(),
    };
    let mut cubies = CubieCube::solved();
    cubies.edges = from_fn(digit).map(edge);
    PackedCube::of(&cubies)
}

impl LayerTerm {
    /// For the four digits of a layer, as seen through a symmetry.
    fn new(layer: usize, digits: usize, symmetry: &CubieMap) -> Self {
        let edge_in = |slot: usize| edge(digits / 3_usize.pow(slot as u32));
        let placement = |slot| Placement::new(CORNERS + 4 * layer + slot, edge_in(slot));
        let mut images: [Placement; 4] = from_fn(|slot| symmetry.image(placement(slot)));
        images.sort_by_key(|image| image.slot);
        let slot = |image: &Placement| usize::from(image.slot) - CORNERS;
        let (slice, others): (Vec<_>, _) = images.iter().partition(|at| digit(at.cubie()) == 0);
        let slots = slice.into_iter().map(|image| 1 << slot(image)).sum();
        let flip = |(image, bit): (&&Placement, u8)| image.cubie().orientation << bit;
        let flips = others.iter().zip(0..).map(flip).sum();
        Self::in_layer(slot(&images[0]) / 4, slots, flips, others.len() as u16)
    }

    fn in_layer(layer: usize, slots: u16, flips: u8, count: u16) -> Self {
        let (slots, flips, middle_flips) = match layer {
            0 => (slots | count << 12, flips, 0),
            1 => (slots, 0, flips),
            _ => (slots, (u16::from(flips) << (8 - count)) as u8, 0),
        };
        Self {
            slots,
            flips,
            middle_flips,
        }
    }
}

impl EdgePlaces {
    pub(super) fn new(maps: &Maps) -> Self {
        let parts = |map| from_fn(|layer| from_fn(|digits| LayerTerm::new(layer, digits, map)));
        let mut lines = Box::new([0; 4096]);
        for (slots, line) in slice_slots().zip(0..) {
            lines[usize::from(slots)] = line;
        }
        let parts = Box::new(maps.symmetries.each_ref().map(parts));
        Self { parts, lines }
    }

    /// The place in a row of a value's image under a symmetry.
    #[inline(always)]
    pub(super) fn place(&self, value: u32, symmetry: usize) -> usize {
        let part =
            |layer: usize| self.parts[symmetry % 16][layer][(value >> (8 * layer)) as usize % 128];
        let [a, b, c] = [part(0), part(1), part(2)];
        let slots = usize::from(a.slots | b.slots | c.slots);
        let middle = usize::from(a.middle_flips | b.middle_flips | c.middle_flips);
        let flips = usize::from(a.flips | b.flips | c.flips) | middle << (slots >> 12);
        usize::from(self.lines[slots % 4096]) * LINE + flips
    }
}
