//! The clock at the timer's prompt, which single keys work where they can be had, and else Enter.

use std::time::Duration;

use super::repl::Repl;

use crate::dispatch::ClockRules;
use crate::error::Result;
use crate::formats::time::Time;
use crate::host::Typing;
use crate::terminal::{ASK_FOR_RELEASES, Arrival, ClockAction, Key};
use crate::timer::Dial;
use crate::view::clock::{GIVEN_UP, clock, inspection, large, missed, started};

/// A running clock is redrawn this often.
const TICK: Duration = Duration::from_millis(50);

impl Repl<'_, '_> {
    /// Waits for a key, a line or the next tick, and acts on it.
    pub(super) fn work_clock(&mut self, rules: &ClockRules) -> Result {
        self.clock.has_inspection = rules.has_inspection;
        self.clock.splits_wanted = rules.splits;
        let Some(typist) = &mut self.typist else {
            return self.await_line(rules);
        };
        if !std::mem::replace(&mut typist.has_asked_for_releases, true) {
            self.context.console.print(ASK_FOR_RELEASES);
        }
        // Typing is to work as it does elsewhere, so releases are wanted only on an empty line.
        self.want_releases(!self.has_text());
        let tick = self.clock.is_ticking().then_some(TICK);
        let prompt = clock(self.context.console.page, &self.prompt(), self.dial());
        let (key, time) = self.next_key(&prompt, tick)?.unzip();
        self.take_key(key, time.unwrap_or_else(|| self.context.host.elapsed()));
        Ok(())
    }

    /// While the clock runs, any line counts as Enter, but for the words that give a solve up.
    fn await_line(&mut self, rules: &ClockRules) -> Result {
        let host = self.context.host;
        if self.clock.is_ticking() && !self.lines.has_line_ready() && !self.count_down() {
            self.take_key(None, host.elapsed());
            return Ok(());
        }
        let prompt = if self.clock.is_under_way() {
            "".into()
        } else {
            self.prompt()
        };
        let arrival = self.read_line(&prompt)?;
        let now = host.elapsed();
        let stops = self.clock.is_under_way() && !(rules.gives_up)(self.lines.source().bytes);
        if arrival == Arrival::Line && self.lines.is_typed && (self.lines.is_blank() || stops) {
            self.take_key(Some(Key::Enter), now);
        } else {
            self.take_key(Some(Key::Paste), now);
            self.run_line(arrival);
        }
        Ok(())
    }

    fn dial(&self) -> Dial {
        self.clock.dial(self.context.host.elapsed())
    }

    fn has_text(&self) -> bool {
        let editor = self.typist.as_ref().map(|typist| &typist.editor);
        editor.is_some_and(|editor| !editor.line.is_empty() || editor.search().is_some())
    }

    /// Shows any inspection on stderr, and says whether input has come within a tick.
    fn count_down(&mut self) -> bool {
        if let Dial::Inspecting(time, _) = self.dial() {
            let console = &mut self.context.console;
            console.show_status(&inspection(console.error_page.language, time));
        }
        self.context.host.wait_for_input(TICK)
    }

    /// Hands the clock a key, or just the time, and carries out the actions that it returns.
    fn take_key(&mut self, key: Option<Key>, now: Duration) {
        let page = self.context.console.page;
        for action in self.clock.take(key, now, self.has_text()) {
            match action {
                ClockAction::Type(key) => self
                    .press(key)
                    .into_iter()
                    .for_each(|arrival| self.run_line(arrival)),
                ClockAction::Save(time, splits) => self.save(time, splits),
                ClockAction::Start => self.announce_start(),
                ClockAction::Bell if self.context.console.error_page.on_terminal => {
                    self.context.console.remark("\x07")
                }
                ClockAction::Bell => {}
                ClockAction::GiveUp => self.advise(&page.line(GIVEN_UP)),
                ClockAction::Miss(time, starter) => self.advise(&missed(page, time, starter)),
            }
        }
    }

    /// Where no clock can be drawn, a line of text says that the clock is running.
    fn announce_start(&mut self) {
        match self.dial() {
            Dial::Running(_, penalty, _) if self.typist.is_none() => {
                self.advise(&started(self.context.console.page, penalty))
            }
            _ => self.advise(""),
        }
    }

    /// Prints some text in the place of the prompt and the line.
    fn advise(&mut self, text: &str) {
        if let Some(typist) = &mut self.typist {
            typist.erase(&mut self.context.console);
        }
        self.context.console.advise(text);
    }

    /// The large digits stay, with the hundredths.
    fn save(&mut self, time: Time, splits: Vec<u32>) {
        let digits = self
            .typist
            .as_ref()
            .map(|_| large(self.context.console.page, &time.to_string()));
        self.advise(&digits.unwrap_or_default());
        let outcome = self
            .context
            .with_inner(|inner, context| inner.take_time(time, splits, context));
        self.end_line(outcome);
        self.clock.resume(self.context.host.elapsed());
    }

    /// Turns key releases on or off. While a line is carried out, Ctrl-C must be a signal again.
    fn want_releases(&self, are_wanted: bool) {
        if self.clock.has_releases {
            self.context.host.set_typing(if are_wanted {
                Typing::Releases
            } else {
                Typing::Keys
            });
        }
    }

    fn run_line(&mut self, arrival: Arrival) {
        self.want_releases(false);
        if self.clock.is_under_way() {
            self.clock.reset();
            if arrival == Arrival::Line {
                self.advise(&self.context.console.page.line(GIVEN_UP));
            }
        }
        self.take(arrival);
        self.clock.resume(self.context.host.elapsed());
    }
}
