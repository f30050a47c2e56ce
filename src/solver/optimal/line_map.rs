//! What a move and a symmetry do to the edges of a whole line of the table.

use std::array::from_fn;

use super::edges::{self, LINE};
use super::packed::CubieMap;
use super::table::Index;

/// By move, then by the symmetry that follows it, then by line.
pub(super) type LineMaps = [[Vec<LineMap>; 16]; 18];

/// A line's entries all go to one line. Their flips are permuted and toggled, so that each half of
/// the byte can have a table of its own.
#[derive(Clone, Copy)]
pub(super) struct LineMap {
    pub(super) line: u16,
    low: [u8; 16],
    high: [u8; 16],
}

impl LineMap {
    /// From the place in a row that each entry goes to.
    fn new(place: impl Fn(u8) -> usize) -> Self {
        let start = place(0);
        Self {
            line: (start / LINE) as u16,
            low: from_fn(|half| place(half as u8) as u8),
            high: from_fn(|half| (place((half as u8) << 4) ^ start) as u8),
        }
    }

    #[inline(always)]
    pub(super) fn apply(&self, flips: u8) -> u8 {
        self.low[usize::from(flips & 15)] ^ self.high[usize::from(flips >> 4)]
    }

    /// The flips come out rotated, so that the entries that share a byte lie a quarter line apart.
    fn then(&self, next: &[Self]) -> Self {
        let next = &next[usize::from(self.line)];
        let start = usize::from(next.line) * LINE;
        Self::new(|flips| start + usize::from(next.apply(self.apply(flips)).rotate_right(2)))
    }
}

pub(super) fn line_maps(index: &Index) -> LineMaps {
    let under = |map: &CubieMap| {
        let place = |cube| index.edges.place(edges::value(&map.apply(&cube)), 0);
        let line = |slots| LineMap::new(|flips| place(edges::sample(slots, flips)));
        Vec::from_iter(edges::slice_slots().map(line))
    };
    let symmetries = index.maps.symmetries.each_ref().map(under);
    index.maps.moves.each_ref().map(under).map(|turned| {
        let seen = |symmetry: &Vec<LineMap>| turned.iter().map(|map| map.then(symmetry)).collect();
        symmetries.each_ref().map(seen)
    })
}
