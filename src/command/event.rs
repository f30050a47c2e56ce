//! What a command gives back, and what it tells whoever is watching: data, which the view turns into
//! text or JSON.

use std::io;
use std::time::Duration;

use super::commands::competition::CompetitionAnswer;
use super::commands::learn::LearnAnswer;
use super::commands::play::PlayAnswer;
use super::commands::program::ProgramAnswer;
use super::commands::solve::SolveAnswer;
use super::commands::speed::SpeedAnswer;
use super::commands::study::StudyAnswer;
use super::commands::timer::TimerAnswer;
use super::error::LineError;
use super::practice::{Cue, PracticeAnswer, PracticePlan};
use super::watch::Watch;
use crate::cube::{Cube, Hold};
use crate::game::{Ending, Entry, GuideStatus, Helper, Offer, TurnSink};
use crate::method::Tutor;
use crate::notation::{Algorithm, Alphabet, Layout};
use crate::phrase::Message;
use crate::search::{Monitor, Progress};
use crate::solver::{OptimalSolver, TableNotice};
use crate::timer::Damage;

/// An error from the sink stops the command at once.
pub(crate) trait EventSink: TurnSink {
    fn tell(&mut self, event: Event) -> io::Result<()>;

    fn answer(&mut self, answer: Answer) -> io::Result<()> {
        self.tell(Event::Answered(&answer))
    }

