//! Carries out one line after another at the timer's prompt.

use std::io;

use super::exercise::{Exercise, PracticePlan, Scramble};
use super::recorder::{NO_SOLVE, Recorder};
use super::words::{Word, typed_time};
use super::{Cue, Opening, PracticeAnswer, Summary, Timed};
use crate::command::commands::play::PlayAnswer;
use crate::command::commands::timer::numbered_edit;
use crate::command::completion;
use crate::command::dispatch::Invocation;
use crate::command::error::{Cause, Failure, LineError};
use crate::command::event::{Event, EventSink, Flow, Notice};
use crate::command::request::{Request, code_of, command_of};
use crate::command::services::Services;
use crate::command::table::{Command, InTimer};
use crate::cube::Mode;
use crate::game::{Ending, Game, OnSolve, Rules};
use crate::host::Host;
use crate::notation::{Alphabet, Expect, Reader, Text};
use crate::phrase::{Detail, Phrase};
use crate::scramble::Drill;
use crate::timer::{Date, Penalty, Time};

const NO_PLAY: Rules = Rules {
    on_solve: OnSolve::Ignore,
    most_turns_shown: [0; 2],
};

const NO_QUESTION: Cause = Cause::new(
    "not_in_timer",
    "This command does not work in the timer. `skip` deals another scramble, and `done` leaves.",
    "타이머 안에서는 쓸 수 없는 명령입니다. 다른 스크램블은 `skip`, 나가기는 `done`입니다.",
);

const NOTHING_TO_RETRY: Cause = Cause::new(
    "no_solve",
    "No scramble has been solved yet, so there is none to deal again.",
    "아직 맞춘 스크램블이 없어 다시 낼 수 없습니다.",
);
const OTHER_PUZZLE: Phrase<2> = Phrase::new(
    "Session `{0}` is for another puzzle, `{1}`. It is timed without scrambles: bring your own.",
    "세션 `{0}`의 종목은 3x3이 아닙니다: `{1}`. 스크램블 없이 시간만 잽니다.",
);
const UNLIKELY: Phrase<2> = Phrase::new(
    "Was {0} meant? If not, type `edit {1} TIME`, as in `edit {1} 12.00`, or `delete`.",
    "기록이 정말 {0}인가요? 아니라면 `edit {1} 12.00`처럼 고치거나 `delete`로 지우세요.",
);

pub(crate) struct Practice<'a, 'h> {
    plan: &'a PracticePlan,
    services: &'a mut Services<'h>,
    recorder: Recorder,
    /// It takes the place of the session's own setting, until `inspection` changes that.
    inspection: Option<bool>,
    /// It has no moves in a session of another puzzle.
    waiting: Scramble,
    solved: Option<Scramble>,
}

impl<'a, 'h> Practice<'a, 'h> {
    pub(crate) fn new(plan: &'a PracticePlan, services: &'a mut Services<'h>) -> Self {
        Self {
            plan,
            services,
            recorder: Recorder::new(&plan.session),
            inspection: plan.options.inspection.then_some(true),
            waiting: Scramble::default(),
            solved: None,
        }
    }

    /// Whether it takes times. A drill of a step takes moves.
    pub(crate) fn is_timed(&self) -> bool {
        !matches!(self.plan.exercise, Exercise::Steps(_))
    }

    pub(crate) fn prompt(&self) -> String {
        match &self.plan.exercise {
            Exercise::Steps(drill) => format!("{}> ", drill.kind.name().to_uppercase()),
            _ => "TIMER> ".to_owned(),
        }
    }

    pub(crate) fn has_inspection(&self) -> bool {
        let kept = || {
            Some(
                self.services
                    .open_log()?
                    .has_inspection(&self.recorder.session),
            )
        };
        self.inspection.or_else(kept).unwrap_or(false)
    }

    /// Whether a line gives up the solve that is under way.
    pub(crate) fn gives_up(line: &[u8]) -> bool {
        let word = str::from_utf8(line)
            .ok()
            .map(Text::new)
            .and_then(Word::alone);
        matches!(word, Some(Word::Skip | Word::Done))
    }

