//! Carries out one line after another at the timer's prompt.

use std::time::Duration;

use super::cross::attempt;
use super::dealer::Scramble;
use super::recorder::Recorder;
use super::words::{Word, note};
use crate::command::answer::CubeAnswer;
use crate::command::context::{Context, Handler};
use crate::command::dispatch::Invocation;
use crate::command::error::{LineError, LineErrorKind, PracticeErrorKind};
use crate::command::invocation::command_of;
use crate::command::plan::{Exercise, Plan};
use crate::command::stop::{Outcome, Stop};
use crate::command::table::{Command, named};
use crate::command::timing::{Cue, Opening, PracticeAnswer, Timed};
use crate::game::{Ending, Game, OnSolve, Rules};
use crate::host::Stream;
use crate::notation::{Text, code};
use crate::timer::{Digits, Edit, Penalty, Stopwatch, Time};

/// Two presses of Enter within so many milliseconds are a key that bounced.
const BOUNCE: u32 = 100;
const NO_PLAY: Rules = Rules {
    on_solve: OnSolve::Ignore,
    most_turns_shown: 0,
};

pub(crate) struct Practice<'a> {
    plan: &'a Plan,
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

impl<'a> Practice<'a> {
    pub(crate) fn new(plan: &'a Plan) -> Self {
        Self {
            plan,
            recorder: Recorder::new(plan.session()),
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

    pub(crate) fn open(&mut self, context: &mut Context) -> Outcome {
        let hold = (&self.plan.exercise.solved_cube()).into();
        let cue = match self.phase() {
            Phase::Cross => Cue::Crosses(hold),
            _ => Cue::Timing(Opening {
                session: self.plan.session(),
                solves: self.recorder.summary(context)?.solves,
                hold,
                has_inspection: self.plan.options.inspection,
            }),
        };
        context.cue(&cue)?;
        self.deal(context)
    }

    /// `now` is the clock's reading when the line came. While the clock runs, any line is Enter
    /// but those that give the solve up.
    pub(crate) fn take(
        &mut self,
        context: &mut Context,
        line: Result<&[u8], LineError>,
        now: Duration,
    ) -> Outcome {
        let text = line
            .as_ref()
            .ok()
            .and_then(|line| str::from_utf8(line).ok())
            .map(Text::new);
        let gives_up = matches!(text.and_then(Word::named), Some(Word::Skip | Word::Done));
        let is_enter =
            text.is_some_and(Text::is_blank) && context.resources.host.is_terminal(Stream::Input);
        match self.phase() {
            Phase::Inspection(_) | Phase::Solve if !gives_up => self.press(context, now),
            Phase::Time if is_enter => self.press(context, now),
            _ => self.run_line(context, line?),
        }
    }

    fn press(&mut self, context: &mut Context, now: Duration) -> Outcome {
        let time = self.stopwatch.press(now, self.plan.options.inspection);
        match (time, self.stopwatch) {
            (Some(time), _) if time.millis < BOUNCE => context.cue(&Cue::Cancelled),
            (Some(time), _) => self.record(context, time, time.penalty),
            (None, Stopwatch::Running(_, penalty)) => context.cue(&Cue::Running(penalty)),
            (None, _) => Ok(()),
        }
    }

    fn run_line(&mut self, context: &mut Context, line: &[u8]) -> Outcome {
        if let Some(note) = note(line).filter(|_| self.phase() != Phase::Cross) {
            return self.recorder.edit(context, Edit::Note(note.to_owned()));
        }
        let code = code(line).map_err(LineError::from)?;
        let line = Text::new(&code);
        match (Word::named(line), command_of(line, context.mode)) {
            _ if line.is_blank() => Ok(()),
            (Some(word), _) => self.run_word(context, word),
            (_, Some((command, text))) => self.ask(context, &self.question(command, &code, text)?),
            _ => self.take_result(context, line),
        }
    }

    fn take_result(&mut self, context: &mut Context, line: Text) -> Outcome {
        let Exercise::Crosses(side) = self.plan.exercise else {
            return self.record(context, typed_time(line)?, Penalty::NONE);
        };
        let attempt = attempt(context.mode, &self.waiting.cube, side, line)?;
        context.answer(PracticeAnswer::Cross(attempt))?;
        self.go_on(context)
    }

    fn run_word(&mut self, context: &mut Context, word: Word) -> Outcome {
        if std::mem::take(&mut self.stopwatch) != Stopwatch::Ready {
            context.cue(&Cue::Cancelled)?;
        }
        match word {
            Word::Done => Err(Stop::End(Ending::Quit)),
            Word::Skip => self.deal(context),
            _ if self.phase() == Phase::Cross => Err(PracticeErrorKind::NoSolve.into()),
            Word::Penalty(penalty) => self.recorder.edit(context, Edit::Penalty(penalty)),
            Word::Delete => self.recorder.edit(context, Edit::Delete),
            Word::Undo => self.recorder.undo(context),
        }
    }

    /// The time is shown even if it cannot be saved.
    fn record(&mut self, context: &mut Context, time: Time, inspection: Penalty) -> Outcome {
        let saved = self.recorder.add(context, time, inspection, &self.waiting);
        let (summary, failure) = match saved.and_then(|()| self.recorder.summary(context)) {
            Ok(summary) => (Some(summary), Ok(())),
            Err(error) => (None, Err(error)),
        };
        let (scramble, layers) = (
            self.waiting.moves.clone(),
            self.plan.exercise.layers(&self.waiting.cube),
        );
        context.answer(PracticeAnswer::Timed(Box::new(Timed {
            time,
            scramble,
            summary,
            layers,
        })))?;
        failure.and(self.go_on(context))
    }

    fn go_on(&mut self, context: &mut Context) -> Outcome {
        self.solved = Some(self.waiting.clone());
        self.deal(context)
    }

    fn deal(&mut self, context: &mut Context) -> Outcome {
        self.waiting = self.plan.exercise.deal(context)?;
        let Scramble { moves, cube, .. } = &self.waiting;
        context.answer(CubeAnswer::Scramble(moves.clone(), *cube))?;
        match self.plan.exercise.has_cases() {
            true => Ok(()),
            false => Ok(context.sink.changed(cube)?),
        }
    }

    /// A question is about the scramble that was just solved, or else the first.
    fn ask(&self, context: &mut Context, question: &Invocation) -> Outcome {
        let subject = self.solved.as_ref().unwrap_or(&self.waiting);
        if question.takes_the_games_cube() {
            context.cue(&Cue::About(&subject.moves))?;
        }
        let mut game = Game::new(context.mode, NO_PLAY);
        game.load(subject.cube, true);
        question.run(&mut game, context.resources, context.sink)?;
        context.cue(&Cue::Waiting(&self.waiting.moves))
    }

    /// Refuses a command that would change a game. `help` alone is about this prompt.
    fn question<'c>(
        &self,
        command: &'static Command,
        code: &'c str,
        text: Text,
    ) -> Result<Invocation<'c>, Stop> {
        let mut options = self.plan.options.clone();
        (options.seed, options.on) = (None, None);
        let command = match (command.spec.name(), command.handler) {
            ("help", _) if text.is_blank() => {
                options.help = true;
                named(Text::new(self.plan.exercise.command())).unwrap_or(command)
            }
            ("lang", _) => command,
            (name, Handler::Anywhere(_)) if name != "load" => command,
            _ => return Err(PracticeErrorKind::NoQuestion.into()),
        };
        Ok(Invocation::new(command, code, text, options)?)
    }
}

fn typed_time(line: Text) -> Result<Time, LineError> {
    let time = Time::read(&String::from_iter(line.folded()), Digits::Keypad);
    let time = time.filter(|time| time.millis > 0);
    time.ok_or_else(|| line.error(LineErrorKind::Practice(PracticeErrorKind::NotATime)))
}
