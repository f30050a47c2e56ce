//! The shortest solutions of a step, over its variants.

use std::collections::HashSet;
use std::ops::ControlFlow::{Break, Continue};

use super::catalogue::StepKind;
use super::engine::TopTurns;
use super::variant::{Variant, effort, variants};
use crate::cube::{Color, Colors, Cube, Face, Mode, Move, Rotation};
use crate::notation::Algorithm;
use crate::search::{Control, Layers};
use crate::solver::SearchError;

/// No list goes on past so many solutions, detours included. Where few really differ, the rest
/// are endless.
const MOST_SEEN: usize = 200_000;

pub(crate) struct Query {
    pub(crate) kind: StepKind,
    pub(crate) cube: Cube,
    /// The inverse cube, if that is to be searched too.
    pub(crate) inverse: Option<Cube>,
    pub(crate) on: Colors,
    /// So many of the shortest solutions, of whatever variant, rather than one of each variant.
    pub(crate) count: Option<usize>,
    /// In the place of the step's usual ones.
    pub(crate) layers: Option<Layers>,
    /// Whether those are the layers of the cube after a rotation, or as it is held now.
    pub(crate) may_rotate: bool,
}

#[derive(Clone)]
pub(crate) struct Found {
    /// It puts the step in its usual place.
    pub(crate) rotation: Rotation,
    pub(crate) moves: Vec<Move>,
    pub(crate) top_turns: TopTurns,
    /// Which variant it is: the colours of its bottom or axis, and then those of its pair or side.
    pub(crate) colors: Vec<Vec<Color>>,
    pub(crate) is_on_inverse: bool,
}

pub(crate) struct Listing {
    pub(crate) found: Vec<Found>,
    /// Where a list ends before its count, and was not stopped: no other is shorter than this.
    pub(crate) others_from: Option<usize>,
}

/// A variant, on the cube or on its inverse.
struct Target {
    variant: Variant,
    is_on_inverse: bool,
}

impl Query {
    pub(crate) fn new(kind: StepKind, cube: Cube, on: Colors, count: Option<usize>) -> Self {
        Self {
            kind,
            cube,
            inverse: None,
            on,
            count,
            layers: None,
            may_rotate: true,
        }
    }

    /// Whether two searches compete for the same lines of the list.
    fn lists_together(&self, a: &Target, b: &Target) -> bool {
        let place = |target: &Target| {
            let sets = &target.variant.colors[..self.kind.description().listed];
            let set =
                |colors: &Vec<Color>| colors.iter().copied().fold(Colors::default(), Colors::with);
            (target.is_on_inverse, Vec::from_iter(sets.iter().map(set)))
        };
        self.count.is_some() || place(a) == place(b)
    }

    fn targets(&self) -> Result<Vec<Target>, SearchError> {
        let mut targets = Vec::new();
        for (cube, is_on_inverse) in [Some(self.cube), self.inverse]
            .into_iter()
            .flatten()
            .zip([false, true])
        {
            let variants = variants(self, &cube)?.into_iter();
            targets.extend(variants.map(|variant| Target {
                variant,
                is_on_inverse,
            }));
        }
        Ok(targets)
    }
}

/// Is shown a list whenever a longer search for more begins.
type Listener<'a> = dyn FnMut(&[Found]) + 'a;

/// Shortest first, and among equals the easier to turn.
pub(crate) fn find(query: &Query, control: &mut Control) -> Result<Vec<Found>, SearchError> {
    Ok(find_each(query, control, &mut |_| {})?.found)
}

/// As [`find`]. With a count, what the listener is shown is the start of the answer.
pub(crate) fn find_each(
    query: &Query,
    control: &mut Control,
    listener: &mut Listener,
) -> Result<Listing, SearchError> {
    let targets = query.targets()?;
    let mut found = Vec::new();
    let count = query.count.unwrap_or(1);
    for group in targets.chunk_by(|a, b| query.lists_together(a, b)) {
        found.extend(shortest(group, count, control, listener));
    }
    found.sort_by_key(Found::rank);
    if found.is_empty() {
        let too_long = SearchError::TooLong(control.progress.at_least);
        return Err(if control.is_stopped() {
            SearchError::Stopped
        } else {
            too_long
        });
    }
    let is_short = found.len() < count && !control.is_stopped();
    let others_from = is_short.then_some(control.progress.at_least);
    Ok(Listing { found, others_from })
}

