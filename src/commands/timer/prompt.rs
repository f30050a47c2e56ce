//! The timer's prompt carries out one line after another.

use super::exercise::{Exercise, Scramble};
use super::recorder::{NO_SOLVE, Recorder};
use super::results::{InspectionSwitch, SessionSwitch, Summary, Timed};
use super::words::{TimerWord, typed_time};
use super::{INSPECTION, numbered_edit};
use crate::commands::scramble::Scrambled;
use crate::commands::sessions::SESSION;
use crate::cube::{Hold, Mode};
use crate::dispatch::{
    Command, Failure, Flow, HELP, InTimer, Invocation, Options, Practice, Request, Services, Sink,
    code_of, command_of,
};
use crate::error::{Cause, Result};
use crate::formats::calendar::Date;
use crate::formats::time::{Penalty, Time};
use crate::game::{Ending, Game, OnSolve, Rules};
use crate::names::color_name;
use crate::notation::{Alphabet, Expect, Reader, Text};
use crate::scramble::Drill;
use crate::text::{Message, Phrase, Words, quoted};
use std::io;

const NO_PLAY: Rules = Rules {
    on_solve: OnSolve::Ignore,
    most_turns_shown: [0; 2],
};

pub(super) const NO_QUESTION: Cause = Cause::new(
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
    /// This command started the timer. The next two fields are passed on to questions.
    command: &'static Command,
    mode: Mode,
    options: Options,
    recorder: Recorder,
    /// This overrides the session's own setting, until `inspection` changes that.
    inspection: Option<bool>,
    /// This is the scramble to solve next. It has no moves in a session of another puzzle.
    waiting: Scramble,
    solved: Option<Scramble>,
}

/// This joins the timer with what it needs to carry out one line or record one time.
struct ActiveTimer<'a, 'h> {
    timer: &'a mut Timer,
    services: &'a mut Services<'h>,
    sink: &'a mut dyn Sink,
}

impl Timer {
    pub(crate) fn start(
        exercise: Exercise,
        usual_session: &str,
        request: &Request,
    ) -> Box<dyn Practice> {
        Box::new(Self {
            exercise,
            command: request.command,
            mode: request.mode,
            options: request.options_to_pass_on(),
            recorder: Recorder::new(request.get(&SESSION).as_deref().unwrap_or(usual_session)),
            inspection: request.has(&INSPECTION).then_some(true),
            waiting: Scramble::default(),
            solved: None,
        })
    }

    fn turn<'a, 'h>(
        &'a mut self,
        services: &'a mut Services<'h>,
        sink: &'a mut dyn Sink,
    ) -> ActiveTimer<'a, 'h> {
        ActiveTimer {
            timer: self,
            services,
            sink,
        }
    }
}

impl Practice for Timer {
    fn prompt(&self) -> String {
        match &self.exercise {
            Exercise::Steps(drill) => format!("{}> ", drill.kind.name().to_uppercase()),
            _ => "TIMER> ".to_owned(),
        }
    }

    fn is_timed(&self) -> bool {
        !matches!(self.exercise, Exercise::Steps(_))
    }

    fn has_inspection(&self, services: &Services) -> bool {
        let kept = || Some(services.open_log()?.has_inspection(&self.recorder.session));
        self.inspection.or_else(kept).unwrap_or(false)
    }

    fn gives_up(&self, line: &[u8]) -> bool {
        let line = str::from_utf8(line).ok().map(Text::new);
        matches!(
            line.and_then(TimerWord::alone),
            Some(TimerWord::Skip | TimerWord::Done)
        )
    }

    fn words_after(&self, text: &str, begun: &str, services: &Services) -> Vec<String> {
        let questions = services
            .table
            .all()
            .filter(|command| command.in_timer != InTimer::Refused);
        let mut words = TimerWord::words_after(text, services.host);
        words.extend(services.words_after(text, begun, questions));
        words.retain(|word| !begun.is_empty() || !text.trim().is_empty() || word.is_ascii());
        words.sort_unstable();
        words.dedup();
        words
    }

