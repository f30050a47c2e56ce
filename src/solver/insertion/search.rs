//! The search keeps a beam of skeletons. Each is finished by one algorithm wherever that can be
//! done. The most promising also take one that leaves less, even inside an earlier insertion.

use std::collections::HashSet;
use std::iter::once;
use std::rc::Rc;

use super::pieces::{swaps, usable_slots};
use super::slices::{SlicedMoves, with_slices};
use crate::cubie::CubieCube;
use crate::order::OrderBy;
use crate::tables::{
    AxisTurn, Effect, KnownEffect, StoredAlgorithm, cancelled, effect, length, unsolved,
};

/// A skeleton may leave so many swaps, of which an insertion does two.
const MOST_LEFT: usize = 10;
/// So many skeletons of a round are finished, and so many of those take a further insertion.
const WIDTH: usize = 500;
const EXTENDED: usize = 8;
/// Of the skeletons with slices in them fewer are extended, because more gain very little.
const EXTENDED_WITH_SLICES: usize = 2;
/// Solving two swaps is expected to add so many moves.
const INSERTION_COST: usize = 5;
/// An insertion seldom adds fewer moves than this.
const LEAST_COST: usize = 2;

/// A skeleton together with the insertions that it has taken so far.
#[derive(Clone)]
pub(super) struct Skeleton {
    scrambled: CubieCube,
    runs: Vec<AxisTurn>,
    /// An insertion before the first move would finish the skeleton if it had this effect.
    need: CubieCube,
    /// Each holds the turns of one slice. They all went in before the algorithms.
    pub(super) slicings: Vec<Rc<SlicedMoves>>,
    /// Each algorithm is paired with the moves before it.
    pub(super) algorithms: Vec<(Vec<AxisTurn>, StoredAlgorithm)>,
}

/// An insertion goes inside one run of turns about an axis, which is split into two parts. Either
/// part may be empty.
#[derive(Clone, Copy)]
struct Point<'a> {
    skeleton: &'a Skeleton,
    index: usize,
    parts: [AxisTurn; 2],
    need: CubieCube,
    /// The skeleton has so many moves when it is split here.
    length: usize,
}

/// An insertion that has been scored but not made.
struct Proposal<'a> {
    score: usize,
    point: &'a Point<'a>,
    algorithm: StoredAlgorithm,
}

/// Returns the skeleton with the insertions that make it the shortest solution that was found. Of
/// two solutions of one length, it takes the one that slices alone have made.
pub(super) fn best(scrambled: &CubieCube, runs: Vec<AxisTurn>) -> Option<Skeleton> {
    let skeleton = Skeleton::new(*scrambled, runs);
    let sliced = sliced_once_or_twice(&skeleton);
    let by_slices = sliced.iter().find(|one| unsolved(&one.need) == 0).cloned();
    let mut best = None;
    search(vec![skeleton], EXTENDED, &mut best);
    search(sliced, EXTENDED_WITH_SLICES, &mut best);
    let solutions = best.into_iter().chain(by_slices);
    solutions.min_by_key(|one| (length(&one.runs), one.algorithms.len()))
}

/// Returns what slices can make of a skeleton, with the most promising first. Where they solve only
/// some of its pieces, the best results also take slices that move four other edges.
fn sliced_once_or_twice(skeleton: &Skeleton) -> Vec<Skeleton> {
    let once = most_promising(skeleton.sliced());
    let fewer = 1..swaps(&skeleton.need);
    let open = once.iter().filter(|one| fewer.contains(&swaps(&one.need)));
    let twice = Vec::from_iter(open.take(EXTENDED_WITH_SLICES).flat_map(Skeleton::sliced));
    most_promising([once, twice].concat())
}

/// Inserts algorithms into some skeletons, and replaces the best solution by any shorter one.
fn search(mut beam: Vec<Skeleton>, most_extended: usize, best: &mut Option<Skeleton>) {
    beam.retain(|skeleton| swaps(&skeleton.need) <= MOST_LEFT);
    while !beam.is_empty() {
        beam.iter().for_each(|skeleton| skeleton.finish(best));
        let shortest = length_of(best);
        let open = beam
            .iter()
            .filter(|skeleton| skeleton.is_worth_extending(shortest));
        beam = extended(&Vec::from_iter(
            open.take(most_extended).flat_map(Skeleton::points),
        ));
    }
}

fn length_of(best: &Option<Skeleton>) -> usize {
    best.as_ref().map_or(usize::MAX, |best| length(&best.runs))
}