/// So many solutions that really differ, or as many as can be found.
fn shortest(
    targets: &[Target],
    count: usize,
    control: &mut Control,
    listener: &mut Listener,
) -> Vec<Found> {
    let mut found = Vec::new();
    let mut seen = 0;
    for length in 0.. {
        control.progress.at_least = length;
        control.progress.listed = found.len();
        let can_search = targets
            .iter()
            .all(|target| target.variant.engine.can_search(length));
        if found.len() >= count || !can_search || control.report().is_break() {
            break;
        }
        listener(&found);
        found.extend(level(targets, length, count > 1, &mut seen, control));
        if control.is_stopped() || seen >= MOST_SEEN {
            break;
        }
    }
    found.truncate(count);
    found
}

/// The solutions of one length, the easier first.
fn level(
    targets: &[Target],
    length: usize,
    wants_several: bool,
    seen: &mut usize,
    control: &mut Control,
) -> Vec<Found> {
    let level = |target: &Target| target.level(length, wants_several, seen, control);
    let mut level = Vec::from_iter(targets.iter().flat_map(level));
    level.sort_by_key(Found::rank);
    let mut seen = HashSet::new();
    level.retain(|one| seen.insert(one.identity()));
    level
}

impl Target {
    /// The solutions of one length.
    fn level(
        &self,
        length: usize,
        wants_several: bool,
        seen: &mut usize,
        control: &mut Control,
    ) -> Vec<Found> {
        let engine = &self.variant.engine;
        if length > 0 && engine.is_done() {
            return Vec::new();
        }
        let mut solutions = Vec::new();
        _ = engine.visit(length, control, &mut |moves| {
            if !wants_several || engine.is_direct(moves) {
                solutions.push(moves.to_vec());
            }
            *seen += 1;
            if *seen < MOST_SEEN {
                Continue(())
            } else {
                Break(())
            }
        });
        self.distinct(solutions)
    }

    /// Of several that take the step's pieces along the same way, only the easiest counts.
    fn distinct(&self, solutions: Vec<Vec<Move>>) -> Vec<Found> {
        let with_trail = |moves: Vec<Move>| (self.found(&moves), self.variant.engine.trail(&moves));
        let mut level = Vec::from_iter(solutions.into_iter().map(with_trail));
        level.sort_by_key(|(found, _)| found.rank());
        let mut seen = HashSet::new();
        let distinct = level
            .into_iter()
            .filter_map(|(found, trail)| seen.insert(trail).then_some(found));
        distinct.collect()
    }

    fn found(&self, solution: &[Move]) -> Found {
        let solution = &self.variant.engine.easiest_angle(solution);
        let (rotation, moves) = self.variant.easiest(solution);
        Found {
            rotation,
            moves,
            top_turns: self.variant.engine.top_turns(solution),
            colors: self.variant.colors.clone(),
            is_on_inverse: self.is_on_inverse,
        }
    }
}

impl Found {
    pub(super) fn with_rotation(&self) -> Algorithm {
        self.rotation
            .moves()
            .chain(self.moves.iter().copied())
            .collect()
    }

    /// The moves for a mode, and how many of them count. The classic mode has only face turns.
    pub(crate) fn written(&self, mode: Mode) -> (Algorithm, usize) {
        let moves = if mode == Mode::Classic {
            self.with_rotation().in_face_turns()
        } else {
            self.with_rotation()
        };
        let length = moves.length().slice_turns as usize;
        (moves, length)
    }

    /// As [`written`](Self::written), for one who has made some rotations and makes no other. Only
    /// turns of inner layers cannot be renamed.
    pub(crate) fn after_grip(&self, grip: &[Move], mode: Mode) -> (Algorithm, usize) {
        let is_outer = self.moves.iter().all(|turn| turn.face().is_some());
        let (own, length) = self.written(if is_outer { Mode::Classic } else { mode });
        (grip.iter().copied().chain(own.moves()).collect(), length)
    }

    /// The same turns, named for the cube as it is held.
    pub(crate) fn unrotated(&self) -> Self {
        Self {
            rotation: Rotation::onto(Face::D),
            moves: self
                .moves
                .iter()
                .map(|&turn| self.rotation.unrotated(turn))
                .collect(),
            ..self.clone()
        }
    }

    fn rank(&self) -> (usize, usize) {
        let moves = self.rotation.moves().chain(self.moves.iter().copied());
        (self.moves.len(), effort(moves))
    }

    /// The same turns of the cube may finish the step in two places at once.
    fn identity(&self) -> (bool, Vec<Move>) {
        let turns = self.with_rotation().in_face_turns();
        (self.is_on_inverse, turns.moves().collect())
    }
}