    /// The words that can follow some text at its prompt.
    pub(crate) fn words_after(text: &str, begun: &str, host: &dyn Host) -> Vec<String> {
        let questions = Command::all().filter(|command| command.in_timer != InTimer::Refused);
        let mut words = Word::words_after(text, host);
        words.extend(completion::words_after(text, begun, host, questions));
        words.retain(|word| !begun.is_empty() || !text.trim().is_empty() || word.is_ascii());
        words.sort_unstable();
        words.dedup();
        words
    }

    pub(crate) fn open(
        &mut self,
        has_bar: bool,
        sink: &mut dyn EventSink,
    ) -> Result<Flow, Failure> {
        let hold = (&self.plan.exercise.solved_cube()).into();
        let cue = match &self.plan.exercise {
            Exercise::Steps(drill) => Cue::Steps(hold, drill.kind),
            _ => Cue::Timing(Opening {
                session: &self.plan.session,
                solves: self.recorder.summary(self.services.store()?.log()).solves,
                hold: self.event().map(|_| hold),
                has_inspection: self.has_inspection(),
                has_bar,
            }),
        };
        sink.notices(&self.services.take_notices())?;
        self.cue(&cue, sink)?;
        self.deal_first(sink)?;
        Ok(Flow::Continue)
    }

    pub(crate) fn take(
        &mut self,
        line: Result<&[u8], LineError>,
        sink: &mut dyn EventSink,
    ) -> Result<Flow, Failure> {
        let outcome = self.run_line(line?, sink);
        sink.notices(&self.services.take_notices())?;
        outcome
    }

    fn run_line(&mut self, line: &[u8], sink: &mut dyn EventSink) -> Result<Flow, Failure> {
        let raw = str::from_utf8(line).ok().map(Text::new);
        if let Some(word) = raw.and_then(Word::with_text) {
            return self.run_word(word, sink);
        }
        let code = code_of(line)?;
        let line = Text::new(&code);
        match (Word::alone(line), command_of(line, self.plan.mode)) {
            _ if line.is_blank() => {}
            (Some(word), _) => return self.run_word(word, sink),
            (_, Some((command, moves))) if command.in_timer == InTimer::Deals => {
                self.set_scramble(moves, sink)?
            }
            (_, Some((command, text))) => {
                let invocation = self.invocation(command, &code, text)?;
                self.run_command(&invocation, sink)?;
            }
            _ => self.take_result(line, sink)?,
        }
        Ok(Flow::Continue)
    }

    fn take_result(&mut self, line: Text, sink: &mut dyn EventSink) -> Result<(), Failure> {
        let Exercise::Steps(drill) = &self.plan.exercise else {
            return self.record(typed_time(line)?, Penalty::NONE, sink);
        };
        let attempt = drill.judge(line, self.plan.mode, &self.waiting.cube)?;
        sink.answer(PracticeAnswer::Step(attempt).into())?;
        self.go_on(sink)
    }

    fn run_word(&mut self, word: Word, sink: &mut dyn EventSink) -> Result<Flow, Failure> {
        match word {
            Word::Done => return Ok(Flow::End(Ending::Quit)),
            Word::Skip => self.deal(sink)?,
            Word::Retry => self.retry(sink)?,
            _ if !self.is_timed() => return Err(NO_SOLVE.into()),
            Word::Inspection(is_on) => self.set_inspection(is_on, sink)?,
            Word::Edit(edit) => {
                sink.answer(self.recorder.edit(self.services.store()?, edit)?.into())?
            }
            Word::Undo => sink.answer(self.recorder.undo(self.services.store()?)?.into())?,
            Word::Session(name) => self.switch(name, sink)?,
        }
        Ok(Flow::Continue)
    }

    /// Without a word after it, `inspection` only says how it stands.
    fn set_inspection(
        &mut self,
        is_on: Option<bool>,
        sink: &mut dyn EventSink,
    ) -> Result<(), Failure> {
        if let Some(is_on) = is_on {
            self.inspection = None;
            self.services
                .store()?
                .set_inspection(&self.recorder.session, is_on)?;
        }
        Ok(sink.answer(PracticeAnswer::Inspection(self.has_inspection()).into())?)
    }

