use std::collections::HashSet;
use std::hash::Hash;

use super::StepKind::{self, *};
use super::*;
use crate::cube::{Color, Colors, Cube, Face, Mode, Move, Rotation};
use crate::cubie::{Cubie, CubieCube, Slot};
use crate::notation::Algorithm;
use crate::scramble::Scrambler;
use crate::search::{Control, Layers, Obstacle, Permutation};
use crate::solver::SearchError;

/// The published numbers of positions at each depth, for a step in one fixed place.
#[rustfmt::skip]
const POSITIONS: [(StepKind, &[usize]); 6] = [
    (Eo, &[1, 2, 25, 202, 620, 900, 285, 13]),
    (Cross, &[1, 15, 158, 1394, 9809, 46381, 97254, 34966, 102]),
    (EoLine, &[1, 9, 91, 851, 6831, 41703, 130239, 88683, 1927, 1]),
    (Block222, &[1, 9, 90, 852, 7169, 44182, 131636, 68940, 561]),
    (XCross, &[1, 15, 172, 1950, 21535, 220368]),
    (EoCross, &[1, 15, 178, 1982, 21041, 204732]),
];

#[test]
fn each_step_has_the_published_numbers_of_positions_and_no_bound_is_too_high() {
    for (kind, expected) in POSITIONS {
        let ida = kind.search(0);
        let mut level = vec![ida.values(&CubieCube::solved())];
        let mut seen = HashSet::<_>::from_iter(level.clone());
        for (depth, &positions) in expected.iter().enumerate() {
            assert_eq!(level.len(), positions, "{kind:?} at {depth}");
            assert!(
                level
                    .iter()
                    .all(|node| (depth.min(1)..=depth).contains(&ida.lower_bound(node)))
            );
            let onward = |node| Move::face_turns().map(move |turn| ida.after(&node, [turn]));
            let parents = level.into_iter().filter(|_| depth + 1 < expected.len());
            level = parents
                .flat_map(onward)
                .filter(|&n| seen.insert(n))
                .collect();
        }
    }
}

fn found(kind: StepKind, cube: Cube, count: Option<usize>) -> Vec<Found> {
    find(
        &Query::new(kind, cube, Colors::default(), count),
        &mut Control::unwatched(),
    )
    .unwrap()
}

fn are_home(cube: &Cube, names: &str) -> bool {
    let slot = |name: &str| Slot::between(&Vec::from_iter(name.chars().filter_map(Face::named)));
    names
        .split(' ')
        .all(|name| slot(name).unwrap().is_solved(cube))
}

/// Says whether some pieces are home after any turn of the middle slice.
fn has_block(cube: &Cube, names: &str) -> bool {
    (0..4).any(|quarters| are_home(&cube.after(vec!["M".parse().unwrap(); quarters]), names))
}

fn is_level(cube: &Cube, face: Face) -> bool {
    let is_upright = |color: &Color| [Face::U, Face::D].contains(&cube.face_of(*color));
    cube.face(face).concat().iter().all(is_upright)
}

/// Judges a step by the stickers, on the cube as it is held.
fn is_done(kind: StepKind, cube: &Cube) -> bool {
    let is_oriented = cube.edges().iter().all(|edge| edge.orientation() == 0);
    match kind {
        Cross => are_home(cube, "DF DR DB DL"),
        XCross | Pair => are_home(cube, "DF DR DB DL FR DFR"),
        Eo => is_oriented,
        EoLine => is_oriented && are_home(cube, "DF DB"),
        EoCross => is_oriented && is_done(Cross, cube),
        Block222 => are_home(cube, "DL DB BL DBL"),
        Block223 => are_home(cube, "DL DB BL DBL DF FL DFL"),
        FirstBlock => has_block(cube, "DL BL DBL FL DFL"),
        Dr | Htr | Slice => is_oriented && is_level(cube, Face::U) && is_level(cube, Face::D),
        SecondBlock => has_block(cube, "DL BL DBL FL DFL DR FR DFR BR DBR"),
        Cmll => are_home(cube, "DL BL DBL FL DFL DR FR DFR BR DBR UFR UFL UBL UBR"),
        Oll => is_done(SecondBlock, cube) && is_done(Cross, cube) && is_done(Dr, cube),
        Coll => is_done(Oll, cube) && is_done(Cmll, cube),
        LastLayer | Solved => cube.is_solved(),
    }
}

