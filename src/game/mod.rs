//! The game has the count, undo, the guide, the win rule, and a cube that is being typed in.

mod entry;
mod guide;
mod history;
mod inquiry;
mod play;
mod recovery;
mod state;
mod timeline;

pub(crate) use entry::{CubeEntry, WHICH_FACE};
pub(crate) use guide::{GuideStatus, Helper, Offer, Route, rotation_before, turns_among};
pub(crate) use history::Replay;
pub(crate) use inquiry::{Finding, Mistake};
pub(crate) use play::{Ending, TurnSink};
pub(crate) use state::{Game, HelpedBy, OnSolve, Rules};
pub(crate) use timeline::Timeline;