    /// Before this timer's first solve, the session's last solve has the scramble.
    fn retry(&mut self, sink: &mut dyn EventSink) -> Result<(), Failure> {
        let kept = || {
            let log = self.services.open_log()?;
            let moves = log
                .solve(log.solves(&self.recorder.session).next_back()?)
                .scramble
                .parse()
                .ok()?;
            Some(self.plan.exercise.scramble_of(moves))
        };
        let last = self
            .solved
            .clone()
            .or_else(kept)
            .filter(|last| !last.moves.is_empty());
        self.show(last.ok_or(NOTHING_TO_RETRY)?, sink)
    }

    /// Without moves, `scramble` deals another.
    fn set_scramble(&mut self, moves: Text, sink: &mut dyn EventSink) -> Result<(), Failure> {
        if moves.is_blank() {
            return self.deal(sink);
        }
        let reader = Reader {
            mode: Mode::Standard,
            niss: false,
        };
        let moves = reader.position(moves, Expect::Moves)?.moves;
        let scramble = self
            .plan
            .exercise
            .own_scramble(moves, &self.services.sheet());
        self.show(scramble, sink)
    }

    /// The scramble stays, unless the event changes: the cube may be scrambled already.
    fn switch(&mut self, session: Option<String>, sink: &mut dyn EventSink) -> Result<(), Failure> {
        let before = self.event();
        if let Some(session) = session {
            self.recorder.switch(&session);
        }
        let solves = self.recorder.summary(self.services.store()?.log()).solves;
        sink.answer(PracticeAnswer::Session(self.recorder.session.clone(), solves).into())?;
        if before.is_none() || self.event() != before {
            return self.deal_first(sink);
        }
        Ok(self.cue(&Cue::Waiting(&self.waiting.moves), sink)?)
    }

    /// The time is shown even if it cannot be saved.
    pub(crate) fn record(
        &mut self,
        time: Time,
        inspection: Penalty,
        sink: &mut dyn EventSink,
    ) -> Result<(), Failure> {
        let date = self.services.host.date().and_then(Date::of);
        let solve = self.waiting.solved_in(time, date);
        let store = self.services.store();
        let saved = store.and_then(|store| {
            self.recorder
                .add(store, &solve, inspection, self.plan.exercise.puzzle())
        });
        self.recorder.has_failed = saved.is_err();
        sink.notices(&self.services.take_notices())?;
        self.announce(time, saved.as_ref().ok().copied(), sink)?;
        let dealt = self.go_on(sink);
        saved.map_err(Failure::from).and(dealt)
    }

    /// A time that can hardly be meant is queried, and is no record.
    fn announce(
        &self,
        time: Time,
        mut summary: Option<Summary>,
        sink: &mut dyn EventSink,
    ) -> io::Result<()> {
        if let Some(summary) = summary.as_mut().filter(|_| self.recorder.has_outlier()) {
            summary
                .averages
                .iter_mut()
                .for_each(|average| average.is_new_best = false);
            let details = [Detail::text(time), Detail::text(summary.solves)];
            sink.notices(&[Notice::Message(UNLIKELY.with(details))])?;
        }
        let timed = Timed {
            time,
            scramble: self.waiting.moves.clone(),
            summary,
            cases: self.waiting.cases.clone(),
        };
        sink.answer(PracticeAnswer::Timed(timed.into()).into())
    }

    fn go_on(&mut self, sink: &mut dyn EventSink) -> Result<(), Failure> {
        self.solved = Some(self.waiting.clone());
        self.deal(sink)
    }

    fn puzzle(&self) -> Option<&str> {
        self.services.open_log()?.puzzle(&self.recorder.session)
    }

    /// None if no scrambles can be dealt for the session.
    fn event(&self) -> Option<Drill> {
        self.plan.exercise.event(self.puzzle())
    }

