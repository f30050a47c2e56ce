//! Solves, their averages, the store that keeps them, and other timers' formats.

mod average;
mod cases;
mod export;
mod import;
mod inspection;
mod listing;
mod recordings;
mod solve;
mod statistics;
mod store;

pub(crate) use average::{Average, Size, Tally};
pub(crate) use cases::{CaseTimes, ranking, weights, whole_ranking};
pub(crate) use export::{cstimer_csv, cstimer_json};
pub(crate) use import::{Contents, MAX_FILE_BYTES, is_3x3, too_large};
pub(crate) use inspection::{Bar, Dial, INSPECTION_TIME, Starter, inspection_penalty, last_call};
pub(crate) use listing::{
    Extreme, SessionSummary, at_number, chosen, last_session, usual_session, with_numbers,
};
pub(crate) use recordings::{Breakdown, CaseCost};
pub(crate) use solve::{DEFAULT_SESSION, Solve, USUAL_PUZZLE};
pub(crate) use statistics::{Phases, Statistics};
pub(crate) use store::edits::{Edit, SessionEdit};
pub(crate) use store::id::Id;
pub(crate) use store::log::{Log, LogEntry};
pub(crate) use store::report::{Difference, Imported};
pub(crate) use store::{CANNOT_READ, Store};
