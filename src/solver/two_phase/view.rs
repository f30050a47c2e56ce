//! Six ways to look at one cube: along each axis, as it is and inverted; and the moves that a
//! search has made on one of them.

use crate::cube::Axis;
use crate::cubie::CubieCube;
use crate::notation::{Algorithm, simplified};

use crate::tables::{
    Image, MOVE_CUBES, MoveIndex, MoveSet, SYMMETRIES, Stabilizer, after_moves, renamed,
};

#[derive(Clone, Copy)]
pub(super) struct SearchView {
    pub(super) cubies: CubieCube,
    /// Its place among the views of a sweep.
    pub(super) number: usize,
    pub(super) stabilizer: Stabilizer,
    /// The moves with which a solution may start.
    pub(super) first_moves: MoveSet,
    /// The way from the view to the cube.
    back: Image,
}

impl SearchView {
    /// Returns two views along each axis: of the cube, and of its inverse.
    pub(super) fn all(cubies: &CubieCube) -> Vec<Self> {
        let view = |image: Image| Self {
            cubies: image.of_cube(cubies),
            number: 0,
            stabilizer: Stabilizer::TRIVIAL,
            first_moves: MoveSet::ALL,
            back: image.back(),
        };
        let images = [0, 16, 32].map(Image::both);
        images.as_flattened().iter().copied().map(view).collect()
    }

    /// Returns a view along each axis, none inverted, whose first move is not about `last`.
    pub(super) fn after(cubies: &CubieCube, last: Option<Axis>) -> Vec<Self> {
        let mut views = Self::all(cubies);
        views.retain(|view| !view.back.is_inverted);
        for view in &mut views {
            let axis = |turn| renamed(turn, view.back.symmetry).to_move().layer().axis();
            view.first_moves = MoveSet::ALL.filtered(|turn| Some(axis(turn)) != last);
        }
        views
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

    /// Returns the view's cube after the moves, and with the pre-moves before it.
    pub(super) fn cubies(&self) -> CubieCube {
        let turned = after_moves(self.view.cubies, self.path.iter().copied());
        self.pre_moves
            .iter()
            .fold(turned, |cubies, &turn| MOVE_CUBES[turn].then(&cubies))
    }

    /// Returns its cube, and if there is a pre-move, also the one with the last of them reversed.
    pub(super) fn twins(&self) -> impl Iterator<Item = CubieCube> {
        let own = self.cubies();
        let twin = |&last: &MoveIndex| MOVE_CUBES[last].then(&MOVE_CUBES[last]).then(&own);
        [own].into_iter().chain(self.pre_moves.last().map(twin))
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

    /// Returns the moves that solve the cube itself. Twin 1 has the pre-move next to phase 2 the other
    /// way round.
    pub(super) fn solution(&self, twin: usize) -> Algorithm {
        let mut moves =
            Vec::from_iter(self.path.iter().chain(self.pre_moves.iter().rev()).copied());
        if let Some(first) = moves.get_mut(self.path.len()) {
            *first = [*first, first.inverse()][twin];
        }
        simplified(self.view.back.of_solution(&moves))
    }
}
