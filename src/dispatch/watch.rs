//! The watch shows the player a search's progress, and passes on the wish to stop it.

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::time::Duration;

use super::answer::Sink;
use crate::host::{Host, Stream};
use crate::search::{Activity, Observer, Progress};
use crate::text::{Message, Phrase};

/// A search shows its progress once it has taken `PATIENCE`, and again after each `INTERVAL`.
const PATIENCE: Duration = Duration::from_millis(500);
const INTERVAL: Duration = Duration::from_millis(250);

const BEST_SO_FAR: Phrase<2> = Phrase::new("Best so far ({0}): {1}", "지금까지 최선({0}수): {1}");

pub(super) struct Watch<'a, 'b, 'c> {
    host: &'a dyn Host,
    sink: &'a RefCell<&'b mut (dyn Sink + 'c)>,
    /// Progress is next shown at this time.
    due: Duration,
    /// The best solution that has been shown has this many moves.
    shown: usize,
    first: Option<Sample>,
}

/// A sample is the first report of a stretch of work that goes at one pace.
#[derive(Clone, Copy)]
struct Sample {
    stretch: (Activity, usize, usize),
    time: Duration,
    done: f64,
}

impl<'a, 'b, 'c> Watch<'a, 'b, 'c> {
    pub(super) fn new(host: &'a dyn Host, sink: &'a RefCell<&'b mut (dyn Sink + 'c)>) -> Self {
        Self {
            host,
            sink,
            due: host.elapsed() + PATIENCE,
            shown: usize::MAX,
            first: None,
        }
    }

    fn show(&mut self, progress: &Progress, now: Duration, allowed: Option<Duration>) {
        let is_better = std::mem::replace(&mut self.shown, progress.best_length()) > self.shown;
        if let Some(best) = progress
            .best
            .as_ref()
            .filter(|_| is_better && self.host.is_terminal(Stream::Errors))
        {
            let message = BEST_SO_FAR.with([&self.shown, &best]);
            _ = self.sink.borrow_mut().notices(&[message]);
        }
        let left = self.time_left(progress, now);
        _ = self
            .sink
            .borrow_mut()
            .progress(progress, left.into_iter().chain(allowed).min());
    }

    fn time_left(&mut self, progress: &Progress, time: Duration) -> Option<Duration> {
        let stretch = (progress.activity, progress.at_least, progress.best_length());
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

impl Observer for Watch<'_, '_, '_> {
    fn report(&mut self, progress: &Progress, allowed: Option<Duration>) -> ControlFlow<()> {
        let now = self.host.elapsed();
        if now >= self.due {
            self.due = now + INTERVAL;
            self.show(progress, now, allowed);
        }
        self.host.progress(progress.done)
    }

    fn now(&self) -> Duration {
        self.host.elapsed()
    }

    fn notice(&mut self, notice: Message) {
        _ = self.sink.borrow_mut().notices(&[notice]);
    }

    fn free_memory(&self) -> Option<u64> {
        self.host.free_memory()
    }
}
