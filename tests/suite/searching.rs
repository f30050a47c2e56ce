//! `find` tells the truth, lists everything, and ends when it is asked to.

use std::collections::BTreeSet;
use std::time::Duration;

use cube::{Algorithm, Cube, Face, Layer, Mode, Move};

use crate::chance::Chance;
use crate::json::{Json, object, objects};
use crate::program::{World, cube, cube_after};

const FAR: &str = "F2 L2 U2 B2 U2 B2 L U2 F2 L2 F2 D L F' L D2 L' U' F D2";
const STEPS: &str = "cross xcross eo eoline eocross 222 223 fb dr sb cmll oll coll ll solved";

pub(crate) fn ways(words: &[&str]) -> Vec<String> {
    let answer = object(&[&["find"], words].concat());
    let moves = |way: &Json| way["moves"].text().to_owned();
    answer["solutions"].items().iter().map(moves).collect()
}

fn layers(names: &str) -> Vec<Layer> {
    names
        .parse::<Algorithm>()
        .unwrap()
        .moves()
        .map(Move::layer)
        .collect()
}

/// The way back is known, so no refusal is true, and no shortest way is longer.
#[test]
fn a_way_is_found_wherever_the_way_back_is_one() {
    let mut chance = Chance::new(1);
    for names in ["R U", "R U r", "M U", "R U F f", "R U S", "L D E"] {
        let scramble =
            |length| Algorithm::from_iter(chance.moves(&layers(names), length)).to_string();
        let scrambles = Vec::from_iter((1..=4).map(scramble));
        for step in STEPS.split(' ') {
            let answers = objects(
                &["find", step, "--count", "1", "--moves", names],
                &scrambles.join("\n"),
            );
            let lengths = answers
                .iter()
                .map(|answer| answer["solutions"].items()[0]["length"].number());
            assert!(
                lengths.zip(1..).all(|(length, most)| length <= most),
                "{step}: {scrambles:?}"
            );
        }
    }
}

#[test]
fn a_last_layer_ends_solved_though_the_centres_had_moved() {
    let scramble = "r U R' U R U2";
    for step in ["oll", "coll", "ll", "solved"] {
        let way = &ways(&[step, "--moves", "RUr", scramble])[0];
        let end = cube_after(&format!("{scramble} {way}"), Mode::Standard);
        assert!(end.is_solved(), "{step}: {way}");
    }
}

#[test]
fn layers_that_cannot_make_a_cross_below_make_it_where_it_is() {
    assert_eq!(
        ways(&["cross", "--on", "white", "--moves", "RU", "R U"]),
        ["U' R'"]
    );
}

#[test]
fn a_pair_is_for_the_cross_with_the_most_pairs() {
    for number in 1..=41 {
        let answer = object(&["find", "pair", "f2l", &number.to_string()]);
        let bottoms = answer["solutions"]
            .items()
            .iter()
            .map(|way| way["colors"].items()[0].text());
        assert!(bottoms.eq(["W"]), "F2L {number}");
    }
    assert_eq!(ways(&["pair", "R U R' U'"]), ["U R U' R'"]);
    cube(&["find", "pair", "pll", "T"], "").assert_reports("All four pairs are in");
}

/// Adds every solution by turns of R and U that goes on from a path.
fn add_solutions(cube: Cube, path: &[Move], left: usize, all: &mut BTreeSet<String>) {
    if cube.is_solved() {
        all.insert(Algorithm::from_iter(path.iter().copied()).to_string());
        return;
    }
    let is_new = |layer: &Layer| left > 0 && path.last().is_none_or(|last| last.layer() != *layer);
    for layer in [Face::R, Face::U]
        .map(Layer::Face)
        .into_iter()
        .filter(is_new)
    {
        for turn in [Move::clockwise, Move::half, Move::counter_clockwise].map(|kind| kind(layer)) {
            let mut next = cube;
            next.turn(turn);
            add_solutions(next, &[path, &[turn]].concat(), left - 1, all);
        }
    }
}

