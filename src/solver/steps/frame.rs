//! The holds in which a chain is searched, and the beginnings of a chain in one of them.
//!
//! The steps' usual places fit together: a domino on U/D keeps the edges oriented on F/B, and the
//! 2x2x3 holds the 2x2x2. So one hold serves a whole chain, and only a pair may take any slot.

use std::sync::Arc;

use super::catalogue::StepKind;
use super::chain::ChainQuery;
use super::domino::{Landmark, Reduction};
use super::found::Found;
use super::variant::{best_of, grouped, holds, place_colors};
use super::ways::in_order;
use crate::cube::{Axis, Cube, Face, Mode, Move, Rotation};
use crate::cubie::CubieCube;
use crate::notation::simplified;
use crate::tables::{MOVE_CUBES, MoveIndex};

/// The moves on the cube, and those on its inverse.
pub(crate) type BothSides = [Vec<Move>; 2];

pub(super) struct Frame {
    held: Cube,
    /// These lead to the frame from the cube and from its inverse, as the player holds them.
    holds: [Rotation; 2],
    /// The player makes this rotation first.
    rotation: Rotation,
}

/// A partial chain has some of the steps. The first has only the moves made before the search.
#[derive(Clone)]
pub(super) struct Partial {
    before: Option<Arc<Partial>>,
    pub(super) frame: usize,
    /// The latest step has its usual place after this rotation about the top.
    spin: Rotation,
    latest: BothSides,
    /// Only a turn about the axis of a side's last move can cancel.
    last_axes: [Option<Axis>; 2],
    pub(super) cubies: CubieCube,
    pub(super) length: usize,
}

/// A chain that starts on an axis goes on from the furthest reduction that the cube has.
pub(super) fn frames(query: &ChainQuery) -> Vec<Frame> {
    let (first, cube) = (query.kinds[0], &query.cube);
    let mut holds = holds(first, cube, query.on);
    if first.is_on_axis() {
        holds = best_of(holds, |hold| {
            Reduction::of(&CubieCube::of(&cube.after(hold.moves())))
        });
    }
    let placed = |&kind: &StepKind| {
        if kind.takes_any_slot() {
            StepKind::Cross
        } else {
            kind
        }
    };
    let groups = grouped(&Vec::from_iter(query.kinds.iter().map(placed)), holds);
    groups
        .iter()
        .map(|group| Frame::new(query, group[0]))
        .collect()
}

impl Frame {
    fn new(query: &ChainQuery, hold: Rotation) -> Self {
        let held = query.cube.after(hold.moves());
        let of_inverse = query
            .inverse
            .and_then(|inverse| Rotation::aligning(&inverse, &held));
        Self {
            held,
            holds: [hold, of_inverse.unwrap_or(hold)],
            rotation: if query.may_rotate {
                hold
            } else {
                Rotation::NONE
            },
        }
    }

    pub(super) fn start(&self, number: usize, made: &BothSides) -> Partial {
        let renamed = |side: usize| {
            made[side]
                .iter()
                .map(|&turn| self.holds[side].rotated(turn))
                .collect()
        };
        let mut start = Partial {
            before: None,
            frame: number,
            spin: Rotation::NONE,
            latest: [0, 1].map(renamed),
            last_axes: [None; 2],
            cubies: CubieCube::of(&self.held),
            length: 0,
        };
        start.count();
        start
    }

    /// Names moves for the cube and its inverse as the player holds them, before any rotation.
    pub(super) fn as_held(&self, sides: BothSides) -> BothSides {
        [0, 1].map(|side| {
            in_order(
                sides[side]
                    .iter()
                    .map(|&turn| self.holds[side].unrotated(turn)),
            )
        })
    }

    /// Gives the steps of a whole chain as the player makes them.
    pub(super) fn steps(&self, kinds: &[StepKind], chain: &Partial) -> Vec<Found> {
        let lacks_htr = chain.history().len() == kinds.len();
        let chain = if lacks_htr {
            &chain.parted_at_half_turns()
        } else {
            chain
        };
        let steps = kinds.iter().zip(chain.history().into_iter().skip(1));
        let mut steps = Vec::from_iter(steps.map(|(&kind, step)| self.found(kind, step)));
        steps[0].rotation = self.rotation;
        steps
    }

    fn found(&self, kind: StepKind, step: &Partial) -> Found {
        let renamed = |side: usize| {
            let name = |&turn: &Move| self.rotation.rotated(self.holds[side].unrotated(turn));
            in_order(step.latest[side].iter().map(name))
        };
        let name = |face| self.rotation.destination(self.holds[0].source(face));
        Found {
            rotation: Rotation::NONE,
            moves: renamed(0),
            on_inverse: renamed(1),
            top_turns: [None; 2],
            colors: place_colors(kind, &self.held.after(step.spin.moves())),
            landmark: Landmark::of(kind, || step.cubies, name),
        }
    }
}

impl Partial {
    pub(super) fn then(self: &Arc<Self>, latest: BothSides, spin: Rotation) -> Self {
        let mut longer = Self {
            before: Some(Arc::clone(self)),
            frame: self.frame,
            spin,
            last_axes: [0, 1].map(|side| axis_of(latest[side].last()).or(self.last_axes[side])),
            cubies: turned(&self.cubies, &latest),
            length: self.length + latest[0].len() + latest[1].len(),
            latest,
        };
        if longer
            .latest
            .iter()
            .zip(self.last_axes)
            .any(|(moves, axis)| axis.is_some() && axis == axis_of(moves.first()))
        {
            longer.count();
        }
        longer
    }

    fn count(&mut self) {
        let sides = self.sides();
        self.length = sides[0].len() + sides[1].len();
        self.last_axes = sides.map(|moves| axis_of(moves.last()));
    }

    /// Gives the start, and then each step.
    fn history(&self) -> Vec<&Self> {
        let mut all = Vec::from_iter(std::iter::successors(Some(self), |step| {
            step.before.as_deref()
        }));
        all.reverse();
        all
    }

    /// Gives all the moves of each side, with neighbours cancelled.
    fn sides(&self) -> BothSides {
        let history = self.history();
        let moves = |side: usize| {
            history
                .iter()
                .flat_map(move |step| step.latest[side].iter().copied())
        };
        [0, 1].map(|side| in_order(simplified(moves(side)).moves()))
    }

    /// Gives the moves as they count. The two sides of a solved cube make one, and cancel where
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
    fn parted_at_half_turns(&self) -> Self {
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

/// Gives the rotations about the top that bring each place for a step to the usual one.
pub(super) fn spins(kind: StepKind) -> impl Iterator<Item = Rotation> {
    Rotation::around(Face::D)
        .into_iter()
        .take(if kind.takes_any_slot() { 4 } else { 1 })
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
