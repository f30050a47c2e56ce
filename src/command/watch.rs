//! Watches a search for the player: its progress, its time limit, and the wish to stop it.

use std::ops::ControlFlow;
use std::time::Duration;

use super::answer::{Answer, Sink};
use crate::host::{Host, Stream};
use crate::phrase::{Detail, Phrase};
use crate::search::{Progress, Task};
use crate::solver::{TableNotice, Watcher};
use crate::view::notice::Notice;

/// A search that takes longer shows its progress, and then so often.
const PATIENCE: Duration = Duration::from_millis(500);
const INTERVAL: Duration = Duration::from_millis(250);

const BEST_SO_FAR: Phrase<2> = Phrase::new("Best so far ({0}): {1}", "지금까지 최선({0}수): {1}");

pub(crate) struct Watch<'a> {
    host: &'a dyn Host,
    sink: &'a mut dyn Sink,
    /// When progress is next shown, and when the search is to end.
    due: Duration,
    deadline: Option<Duration>,
    /// The length of the best solution that has been shown.
    shown: usize,
    first: Option<Sample>,
    /// Whether it has told the search to stop.
    pub(crate) has_stopped: bool,
}

/// The first report of a stretch of work that goes at one pace.
#[derive(Clone, Copy)]
struct Sample {
    stretch: (Task, usize, usize),
    time: Duration,
    done: f64,
}

impl<'a> Watch<'a> {
    pub(super) fn new(host: &'a dyn Host, sink: &'a mut dyn Sink) -> Self {
        Self {
            host,
            sink,
            due: host.elapsed() + PATIENCE,
            deadline: None,
            shown: usize::MAX,
            first: None,
            has_stopped: false,
        }
    }

    pub(crate) fn limit(&mut self, limit: Option<Duration>) {
        self.deadline = limit.and_then(|limit| self.host.elapsed().checked_add(limit));
    }

    /// The time limit waits for a first solution.
    pub(super) fn report(&mut self, progress: &Progress) -> ControlFlow<()> {
        let now = self.host.elapsed();
        if now >= self.due {
            self.due = now + INTERVAL;
            self.show(progress, now);
        }
        let is_late = progress.best.is_some() && self.deadline.is_some_and(|end| now >= end);
        self.has_stopped |= is_late || self.host.progress(progress.done).is_break();
        if self.has_stopped {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    /// A stream that fails here fails again on the answer, where it is reported.
    pub(super) fn preview(&mut self, answer: &dyn Answer) {
        _ = self.sink.answer(answer);
    }

    fn show(&mut self, progress: &Progress, now: Duration) {
        let is_better = std::mem::replace(&mut self.shown, progress.best_length()) > self.shown;
        if let Some(best) = progress
            .best
            .as_ref()
            .filter(|_| is_better && self.host.is_terminal(Stream::Errors))
        {
            let message = BEST_SO_FAR.with([Detail::text(self.shown), Detail::text(best)]);
            _ = self.sink.notices(&[Notice::Message(message)]);
        }
        let left = self.time_left(progress, now);
        let allowed = self.deadline.map(|deadline| deadline.saturating_sub(now));
        _ = self
            .sink
            .progress(progress, left.into_iter().chain(allowed).min());
    }

    fn time_left(&mut self, progress: &Progress, time: Duration) -> Option<Duration> {
        let stretch = (progress.task, progress.at_least, progress.best_length());
        let done = progress.done?;
        self.first.take_if(|first| first.stretch != stretch);
        let first = self.first.get_or_insert(Sample {
            stretch,
            time,
            done,
        });
        let pace = time.saturating_sub(first.time).as_secs_f64() / (done - first.done);
        Duration::try_from_secs_f64(pace * (1.0 - done)).ok()
    }
}

impl Watcher for Watch<'_> {
    fn progress(&mut self, progress: &Progress) -> ControlFlow<()> {
        self.report(progress)
    }

    fn notice(&mut self, notice: TableNotice) {
        _ = self.sink.notices(&[Notice::Table(notice)]);
    }

    fn free_memory(&self) -> Option<u64> {
        self.host.free_memory()
    }
}
