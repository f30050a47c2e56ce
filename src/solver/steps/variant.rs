//! The places on a cube where a step can be made, and the goal for each.

use super::catalogue::StepKind;
use super::domino::{Landmark, Reduction};
use super::engine::StepGoal;
use super::find::Query;
use super::found::Found;
use super::ways::{StepSearch, Way, in_order};
use crate::cube::{Axis, Color, Colors, Cube, Face, Layer, Move, Rotation, Sticker};
use crate::cubie::CubieCube;
use crate::search::{Layers, Obstacle};
use crate::solver::SearchError;

/// A step in one place, on the cube or on its inverse.
pub(super) struct Variant {
    /// These are the colours of the description's sets of faces.
    pub(super) colors: Vec<Vec<Color>>,
    pub(super) is_on_inverse: bool,
    goal: StepGoal,
    start: CubieCube,
    /// The search sees the cube in this hold, and the other side's cube in that.
    searched: [Rotation; 2],
    /// A solution may be shown in any of these holds.
    shown: Vec<Rotation>,
}

/// One place for a step on a cube.
struct StepPlace {
    /// These holds share the search, which sees the first.
    holds: Vec<Rotation>,
    held: Cube,
    start: CubieCube,
}

/// Gives the variants with one of the query's colours at the bottom, or on their axis. Layers that
/// cannot make the step after any rotation to its usual place may still make it as the cube is
/// held.
pub(super) fn variants(query: &Query) -> Result<Vec<Variant>, SearchError> {
    let at_places = |is_on_inverse| {
        let places = query
            .side(is_on_inverse)
            .into_iter()
            .flat_map(|cube| places(query, &cube));
        places.map(move |place| Variant::new(query, is_on_inverse, place))
    };
    let all = Vec::from_iter([false, true].into_iter().flat_map(at_places));
    let reasons = all.iter().map(|variant| variant.as_ref().err().copied());
    match Option::<Vec<_>>::from_iter(reasons).and_then(|all| all.into_iter().max()) {
        Some(SearchError::OutOfReach(_)) if query.may_rotate => variants(&Query {
            may_rotate: false,
            ..query.clone()
        }),
        Some(reason) => Err(reason),
        None => Ok(all.into_iter().flatten().collect()),
    }
}

/// Where moves are limited, it matters which hold is taken. The first block's bottom colour is not
/// tied to a centre, so it may start with the cube tipped.
fn places(query: &Query, cube: &Cube) -> Vec<StepPlace> {
    let mut places = grouped(&[query.kind], holds(query.kind, cube, query.on));
    if query.layers.is_some() && query.may_rotate {
        places = places.concat().into_iter().map(|hold| vec![hold]).collect();
    }
    let tips = if query.kind == StepKind::FirstBlock {
        4
    } else {
        1
    };
    let tip = |quarters| Move::shortest(Layer::Whole(Axis::X), quarters);
    let tipped = |holds: Vec<Rotation>| {
        (0..tips).map(move |quarters| StepPlace::new(cube, holds.clone(), tip(quarters)))
    };
    places.into_iter().flat_map(tipped).collect()
}

impl StepPlace {
    fn new(cube: &Cube, holds: Vec<Rotation>, tip: Option<Move>) -> Self {
        let held = cube.after(holds[0].moves());
        let tipped = tip.and_then(|tip| Rotation::aligning(cube, &held.after([tip])));
        Self {
            holds: tipped.map_or(holds, |hold| vec![hold]),
            held,
            start: CubieCube::of(&held).then(&CubieCube::of_moves(tip)),
        }
    }
}

/// Gives the holds in which a step may be made in its usual place. A pair is for the cross with the
/// most pairs on it, and on a tie for the one below.
pub(super) fn holds(kind: StepKind, cube: &Cube, on: Colors) -> Vec<Rotation> {
    if kind.is_as_held() {
        return vec![Rotation::NONE];
    }
    let is_wanted = |hold: &Rotation| {
        kind.description()
            .on
            .iter()
            .any(|&face| on.allows(cube.centre(hold.source(face))))
    };
    let holds = Vec::from_iter(Rotation::all().filter(is_wanted));
    if kind != StepKind::Pair {
        return holds;
    }
    best_of(holds, |hold| {
        let pairs = pairs_on_cross(&CubieCube::of(&cube.after(hold.moves())));
        (
            pairs.map(usize::count_ones),
            hold.source(Face::D) == Face::D,
        )
    })
}

pub(super) fn best_of<K: Ord>(
    holds: Vec<Rotation>,
    score: impl Fn(Rotation) -> K,
) -> Vec<Rotation> {
    let best = holds.iter().copied().map(&score).max();
    holds
        .into_iter()
        .filter(|&hold| Some(score(hold)) == best)
        .collect()
}

/// Groups the holds that have each of some steps at the same place.
pub(super) fn grouped(kinds: &[StepKind], mut holds: Vec<Rotation>) -> Vec<Vec<Rotation>> {
    let place = |hold: &Rotation| {
        let set = |faces: &&[Face]| {
            faces
                .iter()
                .map(|&face| 1 << hold.source(face) as u32)
                .sum::<u32>()
        };
        Vec::from_iter(
            kinds
                .iter()
                .flat_map(|kind| kind.description().place)
                .map(set),
        )
    };
    holds.sort_by_cached_key(place);
    holds
        .chunk_by(|a, b| place(a) == place(b))
        .map(<[Rotation]>::to_vec)
        .collect()
}

