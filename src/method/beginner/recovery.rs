//! Finished work that a wrong turn or two has moved, and that as few turns bring back.

use std::cmp::Reverse;

use super::plan::Plan;
use super::{Progress, Stage, cross};
use crate::cube::{Cube, Face, Move, Rotation};
use crate::cubie::Slot;

/// A lead of fewer pieces may be chance, and is no reason to leave the face that was begun.
const CLEAR_LEAD: usize = 3;

/// Turns that restore a broken cross and beat `best`, the progress of the tutor's own choice.
pub(super) fn plan(cube: &Cube, best: Progress, begun: Face) -> Option<Plan> {
    let is_broken = |&base: &Face| Stage::Cross.done(base, cube) < 4;
    let bases = Face::ALL.into_iter().filter(is_broken);
    let is_worth_it = |way: &Way| {
        let lead = if way.base == begun { 1 } else { CLEAR_LEAD };
        way.progress.pieces() >= best.pieces() + lead
    };
    let ways = bases.flat_map(|base| ways(cube, base)).filter(is_worth_it);
    let way = ways.max_by_key(|way| (way.progress, Reverse(way.turns.len()), way.base == begun))?;
    let held = cube.after(Rotation::onto(way.base).moves());
    cross::described(&held, way.base, way.turns)
}

struct Way {
    base: Face,
    /// With the base at the bottom.
    turns: Vec<Move>,
    progress: Progress,
}

/// The single turns that keep the finished cross edges, and the pairs that complete the cross.
fn ways(cube: &Cube, base: Face) -> impl Iterator<Item = Way> {
    let held = cube.after(Rotation::onto(base).moves());
    let keeps_edges = move |&turn: &Move| {
        let (edges, after) = (Stage::Cross.slots(Face::D), held.after([turn]));
        let is_kept = |edge: &Slot| !edge.is_solved(&held) || edge.is_solved(&after);
        edges.iter().all(is_kept)
    };
    let singles = Move::face_turns().filter(keeps_edges).map(|t| vec![t]);
    let all = singles.chain(cross::completions(&held, 2));
    all.map(move |turns| Way {
        base,
        progress: Progress::of(&held.after(turns.iter().copied()), Face::D),
        turns,
    })
}
