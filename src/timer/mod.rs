//! Solves and their times: averages, the store that keeps them, and other timers' formats.

mod average;
mod cases;
mod date;
mod export;
mod import;
mod solve;
mod statistics;
mod stopwatch;
mod store;
mod time;

pub(crate) use average::{Average, Tally};
pub(crate) use cases::{CaseTimes, ranking, weights};
pub(crate) use date::{Date, Zone};
pub(crate) use export::{cstimer_csv, cstimer_json};
pub(crate) use import::{
    Contents, DateOrder, Difference, ImportError, ImportErrorKind, Imported, MAX_FILE_BYTES,
    MAX_SOLVES,
};
pub(crate) use solve::{DEFAULT_SESSION, Solve};
pub(crate) use statistics::{Statistics, latest, usual_session};
pub(crate) use stopwatch::{INSPECTION, Stopwatch, inspection_penalty};
pub(crate) use store::log::{Bookmark, Log};
pub(crate) use store::record::Edit;
pub(crate) use store::{Damage, Store, StoreError, StoreErrorKind};
pub(crate) use time::{Digits, Penalty, Score, Time};
