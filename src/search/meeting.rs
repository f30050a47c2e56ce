//! Meeting in the middle: every way between two patterns, by any layers and with no table.
//!
//! A way of n moves is a front half from the start, and a back half from the goal, that end in the
//! same pattern. The side with fewer halves only marks their keys in a Bloom filter, which is small
//! enough for the caches. The few halves of the other side that pass it are kept, and the first side
//! is walked again to find their partners. A key is a sum over the stickers, so it is the same in
//! whatever order those of one set lie. Each way is replayed, so keys that collide do no harm.

use std::collections::HashSet;
use std::mem::take;
use std::ops::ControlFlow::{self, Continue};
use std::sync::Arc;

use super::layers::{Layers, Sequences};
use super::reach::{Obstacle, connected};
use super::stickers::{Pattern, Permutation};
use super::walk::{Half, Stem, Walker};
use super::{Control, SharedFilter, Visitor};
use crate::cube::Move;
use crate::tables::{BloomFilter, FilterWord, Hashed, Phase1Coord, prefetch};

/// So many halves fill a filter of the largest size, at under nine bits each.
const MOST_MARKED: u64 = 125_000_000;
/// So many halves take about a minute.
const MOST_SIFTED: u64 = 2_000_000_000;
/// With guides and a back half of at most so many moves, less than one front half in so many is
/// walked.
const GUIDED_BACK: usize = 6;
const GUIDED_SHARE: u64 = 16;

/// No way is looked for that is longer.
const LONGEST: usize = 30;
/// So many halves, of 16 bytes each, may wait for their partners.
const MOST_CANDIDATES: usize = 1 << 22;
/// The threads wait for each other after so many stems.
const STEMS_AT_ONCE: usize = 128;
const KEYS_PER_WORD: u64 = 4;
/// The bytes of a word of the filter, and twice as many again for the halves that pass it.
const ROOM_PER_WORD: usize = 24;

/// The largest filter takes 128 MiB.
const MOST_WORDS: u64 = 1 << 24;

pub(crate) struct Meeting {
    walker: Arc<Walker>,
    starts: Vec<Pattern>,
    goals: Vec<Pattern>,
    /// The patterns from which the front halves and the back halves are walked.
    roots: [Vec<Pattern>; 2],
    /// How each start stands toward a domino, if the goals are dominoes and the layers the six faces.
    pub(crate) guides: Vec<Phase1Coord>,
}

/// The search for the ways of one length.
struct LengthSearch<'a, 'b> {
    meeting: &'a Meeting,
    /// The lengths of the front half and the back half.
    lengths: [usize; 2],
    /// The stems of the front halves and of the back halves.
    stems: &'a [Vec<Stem>; 2],
    /// The side that is walked twice.
    marked: usize,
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
        let walker = Walker::get(layers, starts[0].0.len());
        Ok(Self {
            walker,
            roots: [starts.clone(), goals.clone()],
            starts,
            goals,
            guides: Vec::new(),
        })
    }

    /// For a caller who can make every other solution from those of one start.
    pub(crate) fn search_from_first_start(&mut self) {
        self.roots[0].truncate(1);
    }

    /// Walks as if the stickers that the goals exchange were alike, so that one goal does for all.
    /// That pays if they are few, since each wrong order of them is a way to replay.
    pub(crate) fn merge_goals(&mut self) {
        let varies = |&set: &usize| {
            self.goals
                .iter()
                .any(|goal| goal.0[set] != self.goals[0].0[set])
        };
        let sets = Vec::from_iter((0..self.goals[0].0.len()).filter(varies));
        for Pattern(places) in self.roots.iter_mut().flatten() {
            for pair in sets.windows(2) {
                places[pair[1]] |= take(&mut places[pair[0]]);
            }
        }
        self.roots[1].dedup();
    }

    pub(crate) fn sequences(&self) -> &Sequences {
        &self.walker.sequences
    }

    /// Returns about how many front halves and back halves of some lengths are walked.
    fn counts(&self, [front, back]: [usize; 2]) -> [u64; 2] {
        let is_guided = !self.guides.is_empty() && back <= GUIDED_BACK;
        let count = |side: usize, length| {
            self.sequences()
                .count(length)
                .saturating_mul(self.roots[side].len() as u64)
        };
        [
            count(0, front) / if is_guided { GUIDED_SHARE } else { 1 },
            count(1, back),
        ]
    }

    /// Returns the lengths of the two halves for which the fewest have to be walked.
    fn split(&self, length: usize) -> Option<[usize; 2]> {
        let cost = |back| {
            let [fronts, backs] = self.counts([length - back, back]);
            let (fewer, more) = (fronts.min(backs), fronts.max(backs));
            (fewer <= MOST_MARKED && more <= MOST_SIFTED).then(|| (2 * fewer + more, back))
        };
        let (_, back) = (0..=length).filter_map(cost).min()?;
        (length <= LONGEST).then_some([length - back, back])
    }

    fn stems(&self, [front, back]: [usize; 2]) -> [Vec<Stem>; 2] {
        let guides = Vec::from_iter(self.guides.iter().map(|&at| (at, back)));
        [
            self.walker.stems(&self.roots[0], &guides, front),
            self.walker.stems(&self.roots[1], &[], back),
        ]
    }

    /// Says whether a length can be searched in bearable time and memory.
    pub(crate) fn can_search(&self, length: usize) -> bool {
        self.split(length).is_some()
    }

    pub(crate) fn is_solved_by(&self, moves: impl IntoIterator<Item = Move>) -> bool {
        let effect = Permutation::of_moves(moves);
        self.starts
            .iter()
            .any(|start| self.goals.contains(&start.after(&effect)))
    }

    /// Shows the visitor every solution of exactly so many moves, until it has had enough.
    pub(crate) fn visit(
        &self,
        length: usize,
        control: &mut Control,
        visitor: &mut Visitor,
    ) -> ControlFlow<()> {
        let Some(lengths) = self.split(length) else {
            return Continue(());
        };
        let counts = self.counts(lengths);
        let marked = usize::from(counts[1] <= counts[0]);
        let mut search = LengthSearch {
            meeting: self,
            lengths,
            stems: &self.stems(lengths),
            marked,
            seen: HashSet::new(),
            visitor,
            control,
        };
        let filter = search.mark(counts[marked])?;
        search.sift_other_side(&filter)
    }
}

