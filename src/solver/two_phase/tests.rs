use std::collections::{HashMap, HashSet};

use super::cosets::{self, Start};
use super::view::{SearchView, Trail};
use super::{Effort, solve};
use crate::cube::{Cube, Mode, Move};
use crate::cubie::CubieCube;
use crate::notation::Algorithm;
use crate::scramble::Scrambler;
use crate::tables::{
    MOVE_CUBES, MoveIndex, MoveSet, PHASE_1, PHASE_2, Phase1Coord, Phase2Coord, PhaseCoord,
    Pruning, Stabilizer, TABLES, phase_1_moves, renamed,
};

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
        let after = CubieCube::of(&cube);
        let turn = index(turn);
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

fn assert_no_false_denials<P: PhaseCoord>(pruning: &Pruning<P>) {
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
    let near = near_cubes(4);
    let mut scrambler = Scrambler::seeded(5);
    let solved = Cube::default();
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
    let mut views = SearchView::all(&CubieCube::of(&cube));
    SearchView::drop_duplicates(&mut views);
    views
}

#[test]
fn symmetry_counts_only_where_corners_and_edges_both_have_it() {
    let superflip = views_left("((M' U)4 x y')3");
    assert_eq!(
        (
            superflip.len(),
            superflip[0].stabilizer.distinct_moves().count()
        ),
        (1, 4)
    );
    let only_edges_moved = "M2 U M U2 M' U M2 x (R2 U R U R' U' R' U' R' U R') z (M' U)4 z' x'";
    for moves in [only_edges_moved, "[R U R', D] [F, R B R']"] {
        let views = views_left(moves);
        assert!(
            views.len() == 6
                && views
                    .iter()
                    .all(|view| view.stabilizer == Stabilizer::TRIVIAL),
            "{moves}"
        );
    }
}

#[test]
fn a_level_at_a_time_finds_the_same_ways() {
    let mut scrambler = Scrambler::seeded(6);
    let mut coord = |length| {
        let moves = scrambler.turns(Some(length), &Cube::default());
        Phase1Coord::of(&CubieCube::of_moves(moves.moves()))
    };
    let coords = [5, 6, 7, 8, 8, 9, 20].map(&mut coord);
    let found = cosets::ways(coords.into_iter().map(|coord| (coord, MoveSet::ALL)), 8);
    let count = |coset| found.iter().filter(|way| way.coset == coset).count();
    assert!(found.len() > 100);
    assert!(
        (0..7)
            .map(count)
            .eq(coords.map(|coord| ways(coord, None, 8, true)))
    );
}

/// The start of a solution that has two pre-moves, two moves and then eight more in phase 1.
fn start_of(solution: &[MoveIndex], number: usize) -> (SearchView, Start) {
    let undoing = solution.iter().rev().map(|turn| turn.inverse().to_move());
    let mut view = SearchView::all(&CubieCube::of_moves(undoing))[0];
    view.number = number;
    let (mut trail, [.., a, b]) = (Trail::new(view), solution) else {
        panic!()
    };
    trail.pre_moves = vec![*b, a.inverse()];
    trail.path = solution[..2].to_vec();
    let cubies = [*a, *b]
        .iter()
        .rfold(view.cubies, |cubies, &turn| MOVE_CUBES[turn].then(&cubies));
    let cubies = trail
        .path
        .iter()
        .fold(cubies, |cubies, &turn| cubies.then(&MOVE_CUBES[turn]));
    (view, Start::new(&trail, Phase1Coord::of(&cubies), 8))
}

#[test]
fn starts_that_are_alike_share_a_search_and_each_gets_its_own_solution() {
    let solution: Algorithm = "F R' U B L2 D' F' U2 L B R' D".parse().unwrap();
    let image =
        |symmetry| Vec::from_iter(solution.moves().map(|turn| renamed(index(turn), symmetry)));
    let (views, mut starts): (Vec<_>, Vec<_>) = (0..16).map(|s| start_of(&image(s), s)).unzip();
    let tasks = cosets::tasks(&mut starts);
    assert_eq!((tasks.len(), tasks[0].len()), (1, 1));
    let candidates = cosets::candidates(&tasks[0], &views, 0);
    let is_solved = |found: &&Trail| found.twins().last() == Some(CubieCube::solved());
    let solutions = candidates
        .iter()
        .filter(is_solved)
        .map(|found| found.solution(1));
    assert!(solutions.eq((0..16).map(|s| image(s).into_iter().map(MoveIndex::to_move).collect())));
}

#[test]
fn a_cube_that_needs_the_deep_sweeps_is_solved() {
    let moves: Algorithm = "F U' F2 D' B U R' F' L D' R' U' L U B' D2 R' F U2 D2"
        .parse()
        .unwrap();
    let cube = Cube::default().after(moves.moves());
    assert_eq!(solve(&cube, Effort::Fast).unwrap().moves().count(), 20);
}