    fn open(
        &mut self,
        has_bar: bool,
        services: &mut Services,
        sink: &mut dyn Sink,
    ) -> Result<(), Failure> {
        let mut turn = self.turn(services, sink);
        let opening = turn.opening(has_bar)?;
        if let Exercise::Algorithms(set) = &turn.timer.exercise {
            let page = turn.sink.page();
            let line = |message: &Message| page.prose(&message.words(page.language));
            turn.sink
                .advise(&String::from_iter(set.summary.iter().map(line)))?;
        }
        turn.sink.notices(&turn.services.take_notices())?;
        turn.advise(&(opening + "\n"))?;
        turn.deal_first()
    }

    fn take_line(
        &mut self,
        line: &[u8],
        services: &mut Services,
        sink: &mut dyn Sink,
    ) -> Result<Flow, Failure> {
        let outcome = self.turn(services, sink).run_line(line);
        sink.notices(&services.take_notices())?;
        outcome
    }

    fn take_time(
        &mut self,
        time: Time,
        services: &mut Services,
        sink: &mut dyn Sink,
    ) -> Result<(), Failure> {
        self.turn(services, sink).record(time, time.penalty)
    }
}

impl ActiveTimer<'_, '_> {
    fn opening(&mut self, has_bar: bool) -> Result<String> {
        let page = self.sink.page();
        let hold = Hold::from(&self.timer.exercise.solved_cube());
        let [top, front] = [hold.top, hold.front].map(color_name);
        let scramble = page.fill(SCRAMBLE, [&top, &front]);
        if let Exercise::Steps(drill) = &self.timer.exercise {
            return Ok(page.prose(&scramble) + &page.prose(&page.fill(STEPS, [&drill.kind.name()])));
        }
        let mut sentences = vec![self.session()?.sentence(page.language)];
        sentences.extend(self.event().map(|_| scramble));
        let keys = match (has_bar, self.timer.has_inspection(self.services)) {
            (true, true) => BAR_INSPECTS,
            (true, false) => BAR,
            (false, true) => ENTER_INSPECTS,
            (false, false) => ENTER,
        };
        sentences.extend([keys, OTHER_WORDS].map(|phrase| page.say(phrase)));
        Ok(page.prose(&sentences.join(" ")))
    }

    fn session(&mut self) -> Result<SessionSwitch> {
        let recorder = &mut self.timer.recorder;
        let solves = recorder.summary(self.services.store()?.log()).solves;
        Ok(SessionSwitch(recorder.session.clone(), solves))
    }

    fn run_line(&mut self, line: &[u8]) -> Result<Flow, Failure> {
        let raw = str::from_utf8(line).ok().map(Text::new);
        if let Some(word) = raw.and_then(TimerWord::with_text) {
            return self.run_word(word);
        }
        let code = code_of(self.services.table, line)?;
        let line = Text::new(&code);
        let command = command_of(self.services.table, line, self.timer.mode);
        match (TimerWord::alone(line), command) {
            _ if line.is_blank() => {}
            (Some(word), _) => return self.run_word(word),
            (_, Some((command, moves))) if command.in_timer == InTimer::Deals => {
                self.set_scramble(moves)?
            }
            (_, Some((command, text))) => {
                let invocation = self.invocation(command, &code, text)?;
                self.run_command(&invocation)?;
            }
            _ => self.take_result(line)?,
        }
        Ok(Flow::Continue)
    }

    fn take_result(&mut self, line: Text) -> Result<(), Failure> {
        let Exercise::Steps(drill) = &self.timer.exercise else {
            return self.record(typed_time(line)?, Penalty::NONE);
        };
        let attempt = drill.judge(line, self.timer.mode, &self.timer.waiting.cube)?;
        self.sink.answer(&attempt)?;
        self.go_on()
    }

    fn run_word(&mut self, word: TimerWord) -> Result<Flow, Failure> {
        match word {
            TimerWord::Done => return Ok(Flow::End(Ending::Quit)),
            TimerWord::Skip => self.deal()?,
            TimerWord::Retry => self.retry()?,
            _ if !self.timer.is_timed() => return Err(NO_SOLVE.into()),
            TimerWord::Inspection(is_on) => self.set_inspection(is_on)?,
            TimerWord::Edit(edit) => self
                .sink
                .answer(&self.timer.recorder.edit(self.services.store()?, edit)?)?,
            TimerWord::Undo => self
                .sink
                .answer(&self.timer.recorder.undo(self.services.store()?)?)?,
            TimerWord::Session(name) => self.switch(name)?,
        }
        Ok(Flow::Continue)
    }

