//! This module says whether a solve is Roux, and where its stages end.
//!
//! The middle slice is free throughout, so only the centres beside the blocks count.

use super::split::{Approach, SolvePart, Split, TracedSolve};
use crate::cube::Sticker::{self, *};
use crate::cube::{Color, Colors, Cube, Rotation};
use crate::method::stage::F2l;

/// The stickers of each group must be alike, with the blocks at the bottom left and right.
const LEFT_BLOCK: &[&[Sticker]] = &[
    &[L5, L4, L6, L7, L8, L9],
    &[D1, D4, D7],
    &[F4, F7],
    &[B6, B9],
];
const RIGHT_BLOCK: &[&[Sticker]] = &[
    &[R5, R4, R6, R7, R8, R9],
    &[D1, D3, D6, D9],
    &[F6, F9],
    &[B4, B7],
];
const TOP_CORNERS: &[&[Sticker]] = &[
    &[U1, U3, U7, U9],
    &[F1, F3],
    &[R1, R3],
    &[B1, B3],
    &[L1, L3],
];

/// A second block of fewer moves than this is the chance ending of some other solve.
const SHORTEST_SECOND_BLOCK: usize = 5;

/// A first block is known by its colours at the left and at the bottom.
type BlockColors = [Color; 2];

/// Gives the block at the bottom left of each hold in which the cube has all of some patterns.
fn blocks(cube: &Cube, patterns: &[&[&[Sticker]]]) -> Vec<BlockColors> {
    let shows = |held: &Cube| {
        let is_alike =
            |group: &&[Sticker]| group.iter().all(|&sticker| held[sticker] == held[group[0]]);
        patterns.iter().all(|pattern| pattern.iter().all(is_alike))
    };
    let holds = Rotation::all().map(|hold| cube.after(hold.moves()));
    holds
        .filter(shows)
        .map(|held| [held[L5], held[D1]])
        .collect()
}

fn has(cube: &Cube, patterns: &[&[&[Sticker]]], block: BlockColors) -> bool {
    blocks(cube, patterns).contains(&block)
}

pub(super) fn split(solve: &TracedSolve) -> Option<Split> {
    let (block, first, second) = two_blocks(solve)?;
    let all = [LEFT_BLOCK, RIGHT_BLOCK, TOP_CORNERS];
    let corners = solve.first(second, |made| has(&solve.cubes[made], &all, block));
    let solved = solve.first(second, |made| solve.cubes[made].is_solved());
    let mut ends = vec![
        (SolvePart::FirstBlock, first),
        (SolvePart::SecondBlock, second),
    ];
    ends.extend(corners.map(|made| (SolvePart::Cmll, made)));
    ends.extend(solved.map(|made| (SolvePart::LastSixEdges, made)));
    let is_roux =
        builds_on(solve, block, first, second) && leaves_the_slice(solve, second, corners);
    is_roux.then_some(Split {
        approach: Approach::Roux,
        bottom: block[1],
        left: Some(block[0]),
        ends,
    })
}

/// Finds the first two blocks that face each other, and gives the earlier one and when each stood.
fn two_blocks(solve: &TracedSolve) -> Option<(BlockColors, usize, usize)> {
    let both = |made: usize| blocks(&solve.cubes[made], &[LEFT_BLOCK, RIGHT_BLOCK]);
    let second = solve.first(0, |made| !both(made).is_empty())?;
    let built = |block| {
        let first = solve.first(0, |made| has(&solve.cubes[made], &[LEFT_BLOCK], block))?;
        Some((block, first, second))
    };
    both(second)
        .into_iter()
        .filter_map(built)
        .min_by_key(|found| found.1)
}

/// Says whether the second block takes some moves, and the first stands through most of them.
fn builds_on(solve: &TracedSolve, block: BlockColors, first: usize, second: usize) -> bool {
    let cubes = solve.cubes[first..second].iter();
    let standing = cubes.filter(|cube| has(cube, &[LEFT_BLOCK], block)).count();
    solve.turns(first, second) >= SHORTEST_SECOND_BLOCK && 2 * standing >= second - first
}

/// Says whether the middle slice stays unsolved. CFOP has two blocks too, but solves it with them.
fn leaves_the_slice(solve: &TracedSolve, second: usize, corners: Option<usize>) -> bool {
    let is_open = |made: usize| !F2l::best(&solve.cubes[made], Colors::default()).1.is_done();
    is_open(second) && corners.is_none_or(is_open)
}
