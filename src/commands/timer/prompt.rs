//! The timer's prompt carries out one line after another.

use super::exercise::{Exercise, Scramble};
use super::recorder::{NO_SOLVE, Recorder};
use super::results::{case_lines, timed};
use super::words::{TimerWord, typed_time};
use super::{INSPECTION, SPLITS, edit};
use crate::commands::hint::METHOD;
use crate::commands::scramble::scrambled;
use crate::commands::shared::session::{SESSION, numbered};
use crate::cube::{Cube, Hold, Mode};
use crate::dispatch::{
    Call, ClockRules, Command, Context, HELP, Request, Scope, SubPrompt, code_of, command_of,
};
use crate::error::{Cause, Result};
use crate::formats::calendar::Date;
use crate::formats::json::Value;
use crate::formats::time::{Penalty, Time};
use crate::game::{Game, Rules, TurnSink};
use crate::names::color_name;
use crate::notation::Algorithm;
use crate::notation::{Alphabet, Expect, Reader, Text};
use crate::order::OrderBy;
use crate::scramble::{Drill, moves_to};
use crate::text::{Phrase, Words, quoted};
use crate::timer::Solve;
use crate::view::page::{Page, Place, Source};

pub(super) const NO_QUESTION: Cause = Cause::new(
    "not_in_timer",
    "This command does not work in the timer. `skip` deals another scramble, and `done` leaves.",
    "타이머 안에서는 쓸 수 없는 명령입니다. 다른 스크램블은 `skip`, 나가기는 `done`입니다.",
);

const NOTHING_TO_RETRY: Cause = Cause::new(
    "no_solve",
    "There is no solve with a 3x3 scramble to deal again.",
    "다시 낼 3x3 스크램블이 있는 솔브가 없습니다.",
);
const OTHER_PUZZLE: Phrase<2> = Phrase::new(
    "Session `{0}` is for another puzzle, `{1}`. It is timed without scrambles: bring your own.",
    "세션 `{0}`의 종목은 3x3이 아닙니다: `{1}`. 스크램블 없이 시간만 잽니다.",
);

const OPENING: Phrase<2> = Phrase::new(
    "Session `{0}`. Solves so far: {1}.",
    "세션 `{0}`. 지금까지의 솔브: {1}.",
);

const INSPECTION_ON: Phrase = Phrase::new(
    "Inspection is on in this session: the first press starts it.",
    "이 세션은 미리보기를 씁니다. 처음 누르면 미리보기가 시작됩니다.",
);

const INSPECTION_OFF: Phrase = Phrase::new(
    "Inspection is off in this session.",
    "이 세션은 미리보기를 쓰지 않습니다.",
);

const SCRAMBLE: Phrase<2> = Phrase::new(
    "Scramble with {0} on top and {1} in front.",
    "{0}을 위로, {1}을 앞으로 잡고 섞으세요.",
);
const ENTER: Phrase = Phrase::new(
    "Enter starts the clock and stops it.",
    "Enter로 시작하고 Enter로 멈춥니다.",
);
const ENTER_INSPECTS: Phrase = Phrase::new(
    "Enter starts the inspection, then the clock, and then stops it.",
    "Enter를 누를 때마다 미리보기 시작, 솔브 시작, 멈춤입니다.",
);
const BAR: Phrase = Phrase::new(
    "Hold Space until it says ready, and let go. Any key stops the clock.",
    "준비 표시가 나올 때까지 스페이스를 누르고 있다가 떼세요. 아무 키로 멈춥니다.",
);
const BAR_INSPECTS: Phrase = Phrase::new(
    "Space starts the inspection, and Esc gives it up. Then hold Space until it says ready, and let \
     go. Any key stops the clock.",
    "스페이스를 누르면 미리보기가 시작되고, Esc로 취소합니다. 그다음 준비 표시가 나올 때까지 \
     스페이스를 누르고 있다가 떼세요. 아무 키로 멈춥니다.",
);
const OTHER_WORDS: Phrase = Phrase::new(
    "Or type a time, `+2`, `dnf`, `delete`, `skip`, `stats`, `session NAME`, `help` or `done`.",
    "기록을 직접 입력하거나 `+2`, `dnf`, `delete`, `skip`, `stats`, `session 이름`, `help`, \
     `done`을 쓸 수도 있습니다.",
);
const STEPS: Phrase<1> = Phrase::new(
    "Then type the moves of your {0}, with any rotations, or `skip`, or `done`.",
    "그다음 {0} 단계의 회전을 큐브 회전까지 입력하세요. 넘기려면 `skip`, 끝내려면 \
     `done`입니다.",
);
const ABOUT: Phrase<1> = Phrase::new("// After {0}", "// 스크램블: {0}");
const WAITING: Phrase<1> = Phrase::new("Next scramble: {0}", "다음 스크램블: {0}");

