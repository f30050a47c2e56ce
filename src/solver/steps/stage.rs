//! One step of a chain: how it goes on from the steps before it, and keeps them.

use std::sync::Arc;

use super::branch::Branch;
use super::catalogue::StepKind::{self, Cross, Dr, Eo, Htr, Pair, Slice, Solved, XCross};
use super::engine::StepGoal;
use super::find::Query;
use super::goal::{Arrangement, pairs_on_cross};
use super::partial::Partial;
use crate::cube::{Move, Rotation};
use crate::cubie::CubieCube;
use crate::search::{Layers, Permutation};
use crate::solver::SearchError;
use crate::tables::{MoveIndex, MoveSet, Phase1Coord, PhaseCoord};

pub(super) struct Stage<'a> {
    pub(super) query: &'a Query,
    pub(super) kind: StepKind,
    index: usize,
    pub(super) is_last: bool,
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
            _ if query.inverse.is_none() || kind.is_as_held() || kind == Slice => 0,
            1.. if !(is_full || is_last && query.is_begun()) => 1,
            _ => usize::MAX,
        };
        Self {
            query,
            kind,
            index,
            is_last,
            is_full,
            longest_opening,
            turns: face_turns(&kind.layers()),
            endings: if longest_opening > 0 {
                endings(kind, is_last)
            } else {
                MoveSet::default()
            },
        }
    }

    /// Says whether it is the finish of a domino, which is to be parted into `htr` and `solved`.
    pub(super) fn includes_htr(&self) -> bool {
        self.query.kinds[..=self.index].ends_with(&[Htr, Solved])
    }

    /// Fails if there are beginnings, and the step can start from none of them.
    pub(super) fn branches(
        &'a self,
        partials: &'a [Arc<Partial>],
    ) -> Result<Vec<Branch<'a>>, SearchError> {
        let (mut branches, mut reason) = (Vec::new(), None);
        for branch in partials.iter().flat_map(|before| self.after(before)) {
            match branch {
                Ok(branch) => branches.push(branch),
                Err(other) => reason = reason.max(Some(other)),
            }
        }
        reason
            .filter(|_| branches.is_empty())
            .map_or(Ok(branches), Err)
    }

    /// Returns a branch for each slot and side.
    fn after(
        &'a self,
        before: &'a Arc<Partial>,
    ) -> impl Iterator<Item = Result<Branch<'a>, SearchError>> {
        let spins = if self.query.has_open_slot(self.index) {
            4
        } else {
            1
        };
        let has_sides = self.longest_opening > 0 || self.query.is_single();
        let sides = if has_sides {
            before.frame.sides
        } else {
            &[false]
        };
        (0..spins).flat_map(move |spin| {
            sides
                .iter()
                .map(move |&side| Branch::new(self, before, spin, side))
        })
    }

    /// In a chain, each move of a DR keeps an EO, and each move of a finish keeps a DR.
    pub(super) fn goal(
        &self,
        start: &CubieCube,
        layers: Option<&'a Layers>,
    ) -> Result<StepGoal<'a>, SearchError> {
        let (kind, coord) = (self.kind, Phase1Coord::of(start));
        let is_domino = coord == Phase1Coord::GOAL;
        if !is_domino && (matches!(kind, Htr | Slice) || self.includes_htr()) {
            return Err(SearchError::NoDomino);
        }
        let turns = match kind {
            _ if self.query.is_single() => layers.map_or(self.turns, face_turns),
            Dr if coord.flip == 0 => MoveSet::ORIENTED,
            Solved if is_domino => MoveSet::PHASE_2,
            _ => self.turns,
        };
        Ok(StepGoal {
            kind,
            kept: self.kept_pairs(start)?,
            turns,
            layers,
            table: self.query.table.as_ref().filter(|_| self.is_full),
        })
    }

    /// Returns a bit for each pair that must stay. Two may have gone in at once, and then the last
    /// `pair` of a chain is done already.
    fn kept_pairs(&self, start: &CubieCube) -> Result<usize, SearchError> {
        if self.kind != Pair {
            return Ok(0);
        }
        match pairs_on_cross(start).ok_or(SearchError::NoCross)? {
            pairs if pairs % 2 == 0 || pairs == 0b1111 && self.index > 0 => Ok(pairs >> 1),
            _ => Err(SearchError::NoOpenSlot),
        }
    }

    /// Says whether a way keeps the earlier steps, and has a subset that is asked for. Many steps have
    /// the earlier ones in their own goal, and need no look at the cube.
    pub(super) fn admits(&self, before: &CubieCube, after: &CubieCube) -> bool {
        let pairs = |cubies| pairs_on_cross(cubies).unwrap_or(0);
        let is_kept = |&earlier: &StepKind| match (earlier, self.kind) {
            (Eo | Dr, Dr | Htr | Slice) | (Cross | XCross | Pair, Pair) => true,
            (XCross | Pair, _) => pairs(before) & !pairs(after) == 0,
            _ => Arrangement::of(after).has(earlier, Rotation::NONE),
        };
        let subsets = self.query.subsets.as_ref().filter(|_| self.kind == Dr);
        (self.kind.is_as_held() || self.query.kinds[..self.index].iter().all(is_kept))
            && subsets.is_none_or(|subsets| subsets.admit(after))
    }
}

/// Returns no turns if any of the layers is not a face.
fn face_turns(layers: &Layers) -> MoveSet {
    Option::from_iter(layers.moves().into_iter().map(MoveIndex::of)).unwrap_or_default()
}

/// An opening does not end in a turn that keeps the goal. And an EO that ends in F is also one with
/// F' instead, so the last step has only one of the two.
fn endings(kind: StepKind, is_last: bool) -> MoveSet {
    let goals = kind.goals(0);
    let keeps = |turn| goals.contains(&goals[0].after(&Permutation::of_moves([turn])));
    let is_twin = |turn: Move| is_last && turn.is_backward() && keeps(Move::half(turn.layer()));
    MoveSet::ALL.filtered(|turn| !keeps(turn.to_move()) && !is_twin(turn.to_move()))
}
