//! One job on many items, on several threads, with results that do not depend on their number.

use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::thread;

/// The calling thread is one of the workers. After each of its items, it tells the watcher what
/// share of them has been begun; `Break` lets no further item begin.
pub(crate) struct Workers<'a> {
    pub(crate) threads: usize,
    pub(crate) watch: &'a mut dyn FnMut(f64) -> ControlFlow<()>,
}

/// Hands out the items in order, so that those which are done always come first.
struct Queue<R> {
    results: Vec<Mutex<Option<R>>>,
    next: AtomicUsize,
    is_closed: AtomicBool,
}

impl Workers<'_> {
    /// Every item's result, with nobody watching.
    pub(crate) fn map_all<T: Sync, R: Send>(
        threads: usize,
        items: &[T],
        job: impl Fn(&T) -> R + Sync,
    ) -> Vec<R> {
        let watch = &mut |_| ControlFlow::Continue(());
        Workers { threads, watch }.map(items, job, |_| false)
    }

    /// The results in the order of the items, up to the first that `is_last`, or as far as they
    /// had come when the watcher stopped them.
    pub(crate) fn map<T: Sync, R: Send>(
        &mut self,
        items: &[T],
        job: impl Fn(&T) -> R + Sync,
        is_last: impl Fn(&R) -> bool + Sync,
    ) -> Vec<R> {
        let queue = Queue::new(items.len());
        let advance = || queue.advance(|index| job(&items[index]), &is_last);
        let work = || while advance().is_some() {};
        thread::scope(|scope| {
            for _ in 1..self.threads.min(items.len()) {
                // A thread that cannot start leaves its share to the others.
                _ = thread::Builder::new().spawn_scoped(scope, work);
            }
            while advance().is_some_and(|share| (self.watch)(share).is_continue()) {}
            queue.is_closed.store(true, Relaxed);
        });
        let mut results = Vec::from_iter(
            queue
                .results
                .into_iter()
                .map_while(|slot| slot.into_inner().ok()?),
        );
        let last = results.iter().position(is_last);
        results.truncate(last.map_or(usize::MAX, |last| last + 1));
        results
    }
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
    fn advance(&self, job: impl Fn(usize) -> R, is_last: impl Fn(&R) -> bool) -> Option<f64> {
        let index = (!self.is_closed.load(Relaxed)).then(|| self.next.fetch_add(1, Relaxed))?;
        let mut slot = self.results.get(index)?.lock().ok()?;
        if is_last(slot.insert(job(index))) {
            self.is_closed.store(true, Relaxed);
        }
        Some((index + 1) as f64 / self.results.len() as f64)
    }
}
