//! This module says what can be wrong with a line.
//!
//! The readers above this layer have errors of their own, which `view` puts into words. All that a
//! command itself refuses is a [`Cause`], which stands beside the command.

use std::io;
use std::path::PathBuf;

use crate::game::EntryErrorKind;
use crate::notation::{Located, ParseError, ParseWarning, ReadError, ReadErrorKind, Span, Text};
use crate::solver::{OptimalError, SearchError, SolveError};
use crate::text::{Detail, Message, Phrase};
use crate::timer::{ImportError, StoreError};

pub(crate) type LineError = Located<LineErrorKind>;

#[derive(Debug)]
pub(crate) enum LineErrorKind {
    Refusal(Refusal),
    Read(ReadErrorKind),
    /// The classic game can play around this kind of mistake.
    Playable(ParseWarning),
    Entry(EntryErrorKind),
    Search(SearchError),
    Store(StoreError),
    Import(PathBuf, ImportError),
}

/// A failure says why a line was not carried out to its end.
pub(crate) enum Failure {
    Line(Box<LineError>),
    Output(io::Error),
}

/// A cause is a reason to refuse a line. It has a code for JSON, and words with `N` blanks.
pub(crate) struct Cause<const N: usize = 0> {
    pub(crate) code: &'static str,
    blame: Blame,
    phrase: Phrase<N>,
}

#[derive(Debug)]
pub(crate) struct Refusal {
    pub(crate) code: &'static str,
    pub(crate) blame: Blame,
    pub(crate) message: Message,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Blame {
    /// The line is well written, and cannot be done just now.
    Situation,
    /// The line's text cannot be read.
    Text,
    /// The line does not fit the command's row. On a command line that gives status 2.
    Usage,
    /// A file failed, and the line is not to blame.
    File,
}

impl<const N: usize> Cause<N> {
    pub(crate) const fn new(
        code: &'static str,
        english: &'static str,
        korean: &'static str,
    ) -> Self {
        Self {
            code,
            blame: Blame::Situation,
            phrase: Phrase::new(english, korean),
        }
    }

    pub(crate) const fn text(
        code: &'static str,
        english: &'static str,
        korean: &'static str,
    ) -> Self {
        Self {
            blame: Blame::Text,
            ..Self::new(code, english, korean)
        }
    }

    pub(crate) const fn usage(
        code: &'static str,
        english: &'static str,
        korean: &'static str,
    ) -> Self {
        Self {
            blame: Blame::Usage,
            ..Self::new(code, english, korean)
        }
    }

    pub(crate) const fn file(
        code: &'static str,
        english: &'static str,
        korean: &'static str,
    ) -> Self {
        Self {
            blame: Blame::File,
            ..Self::new(code, english, korean)
        }
    }

    /// Makes the cause for a fault of a file, whose words also serve as a warning.
    pub(crate) const fn of_file(phrase: Phrase<N>) -> Self {
        Self {
            code: "file_error",
            blame: Blame::File,
            phrase,
        }
    }

    /// Fills in the blanks, and gives an error that points at no part of its line.
    pub(crate) fn with(&self, details: [Detail; N]) -> LineError {
        let refusal = Refusal {
            code: self.code,
            blame: self.blame,
            message: self.phrase.with(details),
        };
        Located::new(LineErrorKind::Refusal(refusal), None)
    }
}

impl LineError {
    pub(crate) fn at(self, text: Text) -> Self {
        text.error(self.kind)
    }

    pub(crate) fn at_bytes(self, span: Span) -> Self {
        Self::new(self.kind, span)
    }

    pub(crate) fn blame(&self) -> Blame {
        match &self.kind {
            LineErrorKind::Refusal(refusal) => refusal.blame,
            LineErrorKind::Read(_) | LineErrorKind::Playable(_) => Blame::Text,
            LineErrorKind::Entry(_) | LineErrorKind::Search(_) => Blame::Situation,
            LineErrorKind::Store(_) | LineErrorKind::Import(..) => Blame::File,
        }
    }
}

impl From<Cause> for LineError {
    fn from(cause: Cause) -> Self {
        cause.with([])
    }
}

impl From<ReadError> for LineError {
    fn from(error: ReadError) -> Self {
        error.map(LineErrorKind::Read)
    }
}

impl From<ParseError> for LineError {
    fn from(error: ParseError) -> Self {
        ReadError::from(error).into()
    }
}

impl From<ParseWarning> for LineError {
    fn from(warning: ParseWarning) -> Self {
        let span = warning.first.span.clone();
        Self::new(LineErrorKind::Playable(warning), span)
    }
}

impl From<SearchError> for LineError {
    fn from(error: SearchError) -> Self {
        Self::new(LineErrorKind::Search(error), None)
    }
}

impl From<SolveError> for LineError {
    fn from(_: SolveError) -> Self {
        SearchError::FailedCheck.into()
    }
}

impl From<OptimalError> for LineError {
    fn from(error: OptimalError) -> Self {
        match error {
            OptimalError::OutOfMemory(bytes) => SearchError::OutOfMemory(bytes).into(),
            OptimalError::Solve(error) => error.into(),
        }
    }
}

impl From<StoreError> for LineError {
    fn from(error: StoreError) -> Self {
        Self::new(LineErrorKind::Store(error), None)
    }
}

impl<E: Into<LineError>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Line(Box::new(error.into()))
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}
