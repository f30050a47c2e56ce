//! The search for a chain of steps, shortest total first.
//!
//! Each step takes the beginnings that the one before has left, and goes on from all of them at
//! once, in the order of the total length. A short beginning thus gets a long search, and a long
//! one only a glance.
//!
//! ```text
//! total    1  2  3  4  5  6  7  8  9  10 11 12
//! eo          ======== 3000 kept
//! dr                         ============= 20,000 kept
//! solved                                    ... until no total can be shorter
//! ```
//!
//! A single step is searched in full. A longer chain is a beam search: a step stops when it has
//! enough beginnings for the next, its *width*, or has spent its *budget* of positions. The widths
//! are about where more beginnings stop shortening a chain, and the budget is a tenth of a second
//! or so. With `--time` the beam is run again, four times as wide. With `--max` it is followed by a
//! full search, and the answer says if that too had to be given up.

use std::collections::HashSet;
use std::mem::take;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;

use super::branch::Branch;
use super::catalogue::StepKind::{self, Dr, Eo, Htr, Solved};
use super::find::{Listener, Listing, Query};
use super::found::{Chain, sort_distinct};
use super::partial::Partial;
use super::stage::Stage;
use crate::cubie::CubieCube;
use crate::search::Control;
use crate::solver::SearchError;

/// A step leaves so many beginnings for one with tables, for the finish of a domino, and for one
/// that has no tables.
const WIDTH: usize = 3000;
const WIDTH_BEFORE_FINISH: usize = 20_000;
const WIDTH_WITHOUT_TABLES: usize = 100;
/// A step that has an answer begins no further length after so many positions.
const BUDGET: u64 = 3_000_000;
/// After so many budgets without an answer, a step is left to the two-phase solver, for this many
/// beginnings. A subset or a last layer is waited for as long as a full search is.
const PATIENCE: u64 = 3;
const SOLVED_OUTRIGHT: usize = 40;
const FULL_PATIENCE: u64 = 30;
/// Competitors take no longer EO where there is one of so many moves.
const LONGEST_EO: usize = 5;
/// A round of branches is split into so many jobs for the threads. The next round is larger if it
/// has taken fewer positions than this.
const JOBS: usize = 64;
const SHORT_ROUND: u64 = 100_000;
/// Beginnings are handed on once there are so many, so that a long search does not fill the memory.
const MOST_WAITING: usize = 50_000;
/// No list goes on past so many ways, detours included. Where few really differ, the rest are
/// endless.
pub(super) const MOST_SEEN: usize = 200_000;

struct ChainSearch<'a, 'b> {
    query: &'a Query,
    starts: &'a [Arc<Partial>],
    control: &'a mut Control<'b>,
    listener: &'a mut Listener<'a>,
    /// What the beam's widths and budget are multiplied by. A full search has none.
    effort: Option<usize>,
    /// A full search of a chain is given up when so many positions have been spent.
    limit: u64,
    /// Whether ways may have been missed.
    is_cut: bool,
    /// The shortest ways so far, in order.
    best: Vec<Chain>,
}

/// What one step has found.
#[derive(Default)]
struct Harvest {
    width: usize,
    waiting: Vec<Arc<Partial>>,
    /// The holds and cubes of those that wait, where one way to each is enough.
    seen: Option<HashSet<(usize, CubieCube)>>,
    count: usize,
    /// The positions that had been spent when the step began.
    began: u64,
    /// The step is worth a long wait for a first answer.
    is_awaited: bool,
}

/// Adds to a list the shortest ways on from any of some starts.
pub(super) fn search(
    query: &Query,
    starts: &[Arc<Partial>],
    listing: &mut Listing,
    control: &mut Control,
    listener: &mut Listener,
) -> Result<(), SearchError> {
    let mut search = ChainSearch {
        query,
        starts,
        control,
        listener,
        effort: (!query.is_single()).then_some(1),
        limit: u64::MAX,
        is_cut: false,
        best: Vec::new(),
    };
    search.run_once()?;
    if !query.is_single() {
        search.run_again();
    }
    search.add_to(listing)
}

