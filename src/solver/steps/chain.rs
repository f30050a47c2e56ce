//! Several steps in a row, for the shortest total.
//!
//! Each step takes the beginnings that the one before has left, and goes on from all of them at
//! once, in the order of the total length, until it has enough for the next. A short beginning thus
//! gets a long search, and a long one only a glance. With time to spare, all is done again with
//! more.
//!
//! Any solution of a domino passes through HTR at its last quarter turn. So `htr` before `solved`
//! is not searched for: the shortest finish is parted there.

use std::collections::HashSet;
use std::ops::ControlFlow::{self, Break, Continue};

use super::catalogue::StepKind::{self, Dr, Eo, Htr, Solved};
use super::found::Found;
use super::frame::{BothSides, Frame, Partial, frames};
use super::stage::{Branch, ChainStage};
use super::variant::kept_pairs;
use crate::cube::{Colors, Cube};
use crate::search::Control;
use crate::solver::SearchError;
use crate::tables::PackedCube;

/// A step leaves so many beginnings for one with tables, for the finish of a domino, and for one
/// that has no tables.
const WIDTH: usize = 3000;
const WIDTH_BEFORE_FINISH: usize = 20_000;
const WIDTH_WITHOUT_TABLES: usize = 100;
/// A step that has an answer begins no further length after so many positions.
const BUDGET: u64 = 3_000_000;
/// A step that has none gives up after so many budgets, or so many moves.
const PATIENCE: u64 = 100;
const LONGEST_STEP: usize = 20;
/// Competitors take no longer EO where there is one of so many moves.
const LONGEST_EO: usize = 5;
/// A round of branches is split into so many jobs for the threads. The next round is larger if it
/// has taken fewer positions than this.
const JOBS: usize = 64;
const SHORT_ROUND: u64 = 100_000;
/// Beginnings are handed on once there are so many, so that a long search does not fill the memory.
const MOST_WAITING: usize = 50_000;

pub(crate) struct ChainQuery {
    pub(crate) kinds: Vec<StepKind>,
    pub(crate) cube: Cube,
    /// This is the inverse cube, if steps may be made on it.
    pub(crate) inverse: Option<Cube>,
    /// These face turns have been made already, and may cancel with the first step.
    pub(crate) made: BothSides,
    pub(crate) on: Colors,
    pub(crate) count: usize,
    /// No total may be longer.
    pub(crate) max: usize,
    /// The search goes on until it is stopped.
    pub(crate) is_timed: bool,
    pub(crate) may_rotate: bool,
}

struct ChainSearch<'a, 'b> {
    query: &'a ChainQuery,
    frames: &'a [Frame],
    control: &'a mut Control<'b>,
    /// The widths and the budget are multiplied by this.
    effort: usize,
    /// The shortest chains so far come with their moves as they count and as the player names them, in
    /// order.
    best: Vec<(BothSides, Partial)>,
}

/// What one step has found.
struct Harvest<'a> {
    /// These steps follow, and want so many beginnings.
    later: &'a [ChainStage],
    width: usize,
    waiting: Vec<Partial>,
    /// These are the frames and cubes of those that wait.
    seen: HashSet<(usize, [u8; 20])>,
    count: usize,
}

/// Gives the steps of each of the shortest chains that are found.
pub(crate) fn find_chains(
    query: &ChainQuery,
    control: &mut Control,
) -> Result<Vec<Vec<Found>>, SearchError> {
    let frames = frames(query);
    let mut search = ChainSearch {
        query,
        frames: &frames,
        control,
        effort: 1,
        best: Vec::new(),
    };
    search.widen(&query.stages(), &query.starts(&frames)?)?;
    let steps = |(_, chain): &(BothSides, Partial)| frames[chain.frame].steps(&query.kinds, chain);
    Ok(search.best.iter().map(steps).collect())
}

impl ChainQuery {
    fn stages(&self) -> Vec<ChainStage> {
        let searched = match &self.kinds[..] {
            [before @ .., Htr, Solved] => &[before, &[Solved]].concat(),
            all => all,
        };
        let stage = |index| ChainStage::new(searched, index, self.inverse.is_some());
        (0..searched.len()).map(stage).collect()
    }

    /// An `htr` that is not searched for needs a domino all the same.
    fn starts(&self, frames: &[Frame]) -> Result<Vec<Partial>, SearchError> {
        let starts = frames
            .iter()
            .enumerate()
            .map(|(number, frame)| frame.start(number, &self.made));
        let starts = Vec::from_iter(starts);
        let mut before_htr = self.kinds.iter().take_while(|&&kind| kind != Htr);
        if self.kinds.contains(&Htr) && !before_htr.any(|&kind| kind == Dr) {
            kept_pairs(Htr, &starts[0].cubies)?;
        }
        Ok(starts)
    }
}

impl ChainSearch<'_, '_> {
    /// Searches once or, while there is time, ever more widely. A search that its widths do not
    /// narrow any more spends what it did before.
    fn widen(&mut self, stages: &[ChainStage], starts: &[Partial]) -> Result<(), SearchError> {
        let outcome = self.run(stages, starts.to_vec());
        let mut spent = [0, self.control.spent()];
        while self.query.is_timed && !self.control.is_stopped() && spent[0] != spent[1] {
            self.effort = self.effort.saturating_mul(4);
            let before = self.control.spent();
            _ = self.run(stages, starts.to_vec());
            spent = [spent[1], self.control.spent() - before];
        }
        let last = stages[stages.len() - 1].kind.name();
        match self.best[..] {
            [] if self.control.is_stopped() => Err(SearchError::Stopped),
            [] => outcome.and(Err(SearchError::BrokenChain(last))),
            _ => Ok(()),
        }
    }

