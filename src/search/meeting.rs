//! Meeting in the middle: every way between two patterns, by any layers and with no table.
//!
//! A way of n moves is a front half from the start, and a back half from the goal, that end in the
//! same pattern. The back halves only mark their keys in a Bloom filter, which is small enough for
//! the caches. The few front halves that pass it are kept, and the back halves are walked again to
//! find their partners. A key is a sum over the stickers, so it is the same in whatever order those
//! of one set lie. Each way is replayed, so keys that collide do no harm.

use std::collections::HashSet;
use std::ops::ControlFlow::{self, Continue};

use super::layers::{Layers, Sequences};
use super::reach::{Obstacle, connected};
use super::stickers::{Pattern, Permutation};
use super::walk::{Half, Walker};
use super::{Control, Visitor};
use crate::cube::Move;
use crate::tables::{BloomFilter, FilterWord, Hashed, prefer_huge_pages, prefetch};

/// So many back halves fill a filter of the largest size, at under nine bits each.
const MOST_BACK_HALVES: u64 = 125_000_000;
/// So many front halves take about a minute.
const MOST_FRONT_HALVES: u64 = 2_000_000_000;
/// No way is looked for that is longer.
const LONGEST: usize = 30;
/// So many front halves, of 16 bytes each, may wait for their partners.
const MOST_CANDIDATES: usize = 1 << 22;
const KEYS_PER_WORD: u64 = 4;
/// The largest filter takes 128 MiB.
const MOST_WORDS: u64 = 1 << 24;

pub(crate) struct Meeting {
    walker: Walker,
    starts: Vec<Pattern>,
    /// The search sets out from so many of the starts.
    searched: usize,
    goals: Vec<Pattern>,
}

/// The search for the ways of one length.
struct Round<'a, 'b> {
    meeting: &'a Meeting,
    /// The lengths of the front half and the back half.
    lengths: [usize; 2],
    candidates: Vec<Half>,
    seen: HashSet<Vec<Move>>,
    visitor: &'a mut Visitor<'a>,
    control: &'a mut Control<'b>,
}

/// The keys of some halves.
struct KeySet(BloomFilter<Vec<FilterWord>>);

impl Meeting {
    /// Prepares the search from any of some starts to any of some goals.
    pub(crate) fn new(
        layers: &Layers,
        starts: &[Pattern],
        goals: &[Pattern],
    ) -> Result<Self, Obstacle> {
        let [starts, goals] = connected(layers, starts, goals)?;
        let walker = Walker::new(Sequences::new(layers), starts[0].0.len());
        Ok(Self {
            walker,
            searched: starts.len(),
            starts,
            goals,
        })
    }

    /// This is for a caller who can make every other solution from those of one start.
    pub(crate) fn search_from_first_start(&mut self) {
        self.searched = 1;
    }

    pub(crate) fn sequences(&self) -> &Sequences {
        &self.walker.sequences
    }

    fn roots(&self) -> &[Pattern] {
        &self.starts[..self.searched]
    }

    /// Gives the cheapest way to split a length: how many halves it walks, and the two lengths.
    fn split(&self, length: usize) -> Option<(u64, [usize; 2])> {
        let fronts = |back: usize| self.walker.count(self.roots(), length - back);
        let backs = |back: usize| self.walker.count(&self.goals, back);
        let fitting = (0..=length)
            .filter(|&back| backs(back) <= MOST_BACK_HALVES && fronts(back) <= MOST_FRONT_HALVES);
        let splits = fitting.map(|back| (fronts(back) + 2 * backs(back), [length - back, back]));
        splits
            .min_by_key(|&(halves, _)| halves)
            .filter(|_| length <= LONGEST)
    }

    /// How many halves a length takes, or None if it would take too much time or memory.
    pub(crate) fn cost(&self, length: usize) -> Option<u64> {
        Some(self.split(length)?.0)
    }

    pub(crate) fn is_solved_by(&self, moves: impl IntoIterator<Item = Move>) -> bool {
        let effect = Permutation::of_moves(moves);
        self.starts
            .iter()
            .any(|start| self.goals.contains(&start.after(&effect)))
    }

    /// Whether a solution neither passes the goal, nor has a move that can be left out.
    pub(crate) fn is_direct(&self, moves: &[Move]) -> bool {
        let is_detour = |at: usize| {
            let before = moves[..at].iter().copied();
            self.is_solved_by(before.clone())
                || self.is_solved_by(before.chain(moves[at + 1..].iter().copied()))
        };
        !(0..moves.len()).any(is_detour)
    }

