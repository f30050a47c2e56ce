//! Closes the gap between the best solution so far and the length that is ruled out.

use std::ops::ControlFlow::{Break, Continue};

use super::loader::{TableLoader, Watcher};
use super::search::OptimalSearch;
use crate::cube::Cube;
use crate::cubie::CubieCube;
use crate::search::{MoveIndex, Progress, Workers};
use crate::solver::SearchError;
use crate::solver::solution::Solution;
use crate::solver::two_phase::improve;

/// The two-phase search rules out so many moves in some 10 ms, and one more in ten times that.
const QUICKLY_RULED_OUT: usize = 12;
/// Before the table tries a length, phase 1 is swept to this much less. That is a seventieth of the
/// work, and finds a third or more of the solutions.
const SHORTEST_PHASE_2: usize = 5;
/// Each move makes a search so much longer.
const BRANCHING: f64 = 13.35;

pub(super) struct Proof<'a> {
    cube: &'a Cube,
    loader: &'a mut TableLoader,
    watcher: &'a mut dyn Watcher,
    pub(super) so_far: Progress,
    /// Each shorter phase 1 has been swept.
    depth: usize,
}

impl<'a> Proof<'a> {
    pub(super) fn new(
        cube: &'a Cube,
        first: Solution,
        loader: &'a mut TableLoader,
        watcher: &'a mut dyn Watcher,
    ) -> Self {
        let so_far = Progress {
            best: Some(first.moves),
            at_least: first.at_least,
            ..Progress::default()
        };
        Self {
            cube,
            loader,
            watcher,
            so_far,
            depth: 0,
        }
    }

    pub(super) fn run(&mut self) -> Result<(), SearchError> {
        while self.so_far.at_least < self.so_far.best_length() {
            if self.depth <= self.depth_to_sweep() {
                self.sweep()?
            } else {
                self.try_length()?
            }
        }
        Ok(())
    }

    /// A longer sweep than usual is worth it if it ends the proof, and so spares the table.
    fn depth_to_sweep(&self) -> usize {
        let ends_proof = self.so_far.best_length() == QUICKLY_RULED_OUT + 2;
        let ruled_out = QUICKLY_RULED_OUT + usize::from(ends_proof);
        (ruled_out - 1).max(self.so_far.at_least - SHORTEST_PHASE_2)
    }

    fn sweep(&mut self) -> Result<(), SearchError> {
        let mut flow = Continue(());
        let so_far = &self.so_far;
        let monitor = &mut |_: &Progress| {
            flow = self.watcher.progress(so_far);
            flow
        };
        let better = improve(self.cube, so_far, self.depth, self.loader.threads, monitor);
        self.so_far.best = better.or(self.so_far.best.take());
        flow.continue_value().ok_or(SearchError::Stopped)?;
        let at_least = self.so_far.at_least.max(self.depth + 2);
        self.so_far.at_least = at_least.min(self.so_far.best_length());
        self.depth += 1;
        Ok(())
    }

    /// Finds a solution of the lowest length that is not ruled out, or rules that out too.
    fn try_length(&mut self) -> Result<(), SearchError> {
        let threads = self.loader.threads;
        let mut progress = self.so_far.clone();
        let table = self.loader.table(&self.so_far, self.watcher)?;
        let length = progress.at_least;
        let gap = progress.best_length() - progress.at_least;
        let watch = &mut |share: f64| {
            progress.done = Some((1.0 + (BRANCHING - 1.0) * share) / BRANCHING.powi(gap as i32));
            self.watcher.progress(&progress)
        };
        let search = OptimalSearch::new(table, &CubieCube::of(self.cube));
        match search.run(length, &mut Workers { threads, watch }) {
            Break(()) => return Err(SearchError::Stopped),
            Continue(None) => self.so_far.at_least += 1,
            Continue(Some(moves)) => {
                self.so_far.best = Some(moves.into_iter().map(MoveIndex::to_move).collect())
            }
        }
        Ok(())
    }
}
