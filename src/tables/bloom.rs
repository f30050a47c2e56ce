//! A Bloom filter is a set that may claim a key it lacks, but never denies one it has.

use super::hardware::prefer_huge_pages;

/// Each key sets four bits of one word, so a look-up reads memory once. The words are a vector
/// while the filter is filled, and a slice of the binary for one that the build script made.
#[derive(Clone, Copy)]
pub(crate) struct BloomFilter<W>(pub(crate) W);

/// A word is little-endian, whichever machine built it.
pub(crate) type FilterWord = [u8; 8];

/// A key whose bits are well mixed. The upper half picks the word, and the lower half its bits.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Hashed(pub(crate) u64);

impl Hashed {
    #[inline]
    pub(crate) fn of(key: u64) -> Self {
        let product = u128::from(key) * 0x9E37_79B9_7F4A_7C15;
        Self((product >> 64) as u64 ^ product as u64)
    }

    /// Returns the index of the key's word in a filter of `words` words.
    #[inline]
    pub(crate) fn index(self, words: usize) -> usize {
        (((self.0 >> 32) * words as u64) >> 32) as usize
    }

    /// Returns the places of the key's four bits in its word.
    #[inline]
    pub(crate) fn shifts(self) -> [u32; 4] {
        [0, 8, 16, 24].map(|field| (self.0 >> field) as u32 % 64)
    }

    #[inline]
    pub(crate) fn mark(self, word: &mut FilterWord) {
        *word = (u64::from_le_bytes(*word) | self.bits()).to_le_bytes();
    }

    #[inline]
    fn bits(self) -> u64 {
        let [a, b, c, d] = self.shifts();
        1 << a | 1 << b | 1 << c | 1 << d
    }
}

impl BloomFilter<Vec<FilterWord>> {
    pub(crate) fn new(words: usize) -> Self {
        let mut words = vec![[0; 8]; words];
        prefer_huge_pages(&mut words);
        Self(words)
    }

    #[inline]
    pub(crate) fn insert(&mut self, key: Hashed) {
        let index = key.index(self.0.len());
        key.mark(&mut self.0[index]);
    }
}

impl<W: AsRef<[FilterWord]>> BloomFilter<W> {
    /// Returns the word that decides about a key, for a caller who wants to prefetch it.
    #[inline]
    pub(crate) fn word(&self, key: Hashed) -> &FilterWord {
        let words = self.0.as_ref();
        &words[key.index(words.len())]
    }

    #[inline]
    pub(crate) fn may_hold(&self, key: Hashed) -> bool {
        u64::from_le_bytes(*self.word(key)) & key.bits() == key.bits()
    }
}
