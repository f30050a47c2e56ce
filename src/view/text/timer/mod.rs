//! The answers of `commands/timer.rs`.

pub(crate) mod clock;
pub(crate) mod files;
pub(crate) mod practice;
mod sessions;
pub(crate) mod statistics;
pub(crate) mod times;
