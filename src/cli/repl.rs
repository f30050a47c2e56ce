//! The loop that prompts, reads a line, and plays it or passes it on.

use std::time::Duration;

use super::Status;
use super::input::Lines;
use super::typist::Typist;
use crate::commands::{METHOD, NEXT};
use crate::cube::Cube;
use crate::dispatch::{Context, KEEP_GOING, Options, code_of, command_of, near_miss};
use crate::error::{Cause, Result};
use crate::formats::json::Unbraced;
use crate::game::{Ending, Game, OnSolve, Rules};
use crate::notation::{Expect, Reader, Reading, Script, Text};
use crate::terminal::{Arrival, Clock};
use crate::view::game::{UNPLAYED, closing, game_members, solved_again, welcome};
use crate::view::guide::guide_answer;
use crate::view::net::frame;
use crate::view::page::{Format, Page, Place, Source};

/// On a terminal, a line of more turns than this draws only its last net.
const MOST_NETS_ON_TERMINAL: u64 = 1000;

const NEEDS_LOAD: Cause = Cause::text(
    "needs_load",
    "This is a whole cube, not moves. To set the cube, put `load` before it.",
    "회전이 아니라 큐브 하나를 나타냅니다. 불러오려면 앞에 `load`를 붙여 주세요.",
);

pub(super) struct Repl<'r, 'a> {
    pub(super) context: &'r mut Context<'a>,
    pub(super) lines: Lines<'a>,
    /// Present where the program edits the lines itself.
    pub(super) typist: Option<Typist<'a>>,
    pub(super) clock: Clock,
    has_game: bool,
    /// When the present solve began.
    solve_start: Duration,
}

impl<'r, 'a> Repl<'r, 'a> {
    pub(super) fn new(lines: Lines<'a>, context: &'r mut Context<'a>, has_prompt: bool) -> Self {
        let is_for_people = has_prompt && !context.console.page.is_json();
        let typist = is_for_people.then(|| Typist::new(context.host)).flatten();
        context.has_keys = typist.is_some();
        Self {
            context,
            lines,
            typist,
            clock: Clock::default(),
            has_game: false,
            solve_start: Duration::ZERO,
        }
    }

    /// Plays a game to its end.
    pub(super) fn play(mut self) -> Result<Status> {
        self.open();
        let ending = self.run()?;
        self.close(ending);
        if let Ending::Won { line_unfinished } = ending
            && (line_unfinished || self.has_more())
        {
            self.context.console.notice(UNPLAYED);
        }
        Ok(status(ending))
    }

    /// Serves any sub-prompt that a command of the shell's has left.
    pub(super) fn serve(mut self) -> Result<Status> {
        let status = status(self.run()?);
        let has_failed = self.context.has_failed && status == Status::Success;
        Ok(if has_failed { Status::Failure } else { status })
    }

    /// The game's tutor takes `--method`, so that a later line can change it for good.
    fn open(&mut self) {
        let Context {
            console,
            game,
            options,
            ..
        } = self.context;
        console.change_pages(|page| page.place = Place::Game);
        (self.has_game, console.joins_answers) = (true, true);
        *game = Game::new(console.page.mode, rules(options, console.page));
        game.tutor.method = options.get(&METHOD).unwrap_or_default();
        *options = options.without(&[&METHOD]);
        if self.lines.is_typed && console.page.on_terminal {
            console.advise(&welcome(console.page));
        }
        if console.page.is_talkative() {
            frame(console.page, console.out.room(), None, game.cube());
        }
    }

    fn run(&mut self) -> Result<Ending> {
        while self.context.game.ending.is_none() && (self.has_game || self.context.inner.is_some())
        {
            self.step()?;
            self.context.console.out.check()?;
        }
        self.close_inner();
        self.context.finish_waiting();
        Ok(self.context.game.ending.unwrap_or(Ending::Quit))
    }

    /// Waits for a line, or for a key where there is a clock, and acts on it.
    #[inline]
    fn step(&mut self) -> Result {
        if let Some(rules) = self
            .context
            .inner
            .as_ref()
            .and_then(|inner| inner.clock(self.context))
        {
            return self.work_clock(&rules);
        }
        let arrival = self.read_line(&self.prompt())?;
        self.take(arrival);
        Ok(())
    }

    /// The end of the input and Ctrl-C end the game, or only the timer that was opened in it.
    #[inline]
    pub(super) fn take(&mut self, arrival: Arrival) {
        let is_in_timer = self.has_game && self.context.console.page.place == Place::Timer;
        match arrival {
            Arrival::Line => {
                let outcome = self.lines.check().and_then(|()| self.take_line());
                self.end_line(outcome);
            }
            _ if is_in_timer => self.close_inner(),
            Arrival::EndOfInput => self.context.game.ending = Some(Ending::Quit),
            Arrival::Interrupt => self.context.game.ending = Some(Ending::Interrupted),
        }
    }

    fn close_inner(&mut self) {
        let outcome = self
            .context
            .with_inner(|inner, context| inner.close(context));
        self.context.inner = None;
        if let Err(error) = outcome {
            self.context.refuse(&error, self.lines.source());
        }
    }