pub(crate) struct Timer {
    exercise: Exercise,
    /// What started the timer. Options that are not its own go on to the commands at its prompt.
    call: Call,
    recorder: Recorder,
    /// Overrides the session's own setting, until `inspection` changes that.
    inspection: Option<bool>,
    phases: usize,
    /// The scramble to solve next. It has no moves in a session of another puzzle.
    waiting: Scramble,
    solved: Option<Scramble>,
    /// Where the player goes back to.
    outer: Place,
    is_open: bool,
}

/// Of the commands that work anywhere, these would change a game or open another timer.
const REFUSED: [&str; 4] = ["load", "random", "timer", "train"];

fn works_in_timer(command: &Command) -> bool {
    command.scope == Scope::Anywhere && !REFUSED.contains(&command.name())
        || command.name() == "lang"
}

impl SubPrompt for Timer {
    fn prompt(&self, _: Page) -> Option<String> {
        Some(match &self.exercise {
            Exercise::Steps(drill) => format!("{}> ", drill.kind.name().to_uppercase()),
            _ => "TIMER> ".to_owned(),
        })
    }

    fn take(&mut self, source: Source, context: &mut Context) -> Result {
        if let Ok(line) = str::from_utf8(source.bytes).map(Text::new)
            && let Some(word) = TimerWord::with_text(line)
        {
            return self.run_word(word, line, context);
        }
        let code = code_of(context.table, source.bytes)?;
        let line = Text::new(&code);
        match (
            TimerWord::alone(line),
            command_of(context.table, line, context.console.page.mode),
        ) {
            _ if line.is_blank() => Ok(()),
            (Some(word), _) => self.run_word(word, line, context),
            (_, Some((command, text))) => self.run_command(command, text, source, context),
            _ => self.take_result(line, context),
        }
    }

    fn is_open(&self) -> bool {
        self.is_open
    }

    fn close(&mut self, context: &mut Context) -> Result {
        self.is_open = false;
        context.console.change_pages(|page| page.place = self.outer);
        Ok(())
    }

    fn words_after(&self, text: &str, begun: &str, context: &Context) -> Vec<String> {
        let commands = context
            .table
            .all()
            .filter(|command| works_in_timer(command));
        let mut words = TimerWord::words_after(text, context.host);
        words.extend(context.words_after(text, begun, &Vec::from_iter(commands)));
        words.retain(|word| !begun.is_empty() || !text.trim().is_empty() || word.is_ascii());
        words.order_by(Clone::clone);
        words.dedup();
        words
    }

    /// A drill of a step takes moves, and has no clock.
    fn clock(&self, context: &Context) -> Option<ClockRules> {
        let gives_up = |line: &[u8]| {
            let word = TimerWord::alone(Text::new(&String::from_utf8_lossy(line)));
            matches!(word, Some(TimerWord::Skip | TimerWord::Done))
        };
        self.is_timed().then(|| ClockRules {
            has_inspection: self.has_inspection(context),
            splits: self.phases - 1,
            gives_up,
        })
    }

    fn take_time(&mut self, time: Time, splits: Vec<u32>, context: &mut Context) -> Result {
        self.record(time, splits, time.penalty, context)
    }
}

