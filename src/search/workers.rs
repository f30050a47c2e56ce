//! One job on many items, on several threads, with results that do not depend on their number.

use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::thread;

/// Hands out the items in order, so that those which are done always come first.
struct Queue<R> {
    results: Vec<Mutex<Option<R>>>,
    next: AtomicUsize,
    is_closed: AtomicBool,
}

/// Returns every item's result, in the order of the items.
pub(crate) fn map_all<T: Sync, R: Send>(
    threads: usize,
    items: &[T],
    job: impl Fn(&T) -> R + Sync,
) -> Vec<R> {
    map_until(threads, items, job, |_| ControlFlow::Continue(()))
}

/// The calling thread is one of the workers.
/// After each of its items it tells `watch` what share of them has been begun, and `Break` lets no
/// further item begin.
pub(super) fn map_until<T: Sync, R: Send>(
    threads: usize,
    items: &[T],
    job: impl Fn(&T) -> R + Sync,
    mut watch: impl FnMut(f64) -> ControlFlow<()>,
) -> Vec<R> {
    let queue = Queue::new(items.len());
    let advance = || queue.advance(|index| job(&items[index]));
    let work = || while advance().is_some() {};
    thread::scope(|scope| {
        for _ in 1..threads.min(items.len()) {
            // A thread that cannot start leaves its share to the others.
            _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        while advance().is_some_and(|share| watch(share).is_continue()) {}
        queue.is_closed.store(true, Relaxed);
    });
    let slots = queue.results.into_iter();
    slots.map_while(|slot| slot.into_inner().ok()?).collect()
}

impl<R> Queue<R> {
    fn new(items: usize) -> Self {
        Self {
            results: (0..items).map(|_| Mutex::new(None)).collect(),
            next: AtomicUsize::new(0),
            is_closed: AtomicBool::new(false),
        }
    }

    /// Does the next item if there is one, and says what share that makes.
    fn advance(&self, job: impl Fn(usize) -> R) -> Option<f64> {
        let index = (!self.is_closed.load(Relaxed)).then(|| self.next.fetch_add(1, Relaxed))?;
        let mut slot = self.results.get(index)?.lock().ok()?;
        *slot = Some(job(index));
        Some((index + 1) as f64 / self.results.len() as f64)
    }
}
