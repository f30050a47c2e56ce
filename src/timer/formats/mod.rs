//! The files that other timers write.

mod cells;
mod cstimer_csv;
mod cstimer_json;
mod cstimer_text;
mod error;
mod list;
mod recognition;
mod twisty;

pub(super) use cells::guarded;
pub(crate) use error::{ImportError, ImportErrorKind};
pub(super) use list::List;
pub(crate) use list::MAX_SOLVES;
pub(crate) use recognition::{MAX_FILE_BYTES, read_lists};
