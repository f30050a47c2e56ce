//! What can be wrong with a line.

use super::Verb;
use crate::cube::Face;
use crate::notation::{Cause, Flaws, ParseError, Span};
use crate::notation::{StateError, StateFault};
use crate::solver::SolveError;

#[derive(Debug)]
pub(crate) struct Fault {
    pub(crate) problem: Problem,
    /// None if no part of the line is to blame.
    pub(crate) span: Option<Span>,
}

#[derive(Debug)]
pub(crate) enum Problem {
    TooLong,
    MayBeCut,
    NotUtf8,
    Notation(Cause),
    /// Faults that the classic game plays around.
    Flawed(Flaws),
    NearMiss(&'static str),
    BadArgument(Verb),
    PastedState,
    State(Box<StateFault>),
    Entry(EntryProblem),
    /// An `undo` or `redo` of more lines than there are.
    OutOfLines(Verb, usize),
    NoOffer,
    StaleOffer,
    Unsolved,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum EntryProblem {
    NotNine(usize),
    CentreTaken(Face),
    WhichFace,
}

impl Problem {
    pub(crate) fn at(self, span: Span) -> Fault {
        Fault {
            problem: self,
            span: Some(span),
        }
    }

    pub(crate) fn nowhere(self) -> Fault {
        Fault {
            problem: self,
            span: None,
        }
    }
}

impl From<ParseError> for Fault {
    fn from(error: ParseError) -> Self {
        Problem::Notation(error.cause).at(error.span)
    }
}

impl From<Flaws> for Fault {
    fn from(flaws: Flaws) -> Self {
        let span = flaws.first.span.clone();
        Problem::Flawed(flaws).at(span)
    }
}

impl From<StateError> for Fault {
    fn from(error: StateError) -> Self {
        Self {
            problem: Problem::State(error.fault),
            span: error.span,
        }
    }
}

impl From<SolveError> for Fault {
    fn from(_: SolveError) -> Self {
        Problem::Unsolved.nowhere()
    }
}
