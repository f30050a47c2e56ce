//! The answers of `commands/learn.rs`.

pub(crate) mod guide;
pub(crate) mod lesson;
pub(crate) mod method;
pub(crate) mod reasons;
