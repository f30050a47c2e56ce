//! The cross: one edge at a time, by the fewest turns that keep the finished edges.

use std::cmp::Reverse;
use std::sync::OnceLock;

use crate::cube::{Cube, Face, Move, Rotation};
use crate::cubie::{CubieCube, Slot};
use crate::method::plan::{Chunk, Plan, Reason};
use crate::method::stage::{Advance, Stage, solved_pieces};
use crate::search::{Coordinate, Generators, Goal, Ida, Piece};

/// Sets of cross edges have a bit for each, in the order of their slots.
const WHOLE_CROSS: usize = 0b1111;
/// No cross takes more.
const MOST_TURNS: usize = 8;

/// The search that brings a set of cross edges home. Its solutions are so short that a small table
/// for each two of them will do.
fn search(edges: usize) -> &'static Ida {
    static SEARCHES: [OnceLock<Ida>; 16] = [const { OnceLock::new() }; 16];
    SEARCHES[edges].get_or_init(|| {
        let members = Vec::from_iter(
            (0..4)
                .filter(|bit| edges >> bit & 1 == 1)
                .map(|bit| Piece::Edge(4 + bit)),
        );
        let partners = members.iter().cycle().skip(1);
        let table = |(&a, &b): (&Piece, &Piece)| [Coordinate::Nothing, Coordinate::Pieces(a, b)];
        Ida::new(Goal {
            tables: &Vec::from_iter(members.iter().zip(partners).map(table)),
            moves: Generators::FaceTurns,
            within: Generators::Nothing,
        })
    })
}

/// Of the shortest ways to add an edge, the one that leaves the most solved.
pub(super) fn plan(cube: &Cube, base: Face) -> Option<Plan> {
    let held = cube.after(Rotation::onto(base).moves());
    let merit = |turns: &Vec<Move>| {
        let after = held.after(turns.iter().copied());
        Reverse((Advance::of(&after, Face::D), solved_pieces(&after)))
    };
    let best = shortest_ways(&held).into_iter().min_by_key(merit)?;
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

fn shortest_ways(held: &Cube) -> Vec<Vec<Move>> {
    let is_home = |&bit: &usize| Slot::EDGES[4 + bit].is_solved(held);
    let finished: usize = (0..4).filter(is_home).map(|bit| 1 << bit).sum();
    let goals = (0..4)
        .filter(|bit| !is_home(bit))
        .map(|bit| finished | 1 << bit);
    let of_length =
        |turns| Vec::from_iter(goals.clone().flat_map(|edges| ways(held, edges, turns)));
    (1..=MOST_TURNS)
        .map(of_length)
        .find(|ways| !ways.is_empty())
        .unwrap_or_default()
}

/// Every way to complete the cross in exactly so many turns.
pub(super) fn completions(held: &Cube, turns: usize) -> Vec<Vec<Move>> {
    ways(held, WHOLE_CROSS, turns)
}

fn ways(held: &Cube, edges: usize, turns: usize) -> Vec<Vec<Move>> {
    let ida = search(edges);
    ida.solutions(&ida.values(&CubieCube::of(held)), turns)
}
