//! Which method a solve follows: the one whose steps it gets furthest through, on purpose.
//!
//! A finished solve has passed through every step of every method, and so has to show that it
//! meant them.

use std::ops::Range;

use super::methods::{Approach, TWO_LAYERS};
use super::split::Split;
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
pub(super) fn speed_split(solve: &TracedSolve) -> Option<Split<'_>> {
    if solve.cubes[0].has(StepKind::Solved, Rotation::NONE) || starts_with_cycles(solve) {
        return None;
    }
    let splits = [roux(solve), zz(solve), cfop(solve)].into_iter().flatten();
    splits.min_by_key(|split| !split.has(1))
}

/// CFOP has the cross early, and adds pairs.
pub(super) fn cfop(solve: &TracedSolve) -> Option<Split<'_>> {
    let split = Split::best(solve, Approach::CFOP)?;
    let cross = split.end(0);
    let pairs = split
        .ends
        .iter()
        .take(5)
        .filter(|&&end| end == cross)
        .count()
        - 1;
    let adds_pairs = split
        .ends
        .windows(2)
        .take(4)
        .filter(|ends| ends[0] < ends[1])
        .count()
        >= 2;
    let is_few =
        |made| (1..=MOST_CYCLED_TOGETHER).contains(&solve.cubes[0].changes(&solve.cubes[made]));
    let fits = match (pairs, cross) {
        (_, 0) if !adds_pairs => is_practice(&split, pairs),
        (2.., _) if solve.turns(0, cross) > LONGEST_DOUBLE_XCROSS => false,
        _ if (1..cross.min(LONGEST_CYCLE)).any(is_few) => false,
        _ => (adds_pairs || !split.has(4)) && !is_layer_by_layer(&split),
    };
    fits.then_some(split)
}

/// Says whether the moves finish a stage as a person would, from a cross with so many pairs.
fn is_practice(split: &Split, pairs: usize) -> bool {
    let gains = split.ends.last() > Some(&0);
    let leaps = pairs < 2 && split.ends.get(pairs + 1) == split.ends.get(pairs + 3);
    gains && !leaps && split.solve.turns(0, split.solve.moves.len()) > 2
}

/// Says whether the bottom layer is ever whole before the second pair is in.
fn is_layer_by_layer(split: &Split) -> bool {
    let early = &split.solve.cubes[..split.end(2) + usize::from(!split.has(2))];
    early.iter().any(|cube| cube.has_layer(split.bottom()))
}

/// Roux builds the second block beside the first, and leaves the middle slice unsolved. CFOP has two
/// blocks too, but solves the slice with them.
fn roux(solve: &TracedSolve) -> Option<Split<'_>> {
    let split = Split::best(solve, Approach::ROUX)?;
    let (first, second) = (split.end(0), split.end(1));
    let is_built =
        solve.turns(first, second) >= SHORTEST_SECOND_BLOCK || !split.has(1) && first > 0;
    let is_kept = kept_percent(&split, StepKind::FirstBlock, first..second) >= 50;
    let leaves_slice =
        !has_two_layers(solve, second) && !(split.has(2) && has_two_layers(solve, split.end(2)));
    (is_built && is_kept && leaves_slice).then_some(split)
}

fn has_two_layers(solve: &TracedSolve, made: usize) -> bool {
    Rotation::all().any(|hold| TWO_LAYERS.is_done(&solve.cubes[made], hold))
}

/// Returns after how many of a hundred of some moves a step stands.
fn kept_percent(split: &Split, kind: StepKind, made: Range<usize>) -> usize {
    let cubes = &split.solve.cubes[made];
    let kept = cubes.iter().filter(|cube| cube.has(kind, split.hold));
    (100 * kept.count()).checked_div(cubes.len()).unwrap_or(100)
}

/// ZZ orients every edge first, with a line or a cross, and keeps them so through two layers.
fn zz(solve: &TracedSolve) -> Option<Split<'_>> {
    let axes = Rotation::around(Split::best(solve, Approach::ZZ)?.bottom());
    axes[..2].iter().find_map(|&hold| zz_in(hold, solve))
}

fn zz_in(hold: Rotation, solve: &TracedSolve) -> Option<Split<'_>> {
    let split = Split::new(solve, Approach::ZZ, hold);
    let (line, all) = (*split.ends.first()?, solve.moves.len());
    let is_computed = solve.is_solved() && solve.turns(line, all) < SHORTEST_AFTER_LINE;
    let kept = kept_percent(&split, StepKind::Eo, line..split.end(2));
    if !(1..=LONGEST_LINE).contains(&solve.turns(0, line)) || is_computed || kept < KEPT_PERCENT {
        return None;
    }
    let Some(cross) = solve
        .cubes
        .iter()
        .position(|cube| cube.has(StepKind::Cross, hold))
    else {
        return Some(split);
    };
    let after_line = (line <= cross).then(|| solve.turns(line, cross))?;
    let is_meant = after_line >= LATE_CROSS || spare_moves(&split, cross) > usize::from(kept < 100);
    let with_cross = Split::new(solve, Approach::ZZ_WITH_CROSS, hold);
    let has_cross = after_line <= CROSS_AFTER_LINE && with_cross.ends.first() == Some(&cross);
    is_meant.then_some(if has_cross { with_cross } else { split })
}

/// One cross in 64 orients the edges by chance. One that does so on purpose takes more moves than
/// it must, and this counts them.
fn spare_moves(split: &Split, cross: usize) -> usize {
    let query = Query::new(
        StepKind::Cross,
        split.solve.start,
        split.color(Face::D).into(),
        Some(1),
    );
    let shortest = find(&query, &mut Control::unwatched()).map_or(0, |found| found[0].moves.len());
    split.solve.turns(0, cross).saturating_sub(shortest)
}

/// Returns the stages of a fewest-moves attempt, which begins with a short EO and keeps it. A DR is
/// no last layer, and in a finished solve it stays too, but for insertions. It outweighs another
/// method only with a DR, and if that one has few stages or there is NISS.
pub(super) fn dr<'a>(solve: &'a TracedSolve, other: Option<&Split>) -> Option<Split<'a>> {
    let split = Split::best(solve, Approach::DR)
        .filter(|_| !has_two_layers(solve, 0) && !starts_with_cycles(solve))?;
    let (eo, dr) = (split.end(0), split.end(1));
    let fits = if split.has(1) {
        let stays = !solve.is_solved()
            || kept_percent(&split, StepKind::Dr, dr..solve.moves.len()) >= KEPT_DR_PERCENT;
        let is_likelier =
            other.is_none_or(|other| other.stretches().len() < 3) || !solve.on_inverse.is_empty();
        EO_AND_DR.contains(&solve.turns(0, dr))
            && !has_two_layers(solve, dr)
            && stays
            && is_likelier
    } else {
        other.is_none() && eo > 0 && solve.end().has(StepKind::Eo, split.hold)
    };
    let longest = LONGEST_EO[usize::from(solve.marks.len() > 2)];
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
