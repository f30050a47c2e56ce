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
mod error;
mod list;
mod puzzles;
mod recognition;
mod store;
mod twisty;
mod words;

pub(super) use cells::guarded;
pub(crate) use dates::DateOrder;
pub(crate) use error::{ImportError, ImportErrorKind};
pub(crate) use list::{Contents, MAX_SOLVES};
pub(super) use list::{List, Traits};
pub(crate) use recognition::MAX_FILE_BYTES;
