//! The move filter says which turns reach phase 1's goal in exactly so many, if those are few.
//!
//! This is a Bloom filter of pairs of a position and a turn. The position picks a word and four
//! bits in it, and the turn shifts those bits. So one read answers for all 18 moves, where the
//! distance filters need a read for each.

use super::bloom::{FilterWord, Hashed};
use super::moves::MoveSet;
use super::phases::Phase1Coord;

/// The filter covers the positions within this many moves of the goal.
pub(crate) const RANGE: usize = 5;
pub(crate) const WORDS: usize = 50_000;

/// Returns the word for a position with `left` turns to go, and where each copy of its turns
/// starts.
#[inline]
pub(crate) fn place(coord: Phase1Coord, left: usize) -> (usize, [u32; 4]) {
    let position = u64::from(coord.twist) << 20 | u64::from(coord.slice) << 11;
    let hash = Hashed::of((position | u64::from(coord.flip)) << 3 | left as u64);
    (hash.index(WORDS), hash.shifts())
}

/// Returns every turn that leads to the goal, and now and then one that does not.
#[inline]
pub(crate) fn read(words: &[FilterWord], coord: Phase1Coord, left: usize) -> MoveSet {
    let (index, shifts) = place(coord, left);
    let word = u64::from_le_bytes(words[index]);
    let copies = shifts.map(|shift| MoveSet(word.rotate_right(shift) as u32));
    copies
        .into_iter()
        .fold(MoveSet::ALL, |all, copy| all & copy)
}