impl ChainSearch<'_, '_> {
    fn add_to(self, listing: &mut Listing) -> Result<(), SearchError> {
        let (query, at_least) = (self.query, self.control.progress.at_least);
        if self.best.is_empty() {
            return Err(match query.max {
                Some(max) if !self.is_cut => SearchError::NoneWithin(max),
                _ if query.is_single() && self.is_cut => SearchError::TooLong(at_least),
                _ => SearchError::BrokenChain(query.kinds[query.kinds.len() - 1].name()),
            });
        }
        let is_promised = query.is_single() || query.max.is_some();
        let is_short = is_promised && self.is_cut && self.best.len() < query.wanted()
            || self.best.len() == MOST_SEEN;
        listing.others_from = is_short.then_some(at_least);
        listing.chains.extend(self.best);
        Ok(())
    }

    fn run_again(&mut self) {
        while self.query.is_timed && self.is_cut && !self.control.is_stopped() {
            self.effort = self.effort.map(|effort| effort.saturating_mul(4));
            _ = self.run_once();
        }
        if self.query.max.is_some() && self.best.len() < self.query.wanted() {
            self.effort = None;
            if !self.query.is_timed {
                self.limit = self.control.spent() + FULL_PATIENCE * BUDGET;
            }
            _ = self.run_once();
        }
    }

    /// Any solution of a domino passes through HTR at its last quarter turn. So `htr` before
    /// `solved` is not searched for: the shortest finish is parted there.
    fn run_once(&mut self) -> Result<(), SearchError> {
        let kinds = &self.query.kinds;
        let is_searched = |&index: &usize| !kinds[index..].starts_with(&[Htr, Solved]);
        let stage = |index| Stage::new(self.query, index, self.effort.is_none());
        let stages = Vec::from_iter((0..kinds.len()).filter(is_searched).map(stage));
        self.is_cut = false;
        self.make(&stages, self.starts)
    }

    /// Makes some steps after each of some beginnings. It fails if a step can start from none.
    fn make(&mut self, stages: &[Stage], partials: &[Arc<Partial>]) -> Result<(), SearchError> {
        let [stage, later @ ..] = stages else {
            self.record(partials);
            return Ok(());
        };
        let branches = stage.branches(partials)?;
        let mut harvest = self.empty_harvest(later);
        harvest.is_awaited =
            self.query.subsets.is_some() || branches.iter().all(Branch::has_two_layers);
        let is_cut = self.deepen(stages, &branches, &mut harvest).is_break();
        if is_cut && harvest.count == 0 && self.effort.is_some() {
            let first = &branches[..branches.len().min(SOLVED_OUTRIGHT)];
            let solved = self.control.map(first, Branch::solved_outright);
            harvest.waiting.extend(solved.into_iter().flatten());
        }
        self.is_cut |= is_cut;
        self.make(later, &harvest.waiting)
    }

    /// Searches one total after another. It breaks if it ends before the totals are of no use.
    fn deepen(
        &mut self,
        stages: &[Stage],
        branches: &[Branch],
        harvest: &mut Harvest,
    ) -> ControlFlow<()> {
        let lengths = branches.iter().map(|branch| *branch.totals.start());
        let mut total = lengths.clone().min().unwrap_or(0);
        let longest = lengths.max().unwrap_or(0);
        while total < self.bound(stages[0].kind)
            && branches.iter().any(|branch| total <= *branch.totals.end())
        {
            self.report(total)?;
            let is_long_eo = stages[0].kind == Eo && total > longest + LONGEST_EO;
            if is_long_eo && harvest.count > 0 && self.effort.is_some() {
                break;
            }
            if self.is_spent(harvest, true)
                || !branches.iter().any(|branch| branch.can_search(total))
            {
                return Break(());
            }
            self.search_total(&stages[1..], branches, total, harvest)?;
            total += 1;
        }
        Continue(())
    }

    /// Only of a single step is it known that all shorter ways have been seen.
    fn report(&mut self, total: usize) -> ControlFlow<()> {
        if self.query.is_single() {
            self.control.progress.at_least = total;
            self.control.progress.listed = self.best.len();
            (self.listener)(&self.best, self.control);
        }
        self.control.report()
    }

    /// A step that has an answer finishes the total that it has begun.
    fn is_spent(&self, harvest: &Harvest, is_between_totals: bool) -> bool {
        let budgets = match harvest.count {
            0 if harvest.is_awaited => FULL_PATIENCE,
            0 => PATIENCE,
            _ if is_between_totals => 1,
            _ => u64::MAX,
        };
        let spent = self.control.spent();
        let is_over = |effort| (spent - harvest.began) / BUDGET / effort as u64 >= budgets;
        self.effort.map_or(spent > self.limit, is_over)
    }

