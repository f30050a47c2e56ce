//! The places on a cube where a step can be made, and the search for each.

use std::array::from_fn;

use super::catalogue::StepKind;
use crate::cube::{Axis, Color, Colors, Cube, Face, Layer, Move, Rotation};
use crate::cubie::{CubieCube, Slot};
use crate::search::coordinate::{flip, slice, twist};
use crate::search::{Ida, Values};
use crate::solver::SearchError;

/// One search.
pub(super) struct Variant {
    /// The colours of the description's sets of faces.
    pub(super) colors: Vec<Vec<Color>>,
    pub(super) ida: &'static Ida,
    pub(super) start: Values,
    /// The ways to hold the cube for it. The search sees the first.
    holds: Vec<Rotation>,
}

/// The variants with one of some colours at the bottom, or on their axis.
pub(super) fn variants(
    kind: StepKind,
    cube: &Cube,
    on: Colors,
) -> Result<Vec<Variant>, SearchError> {
    let mut variants = Vec::new();
    let mut missing = None;
    for holds in places(kind, |face| on.allows(cube.centre(face))) {
        let held = cube.after(holds[0].moves());
        match kept_pairs(kind, &held) {
            Ok(kept) => variants.extend(Variant::at(kind, &held, holds, kind.search(kept), cube)),
            Err(reason) => missing = missing.max(Some(reason)),
        }
    }
    missing
        .filter(|_| variants.is_empty())
        .map_or(Ok(variants), Err)
}

/// The holds, grouped by the place at which they have the step.
fn places(kind: StepKind, is_allowed: impl Fn(Face) -> bool) -> Vec<Vec<Rotation>> {
    let step = kind.description();
    let set = |hold: Rotation, faces: &[Face]| {
        faces
            .iter()
            .map(|&f| 1 << hold.source(f) as u32)
            .sum::<u32>()
    };
    let place = |&hold: &Rotation| {
        step.place
            .iter()
            .fold(0, |key, faces| key << 6 | set(hold, faces))
    };
    let is_wanted = |&hold: &Rotation| step.on.iter().any(|&f| is_allowed(hold.source(f)));
    let mut holds = Vec::from_iter(Rotation::all().filter(is_wanted));
    holds.sort_by_cached_key(place);
    let groups = holds.chunk_by(|a, b| place(a) == place(b));
    groups.map(<[Rotation]>::to_vec).collect()
}

/// A bit for each pair that the step must keep, if it can start on the cube as it is held.
fn kept_pairs(kind: StepKind, held: &Cube) -> Result<usize, SearchError> {
    let is_in = |pair| Slot::has_pair(held, pair);
    let has_cross = || Slot::EDGES[4..8].iter().all(|slot| slot.is_solved(held));
    let is_domino = || [twist, flip, slice].map(|value| value(&CubieCube::of(held))) == [0; 3];
    match kind {
        StepKind::Pair if !has_cross() => Err(SearchError::NoCross),
        StepKind::Pair if is_in(0) => Err(SearchError::NoOpenSlot),
        StepKind::Pair => Ok((0..3).map(|bit| usize::from(is_in(bit + 1)) << bit).sum()),
        StepKind::Htr if !is_domino() => Err(SearchError::NoDomino),
        _ => Ok(0),
    }
}

impl Variant {
    /// The first block's bottom colour is not tied to a centre, so it may start from any of the
    /// four holds that have its left centre.
    fn at(
        kind: StepKind,
        held: &Cube,
        holds: Vec<Rotation>,
        ida: &'static Ida,
        cube: &Cube,
    ) -> Vec<Self> {
        let colors = |faces: &&[Face]| faces.iter().map(|&face| held.centre(face)).collect();
        let colors: Vec<Vec<Color>> = kind.description().place.iter().map(colors).collect();
        let tipped = |quarters: usize| {
            let tip = Move::shortest(Layer::Whole(Axis::X), quarters);
            let hold = tip.and_then(|tip| Rotation::aligning(cube, &held.after([tip])));
            Self {
                colors: colors.clone(),
                ida,
                start: ida.values(&CubieCube::of(held).then(&CubieCube::of_moves(tip))),
                holds: hold.map_or_else(|| holds.clone(), |hold| vec![hold]),
            }
        };
        let tips = if kind == StepKind::FirstBlock { 4 } else { 1 };
        (0..tips).map(tipped).collect()
    }

    /// A solution of the search, in the hold that makes it easiest to turn, rotation first.
    pub(super) fn easiest(&self, solution: &[Move]) -> (Rotation, Vec<Move>) {
        let searched = self.holds[0];
        let in_hold = |&hold: &Rotation| {
            let faces: [Face; 6] =
                from_fn(|face| hold.destination(searched.source(Face::ALL[face])));
            let renamed = |turn: Move| {
                turn.face()
                    .map_or(turn, |f| turn.with_layer(Layer::Face(faces[f as usize])))
            };
            (hold, Vec::from_iter(solution.iter().copied().map(renamed)))
        };
        let cost = |(hold, moves): &(Rotation, Vec<Move>)| {
            effort(hold.moves().chain(moves.iter().copied()))
        };
        let spellings = self.holds.iter().map(in_hold);
        spellings.min_by_key(cost).unwrap_or((searched, Vec::new()))
    }
}

/// A rotation counts a little, so that none is made for nothing.
pub(super) fn effort(moves: impl IntoIterator<Item = Move>) -> usize {
    let of_move = |turn: Move| match turn.layer() {
        Layer::Whole(_) => 2,
        Layer::Face(Face::R | Face::U) => 2 + usize::from(turn.is_half()),
        Layer::Face(Face::B) => 6 + usize::from(turn.is_half()),
        Layer::Face(Face::F) => 4 + usize::from(turn.is_half()),
        Layer::Face(Face::L | Face::D) | Layer::Wide(_) | Layer::Slice(_) => {
            3 + usize::from(turn.is_half())
        }
    };
    moves.into_iter().map(of_move).sum()
}