    #[inline]
    fn take_line(&mut self) -> Result {
        let (source, context) = (self.lines.source(), &mut *self.context);
        let before = context.game.guide().map(|_| *context.game.cube());
        let starts = context.game.starts();
        if context.inner.is_some() {
            context.with_inner(|inner, context| inner.take(source, context))?;
        } else {
            play_line(source, context)?;
        }
        let is_same_cube = context.game.starts() == starts;
        if !is_same_cube || !context.game.solves.is_empty() {
            self.announce_solves();
        }
        before
            .filter(|_| is_same_cube)
            .inspect(|before| self.report_guide(before));
        Ok(())
    }

    /// In JSON, each line of a game gets one object; a blank one only if it did something.
    #[inline]
    pub(super) fn end_line(&mut self, outcome: Result) {
        if let Err(error) = outcome {
            self.context.refuse(&error, self.lines.source());
        }
        let Context { console, game, .. } = self.context;
        if self.has_game
            && console.page.is_json()
            && (console.is_in_object || !self.lines.is_blank())
        {
            console.add_members(Unbraced(&game_members(game, None)));
            console.end_object();
        }
        if !self.has_game && !self.lines.has_line_ready() {
            self.context.finish_waiting();
        }
    }

    /// Announces each solve that the line has finished, and starts the clock of the next.
    #[cold]
    fn announce_solves(&mut self) {
        let Context {
            console,
            game,
            host,
            ..
        } = self.context;
        let now = host.elapsed();
        let mut time = now.saturating_sub(std::mem::replace(&mut self.solve_start, now));
        for count in game.solves.drain(..) {
            console.say(&solved_again(
                console.page,
                std::mem::take(&mut time),
                count,
            ));
        }
    }

    fn report_guide(&mut self, before: &Cube) {
        let Context { console, game, .. } = self.context;
        let was_on_it = || {
            game.guide()
                .is_some_and(|guide| guide.route(before).is_some())
        };
        if before != game.cube()
            && game.ending.is_none()
            && console.told.asked != Some(*game.cube())
            && let Some(status) = game.guide_status()
            && !status.is_past_the_end()
            && !status.is_at_start()
            && (status.is_near() || was_on_it())
        {
            console.confirm(guide_answer(console.page, &status));
        }
    }

    fn close(&mut self, ending: Ending) {
        let Context {
            console,
            game,
            host,
            ..
        } = self.context;
        if console.page.is_json() {
            console.add_members(Unbraced(&game_members(
                game,
                Some((ending, host.elapsed())),
            )));
            console.end_object();
        } else {
            if console.page.format == Format::Quiet {
                frame(console.page, console.out.room(), None, game.cube());
            }
            console.print(&closing(console.page, game, ending, host.elapsed()));
        }
    }
}

/// Carries out a line at the game's own prompt. Most lines are bare moves, which have a fast reader.
#[inline]
fn play_line(source: Source, context: &mut Context) -> Result {
    let (line, table, mode) = (source.bytes, context.table, context.game.mode());
    if line.trim_ascii().is_empty() && context.game.is_guiding() && context.has_keyboard() {
        return context.run(&NEXT, Text::new(""), source);
    }
    if !table.may_start_command(line)
        && let Some(script) = Script::plain(line, mode)
    {
        context.game.play(script, &mut context.console);
        return Ok(());
    }
    let code = code_of(table, line)?;
    match command_of(table, Text::new(&code), mode) {
        Some((command, text)) => context.run(command, text, source),
        None => play_moves(Text::new(&code), source, context),
    }
}

fn play_moves(line: Text, source: Source, context: &mut Context) -> Result {
    let mode = context.game.mode();
    match (Reader { mode, niss: false }).read(line, Expect::Moves)? {
        Reading::Nothing => return Ok(()),
        Reading::Moves(_) => {}
        Reading::State(..) | Reading::Link(_) => return Err(NEEDS_LOAD.at(line)),
    }
    let reading = Script::read(line.content, mode);
    let has_strays = reading
        .as_ref()
        .map_or(true, |(_, w)| w.iter().any(|w| w.strays > 0));
    if has_strays && let Some(error) = near_miss(context.table, line, reading.is_ok()) {
        return Err(error);
    }
    let (script, warning) = reading?;
    let mistake = warning.map(|warning| (warning.first.clone(), warning.remedy()));
    context.despite(mistake, source, |context| {
        context.game.play(script, &mut context.console)
    })
}

fn status(ending: Ending) -> Status {
    match ending {
        Ending::Quit | Ending::Won { .. } => Status::Success,
        Ending::Stopped => Status::Failure,
        Ending::Interrupted => Status::Interrupted,
    }
}

fn rules(options: &Options, page: Page) -> Rules {
    let on_solve = match (
        options.has(&KEEP_GOING),
        page.on_terminal && !page.is_json(),
    ) {
        (false, _) => OnSolve::Win,
        (true, true) => OnSolve::Announce,
        (true, false) => OnSolve::Ignore,
    };
    let most_turns_shown = match (page.format, page.on_terminal) {
        (Format::Text, true) => [MOST_NETS_ON_TERMINAL, 0],
        (Format::Text, false) => [u64::MAX; 2],
        _ => [0; 2],
    };
    Rules {
        on_solve,
        most_turns_shown,
    }
}
