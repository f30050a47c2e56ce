//! The prompt: carries out one line after another on a game.

use std::io;
use std::time::Duration;

use super::context::{Context, Resources};
use super::dispatch::Invocation;
use super::entering;
use super::error::{LineError, LineErrorKind};
use super::event::{Event, EventSink};
use super::invocation::{command_of, near_miss};
use super::options::Options;
use super::plan::Plan;
use super::stop::{Outcome, Stop, ended};
use super::table::{catalog, may_start_command};
use crate::cube::Cube;
use crate::game::{Ending, Game, Rules};
use crate::host::{Host, Stream};
use crate::notation::{Expect, ReadErrorKind, Reading, Script, Text, code};

/// What Enter alone does at a terminal, after one of these commands.
const REPEATED_BY_ENTER: [&str; 2] = ["next", "back"];

pub(crate) struct Interpreter<'a> {
    pub(crate) game: Game,
    /// Those of the command line. A command's own go on top, for that line.
    options: Options,
    pub(crate) resources: Resources<'a>,
    /// The last line has asked for the timer.
    pub(crate) plan: Option<Box<Plan>>,
    enter_means_next: bool,
    /// When the present solve began.
    solve_start: Duration,
}

impl<'a> Interpreter<'a> {
    pub(crate) fn new(mut options: Options, rules: Rules, host: &'a dyn Host) -> Self {
        let mut game = Game::new(options.mode.unwrap_or_default(), rules);
        game.tutor.method = options.method.take().unwrap_or_default();
        Self {
            game,
            resources: Resources::new(host, catalog(), options.seed.take()),
            options,
            plan: None,
            enter_means_next: false,
            solve_start: Duration::ZERO,
        }
    }

    /// Carries out a line, or reports the error that was found while reading it.
    #[inline]
    pub(crate) fn take(
        &mut self,
        line: Result<&[u8], LineError>,
        sink: &mut dyn EventSink,
    ) -> io::Result<Option<Ending>> {
        let before = self.game.guide().map(|_| *self.game.cube());
        let starts = self.game.starts();
        match line
            .map_err(Stop::from)
            .and_then(|line| self.run_line(line, sink))
        {
            Ok(()) => {}
            Err(Stop::End(ending)) => return Ok(Some(ending)),
            Err(Stop::Practice(plan)) => self.plan = Some(plan),
            Err(Stop::Output(error)) => return Err(error),
            Err(Stop::Error(error)) => return self.refuse(&error, sink),
        }
        if self.game.starts() != starts || !self.game.solves.is_empty() {
            self.announce_solves(sink)?;
        }
        before.map_or(Ok(()), |before| self.report_guide(&before, sink))?;
        Ok(None)
    }

    fn refuse(
        &mut self,
        error: &LineError,
        sink: &mut dyn EventSink,
    ) -> io::Result<Option<Ending>> {
        if let LineErrorKind::Read(ReadErrorKind::State(error)) = &error.kind {
            self.game.repaired.clone_from(&error.repaired);
        }
        sink.tell(Event::Refused(error))?;
        if self.options.strict {
            return Ok(Some(Ending::Stopped));
        }
        if let Some(entry) = &self.game.entry {
            sink.tell(Event::Asked(entry))?;
        }
        Ok(None)
    }

    /// Also starts the clock of the next solve.
    #[cold]
    fn announce_solves(&mut self, sink: &mut dyn EventSink) -> io::Result<()> {
        let now = self.resources.host.elapsed();
        let mut time = now.saturating_sub(std::mem::replace(&mut self.solve_start, now));
        let mut solves = self.game.solves.drain(..);
        solves.try_for_each(|count| sink.tell(Event::Solved(std::mem::take(&mut time), count)))
    }

    fn report_guide(&self, before: &Cube, sink: &mut dyn EventSink) -> io::Result<()> {
        let status = (before != self.game.cube()).then(|| self.game.guide_status());
        let status = status.flatten().filter(|status| !status.is_past_the_end());
        let was_on_it = || self.game.guide().is_some_and(|g| g.route(before).is_some());
        match status {
            Some(status) if status.is_near() || was_on_it() => sink.tell(Event::Guided(&status)),
            _ => Ok(()),
        }
    }

    #[inline]
    fn run_line(&mut self, line: &[u8], sink: &mut dyn EventSink) -> Outcome {
        let line = match std::mem::take(&mut self.enter_means_next) && line.trim_ascii().is_empty()
        {
            true => REPEATED_BY_ENTER[0].as_bytes(),
            false => line,
        };
        if self.game.entry.is_none()
            && !may_start_command(line)
            && let Some(script) = Script::plain(line, self.game.mode())
        {
            return ended(self.game.play(script, sink)?);
        }
        self.run_code(&code(line).map_err(LineError::from)?, line, sink)
    }

    fn run_code(&mut self, code: &str, whole: &[u8], sink: &mut dyn EventSink) -> Outcome {
        let (line, is_entering) = (Text::new(code), self.game.entry.is_some());
        if let Some((command, text)) = command_of(line, self.game.mode()).filter(|_| !is_entering) {
            let invocation = Invocation::new(command, code, text, self.options.clone())?;
            self.run_command(&invocation, sink)?;
            let warning = command.spec.lost_moves(whole);
            return Ok(warning.map_or(Ok(()), |warning| sink.tell(Event::Warned(&warning)))?);
        }
        let mut context = Context::new(self.game.mode(), &self.options, &mut self.resources, sink);
        match is_entering {
            true => entering::take(&mut self.game, &mut context, line),
            false => turn(&mut self.game, &mut context, line),
        }
    }

    fn run_command(&mut self, invocation: &Invocation, sink: &mut dyn EventSink) -> Outcome {
        invocation.run(&mut self.game, &mut self.resources, sink)?;
        let is_typed = self.resources.host.is_terminal(Stream::Input);
        self.enter_means_next = is_typed
            && REPEATED_BY_ENTER
                .iter()
                .any(|name| invocation.carries_out(name));
        Ok(())
    }
}

/// Plays a line that gives no command.
fn turn(game: &mut Game, context: &mut Context, line: Text) -> Outcome {
    match context.reader().read(line, Expect::Moves)? {
        Reading::Nothing => return Ok(()),
        Reading::Moves(_) => {}
        Reading::State(..) | Reading::Link(_) => Err(line.error(LineErrorKind::NeedsLoad))?,
    }
    let reading = Script::read(line.content, context.mode);
    let has_strays = reading
        .as_ref()
        .map_or(true, |(_, w)| w.iter().any(|w| w.strays > 0));
    if let Some(error) = has_strays
        .then(|| near_miss(line, reading.is_ok()))
        .flatten()
    {
        return Err(error.into());
    }
    let (script, warning) = reading.map_err(LineError::from)?;
    let play = |context: &mut Context| ended(game.play(script, context.sink)?);
    context.run_with_warning(warning.map(LineError::from), play)
}
