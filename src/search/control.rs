//! The one way in which a search is limited, watched and stopped.

use std::borrow::Borrow;
use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::Range;
use std::time::Duration;

use super::Visitor;
use super::workers::map_until;
use crate::notation::Algorithm;
use crate::text::Message;

/// The observer is called whenever so many more positions have been spent: every few milliseconds.
const REPORT_INTERVAL: u64 = 1 << 16;

/// After so many positions, which take some milliseconds, it pays to start threads.
const LASTING: u64 = 1 << 19;
/// The system is not asked about so few bytes.
const LITTLE_MEMORY: usize = 16 << 20;

/// The threads wait for each other after so many parts each.
const PARTS_PER_THREAD: usize = 32;

/// A search's budget, its deadline, its threads and its progress, and whoever may cancel it.
///
/// The search counts its work by [`spend`](Self::spend), and ends when that says `Break`. A budget
/// is in positions, so that an answer does not depend on the machine.
pub(crate) struct Control<'a> {
    pub(crate) observer: &'a mut dyn Observer,
    pub(crate) threads: usize,
    pub(crate) progress: Progress,
    spent: u64,
    next_report: u64,
    /// The search ends when `spent` has come to this, but not before it has an answer.
    budget_end: u64,
    /// The search ends when the observer's clock shows this.
    pub(crate) deadline: Option<Duration>,
    is_stopped: bool,
    /// The bytes that the search has stopped for want of.
    pub(crate) lacking: Option<usize>,
    /// The share of the activity that the next `map` or `share` makes up, if that is known.
    pub(crate) stretch: Option<Range<f64>>,
}

/// Searches the part with some index.
type PartSearch<'a, S> =
    dyn Fn(usize, &mut Control, &mut Visitor<S>) -> ControlFlow<()> + Sync + 'a;

/// The world outside a search. It is called only on the thread that began the search.
pub(crate) trait Observer {
    /// Hears how far the search has come, and how long its deadline still gives it. `Break`
    /// cancels the search.
    fn report(&mut self, _progress: &Progress, _allowed: Option<Duration>) -> ControlFlow<()> {
        Continue(())
    }

    fn now(&self) -> Duration {
        Duration::ZERO
    }

    fn notice(&mut self, _notice: Message) {}

    /// Shows the start of an answer before the rest is known.
    fn preview(&mut self, _text: String) {}

    /// Returns the bytes of memory that can be had, if that is known.
    fn free_memory(&self) -> Option<u64> {
        None
    }
}

struct Nobody;

impl Observer for Nobody {}

/// How far a search has come.
#[derive(Clone, Debug, Default)]
pub(crate) struct Progress {
    pub(crate) activity: Activity,
    pub(crate) best: Option<Algorithm>,
    /// Every shorter solution is ruled out, or is listed already.
    pub(crate) at_least: usize,
    /// How many solutions a list has so far.
    pub(crate) listed: usize,
    /// The share of the activity that is done, from 0 to 1, where it can be told.
    pub(crate) done: Option<f64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Activity {
    #[default]
    Searching,
    MakingTable,
}

impl<'a> Control<'a> {
    /// Returns a control for a search on one thread, which nobody watches or stops.
    pub(crate) fn unwatched() -> Self {
        // A box of no size allocates nothing.
        Self::new(Box::leak(Box::new(Nobody)), 1)
    }

    pub(crate) fn new(observer: &'a mut dyn Observer, threads: usize) -> Self {
        Self {
            observer,
            threads,
            progress: Progress::default(),
            spent: 0,
            next_report: REPORT_INTERVAL,
            budget_end: u64::MAX,
            deadline: None,
            is_stopped: false,
            lacking: None,
            stretch: None,
        }
    }

    /// Allows so many more positions.
    pub(crate) fn set_budget(&mut self, positions: u64) {
        self.budget_end = self.spent.saturating_add(positions);
    }

    pub(crate) fn set_time_limit(&mut self, limit: Option<Duration>) {
        self.deadline = limit.and_then(|limit| self.observer.now().checked_add(limit));
    }

    pub(crate) fn spent(&self) -> u64 {
        self.spent
    }

    /// Says whether the search was cancelled, or its deadline has passed.
    pub(crate) fn is_stopped(&self) -> bool {
        self.is_stopped
    }

    /// Says whether so many more bytes can be had. A system may promise more memory than it has, and
    /// kill the process that uses it.
    pub(crate) fn has_room(&self, bytes: usize) -> bool {
        let is_free = bytes <= LITTLE_MEMORY
            || self
                .observer
                .free_memory()
                .is_none_or(|free| free >= bytes as u64);
        is_free && Vec::<u8>::new().try_reserve_exact(bytes).is_ok()
    }

    /// Stops the search unless there is room for so many more bytes.
    pub(crate) fn reserve(&mut self, bytes: usize) -> ControlFlow<()> {
        if self.has_room(bytes) {
            return Continue(());
        }
        (self.lacking, self.is_stopped) = (Some(bytes), true);
        self.report()
    }

