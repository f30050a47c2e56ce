//! The timer's prompt: scramble, solve, look at the average.

mod exercise;
mod prompt;
mod recorder;

use std::time::Duration;

pub(crate) use exercise::{CrossAttempt, Exercise, Plan};
pub(crate) use prompt::{Phase, Practice};

use crate::cube::Hold;
use crate::method::LastLayer;
use crate::notation::Algorithm;
use crate::timer::{Average, Edit, Penalty, Time};

/// To a line at the timer's prompt.
pub(crate) enum PracticeAnswer {
    Timed(Box<Timed>),
    /// With the solve's time as it now stands.
    Edited(Edit, Time, Box<Summary>),
    Cross(CrossAttempt),
}

pub(crate) struct Timed {
    pub(crate) time: Time,
    pub(crate) scramble: Algorithm,
    /// None if the solve could not be saved.
    pub(crate) summary: Option<Summary>,
    /// The cases that were trained, in the order in which they are solved.
    pub(crate) layers: Vec<LastLayer>,
}

/// Where a session stands.
#[derive(Clone, Copy)]
pub(crate) struct Summary {
    pub(crate) solves: usize,
    pub(crate) averages: [Average; 7],
}

/// What the timer tells someone at the keyboard.
pub(crate) enum Cue<'a> {
    Timing(Opening<'a>),
    Crosses(Hold),
    /// For so long now.
    Inspecting(Duration),
    /// With the inspection's penalty.
    Running(Penalty),
    Cancelled,
    /// The scramble that a question is about, and the one that is waiting.
    About(&'a Algorithm),
    Waiting(&'a Algorithm),
}

#[derive(Clone, Copy)]
pub(crate) struct Opening<'a> {
    pub(crate) session: &'a str,
    pub(crate) solves: usize,
    pub(crate) hold: Hold,
    pub(crate) has_inspection: bool,
}
