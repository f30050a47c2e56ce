//! The beginning of a chain, as one frame sees it.

use std::sync::Arc;

use super::catalogue::StepKind;
use super::domino::Landmark;
use super::find::Query;
use super::found::{BothSides, Chain, Found};
use super::frame::Frame;
use super::layered::TopTurns;
use crate::cube::{Face, Mode, Move, Rotation};
use crate::cubie::CubieCube;
use crate::notation::{face_turns, simplified};
use crate::search::is_parallel;
use crate::tables::{MOVE_CUBES, MoveIndex, SYMMETRIES, after_moves};

/// Some of a chain's steps. The first has only the moves made before the search.
pub(super) struct Partial {
    before: Option<Arc<Partial>>,
    pub(super) frame: Arc<Frame>,
    /// The latest step has its usual place after this rotation about the top.
    spin: Rotation,
    latest: BothSides,
    /// The free turns around a single step, which are not among its moves.
    pub(super) top_turns: TopTurns,
    /// A list of the few shortest leaves it out.
    pub(super) is_detour: bool,
    pub(super) cubies: CubieCube,
    /// The moves of all steps, less those that cancel.
    moves: BothSides,
}

impl Partial {
    /// The moves that have been made count in a chain, and not in a single step.
    pub(super) fn start(frame: Frame, query: &Query) -> Self {
        let made = |side: usize| {
            let moves = query.made[side].iter().filter(|_| !query.is_single());
            moves.map(|&turn| frame.holds[side].rotated(turn)).collect()
        };
        Self {
            before: None,
            spin: Rotation::NONE,
            latest: BothSides::default(),
            top_turns: [None; 2],
            is_detour: false,
            cubies: CubieCube::of(&query.cube.after(frame.holds[0].moves())),
            moves: [0, 1].map(made),
            frame: Arc::new(frame),
        }
    }

    pub(super) fn then(
        self: &Arc<Self>,
        latest: BothSides,
        spin: Rotation,
        is_single: bool,
    ) -> Self {
        Self {
            before: Some(self.clone()),
            frame: self.frame.clone(),
            spin,
            cubies: self.cubies_after(&latest, is_single),
            moves: [0, 1].map(|side| joined(&self.moves[side], &latest[side])),
            latest,
            ..**self
        }
    }

    /// After wide turns and slices, a further step sees the cube by its centres as they then are. A
    /// single step's landmark goes by the centres as they were.
    fn cubies_after(&self, sides: &BothSides, is_single: bool) -> CubieCube {
        if is_single {
            with_fixed_centres(&self.cubies, sides)
        } else if sides[0].iter().all(|turn| turn.face().is_some()) {
            turned(&self.cubies, sides)
        } else {
            let cube = self.cubies.painted(Mode::default());
            CubieCube::of(&cube.after(sides[0].clone()))
        }
    }

    /// Returns the cube from which the next step starts. The first four symmetries do to cubies
    /// what the four spins do to a cube.
    pub(super) fn seen_by_step(&self, spin: usize, is_on_inverse: bool) -> CubieCube {
        let spun = SYMMETRIES[spin].image(&self.cubies);
        let start = if is_on_inverse { spun.inverse() } else { spun };
        self.frame
            .tip
            .map_or(start, |tip| CubieCube::of_moves([tip]).then(&start))
    }

    pub(super) fn length(&self) -> usize {
        self.moves[0].len() + self.moves[1].len()
    }

    /// Returns a whole chain as it is shown. When its steps solve the cube, the two sides make one,
    /// and cancel where they meet.
    pub(super) fn chain(&self, query: &Query) -> Chain {
        let sides = if !query.is_single() && self.cubies == CubieCube::solved() {
            let [normal, inverse] = self.moves.each_ref().map(|side| side.iter().copied());
            let whole = simplified(normal.chain(inverse.rev().map(Move::inverse)));
            &[whole.moves().collect(), Vec::new()]
        } else {
            &self.moves
        };
        let moves = self.frame.renamed(sides, Rotation::NONE);
        let rotation = self.frame.easiest_rotation(&self.latest);
        let mut steps = self.steps(&query.kinds, rotation);
        steps[0].rotation = rotation;
        Chain { steps, moves }
    }

    fn steps(&self, kinds: &[StepKind], rotation: Rotation) -> Vec<Found> {
        let (Some(before), &[ref earlier @ .., kind]) = (&self.before, kinds) else {
            return Vec::new();
        };
        let [moves, on_inverse] = self.frame.renamed(&self.latest, rotation);
        let color = |&face: &Face| self.frame.named.centre(self.spin.source(face));
        let colors = |faces: &&[Face]| faces.iter().map(color).collect();
        let mut steps = before.steps(earlier, rotation);
        steps.push(Found {
            kind,
            rotation: Rotation::NONE,
            moves,
            on_inverse,
            top_turns: self.top_turns,
            colors: kind.description().place.iter().map(colors).collect(),
            landmark: Landmark::of(kind, &self.cubies, self.frame.holds[0]),
        });
        steps
    }
}

/// Turns can cancel only where both are about one axis, which spares most chains the search.
fn joined(first: &[Move], next: &[Move]) -> Vec<Move> {
    let moves = [first, next].concat();
    match (first, next) {
        ([.., last], [turn, ..]) if is_parallel(last, turn) => simplified(moves).moves().collect(),
        _ => moves,
    }
}

/// Makes the face turns among some moves. One on the inverse is a premove, turned round.
fn turned(cubies: &CubieCube, [normal, inverse]: &BothSides) -> CubieCube {
    let premoves = inverse
        .iter()
        .filter_map(|turn| MoveIndex::of(turn.inverse()));
    let start = premoves.fold(*cubies, |cubies, turn| MOVE_CUBES[turn].then(&cubies));
    after_moves(start, normal.iter().copied().filter_map(MoveIndex::of))
}

/// Returns a cube after any moves, still named by the centres as they were before them.
pub(super) fn with_fixed_centres(cubies: &CubieCube, sides: &BothSides) -> CubieCube {
    let by_faces = |moves: &Vec<Move>| {
        face_turns(moves.iter().copied())
            .flatten()
            .flatten()
            .collect()
    };
    turned(cubies, &sides.each_ref().map(by_faces))
}
