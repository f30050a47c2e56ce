use std::collections::HashMap;

use super::placing::filled;
use super::slices::with_slices;
use super::*;
use crate::cube::{Axis, Cube, Layer, Move, Rotation};
use crate::cubie::Cubie;
use crate::notation::{Algorithm, simplified};
use crate::scramble::Scrambler;
use crate::tables::{
    AxisTurn, Effect, KnownEffect, MoveIndex, cancelled, effect, length, unsolved,
};

fn runs(algorithm: crate::tables::StoredAlgorithm) -> Vec<AxisTurn> {
    algorithm.turns().collect()
}

#[test]
fn each_algorithm_of_few_pieces_does_what_its_case_says() {
    let mut checked = 0;
    for entry in KnownEffect::in_slots(|_| true) {
        let cubies = entry.cubies();
        assert!(Effect::of(&cubies).unwrap().cubies() == cubies);
        assert!(
            entry
                .algorithms()
                .all(|algorithm| effect(&runs(algorithm)) == cubies)
        );
        checked += 1;
    }
    assert!(checked > 10_000, "{checked}");
}

/// There are 1008 three-cycles of corners, and only the 16 hardest take more than 11 moves.
#[test]
fn the_three_cycles_have_their_known_shortest_lengths() {
    let shortest = |is_wanted: fn(u32) -> bool| {
        let entries = KnownEffect::in_slots(|slots| slots.count_ones() == 3 && is_wanted(slots));
        let cycles = entries.filter(|entry| {
            let cubies = entry.cubies();
            (0..8).any(|slot| cubies.corners[slot].home() != slot) || unsolved(&cubies) > 0xFF
        });
        Vec::from_iter(cycles.map(|entry| length(&runs(entry.algorithms().next().unwrap()))))
    };
    let (corners, edges) = (
        shortest(|slots| slots <= 0xFF),
        shortest(|slots| slots & 0xFF == 0),
    );
    assert_eq!(
        (corners.iter().min(), edges.iter().min()),
        (Some(&8), Some(&6))
    );
    assert_eq!(corners.len(), 1008 - 16);
}

/// Algorithms that leave three corners, three edges, two twists, two flips, parity, two swaps, and
/// three other corners.
const LEFTOVERS: [&str; 7] = [
    "[R U R', D]",
    "[M2, U R U' R']",
    "[R' D R F D F', U]",
    "(M' U)2 M' U2 (M U)2 M U2",
    "R U R' U' R' F R2 U' R' U' R U R' F'",
    "M2 U M2 U2 M2 U M2",
    "[B L B', R2]",
];

/// Returns the cube that a skeleton solves but for the leftovers whose bits are set.
fn cube_for(skeleton: &Algorithm, mix: u32) -> Cube {
    let parts = (0..7)
        .filter(|bit| mix >> bit & 1 == 1)
        .map(|bit| LEFTOVERS[bit]);
    let left: Algorithm = Vec::from_iter(parts).join(" ").parse().unwrap();
    Cube::default().after(
        left.in_face_turns()
            .moves()
            .chain(skeleton.inverse().moves()),
    )
}

/// Finishes a skeleton, checks that both forms of the insertions come to the solution, and returns
/// the solution's length.
fn checked_length(cube: &Cube, skeleton: &[Move]) -> usize {
    let found = finish(cube, skeleton).unwrap().unwrap();
    let length = found.solution.moves().count();
    for insertions in [&found.written, &found.in_face_turns] {
        let moves = Algorithm::from_iter(filled(skeleton, insertions));
        assert!(cube.after(moves.moves()).is_solved(), "{moves}");
        assert!(in_runs(&moves) == in_runs(&found.solution), "{moves}");
        let added: usize = insertions.iter().map(Insertion::length).sum();
        let saved: usize = insertions.iter().map(|one| one.cancelled).sum();
        assert_eq!(skeleton.len() + added - saved, length, "{moves}");
    }
    length
}

fn in_runs(moves: &Algorithm) -> Vec<AxisTurn> {
    let face_turns = moves.in_face_turns();
    let indices = face_turns.moves().filter_map(MoveIndex::of);
    cancelled(indices.map(AxisTurn::of))
}

#[test]
fn any_mix_of_cycles_twists_flips_and_parity_is_finished() {
    let mut scrambler = Scrambler::seeded(1);
    for mix in (0..128_u32).filter(|mix| mix.count_ones() <= 2) {
        let skeleton = scrambler.turns(Some(18), &Cube::default());
        let cube = cube_for(&skeleton, mix);
        let moves = Vec::from_iter(skeleton.moves());
        let length = checked_length(&cube, &moves);
        assert!(length <= 18 + 13 * mix.count_ones() as usize, "{mix}");
    }
}

