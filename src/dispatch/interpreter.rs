//! The interpreter carries out one line after another at the game's prompt.

use std::io;
use std::time::Duration;

use super::answer::{Answer, Failure, Flow, Sink};
use super::gather::{DONE, Gathering, wants_lines};
use super::line::{code_of, command_of, near_miss};
use super::options::{Options, SEED, STRICT};
use super::report::LineOutcome;
use super::row::{Command, Scope};
use super::run::{Invocation, with_warning};
use super::services::Services;
use super::table::Table;
use crate::cube::{Cube, Mode};
use crate::error::{Cause, Error, Result};
use crate::formats::json::{Members, Value};
use crate::game::{CubeEntry, Ending, Game, GuideStatus};
use crate::notation::{Alphabet, Expect, Reader, Reading, Script, State, Text};
use crate::view::entry::{entry_question, entry_request};
use crate::view::game::solved_again;
use crate::view::guide::guide_note;
use crate::view::page::{Page, Spaced};

const NEEDS_LOAD: Cause = Cause::text(
    "needs_load",
    "This is a whole cube, not moves. To set the cube, put `load` before it.",
    "회전이 아니라 큐브 하나를 나타냅니다. 불러오려면 앞에 `load`를 붙여 주세요.",
);

pub(crate) struct Interpreter<'a> {
    pub(crate) game: Game,
    /// These options are the command line's. A command's own override them for its line.
    options: Options,
    pub(crate) services: Services<'a>,
    /// An empty line runs this command next.
    on_enter: Option<&'static Command>,
    /// While a solve is being pasted, each line goes here.
    gathering: Option<Gathering>,
    /// The present solve began at this time.
    solve_start: Duration,
}

impl<'a> Interpreter<'a> {
    pub(crate) fn new(options: &Options, game: Game, services: Services<'a>) -> Self {
        Self {
            game,
            services,
            options: options.without(&[&SEED]),
            on_enter: None,
            gathering: None,
            solve_start: Duration::ZERO,
        }
    }

    /// Carries out a line, or reports the error that was found while reading it.
    #[inline]
    pub(crate) fn take(&mut self, line: Result<&[u8]>, sink: &mut dyn Sink) -> io::Result<Flow> {
        let before = self.game.guide().map(|_| *self.game.cube());
        let starts = self.game.starts();
        let outcome = line
            .map_err(Failure::from)
            .and_then(|line| self.run_line(line, sink));
        match outcome {
            Ok(Flow::Continue) => {}
            Ok(flow) => return Ok(flow),
            Err(Failure::Output(error)) => return Err(error),
            Err(Failure::Line(error)) => return self.refuse(&error, sink),
        }
        if self.game.starts() != starts || !self.game.solves.is_empty() {
            self.announce_solves(sink)?;
        }
        let before = before.filter(|_| self.game.starts() == starts);
        before.map_or(Ok(()), |before| self.report_guide(&before, sink))?;
        Ok(Flow::Continue)
    }

    /// Gives the words that can follow some text at its prompt.
    pub(crate) fn words_after(&self, text: &str, begun: &str) -> Vec<String> {
        let commands = self.services.table.within(Scope::Game);
        self.services.words_after(text, begun, commands)
    }

    fn refuse(&mut self, error: &Error, sink: &mut dyn Sink) -> io::Result<Flow> {
        if let Some(mistyped) = error.mistyped() {
            let alphabet = if mistyped.is_in_colors {
                Alphabet::Colors
            } else {
                Alphabet::Faces
            };
            self.game.repaired = mistyped
                .repaired
                .iter()
                .map(|&cube| State::new(cube, alphabet))
                .collect();
        }
        sink.report(error, LineOutcome::Refused)?;
        if self.options.has(&STRICT) {
            return Ok(Flow::End(Ending::Stopped));
        }
        if let Some(entry) = &self.game.entry {
            sink.answer(entry)?;
        }
        Ok(Flow::Continue)
    }

    /// Announces each solve that the line has finished, and starts the clock of the next.
    #[cold]
    fn announce_solves(&mut self, sink: &mut dyn Sink) -> io::Result<()> {
        let now = self.services.host.elapsed();
        let mut time = now.saturating_sub(std::mem::replace(&mut self.solve_start, now));
        let mut solves = self.game.solves.drain(..);
        solves.try_for_each(|count| {
            sink.say(&solved_again(sink.page(), std::mem::take(&mut time), count))
        })
    }

    fn report_guide(&self, before: &Cube, sink: &mut dyn Sink) -> io::Result<()> {
        let status = (before != self.game.cube()).then(|| self.game.guide_status());
        let status = status
            .flatten()
            .filter(|status| !status.is_past_the_end() && !status.is_at_start());
        let was_on_it = || self.game.guide().is_some_and(|g| g.route(before).is_some());
        match status {
            Some(status) if status.is_near() || was_on_it() => sink.answer(&status),
            _ => Ok(()),
        }
    }

    #[inline]
    fn run_line(&mut self, line: &[u8], sink: &mut dyn Sink) -> Result<Flow, Failure> {
        if self.gathering.is_some() {
            return self.gather(line, sink);
        }
        let on_enter = self.on_enter.take();
        let line = match line.trim_ascii() {
            [] => on_enter
                .or_else(|| self.in_lesson())
                .map_or(line, |command| command.name().as_bytes()),
            _ => line,
        };
        if self.game.entry.is_none()
            && !self.services.table.may_start_command(line)
            && let Some(script) = Script::plain(line, self.game.mode())
        {
            return Ok(self.game.play(script, sink)?.into());
        }
        self.run_code(line, sink)
    }

