//! The search cancels moves as it goes. This finds the places of its insertions in the skeleton as
//! that was written.

use super::centres::realignment;
use super::search::{Skeleton, best};
use super::slices::spelt;
use crate::cube::{Cube, Move, Rotation};
use crate::cubie::CubieCube;
use crate::notation::{Algorithm, simplified, undone};
use crate::solver::SolveError;
use crate::tables::{AxisTurn, MoveIndex, cancelled};

pub(crate) struct Finish {
    /// The insertions as competitors write them, with slices before algorithms.
    pub(crate) written: Vec<Insertion>,
    /// The same by face turns alone. All the turns of one slice make one algorithm here.
    pub(crate) in_face_turns: Vec<Insertion>,
    /// It is in face turns, and all that cancels has been taken out of it.
    pub(crate) solution: Algorithm,
}

#[derive(Clone)]
pub(crate) struct Insertion {
    /// They include any turns that set the insertion up.
    pub(crate) moves: Vec<Move>,
    /// So many moves stand before it, those of earlier insertions too, with nothing cancelled.
    pub(crate) after: usize,
    /// The insertion cancels so many face turns.
    pub(crate) cancelled: usize,
}

impl Insertion {
    /// Counts its face turns, of which a slice has two.
    pub(crate) fn length(&self) -> usize {
        in_face_turns(&self.moves).len()
    }

    /// Returns its one move, if it is a slice that needs no setting up.
    pub(crate) fn lone_slice(&self) -> Option<Move> {
        match self.moves[..] {
            [turn] if turn.face().is_none() => Some(turn),
            _ => None,
        }
    }
}

/// Finishes a skeleton of face turns in their usual spelling, or gives None if it leaves too much.
pub(crate) fn finish(cube: &Cube, skeleton: &[Move]) -> Result<Option<Finish>, SolveError> {
    let scrambled = CubieCube::of(cube);
    let unplaced = realignment(&scrambled, skeleton).map(|(after, turn)| Unplaced {
        before: skeleton[..after].to_vec(),
        moves: spelt([turn]),
    });
    let first = placed_in_order(skeleton, unplaced.into_iter());
    let found = best(&scrambled, in_runs(&filled(skeleton, &first)));
    match found.map(|found| Finish::new(skeleton, first, &found)) {
        Some(finish) if !finish.solves(cube, skeleton) => Err(SolveError),
        finish => Ok(finish),
    }
}

/// Moves to be inserted after the face turns `before`. Both are named by the centres.
struct Unplaced {
    before: Vec<Move>,
    moves: Vec<Move>,
}

impl Finish {
    /// The search began from the skeleton with the insertions `first` in it.
    fn new(skeleton: &[Move], first: Vec<Insertion>, found: &Skeleton) -> Self {
        let start = filled(skeleton, &first);
        let written = placed_in_order(&start, slices(found).chain(algorithms(found)));
        let as_algorithms = slices_as_algorithms(&start, found).chain(algorithms(found));
        Self {
            solution: Algorithm::from_iter(in_face_turns(&filled(&start, &written))),
            in_face_turns: [first.clone(), placed_in_order(&start, as_algorithms)].concat(),
            written: [first, written].concat(),
        }
    }

    /// Replays the solution, and the skeleton with either form of the insertions.
    fn solves(&self, cube: &Cube, skeleton: &[Move]) -> bool {
        let forms = [
            self.solution.moves().collect(),
            filled(skeleton, &self.written),
            filled(skeleton, &self.in_face_turns),
        ];
        forms.into_iter().all(|moves| cube.after(moves).is_solved())
    }

    /// Returns the written insertions as far as the last slice.
    pub(crate) fn slices(&self) -> &[Insertion] {
        let has_slice = |one: &Insertion| one.moves.iter().any(|turn| turn.face().is_none());
        let last = self.written.iter().rposition(has_slice);
        last.map_or(&[], |last| &self.written[..=last])
    }
}

pub(super) fn filled(skeleton: &[Move], insertions: &[Insertion]) -> Vec<Move> {
    let mut moves = skeleton.to_vec();
    for one in insertions {
        moves.splice(one.after..one.after, one.moves.iter().copied());
    }
    moves
}

fn algorithms(found: &Skeleton) -> impl Iterator<Item = Unplaced> {
    found.algorithms.iter().map(|(before, algorithm)| Unplaced {
        before: spelt(before.iter().copied()),
        moves: spelt(algorithm.turns()),
    })
}

fn slices(found: &Skeleton) -> impl Iterator<Item = Unplaced> {
    found.slicings.iter().flat_map(|way| {
        let moves = &way.written;
        let places = (0..moves.len()).filter(|&at| moves[at].face().is_none());
        places.map(|at| Unplaced {
            before: in_face_turns(&moves[..at]),
            moves: vec![moves[at]],
        })
    })
}

/// Each of these makes the moves with the slices, and then undoes the moves without them.
fn slices_as_algorithms(skeleton: &[Move], found: &Skeleton) -> impl Iterator<Item = Unplaced> {
    let mut without = skeleton.to_vec();
    found.slicings.iter().map(move |way| {
        let with = spelt(way.runs.iter().copied());
        let moves = [&with[..], &undone(&without)].concat();
        without = with;
        Unplaced {
            before: Vec::new(),
            moves,
        }
    })
}

fn placed_in_order(skeleton: &[Move], all: impl Iterator<Item = Unplaced>) -> Vec<Insertion> {
    let mut insertions = Vec::new();
    for one in all {
        insertions.push(placed(
            &filled(skeleton, &insertions),
            &one.before,
            &one.moves,
        ));
    }
    insertions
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

/// Puts moves that follow the face turns `before` at the place in a skeleton where they need the
/// least setting up. They are named by the centres, which the skeleton's slices may have moved.
fn placed(skeleton: &[Move], before: &[Move], inserted: &[Move]) -> Insertion {
    let at = |after: usize| {
        let made = in_face_turns(&skeleton[..after]);
        let setup = [&undone(&made), before].concat();
        let conjugate = [&setup, inserted, &undone(&setup)].concat();
        (after, Vec::from_iter(simplified(conjugate).moves()))
    };
    let best = (0..=skeleton.len()).map(at).min_by_key(|at| at.1.len());
    let (after, moves) = best.unwrap_or_default();
    let (head, tail) = skeleton.split_at(after);
    let hold = Rotation::NONE.then(head.iter().copied());
    let renamed = |turn| hold.rotated(turn).normalized();
    let moves = Vec::from_iter(moves.into_iter().filter_map(renamed));
    let length = |moves: &[Move]| in_face_turns(moves).len();
    let uncancelled = length(skeleton) + length(&moves);
    Insertion {
        cancelled: uncancelled.saturating_sub(length(&[head, &moves, tail].concat())),
        moves,
        after,
    }
}

/// Returns the face turns that do the same, with all that cancels taken out.
fn in_face_turns(moves: &[Move]) -> Vec<Move> {
    let algorithm = Algorithm::from_iter(moves.iter().copied());
    algorithm.in_face_turns().moves().collect()
}
