//! Solves and sessions have ids. An id is a hash of what the thing was when it was first seen, so
//! two computers that see the same thing work out the same id.
//!
//! Stores hold ids that were made by these functions, so their results must never change.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use crate::formats::calendar::Date;
use crate::formats::time::Time;

const MULTIPLIER: u128 = 0x9E37_79B9_7F4A_7C15;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Id(pub(in crate::timer) u64);

pub(in crate::timer) type IdMap<V> = HashMap<Id, V, BuildHasherDefault<Id>>;

/// This counts how often each id has come up.
#[derive(Default)]
pub(in crate::timer) struct Repeats(IdMap<u32>);

impl Id {
    /// Hashes what stays the same when a solve is corrected: its moment and its scramble. Where it
    /// lacks one of those, its time has to tell it from others too.
    pub(in crate::timer) fn likeness(date: Option<Date>, scramble: &str, time: Time) -> Self {
        let moment = Self::default().and(date.map_or(0, |date| date.seconds() + 1));
        match (date, scramble) {
            (None, _) | (_, "") => moment.and_text(scramble).and_time(time),
            _ => moment.and_text(scramble),
        }
    }

    pub(in crate::timer) fn and(self, number: u64) -> Self {
        let product = (u128::from(self.0 ^ number) + 1) * MULTIPLIER;
        Self(product as u64 ^ (product >> 64) as u64)
    }

    pub(in crate::timer) fn and_id(self, other: Self) -> Self {
        self.and(0).and(other.0)
    }

    pub(in crate::timer) fn and_text(self, text: &str) -> Self {
        let (words, rest) = text.as_bytes().as_chunks();
        let last = rest.iter().fold(1, |n, &byte| n << 8 | u64::from(byte));
        let words = words.iter().map(|&word| u64::from_le_bytes(word));
        words.fold(self, Self::and).and(last)
    }

    /// Only the hundredths count, since some timers keep no more.
    pub(in crate::timer) fn and_time(self, time: Time) -> Self {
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
    /// Gives 0 the first time that it is asked about an id, then 1, and so on.
    pub(in crate::timer) fn next(&mut self, id: Id) -> u32 {
        let count = self.0.entry(id).or_default();
        std::mem::replace(count, count.saturating_add(1))
    }

    /// Makes sure that `next` does not give a number that is in use.
    pub(in crate::timer) fn skip(&mut self, id: Id, used: u32) {
        let count = self.0.entry(id).or_default();
        *count = used.saturating_add(1).max(*count);
    }
}
