//! What a command tells whoever is watching.

use std::io;
use std::time::Duration;

use super::answer::{Answer, CubeAnswer, ProgramAnswer};
use super::error::LineError;
use super::hold::Hold;
use super::idle::Idle;
use super::timing::Cue;
use crate::game::{Entry, GuideStatus, Helper, TurnSink};
use crate::notation::{Algorithm, Layout};
use crate::search::Progress;
use crate::solver::{Solution, TableNotice};
use crate::timer::{Damage, DateOrder};

/// An error from the sink stops the command at once.
pub(crate) trait EventSink: TurnSink {
    fn tell(&mut self, event: Event) -> io::Result<()>;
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
            Self::Answered(answer) => matches!(answer, Answer::Cube(CubeAnswer::Entered(_))),
            _ => matches!(self, Self::Offered(..) | Self::Guided(_) | Self::Cued(_)),
        }
    }
}

/// Something to know that is neither an answer nor a fault of the line.
pub(crate) enum Notice {
    /// A state was read in another layout than ours.
    Layout(Layout),
    Idle(Idle),
    BestSoFar(Algorithm),
    /// A search was stopped with a solution that is not proven shortest.
    Unproven(Solution),
    Table(TableNotice),
    /// To the timer's store.
    Damage(Damage),
    /// The headings of what an import passed over.
    UnreadColumns(Vec<String>),
    /// Nothing in an imported file shows whether its dates have the day or the month first.
    GuessedOrder(DateOrder),
    /// One of csTimer's importers replaces all that it had.
    Exported,
}
