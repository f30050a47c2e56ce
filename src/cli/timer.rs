//! The timer's loop, in a game or from the shell.

use std::time::Duration;

use super::Status;
use super::dialogue::Dialogue;
use super::typist::{Arrival, Prompt};
use crate::command::{
    Blame, Cue, Event, EventSink, Failure, Flow, LineError, Phase, Plan, Practice, Services,
};
use crate::game::{Ending, Game};
use crate::view::{Place, ProgramError};

/// How often the inspection's count is drawn.
const TICK: Duration = Duration::from_millis(100);

struct Timer<'t, 'a, 'b, 'h> {
    practice: Practice<'t, 'h>,
    /// The one that waits, if any.
    game: Option<&'t Game>,
    dialogue: &'t mut Dialogue<'a, 'b>,
    is_strict: bool,
    status: Status,
}

/// It fails if a file did, or if a line that was not typed was refused.
pub(super) fn run(
    plan: &Plan,
    game: Option<&Game>,
    dialogue: &mut Dialogue,
    services: &mut Services,
) -> Result<Status, ProgramError> {
    dialogue.console.place = Place::Timer;
    let mut timer = Timer {
        practice: Practice::new(plan, services),
        game,
        dialogue,
        is_strict: plan.options.strict,
        status: Status::Success,
    };
    timer.run()?;
    Ok(timer.status)
}

impl Timer<'_, '_, '_, '_> {
    fn run(&mut self) -> Result<(), ProgramError> {
        let opened = self.practice.open(&mut self.dialogue.line().1);
        let mut flow = self.settle(opened, true)?;
        while let Flow::Continue = flow {
            flow = self.take_line()?;
        }
        Ok(())
    }

    /// Nothing stands between the line's coming and the reading of the clock.
    fn take_line(&mut self) -> Result<Flow, ProgramError> {
        if let Phase::Inspection(start) = self.practice.phase() {
            self.count_down(start)?;
        }
        let text = self.practice.phase().prompt();
        let words = Practice::words_after;
        match self.dialogue.read_line(Prompt { text, words })? {
            Arrival::Line => {}
            Arrival::EndOfInput => return Ok(Flow::End(Ending::Quit)),
            Arrival::Interrupt => {
                self.status = Status::Interrupted;
                return Ok(Flow::End(Ending::Interrupted));
            }
        }
        let now = self.practice.services.host.elapsed();
        let (line, mut screen) = self.dialogue.line();
        let outcome = self.practice.take(line, now, &mut screen);
        self.settle(outcome, self.is_strict)
    }

    fn count_down(&mut self, start: Duration) -> Result<(), ProgramError> {
        let host = self.practice.services.host;
        loop {
            let cue = Cue::Inspecting(host.elapsed().saturating_sub(start));
            self.dialogue.line().1.tell(Event::Cued(&cue))?;
            if self.dialogue.lines.has_line_ready() || host.wait_for_input(TICK) {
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
