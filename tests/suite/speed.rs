//! Steps, cases and the CFOP coach, through the program.

use std::collections::BTreeSet;

use cube::{Algorithm, Color, Cube, Face, Layer, Mode};

use crate::geometry::{SIDES, colors};
use crate::json::{Json, object, objects};
use crate::program::{World, cube, cube_after, play, turned, widest};

const SCRAMBLE: &str = "F2 L2 U2 B2 U2 B2 L U2 F2 L2 F2 D L F' L D2 L' U' F D2";
const T_PERM: &str = "R U R' U' R' F R2 U' R' U' R U R' F'";

fn solutions(words: &[&str]) -> Vec<Json> {
    object(&[&["find"], words].concat())["solutions"]
        .items()
        .to_vec()
}

#[test]
fn each_answer_is_a_move_line_with_its_remark() {
    let text = cube(&["find", "cross", SCRAMBLE], "").out;
    let list = solutions(&["cross", SCRAMBLE]);
    assert_eq!((text.lines().count(), list.len()), (6, 6));
    for (line, solution) in text.lines().zip(list) {
        assert_eq!(
            &solution["moves"],
            &*line.parse::<Algorithm>().unwrap().to_string()
        );
        assert!(line.ends_with(&format!(" cross ({})", solution["length"].number())));
    }
}

#[test]
fn on_names_a_colour_a_face_or_an_axis() {
    let colors = |step, on| {
        let first = |one: Json| one["colors"].items()[0].text().to_owned();
        let list = solutions(&[step, "--on", on, SCRAMBLE, "x"]);
        Vec::from_iter(list.into_iter().map(first))
    };
    for on in ["white", "W", "흰색", "b"] {
        assert_eq!(colors("cross", on), ["W"]);
    }
    let numbers = ["eo", "eoline", "222"].map(|step| colors(step, "U").len());
    assert_eq!(numbers, [1, 2, 4]);
    assert!(colors("eo", "U")[0].contains('G') && colors("dr", "red")[0].contains('O'));
    assert_eq!(cube(&["find", "cross", "--on", "pink"], "").status, 2);
    cube(&["find", "crosss", "R"], "").assert_reports("cross, xcross, pair");
}

#[test]
fn the_prompt_offers_each_solution_and_the_classic_mode_turns_faces() {
    for step in ["cross", "fb"] {
        let lines = objects(&[], &format!("{SCRAMBLE}\nfind {step}\nplay 3\nundo\nnext"));
        let moves = lines[1]["solutions"].items()[2]["moves"].text();
        let turns: Algorithm = moves.parse().unwrap();
        assert!(
            turns
                .moves()
                .all(|turn| matches!(turn.layer(), Layer::Face(_)))
        );
        let expected = cube_after(&format!("{SCRAMBLE} {moves}"), Mode::Classic);
        assert_eq!(&lines[2]["game"]["state"], &*expected.state());
        assert!(moves.starts_with(lines[4]["walk"]["moves"].text()));
    }
    play("R\nfind cross\nplay 7").assert_reports("up to 6");
    play("R U F D L B\nfind pair").assert_reports("needs a cross");
}

#[test]
fn niss_reads_round_brackets_as_moves_on_the_inverse() {
    assert_eq!(
        cube(&["check", "--niss", "R U F | F' (R U)"], "").out,
        "solved 3\n"
    );
    assert_eq!(cube(&["solve", "--niss", "R U F (R)"], "").out, "F' U'\n");
    let state = cube(&["state", "R U F"], "").out;
    let after_state = cube(&["state", "--niss", &format!("{state} (R) D")], "").out;
    assert_eq!(after_state, cube(&["state", "U F D"], "").out);
}

#[test]
fn niss_finds_steps_on_the_inverse_too() {
    let list = solutions(&["dr", "--niss", SCRAMBLE]);
    assert_eq!(list.len(), 6);
    for one in list {
        assert_eq!(&one["inverse"] == "true", one["moves"].text().contains('('));
        let text = format!("{SCRAMBLE} {}", one["moves"].text());
        assert_eq!(
            solutions(&["dr", "--niss", &text])[0]["length"].number(),
            0,
            "{text}"
        );
    }
}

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

