//! `case`, and what it says of a last layer.

use std::collections::BTreeSet;

use cube::{Color, Cube, Face, Mode};

use crate::geometry::{SIDES, colors};
use crate::json::object;
use crate::program::{cube, cube_after, turned};

const SCRAMBLE: &str = "F2 L2 U2 B2 U2 B2 L U2 F2 L2 F2 D L F' L D2 L' U' F D2";
const T_PERM: &str = "R U R' U' R' F R2 U' R' U' R U R' F'";

#[test]
fn case_names_the_last_layer_on_any_face_and_solves_it() {
    for hold in ["", "x", "z2 y", "z' y2"] {
        let setup = format!("U2 {T_PERM} U {hold}");
        let answer = object(&["case", &setup]);
        assert_eq!([&answer["stage"], &answer["case"]], ["PLL", "T"]);
        let text = cube(&["case", &setup], "").out;
        assert!(cube_after(&format!("{setup}\n{text}"), Mode::Standard).is_solved());
    }
    let sune = object(&["case", "(R U R' U R U2 R')'"]);
    assert_eq!([&sune["stage"], &sune["case"]], ["OLL", "27"]);
    assert!(cube(&[], format!("{T_PERM}\ncase\nplay")).has_won());
}

#[test]
fn case_says_what_is_left_and_analyze_what_is_solved() {
    assert!(
        cube(&["case", "R U R'"], "")
            .out
            .contains("yellow cross is finished, with 3 of")
    );
    assert!(
        cube(&["case", SCRAMBLE], "")
            .out
            .contains("No cross is finished")
    );
    assert!(
        cube(&["analyze", T_PERM], "")
            .out
            .contains("\nsolves: PLL T\n")
    );
    assert!(!cube(&["analyze", "U"], "").out.contains("solves"));
}

/// What three stickers in a row show, in the words of a PLL's description.
fn feature([left, edge, right]: [Color; 3], opposite: Color) -> Option<&'static str> {
    Some(match (left == edge, edge == right, left == right) {
        (true, true, _) => "a bar of three",
        (true, ..) => "a block of two on the left",
        (_, true, _) => "a block of two on the right",
        (.., true) if edge == opposite => "headlights around the opposite colour",
        (.., true) => "headlights",
        _ => return None,
    })
}

/// What each side of a top layer shows, with the sides named as they stand on the cube as `held`.
fn sides_shown(upright: &Cube, held: &Cube) -> BTreeSet<String> {
    let centre = |cube: &Cube, face: usize| cube.face(Face::ALL[face])[1][1];
    let place = |cube: &Cube, color| (0..6).find(|&face| centre(cube, face) == color).unwrap();
    let shown = |face: usize| {
        let row = upright.face(Face::ALL[face])[0];
        let feature = feature(row, centre(upright, (place(upright, row[0]) + 3) % 6))?;
        let name = SIDES[place(held, centre(upright, face))];
        Some(format!("{name}, {feature}"))
    };
    [1, 2, 4, 5].into_iter().filter_map(shown).collect()
}

#[test]
fn a_plls_description_is_true_of_each_side() {
    let scrambles = cube(&["scramble", "pll", "--seed", "2", "--count", "60"], "").out;
    let holds = [
        ("standard", ""),
        ("classic", "x"),
        ("classic", "z y"),
        ("classic", "x2"),
    ];
    for (scramble, (mode, hold)) in scrambles.lines().zip(holds.into_iter().cycle()) {
        let upright = cube_after(scramble, Mode::Standard);
        let held = turned(upright, hold);
        let letters = String::from_iter(colors(&held).iter().map(Color::to_string));
        let answer = object(&["case", "--mode", mode, &letters]);
        let told = answer["text"].text().split_once("Looking at each side: ");
        let told = told
            .into_iter()
            .flat_map(|halves| halves.1.trim_end_matches('.').split("; "));
        let told = BTreeSet::from_iter(told.map(String::from));
        assert_eq!(told, sides_shown(&upright, &held), "{scramble} {hold}");
    }
}
