//! Solves and sessions have ids. An id is a hash of what the thing was when it was first seen, so
//! two computers that see the same thing work out the same id.
//!
//! Stores hold ids that were made by these functions, so their results must never change.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::hint::select_unpredictable;

use crate::formats::time::Time;

const MULTIPLIER: u128 = 0x9E37_79B9_7F4A_7C15;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Id(pub(crate) u64);

pub(crate) type IdMap<V> = HashMap<Id, V, BuildHasherDefault<Id>>;

/// How often each id has come up.
#[derive(Default)]
pub(crate) struct Repeats(IdMap<u32>);

impl Id {
    /// Hashes a text without its spaces and line ends, in which formats differ. An empty one is 0.
    pub(super) fn of_letters(text: &str) -> Self {
        let add = |sum: u64, byte: u8| {
            select_unpredictable(byte > b' ', sum.rotate_left(7) ^ u64::from(byte), sum)
        };
        let sum = text.bytes().fold(0, add);
        Self(Self::default().and(sum).0 * u64::from(!text.is_empty()))
    }

    pub(crate) fn and(self, number: u64) -> Self {
        let product = (u128::from(self.0 ^ number) + 1) * MULTIPLIER;
        Self(product as u64 ^ (product >> 64) as u64)
    }

    pub(crate) fn and_id(self, other: Self) -> Self {
        self.and(0).and(other.0)
    }

    pub(crate) fn and_text(self, text: &str) -> Self {
        let (words, rest) = text.as_bytes().as_chunks();
        let last = rest.iter().fold(1, |n, &byte| n << 8 | u64::from(byte));
        let words = words.iter().map(|&word| u64::from_le_bytes(word));
        words.fold(self, Self::and).and(last)
    }

    /// Only the hundredths count, since some timers keep no more.
    pub(crate) fn and_time(self, time: Time) -> Self {
        self.and((time.millis / 10).into())
    }
}

/// An id is well mixed already, so a map of ids needs no slower hash than this one.
impl Hasher for Id {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u64(&mut self, number: u64) {
        *self = self.and(number);
    }
}

impl Repeats {
    /// Returns another id each time that it is given the same one.
    pub(crate) fn numbered(&mut self, id: Id) -> Id {
        let count = self.0.entry(id).or_default();
        *count += 1;
        id.and((*count - 1).into())
    }
}
