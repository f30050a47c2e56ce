//! Every sequence of a length from some patterns, each with the key of where it ends.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::ControlFlow::{self, Continue};

use super::layers::Sequences;
use super::stickers::{Pattern, Permutation, each_place};
use crate::cube::Move;

/// So many halves are handed on at once, so that their look-ups overlap.
const BATCH: usize = 512;
/// A sticker of each piece, and two centres.
const MOST_STICKERS: usize = 22;

/// One half of a way between two patterns.
#[derive(Clone, Copy)]
pub(super) struct Half {
    pub(super) key: u64,
    /// Its moves' indices as the digits of a number, the latest lowest.
    path: u64,
}

type Sink<'a> = dyn FnMut(&[Half]) -> ControlFlow<()> + 'a;

/// Its tables have a row for each set and place, and in it an entry for each move. A sticker is
/// given as the start of its row.
pub(super) struct Walker {
    sequences: Sequences,
    next: Vec<u32>,
    /// What the sticker adds to the key, once the move is made.
    keys: Vec<u64>,
}

struct Walk<'a, 'b> {
    walker: &'a Walker,
    batch: Vec<Half>,
    sink: &'a mut Sink<'b>,
}

/// It looks random, and is the same in every run.
fn key_of(row: u32) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(row)
}

impl Walker {
    pub(super) fn new(sequences: Sequences, sets: usize) -> Self {
        let effects = Vec::from_iter(
            sequences
                .moves
                .iter()
                .map(|&turn| Permutation::of_moves([turn])),
        );
        let onward = |row: usize| {
            let after = move |effect: &Permutation| row - row % 54 + effect.place(row % 54);
            effects
                .iter()
                .map(after)
                .map(|row| (row * effects.len()) as u32)
        };
        let next = Vec::from_iter((0..sets * 54).flat_map(onward));
        Self {
            sequences,
            keys: next.iter().copied().map(key_of).collect(),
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
        sink: &mut Sink,
    ) -> ControlFlow<()> {
        let mut walk = Walk {
            walker: self,
            batch: Vec::new(),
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

    fn moving_stickers(&self, pattern: &Pattern) -> Vec<u32> {
        let moves = self.sequences.moves.len();
        let rows =
            |(set, &places)| each_place(places).map(move |place| (set * 54_usize + place) * moves);
        let can_move = |&row: &usize| {
            self.next[row..][..moves]
                .iter()
                .any(|&next| next as usize != row)
        };
        pattern
            .0
            .iter()
            .enumerate()
            .flat_map(rows)
            .filter(can_move)
            .map(|row| row as u32)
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

impl Walk<'_, '_> {
    /// From the end of a path, whose last run is given too.
    fn descend(
        &mut self,
        stickers: &[u32],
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
            for (moved, &row) in moved.iter_mut().zip(stickers) {
                *moved = next[row as usize + turn];
            }
            self.descend(moved, (path + turn as u64, run), left - 1)?;
        }
        Continue(())
    }

    /// The last move needs only keys.
    #[inline]
    fn finish(&mut self, stickers: &[u32], path: u64, run: usize) -> ControlFlow<()> {
        let Walker {
            sequences, keys, ..
        } = self.walker;
        self.batch
            .extend(sequences.after(run).iter().map(|&(turn, _)| {
                let keys = &keys[turn..];
                let key = stickers
                    .iter()
                    .map(|&row| keys[row as usize])
                    .fold(0, u64::wrapping_add);
                Half {
                    key,
                    path: path + turn as u64,
                }
            }));
        if self.batch.len() >= BATCH {
            (self.sink)(&self.batch)?;
            self.batch.clear();
        }
        Continue(())
    }
}
