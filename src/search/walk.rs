//! Every sequence of a length from some patterns, each with the key of where it ends.

use std::array::from_fn;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

use super::cache::Cache;
use super::layers::{Layers, Sequences};
use super::stickers::{Pattern, Permutation};
use crate::cube::Move;
use crate::tables::{
    MoveIndex, MoveSet, PHASE_1, Phase1Coord, PhaseCoord, TABLES, each_bit, vectorized,
};

/// So many halves are handed on at once, so that their look-ups overlap.
const BATCH: usize = 512;
/// A stem has at most so many halves.
const MOST_PER_STEM: u64 = 1 << 16;
/// A pattern needs at most a sticker of each piece, and two centres.
const MOST_STICKERS: usize = 22;
/// The keys after so many moves are summed side by side, in vector registers.
const GROUP: usize = 12;
/// So many groups hold the moves of all layers.
const MOST_GROUPS: usize = 4;

/// One half of a way between two patterns.
#[derive(Clone, Copy)]
pub(super) struct Half {
    pub(super) key: u64,
    /// The indices of its moves are the digits of a number, the latest lowest.
    path: u64,
}

/// The first moves of some halves. One thread walks all the ways to go on from them.
#[derive(Clone, Copy)]
pub(super) struct Stem {
    stickers: [u16; MOST_STICKERS],
    /// So many of the stickers are in use.
    count: usize,
    path: u64,
    /// The number of the run of turns about one axis with which the path ends.
    run: usize,
    left: usize,
    guide: Option<Guide>,
}

/// For a search by the six faces whose goals are all dominoes: how the cube stands toward one, and
/// how many moves follow the half. The tables of the two-phase solver then rule most halves out.
pub(super) type Guide = (Phase1Coord, usize);

type BatchSink<'a> = dyn FnMut(&[Half]) + 'a;

#[derive(Clone, Copy)]
#[repr(align(32))]
struct GroupKeys([u64; GROUP]);

/// A sticker is given as a row of the tables: there is one for each set and place.
pub(super) struct Walker {
    pub(super) sequences: Sequences,
    /// For each move and row, this has the next row.
    next: Vec<Vec<u16>>,
    /// For each group of moves, row and move, this has what the sticker adds to the key, once the
    /// move is made.
    keys: Vec<Vec<GroupKeys>>,
}

struct Descent<'a, 'b> {
    walker: &'a Walker,
    batch: Vec<Half>,
    /// Room for the key after each move.
    sums: [[u64; GROUP]; MOST_GROUPS],
    sink: &'a mut BatchSink<'b>,
}

/// A row's key looks random, and is the same in every run.
fn key_of(row: u16) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(row)
}

impl Walker {
    /// Returns the walker for patterns of so many sets.
    pub(super) fn get(layers: &Layers, sets: usize) -> Arc<Self> {
        static WALKERS: Cache<(Layers, usize), Walker> = Cache::new();
        WALKERS.get((layers.clone(), sets), || {
            Self::new(Sequences::new(layers), sets)
        })
    }

    fn new(sequences: Sequences, sets: usize) -> Self {
        let rows = 0..sets * 54;
        let onward = |&turn: &Move| {
            let effect = Permutation::of_moves([turn]);
            let after = |row: usize| (row - row % 54 + effect.place(row % 54)) as u16;
            Vec::from_iter(rows.clone().map(after))
        };
        let next = Vec::from_iter(sequences.moves.iter().map(onward));
        let keys_after = |group: &[Vec<u16>]| {
            let keys =
                |row: usize| from_fn(|turn| group.get(turn).map_or(0, |next| key_of(next[row])));
            rows.clone().map(keys).map(GroupKeys).collect()
        };
        Self {
            sequences,
            keys: next.chunks(GROUP).map(keys_after).collect(),
            next,
        }
    }

    /// Divides the halves of a length among some stems.
    pub(super) fn stems(&self, roots: &[Pattern], guides: &[Guide], length: usize) -> Vec<Stem> {
        let mut stems = Vec::from_iter(roots.iter().map(|root| self.root(root, length)));
        for (stem, &guide) in stems.iter_mut().zip(guides) {
            stem.guide = Some(guide);
        }
        for _ in (0..=length)
            .rev()
            .take_while(|&left| self.sequences.count(left) > MOST_PER_STEM)
        {
            for stem in std::mem::take(&mut stems) {
                stems.extend(self.onward(&stem).map(|next| self.longer(&stem, next)));
            }
        }
        stems
    }

    /// Stickers that no layer moves are left out.
    fn root(&self, pattern: &Pattern, length: usize) -> Stem {
        let rows = |(set, &places)| each_bit(places).map(move |place| set * 54_usize + place);
        let can_move = |&row: &usize| self.next.iter().any(|next| usize::from(next[row]) != row);
        let moving = Vec::from_iter(pattern.0.iter().enumerate().flat_map(rows).filter(can_move));
        Stem {
            stickers: from_fn(|index| moving.get(index).map_or(0, |&row| row as u16)),
            count: moving.len(),
            path: 0,
            run: 0,
            left: length,
            guide: None,
        }
    }

