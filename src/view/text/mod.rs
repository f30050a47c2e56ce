//! Events as people read them.

mod analysis;
mod answer;
mod closing;
mod diagnosis;
mod entry;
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
mod program;
mod reasons;
mod report;

pub(crate) use closing::PROMPT;
pub(crate) use program::ProgramError;
pub(crate) use report::LineOutcome;
