//! Reads the build script's tables, and says what they know about distances.
//!
//! They are part of the binary, and cost nothing until a page of them is read.

use std::marker::PhantomData;

use super::bloom::{BloomFilter, FilterWord, Hashed};
use super::hardware::prefetch;
use super::move_filter;
use super::moves::MoveSet;
use super::phases::{Phase1Coord, Phase2Coord, PhaseCoord, Shuffle, Tables};

pub(crate) static TABLES: Tables = include!(concat!(env!("OUT_DIR"), "/tables.rs"));
pub(crate) static PHASE_1: Pruning<Phase1Coord> =
    Pruning::new(include_bytes!(concat!(env!("OUT_DIR"), "/phase_1")));
pub(crate) static PHASE_2: Pruning<Phase2Coord> =
    Pruning::new(include_bytes!(concat!(env!("OUT_DIR"), "/phase_2")));

static MOVE_FILTER: &[FilterWord] = include_bytes!(concat!(env!("OUT_DIR"), "/move_filter"))
    .as_chunks()
    .0;

/// Keeps those of `moves` that may start a phase 1 of exactly `left` moves.
#[inline]
pub(crate) fn phase_1_moves(coord: Phase1Coord, moves: MoveSet, left: usize) -> MoveSet {
    if left <= move_filter::RANGE {
        moves & move_filter::read(MOVE_FILTER, coord, left)
    } else {
        PHASE_1.viable_moves(coord, moves, left - 1)
    }
}

/// For each small distance, this has a filter of the positions at most so far from the goal.
pub(crate) struct Pruning<P> {
    pub(crate) within: [Option<BloomFilter<&'static [FilterWord]>>; 21],
    position: PhantomData<P>,
}

impl<P: PhaseCoord> Pruning<P> {
    const fn new(bytes: &'static [u8]) -> Self {
        let mut words: &[FilterWord] = bytes.as_chunks().0;
        let mut within = [None; 21];
        let mut distance = 0;
        while distance < P::FILTER_WORDS.len() {
            let (filter, rest) = words.split_at(P::FILTER_WORDS[distance]);
            (within[distance], words) = (Some(BloomFilter(filter)), rest);
            distance += 1;
        }
        let position = PhantomData;
        Self { within, position }
    }

    /// Says whether the goal may be at most `distance` turns away.
    #[inline]
    pub(crate) fn allows(&self, position: P, distance: usize) -> bool {
        self.within[distance].is_none_or(|filter| filter.may_hold(hashed(position)))
    }

    /// Keeps those of `moves` after which the goal may be at most `distance` turns away.
    #[inline]
    pub(crate) fn viable_moves(&self, position: P, moves: MoveSet, distance: usize) -> MoveSet {
        let mut alone = [(position, moves)];
        self.narrow::<1>(&mut alone, distance);
        alone[0].1
    }

    /// Keeps the viable moves of up to `N` positions.
    ///
    /// The search spends most of its time waiting for the filters to come from memory. Working
    /// out all the keys first lets the processor fetch them side by side.
    #[inline]
    pub(crate) fn narrow<const N: usize>(&self, batch: &mut [(P, MoveSet)], distance: usize) {
        let Some(filter) = self.within[distance] else {
            return;
        };
        let mut hashes = [[Hashed::default(); 18]; N];
        for (&(position, moves), hashes) in batch.iter().zip(&mut hashes) {
            for turn in moves {
                hashes[turn.number()] = hashed(position.turned(turn, &TABLES));
                prefetch(filter.word(hashes[turn]));
            }
        }
        for ((_, moves), hashes) in batch.iter_mut().zip(&hashes) {
            *moves = moves.filtered(|turn| filter.may_hold(hashes[turn]));
        }
    }
}

#[inline]
fn hashed(position: impl PhaseCoord) -> Hashed {
    Hashed::of(position.key(&TABLES))
}
