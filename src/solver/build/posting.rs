//! Puts up the signposts, by walking backward from phase 1's goal.

use std::collections::HashMap;

use crate::coset::Coset;
use crate::position::Position;
use crate::signposts::{RANGE, WORDS, place};
use crate::tables::Tables;
use crate::turns::{Turn, TurnSet};

/// For each position, the turns that start a way to the goal of some one length.
type Ways = HashMap<Coset, TurnSet>;

pub(crate) fn signposts(tables: &Tables) -> Vec<u8> {
    let mut words = vec![0_u64; WORDS];
    let mut ways = Ways::new();
    for turn in TurnSet::endings(None) {
        add(&mut ways, Coset::GOAL, turn, tables);
    }
    for left in 1..=RANGE {
        for (&coset, turns) in &ways {
            let (index, shifts) = place(coset, left);
            let copy = |word: u64, &shift: &u32| word | u64::from(turns.0).rotate_left(shift);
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
    for (&coset, &onward) in ways {
        let can_precede = |turn| (TurnSet::choices(Some(turn), length) & onward).0 != 0;
        for turn in TurnSet::ALL.those(can_precede) {
            add(&mut longer, coset, turn, tables);
        }
    }
    longer
}

/// Notes `turn` at the position from which it leads to `arrival`.
fn add(ways: &mut Ways, arrival: Coset, turn: Turn, tables: &Tables) {
    let inverse = turn / 3 * 3 + 2 - turn % 3;
    let turns = ways.entry(arrival.turned(inverse, tables)).or_default();
    turns.0 |= 1 << turn;
}
