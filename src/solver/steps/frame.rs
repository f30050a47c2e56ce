//! The holds in which a chain is searched.
//!
//! The steps' usual places fit together: a domino on U/D keeps the edges oriented on F/B, and the
//! 2x2x3 holds the 2x2x2. So one hold serves a whole chain, and only a later pair takes any slot.

use std::sync::Arc;

use super::catalogue::StepKind::{self, Cross, Dr, Eo, FirstBlock, Pair};
use super::find::Query;
use super::found::{BothSides, effort};
use super::goal::{Arrangement, pairs_on_cross};
use super::partial::Partial;
use super::ways::in_order;
use crate::cube::{Axis, Cube, Face, Layer, Move, Rotation, Sticker};
use crate::cubie::CubieCube;
use crate::order::OrderBy;
use crate::search::{Layers, Obstacle};
use crate::solver::SearchError;

pub(super) struct Frame {
    /// The cube with the steps in their usual places, whose centres give them their colours.
    pub(super) named: Cube,
    /// A first block's bottom colour is not tied to a centre, so alone it may start tipped by this.
    pub(super) tip: Option<Move>,
    /// What leads to the frame from the cube and from its inverse, as the player holds them.
    pub(super) holds: [Rotation; 2],
    /// Whether steps are made on the inverse: no, yes, or either.
    pub(super) sides: &'static [bool],
    /// The player's layers, as the search sees them.
    pub(super) layers: Option<Layers>,
    /// The rotations with which a way may be shown.
    shown: Vec<Rotation>,
}

/// Returns the starts that compete for each part of the list: all of them for one list, and else
/// those of each side and line.
pub(super) fn contests(query: &Query) -> Vec<Vec<Arc<Partial>>> {
    let is_as_held = query.kinds[0].is_as_held();
    let mut holds = if is_as_held {
        vec![Rotation::NONE]
    } else {
        holds(query)
    };
    holds.order_by(|&hold| place(query, hold));
    let sides = &[false, true][..=usize::from(query.inverse.is_some())];
    if query.is_one_list() {
        return vec![starts(query, &holds, sides)];
    }
    let line = |hold| {
        place(query, hold)
            .into_iter()
            .take(query.kinds[0].description().listed)
    };
    let lines = || holds.chunk_by(|&a, &b| line(a).eq(line(b)));
    let on_side = |side| lines().map(move |holds| starts(query, holds, side));
    sides.chunks(1).flat_map(on_side).collect()
}

/// Holds that have each step at the same place share a frame, unless limited moves tell them apart.
fn starts(query: &Query, holds: &[Rotation], sides: &'static [bool]) -> Vec<Arc<Partial>> {
    let are_apart = query.layers.is_some() && query.rotates();
    let tips = if query.kinds == [FirstBlock] { 4 } else { 1 };
    let mut starts = Vec::new();
    for holds in holds.chunk_by(|&a, &b| !are_apart && place(query, a) == place(query, b)) {
        for quarters in 0..tips {
            let tip = Move::shortest(Layer::Whole(Axis::X), quarters);
            starts.push(Arc::new(Partial::start(
                Frame::new(query, holds, tip, sides),
                query,
            )));
        }
    }
    starts
}

/// Returns the holds in which the steps may be made. A chain keeps what is done, though that may
/// leave no hold for the place that is asked for.
fn holds(query: &Query) -> Vec<Rotation> {
    let first = query.kinds[0];
    let last = query.kinds.iter().rfind(|kind| !kind.is_as_held());
    let faces = last.unwrap_or(&first).description().on;
    let has_color = |hold: Rotation, face| query.on.allows(query.cube.centre(hold.source(face)));
    let is_wanted = |hold: &Rotation| faces.iter().any(|&face| has_color(*hold, face));
    let is_begun = first.is_on_axis() && query.is_begun();
    let mut holds = Vec::from_iter(Rotation::all().filter(|hold| is_begun || is_wanted(hold)));
    if !query.is_single() || first == Pair {
        let furthest = holds.iter().map(|&hold| progress(query, hold)).max();
        holds.retain(|&hold| Some(progress(query, hold)) == furthest);
    }
    holds.retain(is_wanted);
    holds
}

