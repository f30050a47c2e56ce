//! One step of a chain: how it goes on from the steps before it, and keeps them.

use std::sync::Arc;

use super::branch::Branch;
use super::catalogue::StepKind;
use super::engine::StepGoal;
use super::find::Query;

use super::frame::Frame;
use super::goal::Arrangement;
use super::partial::Partial;
use crate::cube::{Face, Move, Rotation};
use crate::cubie::CubieCube;
use crate::search::Layers;
use crate::solver::SearchError;
use crate::tables::coordinate::flip;
use crate::tables::{MoveIndex, MoveSet, Phase1Coord, PhaseCoord, SYMMETRIES};

pub(super) struct Stage<'a> {
    pub(super) query: &'a Query,
    pub(super) kind: StepKind,
    index: usize,
    /// It is searched in full, and not as part of a beam.
    pub(super) is_full: bool,
    /// At most so many of its moves are made on the other side.
    pub(super) longest_opening: usize,
    /// Its usual moves, if they are all face turns.
    turns: MoveSet,
    /// The turns with which an opening may end.
    pub(super) endings: MoveSet,
}

impl<'a> Stage<'a> {
    /// In a beam, a later step switches sides only after one move: it has too many beginnings for
    /// more, unless it is the last and they are the player's. A finish is the same on either side.
    pub(super) fn new(query: &'a Query, index: usize, is_full: bool) -> Self {
        let (kind, is_last) = (query.kinds[index], index + 1 == query.kinds.len());
        let longest_opening = match index {
            _ if query.inverse.is_none() || kind.is_as_held() || kind == StepKind::Slice => 0,
            1.. if !is_full && !(is_last && query.is_begun()) => 1,
            _ => usize::MAX,
        };
        Self {
            query,
            kind,
            index,
            is_full,
            longest_opening,
            turns: face_turns(&kind.layers()),
            endings: MoveSet::ALL
                .filtered(|turn| longest_opening > 0 && may_end(kind, turn.to_move(), is_last)),
        }
    }

    /// A further step can tell apart the directions of last turns that are alike to this one.
    pub(super) fn is_last(&self) -> bool {
        self.index + 1 == self.query.kinds.len()
    }

    /// Says whether it is the finish of a domino, which is to be parted into `htr` and `solved`.
    pub(super) fn includes_htr(&self) -> bool {
        self.query.kinds[..=self.index].ends_with(&[StepKind::Htr, StepKind::Solved])
    }

    /// Fails if there are beginnings, and the step can start from none of them.
    pub(super) fn branches(
        &'a self,
        partials: &'a [Arc<Partial>],
    ) -> Result<Vec<Branch<'a>>, SearchError> {
        let (mut branches, mut reason) = (Vec::new(), None);
        let spins = if self.query.has_open_slot(self.index) {
            4
        } else {
            1
        };
        let has_sides = self.longest_opening > 0 || self.query.is_single();
        for before in partials {
            let sides = if has_sides {
                before.frame.sides
            } else {
                &[false]
            };
            let on_sides = |spin| {
                sides
                    .iter()
                    .map(move |&side| self.branch(before, spin, side))
            };
            for branch in (0..spins).flat_map(on_sides) {
                reason = reason.max(branch.as_ref().err().copied());
                branches.extend(branch);
            }
        }
        reason
            .filter(|_| branches.is_empty())
            .map_or(Ok(branches), Err)
    }

    /// The first four symmetries do to cubies what the four spins do to a cube.
    fn branch(
        &'a self,
        before: &'a Arc<Partial>,
        spin: usize,
        is_on_inverse: bool,
    ) -> Result<Branch<'a>, SearchError> {
        let (frame, mut start) = (&before.frame, SYMMETRIES[spin].image(&before.cubies));
        if is_on_inverse {
            start = start.inverse();
        }
        if let Some(tip) = frame.tip {
            start = CubieCube::of_moves([tip]).then(&start);
        }
        let goal = self.goal(&start, frame)?;
        Ok(Branch {
            stage: self,
            before,
            spin: Rotation::around(Face::D)[spin],
            is_on_inverse,
            engine: goal
                .engine(&start)
                .map_err(|obstacle| frame.out_of_reach(obstacle))?,
            goal,
            start,
        })
    }

    /// In a chain, each move of a DR keeps an EO, and each move of a finish keeps a DR.
    fn goal(&self, start: &CubieCube, frame: &'a Frame) -> Result<StepGoal<'a>, SearchError> {
        let (kind, layers) = (self.kind, frame.layers.as_ref());
        let is_domino = || Phase1Coord::of(start) == Phase1Coord::GOAL;
        if (matches!(kind, StepKind::Htr | StepKind::Slice) || self.includes_htr()) && !is_domino()
        {
            return Err(SearchError::NoDomino);
        }
        let turns = match kind {
            _ if self.query.is_single() => layers.map_or(self.turns, face_turns),
            StepKind::Dr if flip(start) == 0 => MoveSet::ORIENTED,
            StepKind::Solved if is_domino() => MoveSet::PHASE_2,
            _ => self.turns,
        };
        Ok(StepGoal {
            kind,
            kept: self.kept_pairs(start)?,
            turns,
            layers,
            table: &self.query.table,
        })
    }

    /// Returns a bit for each pair that must stay. Two may have gone in at once, and then the last
    /// `pair` of a chain is done already.
    fn kept_pairs(&self, start: &CubieCube) -> Result<usize, SearchError> {
        if self.kind != StepKind::Pair {
            return Ok(0);
        }
        let cube = Arrangement::of(start);
        match cube.pairs() {
            _ if !cube.has(StepKind::Cross, Rotation::NONE) => Err(SearchError::NoCross),
            pairs if pairs % 2 == 0 || pairs == 0b1111 && self.index > 0 => Ok(pairs >> 1),
            _ => Err(SearchError::NoOpenSlot),
        }
    }

    /// Says whether a way keeps the earlier steps, and has a subset that is asked for. A step of
    /// the last layers has the earlier ones in its own goal.
    pub(super) fn admits(&self, before: &CubieCube, after: &CubieCube) -> bool {
        let is_kept = |&kind: &StepKind| {
            let after = Arrangement::of(after);
            if kind.takes_any_slot() {
                Arrangement::of(before).pairs() & !after.pairs() == 0
            } else {
                after.has(kind, Rotation::NONE)
            }
        };
        let subsets = self
            .query
            .subsets
            .as_ref()
            .filter(|_| self.kind == StepKind::Dr);
        (self.kind.is_as_held() || self.query.kinds[..self.index].iter().all(is_kept))
            && subsets.is_none_or(|subsets| subsets.admit(after))
    }
}

/// Returns no turns if any of the layers is not a face.
fn face_turns(layers: &Layers) -> MoveSet {
    Option::from_iter(layers.moves().map(MoveIndex::of)).unwrap_or_default()
}

/// An opening does not end in a turn that keeps the goal. And an EO that ends in F is also one with
/// F' instead, so the last step has only one of the two.
fn may_end(kind: StepKind, turn: Move, is_last: bool) -> bool {
    let keeps = |turn| Arrangement::of(&CubieCube::of_moves([turn])).has(kind, Rotation::NONE);
    !(keeps(turn) || is_last && turn.is_backward() && keeps(Move::half(turn.layer())))
}
