//! Finished work that a wrong turn or two has moved, and that as few turns bring back.

use std::cmp::Reverse;

use super::cross;
use crate::cube::{Cube, Face, Move, Rotation};
use crate::cubie::Slot;
use crate::method::plan::Plan;
use crate::method::stage::{Advance, Stage};

/// A lead of fewer pieces may be chance, and is no reason to leave the face that was begun.
const CLEAR_LEAD: usize = 3;

/// Turns that restore a broken cross on `begun` or on one of the `others`, and more work with it.
pub(super) fn plan(cube: &Cube, begun: Face, others: &[Face]) -> Option<Plan> {
    let best = Advance::of(cube, begun);
    let is_broken = |&base: &Face| Stage::Cross.done(base, cube) < 4;
    let is_open = |base: &Face| *base == begun || others.contains(base);
    let bases = Face::ALL.into_iter().filter(is_open).filter(is_broken);
    let is_worth_it = |way: &Way| {
        let lead = if way.base == begun { 1 } else { CLEAR_LEAD };
        way.advance.pieces() >= best.pieces() + lead
    };
    let ways = bases.flat_map(|base| ways(cube, base)).filter(is_worth_it);
    let way = ways.max_by_key(|way| (way.advance, Reverse(way.turns.len()), way.base == begun))?;
    let held = cube.after(Rotation::onto(way.base).moves());
    cross::described(&held, way.base, way.turns)
}

struct Way {
    base: Face,
    /// With the base at the bottom.
    turns: Vec<Move>,
    advance: Advance,
}

/// The single turns that keep the finished cross edges, and the pairs that complete the cross.
fn ways(cube: &Cube, base: Face) -> impl Iterator<Item = Way> {
    let held = cube.after(Rotation::onto(base).moves());
    let keeps_edges = move |&turn: &Move| {
        let edges = Stage::Cross.slots(Face::D);
        let after = held.after([turn]);
        let is_kept = |edge: &Slot| !edge.is_solved(&held) || edge.is_solved(&after);
        edges.iter().all(is_kept)
    };
    let singles = Move::face_turns().filter(keeps_edges).map(|t| vec![t]);
    let all = singles.chain(cross::completions(&held, 2));
    all.map(move |turns| Way {
        base,
        advance: Advance::of(&held.after(turns.iter().copied()), Face::D),
        turns,
    })
}
