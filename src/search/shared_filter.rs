//! Filling a Bloom filter from several threads.

use std::sync::{Mutex, PoisonError};

use crate::tables::{BloomFilter, FilterWord, Hashed, prefetch};

/// With so many parts for each further thread, two seldom want the same one.
const PARTS: usize = 16;
/// A word is asked for so many keys before it is needed.
const AHEAD: usize = 32;

/// Each part of the filter has a lock of its own.
pub(crate) struct SharedFilter<'a> {
    words: usize,
    /// A word's index, shifted so far, is its part's.
    shift: u32,
    parts: Vec<Mutex<&'a mut [FilterWord]>>,
}

impl<'a> SharedFilter<'a> {
    pub(crate) fn new(filter: &'a mut BloomFilter<Vec<FilterWord>>, threads: usize) -> Self {
        let words = filter.0.len();
        let size = words
            .div_ceil((PARTS * (threads - 1)).clamp(1, 4 * PARTS))
            .next_power_of_two();
        let parts = filter.0.chunks_mut(size).map(Mutex::new).collect();
        Self {
            words,
            shift: size.ilog2(),
            parts,
        }
    }

    pub(crate) fn insert(&self, keys: &[Hashed]) {
        if let [whole] = &self.parts[..] {
            return self.insert_into(whole, keys);
        }
        let room = 2 * keys.len() / self.parts.len();
        let mut by_part = Vec::from_iter(self.parts.iter().map(|_| Vec::with_capacity(room)));
        for &key in keys {
            by_part[key.index(self.words) >> self.shift].push(key);
        }
        for (part, keys) in self.parts.iter().zip(by_part) {
            self.insert_into(part, &keys);
        }
    }

    fn insert_into(&self, part: &Mutex<&mut [FilterWord]>, keys: &[Hashed]) {
        let part = &mut **part.lock().unwrap_or_else(PoisonError::into_inner);
        let place = |key: Hashed| key.index(self.words) & ((1 << self.shift) - 1);
        for (index, &key) in keys.iter().enumerate() {
            if let Some(&later) = keys.get(index + AHEAD) {
                prefetch(&part[place(later)]);
            }
            key.mark(&mut part[place(key)]);
        }
    }
}
