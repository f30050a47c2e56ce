//! Solving a cube in at most 20 moves.

use super::near::shortest_within;
use super::search::{Limits, TwoPhaseSearch};
use super::view::SearchView;
use crate::cube::{Cube, Mode};
use crate::cubie::CubieCube;
use crate::notation::Algorithm;
use crate::search::{Monitor, MoveIndex, Progress, unwatched};
use crate::solver::{Solution, SolveError};

/// Every cube has a solution of this many face turns.
const LONGEST: usize = 20;
/// A cube within this many turns of solved gets a shortest solution.
const NEAR: usize = 10;

/// A longer phase 2 takes more time than a longer phase 1.
const LONGEST_PHASE_2: usize = 11;

/// In positions expanded: some ten milliseconds.
const SCRAMBLE_BUDGET: u64 = 200_000;

/// The first solution that is not too long.
const ANY: Limits = Limits {
    longest: LONGEST,
    budget: 0,
    depths: 0..=usize::MAX,
    enough: 0,
    threads: 1,
    accepts: &|_| true,
};

/// How hard to try for a short solution.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Effort {
    /// Take the first solution of at most 20 moves.
    Fast,
    /// Spend a fixed amount of work on shortening it.
    #[default]
    Short,
}

impl Effort {
    /// In positions expanded, so that the answer does not depend on the machine.
    fn budget(self) -> u64 {
        match self {
            Self::Fast => 0,
            Self::Short => 100_000,
        }
    }
}

/// Finds at most 20 face turns that solve the cube, and the fewest if 10 are enough.
///
/// The same cube gets the same answer on any machine, though perhaps not in another release.
///
/// ```
/// use cube::{Algorithm, Cube, Effort, solve};
///
/// let mut cube = Cube::default();
/// cube.apply("R U2 F'".parse::<Algorithm>()?.moves());
/// assert_eq!(solve(&cube, Effort::Fast)?.to_string(), "F U2 R'");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// Each solution is replayed on the cube first, and withheld if it does not solve it.
pub fn solve(cube: &Cube, effort: Effort) -> Result<Algorithm, SolveError> {
    Ok(solve_watched(cube, effort, &mut unwatched)?.moves)
}

/// As [`solve`], but a monitor that stops the search before it has an answer causes an error.
pub(crate) fn solve_watched(
    cube: &Cube,
    effort: Effort,
    monitor: &mut Monitor,
) -> Result<Solution, SolveError> {
    let near = shortest_within(&CubieCube::of(cube), NEAR);
    let mut found = Progress {
        at_least: near.as_ref().map_or(NEAR + 1, Vec::len),
        best: near.map(|moves| moves.into_iter().map(MoveIndex::to_move).collect()),
        ..Progress::default()
    };
    if found.best.is_none() {
        let limits = Limits {
            budget: effort.budget(),
            ..ANY
        };
        let far = TwoPhaseSearch::run(SearchView::all(cube), limits, monitor);
        found.best = far.best;
        found.at_least = far.at_least.max(found.at_least);
    }
    Solution::checked(cube, found)
}

/// Looks for a shorter solution than the best so far, with a phase 1 of so many moves.
pub(crate) fn improve(
    cube: &Cube,
    so_far: &Progress,
    depth: usize,
    threads: usize,
    monitor: &mut Monitor,
) -> Option<Algorithm> {
    let limits = Limits {
        longest: so_far.best_length().saturating_sub(1),
        budget: u64::MAX,
        depths: depth..=depth,
        enough: so_far.at_least,
        threads,
        ..ANY
    };
    TwoPhaseSearch::run(SearchView::all(cube), limits, monitor).best
}

/// How many moves a scramble may have between the ends that are given.
#[derive(Clone, Copy)]
pub(crate) struct Lengths {
    pub(crate) fewest: usize,
    /// The search is content with so many. It takes more once it has spent its budget.
    pub(crate) wanted: usize,
    pub(crate) most: usize,
}

/// A solution that starts with `opening` and ends with `ending`. None of its moves merge.
pub(crate) fn solve_between(
    cube: &Cube,
    [opening, ending]: [&Algorithm; 2],
    lengths: Lengths,
) -> Result<Algorithm, SolveError> {
    let whole = |middle: &Algorithm| -> Algorithm {
        let parts = [opening, middle, ending];
        parts.into_iter().flat_map(Algorithm::moves).collect()
    };
    let is_unmerged = |moves: Algorithm| moves.simplified() == moves;
    let accepts = |m: &Algorithm| m.moves().count() >= lengths.fewest && is_unmerged(whole(m));
    let start = CubieCube::of_moves(ending.moves()).then(&CubieCube::of(cube));
    let start = start.painted(Mode::default()).after(opening.moves());
    let views = SearchView::after(&start, opening.moves().last());
    let mut found = TwoPhaseSearch::run(views, lengths.limits(&accepts), &mut unwatched);
    found.best = found.best.as_ref().map(whole);
    Ok(Solution::checked(cube, found)?.moves)
}

impl Lengths {
    fn limits(self, accepts: &dyn Fn(&Algorithm) -> bool) -> Limits<'_> {
        Limits {
            longest: self.most,
            budget: SCRAMBLE_BUDGET,
            depths: self.wanted.saturating_sub(LONGEST_PHASE_2)..=usize::MAX,
            enough: self.wanted,
            threads: 1,
            accepts,
        }
    }
}