/// Gives a bit for each pair that is in, at FR, FL, BL and BR, if the cube has a cross below.
pub(super) fn pairs_on_cross(cubies: &CubieCube) -> Option<usize> {
    let solved = CubieCube::solved();
    let is_in = |pair: usize| {
        cubies.corners[4 + pair] == solved.corners[4 + pair]
            && cubies.edges[8 + pair] == solved.edges[8 + pair]
    };
    (cubies.edges[4..8] == solved.edges[4..8])
        .then(|| (0..4).map(|pair| usize::from(is_in(pair)) << pair).sum())
}

/// Gives a bit for each pair that the step must keep, if it can start on the cube as it is held.
pub(super) fn kept_pairs(kind: StepKind, held: &CubieCube) -> Result<usize, SearchError> {
    match kind {
        StepKind::Pair => match pairs_on_cross(held).ok_or(SearchError::NoCross)? {
            pairs if pairs % 2 == 1 => Err(SearchError::NoOpenSlot),
            pairs => Ok(pairs >> 1),
        },
        StepKind::Htr if Reduction::of(held) != Reduction::Domino => Err(SearchError::NoDomino),
        _ => Ok(0),
    }
}

/// Gives the colours of the faces that fix a step's place.
pub(super) fn place_colors(kind: StepKind, held: &Cube) -> Vec<Vec<Color>> {
    let colors = |faces: &&[Face]| faces.iter().map(|&face| held.centre(face)).collect();
    kind.description().place.iter().map(colors).collect()
}

impl Variant {
    fn new(query: &Query, is_on_inverse: bool, place: StepPlace) -> Result<Self, SearchError> {
        let StepPlace { holds, held, start } = place;
        let kept = kept_pairs(query.kind, &start)?;
        let other = query.side(!is_on_inverse);
        let other_hold = other.and_then(|other| Rotation::aligning(&other, &held));
        let variant = Self {
            colors: place_colors(query.kind, &held),
            is_on_inverse,
            goal: StepGoal::new(query.kind, kept, layers_in(holds[0], query)),
            start,
            searched: [holds[0], other_hold.unwrap_or(holds[0])],
            shown: Some(holds)
                .filter(|_| query.may_rotate)
                .unwrap_or(vec![Rotation::NONE]),
        };
        variant.search()?;
        Ok(variant)
    }

    pub(super) fn search(&self) -> Result<StepSearch<'_>, SearchError> {
        StepSearch::new(&self.goal, self.start)
            .map_err(|obstacle| out_of_reach(obstacle, self.searched[0]))
    }

    pub(super) fn found(&self, way: &Way) -> Found {
        let solution = way.engine.easiest_angle(way.moves);
        let (rotation, own) = self.easiest(&solution);
        let [moves, on_inverse] = self.sides(own, way.opening);
        let end = || self.end(way);
        let name = |face| rotation.destination(self.searched[0].source(face));
        Found {
            rotation,
            moves,
            on_inverse,
            top_turns: way.engine.top_turns(&solution),
            colors: self.colors.clone(),
            landmark: Landmark::of(self.goal.kind, end, name),
        }
    }

    /// Gives the cube itself after a way, since its inverse may have another subset.
    fn end(&self, way: &Way) -> CubieCube {
        let end = self.start.between(way.opening, way.moves);
        if self.is_on_inverse {
            end.inverse()
        } else {
            end
        }
    }

    /// Gives the moves on the cube and those on its inverse.
    fn sides(&self, own: Vec<Move>, opening: &[Move]) -> [Vec<Move>; 2] {
        let other = in_order(opening.iter().map(|&turn| self.searched[1].unrotated(turn)));
        if self.is_on_inverse {
            [other, own]
        } else {
            [own, other]
        }
    }

    /// Gives a solution of the search in the hold that makes it easiest to turn, rotation first.
    fn easiest(&self, solution: &[Move]) -> (Rotation, Vec<Move>) {
        let in_hold = |&hold: &Rotation| {
            let renamed = |&turn: &Move| hold.rotated(self.searched[0].unrotated(turn));
            (hold, in_order(solution.iter().map(renamed)))
        };
        let cost = |(hold, moves): &(Rotation, Vec<Move>)| {
            effort(hold.moves().chain(moves.iter().copied()))
        };
        let spellings = self.shown.iter().map(in_hold);
        spellings
            .min_by_key(cost)
            .unwrap_or((Rotation::NONE, Vec::new()))
    }
}

/// Gives the query's layers as a search in some hold sees them.
fn layers_in(hold: Rotation, query: &Query) -> Option<Layers> {
    let turned = if query.may_rotate {
        Rotation::NONE
    } else {
        hold
    };
    query
        .layers
        .as_ref()
        .map(|layers| layers.renamed(|turn| turned.rotated(turn)))
}

/// The error names any piece as the player holds the cube.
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
