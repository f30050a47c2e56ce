//! Which method a solve follows: the one whose steps it gets furthest through, on purpose.
//!
//! A finished solve has passed through every step of every method, and any solve may make one by
//! chance. So each method has a rule for the solves that mean it.

use std::ops::{Range, RangeInclusive};

use super::LONGEST_ATTEMPT;
use super::methods::{Approach, PAIR};
use super::split::Split;
use super::trace::TracedSolve;
use crate::cube::{Mode, Rotation};
use crate::solver::steps::StepKind;

/// A blindfold algorithm has at most so many moves, and changes `MOST_CYCLED` pieces at most.
const LONGEST_CYCLE: usize = 45;
pub(super) const MOST_CYCLED: usize = 4;
/// A cross with two pairs is planned whole. One of more moves than this is block building.
const LONGEST_DOUBLE_XCROSS: usize = 14;
/// A second block of fewer moves than this is the chance ending of some other solve.
const SHORTEST_SECOND_BLOCK: usize = 5;
/// A first block with no second is meant only if it stands after so many moves.
const LONE_BLOCK: RangeInclusive<usize> = 1..=24;
/// ZZ's line stands after so many moves.
const LINE: RangeInclusive<usize> = 1..=16;
/// A computer orients the edges first too, and then needs fewer moves than this.
const SHORTEST_AFTER_LINE: usize = 20;
/// The last edges of a cross may follow its line by this many moves.
const CROSS_AFTER_LINE: usize = 2;
/// In a bare solution, which may be a computer's, and in a write-up of several lines.
const LONGEST_EO: [usize; 2] = [5, 7];
/// A competitor's EO and DR take so many moves together.
const EO_AND_DR: RangeInclusive<usize> = 4..=25;

/// Returns the stages of a speedsolve. Moves on a solved cube are a scramble.
pub(super) fn speed_split(solve: &TracedSolve) -> Option<Split<'_>> {
    if solve.cubes[0].has(StepKind::Solved, Rotation::NONE) || starts_with_cycle(solve) {
        return None;
    }
    let axes = Split::best(solve, Approach::ZZ).map(|split| Rotation::around(split.bottom()));
    let zz = axes.and_then(|axes| axes[..2].iter().find_map(|&hold| zz(solve, hold)));
    let splits = [roux(solve), zz, cfop(solve)].into_iter().flatten();
    splits.min_by_key(|split| !split.has(1))
}

/// CFOP has the cross early, and adds pairs one by one, with no whole layer before the second. From
/// a cube that has its cross, it is enough to practise one stage.
pub(super) fn cfop(solve: &TracedSolve) -> Option<Split<'_>> {
    let split = Split::best(solve, Approach::CFOP)?;
    let cross = split.end(0);
    let steps = split.ends.windows(2).take(4);
    let adds_pairs = steps.filter(|ends| ends[0] < ends[1]).count() >= 2;
    if cross == 0 && !adds_pairs {
        return (split.ends.last() > Some(&0) && solve.turns(0, solve.moves.len()) > 2)
            .then_some(split);
    }
    let is_by_blocks =
        split.ends.get(2) == Some(&cross) && solve.turns(0, cross) > LONGEST_DOUBLE_XCROSS;
    let early = &solve.cubes[..split.end(2) + usize::from(!split.has(2))];
    let is_by_layers = early.iter().any(|cube| cube.has_layer(split.bottom()));
    ((adds_pairs || !split.has(4)) && !is_by_blocks && !is_by_layers).then_some(split)
}

/// Roux builds the second block beside the first, and leaves the middle slice unsolved. CFOP has two
/// blocks too, but solves the slice with them.
fn roux(solve: &TracedSolve) -> Option<Split<'_>> {
    let split = Split::best(solve, Approach::ROUX)?;
    let (first, second) = (split.end(0), split.end(1));
    let is_built = solve.turns(first, second) >= SHORTEST_SECOND_BLOCK
        || !split.has(1) && LONE_BLOCK.contains(&solve.turns(0, first));
    let leaves_slice = pairs(solve, second) < 4;
    (is_built && leaves_slice && keeps(&split, StepKind::FirstBlock, first..second, 50))
        .then_some(split)
}