    /// Returns the lowest total that is of no use. A way that is a move too long may yet cancel
    /// one. But before a domino the steps have had their last turns in both directions, which does
    /// the same, and is enough for a beam.
    fn bound(&self, kind: StepKind) -> usize {
        let is_even =
            self.effort.is_some() && (self.query.kinds[0].is_on_axis() || kind.is_as_held());
        let cancelled = usize::from(!self.query.is_single() && !is_even);
        let worst = self.best.get(self.query.wanted() - 1).map(Chain::length);
        let too_long = self.query.max.unwrap_or(usize::MAX).saturating_add(1);
        worst.unwrap_or(too_long).saturating_add(cancelled)
    }

    /// Gathers the ways of one total, and hands on those that are whole or too many to keep.
    ///
    /// The first branches have the most moves to go, and may each be a long search. So the rounds
    /// start with a single one, and grow while they are short.
    fn search_total(
        &mut self,
        later: &[Stage],
        mut branches: &[Branch],
        total: usize,
        harvest: &mut Harvest,
    ) -> ControlFlow<()> {
        let (mut size, mut flow) = (1, Continue(()));
        while flow.is_continue() && !branches.is_empty() {
            let round = branches
                .split_off(..size.min(branches.len()))
                .unwrap_or_default();
            let began = self.control.spent();
            flow = harvest.search(round, total, self.control);
            size *= 1 + usize::from(self.control.spent() - began < SHORT_ROUND);
            if self.is_spent(harvest, false) {
                flow = Break(());
            }
            if harvest.waiting.len() >= MOST_WAITING || later.is_empty() && branches.is_empty() {
                harvest.seen.iter_mut().for_each(HashSet::clear);
                _ = self.make(later, &take(&mut harvest.waiting));
            }
        }
        flow
    }

    fn empty_harvest(&self, later: &[Stage]) -> Harvest {
        let widened = |width: usize| width.saturating_mul(self.effort.unwrap_or(usize::MAX));
        Harvest {
            width: match later.first().map(|next| next.kind) {
                None => MOST_SEEN,
                Some(Solved) if self.query.kinds.contains(&Dr) => widened(WIDTH_BEFORE_FINISH),
                Some(kind) if kind.is_as_held() => widened(WIDTH_WITHOUT_TABLES),
                Some(_) => widened(WIDTH),
            },
            seen: (self.effort.is_some() && !later.is_empty()).then(HashSet::new),
            began: self.control.spent(),
            ..Harvest::default()
        }
    }

    /// Keeps the best of some whole chains, if they do what they say when they are replayed.
    fn record(&mut self, partials: &[Arc<Partial>]) {
        let query = self.query;
        let is_fit = |chain: &Chain| query.max.is_none_or(|max| chain.length() <= max);
        let direct = partials.iter().filter(|partial| !partial.is_detour);
        let mut new = Vec::from_iter(direct.map(|partial| partial.chain(query)).filter(is_fit));
        sort_distinct(&mut new, query);
        let known = self.best.len();
        let sound = new.into_iter().filter(|chain| chain.is_sound(query));
        self.best.extend(sound.take(query.wanted()));
        if known > 0 {
            sort_distinct(&mut self.best, query);
            self.best.truncate(query.wanted());
        }
    }
}

impl Harvest {
    /// It breaks once the next step has enough, or a round would fill the memory.
    fn search(
        &mut self,
        branches: &[Branch],
        total: usize,
        control: &mut Control,
    ) -> ControlFlow<()> {
        let jobs = Vec::from_iter(branches.chunks(branches.len().div_ceil(JOBS)));
        control.share(
            jobs.len(),
            &mut |partial| self.add(partial),
            &|index, control, visitor| {
                jobs[index]
                    .iter()
                    .try_for_each(|branch| branch.visit(total, control, visitor))
            },
        )
    }

    fn add(&mut self, partial: &Arc<Partial>) -> ControlFlow<()> {
        let key = (partial.frame.holds[0].index(), partial.cubies);
        if self.seen.as_mut().is_none_or(|seen| seen.insert(key)) {
            self.waiting.push(partial.clone());
            self.count += 1;
        }
        if self.count < self.width && self.waiting.len() < MOST_SEEN {
            Continue(())
        } else {
            Break(())
        }
    }
}