impl LengthSearch<'_, '_> {
    fn mark(&mut self, count: u64) -> ControlFlow<(), KeySet> {
        let walker = &self.meeting.walker;
        self.control.reserve(ROOM_PER_WORD * KeySet::words(count))?;
        let mut filter = KeySet::new(count);
        let shared = SharedFilter::new(&mut filter.0, self.control.threads);
        self.control.map(&self.stems[self.marked], |stem| {
            let mut keys = Vec::new();
            walker.walk(stem, &mut |halves| {
                keys.extend(halves.iter().map(|half| Hashed(half.key)))
            });
            shared.insert(&keys);
        });
        self.control.spend(count)?;
        Continue(filter)
    }

    fn sift_other_side(&mut self, filter: &KeySet) -> ControlFlow<()> {
        let mut passed = Vec::new();
        for stems in self.stems[1 - self.marked].chunks(STEMS_AT_ONCE) {
            passed.extend(filter.passing(&self.meeting.walker, stems, self.control)?);
            if passed.len() >= MOST_CANDIDATES {
                self.find_partners(take(&mut passed))?;
            }
        }
        self.find_partners(passed)
    }

    fn find_partners(&mut self, mut passed: Vec<Half>) -> ControlFlow<()> {
        if passed.is_empty() {
            return Continue(());
        }
        passed.sort_unstable_by_key(|half| half.key);
        let mut filter = KeySet::new(4 * passed.len() as u64);
        passed
            .iter()
            .for_each(|half| filter.0.insert(Hashed(half.key)));
        for stems in self.stems[self.marked].chunks(STEMS_AT_ONCE) {
            for half in filter.passing(&self.meeting.walker, stems, self.control)? {
                self.join(&passed, half)?;
            }
        }
        Continue(())
    }

    /// Joins a half of the marked side to its partners. `passed` are in the order of their keys.
    fn join(&mut self, passed: &[Half], own: Half) -> ControlFlow<()> {
        let later = &passed[passed.partition_point(|half| half.key < own.key)..];
        for &partner in later.iter().take_while(|half| half.key == own.key) {
            self.control.spend(1)?;
            let mut halves = [partner; 2];
            halves[self.marked] = own;
            let way = self.meeting.walker.joined(halves, self.lengths);
            let way = way.filter(|way| self.meeting.is_solved_by(way.iter().copied()));
            if let Some(way) = way.filter(|way| self.seen.insert(way.clone())) {
                (self.visitor)(&way)?;
            }
        }
        Continue(())
    }
}

impl KeySet {
    fn words(keys: u64) -> usize {
        (keys / KEYS_PER_WORD).clamp(1, MOST_WORDS) as usize
    }

    fn new(keys: u64) -> Self {
        Self(BloomFilter::new(Self::words(keys)))
    }

    /// Returns the halves of some stems whose keys may be in the set.
    fn passing(
        &self,
        walker: &Walker,
        stems: &[Stem],
        control: &mut Control,
    ) -> ControlFlow<(), Vec<Half>> {
        let parts = control.map(stems, |stem| {
            let (mut passing, mut walked) = (Vec::new(), 0);
            walker.walk(stem, &mut |halves| {
                self.sift(halves, &mut passing);
                walked += halves.len() as u64;
            });
            (passing, walked)
        });
        control.spend(parts.iter().map(|part| part.1).sum())?;
        Continue(parts.into_iter().flat_map(|part| part.0).collect())
    }

    /// A large filter's words are in no cache, so a whole batch of them is asked for at once.
    fn sift(&self, halves: &[Half], passing: &mut Vec<Half>) {
        for half in halves {
            prefetch(self.0.word(Hashed(half.key)));
        }
        for half in halves {
            if self.0.may_hold(Hashed(half.key)) {
                passing.push(*half);
            }
        }
    }
}
