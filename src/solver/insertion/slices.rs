//! Slice insertions turn one slice, such as E, at several points of a skeleton.
//!
//! In face turns E is `U D'`, after which the side faces have other names. So it costs two moves
//! between `R2` and `F2`, none beside `U'`, and it saves two beside `U' D`.
//!
//! The slice is turned only at points where it holds the same four edges, as it does all through a
//! DR finish. However many slices go in there, they change nothing but those edges and the centres.
//! A dynamic programme therefore goes from point to point, and keeps the shortest way to each of
//! the few arrangements. The slices add up to nothing, unless the skeleton leaves four centres.
//!
//! A slice can make a run of turns vanish, and then its neighbours meet: `R2 U2 D2 E2 L2` is
//! nothing at all. But each run of the result comes from one stretch of the skeleton. So the
//! programme advances by every stretch that can collapse to one run or none, which makes it exact.

use std::collections::BTreeMap;

use crate::cube::{Face, Layer, Move};
use crate::cubie::CubieCube;
use crate::order::OrderBy;
use crate::tables::{AxisTurn, MoveIndex, cancelled, effect, length, unsolved};

/// A stretch of a skeleton, or the whole of it, with turns of one slice in it.
#[derive(Clone)]
pub(super) struct SlicedMoves {
    /// The skeleton's moves and the slices, with nothing cancelled or renamed.
    pub(super) written: Vec<Move>,
    /// The face turns that do the same, with all that cancels taken out.
    pub(super) runs: Vec<AxisTurn>,
    pub(super) effect: CubieCube,
    pub(super) slice_count: usize,
    /// The slices add up to so many quarter turns, the way that U, R or F turns.
    offset: u8,
}

/// One run of the skeleton, or a point with the four ways to turn the slice there.
type StepChoices = Vec<SlicedMoves>;

/// Steps that come to one run or none.
struct CollapsedStretch {
    first_step: usize,
    moves: SlicedMoves,
}

