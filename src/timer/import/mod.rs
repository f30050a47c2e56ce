//! This module reads other timers' files. Each format is a row in `recognition`, and a reader.
//!
//! A file is read rightly or refused: no row is passed over, nor any column that bears on a time.

mod cells;
mod corrections;
mod cstimer_csv;
mod cstimer_json;
mod cstimer_text;
mod cubeast;
mod cubedesk;
mod duplicates;
mod list;
mod merge;
mod recognition;
mod store;
mod twisty;
mod words;

pub(crate) use list::{Contents, MAX_SOLVES};
pub(crate) use recognition::MAX_FILE_BYTES;
pub(crate) use words::is_3x3;

use crate::formats::json::{JsonError, JsonErrorKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ImportErrorKind {
    TooLarge,
    TooManySolves,
    NotUtf8,
    UnknownFormat,
    Json(JsonErrorKind),
    /// A row lacks a field, or a quote is not closed.
    CutRow,
    /// A row has more cells than its format, or a time or a penalty in its scramble.
    LongRow,
    /// A line of a numbered list has a time and no number.
    UnnumberedRow,
    /// A column is not read, and may bear on the time.
    UnknownColumn,
    /// A time is a whole number that is too large for seconds.
    UnknownUnit,
    BadTime,
    BadPenalty,
    BadDate,
    NewerStore,
    LongName,
    /// A name was given for a file of several sessions.
    SeveralSessions,
}

/// The number is the byte of the file at which the error lies.
#[derive(Clone, Copy, Debug)]
struct ErrorAt(ImportErrorKind, usize);

#[derive(Debug)]
pub(crate) struct ImportError {
    pub(crate) kind: ImportErrorKind,
    /// The place is a line and a column, counted from 1.
    pub(crate) place: Option<(usize, usize)>,
}

impl ErrorAt {
    fn located(self, text: &[u8]) -> ImportError {
        if let Self(kind @ ImportErrorKind::UnknownFormat, 0) = self {
            return kind.into();
        }
        let lines = text[..self.1.min(text.len())].split(|&byte| byte == b'\n');
        let (line, before) = (1..).zip(lines).last().unwrap_or((1, &[]));
        let place = Some((line, String::from_utf8_lossy(before).chars().count() + 1));
        ImportError {
            kind: self.0,
            place,
        }
    }
}

impl From<JsonError> for ErrorAt {
    fn from(error: JsonError) -> Self {
        Self(ImportErrorKind::Json(error.kind), error.at)
    }
}

impl From<ImportErrorKind> for ImportError {
    fn from(kind: ImportErrorKind) -> Self {
        Self { kind, place: None }
    }
}
