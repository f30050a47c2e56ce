//! CFOP makes a shortest cross, pairs as people turn them, and then the named OLL and PLL.

pub(super) mod pairs;

use pairs::{insertion, pair_case};

use crate::cube::{Color, Colors, Cube, Face, Rotation};
use crate::cubie::Slot;
use crate::method::plan::{Plan, Reason, holds, unfolded};
use crate::method::recognition::LastLayer;
use crate::method::stage::F2l;
use crate::search::Control;
use crate::solver::steps::{Query, StepKind, find};

pub(in crate::method) fn plan(cube: &Cube, base: Face) -> Option<Plan> {
    match F2l::of(cube, base) {
        F2l {
            cross_edges: ..4, ..
        } => cross(cube, base),
        F2l { pairs: ..4, .. } => best_pair(cube, base).map(|(_, plan)| plan),
        _ => last_layer(cube, Rotation::onto(base)),
    }
}

/// Returns the colours of the pieces that belong in some slots, and are not there yet.
fn missing(held: &Cube, slots: &[Slot]) -> Vec<Vec<Color>> {
    let open = slots.iter().filter(|slot| !slot.is_solved(held));
    open.map(|slot| slot.faces().map(|face| held.centre(face)).collect())
        .collect()
}

pub(in crate::method) fn easiest_cross(cube: &Cube, colors: Colors) -> Option<Face> {
    let query = Query::new(StepKind::Cross, *cube, colors, Some(1));
    let found = find(&query, &mut Control::unwatched()).ok()?.pop()?;
    Some(found.rotation.source(Face::D))
}

fn cross(cube: &Cube, base: Face) -> Option<Plan> {
    let query = Query::new(StepKind::Cross, *cube, cube.centre(base).into(), Some(1));
    let found = find(&query, &mut Control::unwatched()).ok()?.pop()?;
    Some(Plan {
        hold: found.rotation,
        reason: Reason::WholeCross,
        pieces: missing(&cube.after(found.rotation.moves()), &Slot::EDGES[4..8]),
        chunks: vec![found.moves],
    })
}

/// Plans the filling of each open slot, and returns the cube held with that slot at the front
/// right.
fn pair_plans(cube: &Cube, base: Face) -> impl Iterator<Item = (Cube, Plan)> {
    let open = holds(cube, base)
        .into_iter()
        .filter(|(_, held)| !Slot::has_pair(held, 0));
    open.map(|(hold, held)| {
        let pieces = missing(&held, &[Slot::CORNERS[4], Slot::EDGES[8]]);
        (
            held,
            Plan {
                hold,
                reason: Reason::Pair(pair_case(&held)),
                chunks: insertion(&held),
                pieces,
            },
        )
    })
}

/// Returns the pair that leaves the fewest turns to the solved cube, and that number of turns.
fn best_pair(cube: &Cube, base: Face) -> Option<(usize, Plan)> {
    let option = |(held, plan): (Cube, Plan)| {
        let later = turns_left(&held.after(unfolded(&plan.chunks)));
        (unfolded(&plan.chunks).count() + later, plan)
    };
    pair_plans(cube, base)
        .map(option)
        .min_by_key(|option| option.0)
}

/// Plans the last layer, or else the shortest pair that has a name. The cross must be finished.
pub(in crate::method) fn named_case(cube: &Cube, base: Face) -> Option<Plan> {
    if F2l::of(cube, base).is_done() {
        return last_layer(cube, Rotation::onto(base));
    }
    let plans = pair_plans(cube, base).map(|(_, plan)| plan);
    plans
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

/// `hold` puts the first two layers below.
fn last_layer(cube: &Cube, hold: Rotation) -> Option<Plan> {
    let layer = LastLayer::of(&cube.after(hold.moves()))?;
    Some(Plan {
        hold,
        reason: Reason::LastLayer(layer),
        chunks: layer.chunks(),
        pieces: Vec::new(),
    })
}