/// Returns random moves that keep DR on the axis of U and D.
fn domino_moves(scrambler: &mut Scrambler, count: usize) -> Vec<Move> {
    let turns = scrambler.turns(Some(4 * count), &Cube::default());
    let keeps_domino = |turn: &Move| turn.is_half() || turn.layer().axis() == Axis::Y;
    let kept = simplified(turns.moves().filter(keeps_domino));
    kept.moves().take(count).collect()
}

/// Returns the moves with E turned before each and after the last, by the digits of a number in
/// base 4.
fn with_turns_of_e(moves: &[Move], digits: usize) -> Algorithm {
    let slice = |at: usize| Move::shortest(Layer::Slice(Axis::Y), digits >> (2 * at));
    let pairs = (0..=moves.len()).map(|at| [slice(at), moves.get(at).copied()]);
    pairs.flatten().flatten().collect()
}

/// Returns the fewest face turns for each arrangement of the edges that some of the sequences
/// reach.
fn shortest_by_edges(all: impl Iterator<Item = Vec<AxisTurn>>) -> HashMap<[Cubie; 12], usize> {
    let mut shortest = HashMap::new();
    for runs in all {
        let known = shortest.entry(effect(&runs).edges).or_insert(usize::MAX);
        *known = length(&runs).min(*known);
    }
    shortest
}

#[test]
fn slices_are_as_short_as_trying_every_choice_at_every_point() {
    let mut scrambler = Scrambler::seeded(2);
    let cancelling = [
        "U R2 U2 D2 L2 D' F2",
        "F2 R2 U D' B2 U' D",
        "R2 U2 D2 R2 U2 D2 L2",
    ];
    let written = cancelling.map(|text| text.parse::<Algorithm>().unwrap().moves().collect());
    let random = (0..6).map(|_| domino_moves(&mut scrambler, 6));
    for moves in written.into_iter().chain(random) {
        let choices = 0..4_usize.pow(moves.len() as u32 + 1);
        let wanted = shortest_by_edges(choices.map(|n| in_runs(&with_turns_of_e(&moves, n))));
        let start = |count| in_runs(&Algorithm::from_iter(moves[..count].iter().copied()));
        let points = Vec::from_iter((0..=moves.len()).map(start));
        let whole = start(moves.len());
        let ways = with_slices(&whole, &points).into_iter().map(|way| way.runs);
        let found = shortest_by_edges(ways.chain([whole]));
        for (edges, length) in wanted {
            assert!(found[&edges] <= length, "{moves:?}");
        }
    }
}

/// Where the slices do not add up to nothing, the skeleton also leaves four centres.
#[test]
fn slices_that_were_taken_out_of_a_solution_go_back_in_on_every_axis() {
    let mut scrambler = Scrambler::seeded(3);
    for (number, rotation) in (0..24_usize).zip(Rotation::all()) {
        let start = scrambler.turns(Some(7), &Cube::default());
        let ending = domino_moves(&mut scrambler, 9);
        let turned = |ending: Algorithm| -> Algorithm {
            let moves = start.moves().chain(ending.moves());
            Algorithm::from_iter(moves.map(|turn| rotation.rotated(turn))).in_face_turns()
        };
        let solution = turned(with_turns_of_e(&ending, (number + 1) * 40_503));
        let skeleton = turned(Algorithm::from_iter(ending));
        let cube = Cube::default().after(solution.inverse().moves());
        let length = checked_length(&cube, &Vec::from_iter(skeleton.moves()));
        assert!(length <= solution.moves().count(), "{skeleton}");
    }
}

/// The slices make a run vanish, and the moves on either side of it then cancel far outwards.
#[test]
fn a_long_cancellation_is_seen() {
    let attempts = [
        (
            "U2 D2 B2 L2 U' D2 R2 U2 B2 D' R2 D2 B2",
            "B2 D2 R2 U R2 U2 F2 D2 U B2 D' U F2",
        ),
        (
            "U2 D' R2 U' D' L2 U' D2 B2 U D' B2 U' D' B2 L2",
            "L2 B2 D' U' F2 D2 U2 R2 U' F2 D2 L2 D'",
        ),
    ];
    for attempt in attempts {
        let [scramble, skeleton] =
            <[&str; 2]>::from(attempt).map(|text| text.parse::<Algorithm>().unwrap());
        let cube = Cube::default().after(scramble.moves());
        let length = checked_length(&cube, &Vec::from_iter(skeleton.moves()));
        assert!(length <= 10, "{skeleton}: {length}");
    }
}
