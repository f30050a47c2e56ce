//! How a line can end early.

use std::io;

use super::error::{FileError, LineError, LineErrorKind, PracticeErrorKind};
use super::plan::Plan;
use crate::game::Ending;
use crate::notation::ReadError;
use crate::timer::StoreError;

/// Why a line was not carried out to its end.
pub(crate) enum Stop {
    Error(Box<LineError>),
    End(Ending),
    /// The timer takes over.
    Practice(Box<Plan>),
    Output(io::Error),
}

pub(crate) type Outcome = Result<(), Stop>;

impl From<LineError> for Stop {
    fn from(error: LineError) -> Self {
        Self::Error(Box::new(error))
    }
}

impl From<ReadError> for Stop {
    fn from(error: ReadError) -> Self {
        LineError::from(error).into()
    }
}

impl From<LineErrorKind> for Stop {
    fn from(kind: LineErrorKind) -> Self {
        kind.nowhere().into()
    }
}

impl From<FileError> for Stop {
    fn from(error: FileError) -> Self {
        LineErrorKind::File(error).into()
    }
}

impl From<StoreError> for Stop {
    fn from(error: StoreError) -> Self {
        FileError::Store(error).into()
    }
}

impl From<PracticeErrorKind> for Stop {
    fn from(kind: PracticeErrorKind) -> Self {
        LineErrorKind::Practice(kind).into()
    }
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

/// An ending stops the line.
pub(super) fn ended(ending: Option<Ending>) -> Outcome {
    ending.map_or(Ok(()), |ending| Err(Stop::End(ending)))
}
