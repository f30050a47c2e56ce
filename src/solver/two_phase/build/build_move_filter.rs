//! Fills the move filter, by walking backward from phase 1's goal.

use std::collections::HashMap;

use crate::coordinate::Coordinate;
use crate::move_filter::{RANGE, WORDS, place};
use crate::phase1::Phase1Coord;
use crate::search::{MoveIndex, MoveSet};
use crate::tables::Tables;

/// For each position, the turns that start a way to the goal of some one length.
type Ways = HashMap<Phase1Coord, MoveSet>;

pub(crate) fn build_move_filter(tables: &Tables) -> Vec<u8> {
    let mut words = vec![0_u64; WORDS];
    let mut ways = Ways::new();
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

fn one_longer(ways: &Ways, length: usize, tables: &Tables) -> Ways {
    let mut longer = Ways::new();
    for (&coord, &onward) in ways {
        let can_precede = |turn| (MoveSet::phase_1(Some(turn), length) & onward).0 != 0;
        for turn in MoveSet::ALL.filtered(can_precede) {
            add(&mut longer, coord, turn, tables);
        }
    }
    longer
}

/// Notes `turn` at the position from which it leads to `arrival`.
fn add(ways: &mut Ways, arrival: Phase1Coord, turn: MoveIndex, tables: &Tables) {
    let moves = ways
        .entry(arrival.turned(turn.inverse(), tables))
        .or_default();
    *moves = *moves | MoveSet::from_iter([turn]);
}
