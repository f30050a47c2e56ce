//! Tables that several searches share.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};

/// Values that are made once, by whichever thread needs them first.
pub(super) struct Cache<K, V>(LazyLock<Mutex<HashMap<K, SharedValue<V>>>>);

type SharedValue<V> = Arc<OnceLock<Arc<V>>>;

impl<K: Eq + Hash, V> Cache<K, V> {
    pub(super) const fn new() -> Self {
        Self(LazyLock::new(Mutex::default))
    }

    pub(super) fn get(&self, key: K, make: impl FnOnce() -> V) -> Arc<V> {
        let mut cells = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let cell = Arc::clone(cells.entry(key).or_default());
        drop(cells);
        Arc::clone(cell.get_or_init(|| Arc::new(make())))
    }
}