    fn notices(&mut self, notices: &[Notice]) -> io::Result<()> {
        notices
            .iter()
            .try_for_each(|notice| self.tell(Event::Noticed(notice)))
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Event<'a> {
    Answered(&'a Answer),
    /// The answer just given is now the guide.
    Offered(&'a Helper, Hold),
    /// Where on the guide a line has left the cube.
    Guided(&'a GuideStatus),
    /// A solve in a game that goes on, with its own time and count.
    Solved(Duration, u64),
    /// Because a real cube has been typed in.
    SwitchedToStandard,
    /// `enter` waits for letters.
    Asked(&'a Entry),
    Cued(&'a Cue<'a>),
    Refused(&'a LineError),
    /// The line is faulty, and as much of it as makes sense is carried out.
    Warned(&'a LineError),
    Noticed(&'a Notice),
    /// With an estimate of the time left.
    Progressed(&'a Progress, Option<Duration>),
}

impl Event<'_> {
    /// Whether it only guides or confirms, so that `--quiet` leaves it out.
    pub(crate) fn is_advice(&self) -> bool {
        match self {
            Self::Answered(Answer::Program(answer)) => {
                matches!(answer, ProgramAnswer::Mode(..) | ProgramAnswer::Language(_))
            }
            Self::Answered(answer) => matches!(answer, Answer::Solve(SolveAnswer::Entered(_))),
            _ => matches!(self, Self::Offered(..) | Self::Guided(_) | Self::Cued(_)),
        }
    }
}

/// Something to know that is neither an answer nor a fault of the line. It goes to stderr.
pub(crate) enum Notice {
    Message(Message),
    /// A state was read in another layout than ours.
    Layout(Layout),
    Table(TableNotice),
    /// To the timer's store.
    Damage(Damage),
}

/// By the file in `commands` that gives it, and the one in `view` that words it.
pub(crate) enum Answer {
    Play(PlayAnswer),
    Learn(LearnAnswer),
    Solve(SolveAnswer),
    Study(StudyAnswer),
    Speed(SpeedAnswer),
    Timer(TimerAnswer),
    Competition(CompetitionAnswer),
    Program(ProgramAnswer),
    Practice(PracticeAnswer),
}

pub(crate) struct Reply {
    pub(crate) answer: Answer,
    /// What the answer does to the game. The shell form has none.
    pub(super) change: Change,
    /// They come before the answer.
    pub(super) notices: Vec<Notice>,
}

pub(super) enum Change {
    None,
    Restart(Algorithm),
    Mix(Algorithm),
    /// With the letters that it was written in.
    Load(Cube, Alphabet),
    /// One that a person has typed in, in the colours of a real cube.
    LoadReal(Cube),
    /// It counts only if it is for the game's own cube.
    Offer(Offer),
    /// A hint's offer, the tutor who gave it, and as much of it as the game makes at once.
    Teach(Offer, Tutor, Algorithm),
    /// The guide goes on as it is.
    Continue,
}

/// A question's reply, or the slow part of the way to it.
pub(crate) enum Work {
    Done(Box<Reply>),
    Search(Job),
    /// The optimal solver uses every thread itself.
    Optimal(OptimalJob),
}

/// It needs nothing but itself, so that a batch can run on several threads.
pub(crate) type Job =
    Box<dyn Fn(&mut Monitor, &mut Preview) -> Result<Reply, LineError> + Send + Sync>;
/// Shows the start of an answer before the rest is known.
pub(crate) type Preview<'a> = dyn FnMut(Answer) + 'a;
type OptimalJob = Box<dyn FnOnce(&mut OptimalSolver, &mut Watch) -> Result<Reply, LineError>>;

/// What comes after a line.
#[must_use]
pub(crate) enum Flow {
    Continue,
    End(Ending),
    /// The timer takes over.
    Practise(Box<PracticePlan>),
}

impl Answer {
    /// Whether it makes the shell form fail, though nothing is wrong with its line.
    pub(crate) fn is_negative(&self) -> bool {
        match self {
            Self::Study(StudyAnswer::Verdict(attempt)) => !attempt.end.is_solved(),
            Self::Program(ProgramAnswer::Table(table)) => {
                table.was_to_be_made && table.fault.is_some()
            }
            _ => false,
        }
    }
}

impl Reply {
    pub(super) fn new(answer: impl Into<Answer>, change: Change) -> Self {
        Self {
            answer: answer.into(),
            change,
            notices: Vec::new(),
        }
    }

    /// The event for the moves that it offers, if it offers any.
    pub(crate) fn offer(&self) -> Option<Event<'_>> {
        match &self.change {
            Change::Offer(offer) | Change::Teach(offer, ..) => {
                Some(Event::Offered(&offer.helper, (&offer.cube).into()))
            }
            _ => None,
        }
    }
}

impl<T: Into<Answer>> From<T> for Reply {
    fn from(answer: T) -> Self {
        Self::new(answer, Change::None)
    }
}

impl Work {
    pub(super) fn done(reply: impl Into<Reply>) -> Self {
        Self::Done(Box::new(reply.into()))
    }

    pub(super) fn search(
        job: impl Fn(&mut Monitor) -> Result<Reply, LineError> + Send + Sync + 'static,
    ) -> Self {
        Self::Search(Box::new(move |monitor, _| job(monitor)))
    }
}

impl From<Option<Ending>> for Flow {
    fn from(ending: Option<Ending>) -> Self {
        ending.map_or(Self::Continue, Self::End)
    }
}

impl From<PlayAnswer> for Answer {
    fn from(answer: PlayAnswer) -> Self {
        Self::Play(answer)
    }
}

impl From<LearnAnswer> for Answer {
    fn from(answer: LearnAnswer) -> Self {
        Self::Learn(answer)
    }
}

impl From<SolveAnswer> for Answer {
    fn from(answer: SolveAnswer) -> Self {
        Self::Solve(answer)
    }
}

impl From<StudyAnswer> for Answer {
    fn from(answer: StudyAnswer) -> Self {
        Self::Study(answer)
    }
}

impl From<SpeedAnswer> for Answer {
    fn from(answer: SpeedAnswer) -> Self {
        Self::Speed(answer)
    }
}

impl From<TimerAnswer> for Answer {
    fn from(answer: TimerAnswer) -> Self {
        Self::Timer(answer)
    }
}

impl From<ProgramAnswer> for Answer {
    fn from(answer: ProgramAnswer) -> Self {
        Self::Program(answer)
    }
}

impl From<PracticeAnswer> for Answer {
    fn from(answer: PracticeAnswer) -> Self {
        Self::Practice(answer)
    }
}

impl From<CompetitionAnswer> for Answer {
    fn from(answer: CompetitionAnswer) -> Self {
        Self::Competition(answer)
    }
}
