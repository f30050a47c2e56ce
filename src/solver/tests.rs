use std::collections::{HashMap, HashSet};

use super::coset::Coset;
use super::order::Order;
use super::position::Position;
use super::pruning::{PHASE_1, PHASE_2, Pruning, TABLES, phase_1_turns};
use super::turns::{TURN_PIECES, Turn, TurnSet};
use super::*;
use crate::cube::{Mode, Move};
use crate::pieces::Pieces;
use crate::scramble::Dice;

fn index(turn: Move) -> Turn {
    Move::face_turns().position(|known| known == turn).unwrap()
}

/// Every cube within so many turns of solved, with its distance, found with the stickers alone.
fn near_cubes(depth: usize) -> HashMap<Cube, usize> {
    let mut distances = HashMap::from([(Cube::default(), 0)]);
    for distance in 1..=depth {
        let onward = |cube: Cube| Move::face_turns().map(move |turn| cube.after([turn]));
        for cube in Vec::from_iter(distances.keys().copied().flat_map(onward)) {
            distances.entry(cube).or_insert(distance);
        }
    }
    distances
}

#[test]
fn the_numbers_of_positions_are_the_known_ones() {
    let cubes = near_cubes(4);
    let at = |depth| cubes.values().filter(|&&found| found == depth).count();
    assert_eq!([1, 2, 3, 4].map(at), [18, 243, 3240, 43_239]);
}

#[test]
fn phase_1_has_the_known_numbers_of_positions() {
    let mut reached = HashSet::from([Coset::GOAL]);
    let mut grow = |_| {
        let onward = |coset: Coset| TurnSet::ALL.map(move |turn| coset.turned(turn, &TABLES));
        let before = reached.len();
        reached.extend(reached.clone().into_iter().flat_map(onward));
        reached.len() - before
    };
    assert_eq!([1, 2, 3, 4, 5].map(&mut grow), [4, 50, 592, 7156, 87_236]);
}

#[test]
fn pieces_and_coordinates_move_as_the_stickers_do() {
    let mut cube = Cube::default();
    for turn in Dice::seeded(1).turns(Some(3000), &cube).moves() {
        let before = Pieces::of(&cube);
        cube.turn(turn);
        let (after, turn) = (Pieces::of(&cube), index(turn));
        assert_eq!(before.then(&TURN_PIECES[turn]), after);
        assert_eq!(after.then(&after.inverse()), Pieces::solved());
        assert_eq!(Order::of(&before).turned(turn, &TABLES), Order::of(&after));
        let turned = Coset::of(&before, &TABLES).turned(turn, &TABLES);
        assert_eq!(turned, Coset::of(&after, &TABLES));
    }
}

fn assert_no_false_denials<P: Position>(pruning: &Pruning<P>) {
    let walk = Dice::seeded(2).turns(Some(400_000), &Cube::default());
    let is_allowed = |turn: &Turn| P::TURNS.0 >> turn & 1 == 1;
    let turns: Vec<Turn> = walk.moves().map(index).filter(is_allowed).collect();
    for stretch in turns.chunks(P::FILTER_WORDS.len()) {
        let mut position = P::GOAL;
        for (distance, &turn) in stretch.iter().enumerate() {
            assert!(pruning.allows(position, distance), "{stretch:?}");
            position = position.turned(turn, &TABLES);
        }
    }
}

#[test]
fn filters_never_deny_a_position_within_their_distance() {
    assert_no_false_denials(&PHASE_1);
    assert_no_false_denials(&PHASE_2);
}

#[test]
fn filters_deny_most_other_positions() {
    let mut dice = Dice::seeded(3);
    let coset = |_| Coset::of(&Pieces::of(&dice.fair_cube(Mode::Classic)), &TABLES);
    let passing = (0..2000).map(coset).filter(|&c| PHASE_1.allows(c, 8));
    assert!(passing.count() < 320);
}

/// Follows every way to the goal that the search may take, and counts them.
fn ways(coset: Coset, previous: Option<Turn>, left: usize, is_pruned: bool) -> usize {
    let turns = match (left, TurnSet::choices(previous, left)) {
        (0, _) => return usize::from(coset == Coset::GOAL),
        (_, turns) if is_pruned => phase_1_turns(coset, turns, left),
        (_, turns) => turns,
    };
    let onward = |turn| ways(coset.turned(turn, &TABLES), Some(turn), left - 1, is_pruned);
    turns.map(onward).sum()
}

#[test]
fn signposts_lose_no_way_to_the_goal() {
    let mut dice = Dice::seeded(4);
    for turns in (0..30).map(|round| dice.turns(Some(1 + round % 5), &Cube::default())) {
        let coset = Coset::of(&Pieces::of(&Cube::default().after(turns.moves())), &TABLES);
        let all = |is_pruned| [1, 2, 3, 4, 5].map(|left| ways(coset, None, left, is_pruned));
        assert_eq!(all(true), all(false), "{turns}");
    }
}

#[test]
fn every_cube_within_three_turns_gets_a_shortest_solution() {
    for (cube, distance) in near_cubes(3) {
        let solution = solve(&cube, Effort::Fast).unwrap();
        assert_eq!(solution.moves().count(), distance, "{}", cube.state());
    }
}

#[test]
fn solutions_of_up_to_seven_turns_agree_with_a_search_from_both_ends() {
    let (near, mut dice, solved) = (near_cubes(4), Dice::seeded(5), Cube::default());
    let approaches = near_cubes(3).into_iter();
    let approaches = Vec::from_iter(approaches.map(|(cube, turns)| (Pieces::of(&cube), turns)));
    for round in 0..60 {
        let cube = solved.after(dice.turns(Some(4 + round % 4), &solved).moves());
        let meets = |(way, turns): &(Pieces, usize)| {
            Some(turns + near.get(&Pieces::of(&cube).then(way).painted(Mode::Classic))?)
        };
        let length = solve(&cube, Effort::Fast).unwrap().moves().count();
        assert_eq!(Some(length), approaches.iter().filter_map(meets).min());
    }
}
