//! Steps that leave no piece loose, by all six faces: their solutions are those of a few whole cubes.
//!
//! A last-layer case is often its own mirror image or its own inverse. Of the cubes that are images
//! of each other only one is searched, and its solutions are seen through each symmetry.

use std::collections::HashSet;
use std::ops::ControlFlow::{self, Continue};

use crate::cube::Move;
use crate::cubie::CubieCube;
use crate::search::{Control, Sequences, Visitor};
use crate::solver::exact::ExactSearch;
use crate::tables::{MoveIndex, SYMMETRIES, renamed};

pub(super) struct WholeCubes {
    /// Each cube that is searched comes with the views in which it is one of those to solve.
    searched: Vec<(CubieCube, Vec<View>)>,
    /// A half turn of the face that is turned for free, and so is at neither end of a solution.
    free: Option<MoveIndex>,
}

#[derive(Clone, Copy)]
struct View {
    symmetry: usize,
    is_inverted: bool,
}

impl View {
    /// Gives the views in which a turn stays what it is.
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
    pub(super) fn new(cubes: &[CubieCube], free: Option<MoveIndex>) -> Self {
        let views = View::keeping(free);
        let (mut searched, mut covered) = (Vec::new(), Vec::new());
        for cube in cubes {
            if !covered.contains(cube) {
                let fitting = views
                    .iter()
                    .copied()
                    .filter(|view| cubes.contains(&view.of_cube(cube)));
                covered.extend(fitting.clone().map(|view| view.of_cube(cube)));
                searched.push((*cube, fitting.collect()));
            }
        }
        Self { searched, free }
    }

    pub(super) fn visit(
        &self,
        sequences: &Sequences,
        length: usize,
        control: &mut Control,
        visitor: &mut Visitor,
    ) -> ControlFlow<()> {
        let mut seen = HashSet::new();
        for (cubies, views) in &self.searched {
            ExactSearch::new(cubies, None)
                .not_framed_by(self.free)
                .visit(length, control, &mut |moves| {
                    let images = views
                        .iter()
                        .filter_map(|view| sequences.spelling(&view.of_solution(moves)));
                    images
                        .filter(|image| seen.insert(image.clone()))
                        .try_for_each(|image| visitor(&image))
                })?;
        }
        Continue(())
    }
}