impl Timer {
    pub(crate) fn start(
        exercise: Exercise,
        usual_session: &str,
        request: &Request,
        context: &mut Context,
    ) -> Result {
        let mut timer = Self::new(exercise, usual_session, request);
        context
            .console
            .change_pages(|page| page.place = Place::Timer);
        timer
            .open(context)
            .or_else(|error| timer.close(context).and(Err(error)))?;
        context.inner = Some(Box::new(timer));
        Ok(())
    }

    fn new(exercise: Exercise, usual_session: &str, request: &Request) -> Self {
        Self {
            exercise,
            call: request.call.clone(),
            recorder: Recorder::new(request.get(&SESSION).as_deref().unwrap_or(usual_session)),
            inspection: request.has(&INSPECTION).then_some(true),
            phases: request.get(&SPLITS).unwrap_or(1),
            waiting: Scramble::default(),
            solved: None,
            outer: request.page.place,
            is_open: true,
        }
    }

    fn open(&mut self, context: &mut Context) -> Result {
        let (opening, page) = (self.opening(context)?, context.console.page);
        if let Exercise::Algorithms(set) = &self.exercise {
            for message in &set.summary {
                context
                    .console
                    .advise(&page.prose(&message.words(page.language)));
            }
        }
        context.notify(None);
        advise(&(opening + "\n"), context);
        self.deal_first(context)
    }

    fn is_timed(&self) -> bool {
        !matches!(self.exercise, Exercise::Steps(_))
    }

    fn has_inspection(&self, context: &Context) -> bool {
        let kept = || Some(context.open_log()?.has_inspection(&self.recorder.session));
        self.inspection.or_else(kept).unwrap_or(false)
    }

    fn opening(&mut self, context: &mut Context) -> Result<String> {
        let page = context.console.page;
        let hold = Hold::from(&self.exercise.solved_cube());
        let scramble = page.fill(SCRAMBLE, [&color_name(hold.top), &color_name(hold.front)]);
        if let Exercise::Steps(drill) = &self.exercise {
            return Ok(page.prose(&scramble) + &page.prose(&page.fill(STEPS, [&drill.kind.name()])));
        }
        let mut sentences = vec![self.session(context)?.1];
        sentences.extend(self.event(context).map(|_| scramble));
        let keys = match (context.has_keys, self.has_inspection(context)) {
            (true, true) => BAR_INSPECTS,
            (true, false) => BAR,
            (false, true) => ENTER_INSPECTS,
            (false, false) => ENTER,
        };
        sentences.extend([keys, OTHER_WORDS].map(|phrase| page.say(phrase)));
        Ok(page.prose(&sentences.join(" ")))
    }

    /// Counts the session's solves, and says so in a sentence.
    fn session(&mut self, context: &mut Context) -> Result<(usize, String)> {
        let solves = self.recorder.summary(context.store()?.log()).solves;
        Ok((
            solves,
            context
                .console
                .page
                .fill(OPENING, [&quoted(&self.recorder.session), &solves]),
        ))
    }

    fn take_result(&mut self, line: Text, context: &mut Context) -> Result {
        let Exercise::Steps(drill) = &self.exercise else {
            return self.record(typed_time(line)?, Vec::new(), Penalty::NONE, context);
        };
        context.answer(drill.judge(context.console.page, line, &self.waiting.cube)?)?;
        self.go_on(context)
    }

    fn run_word(&mut self, word: TimerWord, line: Text, context: &mut Context) -> Result {
        let edited = match word {
            TimerWord::Done => return self.close(context),
            TimerWord::Skip => return self.skip(context),
            TimerWord::Retry => return self.retry(line.split_word().1, context),
            _ if !self.is_timed() => return Err(NO_SOLVE.into()),
            TimerWord::Inspection(is_on) => return self.set_inspection(is_on, context),
            TimerWord::Session(name) => return self.switch(name, context),
            TimerWord::Edit(edit) => self.recorder.edit(context.store()?, edit)?,
            TimerWord::Undo => self.recorder.undo(context.store()?)?,
        };
        context.answer(edited.answer(context.console.page))
    }

