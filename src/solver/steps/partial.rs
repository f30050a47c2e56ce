//! The beginning of a chain, as one frame sees it.

use std::sync::Arc;

use super::catalogue::StepKind;
use super::domino::Landmark;
use super::find::Query;
use super::found::{BothSides, Chain, Found};
use super::frame::Frame;
use super::layered::TopTurns;
use crate::cube::{Face, Move, Rotation};
use crate::cubie::CubieCube;
use crate::notation::{face_turns, simplified};
use crate::search::is_parallel;
use crate::tables::{MOVE_CUBES, MoveIndex};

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
    pub(super) length: usize,
}

impl Partial {
    /// The moves that have been made count in a chain, and not in a single step.
    pub(super) fn start(frame: Frame, query: &Query) -> Self {
        let made = |side: usize| {
            let moves = query.made[side].iter().filter(|_| !query.is_single());
            Vec::from_iter(moves.map(|&turn| frame.holds[side].rotated(turn)))
        };
        let latest = [0, 1].map(made);
        Self {
            before: None,
            spin: Rotation::NONE,
            top_turns: [None; 2],
            is_detour: false,
            cubies: CubieCube::of(&query.cube.after(frame.holds[0].moves())),
            length: length(&latest),
            latest,
            frame: Arc::new(frame),
        }
    }

    /// Only a turn about the axis of a side's last move can cancel, which spares most a count.
    pub(super) fn then(self: &Arc<Self>, latest: BothSides, spin: Rotation) -> Self {
        let meets = |side: usize| {
            let pair = self.last_move(side).zip(latest[side].first());
            pair.is_some_and(|(last, next)| is_parallel(last, next))
        };
        let may_cancel = meets(0) || meets(1);
        let mut longer = Self {
            before: Some(self.clone()),
            frame: self.frame.clone(),
            spin,
            cubies: turned(&self.cubies, &latest),
            length: self.length + length(&latest),
            latest,
            ..**self
        };
        if may_cancel {
            longer.length = length(&longer.sides());
        }
        longer
    }

    fn last_move(&self, side: usize) -> Option<&Move> {
        self.latest[side]
            .last()
            .or_else(|| self.before.as_ref()?.last_move(side))
    }

    fn moves(&self, side: usize) -> Vec<Move> {
        let mut moves = self
            .before
            .as_ref()
            .map_or(Vec::new(), |before| before.moves(side));
        moves.extend(&self.latest[side]);
        moves
    }

    /// Returns all the moves of each side, with neighbours cancelled.
    fn sides(&self) -> BothSides {
        [0, 1].map(|side| simplified(self.moves(side)).moves().collect())
    }

    /// Returns a whole chain as it is shown. When its steps solve the cube, the two sides make one,
    /// and cancel where they meet.
    pub(super) fn chain(&self, query: &Query) -> Chain {
        let mut sides = self.sides();
        if !query.is_single() && self.cubies == CubieCube::solved() {
            let [normal, inverse] = &mut sides;
            normal.extend(inverse.drain(..).rev().map(Move::inverse));
            *normal = simplified(normal.clone()).moves().collect();
        }
        let rotation = self.frame.easiest_rotation(&self.latest);
        let mut steps = self.steps(&query.kinds, rotation);
        steps[0].rotation = rotation;
        let moves = self.frame.renamed(&sides, Rotation::NONE);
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

pub(super) fn length([normal, inverse]: &BothSides) -> usize {
    normal.len() + inverse.len()
}

/// Returns a cube after some moves, still named by the centres as they were before them. A move on
/// the inverse is a premove, turned round.
pub(super) fn turned(cubies: &CubieCube, sides: &BothSides) -> CubieCube {
    let [normal, inverse] = sides.each_ref().map(|moves| {
        let turns = face_turns(moves.iter().copied()).flatten().flatten();
        turns.filter_map(MoveIndex::of)
    });
    let start = inverse.fold(*cubies, |cubies, turn| {
        MOVE_CUBES[turn.inverse()].then(&cubies)
    });
    normal.fold(start, |cubies, turn| cubies.then(&MOVE_CUBES[turn]))
}
