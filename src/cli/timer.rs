//! The timer's loop reads single keys where it can, and whole lines elsewhere.

use super::Status;
use super::dialogue::Dialogue;
use super::failure::ProgramError;
use super::screen::Format;
use super::typist::{Arrival, Prompt};
use crate::dispatch::{Failure, Flow, LineOutcome, Options, Practice, STRICT, Services, Sink};
use crate::error::{Blame, Error};
use crate::formats::time::Time;
use crate::game::{Ending, Game};
use crate::host::{Host, Typing};
use crate::terminal::{ASK_FOR_RELEASES, Clock, ClockAction, Key};
use crate::timer::Dial;
use crate::view::clock::{GIVEN_UP, clock, inspection, missed, started};
use crate::view::page::{Page, Place};
use std::io;
use std::time::Duration;

/// A running clock is redrawn this often.
const TICK: Duration = Duration::from_millis(50);

struct TimerLoop<'t, 'a, 'b, 'h> {
    practice: Box<dyn Practice>,
    services: &'t mut Services<'h>,
    game: Option<&'t Game>,
    dialogue: &'t mut Dialogue<'a, 'b>,
    host: &'h dyn Host,
    clock: Clock,
    /// This text was last drawn in the prompt's place.
    prompt_text: String,
    is_strict: bool,
    status: Status,
}

/// Runs the timer. The status is a failure if a file failed, or a piped line was refused.
pub(super) fn run(
    practice: Box<dyn Practice>,
    options: &Options,
    game: Option<&Game>,
    dialogue: &mut Dialogue,
    services: &mut Services,
) -> Result<Status, ProgramError> {
    dialogue
        .console
        .change_pages(|page| page.place = Place::Timer);
    let mut timer = TimerLoop {
        host: services.host,
        clock: Clock::default(),
        prompt_text: String::new(),
        practice,
        services,
        game,
        dialogue,
        is_strict: options.has(&STRICT),
        status: Status::Success,
    };
    let outcome = timer.run();
    timer.want_releases(false);
    outcome?;
    Ok(timer.status)
}

impl TimerLoop<'_, '_, '_, '_> {
    fn run(&mut self) -> Result<(), ProgramError> {
        let has_bar = self.dialogue.typist.is_some() && self.practice.is_timed();
        if has_bar {
            self.dialogue.console.print(ASK_FOR_RELEASES)?;
        }
        let opened = self
            .practice
            .open(has_bar, self.services, &mut self.dialogue.line().1);
        let mut flow = self.settle(opened.map(|()| Flow::Continue), true)?;
        while let Flow::Continue = flow {
            flow = if has_bar {
                self.take_key()?
            } else {
                self.await_line()?
            };
        }
        Ok(())
    }

    /// Releases are asked for only while the line is empty, so that typing works as it does
    /// elsewhere.
    fn take_key(&mut self) -> Result<Flow, ProgramError> {
        self.want_releases(!self.dialogue.has_text());
        self.prompt_text = self.prompt();
        let tick = self.clock.is_ticking().then_some(TICK);
        let prompt = Prompt::plain(&self.prompt_text);
        let (key, time) = self.dialogue.next_key(prompt, tick)?.unzip();
        self.take(key, time.unwrap_or_else(|| self.host.elapsed()))
    }

    /// Without single keys, the clock is worked by Enter. While it runs, any line counts as that,
    /// but for the words that give a solve up.
    fn await_line(&mut self) -> Result<Flow, ProgramError> {
        let text = if self.clock.is_under_way() {
            String::new()
        } else {
            self.practice.prompt()
        };
        if self.clock.is_ticking() && !self.dialogue.lines.has_line_ready() && !self.count_down()? {
            return self.take(None, self.host.elapsed());
        }
        let arrival = self.dialogue.read_line(Prompt::plain(&text))?;
        let now = self.host.elapsed();
        if arrival == Arrival::Line && self.is_enter() {
            return self.take(Some(Key::Enter), now);
        }
        _ = self.take(Some(Key::Paste), now)?;
        self.run_line(arrival)
    }

    fn is_enter(&self) -> bool {
        let lines = &self.dialogue.lines;
        let stops = self.clock.is_under_way() && !self.practice.gives_up(lines.source().bytes);
        lines.is_typed && self.practice.is_timed() && (lines.is_blank() || stops)
    }

    /// Shows any inspection on stderr, and says whether input has come within a tick.
    fn count_down(&mut self) -> io::Result<bool> {
        if let Dial::Inspecting(time, _) = self.clock.dial(self.host.elapsed()) {
            let console = &mut self.dialogue.console;
            console.show_status(&inspection(console.error_page.language, time))?;
        }
        Ok(self.host.wait_for_input(TICK))
    }