/// A step on an axis is made as the cube is held, and any other ends in its usual place.
fn makes(kind: StepKind, cube: &Cube, way: &Found) -> bool {
    let mut holds = Rotation::all().filter(|&hold| kind.is_on_axis() || hold == Rotation::NONE);
    holds.any(|hold| {
        is_done(
            kind,
            &cube.after(way.played(Mode::Standard)).after(hold.moves()),
        )
    })
}

#[test]
fn every_variant_is_listed_once_and_ends_in_its_usual_place() {
    let variants = [
        (Cross, 6),
        (XCross, 6),
        (Eo, 3),
        (EoLine, 12),
        (EoCross, 12),
        (Block222, 8),
        (Block223, 12),
        (FirstBlock, 24),
        (Dr, 3),
    ];
    let mut scrambler = Scrambler::seeded(1);
    for (kind, number) in variants.repeat(3) {
        let cube = scrambler.fair_cube(Mode::Standard);
        let list = found(kind, cube, None);
        assert_eq!(list.len(), number, "{kind:?}");
        assert!(list.is_sorted_by_key(|one| one.moves.len()));
        assert!(list.iter().all(|one| makes(kind, &cube, one)));
    }
}

/// Says whether so many face turns can make a step, by trying every sequence in every hold.
fn is_within(kind: StepKind, cube: &Cube, moves: usize) -> bool {
    let is_there = || Rotation::all().any(|hold| is_done(kind, &cube.after(hold.moves())));
    is_there()
        || moves > 0
            && Move::face_turns().any(|turn| is_within(kind, &cube.after([turn]), moves - 1))
}

#[test]
fn no_shorter_solution_exists() {
    let mut scrambler = Scrambler::seeded(2);
    let solved = Cube::default();
    let mut checked = 0;
    for kind in [Cross, XCross, Eo, EoLine, Block222, Block223].repeat(6) {
        let cube = solved.after(scrambler.turns(Some(6), &solved).moves());
        if let length @ 1..=3 = found(kind, cube, Some(1))[0].moves.len() {
            assert!(!is_within(kind, &cube, length - 1), "{kind:?}");
            checked += 1;
        }
    }
    assert!(checked >= 10, "{checked}");
}

#[test]
fn pairs_keep_the_cross_and_each_other() {
    let mut cube = Scrambler::seeded(3).fair_cube(Mode::Standard);
    let on_white = |kind, cube| Query::new(kind, cube, Color::White.into(), None);
    let step = |kind, cube| find(&on_white(kind, cube), &mut Control::unwatched());
    assert_eq!(step(Pair, cube).err(), Some(SearchError::NoCross));
    cube.apply(step(Cross, cube).unwrap()[0].played(Mode::Standard));
    for open in (1..=4).rev() {
        let list = step(Pair, cube).unwrap();
        assert_eq!(list.len(), open);
        cube.apply(list[0].played(Mode::Standard));
    }
    assert_eq!(step(Pair, cube).err(), Some(SearchError::NoOpenSlot));
}

/// Returns one cube for each value of `key` that some moves can reach from the solved cube.
fn reached<K: Eq + Hash>(moves: &str, key: impl Fn(&CubieCube) -> K) -> Vec<CubieCube> {
    let moves: Algorithm = moves.parse().unwrap();
    let turns = Vec::from_iter(moves.moves().map(|turn| CubieCube::of_moves([turn])));
    crate::tables::reached(&turns, key)
}

fn is_htr(cubies: &CubieCube) -> bool {
    Htr.search(0).lower_bound(&Htr.search(0).values(cubies)) == 0
}

#[test]
fn every_cube_that_half_turns_make_is_htr() {
    let group = reached("U2 R2 F2 D2 L2 B2", |&cubies| cubies);
    assert_eq!(group.len(), 663_552);
    assert_eq!(group.iter().find(|cubies| !is_htr(cubies)), None);
}

/// Returns a domino for each order of the corners and each set of slots for the M slice's edges.
fn kinds_of_domino() -> impl Iterator<Item = CubieCube> {
    let moves = "U D R2 L2 F2 B2";
    let is_of_m_slice = |edge: Cubie| [1, 3, 5, 7].contains(&edge.home());
    let corners = reached(moves, |cubies| cubies.corners.map(|corner| corner.home()));
    let edges = reached(moves, |cubies| cubies.edges.map(is_of_m_slice));
    assert_eq!([corners.len(), edges.len()], [40_320, 70]);
    let joined = move |at: usize| CubieCube {
        corners: corners[at / 70].corners,
        edges: edges[at % 70].edges,
    };
    (0..40_320 * 70).map(joined)
}