    /// Turns inspection on or off. Without `on` or `off`, it only says which holds.
    fn set_inspection(&mut self, is_on: Option<bool>, context: &mut Context) -> Result {
        if let Some(is_on) = is_on {
            self.inspection = None;
            context
                .store()?
                .set_inspection(&self.recorder.session, is_on)?;
        }
        let is_on = self.has_inspection(context);
        let page = context.console.page;
        let phrase = if is_on { INSPECTION_ON } else { INSPECTION_OFF };
        context.answer(page.answer(|| page.line(phrase), || vec![("inspection", is_on.into())]))
    }

    /// In a drill, somebody who gives a case up wants to know what it was.
    fn skip(&mut self, context: &mut Context) -> Result {
        context.console.advise(&case_lines(&self.waiting.cases));
        self.deal(context)
    }

    /// Deals the scramble of the solve with some number again, or else the last one.
    fn retry(&mut self, number: Text, context: &mut Context) -> Result {
        if let Some(last) = &self.solved
            && number.is_blank()
            && !last.moves.is_empty()
        {
            return self.show(last.clone(), context);
        }
        let (log, session) = (context.store()?.log(), &self.recorder.session);
        let entry = if number.is_blank() {
            log.solves(session).next_back()
        } else {
            Some(numbered(log, session, number)?)
        };
        let moves = entry.and_then(|entry| log.solve(entry).scramble.parse::<Algorithm>().ok());
        let moves = moves
            .filter(|moves| !moves.is_empty())
            .ok_or(NOTHING_TO_RETRY)?;
        self.show(self.exercise.own_scramble(moves, &context.sheet()), context)
    }

    /// Without moves, `scramble` deals another.
    fn set_scramble(&mut self, moves: Text, context: &mut Context) -> Result {
        if moves.is_blank() {
            return self.deal(context);
        }
        let reader = Reader {
            mode: Mode::Standard,
            niss: false,
        };
        let position = context.position_in(moves, reader, Expect::CubeToSolve)?;
        let is_moves = position.state.is_none() && position.on_inverse.is_empty();
        let moves = if is_moves {
            position.moves
        } else {
            moves_to(&position.cube())?
        };
        self.show(self.exercise.own_scramble(moves, &context.sheet()), context)
    }

    /// The scramble stays, unless the event changes: the cube may be scrambled already.
    fn switch(&mut self, session: Option<String>, context: &mut Context) -> Result {
        let before = self.event(context);
        if let Some(session) = session {
            self.recorder.switch(&session);
        }
        let ((solves, sentence), page) = (self.session(context)?, context.console.page);
        let members = || {
            vec![
                ("session", Value::text(&self.recorder.session)),
                ("solves", solves.into()),
            ]
        };
        context.answer(page.answer(|| page.prose(&sentence), members))?;
        if before.is_none() || self.event(context) != before {
            return self.deal_first(context);
        }
        self.recall_waiting(context);
        Ok(())
    }

    /// The time is shown even if it cannot be saved.
    fn record(
        &mut self,
        time: Time,
        splits: Vec<u32>,
        inspection: Penalty,
        context: &mut Context,
    ) -> Result {
        let date = context.host.date().and_then(Date::of);
        let mut solve = Solve::new(time, date, self.waiting.moves.to_string().into());
        solve.case = self.waiting.label.clone().into();
        solve.splits = splits;
        let saved = self
            .recorder
            .add(context, &solve, inspection, self.exercise.puzzle());
        context.answer(timed(
            context.console.page,
            &solve,
            saved.as_ref().ok(),
            &self.waiting.cases,
        ))?;
        saved.and(self.go_on(context))
    }

    fn go_on(&mut self, context: &mut Context) -> Result {
        self.solved = Some(self.waiting.clone());
        self.deal(context)
    }

