//! Every sequence of a length from some patterns, each with the key of where it ends.

use std::array::from_fn;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::ControlFlow::{self, Continue};

use super::layers::Sequences;
use super::stickers::{Pattern, Permutation};
use crate::cube::Move;
use crate::tables::each_bit;

/// So many halves are handed on at once, so that their look-ups overlap.
const BATCH: usize = 512;
/// A pattern needs at most a sticker of each piece, and two centres.
const MOST_STICKERS: usize = 22;
/// The keys after so many moves are summed side by side, in vector registers.
const GROUP: usize = 10;
/// So many groups hold the moves of all layers.
const MOST_GROUPS: usize = 5;

/// One half of a way between two patterns.
#[derive(Clone, Copy)]
pub(super) struct Half {
    pub(super) key: u64,
    /// Its moves' indices as the digits of a number, the latest lowest.
    path: u64,
}

type BatchSink<'a> = dyn FnMut(&[Half]) -> ControlFlow<()> + 'a;

/// A sticker is given as a row of the tables: there is one for each set and place.
pub(super) struct Walker {
    pub(super) sequences: Sequences,
    /// For each move and row, this has the next row.
    next: Vec<Vec<u16>>,
    /// For each group of moves, row and move, this has what the sticker adds to the key, once the move is made.
    keys: Vec<Vec<[u64; GROUP]>>,
}

struct Descent<'a, 'b> {
    walker: &'a Walker,
    batch: Vec<Half>,
    /// The key after each move.
    sums: [[u64; GROUP]; MOST_GROUPS],
    sink: &'a mut BatchSink<'b>,
}

/// A row's key looks random, and is the same in every run.
fn key_of(row: u16) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(row)
}

impl Walker {
    pub(super) fn new(sequences: Sequences, sets: usize) -> Self {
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
            rows.clone().map(keys).collect()
        };
        Self {
            sequences,
            keys: next.chunks(GROUP).map(keys_after).collect(),
            next,
        }
    }

    pub(super) fn count(&self, roots: &[Pattern], length: usize) -> u64 {
        self.sequences
            .count(length)
            .saturating_mul(roots.len() as u64)
    }

    pub(super) fn walk(
        &self,
        roots: &[Pattern],
        length: usize,
        sink: &mut BatchSink,
    ) -> ControlFlow<()> {
        let mut walk = Descent {
            walker: self,
            batch: Vec::new(),
            sums: Default::default(),
            sink,
        };
        for stickers in roots.iter().map(|root| self.moving_stickers(root)) {
            if length == 0 {
                let key = stickers
                    .iter()
                    .copied()
                    .map(key_of)
                    .fold(0, u64::wrapping_add);
                walk.batch.push(Half { key, path: 0 });
            } else {
                walk.descend(&stickers, (0, 0), length)?;
            }
        }
        (walk.sink)(&walk.batch)
    }

    fn moving_stickers(&self, pattern: &Pattern) -> Vec<u16> {
        let rows = |(set, &places)| each_bit(places).map(move |place| set * 54_usize + place);
        let can_move = |&row: &usize| self.next.iter().any(|next| usize::from(next[row]) != row);
        pattern
            .0
            .iter()
            .enumerate()
            .flat_map(rows)
            .filter(can_move)
            .map(|row| row as u16)
            .collect()
    }

    /// The way out by one half and home by another, unless turns merge where they meet.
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
    /// Goes on from the end of a path, whose last run is given too.
    fn descend(
        &mut self,
        stickers: &[u16],
        (path, run): (u64, usize),
        left: usize,
    ) -> ControlFlow<()> {
        let Walker {
            sequences, next, ..
        } = self.walker;
        let path = path * sequences.moves.len() as u64;
        if left == 1 {
            return self.finish(stickers, path, run);
        }
        let moved = &mut [0; MOST_STICKERS][..stickers.len()];
        for &(turn, run) in sequences.after(run) {
            let next = &next[turn][..];
            for (moved, &row) in moved.iter_mut().zip(stickers) {
                *moved = next[usize::from(row)];
            }
            self.descend(moved, (path + turn as u64, run), left - 1)?;
        }
        Continue(())
    }

    /// The last move needs only keys.
    #[inline]
    fn finish(&mut self, stickers: &[u16], path: u64, run: usize) -> ControlFlow<()> {
        let Walker {
            sequences, keys, ..
        } = self.walker;
        for (sums, keys) in self.sums.iter_mut().zip(keys) {
            *sums = summed(stickers, keys);
        }
        let sums = self.sums.as_flattened();
        let half = |&(turn, _): &(usize, usize)| Half {
            key: sums[turn],
            path: path + turn as u64,
        };
        self.batch.extend(sequences.after(run).iter().map(half));
        if self.batch.len() >= BATCH {
            (self.sink)(&self.batch)?;
            self.batch.clear();
        }
        Continue(())
    }
}

#[inline]
fn summed(rows: &[u16], keys: &[[u64; GROUP]]) -> [u64; GROUP] {
    let mut sums = [0_u64; GROUP];
    for &row in rows {
        let keys = &keys[usize::from(row)];
        sums = from_fn(|turn| sums[turn].wrapping_add(keys[turn]));
    }
    sums
}