/// The dominoes of one kind differ in the order of the four edges of each slice, and parity rules
/// out half of those orders. A search by chosen layers has patterns for its goal, and no tables.
#[test]
fn no_more_dominoes_are_htr_than_half_turns_make() {
    let admitted = Vec::from_iter(kinds_of_domino().filter(is_htr));
    assert_eq!(admitted.len() * 24 * 24 * 24 / 2, 663_552);

    let pattern = |cubies| Htr.pattern().after(&Permutation::of_cubies(cubies));
    let expected = HashSet::<_>::from_iter(admitted.iter().map(pattern));
    assert!(HashSet::from_iter(Htr.goals(0)) == expected);
}

#[test]
fn half_turns_solve_what_htr_leaves() {
    let mut scrambler = Scrambler::seeded(4);
    for mut cube in (0..5).map(|_| scrambler.fair_cube(Mode::Classic)) {
        let too_early = Query::new(Htr, cube, Colors::default(), None);
        assert!(find(&too_early, &mut Control::unwatched()).is_err());
        cube.apply(found(Dr, cube, Some(1))[0].played(Mode::Standard));
        cube.apply(found(Htr, cube, None)[0].played(Mode::Standard));
        let by_half_turns = Query {
            layers: Layers::named("U2 R2 F2 D2 L2 B2"),
            ..Query::new(Solved, cube, Colors::default(), None)
        };
        let moves = find(&by_half_turns, &mut Control::unwatched())
            .unwrap()
            .remove(0)
            .moves;
        assert!(moves.iter().all(|turn| turn.is_half()) && cube.after(moves).is_solved());
    }
}

#[test]
fn several_solutions_really_differ() {
    let cube = Scrambler::seeded(5).fair_cube(Mode::Standard);
    for kind in [Cross, Eo, FirstBlock] {
        let list = found(kind, cube, Some(40));
        let lines = HashSet::<_>::from_iter(list.iter().map(|one| one.played(Mode::Standard)));
        assert!(lines.len() == 40 && list.is_sorted_by_key(|one| one.moves.len()));
        for one in list {
            let without = |at: usize| one.moves[..at].iter().chain(&one.moves[at + 1..]).copied();
            let is_needless =
                |at| is_done(kind, &cube.after(one.rotation.moves().chain(without(at))));
            assert!(!(0..one.moves.len()).any(is_needless), "{:?}", one.moves);
        }
    }
}

fn limited(
    kind: StepKind,
    scramble: &str,
    layers: &str,
    count: usize,
) -> Result<Vec<Found>, SearchError> {
    let cube = Cube::default().after(scramble.parse::<Algorithm>().unwrap().moves());
    let query = Query {
        layers: Layers::named(layers),
        ..Query::new(kind, cube, Colors::default(), Some(count))
    };
    find(&query, &mut Control::unwatched())
}

#[test]
fn meeting_in_the_middle_finds_the_lengths_that_the_tables_do() {
    let mut scrambler = Scrambler::seeded(6);
    for kind in [
        Cross, XCross, Eo, EoLine, EoCross, Block222, Block223, FirstBlock, Dr,
    ] {
        let scramble = scrambler.turns(Some(7), &Cube::default());
        let cube = Cube::default().after(scramble.moves());
        let met = &limited(kind, &scramble.to_string(), kind.description().layers, 1).unwrap()[0];
        assert_eq!(
            met.moves.len(),
            found(kind, cube, Some(1))[0].moves.len(),
            "{kind:?}"
        );
        assert!(makes(kind, &cube, met), "{kind:?}");
    }
}

/// The lengths are those that twips gives.
#[test]
fn the_shortest_algorithms_by_some_layers_are_all_found() {
    let rows = [
        ("RUF", "R2 B2 R F R' B2 R F' R", [12, 13, 13, 13, 13]),
        ("RUF", "L2 B2 F2 R2 D L2 B2 F2 R2 U'", [11, 11, 11, 11, 12]),
        (
            "RUD",
            "R2 D B2 U' B2 R2 D' F2 U F2 U'",
            [13, 13, 13, 13, 14],
        ),
        ("RUD", "B2 U' L' R B2 L R' U' B2", [11, 13, 13, 13, 13]),
    ];
    for (layers, scramble, lengths) in rows {
        let list = limited(Solved, scramble, layers, 5).unwrap();
        assert!(
            list.iter().map(|one| one.moves.len()).eq(lengths),
            "{scramble}"
        );
    }
}

