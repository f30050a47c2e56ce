//! The ways in which people solve a cube, and the tutor that teaches them.

mod beginner;
mod cases;
mod cfop;
mod layer_view;
mod memo;
mod own;
mod plan;
mod recognition;
mod review;
mod sheet;
mod slip;
mod stage;
mod step;
#[cfg(test)]
mod tests;
mod tutor;

pub(crate) use beginner::{RULES, Rule, RuleRow, SetUp};
pub(crate) use cases::{Case, CaseSet, Family, NamedCase, setup};
pub(crate) use layer_view::LayerView;
pub(crate) use memo::{Buffers, Letters, Memo, Swap, Target};
pub(crate) use own::{OwnAlgorithm, OwnAlgorithms};
pub(crate) use plan::{Chunk, Reason, framed};
pub(crate) use recognition::{Feature, LastLayer};
pub(crate) use review::{
    Approach, Fault, FaultyLine, MOST_LEFT, Review, ReviewedStage, STAGE_NAMES, Spent, Splits,
    Verdict, pieces_left, review, splits,
};
pub(crate) use sheet::{Flaw, ListedAlgorithm, Place, Sheet};
pub(crate) use slip::{Course, Slip};
pub(crate) use stage::{F2l, MethodStage, Stage};
pub(crate) use step::{LessonStep, Piece};
pub(crate) use tutor::{CfopProgress, Lesson, Method, Tutor, cfop_progress};