    /// Returns the moves that are worth making next, each with the run that it ends.
    #[inline(always)]
    fn onward(&self, stem: &Stem) -> impl Iterator<Item = (usize, usize)> + use<'_> {
        let viable = |(coord, rest)| {
            PHASE_1
                .viable_moves(coord, MoveSet::ALL, stem.left + rest - 1)
                .0
        };
        let allowed = stem.guide.map_or(u64::MAX, |guide| viable(guide).into());
        let next = self.sequences.after(stem.run).iter().copied();
        next.filter(move |next| allowed >> next.0 & 1 == 1)
    }

    #[inline]
    fn longer(&self, stem: &Stem, (turn, run): (usize, usize)) -> Stem {
        let (next, mut stickers) = (&self.next[turn][..], stem.stickers);
        for row in &mut stickers[..stem.count] {
            *row = next[usize::from(*row)];
        }
        Stem {
            stickers,
            count: stem.count,
            path: stem.path * self.sequences.moves.len() as u64 + turn as u64,
            run,
            left: stem.left - 1,
            guide: stem
                .guide
                .zip(MoveIndex::numbered(turn))
                .map(|((coord, rest), turn)| (coord.turned(turn, &TABLES), rest)),
        }
    }

    pub(super) fn walk(&self, stem: &Stem, sink: &mut BatchSink) {
        let mut descent = Descent {
            walker: self,
            batch: Vec::new(),
            sums: Default::default(),
            sink,
        };
        descent.descend(stem);
        (descent.sink)(&descent.batch);
    }

    /// Returns the way out by one half and home by another, unless turns merge where they meet.
    pub(super) fn joined(
        &self,
        [front, back]: [Half; 2],
        lengths: [usize; 2],
    ) -> Option<Vec<Move>> {
        let mut moves = Vec::from_iter(self.latest_first(front).take(lengths[0]));
        moves.reverse();
        moves.extend(self.latest_first(back).take(lengths[1]).map(Move::inverse));
        self.sequences.spelling(&moves)
    }

    fn latest_first(&self, half: Half) -> impl Iterator<Item = Move> {
        let base = self.sequences.moves.len() as u64;
        let paths = std::iter::successors(Some(half.path), move |path| Some(path / base));
        paths.map(move |path| self.sequences.moves[(path % base) as usize])
    }
}

impl Descent<'_, '_> {
    fn descend(&mut self, stem: &Stem) {
        let walker = self.walker;
        match stem.left {
            0 => {
                let keys = stem.rows().iter().copied().map(key_of);
                let key = keys.fold(0, u64::wrapping_add);
                self.batch.push(Half {
                    key,
                    path: stem.path,
                });
            }
            1 => self.finish(stem.rows().iter().copied(), stem.path, stem.run),
            2 => vectorized(
                #[inline(always)]
                || self.finish_two(stem),
            ),
            _ => {
                let onward = walker.onward(stem);
                onward.for_each(|next| self.descend(&walker.longer(stem, next)));
            }
        }
    }

    /// The stickers are not kept after the last move but one, only looked up on the way to their
    /// keys.
    #[inline(always)]
    fn finish_two(&mut self, stem: &Stem) {
        let Walker {
            sequences, next, ..
        } = self.walker;
        for (turn, run) in self.walker.onward(stem) {
            let next = &next[turn][..];
            let rows = stem.rows().iter().map(|&row| next[usize::from(row)]);
            self.finish(
                rows,
                stem.path * sequences.moves.len() as u64 + turn as u64,
                run,
            );
        }
    }

    /// The last move needs only keys.
    #[inline(always)]
    fn finish(&mut self, rows: impl Iterator<Item = u16> + Clone, path: u64, run: usize) {
        let Walker {
            sequences, keys, ..
        } = self.walker;
        for (sums, keys) in self.sums.iter_mut().zip(keys) {
            *sums = summed(rows.clone(), keys);
        }
        let (sums, path) = (
            self.sums.as_flattened(),
            path * sequences.moves.len() as u64,
        );
        let half = |&(turn, _): &(usize, usize)| Half {
            key: sums[turn],
            path: path + turn as u64,
        };
        self.batch.extend(sequences.after(run).iter().map(half));
        if self.batch.len() >= BATCH {
            (self.sink)(&self.batch);
            self.batch.clear();
        }
    }
}

impl Stem {
    #[inline(always)]
    fn rows(&self) -> &[u16] {
        &self.stickers[..self.count]
    }
}

#[inline(always)]
fn summed(rows: impl Iterator<Item = u16>, keys: &[GroupKeys]) -> [u64; GROUP] {
    let mut sums = [0_u64; GROUP];
    for row in rows {
        let GroupKeys(keys) = &keys[usize::from(row)];
        sums = from_fn(|turn| sums[turn].wrapping_add(keys[turn]));
    }
    sums
}