/// Returns the shortest form of a skeleton for each thing that turns of one slice can make of it.
/// Each point is given as the moves before it.
pub(super) fn with_slices(runs: &[AxisTurn], points: &[Vec<AxisTurn>]) -> Vec<SlicedMoves> {
    let mut all = Vec::new();
    for axis in 0..3 {
        for group in points_by_edges(points, axis).values() {
            all.extend(shortest_ways(&steps(group, runs, axis), axis));
        }
    }
    all.retain(|way| way.slice_count > 0);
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

/// Spells out a skeleton as steps, with a choice of slices at each of some points.
fn steps(points: &[&[AxisTurn]], runs: &[AxisTurn], axis: u8) -> Vec<StepChoices> {
    let between = |from: &[AxisTurn], to: &[AxisTurn]| {
        let back = from.iter().rev().map(|run| run.inverse());
        let stretch = cancelled(back.chain(to.iter().copied())).into_iter();
        stretch.map(|run| vec![SlicedMoves::of_runs(&[run])])
    };
    let slices = Vec::from_iter((0..4).map(|quarters| SlicedMoves::of_slice(axis, quarters)));
    let mut steps = Vec::new();
    let mut reached: &[AxisTurn] = &[];
    for point in points {
        steps.extend(between(reached, point));
        steps.push(slices.clone());
        reached = point;
    }
    steps.extend(between(reached, runs));
    steps
}

/// Returns the shortest way through all the steps for each arrangement of the edges.
fn shortest_ways(steps: &[StepChoices], axis: u8) -> Vec<SlicedMoves> {
    // Both are indexed by the number of steps that have been taken.
    let mut ways = vec![vec![SlicedMoves::of_runs(&[])]];
    let mut collapsed = vec![Vec::new()];
    for choices in steps {
        let stretches = collapsing_with(choices, &collapsed, axis);
        let mut longer = Vec::new();
        for stretch in &stretches {
            let starts = ways[stretch.first_step].iter();
            longer.extend(starts.map(|way| way.then(&stretch.moves, axis)));
        }
        ways.push(shortest_of_each(longer));
        collapsed.push(stretches);
    }
    ways.pop().unwrap_or_default()
}

/// Returns the collapsed stretches that end with a new step, from those that end at each earlier
/// one.
fn collapsing_with(
    choices: &[SlicedMoves],
    earlier: &[Vec<CollapsedStretch>],
    axis: u8,
) -> Vec<CollapsedStretch> {
    let mut by_first_step = BTreeMap::from([(earlier.len() - 1, choices.to_vec())]);
    let mut stretches = Vec::new();
    while let Some((first_step, found)) = by_first_step.pop_last() {
        for moves in shortest_of_each(found) {
            let joining = earlier[first_step].iter();
            for head in joining.filter(|head| head.moves.collapses_with(&moves, axis)) {
                let longer = by_first_step.entry(head.first_step).or_default();
                longer.push(head.moves.then(&moves, axis));
            }
            stretches.push(CollapsedStretch { first_step, moves });
        }
    }
    stretches
}

/// Keeps the shortest way to each arrangement of the edges, and of those the one with fewest
/// slices.
fn shortest_of_each(mut ways: Vec<SlicedMoves>) -> Vec<SlicedMoves> {
    ways.order_by(|way| (way.arrangement(), length(&way.runs), way.slice_count));
    ways.dedup_by_key(|way| way.arrangement());
    ways
}

impl SlicedMoves {
    fn of_runs(runs: &[AxisTurn]) -> Self {
        Self {
            written: spelt(runs.iter().copied()),
            runs: runs.to_vec(),
            effect: effect(runs),
            slice_count: 0,
            offset: 0,
        }
    }

    fn of_slice(axis: u8, quarters: u8) -> Self {
        Self {
            written: Vec::from_iter(slice_move(axis, quarters)),
            slice_count: usize::from(quarters > 0),
            offset: quarters,
            ..Self::of_runs(&cancelled([AxisTurn::of_slice(axis, quarters)]))
        }
    }

    /// Names the runs of the next stretch by the centres that this one has brought to their faces.
    fn renamed(&self, next: &Self, axis: u8) -> impl Iterator<Item = AxisTurn> {
        let runs = next.runs.iter();
        runs.map(move |run| run.after_slice(axis, self.offset))
    }

    /// Says whether two collapsed stretches still come to one run or none when they are joined.
    fn collapses_with(&self, next: &Self, axis: u8) -> bool {
        let mut neighbours = self.runs.iter().zip(self.renamed(next, axis));
        neighbours.all(|(own, other)| own.axis() == other.axis())
    }

    fn then(&self, next: &Self, axis: u8) -> Self {
        let runs = cancelled(self.runs.iter().copied().chain(self.renamed(next, axis)));
        Self {
            written: [&self.written[..], &next.written].concat(),
            effect: effect(&runs),
            runs,
            slice_count: self.slice_count + next.slice_count,
            offset: (self.offset + next.offset) % 4,
        }
    }

    /// Returns the places of the centres and of the edges.
    fn arrangement(&self) -> (u8, [u8; 12]) {
        (self.offset, self.effect.edges.map(|edge| edge.0))
    }
}

/// Spells the slice that turns by so many quarters the way that U, R or F does.
fn slice_move(axis: u8, quarters: u8) -> Option<Move> {
    let face = Face::ALL[usize::from(axis)];
    let quarter = Move::following(face, Layer::Slice(face.axis()));
    let clockwise = quarter.clockwise_quarters() * usize::from(quarters);
    Move::shortest(quarter.layer(), clockwise)
}

pub(super) fn spelt(runs: impl IntoIterator<Item = AxisTurn>) -> Vec<Move> {
    runs.into_iter()
        .flat_map(AxisTurn::moves)
        .map(MoveIndex::to_move)
        .collect()
}
