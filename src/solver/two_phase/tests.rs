use std::collections::{HashMap, HashSet};

use super::coordinate::Coordinate;
use super::phase1::Phase1Coord;
use super::phase2::Phase2Coord;
use super::pruning::{PHASE_1, PHASE_2, Pruning, TABLES, phase_1_moves};
use super::view::SearchView;
use super::{Effort, solve};
use crate::cube::{Cube, Mode, Move};
use crate::cubie::CubieCube;
use crate::notation::Algorithm;
use crate::scramble::Scrambler;
use crate::search::{MOVE_CUBES, MoveIndex, MoveSet};

fn index(turn: Move) -> MoveIndex {
    { MoveSet::ALL }
        .find(|known| known.to_move() == turn)
        .unwrap()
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
    let mut reached = HashSet::from([Phase1Coord::GOAL]);
    let mut grow = |_| {
        let onward = |coord: Phase1Coord| MoveSet::ALL.map(move |turn| coord.turned(turn, &TABLES));
        let before = reached.len();
        reached.extend(reached.clone().into_iter().flat_map(onward));
        reached.len() - before
    };
    assert_eq!([1, 2, 3, 4, 5].map(&mut grow), [4, 50, 592, 7156, 87_236]);
}

#[test]
fn cubies_and_coordinates_move_as_the_stickers_do() {
    let mut cube = Cube::default();
    for turn in Scrambler::seeded(1).turns(Some(3000), &cube).moves() {
        let before = CubieCube::of(&cube);
        cube.turn(turn);
        let (after, turn) = (CubieCube::of(&cube), index(turn));
        assert_eq!(before.then(&MOVE_CUBES[turn]), after);
        assert_eq!(after.then(&after.inverse()), CubieCube::solved());
        assert_eq!(
            Phase2Coord::of(&before).turned(turn, &TABLES),
            Phase2Coord::of(&after)
        );
        let turned = Phase1Coord::of(&before).turned(turn, &TABLES);
        assert_eq!(turned, Phase1Coord::of(&after));
    }
}

fn assert_no_false_denials<P: Coordinate>(pruning: &Pruning<P>) {
    let walk = Scrambler::seeded(2).turns(Some(400_000), &Cube::default());
    let is_allowed = |turn: &MoveIndex| P::MOVES.contains(*turn);
    let moves: Vec<MoveIndex> = walk.moves().map(index).filter(is_allowed).collect();
    for stretch in moves.chunks(P::FILTER_WORDS.len()) {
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
    let mut scrambler = Scrambler::seeded(3);
    let coord = |_| Phase1Coord::of(&CubieCube::of(&scrambler.fair_cube(Mode::Classic)));
    let passing = (0..2000).map(coord).filter(|&c| PHASE_1.allows(c, 8));
    assert!(passing.count() < 320);
}

/// Follows every way to the goal that the search may take, and counts them.
fn ways(coord: Phase1Coord, previous: Option<MoveIndex>, left: usize, is_pruned: bool) -> usize {
    let moves = match (left, MoveSet::phase_1(previous, left)) {
        (0, _) => return usize::from(coord == Phase1Coord::GOAL),
        (_, moves) if is_pruned => phase_1_moves(coord, moves, left),
        (_, moves) => moves,
    };
    let onward = |turn| ways(coord.turned(turn, &TABLES), Some(turn), left - 1, is_pruned);
    moves.map(onward).sum()
}

#[test]
fn the_move_filter_loses_no_way_to_the_goal() {
    let mut scrambler = Scrambler::seeded(4);
    for moves in (0..30).map(|round| scrambler.turns(Some(1 + round % 5), &Cube::default())) {
        let coord = Phase1Coord::of(&CubieCube::of(&Cube::default().after(moves.moves())));
        let all = |is_pruned| [1, 2, 3, 4, 5].map(|left| ways(coord, None, left, is_pruned));
        assert_eq!(all(true), all(false), "{moves}");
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
    let (near, mut scrambler, solved) = (near_cubes(4), Scrambler::seeded(5), Cube::default());
    let approaches = near_cubes(3).into_iter();
    let approaches = Vec::from_iter(approaches.map(|(cube, moves)| (CubieCube::of(&cube), moves)));
    for round in 0..60 {
        let cube = solved.after(scrambler.turns(Some(4 + round % 4), &solved).moves());
        let meets = |(way, moves): &(CubieCube, usize)| {
            Some(moves + near.get(&CubieCube::of(&cube).then(way).painted(Mode::Classic))?)
        };
        let length = solve(&cube, Effort::Fast).unwrap().moves().count();
        assert_eq!(Some(length), approaches.iter().filter_map(meets).min());
    }
}

fn views_left(moves: &str) -> Vec<SearchView> {
    let cube = Cube::default().after(moves.parse::<Algorithm>().unwrap().moves());
    let mut views = SearchView::all(&cube);
    SearchView::drop_duplicates(&mut views);
    views
}

#[test]
fn symmetry_counts_only_where_corners_and_edges_both_have_it() {
    let superflip = views_left("((M' U)4 x y')3");
    assert_eq!((superflip.len(), superflip[0].openings.count()), (1, 4));
    let only_edges_moved = "M2 U M U2 M' U M2 x (R2 U R U R' U' R' U' R' U R') z (M' U)4 z' x'";
    for moves in [only_edges_moved, "[R U R', D] [F, R B R']"] {
        let views = views_left(moves);
        assert!(
            views.len() == 6 && views.iter().all(|view| view.openings == MoveSet::ALL),
            "{moves}"
        );
    }
}
