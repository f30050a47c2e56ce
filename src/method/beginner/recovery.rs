//! Finds the few turns that bring back finished work which wrong turns have moved.

use std::cmp::Reverse;

use crate::cube::{Cube, Face, Move, Rotation};
use crate::cubie::CubieCube;
use crate::method::plan::{Plan, Reason};
use crate::method::stage::{Advance, Stage};
use crate::solver::steps::StepKind;

const MOST_TURNS: usize = 3;
/// A cross and one corner come back by chance too. Each turn must bring one more piece.
const PIECES_BY_CHANCE: usize = 5;

struct CrossRepair {
    base: Face,
    /// The turns are for the cube held with the base at the bottom.
    turns: Vec<Move>,
    advance: Advance,
}

/// Finds turns that restore a broken cross on one of `faces`, and more work than stands on `begun`.
pub(in crate::method) fn recovery(cube: &Cube, begun: Face, faces: &[Face]) -> Option<Plan> {
    let standing = Advance::of(cube, begun);
    let is_broken =
        |&&base: &&Face| standing.stage < Stage::TopCross && Stage::Cross.done(base, cube) < 4;
    let is_worth_it = |way: &CrossRepair| {
        way.advance.pieces() >= standing.pieces().max(PIECES_BY_CHANCE) + way.turns.len()
    };
    let mut ways = Vec::new();
    for &base in faces.iter().filter(is_broken) {
        ways.extend(cross_repairs(cube, base));
    }
    let merit = |way: &CrossRepair| (way.advance, Reverse(way.turns.len()), way.base == begun);
    let way = ways.into_iter().filter(is_worth_it).max_by_key(merit)?;
    Some(Plan {
        hold: Rotation::onto(way.base),
        reason: Reason::Recovery,
        chunks: vec![way.turns],
        pieces: Vec::new(),
    })
}

/// Returns each short sequence of turns that completes the cross on `base`.
fn cross_repairs(cube: &Cube, base: Face) -> Vec<CrossRepair> {
    let held = cube.after(Rotation::onto(base).moves());
    let cross = StepKind::Cross.search(0);
    let start = cross.values(&CubieCube::of(&held));
    let all = (1..=MOST_TURNS).flat_map(|length| cross.solutions(&start, length));
    all.map(|turns| CrossRepair {
        base,
        advance: Advance::of(&held.after(turns.iter().copied()), Face::D),
        turns,
    })
    .collect()
}
