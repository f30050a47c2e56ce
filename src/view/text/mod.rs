//! Events as people read them.

mod analysis;
mod answer;
mod cases;
mod closing;
mod diagnosis;
mod entry;
mod files;
mod guide;
mod help;
mod lesson;
mod method;
mod moves;
mod names;
mod net;
mod notation;
mod pasted;
mod pictures;
mod practice;
mod program;
mod reasons;
mod report;
mod review;
mod search;
mod statistics;
mod steps;
mod times;

pub(crate) use closing::PROMPT;
pub(crate) use program::ProgramError;
pub(crate) use report::LineOutcome;
pub(super) use steps::step_moves;
