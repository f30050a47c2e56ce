use std::collections::HashMap;

use super::scrambler::is_nearly_solved;
use super::*;
use crate::cube::{Cube, Mode, Move, Sticker};
use crate::cubie::{CubieCube, Slot};
use crate::method::{CaseSet, LastLayer};
use crate::notation::Algorithm;

const SAMPLES: usize = 20_000;

fn fair_cubes() -> Vec<Cube> {
    let mut scrambler = Scrambler::seeded(1);
    Vec::from_iter((0..SAMPLES).map(|_| scrambler.fair_cube(Mode::Classic)))
}

/// Returns cubes after 21 random turns that do not merge, which is the best that such turns can do.
fn turned_cubes() -> Vec<Cube> {
    let mut scrambler = Scrambler::seeded(1);
    let solved = Cube::default();
    Vec::from_iter((0..SAMPLES).map(|_| solved.after(scrambler.turns(Some(21), &solved).moves())))
}

/// Counts the corners and edges that sit side by side and match. A fair cube has 1 on average.
fn joined_pairs(cube: &Cube) -> usize {
    let shows = |corner: Slot, sticker: &Sticker| {
        let is_twin = |own: &Sticker| own.face() == sticker.face() && cube[*own] == cube[*sticker];
        corner.stickers().iter().any(is_twin)
    };
    let is_joined = |corner, edge: &Slot| edge.stickers().iter().all(|s| shows(corner, s));
    let edges_of = |corner| Slot::EDGES.iter().filter(|e| is_joined(corner, e)).count();
    Slot::CORNERS.map(edges_of).iter().sum()
}

/// Says by how many standard errors the mean number of joined pairs lies from 1.
fn pair_excess(cubes: &[Cube]) -> f64 {
    let excesses = cubes.iter().map(|cube| joined_pairs(cube) as f64 - 1.0);
    let squares: f64 = excesses.clone().map(|excess| excess * excess).sum();
    excesses.sum::<f64>() / squares.sqrt()
}

/// Returns the worst slot's chi-square over the 24 ways to fill it, which has 23 degrees of
/// freedom.
fn worst_slot(cubes: &[Cube]) -> f64 {
    let mut counts = [[0.0; 24]; 20];
    for cubies in cubes.iter().map(CubieCube::of) {
        let corners = cubies
            .corners
            .map(|piece| piece.home() as u8 * 3 + piece.orientation());
        let edges = cubies
            .edges
            .map(|piece| piece.home() as u8 * 2 + piece.orientation());
        for (slot, way) in corners.into_iter().chain(edges).enumerate() {
            counts[slot][usize::from(way)] += 1.0;
        }
    }
    let expected = cubes.len() as f64 / 24.0;
    let term = |seen: f64| (seen - expected).powi(2) / expected;
    let by_slot = counts.map(|ways| ways.map(term).iter().sum());
    by_slot.into_iter().fold(0.0, f64::max)
}

#[test]
fn fair_cubes_pass_the_statistics_that_21_turns_fail() {
    let fair = fair_cubes();
    let turned = turned_cubes();
    assert!(pair_excess(&fair).abs() < 3.5, "{}", pair_excess(&fair));
    assert!(pair_excess(&turned) > 7.0, "{}", pair_excess(&turned));
    assert!(worst_slot(&fair) < 60.0, "{}", worst_slot(&fair));
    assert!(worst_slot(&turned) > 60.0, "{}", worst_slot(&turned));
}

#[test]
fn fair_cubes_are_possible_and_of_either_parity() {
    let cubes = &fair_cubes()[..2000];
    for cube in cubes {
        assert_eq!(Cube::from_state(&cube.state(), Mode::Classic), Ok(*cube));
    }
    let has_odd_corners = |cube: &&Cube| {
        let corners = CubieCube::of(cube).corners;
        let edges = CubieCube::solved().edges;
        CubieCube { corners, edges }.is_odd()
    };
    assert!((900..1100).contains(&cubes.iter().filter(has_odd_corners).count()));
}

#[test]
fn cubes_within_one_turn_of_solved_are_barred() {
    let after = |moves: &str| Cube::default().after(moves.parse::<Algorithm>().unwrap().moves());
    let barred = ["", "R", "B2", "R L"].map(|moves| is_nearly_solved(&after(moves)));
    assert_eq!(barred, [true, true, true, false]);
}

#[test]
fn random_turns_never_solve_the_cube() {
    let mut scrambler = Scrambler::seeded(2);
    let cube = Cube::default().after([Move::face_turn(0)]);
    for _ in 0..500 {
        assert!(
            !cube
                .after(scrambler.turns(Some(1), &cube).moves())
                .is_solved()
        );
    }
}