    /// `done` ends a pasted solve, and so does a command in small letters, which then runs.
    #[cold]
    fn gather(&mut self, line: &[u8], sink: &mut dyn Sink) -> Result<Flow, Failure> {
        let text = String::from_utf8_lossy(line);
        let is_done = DONE.contains(&text.trim());
        let is_heading =
            text.contains(':') || text.trim().starts_with(char::is_uppercase) && text.trim() != "Q";
        let is_command = !is_heading
            && command_of(self.services.table, Text::new(&text), Mode::Standard).is_some();
        if let Some(gathering) = self.gathering.as_mut().filter(|_| !is_done && !is_command) {
            return gathering.take(line, &mut self.game, &mut self.services, sink);
        }
        self.finish_gathering(sink)?;
        if is_done {
            Ok(Flow::Continue)
        } else {
            self.run_code(line, sink)
        }
    }

    pub(crate) fn is_gathering(&self) -> bool {
        self.gathering.is_some()
    }

    fn finish_gathering(&mut self, sink: &mut dyn Sink) -> Result<(), Failure> {
        let finish =
            |gathering: Gathering| gathering.finish(&mut self.game, &mut self.services, sink);
        self.gathering.take().map_or(Ok(()), finish)
    }

    /// Gives the command that Enter runs at a terminal, for as long as a hint is the guide.
    fn in_lesson(&self) -> Option<&'static Command> {
        (self.game.step().is_some() && self.game.entry.is_none() && self.services.has_keyboard())
            .then_some(self.services.table.in_lesson)
    }

    fn run_code(&mut self, line: &[u8], sink: &mut dyn Sink) -> Result<Flow, Failure> {
        let table = self.services.table;
        let code = code_of(table, line)?;
        let text = Text::new(&code);
        if self.game.entry.is_some() {
            return (table.entering)(
                text,
                &self.options,
                &mut self.game,
                &mut self.services,
                sink,
            );
        }
        let Some((command, rest)) = command_of(table, text, self.game.mode()) else {
            return turn(table, text, self.options.has(&STRICT), &mut self.game, sink);
        };
        let mut invocation = Invocation::new(table, command, &code, rest, self.options.clone())?;
        invocation.line = line;
        self.run_command(&invocation, sink)
    }

    fn run_command(
        &mut self,
        invocation: &Invocation,
        sink: &mut dyn Sink,
    ) -> Result<Flow, Failure> {
        let command = invocation.command;
        let request = invocation.request(self.game.mode()).ok();
        let request =
            request.filter(|request| !invocation.wants_help() && wants_lines(request, &self.game));
        if let Some(request) = request {
            self.gathering = Some(Gathering::begin(&request, sink)?);
            return self.gather(request.text.content.as_bytes(), sink);
        }
        let flow = invocation.run(&mut self.game, &mut self.services, sink)?;
        let is_typed = self.services.has_keyboard() && !invocation.wants_help();
        self.on_enter = command.on_enter.filter(|_| is_typed);
        Ok(flow)
    }
}

/// Plays a line that gives no command.
fn turn(
    table: &Table,
    line: Text,
    is_strict: bool,
    game: &mut Game,
    sink: &mut dyn Sink,
) -> Result<Flow, Failure> {
    let mode = game.mode();
    match (Reader { mode, niss: false }).read(line, Expect::Moves)? {
        Reading::Nothing => return Ok(Flow::Continue),
        Reading::Moves(_) => {}
        Reading::State(..) | Reading::Link(_) => return Err(NEEDS_LOAD.at(line).into()),
    }
    let reading = Script::read(line.content, mode);
    let has_strays = reading
        .as_ref()
        .map_or(true, |(_, w)| w.iter().any(|w| w.strays > 0));
    if has_strays && let Some(error) = near_miss(table, line, reading.is_ok()) {
        return Err(error.into());
    }
    let (script, warning) = reading?;
    with_warning(
        warning.map(|warning| (warning.first.clone(), warning.remedy())),
        is_strict,
        sink,
        |sink| Ok(game.play(script, sink)?.into()),
    )
}

/// This answer tells where on the guide a line has left the cube.
impl Answer for GuideStatus {
    fn keys() -> &'static str {
        "guide(done length moves way_back)"
    }

    fn text(&self, page: Page) -> String {
        guide_note(page, self)
    }

    fn json(&self, _: Page) -> Members<'_> {
        let guide = vec![
            ("done", self.route.done().into()),
            ("length", self.route.length.into()),
            ("moves", Value::text(Spaced(self.route.ahead.iter()))),
            ("way_back", Value::text(&self.way_back)),
        ];
        vec![("guide", Value::Object(guide))]
    }

    fn is_advice(&self) -> bool {
        true
    }
}

/// This answer tells which letters `enter` is waiting for.
impl Answer for CubeEntry {
    fn keys() -> &'static str {
        "entry(face rows text)"
    }

    fn text(&self, page: Page) -> String {
        entry_question(page, self)
    }

    fn json(&self, page: Page) -> Members<'_> {
        let entry = vec![
            ("face", self.wanted().map(Value::text).into()),
            ("rows", self.rows().into()),
            (
                "text",
                Value::text(entry_request(page.language, page.mode, self)),
            ),
        ];
        vec![("entry", Value::Object(entry))]
    }
}