    /// Counts some positions, and says whether the search may go on.
    #[inline]
    pub(crate) fn spend(&mut self, positions: u64) -> ControlFlow<()> {
        self.spent += positions;
        if self.spent >= self.budget_end && self.progress.best.is_some() {
            return Break(());
        }
        if self.spent >= self.next_report {
            return self.report();
        }
        Continue(())
    }

    /// Calls the observer now. Once this has said `Break`, it and `spend` always do.
    #[cold]
    pub(crate) fn report(&mut self) -> ControlFlow<()> {
        let allowed = self
            .deadline
            .map(|end| end.saturating_sub(self.observer.now()));
        self.is_stopped = self.is_stopped
            || self.observer.report(&self.progress, allowed).is_break()
            || allowed == Some(Duration::ZERO);
        if self.is_stopped {
            self.next_report = 0;
            return Break(());
        }
        self.next_report = self.spent + REPORT_INTERVAL;
        Continue(())
    }

    /// Does a short job for each item, on all threads. The results are in the order of the items,
    /// as far as they had come when the search was stopped.
    pub(crate) fn map<T: Sync, R: Send>(
        &mut self,
        items: &[T],
        job: impl Fn(&T) -> R + Sync,
    ) -> Vec<R> {
        map_until(
            self.threads,
            items.len(),
            &|index| job(&items[index]),
            &mut |share| {
                self.note_share(share);
                self.report()
            },
        )
    }

    /// Runs a search in so many parts, and shows the visitor their solutions in the order of the
    /// parts. Once the search has lasted a while, all threads take part.
    pub(crate) fn share<S: ToOwned<Owned: Send> + ?Sized>(
        &mut self,
        parts: usize,
        visitor: &mut Visitor<S>,
        search: &PartSearch<S>,
    ) -> ControlFlow<()> {
        let mut done = 0;
        while done < parts {
            self.note_share(done as f64 / parts as f64);
            let is_alone = self.threads == 1 || self.spent < LASTING;
            let size = if is_alone {
                1
            } else {
                (parts - done).min(PARTS_PER_THREAD * self.threads)
            };
            match size {
                1 => search(done, self, visitor)?,
                _ => self.share_round(done..done + size, visitor, search)?,
            }
            done += size;
        }
        Continue(())
    }

    fn share_round<S: ToOwned<Owned: Send> + ?Sized>(
        &mut self,
        parts: Range<usize>,
        visitor: &mut Visitor<S>,
        search: &PartSearch<S>,
    ) -> ControlFlow<()> {
        let job = |index| {
            let (mut control, mut found) = (Control::unwatched(), Vec::new());
            _ = search(parts.start + index, &mut control, &mut |solution| {
                found.push(solution.to_owned());
                Continue(())
            });
            (control.spent, control.lacking, found)
        };
        let results = map_until(self.threads, parts.len(), &job, &mut |_| self.report());
        for (spent, lacking, found) in results {
            self.spent += spent;
            self.lacking = self.lacking.or(lacking);
            self.is_stopped |= lacking.is_some();
            found
                .iter()
                .try_for_each(|solution| visitor(solution.borrow()))?;
        }
        self.report()
    }

    pub(crate) fn notice(&mut self, notice: Message) {
        self.observer.notice(notice);
    }

    /// Notes what share of the present stretch is done.
    fn note_share(&mut self, share: f64) {
        let done = |stretch: &Range<f64>| stretch.start + (stretch.end - stretch.start) * share;
        self.progress.done = self.stretch.as_ref().map(done);
    }
}

impl Progress {
    pub(crate) fn best_length(&self) -> usize {
        self.best
            .as_ref()
            .map_or(usize::MAX, |best| best.moves().count())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the first solutions of a search that has lasted long enough to use its threads. It
    /// has 200 parts, and part `n` finds the numbers `2n` and `2n + 1`.
    fn first_solutions(threads: usize, wanted: usize) -> Vec<usize> {
        let (mut control, mut shown) = (Control::unwatched(), Vec::new());
        control.threads = threads;
        _ = control.spend(LASTING);
        let mut keep = |&solution: &usize| {
            shown.push(solution);
            if shown.len() < wanted {
                Continue(())
            } else {
                Break(())
            }
        };
        _ = control.share(200, &mut keep, &search_part);
        shown
    }

    fn search_part(part: usize, _: &mut Control, visitor: &mut Visitor<usize>) -> ControlFlow<()> {
        visitor(&(2 * part))?;
        visitor(&(2 * part + 1))
    }

    #[test]
    fn solutions_come_in_the_order_of_their_parts_on_any_number_of_threads() {
        for threads in [1, 2, 3, 8] {
            let expected = [Vec::from_iter(0..151), Vec::from_iter(0..400)];
            let shown = [151, usize::MAX].map(|wanted| first_solutions(threads, wanted));
            assert_eq!(shown, expected, "{threads} threads");
        }
    }
}
