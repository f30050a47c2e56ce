//! What the timer, and the commands about its solves, have to say.

use std::time::Duration;

use super::hold::Hold;
use super::step_solution::StepSolution;
use crate::cube::Color;
use crate::method::LastLayer;
use crate::notation::Algorithm;
use crate::timer::{Average, CaseTimes, Edit, Imported, Penalty, Solve, Statistics, Time};

/// About the solves that are kept.
pub(crate) enum TimesAnswer {
    Statistics(Box<Statistics>, Vec<CaseTimes>),
    /// A session's name, and its last solves with their numbers.
    Solves(String, Vec<(usize, Solve<'static>)>),
    Sessions(Vec<(String, usize)>),
    Imported(Vec<Imported>),
    Export(String),
}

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
pub(crate) struct Summary {
    pub(crate) solves: usize,
    pub(crate) averages: [Average; 7],
}

pub(crate) struct CrossAttempt {
    /// The cross that the player came nearest to, and how many of its edges are in.
    pub(crate) color: Color,
    pub(crate) edges: usize,
    pub(crate) length: usize,
    /// For that colour, and then for another that is shorter still.
    pub(crate) shortest: Vec<StepSolution>,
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
