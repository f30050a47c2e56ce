//! The lists that `find` gives for a single step.

use cube::{Algorithm, Layer, Mode};

use crate::json::{Json, object, objects};
use crate::program::{World, cube, cube_after, play};

const SCRAMBLE: &str = "F2 L2 U2 B2 U2 B2 L U2 F2 L2 F2 D L F' L D2 L' U' F D2";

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
fn a_list_ends_where_there_are_fewer_solutions_than_were_asked_for() {
    let found = object(&["find", "cross", "--on=white", "--count=2", "U"]);
    assert_eq!(found["solutions"].items().len(), 1);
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
