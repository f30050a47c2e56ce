//! The one flood fill, by which small tables and sets are made.

use std::collections::HashSet;
use std::hash::Hash;

use crate::cubie::CubieCube;

/// Returns `start` and all that `next` leads to from there, with one item for each key.
pub(crate) fn flood<T, K: Eq + Hash, I: IntoIterator<Item = T>>(
    start: T,
    key: impl Fn(&T) -> K,
    next: impl Fn(&T) -> I,
) -> Vec<T> {
    let (mut seen, mut all) = (HashSet::from([key(&start)]), vec![start]);
    let mut done = 0;
    while let Some(onward) = all.get(done).map(&next) {
        all.extend(onward.into_iter().filter(|item| seen.insert(key(item))));
        done += 1;
    }
    all
}

/// Returns a cube for each key that some changes can make of the solved one.
pub(crate) fn reached<K: Eq + Hash>(
    changes: &[CubieCube],
    key: impl Fn(&CubieCube) -> K,
) -> Vec<CubieCube> {
    let changed = |&cubies: &CubieCube| changes.iter().map(move |change| cubies.then(change));
    flood(CubieCube::solved(), key, changed)
}