/// Each step comes with its layers, a scramble, and the length of a solution.
const LATER_STEPS: [(StepKind, &str, &str, usize); 7] = [
    (Oll, "RU", "R U2 R' U' R U' R' U", 7),
    (Oll, "URFDLB", "F U R U' R' F' U", 6),
    (Coll, "RUD", "R U2 R D R' U2 R D' R2", 9),
    (Cmll, "RUF", "U F U R U' R' U R U' R' F' U2", 10),
    (LastLayer, "URFDLB", "U R U2 R' U' R U' R' U", 7),
    (SecondBlock, "RUMr", "M U R U' r' U2 R", 6),
    (Solved, "rU", "r U r2", 3),
];

#[test]
fn each_later_step_is_done_by_its_layers_between_its_free_turns() {
    for (kind, layers, scramble, most) in LATER_STEPS {
        let cube = Cube::default().after(scramble.parse::<Algorithm>().unwrap().moves());
        let list = limited(kind, scramble, layers, 2).unwrap();
        assert!(list.len() == 2 && list[0].moves.len() <= most, "{kind:?}");
        for found in list {
            let [before, after] = found.top_turns;
            let end = cube.after(before).after(found.moves).after(after);
            assert!(is_done(kind, &end), "{kind:?}");
        }
    }
}

#[test]
fn what_is_out_of_reach_is_refused_for_its_plainest_reason() {
    let reason = |layers, scramble| match limited(Solved, scramble, layers, 1) {
        Err(SearchError::OutOfReach(obstacle)) => obstacle,
        _ => panic!("{layers} solve {scramble}"),
    };
    assert!(matches!(reason("MU", "R"), Obstacle::Stranded(_)));
    assert!(matches!(
        reason("RUD", "F R U R' U' F'"),
        Obstacle::Misoriented(_)
    ));
    assert_eq!(
        reason("RU", "R U R' U' R' F R2 U' R' U' R U R' F'"),
        Obstacle::SwappedCorners
    );
    assert_eq!(reason("U", "M2 U M2 U2 M2 U M2"), Obstacle::Together);
}

/// R and U reach one arrangement of their six corners in six, whatever the edges do.
#[test]
fn r_and_u_solve_a_sixth_of_the_last_layers_corners() {
    let swaps = [
        "",
        "R U R' U' R' F R2 U' R' U' R U R' F'",
        "F R U' R' U' R U R' F' R U R' U' R' F R F'",
    ];
    let cases = [(0, ""), (1, ""), (1, "U"), (1, "U2"), (1, "U'"), (2, "")];
    let reached = cases
        .map(|(swap, turn)| limited(Coll, &format!("{turn} {}", swaps[swap]), "RU", 1).is_ok());
    assert_eq!(reached, [true, false, false, false, false, false]);
}

#[rustfmt::skip]
const FIRST_STEPS: [StepKind; 10] = [
    Cross, XCross, Eo, EoLine, EoCross, Block222, Block223, FirstBlock, Dr, SecondBlock,
];

#[test]
fn the_catalogue_says_that_a_step_is_done_where_the_stickers_do() {
    let mut scrambler = Scrambler::seeded(8);
    for length in (0..400).map(|trial| 1 + trial % 4) {
        let cube = Cube::default().after(scrambler.turns(Some(length), &Cube::default()).moves());
        for kind in FIRST_STEPS {
            let shown = Rotation::all().filter(|hold| is_done(kind, &cube.after(hold.moves())));
            let said = Rotation::all().filter(|&hold| Arrangement::from(&cube).has(kind, hold));
            assert_eq!(said.count(), shown.count(), "{kind:?}");
        }
    }
}

#[test]
fn a_chain_with_a_move_missing_fails_its_replay() {
    let cube = Scrambler::seeded(9).fair_cube(Mode::Standard);
    for kinds in [vec![Cross], vec![Eo, Dr], vec![XCross, Pair]] {
        let mut query = Query::new(Cross, cube, Colors::default(), Some(1));
        query.kinds = kinds;
        let listing = find_chains(&query, &mut Control::unwatched(), &mut |_, _| {});
        let mut chain = listing.unwrap().chains.remove(0);
        assert!(chain.is_sound(&query));
        chain.steps[0].moves.pop();
        assert!(!chain.is_sound(&query));
    }
}
