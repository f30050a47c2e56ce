//! Finds where the time goes, in solves whose moves a smart cube has recorded.

use std::cmp::Reverse;

use super::solve::Solve;
use super::store::log::{Log, LogEntry};
use crate::cube::{Cube, Mode};
use crate::formats::json::JsonReader;
use crate::method::{CaseSet, Spent, Splits, splits};
use crate::notation::{Algorithm, Stamps, WrittenSolve};
use crate::order::OrderBy;
use crate::search::map_all;

/// How many cases of each set are named.
const COSTLIEST: usize = 3;

/// A solve is compared with up to this many before it, and as many after it.
const NEAREST: usize = 50;

/// A breakdown sums up the recorded solves that are CFOP from start to end.
pub(crate) struct Breakdown {
    pub(crate) solves: usize,
    /// The totals of the cross, F2L, OLL and PLL.
    pub(crate) stages: [Spent; 4],
    /// The OLLs, and then the PLLs, that have taken the most time beyond the mean of their kind.
    pub(crate) costliest: Vec<CaseCost>,
}

#[derive(Clone)]
pub(crate) struct CaseCost {
    pub(crate) set: CaseSet,
    pub(crate) case: &'static str,
    pub(crate) solves: u64,
    /// The total is in milliseconds.
    pub(crate) total: u64,
}

impl Solve<'_> {
    /// Returns `None` if the solve has no recording that can be read.
    pub(crate) fn recording(&self) -> Option<WrittenSolve> {
        let mut reader = JsonReader::new(self.recording.strip_prefix('[')?);
        let (moves, stamps) = Stamps::with_moves(&reader.string().ok()?, Mode::Standard)?;
        let scramble = self.scramble.parse::<Algorithm>().ok()?;
        let mut solve = WrittenSolve::new(Cube::new(Mode::Standard).after(scramble.moves()), moves);
        solve.stamps = stamps;
        Some(solve)
    }
}

impl Log {
    /// Returns the recorded solves of a session that are nearest to one of its own.
    pub(crate) fn neighbours(&self, session: &str, own: &LogEntry) -> Option<Vec<Splits>> {
        let mut others =
            Vec::from_iter(self.solves(session).filter(|entry| self.has_phases(entry)));
        let at = others.iter().position(|&entry| std::ptr::eq(entry, own))?;
        others.remove(at);
        let near = others[at.saturating_sub(NEAREST)..]
            .iter()
            .take(2 * NEAREST - 1);
        Some(near.filter_map(|entry| self.splits(entry)).collect())
    }

    fn splits(&self, entry: &LogEntry) -> Option<Splits> {
        splits(&self.solve(entry).recording()?)
    }
}

impl Breakdown {
    pub(crate) fn of(log: &Log, solves: &[&LogEntry], threads: usize) -> Option<Self> {
        let mut recorded = solves.to_vec();
        recorded.retain(|entry| log.has_phases(entry) && entry.time.score().is_finished());
        let all = map_all(threads, &recorded, |entry| log.splits(entry));
        let all = Vec::from_iter(all.into_iter().flatten());
        (!all.is_empty()).then(|| Self {
            solves: all.len(),
            stages: [0, 1, 2, 3].map(|stage| all.iter().map(|solve| solve.stages[stage]).sum()),
            costliest: [costliest(CaseSet::Oll, &all), costliest(CaseSet::Pll, &all)].concat(),
        })
    }
}

fn costliest(set: CaseSet, solves: &[Splits]) -> Vec<CaseCost> {
    let mut times = Vec::from_iter(solves.iter().filter_map(|solve| solve.case(set)));
    times.sort_unstable();
    let cost = |times: &[(&'static str, u64)]| CaseCost {
        set,
        case: times[0].0,
        solves: times.len() as u64,
        total: times.iter().map(|time| time.1).sum(),
    };
    let mut costs = Vec::from_iter(times.chunk_by(|a, b| a.0 == b.0).map(cost));
    let mean = costs.iter().map(|cost| cost.total).sum::<u64>() / times.len().max(1) as u64;
    let excess = |cost: &CaseCost| cost.total.saturating_sub(mean * cost.solves);
    costs.retain(|cost| excess(cost) > 0);
    costs.order_by(|cost| Reverse(excess(cost)));
    costs.truncate(COSTLIEST);
    costs
}