    /// Turns inspection on or off. Without `on` or `off`, it only says which holds.
    fn set_inspection(&mut self, is_on: Option<bool>) -> Result<(), Failure> {
        if let Some(is_on) = is_on {
            self.timer.inspection = None;
            self.services
                .store()?
                .set_inspection(&self.timer.recorder.session, is_on)?;
        }
        let is_on = self.timer.has_inspection(self.services);
        Ok(self.sink.answer(&InspectionSwitch(is_on))?)
    }

    /// Deals the last scramble again. Before this timer's first solve, that is the session's last.
    fn retry(&mut self) -> Result<(), Failure> {
        let kept = || {
            let log = self.services.open_log()?;
            let moves = log
                .solve(log.solves(&self.timer.recorder.session).next_back()?)
                .scramble
                .parse()
                .ok()?;
            Some(self.timer.exercise.scramble_of(moves))
        };
        let last = self
            .timer
            .solved
            .clone()
            .or_else(kept)
            .filter(|last| !last.moves.is_empty());
        self.show(last.ok_or(NOTHING_TO_RETRY)?)
    }

    /// Without moves, `scramble` deals another.
    fn set_scramble(&mut self, moves: Text) -> Result<(), Failure> {
        if moves.is_blank() {
            return self.deal();
        }
        let reader = Reader {
            mode: Mode::Standard,
            niss: false,
        };
        let moves = reader.position(moves, Expect::Moves)?.moves;
        let scramble = self
            .timer
            .exercise
            .own_scramble(moves, &self.services.sheet());
        self.show(scramble)
    }

    /// The scramble stays, unless the event changes: the cube may be scrambled already.
    fn switch(&mut self, session: Option<String>) -> Result<(), Failure> {
        let before = self.event();
        if let Some(session) = session {
            self.timer.recorder.switch(&session);
        }
        let session = self.session()?;
        self.sink.answer(&session)?;
        if before.is_none() || self.event() != before {
            return self.deal_first();
        }
        Ok(self.recall_waiting()?)
    }

    /// The time is shown even if it cannot be saved.
    fn record(&mut self, time: Time, inspection: Penalty) -> Result<(), Failure> {
        let date = self.services.host.date().and_then(Date::of);
        let solve = self.timer.waiting.solved_in(time, date);
        let store = self.services.store();
        let saved = store.and_then(|store| {
            self.timer
                .recorder
                .add(store, &solve, inspection, self.timer.exercise.puzzle())
        });
        self.timer.recorder.has_failed = saved.is_err();
        self.sink.notices(&self.services.take_notices())?;
        self.announce(time, saved.as_ref().ok().copied())?;
        let dealt = self.go_on();
        saved.map_err(Failure::from).and(dealt)
    }

    /// A time that can hardly be meant is queried, and is no record.
    fn announce(&mut self, time: Time, mut summary: Option<Summary>) -> io::Result<()> {
        if let Some(summary) = summary
            .as_mut()
            .filter(|_| self.timer.recorder.has_outlier())
        {
            summary
                .averages
                .iter_mut()
                .for_each(|average| average.is_new_best = false);

            self.sink
                .notices(&[UNLIKELY.with([&time, &summary.solves])])?;
        }
        let timed = Timed {
            time,
            scramble: self.timer.waiting.moves.clone(),
            summary,
            cases: self.timer.waiting.cases.clone(),
        };
        self.sink.answer(&timed)
    }

    fn go_on(&mut self) -> Result<(), Failure> {
        self.timer.solved = Some(self.timer.waiting.clone());
        self.deal()
    }

    fn puzzle(&self) -> Option<&str> {
        self.services
            .open_log()?
            .puzzle(&self.timer.recorder.session)
    }

    /// Gives the kind of scramble to deal, or `None` if none can be dealt for the session.
    fn event(&self) -> Option<Drill> {
        self.timer.exercise.event(self.puzzle())
    }

