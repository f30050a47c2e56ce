//! The search cancels moves as it goes. This finds the places of its insertions in the skeleton as
//! that was written.

use super::search::{Skeleton, best};
use crate::cube::{Cube, Move};
use crate::cubie::CubieCube;
use crate::notation::{Algorithm, simplified};
use crate::solver::SolveError;
use crate::tables::{AxisTurn, MoveIndex, cancelled};

pub(crate) struct Finish {
    pub(crate) insertions: Vec<Insertion>,
    /// All that cancels has been taken out of it.
    pub(crate) solution: Algorithm,
}

pub(crate) struct Insertion {
    /// They include any turns that set the insertion up.
    pub(crate) moves: Vec<Move>,
    /// So many moves stand before it, those of earlier insertions too, with nothing cancelled.
    pub(crate) after: usize,
    /// The insertion cancels so many face turns.
    pub(crate) cancelled: usize,
}

impl Insertion {
    pub(super) fn put_into(&self, skeleton: &mut Vec<Move>) {
        skeleton.splice(self.after..self.after, self.moves.iter().copied());
    }
}

/// Finishes a skeleton of face turns in their usual spelling, or gives None if it leaves too much.
pub(crate) fn finish(cube: &Cube, skeleton: &[Move]) -> Result<Option<Finish>, SolveError> {
    let found = best(&CubieCube::of(cube), in_runs(skeleton));
    match found.map(|found| Finish::new(skeleton, found)) {
        Some(finish) if !cube.after(finish.solution.moves()).is_solved() => Err(SolveError),
        finish => Ok(finish),
    }
}

impl Finish {
    fn new(skeleton: &[Move], found: Skeleton) -> Self {
        let mut moves = skeleton.to_vec();
        let mut insertions = Vec::new();
        for (before, algorithm) in found.insertions {
            let insertion = placed(&moves, &spelt(before), &spelt(algorithm.turns()));
            insertion.put_into(&mut moves);
            insertions.push(insertion);
        }
        Self {
            insertions,
            solution: simplified(moves),
        }
    }
}

fn in_runs(moves: &[Move]) -> Vec<AxisTurn> {
    cancelled(
        moves
            .iter()
            .copied()
            .filter_map(MoveIndex::of)
            .map(AxisTurn::of),
    )
}

fn spelt(runs: impl IntoIterator<Item = AxisTurn>) -> Vec<Move> {
    runs.into_iter()
        .flat_map(AxisTurn::moves)
        .map(MoveIndex::to_move)
        .collect()
}

fn undone(moves: &[Move]) -> impl Iterator<Item = Move> + Clone {
    moves.iter().rev().map(|turn| turn.inverse())
}

/// Puts an algorithm that follows the moves `before` at the place in a skeleton where it needs the
/// least setting up.
fn placed(skeleton: &[Move], before: &[Move], algorithm: &[Move]) -> Insertion {
    let at = |after: usize| {
        let setup = Vec::from_iter(undone(&skeleton[..after]).chain(before.iter().copied()));
        let conjugate = setup.iter().chain(algorithm).copied().chain(undone(&setup));
        (after, Vec::from_iter(simplified(conjugate).moves()))
    };
    let (after, moves) = (0..=skeleton.len())
        .map(at)
        .min_by_key(|(_, moves)| moves.len())
        .unwrap_or_default();
    let length = |parts: &[&[Move]]| simplified(parts.concat()).moves().count();
    let whole = length(&[&skeleton[..after], &moves, &skeleton[after..]]);
    let cancelled = (length(&[skeleton]) + moves.len()).saturating_sub(whole);
    Insertion {
        moves,
        after,
        cancelled,
    }
}
