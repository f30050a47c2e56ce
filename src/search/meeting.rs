//! Meeting in the middle: every way between two patterns, by any layers and with no table.
//!
//! A way of n moves is a front half from the start, and a back half from the goal, that end in the
//! same pattern. The back halves only mark their keys in a Bloom filter, which is small enough for
//! the caches. The few front halves that pass it are kept, and the back halves are walked again to
//! find their partners. A key is a sum over the stickers, so it is the same in whatever order those
//! of one set lie. Each way is replayed, so keys that collide do no harm.

use std::collections::HashSet;
use std::ops::ControlFlow::{self, Continue};
use std::sync::Arc;

use super::layers::{Layers, Sequences};
use super::reach::{Obstacle, connected};
use super::stickers::{Pattern, Permutation};
use super::walk::{Half, Stem, Walker};
use super::{Control, SharedFilter, Visitor};
use crate::cube::Move;
use crate::tables::{BloomFilter, FilterWord, Hashed, Phase1Coord, prefer_huge_pages, prefetch};

/// So many back halves fill a filter of the largest size, at under nine bits each.
const MOST_BACK_HALVES: u64 = 125_000_000;
/// So many front halves take about a minute.
const MOST_FRONT_HALVES: u64 = 2_000_000_000;
/// With guides and a back half of at most so many moves, less than one front half in so many is
/// walked.
const GUIDED_BACK: usize = 6;
const GUIDED_SHARE: u64 = 16;

/// No way is looked for that is longer.
const LONGEST: usize = 30;
/// So many front halves, of 16 bytes each, may wait for their partners.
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
    /// The search sets out from so many of the starts.
    searched: usize,
    goals: Vec<Pattern>,
    /// How each start stands toward a domino, if the goals are dominoes and the layers the six faces.
    pub(crate) guides: Vec<Phase1Coord>,
}

/// The search for the ways of one length.
struct LengthSearch<'a, 'b> {
    meeting: &'a Meeting,
    /// The lengths of the front half and the back half.
    lengths: [usize; 2],
    backs: Vec<Stem>,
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
            searched: starts.len(),
            starts,
            goals,
            guides: Vec::new(),
        })
    }

    /// For a caller who can make every other solution from those of one start.
    pub(crate) fn search_from_first_start(&mut self) {
        self.searched = 1;
    }

    pub(crate) fn sequences(&self) -> &Sequences {
        &self.walker.sequences
    }

    fn roots(&self) -> &[Pattern] {
        &self.starts[..self.searched]
    }

    /// Returns the lengths of the two halves for which the fewest have to be walked.
    fn split(&self, length: usize) -> Option<[usize; 2]> {
        let share = |back| {
            if self.guides.is_empty() || back > GUIDED_BACK {
                1
            } else {
                GUIDED_SHARE
            }
        };
        let fronts = |back: usize| self.walker.count(self.roots(), length - back) / share(back);
        let backs = |back: usize| self.walker.count(&self.goals, back);
        let fitting = (0..=length)
            .filter(|&back| backs(back) <= MOST_BACK_HALVES && fronts(back) <= MOST_FRONT_HALVES);
        let back = fitting.min_by_key(|&back| fronts(back) + 2 * backs(back))?;
        (length <= LONGEST).then_some([length - back, back])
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
        let mut search = LengthSearch {
            meeting: self,
            lengths,
            backs: self.walker.stems(&self.goals, &[], lengths[1]),
            seen: HashSet::new(),
            visitor,
            control,
        };
        let filter = search.mark_back_halves()?;
        search.try_front_halves(&filter)
    }
}

impl LengthSearch<'_, '_> {
    fn mark_back_halves(&mut self) -> ControlFlow<(), KeySet> {
        let Meeting { walker, goals, .. } = self.meeting;
        let count = walker.count(goals, self.lengths[1]);
        self.control.reserve(ROOM_PER_WORD * KeySet::words(count))?;
        let mut filter = KeySet::new(count);
        let shared = SharedFilter::new(&mut filter.0, self.control.threads);
        self.control.map(&self.backs, |stem| {
            let mut keys = Vec::new();
            walker.walk(stem, &mut |halves| {
                keys.extend(halves.iter().map(|half| Hashed(half.key)))
            });
            shared.insert(&keys);
        });
        self.control.spend(count)?;
        Continue(filter)
    }

    fn try_front_halves(&mut self, filter: &KeySet) -> ControlFlow<()> {
        let walker = &self.meeting.walker;
        let mut fronts = Vec::new();
        let guides = Vec::from_iter(self.meeting.guides.iter().map(|&at| (at, self.lengths[1])));
        let all = walker.stems(self.meeting.roots(), &guides, self.lengths[0]);
        for stems in all.chunks(STEMS_AT_ONCE) {
            fronts.extend(filter.passing(walker, stems, self.control)?);
            if fronts.len() >= MOST_CANDIDATES {
                self.find_partners(std::mem::take(&mut fronts))?;
            }
        }
        self.find_partners(fronts)
    }

    fn find_partners(&mut self, mut fronts: Vec<Half>) -> ControlFlow<()> {
        if fronts.is_empty() {
            return Continue(());
        }
        fronts.sort_unstable_by_key(|front| front.key);
        let mut filter = KeySet::new(4 * fronts.len() as u64);
        fronts
            .iter()
            .for_each(|front| filter.0.insert(Hashed(front.key)));
        for stems in self.backs.clone().chunks(STEMS_AT_ONCE) {
            for back in filter.passing(&self.meeting.walker, stems, self.control)? {
                self.join(&fronts, back)?;
            }
        }
        Continue(())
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
    fn words(keys: u64) -> usize {
        (keys / KEYS_PER_WORD).clamp(1, MOST_WORDS) as usize
    }

    fn new(keys: u64) -> Self {
        let mut filter = BloomFilter::new(Self::words(keys));
        prefer_huge_pages(&mut filter.0);
        Self(filter)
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
