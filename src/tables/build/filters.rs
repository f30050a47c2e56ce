//! Fills the filters, by searching backward from each phase's goal.

use std::collections::HashMap;

use crate::tables::bloom::{BloomFilter, Hashed};
use crate::tables::move_filter::{RANGE, WORDS, place};
use crate::tables::moves::{MoveIndex, MoveSet, each_bit};
use crate::tables::phases::{Phase1Coord, PhaseCoord, Tables};
use crate::tables::symmetry::Lowest;

/// Returns the filters one after another. A position has a key for each symmetry that makes its
/// corners `lowest`.
pub(crate) fn filters<P: PhaseCoord>(tables: &Tables, lowest: impl Fn(P) -> Lowest) -> Vec<u8> {
    let keys = |position: P| {
        let class = position.class(tables) & !15;
        each_bit(lowest(position).symmetries)
            .map(move |symmetry| position.key_in(class | symmetry as u16, tables))
    };
    let mut bytes = filter(P::FILTER_WORDS[0], keys(P::GOAL));
    let mut reached = vec![P::GOAL];
    for (distance, &words) in P::FILTER_WORDS.iter().enumerate().skip(1) {
        bytes.extend(filter(words, spread(&reached, tables).flat_map(keys)));
        if distance + 1 < P::FILTER_WORDS.len() {
            reached = spread(&reached, tables).collect();
            let name = |position: &P| keys(*position).min();
            reached.sort_by_cached_key(name);
            reached.dedup_by_key(|position| name(position));
        }
    }
    bytes
}

/// Returns the positions, and all that are one turn from them.
fn spread<P: PhaseCoord>(positions: &[P], tables: &Tables) -> impl Iterator<Item = P> {
    let neighbours = move |&position: &P| P::MOVES.map(move |turn| position.turned(turn, tables));
    let further = positions.iter().flat_map(neighbours);
    further.chain(positions.iter().copied())
}

fn filter(size: usize, keys: impl Iterator<Item = u64>) -> Vec<u8> {
    let mut filter = BloomFilter::new(size);
    keys.for_each(|key| filter.insert(Hashed::of(key)));
    filter.0.into_flattened()
}

/// For each position, this has the turns that start a way to the goal of one given length.
type GoalTurns = HashMap<Phase1Coord, MoveSet>;

pub(crate) fn build_move_filter(tables: &Tables) -> Vec<u8> {
    let mut words = vec![0_u64; WORDS];
    let mut ways = GoalTurns::new();
    for turn in MoveSet::phase_1_endings(None) {
        add(&mut ways, Phase1Coord::GOAL, turn, tables);
    }
    for left in 1..=RANGE {
        for (&coord, moves) in &ways {
            let (index, shifts) = place(coord, left);
            let copy = |word: u64, &shift: &u32| word | u64::from(moves.0).rotate_left(shift);
            words[index] = shifts.iter().fold(words[index], copy);
        }
        if left < RANGE {
            ways = one_longer(&ways, left, tables);
        }
    }
    words.into_iter().flat_map(u64::to_le_bytes).collect()
}

fn one_longer(ways: &GoalTurns, length: usize, tables: &Tables) -> GoalTurns {
    let mut longer = GoalTurns::new();
    for (&coord, &onward) in ways {
        let can_precede = |turn| (MoveSet::phase_1(Some(turn), length) & onward).0 != 0;
        for turn in MoveSet::ALL.filtered(can_precede) {
            add(&mut longer, coord, turn, tables);
        }
    }
    longer
}

/// Notes `turn` at the position from which it leads to `arrival`.
fn add(ways: &mut GoalTurns, arrival: Phase1Coord, turn: MoveIndex, tables: &Tables) {
    ways.entry(arrival.turned(turn.inverse(), tables))
        .or_default()
        .0 |= 1 << turn.number();
}
