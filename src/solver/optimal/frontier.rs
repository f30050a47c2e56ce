//! The entries of one row that are at one distance, and marking their neighbours: a move and a
//! symmetry take a whole line of the table to another.

use std::array::from_fn;
use std::ops::Range;

use super::edges::{self, LINE};
use super::maps::CubieMap;
use super::table::{ENTRIES_PER_BYTE, Index};
use crate::tables::{each_bit, prefetch};

const LINE_BYTES: usize = LINE / ENTRIES_PER_BYTE;
/// The low bit of each entry of a word.
const LOW_BITS: u64 = u64::MAX / 3;
/// So many lines are marked together, in a scratch copy with a byte for each entry.
const SCRATCH_LINES: usize = 16;

#[derive(Default)]
pub(super) struct Frontier {
    flips: Vec<u8>,
    /// Each line that has such entries, and where in `flips` they are.
    lines: Vec<(usize, Range<usize>)>,
}

impl Frontier {
    /// The entries that have a code. Each of them also gets the bits of `added`.
    #[inline(always)]
    pub(super) fn take(row: &mut [u8], code: u8, added: u8) -> Self {
        let mut frontier = Self::default();
        for (line, bytes) in row.as_chunks_mut::<LINE_BYTES>().0.iter_mut().enumerate() {
            let start = frontier.flips.len();
            let words = bytes.as_chunks_mut().0;
            for (word, first) in words.iter_mut().zip((0..=u8::MAX).step_by(32)) {
                let found = having(u64::from_le_bytes(*word), code);
                frontier
                    .flips
                    .extend(each_bit(found).map(|bit| first + bit as u8 / 2));
                *word = (u64::from_le_bytes(*word) | (found * u64::from(added))).to_le_bytes();
            }
            let range = start..frontier.flips.len();
            if !range.is_empty() {
                frontier.lines.push((line, range));
            }
        }
        frontier
    }

    pub(super) fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// Gives a code to the entries' images in another row, where they have none yet.
    #[inline(always)]
    pub(super) fn mark(&self, row: &mut [u8], maps: &[LineMap], code: u8) {
        let targets = row.as_chunks_mut::<LINE_BYTES>().0;
        let mut scratch = [[0; LINE]; SCRATCH_LINES];
        for lines in self.lines.chunks(SCRATCH_LINES) {
            for ((line, range), marks) in lines.iter().zip(&mut scratch) {
                let map = &maps[*line];
                prefetch(&targets[usize::from(map.line)][0]);
                self.flips[range.clone()]
                    .iter()
                    .for_each(|&flips| marks[usize::from(map.apply(flips))] = 1);
            }
            for ((line, _), marks) in lines.iter().zip(&mut scratch) {
                merge(&mut targets[usize::from(maps[*line].line)], marks, code);
                *marks = [0; LINE];
            }
        }
    }
}

/// The marks hold the first entry of each byte, then the second of each, and so on.
#[inline(always)]
fn merge(line: &mut [u8; LINE_BYTES], marks: &[u8; LINE], code: u8) {
    let words = line.as_chunks_mut::<8>().0;
    let marks = marks.as_chunks::<8>().0;
    for (place, word) in words.iter_mut().enumerate() {
        let fields: [u64; 4] =
            from_fn(|field| u64::from_le_bytes(marks[8 * field + place]) << (2 * field));
        let codes = u64::from_le_bytes(*word);
        let new = (fields[0] | fields[1] | fields[2] | fields[3]) & having(codes, 0);
        *word = (codes | new << (code - 1)).to_le_bytes();
    }
}

/// The low bit of each entry that has this code.
#[inline(always)]
fn having(codes: u64, code: u8) -> u64 {
    let differences = codes ^ (LOW_BITS * u64::from(code));
    !(differences | differences >> 1) & LOW_BITS
}

/// These are indexed by a move, then by the symmetry that follows it, and then by a line.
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
    /// `place` gives the place in a row that each entry goes to.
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