fn drawn(drill: &Drill, count: usize) -> HashMap<Cube, usize> {
    let mut scrambler = Scrambler::seeded(3);
    let mut counts = HashMap::new();
    for _ in 0..count {
        *counts
            .entry(scrambler.deal(drill, Mode::Classic).cube)
            .or_default() += 1;
    }
    counts
}

#[test]
fn a_drill_draws_every_cube_of_its_kind_equally_often() {
    let named = |set: CaseSet, name| Drill::Cases(set, set.pick([name].into_iter()).unwrap());
    let all_plls = Drill::Cases(CaseSet::Pll, CaseSet::Pll.pick([].into_iter()).unwrap());
    // A layer has 288 permutations, in 4 holds for most cases and in 1 for the H-perm's.
    let kinds = [
        (all_plls, 284),
        (named(CaseSet::Pll, "h"), 4),
        (named(CaseSet::Pll, "G"), 64),
        (named(CaseSet::Oll, "21"), 2 * 288),
    ];
    for (drill, cubes) in kinds {
        let counts = drawn(&drill, cubes * 20);
        let chi_square: f64 = counts
            .values()
            .map(|&n| (n as f64 - 20.0).powi(2) / 20.0)
            .sum();
        assert_eq!(counts.len(), cubes);
        assert!(chi_square < cubes as f64 + 5.0 * (2.0 * cubes as f64).sqrt());
    }
}

#[test]
fn the_cross_stays_below_and_all_else_moves() {
    let cubes = Vec::from_iter(drawn(&Drill::F2l, 300).into_keys());
    let always_home = Slot::all().filter(|slot| cubes.iter().all(|cube| slot.is_solved(cube)));
    assert_eq!(Vec::from_iter(always_home), Slot::EDGES[4..8]);
    assert!(
        cubes
            .iter()
            .all(|cube| Cube::from_state(&cube.state(), Mode::Classic).is_ok())
    );
}

#[test]
fn a_last_layer_comes_by_some_fifteen_changing_moves() {
    let mut scrambler = Scrambler::seeded(4);
    let drill = Drill::Cases(CaseSet::Pll, CaseSet::Pll.pick(["H"].into_iter()).unwrap());
    let mut texts = Vec::new();
    for deal in (0..100).map(|_| scrambler.deal(&drill, Mode::Classic)) {
        let moves = deal.moves().unwrap();
        assert_eq!(Cube::default().after(moves.moves()), deal.cube);
        assert_eq!(LastLayer::of(&deal.cube).unwrap().case_name(), "H");
        assert!((14..=17).contains(&moves.moves().count()) && moves.simplified() == moves);
        texts.push(moves.to_string());
    }
    texts.sort();
    texts.dedup();
    assert!(texts.len() > 50, "{}", texts.len());
}

#[test]
fn a_fewest_moves_scramble_has_its_ends_and_nothing_cancels() {
    let mut scrambler = Scrambler::seeded(5);
    for deal in (0..50).map(|_| scrambler.deal(&Drill::FewestMoves, Mode::Classic)) {
        let moves = deal.moves().unwrap();
        let text = deal.moves().unwrap().to_string();
        assert!(
            text.starts_with("R' U' F ")
                && text.ends_with(" R' U' F")
                && moves.simplified() == moves
        );
        assert_eq!(Cube::default().after(moves.moves()), deal.cube);
    }
}

#[test]
fn last_layers_take_at_most_sixteen_moves_on_average() {
    let all = |set| Drill::Cases(set, set.pick([].into_iter()).unwrap());
    for drill in [all(CaseSet::Oll), all(CaseSet::Pll), Drill::LastLayer] {
        let mut scrambler = Scrambler::seeded(6);
        let deals = (0..30).map(|_| scrambler.deal(&drill, Mode::Classic));
        let moves: usize = deals
            .map(|deal| deal.moves().unwrap().moves().count())
            .sum();
        assert!(moves <= 30 * 16, "{moves}");
    }
}

#[test]
fn a_blindfold_scramble_leaves_its_axis_before_the_wide_turns() {
    let mut scrambler = Scrambler::seeded(8);
    for deal in (0..20).map(|_| scrambler.deal(&Drill::Blindfold, Mode::Standard)) {
        let moves = Vec::from_iter(deal.moves().unwrap().moves());
        assert_eq!(
            Cube::new(Mode::Standard).after(moves.iter().copied()),
            deal.cube
        );
        let mut before_wide = moves.windows(2).filter(|pair| pair[1].face().is_none());
        assert!(before_wide.all(|pair| pair[0].layer().axis() != pair[1].layer().axis()));
    }
}
