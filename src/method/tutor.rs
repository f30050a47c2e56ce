//! The tutor chooses the face to build on, and asks the method for one step after another.

use std::mem::replace;

use super::own::OwnAlgorithms;
use super::plan::Reason;
use super::stage::{Advance, F2l, MethodStage};
use super::step::{LessonStep, News};
use super::{beginner, cfop};
use crate::cube::{Color, Colors, Cube, Face, Mode};

/// Two scrambles in five have an edge at home by chance, and each edge that goes in counts for
/// two faces. So it takes a lead of this many pieces to draw the tutor to another face.
const LEAD: usize = 2;
/// A beginner's face needs a whole cross, since the daisy would undo anything less.
const BEGINNERS_FEWEST: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Method {
    #[default]
    Beginner,
    Cfop,
}

/// Where a cube stands in a CFOP solve, on the face with the most work.
pub(crate) struct CfopProgress {
    /// The face with the most work has this colour.
    pub(crate) bottom: Color,
    pub(crate) work: F2l,
    /// The step that solves the case if that has a name. A finished cube has none.
    pub(crate) step: Option<LessonStep>,
}

pub(crate) fn cfop_progress(cube: &Cube, mode: Mode, sheet: &OwnAlgorithms) -> CfopProgress {
    let (base, work) = F2l::best(cube, Colors::default());
    let plan = (work.cross_edges == 4 && !cube.is_solved()).then(|| cfop::named_case(cube, base));

    CfopProgress {
        bottom: cube.centre(base),
        work,
        step: plan.flatten().and_then(|plan| sheet.step(cube, plan, mode)),
    }
}

/// The tutor keeps its face for as long as its steps are followed. After other turns, it leaves
/// that face only for one that shows clearly more work.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tutor {
    pub(crate) method: Method,
    /// The player allows these colours for the first layer.
    pub(crate) chosen: Colors,
    /// The colour of the first layer, and the cube after the last step.
    begun: Option<(Color, Cube)>,
    last_stage: Option<MethodStage>,
    has_warned: bool,
    has_renamed: bool,
}

/// A lesson has every step to the solved cube.
pub(crate) struct Lesson {
    pub(crate) steps: Vec<LessonStep>,
    /// The count of turns leaves out rotations.
    pub(crate) turns: usize,
}

impl Tutor {
    /// Says whether two tutors teach the same method on the same colours.
    pub(crate) fn teaches_as(&self, other: &Self) -> bool {
        self.method == other.method && self.chosen == other.chosen
    }

    pub(crate) fn forget_cube(&mut self) {
        self.begun = None;
        self.last_stage = None;
    }

    pub(crate) fn repaint(&mut self, from: Mode, to: Mode) {
        let repainted = |(color, cube): (Color, Cube)| {
            (
                to.color(Cube::new(from).face_of(color)),
                cube.repainted(from, to),
            )
        };
        self.begun = self.begun.map(repainted);
    }

    /// Returns the next step, unless the cube is solved.
    pub(crate) fn hint(
        &mut self,
        cube: &Cube,
        mode: Mode,
        sheet: &OwnAlgorithms,
    ) -> Option<LessonStep> {
        if cube.is_solved() {
            return None;
        }
        let followed = self
            .begun
            .filter(|&(color, expected)| expected == *cube && self.chosen.allows(color));
        let base = followed.map(|(color, _)| cube.face_of(color));
        let base = base.or_else(|| self.base(cube, mode))?;
        let plan = match self.method {
            Method::Beginner if followed.is_some() => beginner::plan(cube, base)?,
            Method::Beginner => beginner::recovery(cube, base, &self.allowed(cube))
                .or_else(|| beginner::plan(cube, base))?,
            Method::Cfop => cfop::plan(cube, base)?,
        };
        let mut step = sheet.step(cube, plan, mode)?;
        step.news = self.tell(&step, followed.is_some());
        self.begun = Some((step.base_color(), step.result()));
        Some(step)
    }

    fn allowed(&self, cube: &Cube) -> Vec<Face> {
        let mut faces = Face::ALL.to_vec();
        faces.retain(|&face| self.chosen.allows(cube.centre(face)));
        faces
    }

    /// Returns what is new about a step, and remembers that it has been told.
    fn tell(&mut self, step: &LessonStep, is_followed: bool) -> News {
        let is_rule = !matches!(step.reason, Reason::Recovery);
        let opens_stage = is_rule && self.last_stage.replace(step.stage) != Some(step.stage);
        News {
            stage: opens_stage,
            hold: opens_stage || !is_followed || !step.rotation.is_empty(),
            warning: step.breaks_layers() && !replace(&mut self.has_warned, true),
            renaming: step.is_renamed() && !replace(&mut self.has_renamed, true),
        }
    }

    pub(crate) fn lesson(mut self, mut cube: Cube, mode: Mode, sheet: &OwnAlgorithms) -> Lesson {
        let mut steps = Vec::new();
        while let Some(step) = self.hint(&cube, mode, sheet) {
            cube = step.result();
            steps.push(step);
        }
        let turns = |step: &LessonStep| step.turns().filter(|turn| !turn.is_rotation()).count();
        let turns = steps.iter().map(turns).sum();
        Lesson { steps, turns }
    }

    /// Chooses the first layer's face. Until it has begun one, the tutor has no work to defend.
    fn base(&self, cube: &Cube, mode: Mode) -> Option<Face> {
        let favourite = self.favourite(cube, mode)?;
        let pieces = |base| Advance::of(cube, base).pieces();
        let to_beat = self.begun.map_or(0, |_| pieces(favourite));
        let fewest = match self.method {
            Method::Beginner => BEGINNERS_FEWEST.max(to_beat + LEAD),
            Method::Cfop => to_beat + LEAD,
        };
        let is_candidate = |&base: &Face| base == favourite || pieces(base) >= fewest;
        let candidates = self.allowed(cube).into_iter().filter(is_candidate);
        candidates.max_by_key(|&base| (pieces(base), base == favourite))
    }

    /// Teachers start with white. The classic cube cannot be turned over, so there it is D. A CFOP
    /// solver who has chosen colours takes the one with the shortest cross.
    fn favourite(&self, cube: &Cube, mode: Mode) -> Option<Face> {
        let usual = match (self.begun, mode) {
            (Some((color, _)), _) if self.chosen.allows(color) => return Some(cube.face_of(color)),
            (_, Mode::Standard) => cube.face_of(Color::White),
            (_, Mode::Classic) => Face::D,
        };
        match self.method {
            Method::Cfop if self.chosen != Colors::default() => Some(
                cfop::shortest_cross(cube, self.chosen)?
                    .rotation
                    .source(Face::D),
            ),
            _ => self
                .allowed(cube)
                .into_iter()
                .min_by_key(|&face| face != usual),
        }
    }
}
