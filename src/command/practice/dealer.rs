//! Scrambles for a real cube, in its colours whatever the game's mode.

use crate::command::context::Context;
use crate::command::error::LineError;
use crate::command::plan::Exercise;
use crate::command::stop::Stop;
use crate::cube::{Cube, Face, Mode, Rotation};
use crate::method::{Case, CaseSet, LastLayer};
use crate::notation::Algorithm;
use crate::scramble::Drill;
use crate::timer::weights;

#[derive(Clone, Default)]
pub(super) struct Scramble {
    pub(super) moves: Algorithm,
    pub(super) cube: Cube,
    /// What its time is kept under, if it is for a case.
    pub(super) label: String,
}

impl Exercise {
    /// A last layer is trained with yellow on top.
    pub(super) fn solved_cube(&self) -> Cube {
        let cube = Cube::new(Mode::Standard);
        let mut upside_down = Rotation::around(Face::U).into_iter();
        let hold = upside_down.find(|hold| hold.source(Face::F) == Face::F && self.has_cases());
        cube.after(hold.into_iter().flat_map(Rotation::moves))
    }

    /// Its net would give such a case away.
    pub(super) fn has_cases(&self) -> bool {
        matches!(self, Self::Cases(..) | Self::LastLayers)
    }

    pub(super) fn deal(&self, context: &mut Context) -> Result<Scramble, Stop> {
        let (drill, label) = match self {
            Self::Solves | Self::Crosses(_) => (Drill::Whole, String::new()),
            Self::Cases(set, cases) => pick(context, *set, cases, set.name())?,
            Self::LastLayers => pick(
                context,
                CaseSet::Oll,
                &Vec::from_iter(CaseSet::Oll.cases()),
                "LL",
            )?,
        };
        let deal = context.resources.scrambler()?.deal(&drill, Mode::Standard);
        let moves = deal.moves().map_err(LineError::from)?;
        let cube = self.solved_cube().after(moves.moves());
        Ok(Scramble { moves, cube, label })
    }

    /// The cases that it takes the player through.
    pub(super) fn layers(&self, cube: &Cube) -> Vec<LastLayer> {
        let first = Some(cube)
            .filter(|_| self.has_cases())
            .and_then(LastLayer::of);
        let left = |first: LastLayer| LastLayer::of(&cube.after(first.moves().moves()));
        let second = first
            .filter(|_| matches!(self, Self::LastLayers))
            .and_then(left);
        first.into_iter().chain(second).collect()
    }
}

/// The slow cases and the unseen ones come more often.
fn pick(
    context: &mut Context,
    set: CaseSet,
    cases: &[&'static Case],
    kind: &str,
) -> Result<(Drill, String), Stop> {
    let mut labels = Vec::from_iter(cases.iter().map(|case| format!("{kind} {}", case.name)));
    let weights = weights(context.store()?.log(), &labels);
    let index = context.resources.scrambler()?.weighted(&weights);
    Ok((
        Drill::Cases(set, vec![cases[index]]),
        labels.swap_remove(index),
    ))
}
