//! The cross: one edge at a time, by the fewest turns that keep the finished edges.

use std::array::from_fn;
use std::cmp::Reverse;
use std::sync::LazyLock;

use crate::cube::{Cube, Face, Move, Rotation, Sticker};
use crate::cubie::Slot;
use crate::method::chunk::Chunk;
use crate::method::plan::Plan;
use crate::method::reason::Reason;
use crate::method::stage::{Advance, Stage, solved_pieces};

/// Where the bottom-coloured sticker of each cross edge is.
type Spots = [Sticker; 4];

/// By face turn: where each sticker goes.
static DESTINATIONS: LazyLock<[[Sticker; 54]; 18]> = LazyLock::new(|| {
    from_fn(|turn| {
        let mut destinations = Sticker::ALL;
        Move::face_turn(turn).inverse().permute(&mut destinations);
        destinations
    })
});

/// By cross edge and spot: the turns that it needs if it may disturb the others.
static DISTANCES: LazyLock<[[usize; 54]; 4]> = LazyLock::new(|| homes().map(distances_to));

fn homes() -> Spots {
    Stage::Cross.slots(Face::D).map(|slot| slot.stickers()[0])
}

fn distances_to(home: Sticker) -> [usize; 54] {
    let mut distances = [usize::MAX; 54];
    let mut reached = vec![home];
    for distance in 0.. {
        reached.retain(|&spot| distances[spot as usize] == usize::MAX);
        if reached.is_empty() {
            break;
        }
        reached
            .iter()
            .for_each(|&s| distances[s as usize] = distance);
        let onward = |&spot: &Sticker| DESTINATIONS.iter().map(move |to| to[spot as usize]);
        reached = reached.iter().flat_map(onward).collect();
    }
    distances
}

/// Of the shortest ways to add an edge, the one that leaves the most solved.
pub(super) fn plan(cube: &Cube, base: Face) -> Option<Plan> {
    let held = cube.after(Rotation::onto(base).moves());
    let merit = |turns: &Vec<Move>| {
        let after = held.after(turns.iter().copied());
        Reverse((Advance::of(&after, Face::D), solved_pieces(&after)))
    };
    let best = shortest_ways(spots(&held)?).into_iter().min_by_key(merit)?;
    described(&held, base, best)
}

/// A plan for turns of the held cube that bring a cross edge home.
pub(super) fn described(held: &Cube, base: Face, turns: Vec<Move>) -> Option<Plan> {
    let after = held.after(turns.iter().copied());
    let is_gained = |slot: &Slot| !slot.is_solved(held) && slot.is_solved(&after);
    let gained = Stage::Cross.slots(Face::D).into_iter().find(is_gained)?;
    Some(Plan {
        hold: Rotation::onto(base),
        reason: Reason::CrossEdge,
        chunks: turns.into_iter().map(|turn| Chunk::once([turn])).collect(),
        pieces: vec![gained.colors(&after)],
    })
}

fn spots(held: &Cube) -> Option<Spots> {
    let bottom = held.centre(Face::D);
    let mut spots = homes();
    for (spot, home) in spots.iter_mut().zip(Stage::Cross.slots(Face::D)) {
        let side = held.centre(home.stickers()[1].face());
        let stickers = Slot::holding(&[bottom, side], held)?.stickers();
        *spot = *stickers.iter().find(|&&sticker| held[sticker] == bottom)?;
    }
    Some(spots)
}

fn shortest_ways(start: Spots) -> Vec<Vec<Move>> {
    let required = from_fn(|edge| start[edge] == homes()[edge]);
    let mut by_length = (1..).map(|turns| Search::run(start, required, turns));
    by_length.find(|ways| !ways.is_empty()).unwrap_or_default()
}

/// Every way to complete the cross in exactly so many turns.
pub(super) fn completions(held: &Cube, turns: usize) -> Vec<Vec<Move>> {
    spots(held).map_or(Vec::new(), |start| Search::run(start, [true; 4], turns))
}

struct Search {
    /// The edges that must end up home. If there are others, so must one of those.
    required: [bool; 4],
    path: Vec<Move>,
    ways: Vec<Vec<Move>>,
}

impl Search {
    fn run(start: Spots, required: [bool; 4], turns: usize) -> Vec<Vec<Move>> {
        let mut search = Self {
            required,
            path: Vec::new(),
            ways: Vec::new(),
        };
        search.extend(start, turns);
        search.ways
    }

    fn extend(&mut self, spots: Spots, left: usize) {
        if self.turns_needed(spots) > left {
            return;
        }
        if left == 0 {
            return self.ways.push(self.path.clone());
        }
        for (turn, destinations) in Move::face_turns().zip(&*DESTINATIONS) {
            self.path.push(turn);
            self.extend(spots.map(|spot| destinations[spot as usize]), left - 1);
            self.path.pop();
        }
    }

    /// A lower bound.
    fn turns_needed(&self, spots: Spots) -> usize {
        let distances = |required: bool| {
            let edges = (0..4).filter(move |&edge| self.required[edge] == required);
            edges.map(|edge| DISTANCES[edge][spots[edge] as usize])
        };
        distances(true)
            .chain(distances(false).min())
            .max()
            .unwrap_or(0)
    }
}