    /// The patterns that a solution passes through.
    pub(crate) fn trail(&self, moves: &[Move]) -> Vec<Pattern> {
        let effect = |made: usize| Permutation::of_moves(moves[..made].iter().copied());
        let start = self
            .starts
            .iter()
            .find(|start| self.goals.contains(&start.after(&effect(moves.len()))));
        (0..=moves.len())
            .filter_map(|made| Some(start?.after(&effect(made))))
            .collect()
    }

    /// Shows the visitor every solution of exactly so many moves, until it has had enough.
    pub(crate) fn visit(
        &self,
        length: usize,
        control: &mut Control,
        visitor: &mut Visitor,
    ) -> ControlFlow<()> {
        let Some((_, lengths)) = self.split(length) else {
            return Continue(());
        };
        let mut round = Round {
            meeting: self,
            lengths,
            candidates: Vec::new(),
            seen: HashSet::new(),
            visitor,
            control,
        };
        let filter = round.mark_back_halves()?;
        round.try_front_halves(&filter)
    }
}

impl Round<'_, '_> {
    fn mark_back_halves(&mut self) -> ControlFlow<(), KeySet> {
        let Meeting { walker, goals, .. } = self.meeting;
        let mut filter = KeySet::new(walker.count(goals, self.lengths[1]));
        walker.walk(goals, self.lengths[1], &mut |halves| {
            filter.mark(halves);
            self.control.spend(halves.len() as u64)
        })?;
        Continue(filter)
    }

    fn try_front_halves(&mut self, filter: &KeySet) -> ControlFlow<()> {
        let meeting = self.meeting;
        meeting
            .walker
            .walk(meeting.roots(), self.lengths[0], &mut |halves| {
                self.candidates.extend(filter.passing(halves));
                if self.candidates.len() >= MOST_CANDIDATES {
                    self.find_partners()?;
                }
                self.control.spend(halves.len() as u64)
            })?;
        self.find_partners()
    }

    fn find_partners(&mut self) -> ControlFlow<()> {
        if self.candidates.is_empty() {
            return Continue(());
        }
        let mut fronts = std::mem::take(&mut self.candidates);
        fronts.sort_unstable_by_key(|front| front.key);
        let mut filter = KeySet::new(4 * fronts.len() as u64);
        filter.mark(&fronts);
        let Meeting { walker, goals, .. } = self.meeting;
        walker.walk(goals, self.lengths[1], &mut |halves| {
            filter
                .passing(halves)
                .try_for_each(|back| self.join(&fronts, back))?;
            self.control.spend(halves.len() as u64)
        })
    }

    /// `fronts` are in the order of their keys.
    fn join(&mut self, fronts: &[Half], back: Half) -> ControlFlow<()> {
        let walker = &self.meeting.walker;
        let first = fronts.partition_point(|front| front.key < back.key);
        for &front in fronts[first..]
            .iter()
            .take_while(|front| front.key == back.key)
        {
            self.control.spend(1)?;
            let way = walker.joined([front, back], self.lengths);
            let way = way.filter(|way| self.meeting.is_solved_by(way.iter().copied()));
            if let Some(way) = way.filter(|way| self.seen.insert(way.clone())) {
                (self.visitor)(&way)?;
            }
        }
        Continue(())
    }
}

impl KeySet {
    fn new(keys: u64) -> Self {
        let mut filter = BloomFilter::new((keys / KEYS_PER_WORD).clamp(1, MOST_WORDS) as usize);
        prefer_huge_pages(&mut filter.0);
        Self(filter)
    }

    /// A large filter's words are in no cache, so a whole batch of them is asked for at once.
    fn fetch(&self, halves: &[Half]) {
        for half in halves {
            prefetch(self.0.word(Hashed(half.key)));
        }
    }

    fn mark(&mut self, halves: &[Half]) {
        self.fetch(halves);
        for half in halves {
            self.0.insert(Hashed(half.key));
        }
    }

    fn passing(&self, halves: &[Half]) -> impl Iterator<Item = Half> {
        self.fetch(halves);
        halves
            .iter()
            .copied()
            .filter(|half| self.0.may_hold(Hashed(half.key)))
    }
}
