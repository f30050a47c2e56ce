//! Steps that leave no piece loose, by all six faces: their solutions are those of a few whole
//! cubes.
//!
//! A last-layer case is often its own mirror image or its own inverse. Of the cubes that are images
//! of each other only one is searched, and its solutions are seen through each symmetry.

use std::collections::HashSet;
use std::ops::ControlFlow::{self, Continue};
use std::sync::{Arc, OnceLock};

use crate::cube::{Mode, Move};
use crate::cubie::CubieCube;
use crate::search::{Control, Sequences, Visitor};
use crate::solver::exact::{ExactSearch, LargeTable};
use crate::solver::{Effort, TableLoader, solve};
use crate::tables::{MoveIndex, SYMMETRIES, renamed};

/// So many moves take a tenth of a second for one cube, and each further move 13 times as long.
const QUICK: usize = 14;
/// No last layer needs more moves, and a cube of so many takes seconds.
const NEAR: usize = 16;
/// With the optimal solver's table, so does a cube of this many.
const NEAR_WITH_TABLE: usize = 18;
const LONGEST: usize = 20;

pub(super) struct WholeCubes {
    /// Each cube that is searched comes with those of its images that are to be solved.
    searched: Vec<(CubieCube, Vec<Image>)>,
    /// A half turn of the face that turns for free, and so is at neither end of a solution.
    free: Option<MoveIndex>,
    table: Option<Arc<TableLoader>>,
    /// Whether some cube is known to be within `NEAR` moves, which takes a solve to tell.
    is_near: OnceLock<bool>,
}

#[derive(Clone, Copy)]
struct Image {
    symmetry: usize,
    is_inverted: bool,
}

impl Image {
    /// Returns the ways to take an image in which a turn stays what it is.
    fn keeping(turn: Option<MoveIndex>) -> Vec<Self> {
        let keeps = |&symmetry: &usize| turn.is_none_or(|turn| renamed(turn, symmetry) == turn);
        let both_ways = |symmetry| {
            [false, true].map(|is_inverted| Self {
                symmetry,
                is_inverted,
            })
        };
        (0..SYMMETRIES.len())
            .filter(keeps)
            .flat_map(both_ways)
            .collect()
    }

    fn of_cube(self, cubies: &CubieCube) -> CubieCube {
        let image = SYMMETRIES[self.symmetry].image(cubies);
        if self.is_inverted {
            image.inverse()
        } else {
            image
        }
    }

    fn of_solution(self, moves: &[Move]) -> Vec<Move> {
        let turns = moves.iter().copied().filter_map(MoveIndex::of);
        let images = turns.map(|turn| renamed(turn, self.symmetry));
        if self.is_inverted {
            images.rev().map(|turn| turn.inverse().to_move()).collect()
        } else {
            images.map(MoveIndex::to_move).collect()
        }
    }
}

impl WholeCubes {
    pub(super) fn new(
        cubes: &[CubieCube],
        free: Option<MoveIndex>,
        table: Option<Arc<TableLoader>>,
    ) -> Self {
        let images = Image::keeping(free);
        let (mut searched, mut covered) = (Vec::new(), Vec::new());
        for cube in cubes {
            if !covered.contains(cube) {
                let fitting = images
                    .iter()
                    .copied()
                    .filter(|image| cubes.contains(&image.of_cube(cube)));
                covered.extend(fitting.clone().map(|image| image.of_cube(cube)));
                searched.push((*cube, fitting.collect()));
            }
        }
        Self {
            searched,
            free,
            table,
            is_near: OnceLock::new(),
        }
    }

    /// Only those who ask for it get a long search for a cube that may be far from solved.
    pub(super) fn can_search(&self, length: usize, is_patient: bool) -> bool {
        let is_near = |(cubies, _): &(CubieCube, _)| {
            let short = || solve(&cubies.painted(Mode::default()), Effort::Short);
            cubies.has_two_layers() || short().is_ok_and(|moves| moves.moves().count() <= NEAR)
        };
        match length {
            _ if is_patient => length <= LONGEST,
            ..QUICK => true,
            QUICK..=NEAR => {
                self.free.is_none()
                    || *self
                        .is_near
                        .get_or_init(|| self.searched.iter().any(is_near))
            }
            _ => length <= NEAR_WITH_TABLE && self.table(length).is_some(),
        }
    }

    /// The table is read only for a length that takes longer without it.
    fn table(&self, length: usize) -> Option<Arc<LargeTable>> {
        self.table.as_ref().filter(|_| length > QUICK)?.stored()
    }

    pub(super) fn visit(
        &self,
        sequences: &Sequences,
        length: usize,
        control: &mut Control,
        visitor: &mut Visitor,
    ) -> ControlFlow<()> {
        let (mut seen, table) = (HashSet::new(), self.table(length));
        for (cubies, images) in &self.searched {
            ExactSearch::new(cubies, table.as_deref())
                .not_framed_by(self.free)
                .visit(length, control, &mut |moves| {
                    let images = images
                        .iter()
                        .filter_map(|image| sequences.spelling(&image.of_solution(moves)));
                    images
                        .filter(|image| seen.insert(image.clone()))
                        .try_for_each(|image| visitor(&image))
                })?;
        }
        Continue(())
    }
}
