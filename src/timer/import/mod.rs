//! Reads other timers' files. Each format is a row in `recognition`, and a reader.
//!
//! A file is read rightly or refused: no row is passed over, nor any column that bears on a time.

mod causes;
mod cells;

mod cstimer_csv;
mod cstimer_json;
mod cstimer_text;
mod cubeast;
mod cubedesk;

mod list;
mod merge;
mod recognition;
mod runs;
mod store;
mod twisty;
mod words;

pub(crate) use causes::too_large;
pub(crate) use list::Contents;
pub(crate) use recognition::MAX_FILE_BYTES;
pub(crate) use words::is_3x3;
