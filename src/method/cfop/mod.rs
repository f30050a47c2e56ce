//! CFOP makes a shortest cross, pairs as people turn them, and then the named OLL and PLL.

pub(super) mod pairs;

use pairs::{insertion, pair_case};

use crate::cube::{Color, Colors, Cube, Face, Rotation};
use crate::cubie::Slot;
use crate::method::plan::{Plan, Reason, holds, unfolded};
use crate::method::recognition::LastLayer;
use crate::method::stage::F2l;
use crate::search::Control;
use crate::solver::steps::{Arrangement, Found, Query, StepKind, find};

pub(in crate::method) fn plan(cube: &Cube, base: Face) -> Option<Plan> {
    match F2l::of(cube, base) {
        F2l {
            cross_edges: ..4, ..
        } => cross(cube, base),
        F2l { pairs: ..4, .. } => best_pair(cube, base).map(|(_, plan)| plan),
        _ => last_layer(cube, base),
    }
}

/// Returns the colours of the pieces that belong in some slots, and are not there yet.
fn missing(held: &Cube, slots: &[Slot]) -> Vec<Vec<Color>> {
    let open = slots.iter().filter(|slot| !slot.is_solved(held));
    open.map(|slot| slot.faces().map(|face| held.centre(face)).collect())
        .collect()
}

/// Finds the shortest cross in any of some colours.
pub(in crate::method) fn shortest_cross(cube: &Cube, colors: Colors) -> Option<Found> {
    let query = Query::new(StepKind::Cross, *cube, colors, Some(1));
    find(&query, &mut Control::unwatched()).ok()?.pop()
}

fn cross(cube: &Cube, base: Face) -> Option<Plan> {
    let found = shortest_cross(cube, cube.centre(base).into())?;
    Some(Plan {
        hold: found.rotation,
        reason: Reason::WholeCross,
        pieces: missing(&cube.after(found.rotation.moves()), &Slot::EDGES[4..8]),
        chunks: vec![found.moves],
    })
}

/// Plans the filling of each open slot, with that slot held at the front right.
fn pair_plans(cube: &Cube, base: Face) -> impl Iterator<Item = Plan> {
    let stickers = Arrangement::from(cube);
    let open = holds(cube, base)
        .into_iter()
        .filter(move |&(hold, _)| !stickers.has(StepKind::XCross, hold));
    open.map(|(hold, held)| Plan {
        hold,
        reason: Reason::Pair(pair_case(&held)),
        chunks: insertion(&held),
        pieces: missing(&held, &[Slot::CORNERS[4], Slot::EDGES[8]]),
    })
}

/// Returns the pair that leaves the fewest turns to the solved cube, and that number of turns.
fn best_pair(cube: &Cube, base: Face) -> Option<(usize, Plan)> {
    let option = |plan: Plan| {
        let later = turns_left(&cube.after(plan.hold.moves()).after(unfolded(&plan.chunks)));
        (unfolded(&plan.chunks).count() + later, plan)
    };
    pair_plans(cube, base)
        .map(option)
        .min_by_key(|option| option.0)
}

/// Plans the last layer, or else the shortest pair that has a name. The cross must be finished.
pub(in crate::method) fn named_case(cube: &Cube, base: Face) -> Option<Plan> {
    if F2l::of(cube, base).is_done() {
        return last_layer(cube, base);
    }
    pair_plans(cube, base)
        .filter(|plan| plan.reason.case().is_some())
        .min_by_key(|plan| unfolded(&plan.chunks).count())
}

/// Counts the turns that the method still needs for a cube that is held with its cross below.
fn turns_left(held: &Cube) -> usize {
    if let Some((turns, _)) = best_pair(held, Face::D) {
        return turns;
    }
    let moves = LastLayer::of(held)
        .map(|layer| layer.moves())
        .unwrap_or_default();
    match moves.length().slice_turns as usize {
        0 => 0,
        turns => turns + turns_left(&held.after(moves.moves())),
    }
}

/// The first two layers on `base` must be solved.
fn last_layer(cube: &Cube, base: Face) -> Option<Plan> {
    let hold = Rotation::onto(base);
    let layer = LastLayer::of(&cube.after(hold.moves()))?;
    Some(Plan {
        hold,
        reason: Reason::LastLayer(layer),
        chunks: layer.chunks(),
        pieces: Vec::new(),
    })
}
