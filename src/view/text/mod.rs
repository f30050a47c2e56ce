//! Events as people read them.

pub(super) mod answer;
pub(super) mod errors;
pub(super) mod game;
pub(super) mod learn;
pub(super) mod names;
pub(super) mod net;
pub(super) mod pictures;
pub(super) mod program;
pub(super) mod solve;
pub(super) mod speed;
pub(super) mod study;
pub(super) mod timer;

pub(crate) use errors::LineOutcome;
pub(crate) use game::PROMPT;
pub(crate) use program::ProgramError;
pub(super) use speed::steps::step_moves;
