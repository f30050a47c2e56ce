//! How far the lines of a solve get, and the first after which it gets no further.

use super::approach::MOST_CYCLED;
use super::split::{Approach, has};
use super::trace::TracedSolve;
use crate::cube::Rotation;
use crate::cubie::{CubieCube, SLOTS};
use crate::solver::steps::{Arrangement, StepKind};
use crate::tables::{SlotSet, unsolved};

/// A skeleton leaves no more pieces.
pub(crate) const MOST_LEFT: usize = 10;

/// The share of a solve that is finished.
pub(crate) const WHOLE_SHARE: usize = 1000;

#[derive(Default)]
pub(super) struct Progress {
    /// The share of its method's steps that the solve has made, in thousandths.
    pub(super) share: usize,
    /// The index of the first line after which it gets no further.
    pub(super) stalled: Option<usize>,
    /// That line is worth naming though no single turn mends it.
    pub(super) is_sure: bool,
}

/// `ends` are the numbers of moves made by the end of each line.
pub(super) fn progress(solve: &TracedSolve, ends: &[usize]) -> Progress {
    let marks = [&[0], ends].concat();
    let cubes = Vec::from_iter(marks.iter().map(|&made| solve.cubes[made].cubies()));
    let change = |pair: &[CubieCube]| unsolved(&pair[0].inverse().then(&pair[1]));
    let changed = Vec::from_iter(cubes.windows(2).map(change));
    let cycles = changed.iter().filter(|slots| slots.count_ones() == 3);
    if 2 * cycles.count() > changed.len() {
        let stalled = wrong_cycle(&cubes, &changed);
        return Progress {
            share: 0,
            stalled,
            is_sure: true,
        };
    }
    let all = Approach::ALL.map(|approach| by_steps(approach, solve, &marks));
    all.into_iter()
        .max_by_key(|one| one.share)
        .unwrap_or_default()
}

/// `marks` are the numbers of moves made before each line, and after the last.
fn by_steps(approach: Approach, solve: &TracedSolve, marks: &[usize]) -> Progress {
    let level = |&made: &usize| steps_done(approach, &solve.cubes[made]);
    let levels = Vec::from_iter(marks.iter().map(level));
    let best = levels.iter().copied().max().unwrap_or(0);
    let gained = levels.iter().position(|&level| level == best).unwrap_or(0);
    let has_turns = |&line: &usize| solve.turns(marks[line], marks[line + 1]) > 0;
    let is_meant = approach == Approach::Dr && is_skeleton(&solve.cubes[solve.moves.len()]);
    Progress {
        share: WHOLE_SHARE * best / approach.steps().len(),
        stalled: (gained..marks.len() - 1).find(has_turns),
        is_sure: gained > 0 && !is_meant,
    }
}

fn steps_done(approach: Approach, cube: &Arrangement) -> usize {
    let steps = approach.steps().iter();
    let done = |hold| {
        steps
            .clone()
            .take_while(|step| has(cube, step, hold))
            .count()
    };
    Rotation::all().map(done).max().unwrap_or(0)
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
