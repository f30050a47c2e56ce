//! The places on a cube where a step can be made, and the search for each.

use super::catalogue::StepKind;
use super::engine::Engine;
use super::find::Query;
use crate::cube::{Axis, Color, Cube, Face, Layer, Move, Rotation, Sticker};
use crate::cubie::{CubieCube, Slot};
use crate::search::Obstacle;
use crate::solver::SearchError;
use crate::tables::coordinate::{flip, slice, twist};

/// One search.
pub(super) struct Variant {
    /// The colours of the description's sets of faces.
    pub(super) colors: Vec<Vec<Color>>,
    pub(super) engine: Engine,
    /// The ways to hold the cube for it. The search sees the first.
    holds: Vec<Rotation>,
}

/// The variants with one of the query's colours at the bottom, or on their axis.
pub(super) fn variants(query: &Query, cube: &Cube) -> Result<Vec<Variant>, SearchError> {
    let mut variants = Vec::new();
    let mut missing = None;
    for (holds, tip) in searches(query, cube) {
        match Variant::new(query, cube, holds, tip) {
            Ok(variant) => variants.push(variant),
            Err(reason) => missing = missing.max(Some(reason)),
        }
    }
    missing
        .filter(|_| variants.is_empty())
        .map_or(Ok(variants), Err)
}

/// The holds of each search. Where moves are limited, it matters which of them is taken.
///
/// The first block's bottom colour is not tied to a centre, so it may start with the cube tipped
/// about its left centre, which is given too.
fn searches(query: &Query, cube: &Cube) -> Vec<(Vec<Rotation>, Option<Move>)> {
    if query.kind.is_as_held() {
        return vec![(vec![Rotation::onto(Face::D)], None)];
    }
    let mut places = places(query.kind, |face| query.on.allows(cube.centre(face)));
    if query.layers.is_some() && query.may_rotate {
        places = places.concat().into_iter().map(|hold| vec![hold]).collect();
    }
    let tips = if query.kind == StepKind::FirstBlock {
        4
    } else {
        1
    };
    let tipped =
        |holds: Vec<Rotation>| (0..tips).map(move |quarters| (holds.clone(), tip(quarters)));
    places.into_iter().flat_map(tipped).collect()
}

fn tip(quarters: usize) -> Option<Move> {
    Move::shortest(Layer::Whole(Axis::X), quarters)
}

/// Roux's later steps go by the colours of the first block, wherever the middle slice stands.
fn cubies(kind: StepKind, held: &Cube) -> CubieCube {
    let by_centres = |tip: Option<Move>| {
        CubieCube::of(&held.after(tip)).then(&CubieCube::of_moves(tip).inverse())
    };
    let has_block = |cubies: &CubieCube| cubies.edges[6] == CubieCube::solved().edges[6];
    let tips = if matches!(kind, StepKind::SecondBlock | StepKind::Cmll) {
        4
    } else {
        0
    };
    (0..tips)
        .map(tip)
        .map(by_centres)
        .find(has_block)
        .unwrap_or_else(|| CubieCube::of(held))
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
    fn new(
        query: &Query,
        cube: &Cube,
        holds: Vec<Rotation>,
        tip: Option<Move>,
    ) -> Result<Self, SearchError> {
        let held = cube.after(holds[0].moves());
        let kept = kept_pairs(query.kind, &held)?;
        let colors = |faces: &&[Face]| faces.iter().map(|&face| held.centre(face)).collect();
        let colors = query.kind.description().place.iter().map(colors).collect();
        let tipped = tip.and_then(|tip| Rotation::aligning(cube, &held.after([tip])));
        let mut holds = tipped.map_or(holds, |hold| vec![hold]);
        let hold = holds[0];
        let mut layers = query.layers.clone();
        if let Some(layers) = layers.as_mut().filter(|_| !query.may_rotate) {
            *layers = layers.renamed(|turn| hold.rotated(turn));
            holds.truncate(1);
        }
        let start = cubies(query.kind, &held).then(&CubieCube::of_moves(tip));
        let engine = Engine::new(query.kind, kept, &start, layers)
            .map_err(|obstacle| out_of_reach(obstacle, hold))?;
        Ok(Self {
            colors,
            engine,
            holds,
        })
    }

    /// A solution of the search, in the hold that makes it easiest to turn, rotation first.
    pub(super) fn easiest(&self, solution: &[Move]) -> (Rotation, Vec<Move>) {
        let searched = self.holds[0];
        let in_hold = |&hold: &Rotation| {
            let renamed = |turn: Move| hold.rotated(searched.unrotated(turn));
            (hold, Vec::from_iter(solution.iter().copied().map(renamed)))
        };
        let cost = |(hold, moves): &(Rotation, Vec<Move>)| {
            effort(hold.moves().chain(moves.iter().copied()))
        };
        let spellings = self.holds.iter().map(in_hold);
        spellings.min_by_key(cost).unwrap_or((searched, Vec::new()))
    }
}

/// With any piece named as the player holds the cube.
fn out_of_reach(obstacle: Obstacle, hold: Rotation) -> SearchError {
    let mut sources = Sticker::ALL;
    hold.moves().for_each(|turn| turn.permute(&mut sources));
    SearchError::OutOfReach(match obstacle {
        Obstacle::Stranded(sticker) => Obstacle::Stranded(sources[sticker as usize]),
        Obstacle::Misoriented(sticker) => Obstacle::Misoriented(sources[sticker as usize]),
        Obstacle::SwappedCorners | Obstacle::Together => obstacle,
    })
}

/// A rotation counts a little, so that none is made for nothing.
pub(crate) fn effort(moves: impl IntoIterator<Item = Move>) -> usize {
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
