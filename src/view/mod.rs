//! Answers are made of these pieces: nets and pictures, columns and wrapping, and the words for
//! what the layers above return. The view knows no command, and works nothing out.
//!
//! A function is handed the `Language` alone, or the `Page` if it also wraps or colours its text.

mod canvas;
pub(crate) mod clock;
pub(crate) mod entry;

pub(crate) mod game;
pub(crate) mod guide;
pub(crate) mod held;
pub(crate) mod method;
pub(crate) mod moves;

pub(crate) mod net;

pub(crate) mod page;
pub(crate) mod pictures;
pub(crate) mod pieces;

pub(crate) mod answer;
pub(crate) mod console;
pub(crate) mod output;
mod report;
pub(crate) mod search;
pub(crate) mod steps;
pub(crate) mod values;
