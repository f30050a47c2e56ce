//! How far the lines of a solve get, and the first after which it gets no further.

use std::cmp::Reverse;

use super::approach::{MOST_CYCLED, dr, speed_split};
use super::methods::Approach;
use super::trace::TracedSolve;
use crate::cube::Rotation;
use crate::cubie::{CubieCube, SLOTS};
use crate::notation::WrittenSolve;
use crate::solver::steps::{Arrangement, StepKind};
use crate::tables::{SlotSet, unsolved};

/// A skeleton leaves no more pieces.
pub(crate) const MOST_LEFT: usize = 10;

#[derive(Clone, Copy, Default)]
pub(super) struct Progress {
    /// The percentage of its method's steps that the solve has made.
    pub(super) share: usize,
    /// The index of the first line after which it gets no further.
    pub(super) stalled: Option<usize>,
    /// That line is worth naming though no single turn mends it.
    pub(super) is_sure: bool,
}

pub(super) fn progress(solve: &TracedSolve) -> Progress {
    if solve.is_solved() {
        return Progress {
            share: 100,
            ..Progress::default()
        };
    }
    let ends = Vec::from_iter(solve.marks.iter().map(|&made| solve.cubes[made]));
    by_cycles(&ends).unwrap_or_else(|| {
        let all = methods(solve)
            .into_iter()
            .map(|approach| by_steps(approach, solve, &ends));
        all.max_by_key(|one| one.share).unwrap_or_default()
    })
}

/// Returns `None` unless most lines are 3-cycles, as in a blindfold solve.
fn by_cycles(ends: &[Arrangement]) -> Option<Progress> {
    let cubes = Vec::from_iter(ends.iter().map(Arrangement::cubies));
    let change = |pair: &[CubieCube]| unsolved(&pair[0].inverse().then(&pair[1]));
    let changed = Vec::from_iter(cubes.windows(2).map(change));
    let cycles = changed.iter().filter(|slots| slots.count_ones() == 3);
    (2 * cycles.count() > changed.len()).then(|| Progress {
        share: 0,
        stalled: wrong_cycle(&cubes, &changed),
        is_sure: true,
    })
}

/// Returns the solve's method, or else all that it may have been meant to follow.
fn methods(solve: &TracedSolve) -> Vec<Approach> {
    let speed = speed_split(solve);
    match dr(solve, speed.as_ref()).or(speed) {
        Some(split) => vec![split.approach],
        None => vec![Approach::ROUX, Approach::ZZ, Approach::CFOP, Approach::DR],
    }
}

/// `cubes` are those before each line, and after the last.
fn by_steps(approach: Approach, solve: &TracedSolve, cubes: &[Arrangement]) -> Progress {
    let reach = |hold| {
        let ends = approach.ends(cubes, hold);
        Some((ends.len(), Reverse(*ends.last()?)))
    };
    let (steps, Reverse(gained)) = Rotation::all().filter_map(reach).max().unwrap_or_default();
    let has_turns = |&line: &usize| solve.turns(solve.marks[line], solve.marks[line + 1]) > 0;
    let is_meant = approach == Approach::DR && is_skeleton(solve.end());
    Progress {
        share: 100 * steps / approach.parts.len(),
        stalled: (gained..cubes.len() - 1).find(has_turns),
        is_sure: gained > 0 && !is_meant,
    }
}

/// Counts the pieces that a solve leaves. All that is no skeleton counts the same.
pub(crate) fn pieces_left(solve: &WrittenSolve) -> usize {
    (unsolved(&CubieCube::of(&solve.end())).count_ones() as usize).min(MOST_LEFT + 1)
}

fn is_skeleton(cube: &Arrangement) -> bool {
    unsolved(&cube.cubies()).count_ones() as usize <= MOST_LEFT
        || Rotation::all().any(|hold| cube.has(StepKind::Slice, hold))
}

/// Returns the first 3-cycle that is no step. One in whose place another would have solved the cube
/// is the likeliest.
fn wrong_cycle(cubes: &[CubieCube], changed: &[SlotSet]) -> Option<usize> {
    let is_replaceable = |&line: &usize| {
        let undone = cubes[line].inverse().then(&cubes[changed.len()].inverse());
        unsolved(&undone.then(&cubes[line + 1])).count_ones() as usize <= MOST_CYCLED
    };
    let cycles = (0..changed.len()).filter(|&line| changed[line].count_ones() == 3);
    let mut wrong = cycles.filter(|&line| !is_step(line, cubes, changed));
    wrong.clone().find(is_replaceable).or_else(|| wrong.next())
}

/// A blindfold solver's step brings two more pieces home through the buffer, which is the slot that
/// most lines change. Where a cycle is broken into, the buffer's own piece waits in one's place.
fn is_step(line: usize, cubes: &[CubieCube], changed: &[SlotSet]) -> bool {
    let is_in = |slots: SlotSet, slot: usize| slots >> slot & 1 == 1;
    let uses = |&slot: &usize| changed.iter().filter(|&&slots| is_in(slots, slot)).count();
    let slots = (0..SLOTS).filter(|&slot| is_in(changed[line], slot));
    let buffer = slots.clone().rev().max_by_key(uses);
    let [before, after] = [line, line + 1].map(|at| unsolved(&cubes[at]));
    let home = |slot| cubes[line + 1].placement(slot).inverse().slot;
    let is_parked = |slot| is_in(before, slot) && Some(home(slot)) == buffer;
    let mut targets = slots.filter(|&slot| Some(slot) != buffer);
    targets.all(|slot| !is_in(after, slot) || is_parked(slot))
}
