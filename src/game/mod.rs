//! The game: commands in, events out.

mod assistance;
mod changes;
mod command;
mod entry;
mod event;
mod fault;
mod journal;
mod question;
mod spelling;
mod text;
mod timeline;
mod turning;
mod verb;

use std::io;

use assistance::Offer;
pub(crate) use command::{Command, Topic};
pub(crate) use entry::Entry;
use entry::Reply;
pub(crate) use event::{Answer, Audience, Ending, Event, Helper};
pub(crate) use fault::{EntryProblem, Fault, Problem};
pub(crate) use question::{Oracle, Question};
pub(crate) use spelling::edits_between;
pub(crate) use text::Text;
pub(crate) use timeline::History;
use timeline::Timeline;
pub(crate) use verb::Verb;

use crate::cube::{Cube, Mode};
use crate::method::beginner::Tutor;
use crate::notation::{Algorithm, Script};
use crate::scramble::Scrambler;

/// The longest line, in bytes.
pub(crate) const MAX_LINE_BYTES: usize = 16 << 20;

pub(crate) struct Rules {
    pub(crate) oracle: Oracle,
    /// Solving the cube does not end the game.
    pub(crate) keep_going: bool,
    /// A faulty line ends the game.
    pub(crate) strict: bool,
    /// A line of more quarter turns than this is told as one change.
    pub(crate) most_turns_shown: u64,
}

pub(crate) struct Game {
    rules: Rules,
    timeline: Timeline,
    scrambler: Scrambler,
    tutor: Tutor,
    offer: Option<Offer>,
    /// Whose offers have been played.
    helpers: Vec<Helper>,
    entry: Option<Entry>,
}

/// Why a line was not carried out to its end.
enum Halt {
    Fault(Box<Fault>),
    End(Ending),
    Output(io::Error),
}

type Outcome = Result<(), Halt>;

impl From<Fault> for Halt {
    fn from(fault: Fault) -> Self {
        Self::Fault(Box::new(fault))
    }
}

impl From<io::Error> for Halt {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl Game {
    pub(crate) fn new(rules: Rules, scrambler: Scrambler) -> Self {
        Self {
            timeline: Timeline::new(rules.oracle.mode),
            tutor: Tutor::new(rules.oracle.mode),
            rules,
            scrambler,
            offer: None,
            helpers: Vec::new(),
            entry: None,
        }
    }

    pub(crate) fn cube(&self) -> &Cube {
        self.timeline.cube()
    }

    pub(crate) fn count(&self) -> u64 {
        self.timeline.count()
    }

    pub(crate) fn helpers(&self) -> &[Helper] {
        &self.helpers
    }

    pub(crate) fn is_entering(&self) -> bool {
        self.entry.is_some()
    }

    /// Carries out a line, or reports the fault that was found while reading it.
    #[inline]
    pub(crate) fn take(
        &mut self,
        line: Result<&[u8], Fault>,
        audience: &mut dyn Audience,
    ) -> io::Result<Option<Ending>> {
        match line
            .map_err(Halt::from)
            .and_then(|line| self.obey(line, audience))
        {
            Ok(()) => Ok(None),
            Err(Halt::End(ending)) => Ok(Some(ending)),
            Err(Halt::Output(error)) => Err(error),
            Err(Halt::Fault(fault)) => self.refuse(&fault, audience),
        }
    }

    fn refuse(&self, fault: &Fault, audience: &mut dyn Audience) -> io::Result<Option<Ending>> {
        audience.tell(Event::Refused(fault))?;
        if self.rules.strict {
            return Ok(Some(Ending::Stopped));
        }
        if let Some(entry) = &self.entry {
            audience.tell(Event::Asked(entry))?;
        }
        Ok(None)
    }

    #[inline]
    fn obey(&mut self, line: &[u8], audience: &mut dyn Audience) -> Outcome {
        // A pasted state reads as 54 plain moves, and needs a closer look.
        let is_just_moves = |script: &Script| script.steps != 54 && self.entry.is_none();
        if let Some(script) = Script::plain(line, self.mode()).filter(is_just_moves) {
            return self.turn(script, audience);
        }
        let (line, mode) = (Text::of_line(line)?, self.mode());
        match self.entry.as_mut().map(|entry| entry.take(line, mode)) {
            Some(reply) => self.go_on_entering(reply?, audience),
            None => self.perform(Command::read(line, mode)?, audience),
        }
    }

    fn perform(&mut self, command: Command, audience: &mut dyn Audience) -> Outcome {
        match command {
            Command::Turn(script, None) => self.turn(script, audience),
            Command::Turn(script, Some(fault)) => {
                self.despite(fault, audience, |game, to| game.turn(script, to))
            }
            Command::Ask(question, text) => self.ask(question, text, audience),
            Command::Scramble => self.scramble(audience),
            Command::Random(count) => self.mix(count, audience),
            Command::Undo(lines) => self.travel(Verb::Undo, lines, audience),
            Command::Redo(lines) => self.travel(Verb::Redo, lines, audience),
            Command::Reset => self.restart(&Algorithm::default(), audience),
            Command::Play => self.play_offer(audience),
            Command::Enter => self.go_on_entering(Reply::AskAgain, audience),
            Command::Load(text) => self.load(text.state(self.mode())?, audience),
            Command::History => answer(Answer::History(self.timeline.history()), audience),
            Command::Help(topic) => answer(Answer::Help(topic), audience),
            Command::Quit => Err(Halt::End(Ending::Quit)),
        }
    }

    fn mode(&self) -> Mode {
        self.rules.oracle.mode
    }

    /// Carries out a faulty line if the rules allow it. The report comes last, so that the nets
    /// do not scroll it out of sight.
    fn despite(
        &mut self,
        fault: Fault,
        audience: &mut dyn Audience,
        act: impl FnOnce(&mut Self, &mut dyn Audience) -> Outcome,
    ) -> Outcome {
        if self.rules.strict {
            return Err(fault.into());
        }
        let outcome = act(self, audience);
        if !matches!(outcome, Err(Halt::Output(_))) {
            audience.tell(Event::Warned(&fault))?;
        }
        outcome
    }

    fn go_on_entering(&mut self, reply: Reply, audience: &mut dyn Audience) -> Outcome {
        match reply {
            Reply::Nothing => Ok(()),
            Reply::AskAgain => Ok(audience.tell(Event::Asked(self.entry.get_or_insert_default()))?),
            Reply::Finished(cube) => self.load(cube, audience),
            Reply::Cancel => {
                self.entry = None;
                answer(Answer::EntryCancelled, audience)
            }
            Reply::Quit => Err(Halt::End(Ending::Quit)),
        }
    }
}

fn answer(answer: Answer, audience: &mut dyn Audience) -> Outcome {
    Ok(audience.tell(Event::Answered(&answer))?)
}
