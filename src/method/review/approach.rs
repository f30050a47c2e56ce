//! Which method a solve follows: the one whose steps it gets furthest through, on purpose.
//!
//! A finished solve has passed through every step of every method, and so has to show that it
//! meant them.

use std::cmp::Reverse;

use super::split::{Approach, SolvePart, Split, ZZ_WITH_CROSS, has};
use super::trace::TracedSolve;
use crate::cube::{Face, Rotation};
use crate::search::Control;
use crate::solver::steps::{Query, StepKind, find};

/// A blindfold algorithm's moves lie in this range, and it changes `MOST_CYCLED` pieces at most.
const SHORTEST_CYCLE: usize = 4;
const LONGEST_CYCLE: usize = 45;
pub(super) const MOST_CYCLED: usize = 4;
/// A blindfold solver's first algorithms move at most this many pieces together.
const MOST_CYCLED_TOGETHER: usize = 6;
/// A cross with two pairs is planned whole. One of more moves than this is block building.
const LONGEST_DOUBLE_XCROSS: usize = 14;
/// A second block of fewer moves than this is the chance ending of some other solve.
const SHORTEST_SECOND_BLOCK: usize = 5;
/// ZZ's line stands within this many moves.
const LONGEST_LINE: usize = 16;
/// A computer orients the edges first too, and then needs fewer moves than this.
const SHORTEST_AFTER_LINE: usize = 20;
/// The last edges of a cross may follow its line by this many moves.
const CROSS_AFTER_LINE: usize = 2;
/// A cross that comes this many moves after its line was never the first aim.
const LATE_CROSS: usize = 8;
/// ZZ's edges stay oriented after at least this many of a hundred moves.
const KEPT_PERCENT: usize = 80;
/// In a bare solution, which may be a computer's, and in a write-up of several lines.
const LONGEST_EO: [usize; 2] = [5, 7];
const KEPT_DR_PERCENT: usize = 60;

/// A competitor's EO and DR take so many moves together.
const EO_AND_DR: std::ops::RangeInclusive<usize> = 4..=25;

/// Returns the stages of a speedsolve. Moves on a solved cube are a scramble.
pub(super) fn speed_split(solve: &TracedSolve) -> Option<Split> {
    if solve.cubes[0].has(StepKind::Solved, Rotation::NONE) || starts_with_cycles(solve) {
        return None;
    }
    let splits = [roux(solve), zz(solve), cfop(solve)].into_iter().flatten();
    let best = splits.min_by_key(|split| Reverse(split.ends.len().min(2)));
    best.map(|split| split.merged(solve))
}

/// CFOP has the cross early, and adds pairs.
pub(super) fn cfop(solve: &TracedSolve) -> Option<Split> {
    let split = Approach::Cfop.split(solve)?;
    let stages = split.clone().merged(solve).ends;
    let is_pair = |end: &&(SolvePart, usize)| matches!(end.0, SolvePart::Pair(_));
    let adds_pairs = stages.iter().filter(is_pair).count() >= 2;
    let is_few =
        |made| (1..=MOST_CYCLED_TOGETHER).contains(&solve.cubes[0].changes(&solve.cubes[made]));
    let fits = match stages[0] {
        (SolvePart::Cross(pairs), 0) if !adds_pairs => is_practice(solve, &split, pairs),
        (SolvePart::Cross(2..), made) if solve.turns(0, made) > LONGEST_DOUBLE_XCROSS => false,
        (_, made) if (1..made.min(LONGEST_CYCLE)).any(is_few) => false,
        _ => (adds_pairs || split.end(4).is_none()) && !is_layer_by_layer(solve, &split),
    };
    fits.then_some(split)
}

/// Says whether the moves finish a stage as a person would, from a cross with so many pairs.
fn is_practice(solve: &TracedSolve, split: &Split, pairs: usize) -> bool {
    let gains = split.ends.last().is_some_and(|end| end.1 > 0);
    let leaps = pairs < 2 && split.end(pairs + 1) == split.end(pairs + 3);
    gains && !leaps && solve.turns(0, solve.moves.len()) > 2
}

/// Says whether the bottom layer is ever whole before the second pair is in.
fn is_layer_by_layer(solve: &TracedSolve, split: &Split) -> bool {
    let early = &solve.cubes[..split.end(2).unwrap_or(solve.cubes.len())];
    early
        .iter()
        .any(|cube| cube.has_layer(split.hold.source(Face::D)))
}

