//! What several commands use.

pub(super) mod attempt;
pub(super) mod cases;
pub(super) mod entry;
pub(super) mod options;
pub(super) mod session;

mod slip;
