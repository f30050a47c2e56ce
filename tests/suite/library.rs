//! The library's smaller offerings.

use cube::{Algorithm, Cube, Mode, Move, Scrambler};

use crate::chance::{Chance, all_layers};
use crate::moves::after;
use crate::program::{cube, cube_after};

fn algorithm(text: &str) -> Algorithm {
    text.parse().unwrap()
}

#[test]
fn a_move_is_read_as_it_is_printed() {
    for turn in Chance::new(1).moves(&all_layers(), 200) {
        assert_eq!(turn.to_string().parse(), Ok(turn));
    }
    assert!(
        ["", "R U", "R5", "K"]
            .iter()
            .all(|text| text.parse::<Move>().is_err())
    );
}

#[test]
fn an_algorithm_knows_its_measures() {
    assert_eq!(algorithm("R L R U U' M").simplified(), algorithm("R2 L M"));
    assert_eq!(
        algorithm("R U M x y r").mirrored(),
        algorithm("L' U' M x y' l'")
    );
    assert_eq!(algorithm("R U2 D' B D'").order(), 1260);
    assert_eq!(algorithm("M2 r x").length().quarter_turns, 5);
}

#[test]
fn a_scrambler_draws_the_programs_cubes() {
    let mut scrambler = Scrambler::seeded(7);
    let scrambles = cube(&["scramble", "--seed", "7", "--count", "3"], "").out;
    assert_eq!(scrambles.lines().count(), 3);
    for line in scrambles.lines() {
        let moves = scrambler.scramble().unwrap();
        assert_eq!(
            after(Cube::default(), moves.moves()),
            cube_after(line, Mode::Classic)
        );
    }
}

#[test]
fn cubies_are_numbered_as_kociemba_numbers_them() {
    let turned = cube_after("F", Mode::Standard);
    assert_eq!(turned.corners().map(|c| c.home()), [1, 5, 2, 3, 0, 4, 6, 7]);
    assert_eq!(
        turned.corners().map(|c| c.orientation()),
        [1, 2, 0, 0, 2, 1, 0, 0]
    );
    assert_eq!(
        turned.edges().map(|e| e.home()),
        [0, 9, 2, 3, 4, 8, 6, 7, 1, 5, 10, 11]
    );
    assert_eq!(
        turned.edges().map(|e| e.orientation()),
        [0, 1, 0, 0, 0, 1, 0, 0, 1, 1, 0, 0]
    );
}