#[test]
fn scrambles_of_a_kind_give_that_kind() {
    let cases = |words: &[&str]| {
        let scrambles = cube(&[&["scramble", "--count=40"], words].concat(), "").out;
        let mut names = Vec::from_iter(
            objects(&["case"], &scrambles)
                .iter()
                .map(|a| a["case"].text().to_owned()),
        );
        names.sort();
        names.dedup();
        names
    };
    assert_eq!(cases(&["pll", "t,", "J"]), ["Ja", "Jb", "T"]);
    assert_eq!(cases(&["oll", "27", "2"]), ["2", "27"]);
    assert!(cases(&["ll"]).len() > 20);
    assert_eq!(cube(&["scramble", "oll", "58"], "").status, 2);
    cube(&[], "scramble pll Q").assert_reports("Aa Ab E");
}

/// Users keep seeds, so these must never change.
#[test]
fn a_seed_gives_the_same_drills_for_ever() {
    let state = |kind| {
        object(&["scramble", kind, "--seed=2024"])["state"]
            .text()
            .to_owned()
    };
    assert_eq!(
        ["f2l", "ll", "pll"].map(state),
        [
            "DFRUUFRULFUFRRUBRLULDRFFFFRUDDDDDUDFBBBBLBBLRDLLRBLUBL",
            "UBFLUUUURUFURRRRRRLRBFFFFFFDDDDDDDDDRUBLLLLLLLUFBBBBBB",
            "UUUUUUUUUBFLRRRRRRLRRFFFFFFDDDDDDDDDRLBLLLLLLFBFBBBBBB"
        ]
    );
}

#[test]
fn the_method_and_the_colour_last_at_the_prompt() {
    let input = format!(
        "{SCRAMBLE}\nhint --method cfop --on green\nplay\nhint\nteach\nhint --method beginner"
    );
    let lines = objects(&["--mode=standard"], &input);
    let first = |line: usize| &lines[line]["steps"].items()[0];
    assert!(first(1)["text"].text().contains("four green edges"));
    assert_eq!(
        [3, 4, 5].map(|line| &first(line)["stage"]),
        ["pair", "pair", "first-layer corners"]
    );
    assert!(first(5)["text"].text().contains("four green corners"));
}

#[test]
fn cfop_hints_fit_one_screen_and_win() {
    for (seed, language) in (1..20).zip(["ko", "en"].into_iter().cycle()) {
        let options = [
            "--method=cfop",
            "--lang",
            language,
            "--seed",
            &seed.to_string(),
        ];
        let run = cube(&options, format!("scramble\n{}", "hint\nplay\n".repeat(8)));
        assert!(run.out.contains("축하합니다") || run.has_won());
        for hint in run
            .out
            .split("CUBE> ")
            .filter(|part| part.starts_with("hint"))
        {
            assert!(hint.lines().count() <= 24 && widest(hint) < 80, "{hint}");
        }
    }
}

#[test]
fn a_list_ends_where_there_are_fewer_solutions_than_were_asked_for() {
    let found = object(&["find", "cross", "--on=white", "--count=2", "U"]);
    assert_eq!(found["solutions"].items().len(), 1);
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

#[test]
fn several_colours_give_the_best_of_each() {
    let length = |on| {
        let answer = World::english().object(&["find", "cross", "--on", on, "R U F2 D' L B U2 R'"]);
        answer["solutions"].items()[0]["length"].number()
    };
    assert_eq!(
        length("white,yellow"),
        length("white").min(length("yellow"))
    );
    assert_eq!(
        length("yellow,green"),
        length("green").min(length("yellow"))
    );
    assert_eq!(
        World::english()
            .shell("find cross --on white,pink R")
            .status,
        2
    );
}

#[test]
fn a_list_that_ends_early_says_why() {
    let run = cube(&["find", "solved", "--moves=R", "--count=3", "R"], "");
    assert_eq!((run.status, run.out.lines().count()), (0, 1));
    run.assert_reports("The list ends at 1");
    assert_eq!(
        cube(&["find", "solved", "--moves=R", "--count=1", "R"], "").errors,
        ""
    );
}
