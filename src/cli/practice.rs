//! The timer's loop, in a game or from the shell.

use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Duration;

use super::command_line::Call;
use super::dialogue::Dialogue;
use super::screen::Format;
use super::status::Status;
use crate::command::{
    Context, Cue, Event, EventSink, LineError, LineErrorKind, Options, Outcome, Phase, Plan,
    Planner, Practice, Resources, Stop, UsageError, arguments, catalog,
};
use crate::host::Host;
use crate::notation::Text;
use crate::view::{Place, ProgramError};

/// How often the inspection's count is drawn.
const TICK: Duration = Duration::from_millis(100);

type Flow = Result<ControlFlow<()>, ProgramError>;

struct Timer<'t, 'a, 'b, 'h> {
    plan: &'t Plan,
    dialogue: &'t mut Dialogue<'a, 'b>,
    resources: &'t mut Resources<'h>,
    status: Status,
}

pub(super) fn serve(
    options: &Options,
    planner: Planner,
    call: &Call,
    mut dialogue: Dialogue,
    host: &dyn Host,
) -> Result<Status, ProgramError> {
    let (spec, text) = (&call.command.spec, call.text());
    let plan = arguments(spec, Text::new(&text)).and_then(|arguments| planner(options, arguments));
    let plan = plan.map_err(|error| match error.kind {
        LineErrorKind::Usage(error) => error,
        _ => UsageError::BadArgument(spec),
    })?;
    run(
        &plan,
        &mut dialogue,
        &mut Resources::new(host, catalog(), options.seed),
    )
}

/// It fails if a file did, or if a line that was not typed was refused.
pub(super) fn run(
    plan: &Plan,
    dialogue: &mut Dialogue,
    resources: &mut Resources,
) -> Result<Status, ProgramError> {
    let (mut practice, status) = (Practice::new(plan), Status::Success);
    dialogue.console.restyle(|style| style.place = Place::Timer);
    let mut timer = Timer {
        plan,
        dialogue,
        resources,
        status,
    };
    if timer
        .act(true, |context, _| practice.open(context))?
        .is_continue()
    {
        while timer.take_line(&mut practice)?.is_continue() {}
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
        self.act(self.plan.options.strict, |context, line| {
            practice.take(context, line, now)
        })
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
        is_strict: bool,
        act: impl FnOnce(&mut Context, Result<&[u8], LineError>) -> Outcome,
    ) -> Flow {
        let (options, (line, mut screen)) = (&self.plan.options, self.dialogue.line());
        if screen.format == Format::Json {
            screen.format = Format::JsonEvents;
        }
        let mode = options.mode.unwrap_or_default();
        let error = match act(
            &mut Context::new(mode, options, self.resources, &mut screen),
            line,
        ) {
            Ok(()) => return Ok(Continue(())),
            Err(Stop::End(_) | Stop::Practice(_)) => return Ok(Break(())),
            Err(Stop::Output(error)) => return Err(error.into()),
            Err(Stop::Error(error)) => error,
        };
        screen.tell(Event::Refused(&error))?;
        if is_strict || !screen.source.is_typed || matches!(error.kind, LineErrorKind::File(_)) {
            self.status = Status::Failure;
        }
        Ok(if is_strict { Break(()) } else { Continue(()) })
    }
}
