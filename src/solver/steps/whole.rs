//! Steps that leave no piece loose, by all six faces: their solutions are those of a few whole
//! cubes.
//!
//! A last-layer case is often its own mirror image or its own inverse. Of the cubes that are images
//! of each other only one is searched, and its solutions are seen through each symmetry.

use std::collections::HashSet;
use std::ops::ControlFlow::{self, Continue};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use crate::cube::Mode;
use crate::cubie::CubieCube;
use crate::order::OrderBy;
use crate::search::{Control, Sequences, Visitor};
use crate::solver::exact::ExactSearch;
use crate::solver::{Effort, TableLoader, solve};
use crate::tables::{Image, MoveIndex, SYMMETRIES, renamed};

/// From so many moves on, a search may be long enough to gain by a large table.
const LONG: usize = 13;
/// Each move makes a search so much longer.
const BRANCHING: u64 = 13;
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
    /// The positions that the last length has taken.
    last_cost: AtomicU64,
}

impl WholeCubes {
    pub(super) fn new(
        cubes: &[CubieCube],
        free: Option<MoveIndex>,
        table: Option<Arc<TableLoader>>,
    ) -> Self {
        let keeps = |&symmetry: &usize| free.is_none_or(|turn| renamed(turn, symmetry) == turn);
        let images = Vec::from_iter((0..SYMMETRIES.len()).filter(keeps).flat_map(Image::both));
        let (mut searched, mut covered) = (Vec::new(), Vec::new());
        for cube in cubes {
            if !covered.contains(cube) {
                let mut fitting = images.clone();
                fitting.retain(|image| cubes.contains(&image.of_cube(cube)));
                covered.extend(fitting.iter().map(|image| image.of_cube(cube)));
                searched.push((*cube, fitting));
            }
        }
        Self {
            searched,
            free,
            table,
            is_near: OnceLock::new(),
            last_cost: 0.into(),
        }
    }

    /// Only those who ask for it get a long search for a cube that may be far from solved.
    pub(super) fn can_search(&self, length: usize, is_patient: bool) -> bool {
        let are_near = || self.searched.iter().any(|(cubies, _)| is_near(cubies));
        match length {
            _ if is_patient => length <= LONGEST,
            ..QUICK => true,
            QUICK..=NEAR => self.free.is_none() || *self.is_near.get_or_init(are_near),
            _ => {
                length <= NEAR_WITH_TABLE
                    && self.table.as_deref().is_some_and(TableLoader::is_stored)
            }
        }
    }

    pub(super) fn visit(
        &self,
        sequences: &Sequences,
        length: usize,
        control: &mut Control,
        visitor: &mut Visitor,
    ) -> ControlFlow<()> {
        let loader = self.table.as_ref().filter(|_| length >= LONG);
        let expected = BRANCHING * self.last_cost.load(Relaxed);
        let table = loader.and_then(|loader| loader.if_it_pays(expected, control));
        let (mut seen, began) = (HashSet::new(), control.spent());
        for (cubies, images) in &self.searched {
            let search = ExactSearch::new(cubies, table.as_deref()).not_framed_by(self.free);
            for moves in solutions(&search, sequences, length, control) {
                let ways = images
                    .iter()
                    .filter_map(|image| sequences.spelling(&image.of_solution(&moves)));
                ways.filter(|way| seen.insert(way.clone()))
                    .try_for_each(|way| visitor(&way))?;
            }
            control.spend(0)?;
        }
        self.last_cost.store(control.spent() - began, Relaxed);
        Continue(())
    }
}

/// Returns what a search finds until it ends or is stopped. Long solutions come in the order of
/// their moves, so that a table, which changes the order of the search, changes no list.
fn solutions(
    search: &ExactSearch,
    sequences: &Sequences,
    length: usize,
    control: &mut Control,
) -> Vec<Vec<MoveIndex>> {
    let mut found = Vec::new();
    _ = search.visit(length, control, &mut |moves| {
        let spelt = sequences.spelling(moves);
        found.extend(spelt.map(|moves| moves.into_iter().filter_map(MoveIndex::of).collect()));
        Continue(())
    });
    if length >= LONG {
        found.order_by(Vec::clone);
    }
    found
}

fn is_near(cubies: &CubieCube) -> bool {
    let short = || solve(&cubies.painted(Mode::default()), Effort::Short);
    cubies.has_two_layers() || short().is_ok_and(|moves| moves.moves().count() <= NEAR)
}
