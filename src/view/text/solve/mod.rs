//! The answers of `commands/solve.rs`.

pub(crate) mod entry;
pub(crate) mod search;