/// ZZ orients every edge first, with a line or a cross, and keeps them so through two layers. One
/// cross in 64 orients them by chance, and one that does so on purpose takes more moves than it must.
fn zz(solve: &TracedSolve, hold: Rotation) -> Option<Split<'_>> {
    let split = Split::new(solve, Approach::ZZ, hold);
    let with_cross = Split::new(solve, Approach::ZZ_WITH_CROSS, hold);
    let cfop = Split::new(solve, Approach::CFOP, hold);
    let (line, cross) = (split.end(0), cfop.end(0));
    let is_computed =
        solve.is_solved() && solve.turns(line, solve.moves.len()) < SHORTEST_AFTER_LINE;
    let shortest = || cfop.shortest(vec![StepKind::Cross], &(0..cross), Mode::Standard);
    let is_detour = || shortest().is_some_and(|way| way.1 < solve.turns(0, cross));
    let fits = split.has(0)
        && LINE.contains(&solve.turns(0, line))
        && !is_computed
        && keeps(&split, StepKind::Eo, line..split.end(2), 80)
        && (!cfop.has(0) || line <= cross && is_detour());
    let has_cross = with_cross.has(0) && solve.turns(line, with_cross.end(0)) <= CROSS_AFTER_LINE;
    fits.then_some(if has_cross { with_cross } else { split })
}

/// A fewest-moves attempt begins with a short EO and keeps it, and its DR is no last layer. In a
/// finished solve the DR stays too, but for insertions. It outweighs another method only with a DR,
/// and if that one has few stages, or there is NISS, or the solve stops after an HTR.
pub(super) fn dr<'a>(solve: &'a TracedSolve, other: Option<&Split>) -> Option<Split<'a>> {
    let split = Split::best(solve, Approach::DR)?;
    let (eo, dr, all) = (split.end(0), split.end(1), solve.moves.len());
    let fits = if split.has(1) {
        let is_likelier = other.is_none_or(|other| other.stretches().len() < 3)
            || !solve.on_inverse.is_empty()
            || split.ends.len() == 3;
        let stays = !solve.is_solved() || keeps(&split, StepKind::Dr, dr..all, 60);
        EO_AND_DR.contains(&solve.turns(0, dr)) && pairs(solve, dr) < 4 && stays && is_likelier
    } else {
        other.is_none() && eo > 0 && solve.end().has(StepKind::Eo, split.hold)
    };
    let is_short = solve.turns(0, eo) <= LONGEST_EO[usize::from(solve.marks.len() > 2)]
        && all <= LONGEST_ATTEMPT;
    (fits && is_short && pairs(solve, 0) < 4 && !starts_with_cycle(solve)).then_some(split)
}

/// Says whether the solve starts with an algorithm that cycles a few pieces and puts all others
/// back, as a blindfold solve does. Any method does that for the last layer, and once for the last
/// pair.
fn starts_with_cycle(solve: &TracedSolve) -> bool {
    let end = |from: usize| {
        let is_few = |cube| (1..=MOST_CYCLED).contains(&solve.cubes[from].changes(cube));
        solve.cubes[from..]
            .iter()
            .take(LONGEST_CYCLE)
            .position(is_few)
    };
    end(0).is_some_and(|first| pairs(solve, 0) < 3 + usize::from(end(first).is_some()))
}

/// Counts the pairs on the best cross after so many moves.
fn pairs(solve: &TracedSolve, made: usize) -> usize {
    let on_cross = |hold| PAIR.sides_done(&solve.cubes[made], hold);
    Rotation::all().map(on_cross).max().unwrap_or(0)
}

/// Says whether a step stands after so many of a hundred of some moves.
fn keeps(split: &Split, kind: StepKind, made: Range<usize>, percent: usize) -> bool {
    let cubes = &split.solve.cubes[made];
    let kept = cubes.iter().filter(|cube| cube.has(kind, split.hold));
    100 * kept.count() >= percent * cubes.len()
}