    /// Gives the clock a key, or just the time, and carries out the actions that it returns.
    fn take(&mut self, key: Option<Key>, now: Duration) -> Result<Flow, ProgramError> {
        self.clock.has_inspection = self.practice.has_inspection(self.services);
        for action in self.clock.take(key, now, self.dialogue.has_text()) {
            if let flow @ Flow::End(_) = self.act(action)? {
                return Ok(flow);
            }
        }
        Ok(Flow::Continue)
    }

    fn act(&mut self, action: ClockAction) -> Result<Flow, ProgramError> {
        match action {
            ClockAction::Type(key) => return self.type_key(key),
            ClockAction::Save(time) => return self.save(time),
            ClockAction::Start => self.announce_start()?,
            ClockAction::Bell => self.dialogue.console.ring()?,
            ClockAction::GiveUp => self.advise(|page| page.line(GIVEN_UP))?,
            ClockAction::Miss(time, starter) => self.advise(|page| missed(page, time, starter))?,
        }
        Ok(Flow::Continue)
    }

    /// Where no clock can be drawn, a line of text says that the clock is running.
    fn announce_start(&mut self) -> io::Result<()> {
        match self.clock.dial(self.host.elapsed()) {
            Dial::Running(_, penalty) if self.dialogue.typist.is_none() => {
                self.advise(|page| started(page, penalty))
            }
            _ => self.dialogue.erase(),
        }
    }

    fn type_key(&mut self, key: Key) -> Result<Flow, ProgramError> {
        let words =
            &|text: &str, begun: &str| self.practice.words_after(text, begun, self.services);
        let arrival = self.dialogue.press(
            key,
            Prompt {
                text: &self.prompt_text,
                words,
            },
        )?;
        arrival.map_or(Ok(Flow::Continue), |arrival| self.run_line(arrival))
    }

    fn advise(&mut self, text: impl Fn(Page) -> String) -> io::Result<()> {
        self.dialogue.erase()?;
        let text = text(self.dialogue.console.page);
        self.dialogue.line().1.advise(&text)
    }

    fn save(&mut self, time: Time) -> Result<Flow, ProgramError> {
        self.dialogue.erase()?;
        let outcome = self
            .practice
            .take_time(time, self.services, &mut self.dialogue.line().1);
        self.settle(outcome.map(|()| Flow::Continue), self.is_strict)
    }

    /// Turns key releases on or off. While a line is carried out, Ctrl-C must be a signal again.
    fn want_releases(&self, are_wanted: bool) {
        if self.clock.has_releases {
            self.host.set_typing(if are_wanted {
                Typing::Releases
            } else {
                Typing::Keys
            });
        }
    }

    /// Gives the prompt, or the clock that stands in its place.
    fn prompt(&self) -> String {
        let prompt = if self.dialogue.format == Format::Game {
            self.practice.prompt()
        } else {
            String::new()
        };
        let dial = self.clock.dial(self.host.elapsed());
        clock(self.dialogue.console.page, &prompt, dial)
    }

    fn run_line(&mut self, arrival: Arrival) -> Result<Flow, ProgramError> {
        self.want_releases(false);
        if arrival == Arrival::Interrupt {
            self.status = Status::Interrupted;
        }
        if arrival != Arrival::Line {
            return Ok(Flow::End(Ending::Quit));
        }
        if self.clock.is_under_way() {
            self.clock.reset();
            self.advise(|page| page.line(GIVEN_UP))?;
        }
        let (line, mut screen) = self.dialogue.line();
        let line = line.map_err(Failure::from);
        let outcome =
            line.and_then(|line| self.practice.take_line(line, self.services, &mut screen));
        self.settle(outcome, self.is_strict)
    }

    fn settle(
        &mut self,
        outcome: Result<Flow, Failure>,
        is_strict: bool,
    ) -> Result<Flow, ProgramError> {
        let flow = match outcome {
            Ok(flow) => flow,
            Err(Failure::Output(error)) => return Err(error.into()),
            Err(Failure::Line(error)) => self.refuse(&error, is_strict)?,
        };
        if let Some(game) = self.game {
            self.dialogue.end_line(game)?;
        }
        self.clock.resume(self.host.elapsed());
        Ok(flow)
    }

    fn refuse(&mut self, error: &Error, is_strict: bool) -> Result<Flow, ProgramError> {
        let is_typo = self.dialogue.lines.is_typed && error.blame != Blame::File;
        if is_strict || !is_typo {
            self.status = Status::Failure;
        }
        self.dialogue.line().1.report(error, LineOutcome::Refused)?;
        Ok(is_strict.then_some(Ending::Stopped).into())
    }
}
