//! The timer's prompt: scramble, solve, look at the average.

mod exercise;
mod prompt;
mod recorder;
mod steps;
mod words;

use std::time::Duration;

pub(crate) use exercise::{AlgorithmSet, DrilledCase, Exercise, PracticePlan};
pub(crate) use prompt::Practice;
pub(super) use recorder::Recorder;
pub(crate) use steps::{StepAttempt, StepDrill};
pub(super) use words::edit_of;

use crate::cube::Hold;
use crate::notation::Algorithm;
use crate::solver::steps::StepKind;
use crate::timer::{Average, Edit, Penalty, Starter, Time};

/// To a line at the timer's prompt.
pub(crate) enum PracticeAnswer {
    Timed(Box<Timed>),
    Edited(Box<Edited>),
    /// Its name, and how many solves it has.
    Session(String, usize),
    Inspection(bool),
    Step(StepAttempt),
}

pub(crate) struct Timed {
    pub(crate) time: Time,
    pub(crate) scramble: Algorithm,
    /// None if the solve could not be saved.
    pub(crate) summary: Option<Summary>,
    /// The cases that were trained, in the order in which they are solved.
    pub(crate) cases: Vec<DrilledCase>,
}

pub(crate) struct Edited {
    pub(crate) edit: Edit,
    /// As it now stands.
    pub(crate) time: Time,
    /// The solve's session and number, if it was picked by those or lies in another session.
    pub(crate) place: Option<(String, u64)>,
    pub(crate) summary: Summary,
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
    Steps(Hold, StepKind),
    /// For so long now.
    Inspecting(Duration),
    /// With the inspection's penalty.
    Running(Penalty),
    Cancelled,
    /// Two presses were so far apart, but the first started nothing.
    Missed(Time, Starter),
    /// The scramble that a question is about, and the one that is waiting.
    About(&'a Algorithm),
    Waiting(&'a Algorithm),
}

#[derive(Clone, Copy)]
pub(crate) struct Opening<'a> {
    pub(crate) session: &'a str,
    pub(crate) solves: usize,
    /// None where no scrambles are dealt.
    pub(crate) hold: Option<Hold>,
    pub(crate) has_inspection: bool,
    /// Whether the space bar works, which needs single keys.
    pub(crate) has_bar: bool,
}
