//! Carries out one line after another at the timer's prompt.

use std::io;
use std::time::Duration;

use super::exercise::{CrossAttempt, Exercise, Plan, Scramble};
use super::recorder::{NO_SOLVE, Recorder};
use super::{Cue, Opening, PracticeAnswer, Timed};
use crate::command::commands::play::PlayAnswer;
use crate::command::completion;
use crate::command::dispatch::Invocation;
use crate::command::error::{Cause, Failure, LineError};
use crate::command::event::{Event, EventSink, Flow};
use crate::command::request::command_of;
use crate::command::services::Services;
use crate::command::table::{Command, InTimer};
use crate::game::{Ending, Game, OnSolve, Rules};
use crate::notation::{Alphabet, Text, code};
use crate::phrase::Detail;
use crate::timer::{Date, Digits, Edit, Penalty, Stopwatch, Time};

/// Two presses of Enter within so many milliseconds are a key that bounced.
const BOUNCE: u32 = 100;
const NO_PLAY: Rules = Rules {
    on_solve: OnSolve::Ignore,
    most_turns_shown: [0; 2],
};

const NOT_A_TIME: Cause<1> = Cause::new(
    "not_a_time",
    "`{0}` is no time, and nothing was recorded. A time looks like 12.34 or 1:02.3; `help` \
     lists the words.",
    "기록으로 읽을 수 없어 저장하지 않았습니다: `{0}`. 12.34나 1:02.3처럼 입력하세요. 쓸 수 \
     있는 말은 `help`에 있습니다.",
);
const NO_QUESTION: Cause = Cause::new(
    "not_in_timer",
    "This command does not work in the timer. `skip` deals another scramble, and `done` leaves.",
    "타이머 안에서는 쓸 수 없는 명령입니다. 다른 스크램블은 `skip`, 나가기는 `done`입니다.",
);

/// The words that only this prompt takes.
#[derive(Clone, Copy)]
enum Word {
    Penalty(Penalty),
    Delete,
    Undo,
    Skip,
    Done,
}

const WORDS: [(&[&str], Word); 7] = [
    (&["+2"], Word::Penalty(Penalty::PLUS_TWO)),
    (&["dnf"], Word::Penalty(Penalty::Dnf)),
    (&["ok"], Word::Penalty(Penalty::NONE)),
    (&["delete", "삭제"], Word::Delete),
    (&["undo", "되돌리기"], Word::Undo),
    (&["skip", "건너뛰기"], Word::Skip),
    (
        &["done", "q", "quit", "exit", "끝", "종료", "끝내기", "그만"],
        Word::Done,
    ),
];
const NOTE: [&str; 2] = ["note", "메모"];

pub(crate) struct Practice<'a, 'h> {
    plan: &'a Plan,
    pub(crate) services: &'a mut Services<'h>,
    recorder: Recorder,
    stopwatch: Stopwatch,
    waiting: Scramble,
    solved: Option<Scramble>,
}

/// What the next line is awaited for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Phase {
    Time,
    Cross,
    /// Since this reading of the clock.
    Inspection(Duration),
    Solve,
}

impl<'a, 'h> Practice<'a, 'h> {
    pub(crate) fn new(plan: &'a Plan, services: &'a mut Services<'h>) -> Self {
        Self {
            plan,
            services,
            recorder: Recorder::new(&plan.session),
            stopwatch: Stopwatch::Ready,
            waiting: Scramble::default(),
            solved: None,
        }
    }

    pub(crate) fn phase(&self) -> Phase {
        match (&self.plan.exercise, self.stopwatch) {
            (Exercise::Crosses(_), _) => Phase::Cross,
            (_, Stopwatch::Ready) => Phase::Time,
            (_, Stopwatch::Inspecting(start)) => Phase::Inspection(start),
            (_, Stopwatch::Running(..)) => Phase::Solve,
        }
    }

