//! The timer's loop, in a game or from the shell.

use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Duration;

use super::dialogue::Dialogue;
use super::status::Status;
use crate::command::{
    Context, Cue, Event, EventSink, LineError, Outcome, Phase, Plan, Practice, Resources, Stop,
};
use crate::game::Game;
use crate::view::{Place, ProgramError};

/// How often the inspection's count is drawn.
const TICK: Duration = Duration::from_millis(100);

type Flow = Result<ControlFlow<()>, ProgramError>;

struct Timer<'t, 'a, 'b, 'h> {
    plan: &'t Plan,
    /// The one that waits, if any.
    game: Option<&'t Game>,
    dialogue: &'t mut Dialogue<'a, 'b>,
    resources: &'t mut Resources<'h>,
    status: Status,
}

/// It fails if a file did, or if a line that was not typed was refused.
pub(super) fn run(
    plan: &Plan,
    game: Option<&Game>,
    dialogue: &mut Dialogue,
    resources: &mut Resources,
) -> Result<Status, ProgramError> {
    dialogue.console.restyle(|style| style.place = Place::Timer);
    let (mut practice, status) = (Practice::new(plan), Status::Success);
    let mut timer = Timer {
        plan,
        game,
        dialogue,
        resources,
        status,
    };
    let opened = timer.act(|context, _| practice.open(context));
    let mut flow = timer.settle(opened, true)?;
    while flow.is_continue() {
        flow = timer.take_line(&mut practice)?;
    }
    Ok(timer.status)
}

impl Timer<'_, '_, '_, '_> {
    /// Nothing stands between the line's coming and the reading of the clock.
    fn take_line(&mut self, practice: &mut Practice) -> Flow {
        if let Phase::Inspection(start) = practice.phase() {
            self.count_down(start)?;
        }
        if !self.dialogue.read_line(practice.phase().prompt())? {
            return Ok(Break(()));
        }
        let now = self.resources.host.elapsed();
        let outcome = self.act(|context, line| practice.take(context, line, now));
        self.settle(outcome, self.plan.options.strict)
    }

    fn count_down(&mut self, start: Duration) -> Result<(), ProgramError> {
        let host = self.resources.host;
        loop {
            let cue = Cue::Inspecting(host.elapsed().saturating_sub(start));
            self.dialogue.line().1.tell(Event::Cued(&cue))?;
            if self.dialogue.lines.has_line_ready() || host.wait_for_input(TICK) {
                return Ok(());
            }
        }
    }

    fn act(
        &mut self,
        act: impl FnOnce(&mut Context, Result<&[u8], LineError>) -> Outcome,
    ) -> Outcome {
        let (options, (line, mut screen)) = (&self.plan.options, self.dialogue.line());
        let mode = options.mode.unwrap_or_default();
        act(
            &mut Context::new(mode, options, self.resources, &mut screen),
            line,
        )
    }

    fn settle(&mut self, outcome: Outcome, is_strict: bool) -> Flow {
        let flow = match outcome {
            Ok(()) => Continue(()),
            Err(Stop::End(_) | Stop::Practice(_)) => Break(()),
            Err(Stop::Output(error)) => return Err(error.into()),
            Err(Stop::Error(error)) => self.refuse(&error, is_strict)?,
        };
        self.game
            .map_or(Ok(()), |game| self.dialogue.end_line(game))?;
        Ok(flow)
    }

    fn refuse(&mut self, error: &LineError, is_strict: bool) -> Flow {
        let is_typo = self.dialogue.lines.is_typed && !error.is_about_a_file();
        if is_strict || !is_typo {
            self.status = Status::Failure;
        }
        self.dialogue.line().1.tell(Event::Refused(error))?;
        Ok(if is_strict { Break(()) } else { Continue(()) })
    }
}