/// Ranks how far a cube has come in a hold. A pair is for the cross with the most pairs on it, and
/// on a tie for the one below. For a step on an axis, a DR is further than an EO.
fn progress(query: &Query, hold: Rotation) -> [usize; 2] {
    let held = CubieCube::of(&query.cube.after(hold.moves()));
    let cube = Arrangement::of(&held);
    let is_done = |kind: &&StepKind| **kind != Pair && cube.has(**kind, Rotation::NONE);
    let count = |kinds: &[StepKind]| kinds.iter().take_while(is_done).count();
    match query.kinds[0] {
        Pair => [
            pairs_on_cross(&held).map_or(0, |pairs| 1 + pairs.count_ones() as usize),
            (hold.source(Face::D) == Face::D).into(),
        ],
        first if first.is_on_axis() => [count(&query.kinds), count(&[Eo, Dr])],
        _ => [count(&query.kinds), 0],
    }
}

/// Returns a bit for each face that a hold brings to each set of faces that fixes the steps.
fn place(query: &Query, hold: Rotation) -> Vec<u32> {
    let sets = |index| match query.kinds[index] {
        _ if query.has_open_slot(index) => Cross.description().place,
        kind => kind.description().place,
    };
    let bit = |&face: &Face| 1 << hold.source(face) as u32;
    let all = (0..query.kinds.len()).flat_map(sets);
    all.map(|faces| faces.iter().map(bit).sum()).collect()
}

impl Frame {
    fn new(query: &Query, holds: &[Rotation], tip: Option<Move>, sides: &'static [bool]) -> Self {
        let hold = holds[0].then(tip);
        let shown = match tip {
            _ if !query.rotates() => vec![Rotation::NONE],
            None if query.is_single() => holds.to_vec(),
            _ => vec![hold],
        };
        let of_inverse = query.inverse.unwrap_or(Rotation::NONE).then(hold.moves());
        let rename = |turn| hold.rotated(shown[0].unrotated(turn));
        Self {
            named: query.cube.after(holds[0].moves()),
            tip,
            holds: [hold, of_inverse],
            sides,
            layers: query.layers.as_ref().map(|layers| layers.renamed(rename)),
            shown,
        }
    }

    /// The error names any piece as the player holds the cube.
    pub(super) fn out_of_reach(&self, obstacle: Obstacle) -> SearchError {
        let mut sources = Sticker::ALL;
        self.holds[0]
            .moves()
            .for_each(|turn| turn.permute(&mut sources));
        SearchError::OutOfReach(match obstacle {
            Obstacle::Stranded(sticker) => Obstacle::Stranded(sources[sticker as usize]),
            Obstacle::Misoriented(sticker) => Obstacle::Misoriented(sources[sticker as usize]),
            Obstacle::SwappedCorners | Obstacle::Together => obstacle,
        })
    }

    /// Names the frame's moves as the player does after a rotation.
    pub(super) fn renamed(&self, sides: &BothSides, rotation: Rotation) -> BothSides {
        self.names(sides, rotation).map(in_order)
    }

    fn names(&self, sides: &BothSides, rotation: Rotation) -> [impl Iterator<Item = Move>; 2] {
        [0, 1].map(|side| {
            let name = move |&turn| rotation.rotated(self.holds[side].unrotated(turn));
            sides[side].iter().map(name)
        })
    }

    pub(super) fn easiest_rotation(&self, sides: &BothSides) -> Rotation {
        let cost = |&rotation: &Rotation| {
            let [normal, inverse] = self.names(sides, rotation).map(effort);
            effort(rotation.moves()) + normal + inverse
        };
        let easiest = self.shown.iter().copied().min_by_key(cost);
        easiest.unwrap_or(Rotation::NONE)
    }
}
