//! The beginning of a chain, as one frame sees it.

use std::sync::Arc;

use super::found::BothSides;
use super::layered::TopTurns;
use super::ways::in_order;
use crate::cube::{Axis, Mode, Move, Rotation};
use crate::cubie::CubieCube;
use crate::notation::{face_turns, simplified};
use crate::tables::{MOVE_CUBES, MoveIndex};

/// Some of a chain's steps. The first has only the moves made before the search.
#[derive(Clone)]
pub(super) struct Partial {
    before: Option<Arc<Partial>>,
    pub(super) frame: usize,
    /// The latest step has its usual place after this rotation about the top.
    pub(super) spin: Rotation,
    pub(super) latest: BothSides,
    /// The free turns around a single step, which are not among its moves.
    pub(super) top_turns: TopTurns,
    /// A list of the few shortest leaves it out.
    pub(super) is_detour: bool,
    /// Only a turn about the axis of a side's last move can cancel.
    last_axes: [Option<Axis>; 2],
    pub(super) cubies: CubieCube,
    pub(super) length: usize,
}

impl Partial {
    pub(super) fn start(frame: usize, cubies: CubieCube, made: BothSides) -> Self {
        let mut start = Self {
            before: None,
            frame,
            spin: Rotation::NONE,
            latest: made,
            top_turns: [None; 2],
            is_detour: false,
            last_axes: [None; 2],
            cubies,
            length: 0,
        };
        start.count();
        start
    }

    pub(super) fn then(self: &Arc<Self>, latest: BothSides, spin: Rotation) -> Self {
        let meets = |side: usize| {
            self.last_axes[side].is_some_and(|axis| Some(axis) == axis_of(latest[side].first()))
        };
        let may_cancel = meets(0) || meets(1);
        let mut longer = Self {
            before: Some(Arc::clone(self)),
            spin,
            last_axes: [0, 1].map(|side| axis_of(latest[side].last()).or(self.last_axes[side])),
            cubies: turned(&self.cubies, &latest),
            length: self.length + latest[0].len() + latest[1].len(),
            latest,
            ..**self
        };
        if may_cancel {
            longer.count();
        }
        longer
    }

    fn count(&mut self) {
        let sides = self.sides();
        self.length = sides[0].len() + sides[1].len();
        self.last_axes = sides.map(|moves| axis_of(moves.last()));
    }

    /// Returns the start, and then each step.
    pub(super) fn history(&self) -> Vec<&Self> {
        let mut all = Vec::from_iter(std::iter::successors(Some(self), |step| {
            step.before.as_deref()
        }));
        all.reverse();
        all
    }

    /// Returns all the moves of each side, with neighbours cancelled.
    fn sides(&self) -> BothSides {
        let history = self.history();
        let moves = |side: usize| {
            history
                .iter()
                .flat_map(move |step| step.latest[side].iter().copied())
        };
        [0, 1].map(|side| in_order(simplified(moves(side)).moves()))
    }

    /// Returns the moves as they count. The two sides of a solved cube make one, and cancel where
    /// they meet.
    pub(super) fn outcome(&self) -> BothSides {
        let [normal, inverse] = self.sides();
        if self.cubies != CubieCube::solved() {
            return [normal, inverse];
        }
        let back = inverse.into_iter().rev().map(Move::inverse);
        [
            in_order(simplified(normal.into_iter().chain(back)).moves()),
            Vec::new(),
        ]
    }

    /// Parts the latest step after its last quarter turn, which is where half turns begin to do.
    pub(super) fn parted_at_half_turns(&self) -> Self {
        let Some(before) = &self.before else {
            return self.clone();
        };
        let moves = &self.latest[0];
        let end = moves
            .iter()
            .rposition(|turn| !turn.is_half())
            .map_or(0, |last| last + 1);
        let [first, rest] = [&moves[..end], &moves[end..]].map(|part| [part.to_vec(), Vec::new()]);
        Arc::new(before.then(first, self.spin)).then(rest, self.spin)
    }
}

fn axis_of(turn: Option<&Move>) -> Option<Axis> {
    turn.map(|turn| turn.layer().axis())
}

/// Cubies are named by the centres, so any move of the centres has to be made on stickers.
fn turned(cubies: &CubieCube, [normal, inverse]: &BothSides) -> CubieCube {
    if normal.iter().any(|turn| turn.face().is_none()) {
        return CubieCube::of(
            &cubies
                .painted(Mode::default())
                .after(normal.iter().copied()),
        );
    }
    let effect = |turn: Move| Some(&MOVE_CUBES[MoveIndex::of(turn)?]);
    let pre_moves = inverse.iter().filter_map(|turn| effect(turn.inverse()));
    let start = pre_moves.fold(*cubies, |cubies, turn| turn.then(&cubies));
    normal
        .iter()
        .copied()
        .filter_map(effect)
        .fold(start, |cubies, turn| cubies.then(turn))
}

/// Returns a cube after some moves, still named by the centres as they were before them.
pub(super) fn with_fixed_centres(cubies: &CubieCube, sides: &BothSides) -> CubieCube {
    let by_faces = |moves: &Vec<Move>| {
        face_turns(moves.iter().copied())
            .flatten()
            .flatten()
            .collect()
    };
    turned(cubies, &sides.each_ref().map(by_faces))
}
