//! One sort for all the lists whose sorting takes no time to speak of.
//!
//! Each use of the standard library's sorts compiles to some 10 kB, for its own type and key. Over
//! forty uses, that is a tenth of the first build. So only long lists are sorted by those.

use std::cmp::Ordering;

pub(crate) trait OrderBy<T> {
    /// Sorts by a key, which is worked out once for each item. Equal items keep their order.
    fn order_by<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> OrderBy<T> for [T] {
    fn order_by<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        if self.len() < 2 {
            return;
        }
        let mut keys = Vec::with_capacity(self.len());
        for item in &*self {
            keys.push(key(item));
        }
        let swaps = swaps(keys.len(), &|a, b| keys[a].cmp(&keys[b]));
        for (place, other) in swaps.into_iter().enumerate() {
            self.swap(place, other);
        }
    }
}

/// Returns for each place in turn the one to swap it with, so that a list ends up in order.
fn swaps(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources = Vec::from_iter(0..length);
    sources.sort_by(|&a, &b| compare(a, b));
    for place in 0..length {
        // An item that stood at an earlier place has been swapped away from there.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}

#[cfg(test)]
mod tests {
    use crate::order::OrderBy;

    #[test]
    fn lists_come_out_as_from_a_stable_sort() {
        for length in 0..200_u32 {
            let key = |&item: &u32| (item + length).wrapping_mul(0x9E37_79B9) >> 28;
            let [mut ours, mut theirs] = [(); 2].map(|()| Vec::from_iter(0..length));
            ours.order_by(key);
            theirs.sort_by_key(key);
            assert_eq!(ours, theirs);
        }
    }
}
