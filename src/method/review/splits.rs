//! Times CFOP's four stages in a recorded solve. It leaves out all that is slow in a whole review,
//! so that thousands can be summed up at once.

use std::iter::Sum;
use std::ops::Range;

use super::hands::{gestures, is_recording};
use super::split::{SolvePart, Split};
use super::trace::TracedSolve;
use super::{approach, case, stretches};
use crate::cube::{Cube, Face};
use crate::method::cases::CaseSet;
use crate::notation::{Algorithm, Stamps};

pub(crate) const STAGE_NAMES: [&str; 4] = ["cross", "F2L", "OLL", "PLL"];

/// What a stage has taken, in milliseconds and in moves.
#[derive(Clone, Copy, Default)]
pub(crate) struct Spent {
    pub(crate) time: u64,
    /// The pause lasts until the first turn that is not of the top. In F2L, each pair has one.
    pub(crate) pause: u64,
    pub(crate) moves: u64,
}

#[derive(Clone, Default)]
pub(crate) struct Splits {
    /// The stages are the cross, F2L, OLL and PLL.
    pub(crate) stages: [Spent; 4],
    /// The cases of OLL and of PLL.
    cases: [Option<&'static str>; 2],
}

/// Returns `None` unless the moves solve the cube by CFOP.
pub(crate) fn splits(start: Cube, moves: &Algorithm, stamps: &Stamps) -> Option<Splits> {
    let solve = TracedSolve::new(start, moves.moves().take(super::MOST_MOVES).collect());
    let split = approach::cfop(&solve)?.merged(&solve);
    let mut splits = Splits::default();
    for (part, made) in stretches(&solve, &split) {
        let [time, pause] = solve.time(&made, &split, stamps)?;
        let moves = shown_moves(&solve, &made, &split, stamps);
        let is_last_layer = matches!(part, SolvePart::Oll | SolvePart::Pll);
        let case = is_last_layer
            .then(|| case(part, &solve.held(made.start), split.color(&solve, Face::D)))
            .flatten();
        splits.add(part, Spent { time, pause, moves }, case)?;
    }
    solve.is_solved().then_some(splits)
}

/// Counts the moves that a review shows for a stage.
fn shown_moves(solve: &TracedSolve, made: &Range<usize>, split: &Split, stamps: &Stamps) -> u64 {
    if is_recording(&solve.moves, stamps) {
        return gestures(&solve.moves, made.clone(), stamps, split.level()).len() as u64;
    }
    let moves = solve.moves[made.clone()].iter().copied();
    Algorithm::from_iter(moves).length().slice_turns
}

impl Splits {
    fn add(&mut self, part: SolvePart, spent: Spent, case: Option<&'static str>) -> Option<()> {
        let stage = match part {
            SolvePart::Cross(_) => 0,
            SolvePart::Pair(_) => 1,
            SolvePart::Oll => 2,
            SolvePart::Pll => 3,
            _ => return None,
        };
        self.stages[stage] = [self.stages[stage], spent].into_iter().sum();
        if stage >= 2 {
            self.cases[stage - 2] = case.filter(|&name| name != "skip");
        }
        Some(())
    }

    /// Returns the solve's OLL or PLL, unless that was skipped, and the milliseconds that it took.
    pub(crate) fn case(&self, set: CaseSet) -> Option<(&'static str, u64)> {
        let index = usize::from(set == CaseSet::Pll);
        Some((self.cases[index]?, self.stages[2 + index].time))
    }
}

impl Sum for Spent {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), |sum, one| Self {
            time: sum.time.saturating_add(one.time),
            pause: sum.pause.saturating_add(one.pause),
            moves: sum.moves + one.moves,
        })
    }
}