    fn deal_first(&mut self) -> Result<(), Failure> {
        if let Some(puzzle) = self.puzzle().filter(|_| self.event().is_none()) {
            self.sink.notices(&[
                OTHER_PUZZLE.with([&quoted(&self.timer.recorder.session), &quoted(puzzle)])
            ])?;
        }
        self.deal()
    }

    fn deal(&mut self) -> Result<(), Failure> {
        let Some(event) = self.event() else {
            self.timer.waiting = Scramble::default();
            return Ok(());
        };
        let scramble = self.timer.exercise.deal(&event, self.services)?;
        self.show(scramble)
    }

    fn show(&mut self, scramble: Scramble) -> Result<(), Failure> {
        self.timer.waiting = scramble;
        let Scramble { moves, cube, .. } = &self.timer.waiting;
        self.sink.answer(&Scrambled(moves.clone(), *cube))?;
        if !self.timer.exercise.has_cases() {
            self.sink.changed(cube)?;
        }
        Ok(())
    }

    /// Only someone at the keyboard needs advice.
    fn advise(&mut self, text: &str) -> io::Result<()> {
        if !self.services.has_keyboard() {
            return Ok(());
        }
        self.sink.advise(&self.sink.page().fitted(text.to_owned()))
    }

    fn recall_waiting(&mut self) -> io::Result<()> {
        let moves = &self.timer.waiting.moves;
        if moves.is_empty() {
            return Ok(());
        }
        self.advise(&format!("\n{}\n", self.sink.page().fill(WAITING, [moves])))
    }

    fn run_command(&mut self, invocation: &Invocation) -> Result<(), Failure> {
        if invocation.wants_help() {
            return self.ask(invocation);
        }
        let request = || invocation.request(self.timer.mode);
        match invocation.command.in_timer {
            InTimer::Edits => self.edit_numbered(&request()?)?,
            InTimer::Tidies if request()?.keyword.is_some() => {
                self.ask(invocation)?;
                self.timer.recorder.forget_changes();
            }
            _ => self.ask(invocation)?,
        }
        Ok(())
    }

    fn edit_numbered(&mut self, request: &Request) -> Result<(), Failure> {
        let (number, edit) = numbered_edit(request)?;
        let session = &request.get(&SESSION).unwrap_or_default();
        let answer =
            self.timer
                .recorder
                .edit_numbered(self.services.store()?, session, number, edit)?;
        Ok(self.sink.answer(&answer)?)
    }

    /// Answers a question about the scramble that was just solved, or else the waiting one.
    fn ask(&mut self, question: &Invocation) -> Result<(), Failure> {
        let scramble = self
            .timer
            .solved
            .as_ref()
            .unwrap_or(&self.timer.waiting)
            .clone();
        let request = question.request(self.timer.mode);
        let is_bare =
            request.is_ok_and(|request| request.text.is_blank() && request.rest.is_text());
        if is_bare && !question.wants_help() && !scramble.moves.is_empty() {
            self.advise(&(self.sink.page().fill(ABOUT, [&scramble.moves]) + "\n"))?;
        }
        let mut game = Game::new(self.timer.mode, NO_PLAY);
        game.load(scramble.cube, Alphabet::Colors);
        _ = question.run(&mut game, self.services, self.sink)?;
        if let Some(log) = self.services.open_log() {
            self.timer.recorder.follow(log);
        }
        Ok(self.recall_waiting()?)
    }

    /// Refuses a command that would change a game.
    fn invocation<'c>(
        &self,
        command: &'static Command,
        code: &'c str,
        text: Text,
    ) -> Result<Invocation<'c>> {
        let mut options = self.timer.options.clone();
        options.set(&SESSION, &self.timer.recorder.session);
        let command = match command.in_timer {
            InTimer::Refused | InTimer::Deals => return Err(NO_QUESTION.into()),
            InTimer::Helps if text.is_blank() => {
                options.set(&HELP, "");
                self.timer.command
            }
            InTimer::Helps | InTimer::Runs | InTimer::Edits | InTimer::Tidies => command,
        };
        Invocation::new(self.services.table, command, code, text, options)
    }
}
