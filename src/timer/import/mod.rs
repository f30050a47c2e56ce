//! The files that other timers write. Each format is a row in `recognition`, and a reader.
//!
//! A file is read rightly or refused: no row is passed over, nor any column that bears on a time.

mod cells;
mod cstimer_csv;
mod cstimer_json;
mod cstimer_text;
mod cubeast;
mod cubedesk;
mod dates;
mod duplicates;
mod error;
mod list;
mod merge;
mod puzzles;
mod recognition;
mod store;
mod twisty;
mod words;

pub(super) use cells::guarded;
pub(crate) use dates::DateOrder;
pub(crate) use error::{ImportError, ImportErrorKind};
pub(crate) use list::{Contents, MAX_SOLVES};
pub(crate) use merge::{Difference, Imported};
pub(crate) use recognition::MAX_FILE_BYTES;
