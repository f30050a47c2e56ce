//! The layer-by-layer method, one step at a time.
//!
//! The tutor leaves its first face only for one that shows more progress. Every step either adds
//! to that progress, or prepares a step that does, so following the tutor never goes in circles.

mod cross;
mod first_layers;
mod formula;
mod last_layer;
mod plan;
mod recovery;
mod stage;
mod step;
#[cfg(test)]
mod tests;

pub(crate) use first_layers::Insertion;
pub(crate) use formula::{Chunk, FORMULAS, Formula};
pub(crate) use last_layer::Pattern;
pub(crate) use plan::Case;
pub(crate) use stage::{Progress, Stage};
pub(crate) use step::{Purpose, Step};

use crate::cube::{Color, Cube, Face, Mode};
use plan::Plan;

/// Two scrambles in five have an edge at home by chance, and each edge that goes in counts for
/// two faces. So it takes a lead of this many pieces to draw the tutor to another face.
const LEAD: usize = 2;

/// Remembers only the colour of the first layer, so as to stay with it.
#[derive(Clone, Copy)]
pub(crate) struct Tutor {
    mode: Mode,
    begun: Option<Color>,
}

impl Tutor {
    pub(crate) fn new(mode: Mode) -> Self {
        Self { mode, begun: None }
    }

    /// The next step, unless the cube is solved.
    pub(crate) fn hint(&mut self, cube: &Cube) -> Option<Step> {
        let step = Step::new(cube, self.plan(cube)?, self.mode)?;
        self.begun = Some(step.base_color());
        Some(step)
    }

    /// Every step from here to the solved cube.
    pub(crate) fn lesson(mut self, mut cube: Cube) -> Vec<Step> {
        let next_step = || {
            let step = self.hint(&cube)?;
            cube.apply(step.moves());
            Some(step)
        };
        std::iter::from_fn(next_step).collect()
    }

    fn plan(&self, cube: &Cube) -> Option<Plan> {
        let base = self.base(cube)?;
        let progress = Progress::of(cube, base);
        let recovery = || recovery::plan(cube, progress, self.favourite(cube));
        match progress.stage {
            _ if cube.is_solved() => None,
            Stage::Cross => recovery().or_else(|| cross::plan(cube, base)),
            Stage::FirstCorners => recovery().or_else(|| first_layers::plan_corner(cube, base)),
            Stage::MiddleEdges => recovery().or_else(|| first_layers::plan_edge(cube, base)),
            stage => last_layer::plan(cube, base, stage),
        }
    }

    /// The face of the first layer. Until it has begun one, the tutor has no work to defend.
    fn base(&self, cube: &Cube) -> Option<Face> {
        let favourite = self.favourite(cube);
        let pieces = |base| Progress::of(cube, base).pieces();
        let to_beat = self.begun.map_or(0, |_| pieces(favourite));
        let is_candidate = |&base: &Face| base == favourite || pieces(base) >= to_beat + LEAD;
        let candidates = Face::ALL.into_iter().filter(is_candidate);
        candidates.max_by_key(|&base| (pieces(base), base == favourite))
    }

    /// Teachers start with white. The classic cube cannot be turned over, so there it is D.
    fn favourite(&self, cube: &Cube) -> Face {
        match (self.begun, self.mode) {
            (Some(color), _) => cube.face_of(color),
            (None, Mode::Standard) => cube.face_of(Color::White),
            (None, Mode::Classic) => Face::D,
        }
    }
}