    fn puzzle<'a>(&self, context: &'a Context) -> Option<&'a str> {
        context.open_log()?.puzzle(&self.recorder.session)
    }

    /// Returns the kind of scramble to deal, or `None` if none can be dealt for the session.
    fn event(&self, context: &Context) -> Option<Drill> {
        self.exercise.event(self.puzzle(context))
    }

    fn deal_first(&mut self, context: &mut Context) -> Result {
        if let (Some(puzzle), None) = (self.puzzle(context), self.event(context)) {
            context.notify([OTHER_PUZZLE.with([&quoted(&self.recorder.session), &quoted(puzzle)])]);
        }
        self.deal(context)
    }

    fn deal(&mut self, context: &mut Context) -> Result {
        let Some(event) = self.event(context) else {
            self.waiting = Scramble::default();
            return Ok(());
        };
        self.show(self.exercise.deal(&event, context)?, context)
    }

    fn show(&mut self, scramble: Scramble, context: &mut Context) -> Result {
        self.waiting = scramble;
        let Scramble { moves, cube, .. } = &self.waiting;
        context.answer(scrambled(context.console.page, moves, cube))?;
        if !self.exercise.has_cases() {
            context.console.changed(cube);
        }
        Ok(())
    }

    fn recall_waiting(&self, context: &mut Context) {
        let moves = &self.waiting.moves;
        if !moves.is_empty() {
            advise(
                &format!("\n{}\n", context.console.page.fill(WAITING, [moves])),
                context,
            );
        }
    }

    fn run_command(
        &mut self,
        command: &'static Command,
        text: Text,
        source: Source,
        context: &mut Context,
    ) -> Result {
        let mut options = self.call.options.without(self.call.command.flags);
        options.set(&SESSION, &self.recorder.session);
        if self.exercise.has_cases() {
            options.set(&METHOD, "cfop");
        }
        let mut call = match command.name() {
            _ if !works_in_timer(command) => return Err(NO_QUESTION.into()),
            "scramble" => return self.set_scramble(text, context),
            _ => Call::at_prompt(command, text, &options, context)?,
        };
        if command.name() == "help" && text.is_blank() {
            call.command = self.call.command;
            call.options.set(&HELP, "");
        }
        if command.name() == "edit" && !call.options.has(&HELP) {
            let request = call.request(source, context.console.page)?;
            return edit(&mut self.recorder, &request, context);
        }
        self.ask(&call, source, context)
    }

    /// Runs a command about the scramble that was just solved, or else the waiting one, as a
    /// hint in a drill always is. `undo` does not reach past a change to the sessions.
    fn ask(&mut self, call: &Call, source: Source, context: &mut Context) -> Result {
        let is_stuck = self.exercise.has_cases() && call.command.name() == "hint";
        let solved = self.solved.as_ref().filter(|_| !is_stuck);
        let (scramble, page) = (solved.unwrap_or(&self.waiting), context.console.page);
        let request = call.request(source, page);
        let is_about_it = request.is_ok_and(|asked| asked.text.is_blank() && asked.rest.is_text());
        if is_about_it && !call.options.has(&HELP) && !scramble.moves.is_empty() {
            advise(&(page.fill(ABOUT, [&scramble.moves]) + "\n"), context);
        }
        run_on(scramble.cube, call, source, context)?;
        if call.command.name() == "sessions" && call.words.len() > 1 {
            self.recorder.forget_changes();
        }
        context.open_log().inspect(|log| self.recorder.follow(log));
        self.recall_waiting(context);
        Ok(())
    }
}

/// Only someone at the keyboard needs advice.
fn advise(text: &str, context: &mut Context) {
    if context.has_keyboard() {
        context
            .console
            .advise(&context.console.page.fitted(text.to_owned()));
    }
}

/// Runs a command in a game of its own, while the player's game waits as it is.
fn run_on(cube: Cube, call: &Call, source: Source, context: &mut Context) -> Result {
    let game = std::mem::replace(&mut context.game, Game::new(call.mode, Rules::default()));
    context.game.load(cube, Alphabet::Colors);
    let outcome = call.run(source, context);
    context.game = game;
    outcome
}
