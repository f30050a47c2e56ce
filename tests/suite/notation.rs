//! Tests that check how the library reads and prints algorithms.

use cube::{Algorithm, Mode, Move};

use crate::chance::{Chance, all_layers};

fn inverted(moves: &[Move]) -> Vec<Move> {
    moves.iter().rev().map(|turn| turn.inverse()).collect()
}

fn flat(chance: &mut Chance) -> (String, Vec<Move>) {
    let length = chance.pick(&[0, 1, 2, 3, 70, 700]);
    let moves = chance.moves(&all_layers(), length);
    (Algorithm::from_iter(moves.clone()).to_string(), moves)
}

/// Returns random nested notation, and the moves that it means.
fn tree(chance: &mut Chance, depth: usize) -> (String, Vec<Move>) {
    if depth == 0 {
        return flat(chance);
    }
    let [(a, first), (b, second)] = [depth - 1, chance.below(depth)].map(|d| tree(chance, d));
    let times = chance.below(4);
    let back = inverted(&first);
    let last = inverted(&second);
    let repeated = format!("({a}){times}");
    let (text, moves) = match chance.below(5) {
        0 => (format!("[{a}, {b}]1"), vec![first, second, back, last]),
        1 => (format!("[{a}: {b}]1"), vec![first, second, back]),
        2 => (format!("{b} {repeated}"), vec![second, first.repeat(times)]),
        3 => (format!("{repeated}' {b}"), vec![back.repeat(times), second]),
        _ => (format!("{a} {b}"), vec![first, second]),
    };
    (text, moves.concat())
}

fn algorithms() -> impl Iterator<Item = (Algorithm, Vec<Move>)> {
    let mut chance = Chance::new(1);
    let trees = (0..500).map(move |round| tree(&mut chance, round % 5));
    trees.map(|(text, moves)| (text.parse().expect(&text), moves))
}

#[test]
fn nested_notation_unfolds_to_its_moves() {
    for (algorithm, moves) in algorithms() {
        assert_eq!(Vec::from_iter(algorithm.moves()), moves);
        assert_eq!(
            Vec::from_iter(algorithm.inverse().moves()),
            inverted(&moves)
        );
    }
}

#[test]
fn printing_then_parsing_gives_the_same_algorithm() {
    for (algorithm, _) in algorithms() {
        assert_eq!(algorithm.to_string().parse(), Ok(algorithm));
    }
}

#[test]
fn a_comment_ends_with_its_line_and_an_error_knows_its_place() {
    let parse = |text| Algorithm::parse(text, Mode::Classic);
    assert_eq!(parse("R // one\r\n2. U"), parse("R U"));
    assert_eq!(parse("R // one\nU hello").unwrap_err().span, 11..16);
    for flawed in ["R ?", "R u", "R Q"] {
        assert_eq!(parse(flawed).unwrap_err().span, 2..3);
    }
}
