//! The layer-by-layer method. Every step either finishes pieces or prepares a step that does.

mod cross;
mod first_layers;
mod formula;
mod last_layer;
mod recovery;

pub(crate) use formula::{FORMULAS, Formula};

use crate::cube::{Cube, Face};
use crate::method::plan::Plan;
use crate::method::stage::{Advance, Stage};

/// The next step for a solve on `base`, or one that restores better work on one of the `others`.
pub(in crate::method) fn plan(cube: &Cube, base: Face, others: &[Face]) -> Option<Plan> {
    let recovery = || recovery::plan(cube, base, others);
    match Advance::of(cube, base).stage {
        Stage::Cross => recovery().or_else(|| cross::plan(cube, base)),
        Stage::FirstCorners => recovery().or_else(|| first_layers::plan_corner(cube, base)),
        Stage::MiddleEdges => recovery().or_else(|| first_layers::plan_edge(cube, base)),
        stage => last_layer::plan(cube, base, stage),
    }
}
