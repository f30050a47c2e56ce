//! Six ways to look at one cube: along each axis, as it is and inverted; and the moves that a
//! search has made on one of them.

use crate::cube::{Cube, Face, Move, Rotation};
use crate::cubie::CubieCube;
use crate::notation::{Algorithm, simplified};
use crate::tables::{MoveIndex, MoveSet, SYMMETRIES, Stabilizer};

#[derive(Clone, Copy)]
pub(super) struct SearchView {
    pub(super) cubies: CubieCube,
    /// Its place among the views of a sweep.
    pub(super) number: usize,
    pub(super) stabilizer: Stabilizer,
    /// The moves with which a solution may start.
    pub(super) first_moves: MoveSet,
    rotation: Rotation,
    inverted: bool,
}

impl SearchView {
    /// Returns two views along each axis: of the cube, and of its inverse.
    pub(super) fn all(cube: &Cube) -> Vec<Self> {
        let along = |bottom| {
            let rotation = Rotation::onto(bottom);
            let cubies = CubieCube::of(&cube.after(rotation.moves()));
            [(cubies, false), (cubies.inverse(), true)].map(|(cubies, inverted)| Self {
                cubies,
                number: 0,
                stabilizer: Stabilizer::TRIVIAL,
                first_moves: MoveSet::ALL,
                rotation,
                inverted,
            })
        };
        [Face::D, Face::R, Face::B].map(along).concat()
    }

    /// Returns a view along each axis, none inverted, whose first move does not merge with `last`.
    pub(super) fn after(cube: &Cube, last: Option<Move>) -> Vec<Self> {
        let axis = last.map(|turn| turn.layer().axis());
        let narrowed = |view: Self| {
            let is_new = |turn: MoveIndex| {
                Some(view.rotation.unrotated(turn.to_move()).layer().axis()) != axis
            };
            let first_moves = MoveSet::ALL.filtered(is_new);
            Self {
                first_moves,
                ..view
            }
        };
        let uninverted = Self::all(cube).into_iter().filter(|view| !view.inverted);
        uninverted.map(narrowed).collect()
    }

    /// Drops the views that a symmetric cube makes equal to earlier ones, and finds the others'
    /// own symmetries.
    pub(super) fn drop_duplicates(views: &mut Vec<Self>) {
        let mut seen = Vec::new();
        views.retain_mut(|view| {
            let is_new = !seen.contains(&view.cubies);
            seen.extend(SYMMETRIES[..16].iter().map(|s| s.image(&view.cubies)));
            view.stabilizer = Stabilizer::UPRIGHT.of(&view.cubies);
            is_new
        });
    }

    /// Makes turns that solve this view into moves that solve the cube itself.
    pub(super) fn solution(&self, moves: impl Iterator<Item = MoveIndex>) -> Algorithm {
        let moves = moves.map(|turn| self.rotation.unrotated(turn.to_move()));
        if self.inverted {
            simplified(Algorithm::from_iter(moves).inverse().moves())
        } else {
            simplified(moves)
        }
    }
}

/// Hardly any more moves leave a cube one of its symmetries.
const SYMMETRIC_MOVES: usize = 3;

#[derive(Clone)]
pub(super) struct Trail {
    pub(super) view: SearchView,
    /// The guessed end of the solution, its last move first.
    pub(super) pre_moves: Vec<MoveIndex>,
    /// The moves of both phases.
    pub(super) path: Vec<MoveIndex>,
}

impl Trail {
    pub(super) fn new(view: SearchView) -> Self {
        Self {
            view,
            pre_moves: Vec::new(),
            path: Vec::new(),
        }
    }

    #[inline]
    pub(super) fn length(&self) -> usize {
        self.pre_moves.len() + self.path.len()
    }

    /// Returns the turns or pre-moves worth trying next. The cube's own symmetries make moves
    /// alike, until the moves that are made have broken them.
    #[inline]
    pub(super) fn distinct_moves(&self) -> MoveSet {
        if self.view.stabilizer == Stabilizer::TRIVIAL || self.length() > SYMMETRIC_MOVES {
            return MoveSet::ALL;
        }
        let made = self.pre_moves.iter().chain(&self.path).copied();
        made.fold(self.view.stabilizer, Stabilizer::after)
            .distinct_moves()
    }

    /// Twin 1 has the pre-move next to phase 2 the other way round.
    pub(super) fn solution(&self, twin: usize) -> Algorithm {
        let mut ending: Vec<MoveIndex> = self.pre_moves.iter().rev().copied().collect();
        if let Some(first) = ending.first_mut() {
            *first = [*first, first.inverse()][twin];
        }
        self.view.solution(self.path.iter().copied().chain(ending))
    }
}
