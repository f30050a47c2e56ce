//! One job on many items, on several threads, with results that do not depend on their number.

use std::ops::ControlFlow::{self, Continue};
use std::sync::Mutex;
use std::thread;

/// Returns every item's result, in the order of the items.
pub(crate) fn map_all<T: Sync, R: Send>(
    threads: usize,
    items: &[T],
    job: impl Fn(&T) -> R + Sync,
) -> Vec<R> {
    map_until(
        threads,
        items.len(),
        &|index| job(&items[index]),
        &mut |_| Continue(()),
    )
}

/// Does so many items in order, so that those which are done always come first.
///
/// The calling thread is one of the workers. After each of its items it tells `watch` what share
/// of them has been begun, and `Break` lets no further item begin.
pub(super) fn map_until<R: Send>(
    threads: usize,
    count: usize,
    job: &(dyn Fn(usize) -> R + Sync),
    watch: &mut dyn FnMut(f64) -> ControlFlow<()>,
) -> Vec<R> {
    let mut results = Vec::from_iter((0..count).map(|_| None));
    let queue = Mutex::new(results.iter_mut().enumerate());
    let take = || queue.lock().ok()?.next();
    let advance = || {
        let (index, result) = take()?;
        *result = Some(job(index));
        Some((index + 1) as f64 / count as f64)
    };
    run(
        threads.min(count),
        &|| while advance().is_some() {},
        &mut || {
            while advance().is_some_and(|share| watch(share).is_continue()) {}
            while take().is_some() {}
        },
    );
    results.into_iter().map_while(|result| result).collect()
}

/// Runs `own` on this thread and `other` on each further one. It is not generic, so that the code
/// for threads is compiled once.
fn run(threads: usize, other: &(dyn Fn() + Sync), own: &mut dyn FnMut()) {
    thread::scope(|scope| {
        for _ in 1..threads {
            // A thread that cannot start leaves its share to the others.
            _ = thread::Builder::new().spawn_scoped(scope, other);
        }
        own();
    });
}