fn most_promising(mut skeletons: Vec<Skeleton>) -> Vec<Skeleton> {
    let mut seen = HashSet::new();
    skeletons.order_by(|one| (one.score(), one.slice_count()));
    skeletons.retain(|one| seen.insert(one.runs.clone()));
    skeletons
}

/// Returns twice the length that a solution is expected to have, from a skeleton's length and the
/// swaps that it leaves.
fn score(length: usize, swaps: usize) -> usize {
    2 * length + INSERTION_COST * swaps
}

/// Returns the skeletons that one more insertion leads to, with the most promising first.
fn extended(points: &[Point]) -> Vec<Skeleton> {
    let mut seen = HashSet::new();
    let is_new = |skeleton: &Skeleton| seen.insert(skeleton.runs.clone());
    shortlist(points)
        .iter()
        .map(|one| one.point.with(one.algorithm))
        .filter(is_new)
        .take(WIDTH)
        .collect()
}

/// Returns more proposals than the beam holds, since many come to the same skeleton.
fn shortlist<'a>(points: &'a [Point]) -> Vec<Proposal<'a>> {
    let mut list = Vec::new();
    let mut worst = usize::MAX;
    for point in points {
        point.propose(worst, &mut list);
        if list.len() > 8 * WIDTH {
            list.select_nth_unstable_by_key(4 * WIDTH, |one| one.score);
            worst = list[4 * WIDTH].score;
            list.truncate(4 * WIDTH);
        }
    }
    list.order_by(|one| one.score);
    list
}

impl Skeleton {
    fn new(scrambled: CubieCube, runs: Vec<AxisTurn>) -> Self {
        Self {
            scrambled,
            need: effect(&runs).then(&scrambled).inverse(),
            runs,
            slicings: Vec::new(),
            algorithms: Vec::new(),
        }
    }

    /// Returns a skeleton with other moves, which remembers the insertions of this one.
    fn changed_to(&self, runs: Vec<AxisTurn>) -> Self {
        Self {
            slicings: self.slicings.clone(),
            algorithms: self.algorithms.clone(),
            ..Self::new(self.scrambled, runs)
        }
    }

    fn is_untouched(&self) -> bool {
        self.slicings.is_empty() && self.algorithms.is_empty()
    }

    fn slice_count(&self) -> usize {
        self.slicings.iter().map(|way| way.slice_count).sum()
    }

    fn score(&self) -> usize {
        score(length(&self.runs), swaps(&self.need))
    }

    /// Returns the results of turning one slice that are solutions, or as promising as this
    /// skeleton.
    fn sliced(&self) -> Vec<Self> {
        let points = Vec::from_iter(self.points().iter().map(|point| point.before().collect()));
        let own_score = self.score();
        let is_useful = |way: &SlicedMoves| {
            let left = swaps(&way.effect.then(&self.scrambled));
            left == 0 || score(length(&way.runs), left) <= own_score
        };
        let with = |way: SlicedMoves| {
            let mut skeleton = self.changed_to(way.runs.clone());
            skeleton.slicings.push(Rc::new(way));
            skeleton
        };
        let ways = with_slices(&self.runs, &points).into_iter();
        ways.filter(is_useful).map(with).collect()
    }

    /// A further insertion must leave less. Only the first may leave as much, for what it cancels.
    fn most_swaps_after(&self) -> usize {
        swaps(&self.need).saturating_sub(usize::from(!self.is_untouched()))
    }

    /// Says whether two more insertions could well make it shorter than some solution.
    fn is_worth_extending(&self, shortest: usize) -> bool {
        let has_hope = self.is_untouched() || length(&self.runs) + 2 * LEAST_COST < shortest;
        self.most_swaps_after() >= 2 && has_hope
    }

    /// Takes the place of the best so far, if a last insertion makes it shorter than that.
    fn finish(&self, best: &mut Option<Self>) {
        let shortest = length_of(best);
        if unsolved(&self.need) == 0 && length(&self.runs) < shortest {
            *best = Some(self.clone());
        }
        let has_hope = self.is_untouched() || length(&self.runs) < shortest;
        if !has_hope || Effect::of(&self.need).is_none() {
            return;
        }
        for point in self.points() {
            if let Some(finished) = point.finished(length_of(best)) {
                *best = Some(finished);
            }
        }
    }

