//! The timer's prompt: scramble, solve, look at the average.

mod cross;
mod dealer;
mod prompt;
mod recorder;
mod words;

pub(crate) use prompt::{Phase, Practice};
