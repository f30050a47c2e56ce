//! Deals with a line of input: its characters, its comments, and places in it.

pub(super) mod comments;
pub(super) mod cursor;
pub(super) mod text;
