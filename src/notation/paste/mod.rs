//! What stands around the moves that people paste: labels, timers' rows, links, reconstructions.

pub(super) mod link;
mod pending;
pub(super) mod reconstruction;
pub(super) mod surroundings;
pub(super) mod timer_row;
mod write_up;
