use super::*;
use crate::cube::Cube;
use crate::notation::{Algorithm, simplified};
use crate::scramble::Scrambler;
use crate::tables::{AxisTurn, Effect, KnownEffect, effect, length, unsolved};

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

/// These leave three corners, three edges, two twists, two flips, parity, two swaps, and three
/// other corners.
const LEFTOVERS: [&str; 7] = [
    "[R U R', D]",
    "[M2, U R U' R']",
    "[R' D R F D F', U]",
    "(M' U)2 M' U2 (M U)2 M U2",
    "R U R' U' R' F R2 U' R' U' R U R' F'",
    "M2 U M2 U2 M2 U M2",
    "[B L B', R2]",
];

/// Gives the cube that a skeleton solves but for the leftovers whose bits are set.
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

#[test]
fn any_mix_of_cycles_twists_flips_and_parity_is_finished() {
    let mut scrambler = Scrambler::seeded(1);
    for mix in (0..128_u32).filter(|mix| mix.count_ones() <= 2) {
        let skeleton = scrambler.turns(Some(18), &Cube::default());
        let cube = cube_for(&skeleton, mix);
        let mut moves = Vec::from_iter(skeleton.moves());
        let found = finish(&cube, &moves).unwrap().unwrap();
        let mut length = moves.len();
        for one in &found.insertions {
            one.put_into(&mut moves);
            length = length + one.moves.len() - one.cancelled;
        }
        assert!(cube.after(moves.clone()).is_solved(), "{mix}");
        assert_eq!(simplified(moves), found.solution);
        assert_eq!(found.solution.moves().count(), length);
        assert!(length <= 18 + 13 * mix.count_ones() as usize, "{mix}");
    }
}