    fn deal_first(&mut self, sink: &mut dyn EventSink) -> Result<(), Failure> {
        if let Some(puzzle) = self.puzzle().filter(|_| self.event().is_none()) {
            let details = [&self.recorder.session, puzzle].map(Detail::excerpt);
            sink.notices(&[Notice::Message(OTHER_PUZZLE.with(details))])?;
        }
        self.deal(sink)
    }

    fn deal(&mut self, sink: &mut dyn EventSink) -> Result<(), Failure> {
        let Some(event) = self.event() else {
            self.waiting = Scramble::default();
            return Ok(());
        };
        let scramble = self.plan.exercise.deal(&event, self.services)?;
        self.show(scramble, sink)
    }

    fn show(&mut self, scramble: Scramble, sink: &mut dyn EventSink) -> Result<(), Failure> {
        self.waiting = scramble;
        let Scramble { moves, cube, .. } = &self.waiting;
        sink.answer(PlayAnswer::Scramble(moves.clone(), *cube).into())?;
        if !self.plan.exercise.has_cases() {
            sink.changed(cube)?;
        }
        Ok(())
    }

    /// Only someone at the keyboard needs it.
    fn cue(&self, cue: &Cue, sink: &mut dyn EventSink) -> io::Result<()> {
        if self.services.has_keyboard() {
            sink.tell(Event::Cued(cue))?;
        }
        Ok(())
    }

    fn run_command(
        &mut self,
        invocation: &Invocation,
        sink: &mut dyn EventSink,
    ) -> Result<(), Failure> {
        if invocation.options.help {
            return self.ask(invocation, sink);
        }
        let request = || invocation.request(self.plan.mode);
        match invocation.command.in_timer {
            InTimer::Edits => self.edit_numbered(&request()?, sink)?,
            InTimer::Tidies if request()?.keyword.is_some() => {
                self.ask(invocation, sink)?;
                self.recorder.forget_changes();
            }
            _ => self.ask(invocation, sink)?,
        }
        Ok(())
    }

    fn edit_numbered(
        &mut self,
        request: &Request,
        sink: &mut dyn EventSink,
    ) -> Result<(), Failure> {
        let (number, edit) = numbered_edit(request)?;
        let session = request.options.session.as_deref().unwrap_or_default();
        let answer = self
            .recorder
            .edit_numbered(self.services.store()?, session, number, edit)?;
        Ok(sink.answer(answer.into())?)
    }

    /// A question is about the scramble that was just solved, or else the first.
    fn ask(&mut self, question: &Invocation, sink: &mut dyn EventSink) -> Result<(), Failure> {
        let scramble = self.solved.as_ref().unwrap_or(&self.waiting);
        let request = question.request(self.plan.mode);
        let is_bare =
            request.is_ok_and(|request| request.text.is_blank() && request.rest.is_text());
        if is_bare && !question.options.help {
            self.cue(&Cue::About(&scramble.moves), sink)?;
        }
        let mut game = Game::new(self.plan.mode, NO_PLAY);
        game.load(scramble.cube, Alphabet::Colors);
        _ = question.run(&mut game, self.services, sink)?;
        if let Some(log) = self.services.open_log() {
            self.recorder.follow(log);
        }
        Ok(self.cue(&Cue::Waiting(&self.waiting.moves), sink)?)
    }

    /// Refuses a command that would change a game.
    fn invocation<'c>(
        &self,
        command: &'static Command,
        code: &'c str,
        text: Text,
    ) -> Result<Invocation<'c>, LineError> {
        let mut options = self.plan.options.clone();
        options.seed = None;
        options.on = None;
        options.session = Some(self.recorder.session.clone());
        options.help = command.in_timer == InTimer::Helps && text.is_blank();
        match command.in_timer {
            InTimer::Refused | InTimer::Deals => Err(NO_QUESTION.into()),
            InTimer::Helps if options.help => {
                Invocation::new(self.plan.command, code, text, options)
            }
            InTimer::Helps | InTimer::Runs | InTimer::Edits | InTimer::Tidies => {
                Invocation::new(command, code, text, options)
            }
        }
    }
}
