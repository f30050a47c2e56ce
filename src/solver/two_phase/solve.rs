//! Solving a cube in at most 20 moves.

use super::search::{Limits, TwoPhaseSearch};
use super::view::SearchView;
use crate::cube::{Cube, Mode};
use crate::cubie::CubieCube;
use crate::notation::Algorithm;
use crate::search::Control;
use crate::solver::exact::ExactSearch;
use crate::solver::{Solution, SolveError};

/// Every cube has a solution of this many face turns.
const LONGEST: usize = 20;
/// A cube within this many turns of solved gets a shortest solution.
const ALWAYS_SHORTEST: usize = 10;

/// A longer phase 2 takes more time than a longer phase 1.
const LONGEST_PHASE_2: usize = 11;

/// The positions that `Effort::Short` may expand.
const SHORTENING_BUDGET: u64 = 100_000;
/// So many positions take some ten milliseconds.
const SCRAMBLE_BUDGET: u64 = 200_000;

/// Limits that take any solution that is not too long.
const ANY: Limits = Limits {
    longest: LONGEST,
    depths: 0..=usize::MAX,
    enough: 0,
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
    Ok(solve_watched(cube, effort, &mut Control::unwatched())?.moves)
}

/// Solves as [`solve`] does. It fails if the search is stopped before it has an answer.
pub(crate) fn solve_watched(
    cube: &Cube,
    effort: Effort,
    control: &mut Control,
) -> Result<Solution, SolveError> {
    let search = ExactSearch::new(&CubieCube::of(cube), None);
    let of_length = |length| {
        search
            .first(length, &mut Control::unwatched())
            .continue_value()?
    };
    let near = (0..=ALWAYS_SHORTEST).find_map(of_length);
    control.progress.at_least = near.as_ref().map_or(ALWAYS_SHORTEST + 1, Vec::len);
    control.progress.best = near.map(Algorithm::from_iter);
    if control.progress.best.is_none() {
        control.set_budget(match effort {
            Effort::Fast => 0,
            Effort::Short => SHORTENING_BUDGET,
        });
        TwoPhaseSearch::run(SearchView::all(&CubieCube::of(cube)), ANY, control);
    }
    Solution::checked(cube, &control.progress)
}

/// Looks for a shorter solution than the best so far, with a phase 1 of so many moves. Each shorter
/// phase 1 must have been tried, since this also raises the length that is ruled out.
pub(crate) fn improve(cube: &Cube, depth: usize, control: &mut Control) {
    let limits = Limits {
        longest: control.progress.best_length().saturating_sub(1),
        depths: depth..=depth,
        enough: control.progress.at_least,
        ..ANY
    };
    control.set_budget(u64::MAX);
    TwoPhaseSearch::run(SearchView::all(&CubieCube::of(cube)), limits, control);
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
    let accepts =
        |m: &Algorithm| m.moves().count() >= lengths.fewest && whole(m).simplified() == whole(m);
    let start = CubieCube::of_moves(ending.moves()).then(&CubieCube::of(cube));
    // The opening may have wide turns, which move the centres.
    let start = start.painted(Mode::default()).after(opening.moves());
    let last = opening.moves().last().map(|turn| turn.layer().axis());
    let views = SearchView::after(&CubieCube::of(&start), last);
    let control = &mut Control::unwatched();
    control.set_budget(SCRAMBLE_BUDGET);
    TwoPhaseSearch::run(views, lengths.limits(&accepts), control);
    control.progress.best = control.progress.best.as_ref().map(whole);
    Ok(Solution::checked(cube, &control.progress)?.moves)
}

impl Lengths {
    fn limits(self, accepts: &dyn Fn(&Algorithm) -> bool) -> Limits<'_> {
        Limits {
            longest: self.most,
            depths: self.wanted.saturating_sub(LONGEST_PHASE_2)..=usize::MAX,
            enough: self.wanted,
            accepts,
        }
    }
}