#[test]
fn max_lists_each_way_once_and_the_shortest_first() {
    for scramble in ["(R2 U2)3", "R U2 R' U' R U' R'", "R2 U2 R2 U2 R2"] {
        let mut all = BTreeSet::new();
        add_solutions(cube_after(scramble, Mode::Standard), &[], 10, &mut all);
        let listed = ways(&["solved", "--moves", "RU", "--max", "10", scramble]);
        assert!(listed.is_sorted_by_key(|way| way.split(' ').count()));
        assert_eq!(
            (listed.len(), BTreeSet::from_iter(listed)),
            (all.len(), all)
        );
    }
    let run = cube(&["find", "solved", "--max", "5", FAR], "");
    run.assert_reports("There is no way of 5 moves or fewer.");
}

#[test]
fn ways_that_differ_in_the_hold_or_in_an_idle_direction_are_one() {
    assert_eq!(ways(&["htr", "--max", "2", "R2 U"]), ["U"]);
    let by_faces = ways(&["ll", "--max", "9", "pll", "H"]);
    assert_eq!(BTreeSet::from_iter(&by_faces).len(), by_faces.len());
    assert!(
        by_faces.iter().all(|way| !way.starts_with('U')),
        "{by_faces:?}"
    );
}

#[test]
fn time_ends_any_search_with_what_it_has() {
    let mut world = World::english();
    world.tick = Duration::from_millis(1);
    let run = world.shell("find ll --moves RUD --count 1000 --time 1 oll 27");
    assert!((1..1000).contains(&run.out.lines().count()), "{run:?}");
    run.assert_reports("The search ended early");
    let run = world.run(
        &["find", "solved", "--time", "1"],
        format!("{FAR}\nR\n").as_bytes(),
    );
    assert_eq!(run.out, "error\nR' // solved (1)\n");
}

#[test]
fn a_far_cube_is_sent_to_the_optimal_solver() {
    cube(&["find", "solved", FAR], "").assert_reports("`solve --optimal`");
}

#[test]
fn a_case_is_a_cube() {
    for [set, name] in [["pll", "Ga"], ["oll", "21"], ["f2l", "5"]] {
        let state = object(&["state", set, name]);
        assert_eq!(&object(&["case", state["state"].text()])["case"], name);
    }
    assert_eq!(
        cube(&["state", "pll T U"], "").out,
        cube(&["state", "PLL t U5"], "").out
    );
    assert_eq!(
        cube(&["state", "F2L R"], "").out,
        cube(&["state", "F2 L R"], "").out
    );
    cube(&["solve", "pll", "G"], "").assert_reports("`G` is no PLL case");
}

#[test]
fn a_set_of_moves_may_stand_in_any_brackets() {
    for set in ["[U R2 F2]", "<U, R2, F2>", "{U,R2,F2}"] {
        assert_eq!(
            ways(&["solved", "--moves", set, "U R2 U' F2"]),
            ["F2 U R2 U'"]
        );
    }
}

#[test]
fn a_stopped_list_ends_soon_and_says_truly_what_it_lacks() {
    let world = World {
        is_impatient: true,
        patience: 9.into(),
        ..World::english()
    };
    let scramble = "R' U' F D2 L B2 U R2 F' L D B R' U' F";
    let run = world.run(&["find", "eo", "--max=9"], scramble.as_bytes());
    assert_eq!(run.out.trim().lines().count(), 100, "{run:?}");

    let all = cube(&["find", "eo", "--count=101", scramble], "").out;
    let next = all.lines().last().unwrap().split("//").next().unwrap();
    let length = next.split_whitespace().count();
    run.assert_reports(&format!(
        "at 100: any other way has {length} moves or more."
    ));
}

#[test]
fn a_long_answer_can_be_stopped_on_a_terminal_alone() {
    let lines = |world: World| {
        let world = World {
            is_impatient: true,
            ..world
        };
        let run = world.run(&["--quiet", "--keep-going"], &b"(R U)20000\nhistory\n"[..]);
        (run.out.lines().count(), run.errors)
    };
    let (shown, notice) = lines(World::terminal());
    assert!(shown < 1100 && notice.contains("The rest is left out."));
    assert!(matches!(lines(World::english()), (1500.., notice) if notice.is_empty()));
}
