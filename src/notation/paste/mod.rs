//! What stands around the moves that people paste: labels, timers' rows, links, reconstructions.

mod label;
pub(super) mod link;
mod marks;
pub(super) mod reconstruction;
mod statement;
mod step;
pub(super) mod surroundings;
mod tail;
pub(super) mod timer_row;
pub(super) mod write_up;