/// Roux builds the second block beside the first, and leaves the middle slice unsolved. CFOP has two
/// blocks too, but solves the slice with them.
fn roux(solve: &TracedSolve) -> Option<Split> {
    let split = Approach::Roux.split(solve)?;
    let first = split.end(0)?;
    let second = split.end(1).unwrap_or(solve.moves.len());
    let is_built =
        solve.turns(first, second) >= SHORTEST_SECOND_BLOCK || split.end(1).is_none() && first > 0;
    let is_kept = solve.kept_percent(first..second, StepKind::FirstBlock, split.hold) >= 50;
    let leaves_slice = [second]
        .into_iter()
        .chain(split.end(2))
        .all(|made| !has_two_layers(solve, made));
    (is_built && is_kept && leaves_slice).then_some(split)
}

fn has_two_layers(solve: &TracedSolve, made: usize) -> bool {
    let all_pairs = &Approach::Cfop.steps()[4];
    Face::ALL
        .into_iter()
        .any(|bottom| has(&solve.cubes[made], all_pairs, Rotation::onto(bottom)))
}

/// ZZ orients every edge first, with a line or a cross, and keeps them so through two layers.
fn zz(solve: &TracedSolve) -> Option<Split> {
    let axes = Rotation::around(Approach::Zz.split(solve)?.hold.source(Face::D));
    axes[..2].iter().find_map(|&hold| zz_in(hold, solve))
}

fn zz_in(hold: Rotation, solve: &TracedSolve) -> Option<Split> {
    let split = Split::new(Approach::Zz, Approach::Zz.steps(), hold, solve);
    let (line, all) = (split.end(0)?, solve.moves.len());
    let is_computed = solve.is_solved() && solve.turns(line, all) < SHORTEST_AFTER_LINE;
    let kept = solve.kept_percent(line..split.end(2).unwrap_or(all), StepKind::Eo, hold);
    if !(1..=LONGEST_LINE).contains(&solve.turns(0, line)) || is_computed || kept < KEPT_PERCENT {
        return None;
    }
    let Some(cross) = solve.first(0, StepKind::Cross, hold) else {
        return Some(split);
    };
    let after_line = (line <= cross).then(|| solve.turns(line, cross))?;
    let is_meant =
        after_line >= LATE_CROSS || spare_moves(solve, hold, cross) > usize::from(kept < 100);
    let with_cross = Split::new(Approach::Zz, ZZ_WITH_CROSS, hold, solve);
    let has_cross = after_line <= CROSS_AFTER_LINE && with_cross.end(0) == Some(cross);
    is_meant.then_some(if has_cross { with_cross } else { split })
}

/// One cross in 64 orients the edges by chance. One that does so on purpose takes more moves than
/// it must, and this counts them.
fn spare_moves(solve: &TracedSolve, hold: Rotation, cross: usize) -> usize {
    let bottom = solve.start.centre(hold.source(Face::D));
    let query = Query::new(StepKind::Cross, solve.start, bottom.into(), Some(1));
    let shortest = find(&query, &mut Control::unwatched()).map_or(0, |found| found[0].moves.len());
    solve.turns(0, cross).saturating_sub(shortest)
}

/// Returns the stages of a fewest-moves attempt, which begins with a short EO and keeps it. A DR is
/// no last layer, and in a finished solve it stays too, but for insertions.
pub(super) fn dr(solve: &TracedSolve, lines: usize) -> Option<Split> {
    let split = Approach::Dr
        .split(solve)
        .filter(|_| !has_two_layers(solve, 0) && !starts_with_cycles(solve))?;
    let (eo, all) = (split.end(0)?, solve.moves.len());

    let fits = match split.end(1) {
        Some(dr) => {
            let stays = !solve.is_solved()
                || solve.kept_percent(dr..all, StepKind::Dr, split.hold) >= KEPT_DR_PERCENT;
            EO_AND_DR.contains(&solve.turns(0, dr)) && !has_two_layers(solve, dr) && stays
        }
        None => eo > 0 && solve.cubes[all].has(StepKind::Eo, split.hold),
    };
    let longest = LONGEST_EO[usize::from(lines > 1)];
    (fits && solve.turns(0, eo) <= longest).then_some(split)
}

/// Says whether the solve starts with several algorithms that each cycle a few pieces and put all
/// others back, as a blindfold solve does.
fn starts_with_cycles(solve: &TracedSolve) -> bool {
    let changes = |from: usize, to: usize| solve.cubes[from].changes(&solve.cubes[to]);
    let ends = |from: usize| {
        let later = from + SHORTEST_CYCLE..solve.cubes.len().min(from + LONGEST_CYCLE);
        later.filter(move |&to| changes(from, to) <= MOST_CYCLED)
    };
    ends(0).any(|first| changes(0, first) > 0 && ends(first).next().is_some())
        && !has_two_layers(solve, 0)
}