    /// Makes some steps after each of some beginnings.
    fn run(&mut self, stages: &[ChainStage], partials: Vec<Partial>) -> Result<(), SearchError> {
        let Some((stage, later)) = stages.split_first() else {
            self.record(partials);
            return Ok(());
        };
        let mut harvest = Harvest::new(later, self.width(later));
        self.gather(stage, &stage.branches(partials)?, &mut harvest);
        match harvest.count {
            0 => Err(SearchError::BrokenChain(stage.kind.name())),
            _ => self.run(later, harvest.waiting),
        }
    }

    fn gather(&mut self, stage: &ChainStage, branches: &[Branch], harvest: &mut Harvest) {
        let lengths = branches.iter().map(|branch| branch.before.length);
        let (longest, began) = (lengths.clone().max().unwrap_or(0), self.control.spent());
        let mut total = lengths.min().unwrap_or(0);
        while !self.has_enough(
            stage,
            total.saturating_sub(longest),
            harvest.count,
            self.control.spent() - began,
        ) && total < self.bound(stage)
            && self.level(branches, total, harvest).is_continue()
        {
            total += 1;
        }
    }

    /// `length` is the fewest moves that the step would take on any branch.
    fn has_enough(&self, stage: &ChainStage, length: usize, found: usize, spent: u64) -> bool {
        let budget = BUDGET.saturating_mul(self.effort as u64);
        match found {
            _ if length > LONGEST_STEP => true,
            0 => spent / PATIENCE > budget,
            _ => spent > budget || stage.kind == Eo && length > LONGEST_EO,
        }
    }

    /// Gives the lowest total that is of no use. A way that is a move too long may yet cancel one,
    /// but in a domino the steps before have had their last turns in both directions, which does
    /// the same.
    fn bound(&self, stage: &ChainStage) -> usize {
        let worst = self
            .best
            .get(self.query.count - 1)
            .map(|(sides, _)| length(sides));
        let may_cancel = !self.query.kinds[0].is_on_axis() && !stage.kind.is_as_held();
        worst.map_or(self.query.max.saturating_add(1), |worst| {
            worst + usize::from(may_cancel)
        })
    }

    /// Gathers the ways of one total. It breaks once the next step has enough.
    ///
    /// The first branches have the most moves to go, and may each be a long search. So the rounds
    /// start with a single one, and grow while they are short.
    fn level(
        &mut self,
        mut branches: &[Branch],
        total: usize,
        harvest: &mut Harvest,
    ) -> ControlFlow<()> {
        let mut size = 1;
        while let Some(round) = branches
            .split_off(..size.min(branches.len()))
            .filter(|round| !round.is_empty())
        {
            let began = self.control.spent();
            harvest.search(round, total, self.control);
            size *= 1 + usize::from(self.control.spent() - began < SHORT_ROUND);
            self.hand_on(harvest);
            if harvest.count >= harvest.width || self.control.is_stopped() {
                return Break(());
            }
        }
        self.control.report()
    }

    /// Whole chains are recorded at once, since they lower the bound.
    fn hand_on(&mut self, harvest: &mut Harvest) {
        if harvest.later.is_empty() || harvest.waiting.len() >= MOST_WAITING {
            harvest.seen.clear();
            _ = self.run(harvest.later, std::mem::take(&mut harvest.waiting));
        }
    }

    fn width(&self, later: &[ChainStage]) -> usize {
        let width = match later.first().map(|next| next.kind) {
            None => MOST_WAITING,
            Some(Solved) if self.query.kinds.contains(&Dr) => WIDTH_BEFORE_FINISH,
            Some(kind) if kind.is_as_held() => WIDTH_WITHOUT_TABLES,
            Some(_) => WIDTH,
        };
        width.saturating_mul(self.effort)
    }

    /// Two frames may come to the same moves. Turns of the top that were free to a search count here,
    /// and may make a chain too long.
    fn record(&mut self, chains: Vec<Partial>) {
        let counted = |chain: Partial| (self.frames[chain.frame].as_held(chain.outcome()), chain);
        self.best.extend(chains.into_iter().map(counted));
        self.best
            .retain(|(sides, _)| length(sides) <= self.query.max);
        self.best.sort_by_key(|(sides, _)| length(sides));
        let mut seen = HashSet::new();
        self.best
            .retain(|(sides, _)| seen.len() < self.query.count && seen.insert(sides.clone()));
    }
}

fn length([normal, inverse]: &BothSides) -> usize {
    normal.len() + inverse.len()
}

impl<'a> Harvest<'a> {
    fn new(later: &'a [ChainStage], width: usize) -> Self {
        Self {
            later,
            width,
            waiting: Vec::new(),
            seen: HashSet::new(),
            count: 0,
        }
    }

    /// A round that would fill the memory is cut short.
    fn search(&mut self, branches: &[Branch], total: usize, control: &mut Control) {
        let jobs = Vec::from_iter(branches.chunks(branches.len().div_ceil(JOBS)));
        _ = control.share(
            &jobs,
            &mut |partial| self.add(partial),
            |job, control, visitor| {
                job.iter()
                    .try_for_each(|branch| branch.visit(total, control, visitor))
            },
        );
    }

    /// Of several ways to one cube only the first is worth going on from.
    fn add(&mut self, partial: &Partial) -> ControlFlow<()> {
        if self.later.is_empty()
            || self
                .seen
                .insert((partial.frame, PackedCube::of(&partial.cubies).0))
        {
            self.waiting.push(partial.clone());
            self.count += 1;
        }
        if self.count < self.width && self.waiting.len() < 4 * MOST_WAITING {
            Continue(())
        } else {
            Break(())
        }
    }
}
