//! What can be wrong with a line, and with a command line.

use std::io;
use std::path::PathBuf;

use super::options::{Flag, FlagError};
use super::spec::{Arguments, Catalog, Rest, Spec};
use crate::game::EntryErrorKind;
use crate::method::CaseSet;
use crate::notation::{
    Algorithm, Located, ParseError, ParseWarning, ReadError, ReadErrorKind, insertion_mark,
};
use crate::solver::steps::{FindError, MissingStart};
use crate::solver::{NoTable, OptimalError, SolveError};
use crate::timer::{ImportError, StoreError};

/// The longest line, in bytes.
pub(crate) const MAX_LINE_BYTES: usize = 16 << 20;

pub(crate) type LineError = Located<LineErrorKind>;

#[derive(Debug)]
pub(crate) enum LineErrorKind {
    TooLong,
    /// With the bytes that a terminal holds of a line.
    MayBeCut(usize),
    Read(ReadErrorKind),
    /// Mistakes that the classic game plays around.
    Playable(ParseWarning),
    Usage(UsageError),
    /// A state or a link where the prompt expects moves.
    NeedsLoad,
    /// A line of a pasted reconstruction that is no moves.
    Prose,
    /// A `#` has made a comment of moves.
    InsertionMark,
    Entry(EntryErrorKind),
    /// With how many there are.
    TooFew(Shortage, usize),
    Guide(GuideErrorKind),
    Search(SearchErrorKind),
    NoEntropy(io::Error),
    File(FileError),
    Practice(PracticeErrorKind),
}

#[derive(Debug)]
pub(crate) enum SearchErrorKind {
    Missing(MissingStart),
    Cancelled,
    Unsolved,
    /// With the bytes that it needs.
    OutOfMemory(usize),
}

#[derive(Debug)]
pub(crate) enum FileError {
    /// The host names no folder.
    NoFolder,
    Remove(PathBuf, io::Error),
    Open(PathBuf, io::Error),
    Store(StoreError),
    Import(PathBuf, ImportError),
    EmptySession(String),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum PracticeErrorKind {
    NotATime,
    /// A command that would change a game.
    NoQuestion,
    NoSolve,
    /// The last solve is not in the store.
    Unsaved,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Shortage {
    LinesToUndo,
    LinesToRedo,
    /// A `fix` picks none of them.
    Repairs,
}

#[derive(Debug)]
pub(crate) enum GuideErrorKind {
    NoGuide,
    /// With the moves that lead back to it, if a few do.
    OffGuide(Option<Algorithm>),
    Finished,
    NothingBehind,
    /// With the number of ways that were offered.
    NoSuchWay(usize),
}

/// A command that is not written as the table says.
#[derive(Debug)]
pub(crate) enum UsageError {
    Flag(FlagError),
    /// With the commands that take it.
    ForeignFlag(&'static Flag, Vec<&'static str>),
    Misspelt(String, &'static str),
    UnknownCommand(String),
    BadArgument(&'static Spec),
    UnknownCase(CaseSet, String),
    NeedsGame,
    NeedsShell(&'static Spec),
}

impl LineErrorKind {
    /// No part of the line is to blame.
    pub(crate) fn nowhere(self) -> LineError {
        Located::new(self, None)
    }
}

impl LineError {
    /// A file failed, so the line that used it is not to blame.
    pub(crate) fn is_about_a_file(&self) -> bool {
        matches!(self.kind, LineErrorKind::File(_))
    }
}

impl Spec {
    /// The warning for a line of a solve whose comment may hold some of its moves.
    pub(crate) fn lost_moves(&self, line: &[u8]) -> Option<LineError> {
        let mark = (self.argument.rest == Rest::Solve).then(|| insertion_mark(line))??;
        Some(Located::new(LineErrorKind::InsertionMark, mark))
    }
}

impl Arguments<'_> {
    /// The error for text that the command does not take.
    pub(super) fn refusal(&self) -> LineError {
        self.text
            .error(LineErrorKind::Usage(UsageError::BadArgument(self.spec)))
    }

    /// A number from 1 up, or None if the text is blank.
    pub(super) fn count(&self) -> Result<Option<usize>, LineError> {
        match self.text.number() {
            _ if self.text.is_blank() => Ok(None),
            Some(number @ 1..) => Ok(Some(usize::try_from(number).unwrap_or(usize::MAX))),
            _ => Err(self.refusal()),
        }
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

impl From<GuideErrorKind> for LineError {
    fn from(kind: GuideErrorKind) -> Self {
        LineErrorKind::Guide(kind).nowhere()
    }
}

impl From<FindError> for LineErrorKind {
    fn from(error: FindError) -> Self {
        Self::Search(match error {
            FindError::Missing(start) => SearchErrorKind::Missing(start),
            FindError::Cancelled => SearchErrorKind::Cancelled,
        })
    }
}

impl From<SolveError> for LineError {
    fn from(_: SolveError) -> Self {
        LineErrorKind::Search(SearchErrorKind::Unsolved).nowhere()
    }
}

impl From<OptimalError> for LineError {
    fn from(error: OptimalError) -> Self {
        match error {
            OptimalError::OutOfMemory(bytes) => NoTable::OutOfMemory(bytes).into(),
            OptimalError::Solve(error) => error.into(),
        }
    }
}

impl From<NoTable> for LineError {
    fn from(error: NoTable) -> Self {
        let kind = match error {
            NoTable::Stopped => SearchErrorKind::Cancelled,
            NoTable::OutOfMemory(bytes) => SearchErrorKind::OutOfMemory(bytes),
        };
        LineErrorKind::Search(kind).nowhere()
    }
}

impl UsageError {
    pub(crate) fn foreign(flag: &'static Flag, catalog: Catalog) -> Self {
        let specs = catalog.0.iter().map(|listing| listing.spec);
        let owners = specs.filter(|spec| flag.is_among(spec.flags));
        Self::ForeignFlag(flag, owners.map(Spec::name).collect())
    }
}
