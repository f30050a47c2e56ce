//! One way to make a step, as it is shown.

use std::collections::HashSet;

use super::catalogue::StepKind;
use super::domino::Landmark;
use super::find::Query;
use super::goal::Arrangement;
use super::layered::TopTurns;
use super::partial::with_fixed_centres;
use crate::cube::{Color, Face, Layer, Mode, Move, Rotation};
use crate::cubie::CubieCube;
use crate::notation::Algorithm;
use crate::order::OrderBy;

#[derive(Clone)]
pub(crate) struct Found {
    pub(crate) kind: StepKind,
    /// It puts the step in its usual place.
    pub(crate) rotation: Rotation,
    pub(crate) moves: Vec<Move>,
    pub(crate) on_inverse: Vec<Move>,
    pub(crate) top_turns: TopTurns,
    /// Where it is: the colours of its bottom or axis, then those of its pair or side.
    pub(crate) colors: Vec<Vec<Color>>,
    pub(crate) landmark: Option<Landmark>,
}

impl Found {
    /// Returns all that is made on the cube itself: the rotation, the moves and the free turns.
    pub(crate) fn played(&self, mode: Mode) -> Vec<Move> {
        let ([before, after], (moves, _)) = (self.top_turns, self.written(mode));
        before
            .into_iter()
            .chain(moves.moves())
            .chain(after)
            .collect()
    }

    /// Returns the moves on the cube itself for a mode, and how many count on both sides. The
    /// classic mode has only face turns.
    pub(crate) fn written(&self, mode: Mode) -> (Algorithm, usize) {
        let all = Algorithm::from_iter(self.rotation.moves().chain(self.moves.clone()));
        let moves = match mode {
            Mode::Classic => all.in_face_turns(),
            Mode::Standard => all,
        };
        let length = moves.length().slice_turns as usize + self.on_inverse.len();
        (moves, length)
    }

    /// Returns what [`written`](Self::written) does, for one who has made some rotations and makes
    /// no other. Only turns of inner layers cannot be renamed.
    pub(crate) fn after_grip(&self, grip: &[Move], mode: Mode) -> (Algorithm, usize) {
        let is_outer = self.moves.iter().all(|turn| turn.face().is_some());
        let (own, length) = self.written(if is_outer { Mode::Classic } else { mode });
        (grip.iter().copied().chain(own.moves()).collect(), length)
    }
}

/// The steps of one way.
pub(crate) struct Chain {
    pub(crate) steps: Vec<Found>,
    /// Its moves as they count, named as the player holds the cube. The same turns may finish a
    /// step in two places at once, and are one way.
    pub(super) moves: BothSides,
}

/// The moves on the cube, and those on its inverse.
pub(crate) type BothSides = [Vec<Move>; 2];

impl Chain {
    pub(crate) fn length(&self) -> usize {
        self.moves[0].len() + self.moves[1].len()
    }

    /// Returns the moves of all steps, unless some are on the inverse.
    pub(crate) fn played(&self, mode: Mode) -> Option<Algorithm> {
        let is_plain = self.steps.iter().all(|step| step.on_inverse.is_empty());
        is_plain.then(|| {
            self.steps
                .iter()
                .flat_map(|step| step.played(mode))
                .collect()
        })
    }

    /// Replays the steps as they are shown, and says whether each is done after its moves.
    pub(super) fn is_sound(&self, query: &Query) -> bool {
        let (start, mut made) = (CubieCube::of(&query.cube), BothSides::default());
        let renamed = |&turn: &Move| query.inverse.map_or(turn, |hold| hold.rotated(turn));
        self.steps.iter().all(|step| {
            made[0].extend(step.played(Mode::Standard));
            made[1].extend(step.on_inverse.iter().map(renamed));
            let end = Arrangement::of(&with_fixed_centres(&start, &made));
            Rotation::all().any(|hold| end.has(step.kind, hold))
        })
    }

    /// The shorter comes first, then one that stays on one side, then the easier to turn, then one
    /// on the cube itself.
    fn rank(&self) -> [usize; 4] {
        let effort = |step: &Found| {
            let turns = step.moves.iter().chain(&step.on_inverse);
            effort(step.rotation.moves().chain(turns.copied()))
        };
        let [normal, inverse] = self.moves.each_ref().map(Vec::len);
        let effort = self.steps.iter().map(effort).sum();
        [self.length(), normal.min(inverse), effort, inverse]
    }
}

/// Puts the best chains first, and leaves out repeats. Where each place has a line, the same moves
/// may stand on several.
pub(super) fn sort_distinct(chains: &mut Vec<Chain>, query: &Query) {
    let place = |chain: &Chain| (!query.is_one_list()).then(|| chain.steps[0].colors.clone());
    let mut known = HashSet::with_capacity(chains.len());
    chains.order_by(Chain::rank);
    chains.retain(|chain| known.insert((place(chain), chain.moves.clone())));
}

/// A rotation counts a little, so that none is made for nothing.
pub(crate) fn effort(moves: impl IntoIterator<Item = Move>) -> usize {
    let of_layer = |layer| match layer {
        Layer::Whole(_) | Layer::Face(Face::R | Face::U) => 2,
        Layer::Face(Face::F) => 4,
        Layer::Face(Face::B) => 6,
        _ => 3,
    };
    let of_move =
        |turn: Move| of_layer(turn.layer()) + usize::from(turn.is_half() && !turn.is_rotation());
    moves.into_iter().map(of_move).sum()
}
