//! A Bloom filter: a set that may claim a key it lacks, but never denies one it has.

/// Each key sets four bits of one word, so a look-up reads memory once.
#[derive(Clone, Copy)]
pub(super) struct Filter<'a>(pub(super) &'a [Word]);

/// Little-endian, whichever machine built it.
pub(super) type Word = [u8; 8];

/// The word and the bits in it that stand for a key.
#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    pub(super) word: usize,
    pub(super) bits: u64,
}

impl Place {
    /// In a filter of so many words.
    #[inline]
    pub(super) fn of(key: u64, words: usize) -> Self {
        Self::of_hash(hash(key), words)
    }

    #[inline]
    pub(super) fn of_hash(hash: u64, words: usize) -> Self {
        let bit = |field: u32| 1 << (hash >> field & 63);
        Self {
            word: word_index(hash, words),
            bits: bit(0) | bit(8) | bit(16) | bit(24),
        }
    }
}

#[inline]
pub(super) fn hash(key: u64) -> u64 {
    let product = u128::from(key) * 0x9E37_79B9_7F4A_7C15;
    (product >> 64) as u64 ^ product as u64
}

/// Uses the upper half of the hash, and leaves the lower half for choosing bits.
#[inline]
pub(super) fn word_index(hash: u64, words: usize) -> usize {
    (((hash >> 32) * words as u64) >> 32) as usize
}

impl Filter<'_> {
    #[inline]
    pub(super) fn place(self, key: u64) -> Place {
        Place::of(key, self.0.len())
    }

    #[inline]
    pub(super) fn is_set(self, place: Place) -> bool {
        u64::from_le_bytes(self.0[place.word]) & place.bits == place.bits
    }
}
