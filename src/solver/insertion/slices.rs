//! Slice insertions turn one slice, such as E, at several points of a skeleton.
//!
//! In face turns E is `U D'`, after which the side faces have other names. So it costs two moves
//! between `R2` and `F2`, none beside `U'`, and it saves two beside `U' D`.
//!
//! The slice is turned only at points where it holds the same four edges, as it does all through a
//! DR finish. However many slices go in there, they change nothing but those edges and the centres.
//! A dynamic programme therefore goes from point to point, and keeps the shortest way to each of
//! the few arrangements. The slices add up to nothing, unless the skeleton leaves four centres.

use std::collections::BTreeMap;
use std::iter::successors;
use std::rc::Rc;

use crate::cube::{Face, Layer, Move};
use crate::cubie::CubieCube;
use crate::tables::{AxisTurn, cancelled, effect, length, unsolved};

/// Ways to one arrangement are kept apart if they differ in so many of their last runs, because
/// later moves may cancel those. The result is exact unless a cancellation reaches further back.
const OPEN_RUNS: usize = 2;

/// This is the start of a skeleton, or the whole of it, with slices in it.
pub(super) struct SlicedMoves {
    /// They are face turns, named by the centres, with all that cancels taken out.
    pub(super) runs: Vec<AxisTurn>,
    pub(super) effect: CubieCube,
    /// The slices add up to so many quarter turns, the way that U, R or F turns.
    offset: u8,
    pub(super) slice_count: usize,
    /// The last slice is paired with all that stands before it.
    last_slice: Option<(Rc<Self>, Move)>,
}

/// Gives the shortest form of a skeleton for each thing that turns of one slice can make of it.
/// Each point is given as the moves before it.
pub(super) fn with_slices(runs: &[AxisTurn], points: &[Vec<AxisTurn>]) -> Vec<SlicedMoves> {
    let mut all = Vec::new();
    for axis in 0..3 {
        for group in points_by_edges(points, axis).values() {
            all.extend(sliced_at(group, runs, axis));
        }
    }
    all
}

/// Groups the points by the four edges that are in the slice there. A slice commutes with turns
/// about its own axis, so the point before those stands for the points among and after them.
fn points_by_edges(points: &[Vec<AxisTurn>], axis: u8) -> BTreeMap<u16, Vec<&[AxisTurn]>> {
    let outer_edges = unsolved(AxisTurn::of_slice(axis, 1).cubies()) >> 8;
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for before in points {
        if before.last().is_none_or(|run| run.axis() != axis) {
            let edges = effect(before).edges;
            let slots = (0..edges.len()).filter(|slot| outer_edges >> slot & 1 == 0);
            let in_slice = slots.map(|slot| 1 << edges[slot].home()).sum();
            groups.entry(in_slice).or_default().push(&before[..]);
        }
    }
    groups
}

/// Runs the dynamic programme over one group of points.
fn sliced_at(points: &[&[AxisTurn]], runs: &[AxisTurn], axis: u8) -> Vec<SlicedMoves> {
    let mut ways = Vec::from_iter(points.first().copied().map(SlicedMoves::new));
    let ends = points.iter().copied().skip(1).chain([runs]);
    for (from, to) in points.iter().zip(ends) {
        let back = from.iter().rev().map(|run| run.inverse());
        let stretch = cancelled(back.chain(to.iter().copied()));
        let mut longer = Vec::new();
        for way in ways.into_iter().map(Rc::new) {
            longer.extend((0..4).map(|quarters| way.continued(axis, quarters, &stretch)));
        }
        ways = shortest_of_each(longer);
    }
    ways.retain(|way| way.slice_count > 0);
    ways
}

/// Of the ways that later moves cannot tell apart, keeps the shortest with the fewest slices.
fn shortest_of_each(mut ways: Vec<SlicedMoves>) -> Vec<SlicedMoves> {
    ways.sort_by_cached_key(|way| (way.outcome(), length(&way.runs), way.slice_count));
    ways.dedup_by_key(|way| way.outcome());
    ways
}

impl SlicedMoves {
    fn new(runs: &[AxisTurn]) -> Self {
        Self {
            runs: runs.to_vec(),
            effect: effect(runs),
            offset: 0,
            slice_count: 0,
            last_slice: None,
        }
    }

    /// Turns the slice by 0 to 3 quarters, and goes on with a stretch of the skeleton.
    fn continued(self: &Rc<Self>, axis: u8, quarters: u8, stretch: &[AxisTurn]) -> Self {
        let offset = (self.offset + quarters) % 4;
        let renamed = stretch.iter().map(|run| run.after_slice(axis, offset));
        let added = [AxisTurn::of_slice(axis, quarters)];
        let added = added.into_iter().chain(renamed);
        let slice = slice_move(axis, quarters).map(|slice| (Rc::clone(self), slice));
        Self {
            runs: cancelled(self.runs.iter().copied().chain(added.clone())),
            effect: added.fold(self.effect, |cubies, run| cubies.then(run.cubies())),
            offset,
            slice_count: self.slice_count + usize::from(slice.is_some()),
            last_slice: slice.or_else(|| self.last_slice.clone()),
        }
    }

    /// Gives all that matters to later moves: the edges, packed into a number, and the last runs.
    fn outcome(&self) -> (u64, [Option<AxisTurn>; OPEN_RUNS]) {
        let edges = self.effect.edges.iter();
        let codes = edges.map(|edge| u64::from(2 * edge.home + edge.orientation));
        let mut last_runs = self.runs.iter().rev().copied();
        (
            codes.fold(0, |packed, code| packed << 5 | code),
            std::array::from_fn(|_| last_runs.next()),
        )
    }

    /// Gives each slice in order, paired with the face turns before it.
    pub(super) fn slices(&self) -> Vec<(Vec<AxisTurn>, Move)> {
        let backwards = successors(self.last_slice.as_ref(), |(before, _)| {
            before.last_slice.as_ref()
        });
        let mut slices = Vec::from_iter(backwards.map(|(way, slice)| (way.runs.clone(), *slice)));
        slices.reverse();
        slices
    }
}

/// Spells the slice that turns by so many quarters the way that U, R or F does.
fn slice_move(axis: u8, quarters: u8) -> Option<Move> {
    let face = Face::ALL[usize::from(axis)];
    let quarter = Move::following(face, Layer::Slice(face.axis()));
    let clockwise = quarter.clockwise_quarters() * usize::from(quarters);
    Move::shortest(quarter.layer(), clockwise)
}
