//! The layer-by-layer method has seven stages, each a few [`rules`] that a person can learn.

mod recovery;
mod rules;

pub(super) use recovery::recovery;
pub(crate) use rules::{RULES, Rule, RuleRow, SetUp};

use super::plan::{Plan, Reason, holds, top_turn};
use super::stage::Advance;
use crate::cube::{Cube, Face, Rotation};
use crate::cubie::Slot;

/// Plans the next step of a solve on `base`. Of the rules that fit, it takes one that needs the
/// least change of grip.
pub(super) fn plan(cube: &Cube, base: Face) -> Option<Plan> {
    let stage = Advance::of(cube, base).stage;
    let holds = holds(cube, base);
    let ranks = RULES.chunk_by(|a, b| (a.stage, a.rank) == (b.stage, b.rank));
    let mut ranks = ranks.filter(|rows| rows[0].stage == stage);
    ranks.find_map(|rows| {
        let in_hold =
            |(hold, held): &(Rotation, Cube)| rows.iter().find_map(|row| applied(row, *hold, held));
        holds.iter().find_map(in_hold)
    })
}

/// Applies a rule, if it fits after some turn of the top that it allows.
fn applied(row: &RuleRow, hold: Rotation, held: &Cube) -> Option<Plan> {
    let quarters: &[usize] = if row.set_up == SetUp::None {
        &[0]
    } else {
        &[0, 1, 3, 2]
    };
    let mut set_ups = quarters.iter().map(|&quarters| top_turn(quarters));
    let set_up = set_ups.find(|turn| row.fits(&held.after(turn.iter().copied())))?;
    let ready = held.after(set_up.iter().copied());
    let watched = row.watched.and_then(Slot::of);
    Some(Plan {
        hold,
        reason: Reason::Rule(row.rule, !set_up.is_empty()),
        chunks: [&[set_up], row.chunks()].concat(),
        pieces: Vec::from_iter(watched.map(|slot| slot.colors(&ready))),
    })
}
