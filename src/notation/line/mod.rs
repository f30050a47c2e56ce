//! A line of input: its encoding, its characters, its comments, and places in it.

pub(super) mod comments;
pub(super) mod cursor;
pub(super) mod decoder;
pub(super) mod text;
