//! A step of a lesson holds its moves, and all that there is to say about them.

use super::beginner::Rule;
use super::cases::{CaseSet, NamedCase};
use crate::order::OrderBy;

use super::plan::{Chunk, Plan, Reason, unfolded};

use super::stage::{Advance, CfopStage, F2l, MethodStage, Stage};
use crate::cube::{Color, Cube, Face, Mode, Move, Rotation};
use crate::cubie::Slot;
use crate::notation::{Algorithm, Written, face_turns, simplified};

/// Faces and slots are named as the cube is held after the rotation.
pub(crate) struct LessonStep {
    /// What turns the whole cube first. The classic mode cannot, and renames the moves instead.
    pub(crate) rotation: Algorithm,
    /// The cube after the rotation, and before any of the step's turns.
    pub(crate) held: Cube,
    /// The rotation that the classic mode leaves unmade. It says which faces play the parts of the
    /// method's top, front and so on.
    pub(super) unmade: Rotation,
    pub(crate) stage: MethodStage,
    /// How many pieces are home, and will be after every later step.
    pub(crate) finished: usize,
    /// The pieces to look at. A last layer has none: its pattern counts.
    pub(crate) pieces: Vec<Piece>,
    pub(crate) reason: Reason,

    pub(crate) chunks: Vec<Chunk>,
    /// If one of the chunks is the player's own algorithm, this is how they wrote it.
    pub(crate) own: Option<Written>,
    pub(crate) news: News,
}

/// News is what a pupil who has followed the steps so far has not been told.
#[derive(Clone, Copy, Default)]
pub(crate) struct News {
    pub(crate) stage: bool,
    pub(crate) hold: bool,
    /// The pupil has yet to hear that finished layers come apart on the way.
    pub(crate) warning: bool,
    /// The pupil has yet to hear that the classic mode renames the algorithms.
    pub(crate) renaming: bool,
}

pub(crate) struct Piece {
    /// The first layer's colour comes first.
    pub(crate) colors: Vec<Color>,
    pub(crate) place: Slot,
    /// The goal is the piece's home. A piece that is only lifted to the daisy has none.
    pub(crate) goal: Option<Slot>,
}

impl LessonStep {
    pub(super) fn new(cube: &Cube, plan: Plan, own: Option<Written>, mode: Mode) -> Option<Self> {
        let (rotation, unmade, chunks) = written_for(mode, plan.hold, plan.chunks);
        let held = cube.after(rotation.moves());
        let base = unmade.source(Face::D);
        let (stage, finished) = progress(&held, base, plan.reason);
        let piece = |colors| Piece::new(&held, base, colors, plan.reason);
        Some(Self {
            stage,
            finished,
            pieces: plan.pieces.into_iter().map(piece).collect::<Option<_>>()?,
            reason: plan.reason,
            own,
            news: News::default(),
            rotation,
            held,
            unmade,
            chunks,
        })
    }

    pub(crate) fn moves(&self) -> impl Iterator<Item = Move> {
        self.rotation.moves().chain(self.turns())
    }

    /// Returns the moves for a cube that is held as the step says.
    pub(crate) fn turns(&self) -> impl Iterator<Item = Move> {
        unfolded(&self.chunks)
    }

    /// Returns the names of the case's set and of the case, which may be a skip.
    pub(crate) fn case_names(&self) -> Option<[&'static str; 2]> {
        match self.reason {
            Reason::LastLayer(layer) => Some([layer.set.name(), layer.case_name()]),
            reason => reason
                .case()
                .map(|NamedCase { set, case }| [set.name(), case.name]),
        }
    }

    /// Returns the face that plays the part of the method's top, front or other side.
    pub(crate) fn side(&self, part: Face) -> Face {
        self.unmade.source(part)
    }

    /// Returns the cube as the method sees it, which the classic mode cannot hold.
    pub(crate) fn upright(&self) -> Cube {
        self.held.after(self.unmade.moves())
    }

    pub(super) fn base_color(&self) -> Color {
        self.held.centre(self.side(Face::D))
    }

    /// Says whether the step's algorithm is spelt differently from the method's own list.
    pub(super) fn is_renamed(&self) -> bool {
        self.unmade != Rotation::NONE
            && !matches!(self.reason, Reason::Recovery | Reason::WholeCross)
    }

    /// Says whether finished layers come apart during the step, which surprises a beginner.
    pub(super) fn breaks_layers(&self) -> bool {
        matches!(self.reason, Reason::Rule(rule, _) if rule > Rule::StuckCorner && rule != Rule::AllHeadlights)
    }

    /// Returns the slot to which the first turn takes the first piece.
    pub(crate) fn place_after_set_up(&self) -> Option<Slot> {
        let set_up = self.held.after(self.turns().take(1));
        Slot::holding(&self.pieces.first()?.colors, &set_up)
    }

    pub(super) fn result(&self) -> Cube {
        self.held.after(self.turns())
    }
}

impl Piece {
    fn new(held: &Cube, base: Face, mut colors: Vec<Color>, reason: Reason) -> Option<Self> {
        colors.order_by(|&color| held.face_of(color) != base);
        Some(Self {
            place: Slot::holding(&colors, held)?,
            goal: Slot::home_of(&colors, held)
                .filter(|_| !matches!(reason, Reason::Rule(rule, _) if rule.lifts())),
            colors,
        })
    }
}

/// Returns the stage, and the number of finished pieces.
fn progress(held: &Cube, base: Face, reason: Reason) -> (MethodStage, usize) {
    let stage = match reason {
        Reason::WholeCross => CfopStage::Cross,
        Reason::Pair(_) => CfopStage::Pairs,
        Reason::LastLayer(layer) if layer.set == CaseSet::Oll => CfopStage::Oll,
        Reason::LastLayer(_) => CfopStage::Pll,
        Reason::Rule(rule, _) if rule.lifts() => return (MethodStage::Beginner(Stage::Cross), 0),
        Reason::Rule(..) | Reason::Recovery => {
            let advance = Advance::of(held, base);
            return (MethodStage::Beginner(advance.stage), advance.finished());
        }
    };
    let work = F2l::of(held, base);
    (MethodStage::Cfop(stage), work.cross_edges + 2 * work.pairs)
}

/// Returns a plan's rotation, the one that is left unmade, and its chunks in a mode.
fn written_for(
    mode: Mode,
    hold: Rotation,
    mut chunks: Vec<Chunk>,
) -> (Algorithm, Rotation, Vec<Chunk>) {
    chunks.retain(|chunk| !chunk.is_empty());
    if mode == Mode::Standard {
        return (hold.moves().collect(), Rotation::NONE, chunks);
    }
    let mut made = Vec::from_iter(hold.moves());
    for chunk in &mut chunks {
        let earlier = made.len();
        made.append(chunk);
        let turns = face_turns(made.iter().copied()).skip(earlier);
        chunk.extend(simplified(turns.flatten().flatten()).moves());
    }
    chunks.retain(|chunk| !chunk.is_empty());
    (Algorithm::default(), hold, chunks)
}
