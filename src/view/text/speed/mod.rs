//! The answers of `commands/speed.rs`.

pub(crate) mod cases;
pub(crate) mod review;
pub(crate) mod steps;
