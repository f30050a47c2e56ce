//! The tables that the build script made, and what they say about distances.
//!
//! They are part of the binary, and cost nothing until a page of them is read.

use std::marker::PhantomData;

use super::coordinate::{Coordinate, Phase1Coord, Phase2Coord, Shuffle, Tables};
use super::filter::{Filter, Place, Word, hash, word_index};
use super::move_filter;
use crate::search::{MoveSet, prefetch};

pub(super) static TABLES: Tables = include!(concat!(env!("OUT_DIR"), "/tables.rs"));
pub(super) static PHASE_1: Pruning<Phase1Coord> =
    Pruning::new(include_bytes!(concat!(env!("OUT_DIR"), "/phase_1")));
pub(super) static PHASE_2: Pruning<Phase2Coord> =
    Pruning::new(include_bytes!(concat!(env!("OUT_DIR"), "/phase_2")));

/// The most positions that are narrowed together.
pub(super) const BATCH: usize = 32;

static MOVE_FILTER: &[Word] = include_bytes!(concat!(env!("OUT_DIR"), "/move_filter"))
    .as_chunks()
    .0;

/// Those of `moves` that may start a phase 1 of exactly `left` moves.
#[inline]
pub(super) fn phase_1_moves(coord: Phase1Coord, moves: MoveSet, left: usize) -> MoveSet {
    if left <= move_filter::RANGE {
        moves & move_filter::read(MOVE_FILTER, coord, left)
    } else {
        PHASE_1.viable_moves(coord, moves, left - 1)
    }
}

/// For each small distance, a filter of the positions that are at most so far from the goal.
pub(super) struct Pruning<P> {
    within: [Option<Filter<'static>>; 21],
    position: PhantomData<P>,
}

impl<P: Coordinate> Pruning<P> {
    const fn new(bytes: &'static [u8]) -> Self {
        let mut words: &[Word] = bytes.as_chunks().0;
        let mut within = [None; 21];
        let mut distance = 0;
        while distance < P::FILTER_WORDS.len() {
            let (filter, rest) = words.split_at(P::FILTER_WORDS[distance]);
            (within[distance], words) = (Some(Filter(filter)), rest);
            distance += 1;
        }
        let position = PhantomData;
        Self { within, position }
    }

    /// Whether the goal may be at most `distance` turns away.
    #[inline]
    pub(super) fn allows(&self, position: P, distance: usize) -> bool {
        let may_hold = |filter: Filter| filter.is_set(filter.place(position.key(&TABLES)));
        self.within[distance].is_none_or(may_hold)
    }

    /// Those of `moves` after which the goal may be at most `distance` turns away.
    ///
    /// The search spends most of its time waiting for the filters to come from memory. Working
    /// out all the places first lets the processor fetch them side by side.
    #[inline]
    pub(super) fn viable_moves(&self, position: P, moves: MoveSet, distance: usize) -> MoveSet {
        let Some(filter) = self.within[distance] else {
            return moves;
        };
        let mut places = [Place::default(); 18];
        for turn in moves {
            places[turn] = filter.place(position.turned(turn, &TABLES).key(&TABLES));
        }
        moves.filtered(|turn| filter.is_set(places[turn]))
    }

    /// As [`Self::viable_moves`], for many positions, whose reads overlap even better.
    #[inline]
    pub(super) fn narrow(&self, batch: &mut [(P, MoveSet)], distance: usize) {
        let Some(filter) = self.within[distance] else {
            return;
        };
        let mut hashes = [[0; 18]; BATCH];
        for (&(position, moves), hashes) in batch.iter().zip(&mut hashes) {
            for turn in moves {
                hashes[turn] = hash(position.turned(turn, &TABLES).key(&TABLES));
                prefetch(&filter.0[word_index(hashes[turn], filter.0.len())][0]);
            }
        }
        for ((_, moves), hashes) in batch.iter_mut().zip(&hashes) {
            let place = |turn| Place::of_hash(hashes[turn], filter.0.len());
            *moves = moves.filtered(|turn| filter.is_set(place(turn)));
        }
    }
}
