//! The tables that the build script made, and what they say about distances.
//!
//! They are part of the binary, and cost nothing until a page of them is read.

use std::marker::PhantomData;

use super::coset::Coset;
use super::filter::{Filter, Place, Word};
use super::order::{Order, Shuffle};
use super::position::Position;
use super::signposts;
use super::tables::Tables;
use super::turns::TurnSet;

pub(super) static TABLES: Tables = include!(concat!(env!("OUT_DIR"), "/tables.rs"));
pub(super) static PHASE_1: Pruning<Coset> =
    Pruning::new(include_bytes!(concat!(env!("OUT_DIR"), "/phase_1")));
pub(super) static PHASE_2: Pruning<Order> =
    Pruning::new(include_bytes!(concat!(env!("OUT_DIR"), "/phase_2")));

static SIGNPOSTS: &[Word] = include_bytes!(concat!(env!("OUT_DIR"), "/signposts"))
    .as_chunks()
    .0;

/// Those of `turns` that may start a phase 1 of exactly `left` turns.
#[inline]
pub(super) fn phase_1_turns(coset: Coset, turns: TurnSet, left: usize) -> TurnSet {
    match left <= signposts::RANGE {
        true => turns & signposts::read(SIGNPOSTS, coset, left),
        false => PHASE_1.hopeful(coset, turns, left - 1),
    }
}

/// For each small distance, a filter of the positions that are at most so far from the goal.
pub(super) struct Pruning<P> {
    within: [Option<Filter<'static>>; 21],
    position: PhantomData<P>,
}

impl<P: Position> Pruning<P> {
    const fn new(bytes: &'static [u8]) -> Self {
        let mut words: &[Word] = bytes.as_chunks().0;
        let (mut within, mut distance) = ([None; 21], 0);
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

    /// Those of `turns` after which the goal may be at most `distance` turns away.
    ///
    /// The search spends most of its time waiting for the filters to come from memory. Working
    /// out all the places first lets the processor fetch them side by side.
    #[inline]
    pub(super) fn hopeful(&self, position: P, turns: TurnSet, distance: usize) -> TurnSet {
        let Some(filter) = self.within[distance] else {
            return turns;
        };
        let mut places = [Place::default(); 18];
        for turn in turns {
            places[turn] = filter.place(position.turned(turn, &TABLES).key(&TABLES));
        }
        turns.those(|turn| filter.is_set(places[turn]))
    }
}
