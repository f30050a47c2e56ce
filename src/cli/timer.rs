//! The timer's loop, in a game or from the shell: by single keys where it can, and else by lines.

use std::io;
use std::time::Duration;

use super::Status;
use super::dialogue::Dialogue;
use super::screen::Format;
use super::typist::{Arrival, Prompt};
use crate::command::{
    Blame, Cue, Event, EventSink, Failure, Flow, LineError, Phase, Practice, PracticePlan, Services,
};
use crate::game::{Ending, Game};
use crate::host::{Host, Typing};
use crate::terminal::{ASK_FOR_RELEASES, Bar, Clock, Key, Use};
use crate::view::{Place, ProgramError, text};

/// How often a clock is drawn.
const TICK: Duration = Duration::from_millis(50);

struct Timer<'t, 'a, 'b, 'h> {
    practice: Practice<'t, 'h>,
    /// The one that waits, if any.
    game: Option<&'t Game>,
    dialogue: &'t mut Dialogue<'a, 'b>,
    host: &'h dyn Host,
    bar: Bar,
    is_strict: bool,
    status: Status,
}

/// It fails if a file did, or if a line that was not typed was refused.
pub(super) fn run(
    plan: &PracticePlan,
    game: Option<&Game>,
    dialogue: &mut Dialogue,
    services: &mut Services,
) -> Result<Status, ProgramError> {
    dialogue.console.place = Place::Timer;
    let mut timer = Timer {
        host: services.host,
        bar: Bar::default(),
        practice: Practice::new(plan, services),
        game,
        dialogue,
        is_strict: plan.options.strict,
        status: Status::Success,
    };
    let outcome = timer.run();
    timer.want_releases(false);
    outcome?;
    Ok(timer.status)
}

impl Timer<'_, '_, '_, '_> {
    fn run(&mut self) -> Result<(), ProgramError> {
        let has_bar = self.dialogue.typist.is_some() && self.practice.phase() != Phase::Cross;
        if has_bar {
            self.dialogue.console.print(ASK_FOR_RELEASES)?;
        }
        let opened = self.practice.open(has_bar, &mut self.dialogue.line().1);
        let mut flow = self.settle(opened, true)?;
        while let Flow::Continue = flow {
            flow = if has_bar {
                self.take_key()?
            } else {
                self.await_line()?
            };
        }
        Ok(())
    }

    /// Nothing stands between the key's coming and the reading of the clock.
    fn take_key(&mut self) -> Result<Flow, ProgramError> {
        let phase = self.practice.phase();
        let text = self.prompt(phase);
        let prompt = Prompt {
            text: &text,
            words: Practice::words_after,
        };
        self.want_releases(true);
        let tick = (phase != Phase::Time).then_some(TICK);
        let Some(key) = self.dialogue.next_key(prompt, tick)? else {
            return Ok(Flow::Continue);
        };
        let now = self.host.elapsed();
        let clock = if matches!(phase, Phase::Solve(..)) {
            Clock::Running
        } else {
            Clock::Waiting
        };
        let used = self.bar.take(key, now, clock, self.dialogue.has_text());
        self.use_key(used, key, prompt, now)
    }

    fn use_key(
        &mut self,
        used: Use,
        key: Key,
        prompt: Prompt,
        now: Duration,
    ) -> Result<Flow, ProgramError> {
        match used {
            Use::Drop => {}
            Use::Restart => self.practice.hold(now),
            Use::Start | Use::Stop => return self.press(used, now),
            Use::Type if gives_up(key, self.practice.phase()) => self.cancel()?,
            Use::Type => {
                let arrival = self.dialogue.press(key, prompt)?;
                return arrival.map_or(Ok(Flow::Continue), |arrival| self.take(arrival, now));
            }
        }
        Ok(Flow::Continue)
    }

    fn press(&mut self, used: Use, now: Duration) -> Result<Flow, ProgramError> {
        self.dialogue.erase()?;
        let outcome = self.practice.press(now, &mut self.dialogue.line().1);
        if used == Use::Stop {
            self.bar.resume(self.host.elapsed());
        }
        self.settle(outcome, self.is_strict)
    }

    fn cancel(&mut self) -> io::Result<()> {
        self.bar.reset();
        self.dialogue.erase()?;
        self.practice.cancel(&mut self.dialogue.line().1)
    }

    /// While a line is carried out, Ctrl-C must be a signal again.
    fn want_releases(&self, are_wanted: bool) {
        if self.bar.has_releases {
            self.host.set_typing(if are_wanted {
                Typing::Releases
            } else {
                Typing::Keys
            });
        }
    }

    /// The clock stands in the prompt's place.
    fn prompt(&self, phase: Phase) -> String {
        if phase == Phase::Time && self.dialogue.format != Format::Game {
            return String::new();
        }
        let language = self.dialogue.console.page.language;
        text::timer::practice::clock(language, phase, self.host.elapsed(), self.bar.is_down)
    }

    fn await_line(&mut self) -> Result<Flow, ProgramError> {
        if let Phase::Inspection(start) = self.practice.phase() {
            self.count_down(start)?;
        }
        let text = self.practice.phase().prompt();
        let words = Practice::words_after;
        let arrival = self.dialogue.read_line(Prompt { text, words })?;
        self.take(arrival, self.host.elapsed())
    }

    fn take(&mut self, arrival: Arrival, now: Duration) -> Result<Flow, ProgramError> {
        self.bar.reset();
        self.want_releases(false);
        if arrival == Arrival::Interrupt {
            self.status = Status::Interrupted;
        }
        if arrival != Arrival::Line {
            return Ok(Flow::End(Ending::Quit));
        }
        let (line, mut screen) = self.dialogue.line();
        let outcome = self.practice.take(line, now, &mut screen);
        self.settle(outcome, self.is_strict)
    }

    fn count_down(&mut self, start: Duration) -> Result<(), ProgramError> {
        loop {
            let cue = Cue::Inspecting(self.host.elapsed().saturating_sub(start));
            self.dialogue.line().1.tell(Event::Cued(&cue))?;
            if self.dialogue.lines.has_line_ready() || self.host.wait_for_input(TICK) {
                return Ok(());
            }
        }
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
        Ok(flow)
    }

    fn refuse(&mut self, error: &LineError, is_strict: bool) -> Result<Flow, ProgramError> {
        let is_typo = self.dialogue.lines.is_typed && error.blame() != Blame::File;
        if is_strict || !is_typo {
            self.status = Status::Failure;
        }
        self.dialogue.line().1.tell(Event::Refused(error))?;
        Ok(is_strict.then_some(Ending::Stopped).into())
    }
}

/// Ctrl-C gives up whatever is under way, and Escape only an inspection.
fn gives_up(key: Key, phase: Phase) -> bool {
    match key {
        Key::Interrupt => phase != Phase::Time,
        Key::Escape => matches!(phase, Phase::Inspection(_)),
        _ => false,
    }
}
