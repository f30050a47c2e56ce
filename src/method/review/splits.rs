//! Times CFOP's four stages in a recorded solve. It leaves out all that is slow in a whole review,
//! so that thousands can be summed up at once.

use std::iter::Sum;
use std::ops::Range;

use super::approach;
use super::hands::{gestures, is_recording};
use super::methods::PLL;
use super::split::Split;
use super::trace::TracedSolve;
use crate::method::CaseSet;
use crate::notation::WrittenSolve;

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
    cases: [Option<&'static str>; 4],
}

/// Returns `None` unless the moves solve the cube by CFOP. They count as a review shows them.
pub(crate) fn splits(solve: &WrittenSolve) -> Option<Splits> {
    let solve = TracedSolve::new(solve)?;
    let split = approach::cfop(&solve)?;
    let (stretches, is_recorded) = (split.stretches(), is_recording(&solve));
    let mut splits = Splits::default();
    for stretch in &stretches {
        let ([time, pause], at) = (split.time(&stretch.made)?, index(stretch.part.cases));
        let spent = Spent {
            time,
            pause,
            moves: split.moves_in(stretch.made.clone(), is_recorded),
        };
        splits.stages[at] = [splits.stages[at], spent].into_iter().sum();
        if stretch.part.cases > Some(CaseSet::F2l) {
            splits.cases[at] = split.case(stretch).filter(|&name| name != "skip");
        }
    }
    (stretches.last()?.part == PLL).then_some(splits)
}

impl Split<'_> {
    fn moves_in(&self, made: Range<usize>, is_recorded: bool) -> u64 {
        if is_recorded {
            return gestures(self.solve, made, self.level()).len() as u64;
        }
        let turns = self.solve.moves[made]
            .iter()
            .filter_map(|turn| turn.normalized());
        turns.filter(|turn| !turn.is_rotation()).count() as u64
    }
}

fn index(cases: Option<CaseSet>) -> usize {
    cases.map_or(0, |set| 1 + set as usize)
}

impl Splits {
    /// Returns what the stage that starts from some cases has taken. The cross has none.
    pub(crate) fn spent(&self, cases: Option<CaseSet>) -> Spent {
        self.stages[index(cases)]
    }

    /// Returns the solve's OLL or PLL, unless that was skipped, and the milliseconds that it took.
    pub(crate) fn case(&self, set: CaseSet) -> Option<(&'static str, u64)> {
        Some((self.cases[index(Some(set))]?, self.spent(Some(set)).time))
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
