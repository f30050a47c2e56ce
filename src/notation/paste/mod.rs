//! Reads what stands around pasted moves: labels, timers' rows, links, write-ups.

mod label;
pub(super) mod link;
mod marks;
pub(super) mod reconstruction;
pub(super) mod solve;
mod statement;
pub(super) mod step;
pub(super) mod surroundings;
mod tail;
pub(super) mod timer_row;
pub(super) mod write_up;
