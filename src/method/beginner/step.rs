//! One step of a lesson, for the cube as the player holds it.

use super::plan::{Case, Plan, unfolded};
use super::{Chunk, Progress, Stage};
use crate::cube::{Color, Cube, Face, Mode, Move};
use crate::cubie::Slot;
use crate::notation::Algorithm;

pub(crate) struct Step {
    /// The cube before the step. Slots and faces below are named as it is held now.
    pub(crate) cube: Cube,
    pub(crate) progress: Progress,
    /// The faces to treat as the bottom and the front.
    pub(crate) base: Face,
    pub(crate) front: Face,
    pub(crate) piece: Vec<Color>,
    pub(crate) place: Slot,
    pub(crate) home: Slot,
    pub(crate) case: Case,
    /// Turns the whole cube first. The classic mode cannot, and renames the moves instead.
    pub(crate) rotation: Algorithm,
    pub(crate) chunks: Vec<Chunk>,
    /// The chunks as they read from `front`.
    pub(crate) held_chunks: Vec<Chunk>,
}

/// What one turn of a cross step is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    CarryTo(Slot),
    CarryHome,
    MakeWay,
    Restore,
}

impl Step {
    pub(super) fn new(cube: &Cube, mut plan: Plan, mode: Mode) -> Option<Self> {
        plan.chunks.retain(|chunk| !chunk.moves.is_empty());
        let base = plan.hold.source(Face::D);
        let (rotation, chunks) = written_for(mode, &plan);
        Some(Self {
            cube: *cube,
            progress: Progress::of(cube, base),
            base,
            front: plan.hold.source(Face::F),
            place: Slot::holding(&plan.piece, cube)?,
            home: Slot::home_of(&plan.piece, cube)?,
            piece: plan.piece,
            case: plan.case,
            rotation,
            chunks,
            held_chunks: plan.chunks,
        })
    }

    pub(crate) fn moves(&self) -> impl Iterator<Item = Move> {
        self.rotation.moves().chain(unfolded(&self.chunks))
    }

    pub(crate) fn base_color(&self) -> Color {
        self.cube.centre(self.base)
    }

    /// Whether a finished layer comes apart before the step is over.
    pub(crate) fn breaks_finished_work(&self) -> bool {
        let is_setback = |cube: &Cube| {
            let progress = Progress::of(cube, cube.face_of(self.base_color()));
            progress.stage < self.progress.stage
        };
        let has_layer = self.progress.stage >= Stage::MiddleEdges;
        has_layer && self.turns().any(|(_, _, after)| is_setback(&after))
    }

    /// The reason for each turn after the rotation. Slots are named as the cube is then held.
    pub(crate) fn purposes(&self) -> impl Iterator<Item = (Move, Purpose)> {
        let cross = |cube: &Cube| Stage::Cross.done(cube.face_of(self.base_color()), cube);
        self.turns().map(move |(before, turn, after)| {
            let arrival = Slot::holding(&self.piece, &after);
            let purpose = match arrival.filter(|_| arrival != Slot::holding(&self.piece, &before)) {
                Some(slot) if slot.is_solved(&after) => Purpose::CarryHome,
                Some(slot) => Purpose::CarryTo(slot),
                None if cross(&after) > cross(&before) => Purpose::Restore,
                None => Purpose::MakeWay,
            };
            (turn, purpose)
        })
    }

    /// Each turn after the rotation, between the cubes before and after it.
    fn turns(&self) -> impl Iterator<Item = (Cube, Move, Cube)> {
        let held = self.cube.after(self.rotation.moves());
        unfolded(&self.chunks).scan(held, |cube, turn| {
            let before = *cube;
            cube.turn(turn);
            Some((before, turn, *cube))
        })
    }
}

fn written_for(mode: Mode, plan: &Plan) -> (Algorithm, Vec<Chunk>) {
    let mut chunks = plan.chunks.clone();
    if mode == Mode::Standard {
        return (plan.hold.moves().collect(), chunks);
    }
    for turn in chunks.iter_mut().flat_map(|chunk| &mut chunk.moves) {
        *turn = plan.hold.unrotated(*turn);
    }
    (Algorithm::default(), chunks)
}