    /// The words that can follow some text at its prompt.
    pub(crate) fn words_after(text: &str) -> Vec<&'static str> {
        let questions = Command::all().filter(|command| command.in_timer != InTimer::Refused);
        let own = WORDS.iter().flat_map(|row| row.0).chain(&NOTE).copied();
        let own = own.filter(|word| word.len() > 1 && text.trim().is_empty());
        own.chain(completion::words_after(text, questions))
            .collect()
    }

    pub(crate) fn open(&mut self, sink: &mut dyn EventSink) -> Result<Flow, Failure> {
        let hold = (&self.plan.exercise.solved_cube()).into();
        let cue = match self.phase() {
            Phase::Cross => Cue::Crosses(hold),
            _ => Cue::Timing(Opening {
                session: &self.plan.session,
                solves: self.recorder.summary(self.services.store()?.log()).solves,
                hold,
                has_inspection: self.plan.options.inspection,
            }),
        };
        sink.notices(&self.services.take_notices())?;
        self.cue(&cue, sink)?;
        self.deal(sink)?;
        Ok(Flow::Continue)
    }

    /// `now` is the clock's reading when the line came. While the clock runs, any line is Enter
    /// but those that give the solve up.
    pub(crate) fn take(
        &mut self,
        line: Result<&[u8], LineError>,
        now: Duration,
        sink: &mut dyn EventSink,
    ) -> Result<Flow, Failure> {
        let text = line
            .as_ref()
            .ok()
            .and_then(|line| str::from_utf8(line).ok())
            .map(Text::new);
        let gives_up = matches!(text.and_then(Word::named), Some(Word::Skip | Word::Done));
        let is_enter = text.is_some_and(Text::is_blank) && self.services.has_keyboard();
        let outcome = match self.phase() {
            Phase::Inspection(_) | Phase::Solve if !gives_up => self.press(now, sink),
            Phase::Time if is_enter => self.press(now, sink),
            _ => self.run_line(line?, sink),
        };
        sink.notices(&self.services.take_notices())?;
        outcome
    }

    fn press(&mut self, now: Duration, sink: &mut dyn EventSink) -> Result<Flow, Failure> {
        let time = self.stopwatch.press(now, self.plan.options.inspection);
        match (time, self.stopwatch) {
            (Some(time), _) if time.millis < BOUNCE => self.cue(&Cue::Cancelled, sink)?,
            (Some(time), _) => self.record(time, time.penalty, sink)?,
            (None, Stopwatch::Running(_, penalty)) => self.cue(&Cue::Running(penalty), sink)?,
            (None, _) => {}
        }
        Ok(Flow::Continue)
    }

    fn run_line(&mut self, line: &[u8], sink: &mut dyn EventSink) -> Result<Flow, Failure> {
        if let Some(note) = note(line).filter(|_| self.phase() != Phase::Cross) {
            self.edit(Edit::Note(note.to_owned()), sink)?;
            return Ok(Flow::Continue);
        }
        let code = code(line)?;
        let line = Text::new(&code);
        match (Word::named(line), command_of(line, self.plan.mode)) {
            _ if line.is_blank() => {}
            (Some(word), _) => return self.run_word(word, sink),
            (_, Some((command, text))) => self.ask(&self.question(command, &code, text)?, sink)?,
            _ => self.take_result(line, sink)?,
        }
        Ok(Flow::Continue)
    }

    fn take_result(&mut self, line: Text, sink: &mut dyn EventSink) -> Result<(), Failure> {
        let Exercise::Crosses(side) = self.plan.exercise else {
            return self.record(typed_time(line)?, Penalty::NONE, sink);
        };
        let attempt = CrossAttempt::new(line, self.plan.mode, &self.waiting.cube, side)?;
        sink.answer(PracticeAnswer::Cross(attempt).into())?;
        self.go_on(sink)
    }

    fn run_word(&mut self, word: Word, sink: &mut dyn EventSink) -> Result<Flow, Failure> {
        if std::mem::take(&mut self.stopwatch) != Stopwatch::Ready {
            self.cue(&Cue::Cancelled, sink)?;
        }
        match word {
            Word::Done => return Ok(Flow::End(Ending::Quit)),
            Word::Skip => self.deal(sink)?,
            _ if self.phase() == Phase::Cross => return Err(NO_SOLVE.into()),
            Word::Penalty(penalty) => self.edit(Edit::Penalty(penalty), sink)?,
            Word::Delete => self.edit(Edit::Delete, sink)?,
            Word::Undo => sink.answer(self.recorder.undo(self.services.store()?)?.into())?,
        }
        Ok(Flow::Continue)
    }

    fn edit(&mut self, edit: Edit, sink: &mut dyn EventSink) -> Result<(), Failure> {
        Ok(sink.answer(self.recorder.edit(self.services.store()?, edit)?.into())?)
    }

    /// The time is shown even if it cannot be saved.
    fn record(
        &mut self,
        time: Time,
        inspection: Penalty,
        sink: &mut dyn EventSink,
    ) -> Result<(), Failure> {
        let solve = self
            .waiting
            .solved_in(time, self.services.host.date().and_then(Date::of));
        let saved = self
            .services
            .store()
            .and_then(|store| self.recorder.add(store, &solve, inspection));
        self.recorder.has_failed = saved.is_err();
        let timed = Timed {
            time,
            scramble: self.waiting.moves.clone(),
            summary: saved.as_ref().ok().copied(),
            layers: self.plan.exercise.layers(&self.waiting.cube),
        };
        sink.notices(&self.services.take_notices())?;
        sink.answer(PracticeAnswer::Timed(timed.into()).into())?;
        let dealt = self.go_on(sink);
        saved.map_err(Failure::from).and(dealt)
    }

    fn go_on(&mut self, sink: &mut dyn EventSink) -> Result<(), Failure> {
        self.solved = Some(self.waiting.clone());
        self.deal(sink)
    }

    fn deal(&mut self, sink: &mut dyn EventSink) -> Result<(), Failure> {
        self.waiting = self.plan.exercise.deal(self.services)?;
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

    /// A question is about the scramble that was just solved, or else the first.
    fn ask(&mut self, question: &Invocation, sink: &mut dyn EventSink) -> Result<(), Failure> {
        let scramble = self.solved.as_ref().unwrap_or(&self.waiting);
        let is_bare = question
            .request(self.plan.mode)
            .is_ok_and(|request| request.text.is_blank());
        if is_bare && question.command.argument.rest.is_text() && !question.options.help {
            self.cue(&Cue::About(&scramble.moves), sink)?;
        }
        let mut game = Game::new(self.plan.mode, NO_PLAY);
        game.load(scramble.cube, Alphabet::Colors);
        _ = question.run(&mut game, self.services, sink)?;
        Ok(self.cue(&Cue::Waiting(&self.waiting.moves), sink)?)
    }

    /// Refuses a command that would change a game.
    fn question<'c>(
        &self,
        command: &'static Command,
        code: &'c str,
        text: Text,
    ) -> Result<Invocation<'c>, LineError> {
        let mut options = self.plan.options.clone();
        options.seed = None;
        options.on = None;
        options.session = Some(self.plan.session.clone());
        options.help = command.in_timer == InTimer::Helps && text.is_blank();
        match command.in_timer {
            InTimer::Refused => Err(NO_QUESTION.into()),
            InTimer::Helps if options.help => {
                Invocation::new(self.plan.command, code, text, options)
            }
            InTimer::Helps | InTimer::Runs => Invocation::new(command, code, text, options),
        }
    }
}

impl Word {
    fn named(line: Text) -> Option<Self> {
        let is_named = |words: &[&str]| words.iter().any(|word| line.is(word));
        WORDS.iter().find(|row| is_named(row.0)).map(|row| row.1)
    }
}

/// The text of a `note` line, in which nothing is a comment.
fn note(line: &[u8]) -> Option<&str> {
    let (word, text) = Text::new(str::from_utf8(line).ok()?).split_word();
    NOTE.iter()
        .any(|name| word.is(name))
        .then_some(text.content)
}

fn typed_time(line: Text) -> Result<Time, LineError> {
    let time = Time::read(&String::from_iter(line.folded()), Digits::Keypad);
    let time = time.filter(|time| time.millis > 0);
    time.ok_or_else(|| {
        NOT_A_TIME
            .with([Detail::excerpt(line.trimmed().content)])
            .at(line)
    })
}
