//! Words what some moves do to the pieces, and what a solution leaves.

use crate::analysis::{Cycle, Leftover};
use crate::text::{Language, Phrase, joined};

pub(crate) const NONE: Phrase = Phrase::new("none", "없음");
/// The last line of a write-up, which `review` knows by its label.
pub(crate) const SOLUTION: Phrase<2> =
    Phrase::new("Solution: {0} // moves: {1}", "해법: {0} // {1}수");
const FINISHED: Phrase<1> = Phrase::new("moves: {0}", "{0}수");
const LEAVES: Phrase<2> = Phrase::new("moves: {0}, leaves {1}", "{0}수, {1} 남음");
const CYCLE: Phrase<1> = Phrase::new("cycle {0}", "{0} 순환");
const CYCLE_AND: Phrase<2> = Phrase::new("cycle {0} ({1})", "{0} 순환({1})");
const CLOCKWISE: Phrase = Phrase::new("twisted clockwise", "시계 방향 트위스트");
const COUNTER_CLOCKWISE: Phrase = Phrase::new("twisted counter-clockwise", "반시계 방향 트위스트");
const FLIPPED: Phrase = Phrase::new("flipped", "플립");

/// Returns the length of a solution or a skeleton, and what it leaves.
pub(crate) fn standing(language: Language, length: usize, left: &Leftover) -> String {
    match left.cycles().next() {
        Some(_) => language.fill(LEAVES, [&length, left]),
        None => language.fill(FINISHED, [&length]),
    }
}

pub(crate) fn listed(
    language: Language,
    items: impl Iterator<Item = String>,
    between: &str,
) -> String {
    let list = joined(items, between);
    if list.is_empty() {
        language.say(NONE)
    } else {
        list
    }
}

pub(crate) fn cycle(language: Language, cycle: &Cycle) -> String {
    let path = joined(&cycle.slots, " > ");
    let turn = match (cycle.orientation, cycle.slots[0].is_corner()) {
        (0, _) => return language.fill(CYCLE, [&path]),
        (_, false) => FLIPPED,
        (1, true) => CLOCKWISE,
        (_, true) => COUNTER_CLOCKWISE,
    };
    match cycle.slots.len() {
        1 => path + " " + language.text(turn),
        _ => language.fill(CYCLE_AND, [&path, &turn]),
    }
}

pub(crate) fn sticker_cycle(cycle: &Cycle) -> String {
    joined(cycle.stickers.iter().map(|faces| joined(faces, "")), " > ")
}
