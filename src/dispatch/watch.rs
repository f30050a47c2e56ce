//! The watch shows the player a search's progress, and passes on the wish to stop it.

use std::ops::ControlFlow;
use std::time::Duration;

use crate::host::{Host, Stream};
use crate::search::{Activity, Observer, Progress};
use crate::text::{Message, Phrase};
use crate::view::console::Console;
use crate::view::search::progress_line;

/// A search shows its progress once it has taken `PATIENCE`, and again after each `INTERVAL`.
const PATIENCE: Duration = Duration::from_millis(500);
const INTERVAL: Duration = Duration::from_millis(250);

const BEST_SO_FAR: Phrase<2> = Phrase::new("Best so far ({0}): {1}", "지금까지 최선({0}수): {1}");

pub(super) struct Watch<'a, 'b> {
    host: &'a dyn Host,
    console: &'a mut Console<'b>,
    /// Progress is next shown at this time.
    due: Duration,
    /// The best solution that has been shown has this many moves.
    shown: usize,
    first: Option<Sample>,
    /// `Break` once the player has stopped a preview.
    previewing: ControlFlow<()>,
}

/// The first report of a stretch of work that goes at one pace.
#[derive(Clone, Copy)]
struct Sample {
    stretch: (Activity, usize, usize),
    time: Duration,
    done: f64,
}

impl<'a, 'b> Watch<'a, 'b> {
    pub(super) fn new(host: &'a dyn Host, console: &'a mut Console<'b>) -> Self {
        Self {
            host,
            console,
            due: host.elapsed() + PATIENCE,
            shown: usize::MAX,
            first: None,
            previewing: ControlFlow::Continue(()),
        }
    }

    fn show(&mut self, progress: &Progress, now: Duration, allowed: Option<Duration>) {
        let is_better = std::mem::replace(&mut self.shown, progress.best_length()) > self.shown;
        if let Some(best) = &progress.best
            && is_better
            && self.console.error_page.on_terminal
        {
            self.console.notice(BEST_SO_FAR.with([&self.shown, best]));
        }
        let left = self
            .time_left(progress, now)
            .into_iter()
            .chain(allowed)
            .min();
        let has_keyboard = self.host.is_terminal(Stream::Input);
        let line = progress_line(self.console.error_page, has_keyboard, progress, left);
        self.console.show_status(&line);
        self.console.out.send();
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

impl Observer for Watch<'_, '_> {
    fn report(&mut self, progress: &Progress, allowed: Option<Duration>) -> ControlFlow<()> {
        self.previewing?;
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
        self.console.notice(notice);
    }

    fn preview(&mut self, text: String) {
        self.console.show_status("");
        self.previewing = self.console.scroll(&self.console.page.fitted(text));
    }

    fn free_memory(&self) -> Option<u64> {
        self.host.free_memory()
    }
}
