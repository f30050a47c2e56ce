//! For the last few turns of phase 1: which turns lead to the goal in exactly so many.
//!
//! This is a Bloom filter of pairs of a position and a turn. The position picks a word and four
//! bits in it, and the turn shifts those bits. So one read answers for all 18 turns, where the
//! distance filters need a read for each.

use super::coset::Coset;
use super::filter::{Word, hash, word_index};
use super::turns::TurnSet;

/// Signposts stand within this many turns of the goal.
pub(super) const RANGE: usize = 5;
pub(super) const WORDS: usize = 50_000;

/// The word for a position with `left` turns to go, and where each copy of its turns starts.
#[inline]
pub(super) fn place(coset: Coset, left: usize) -> (usize, [u32; 4]) {
    let position = u64::from(coset.twist) << 20 | u64::from(coset.slice) << 11;
    let hash = hash((position | u64::from(coset.flip)) << 3 | left as u64);
    let shifts = [0, 8, 16, 24].map(|field| (hash >> field) as u32);
    (word_index(hash, WORDS), shifts)
}

/// Every turn that leads on, and now and then one that does not.
#[inline]
pub(super) fn read(words: &[Word], coset: Coset, left: usize) -> TurnSet {
    let (index, shifts) = place(coset, left);
    let word = u64::from_le_bytes(words[index]);
    let copies = shifts.map(|shift| TurnSet(word.rotate_right(shift) as u32));
    copies
        .into_iter()
        .fold(TurnSet::ALL, |all, copy| all & copy)
}