    /// A point lies before the first move, after each, between two that commute, and inside each
    /// half turn.
    fn points(&self) -> Vec<Point<'_>> {
        let first = self.runs.first().copied().unwrap_or_default();
        let mut start = Point {
            skeleton: self,
            index: 0,
            parts: [AxisTurn(0), first],
            need: self.need,
            length: length(&self.runs),
        };
        let mut points = vec![start];
        for (index, &run) in self.runs.iter().enumerate() {
            points.extend(beginnings(run).map(|part| start.inside(index, part)));
            start.need = moved_past(&start.need, run);
        }
        points
    }
}

/// Returns each way to make some or all of a run's turns.
fn beginnings(run: AxisTurn) -> impl Iterator<Item = AxisTurn> {
    let [near, far] = run.quarters();
    let is_part = |part: u8, whole: u8| part == 0 || part == whole || whole == 2;
    let amounts = (1..16).map(|number| [number / 4, number % 4]);
    amounts
        .filter(move |&[a, b]| is_part(a, near) && is_part(b, far))
        .map(move |part| run.with_quarters(part))
}

/// Returns the effect that is needed after a run, from the one that is needed before it.
fn moved_past(need: &CubieCube, run: AxisTurn) -> CubieCube {
    run.inverse().cubies().then(need).then(run.cubies())
}

impl Point<'_> {
    /// Returns the point after a part of a run. `self` is the point before that run.
    fn inside(&self, index: usize, part: AxisTurn) -> Self {
        let run = self.skeleton.runs[index];
        let parts = [part, run.merged(part.inverse())];
        Self {
            index,
            parts,
            need: moved_past(&self.need, part),
            length: self.length + length(&parts) - run.length(),
            ..*self
        }
    }

    fn before(&self) -> impl DoubleEndedIterator<Item = AxisTurn> {
        let earlier = self.skeleton.runs[..self.index].iter().copied();
        earlier.chain(once(self.parts[0]).filter(|part| part.length() > 0))
    }

    fn after(&self) -> impl Iterator<Item = AxisTurn> {
        let later = self.skeleton.runs.iter().copied().skip(self.index + 1);
        once(self.parts[1])
            .filter(|part| part.length() > 0)
            .chain(later)
    }

    /// The length is exact unless the algorithm cancels so far that its two ends meet.
    #[inline]
    fn length_with(&self, algorithm: StoredAlgorithm) -> usize {
        let own: usize = algorithm.turns().map(AxisTurn::length).sum();
        let saved = saving(self.before().rev(), algorithm.turns())
            + saving(algorithm.turns().rev(), self.after());
        (self.length + own).saturating_sub(saved)
    }

    fn with(&self, algorithm: StoredAlgorithm) -> Skeleton {
        let runs = cancelled(self.before().chain(algorithm.turns()).chain(self.after()));
        let mut skeleton = self.skeleton.changed_to(runs);
        skeleton
            .algorithms
            .push((self.before().collect(), algorithm));
        skeleton
    }

    /// Returns the shortest solution by one insertion here, if it has fewer moves than `limit`.
    fn finished(&self, limit: usize) -> Option<Skeleton> {
        let algorithms = KnownEffect::of(&self.need)?.algorithms();
        let good = algorithms.filter(|&one| self.length_with(one) < limit);
        good.map(|one| self.with(one))
            .min_by_key(|one| length(&one.runs))
            .filter(|one| length(&one.runs) < limit)
    }

    /// Lists the insertions here that leave little enough, but something, and score below `worst`.
    fn propose<'a>(&'a self, worst: usize, list: &mut Vec<Proposal<'a>>) {
        let allowed = 1..=self.skeleton.most_swaps_after();
        for entry in KnownEffect::in_slots(usable_slots(&self.need)) {
            let left = swaps(&entry.cubies().inverse().then(&self.need));
            let proposal = |algorithm| Proposal {
                score: score(self.length_with(algorithm), left),
                point: self,
                algorithm,
            };
            if allowed.contains(&left) {
                list.extend(
                    entry
                        .algorithms()
                        .map(proposal)
                        .filter(|one| one.score < worst),
                );
            }
        }
    }
}

/// Counts the moves that cancel where two sequences meet. Each is given from there outwards.
#[inline]
fn saving(left: impl Iterator<Item = AxisTurn>, right: impl Iterator<Item = AxisTurn>) -> usize {
    let mut saved = 0;
    for (a, b) in left.zip(right).take_while(|(a, b)| a.axis() == b.axis()) {
        let merged = a.merged(b).length();
        saved += a.length() + b.length() - merged;
        if merged > 0 {
            break;
        }
    }
    saved
}
