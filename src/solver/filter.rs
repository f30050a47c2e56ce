//! A Bloom filter: a set that may claim a key it lacks, but never denies one it has.

/// Each key sets four bits of one word, so a look-up reads memory once.
#[derive(Clone, Copy)]
pub(super) struct Filter<'a>(pub(super) &'a [Word]);

/// Little-endian, whichever machine built it.
pub(super) type Word = [u8; 8];

impl Filter<'_> {
    #[inline]
    pub(super) fn may_hold(self, key: u64) -> bool {
        let (word, bits) = place(key, self.0.len());
        u64::from_le_bytes(self.0[word]) & bits == bits
    }
}

/// The word and the bits in it that stand for a key, in a filter of so many words.
#[inline]
pub(super) fn place(key: u64, words: usize) -> (usize, u64) {
    let product = u128::from(key) * 0x9E37_79B9_7F4A_7C15;
    let hash = (product >> 64) as u64 ^ product as u64;
    let bit = |shift: u32| 1 << (hash >> shift & 63);
    let word = ((hash >> 32) * words as u64) >> 32;
    (word as usize, bit(8) | bit(14) | bit(20) | bit(26))
}
