//! What a command tells whoever is watching.

use std::io;
use std::time::Duration;

use super::commands::program::ProgramAnswer;
use super::commands::solve::SolveAnswer;
use super::error::LineError;
use super::practice::Cue;
use super::reply::Answer;
use crate::cube::Hold;
use crate::game::{Entry, GuideStatus, Helper, TurnSink};
use crate::notation::Layout;
use crate::phrase::Message;
use crate::search::Progress;
use crate::solver::TableNotice;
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
