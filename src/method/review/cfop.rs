//! This module finds the colour of a solve's first two layers, and whether it follows CFOP.

use std::sync::LazyLock;

use super::split::{Approach, LONGEST_CYCLE, Slots, SolvePart, Split, TracedSolve};
use crate::cube::Face;
use crate::cubie::Slot;
use crate::method::stage::Stage;

/// A cross with two pairs is planned whole. One of more moves than this is block building.
const LONGEST_DOUBLE_XCROSS: usize = 14;
/// A blindfold solver's first algorithms move at most this many pieces together.
const MOST_CYCLED: usize = 6;
/// The milestones are the cross, four pairs, OLL and PLL.
const MILESTONES: usize = 7;

/// These are the slots of the first two layers on one face.
struct LayerSlots {
    cross: Slots,
    corners: Slots,
    pairs: [Slots; 4],
    whole: Slots,
}

static LAYERS: LazyLock<[LayerSlots; 6]> = LazyLock::new(|| Face::ALL.map(LayerSlots::on));

impl LayerSlots {
    fn on(bottom: Face) -> Self {
        let is_below_top = |slot: Slot| !slot.touches(bottom.opposite());
        let pair = |edge: Slot| {
            Slots::that(|slot| is_below_top(slot) && edge.faces().all(|face| slot.touches(face)))
        };
        Self {
            cross: Slots::cross(bottom),
            corners: Slots::that(|slot| slot.is_corner() && is_below_top(slot)),
            pairs: Stage::MiddleEdges.slots(bottom).map(pair),
            whole: Slots::that(is_below_top),
        }
    }

    /// Counts the solved pairs, or gives `None` while the cross is not whole.
    fn pairs(&self, solve: &TracedSolve, made: usize) -> Option<usize> {
        let pairs = self.pairs.iter().filter(|&&pair| solve.has(made, pair));
        solve.has(made, self.cross).then(|| pairs.count())
    }
}

/// Any solve has a cross and four pairs on every face by its end, and some stand early by chance.
/// So the colour is the one that passes all its milestones soonest.
pub(super) fn best_stages(solve: &TracedSolve) -> Option<Split> {
    let faces = [Face::D, Face::U, Face::F, Face::B, Face::R, Face::L];
    let splits = faces.into_iter().filter_map(|bottom| stages(solve, bottom));
    splits.min_by_key(|split| {
        let reached = |milestone| split.ends.iter().find(|end| rank(end.0) >= milestone);
        let end = |milestone| reached(milestone).map_or(solve.cubes.len(), |end| end.1);
        (0..MILESTONES).map(end).sum::<usize>()
    })
}

/// Gives the last milestone that a stage passes.
fn rank(part: SolvePart) -> usize {
    match part {
        SolvePart::Cross(pairs) | SolvePart::Pair(pairs) => pairs,
        SolvePart::Oll => MILESTONES - 2,
        _ => MILESTONES - 1,
    }
}

fn stages(solve: &TracedSolve, bottom: Face) -> Option<Split> {
    let layers = &LAYERS[bottom as usize];
    let pairs = |made| layers.pairs(solve, made);
    let mut made = solve.first(0, |made| pairs(made).is_some())?;
    let mut ends = vec![(SolvePart::Cross(pairs(made)?), made)];
    while let Some(next) = solve.first(made, |next| pairs(next) > pairs(made)) {
        ends.push((SolvePart::Pair(pairs(next)?), next));
        made = next;
    }
    ends.extend(last_layer(solve, bottom, made));
    Some(Split {
        approach: Approach::Cfop,
        bottom: solve.cubes[0].centre(bottom),
        left: None,
        ends,
    })
}

fn last_layer(
    solve: &TracedSolve,
    bottom: Face,
    from: usize,
) -> impl Iterator<Item = (SolvePart, usize)> {
    let has_layers = |made| solve.has(made, LAYERS[bottom as usize].whole);
    let is_oriented = |made: usize| solve.cubes[made].is_plain(bottom.opposite());
    let oriented = solve.first(from, |made| has_layers(made) && is_oriented(made));
    let solved = solve.first(from, |made| {
        has_layers(made) && solve.cubes[made].is_solved()
    });
    [SolvePart::Oll, SolvePart::Pll]
        .into_iter()
        .zip([oriented, solved].into_iter().flatten())
}

/// CFOP has the cross early, and adds pairs.
pub(super) fn fits(solve: &TracedSolve, split: &Split) -> bool {
    let is_pair = |end: &&(SolvePart, usize)| matches!(end.0, SolvePart::Pair(_));
    let adds_pairs = split.ends.iter().filter(is_pair).count() >= 2;
    match split.ends[0] {
        (SolvePart::Cross(pairs), 0) if !adds_pairs => is_practice(solve, split, pairs),
        (SolvePart::Cross(2..), made) if solve.turns(0, made) > LONGEST_DOUBLE_XCROSS => false,
        _ => adds_pairs && !is_layer_by_layer(solve, split) && !is_piece_by_piece(solve, split),
    }
}

/// Says whether the moves finish a stage as a person would, from a cross with so many pairs.
fn is_practice(solve: &TracedSolve, split: &Split, pairs: usize) -> bool {
    let gains = split.ends.last().is_some_and(|end| end.1 > 0);
    let leaps = split
        .ends
        .get(1)
        .is_some_and(|end| rank(end.0).min(4) > pairs + 2);
    gains && !leaps && solve.turns(0, solve.moves.len()) > 2
}

/// Says whether the bottom corners are ever all solved while most of their edges are missing.
fn is_layer_by_layer(solve: &TracedSolve, split: &Split) -> bool {
    let layers = &LAYERS[solve.cubes[0].face_of(split.bottom) as usize];
    let has_lone_corners = |made| {
        solve.has(made, layers.corners) && layers.pairs(solve, made).is_some_and(|pairs| pairs <= 1)
    };
    solve.first(0, has_lone_corners).is_some()
}

/// Says whether the solve, before its cross, changes a few pieces and puts all the others back.
fn is_piece_by_piece(solve: &TracedSolve, split: &Split) -> bool {
    (1..split.ends[0].1.min(LONGEST_CYCLE))
        .any(|made| (1..=MOST_CYCLED).contains(&solve.changed(0, made)))
}
