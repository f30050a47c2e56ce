//! `review` judges each line by the steps that it makes.

use crate::json::{Json, object, objects};
use crate::program::{World, cube};

const SCRAMBLE: &str = "R2 L' F2 D2 F' D L2 B' D L U B2 U B2 D2 L2 D' F2 D";
const ATTEMPTED: &str = "R' U' F D2 L B2 U R2 F' L D B R' U' F";

fn review(lines: &[&str]) -> Json {
    objects(&["review"], &lines.join("\n")).swap_remove(0)
}

fn stages(review: &Json) -> Vec<&str> {
    let stages = review["stages"].items().iter();
    stages.map(|stage| stage["stage"].text()).collect()
}

/// Returns a scramble, the four lines of an attempt with NISS, and its solution.
fn attempt() -> (Vec<String>, String) {
    let scramble = "L2 F R2 D2 F D2 B2 D2 F R2 U' F' L2 U B' D' L U' B2 F";
    let answer = object(&["find", "eo,dr,htr,solved", "--niss", scramble]);
    let way = &answer["solutions"].items()[0];
    let steps = way["steps"].items().iter().map(|step| step["moves"].text());
    let lines = Vec::from_iter([scramble].into_iter().chain(steps).map(String::from));
    assert!(lines.concat().contains('(') && lines.iter().all(|line| !line.is_empty()));
    (lines, way["moves"].text().into())
}

fn with_last<'a>(lines: &'a [String], last: &'a str) -> Vec<&'a str> {
    lines.iter().map(String::as_str).chain([last]).collect()
}

#[test]
fn an_unfinished_solve_keeps_its_method_and_an_xcross_is_held_against_one() {
    let found = review(&[SCRAMBLE, "F' R' D' R y R U' R' Uw' U' R U R'"]);
    assert_eq!(
        (found["method"].text(), found["memo"].text()),
        ("CFOP", "null")
    );
    let shortest = found["stages"].items()[0]["shortest"]["moves"].text();
    let after = format!("{SCRAMBLE} {shortest}");
    let again = object(&["find", "xcross", "--count=1", &after]);
    assert_eq!(again["solutions"].items()[0]["length"].number(), 0);
}

#[test]
fn an_attempt_has_its_stages_and_the_best_total_after_each() {
    let (lines, solution) = attempt();
    let found = review(&with_last(&lines, ""));
    assert_eq!(
        (found["method"].text(), stages(&found)),
        ("DR", vec!["eo", "dr", "htr", "finish"])
    );
    let totals = found["stages"]
        .items()
        .iter()
        .map(|stage| stage["best_total"].number());
    let totals = Vec::from_iter(totals);
    assert!(
        totals.is_sorted() && totals[3] == solution.split(' ').count(),
        "{totals:?}"
    );
}

#[test]
fn the_advice_names_the_step_that_cost_the_most_and_a_command_that_does_better() {
    let dr = object(&["find", "eo,dr", ATTEMPTED])["solutions"].items()[0]["moves"]
        .text()
        .to_owned();
    let rest = object(&["find", "htr", "--count=1", &format!("{ATTEMPTED} | {dr}")]);
    let lines = [ATTEMPTED, &dr, rest["solutions"].items()[0]["moves"].text()];
    let text = cube(&["--lang=en", "review"], lines.join("\n")).out;
    assert!(text.contains("from this DR: "), "{text}");
    assert!(
        text.contains(&format!("See `find eo,dr,htr,solved --niss \"{ATTEMPTED}")),
        "{text}"
    );
    let command = text.split('`').nth(1).unwrap();

    let narrow = World::terminal().with("COLUMNS", "40");
    let solve = format!("{ATTEMPTED} | {dr} {}", lines[2]);
    let shown = narrow.run(&["review", &solve], std::io::empty()).out;
    assert!(shown.contains(&format!("// `{command}`")), "{shown}");
}

#[test]
fn the_solution_stands_under_any_label() {
    let (lines, solution) = attempt();
    for label in ["∴", "My solution:", "=>", "Final answer -", "Lösung:", ""] {
        let found = review(&with_last(&lines, &format!("{label} {solution}")));
        let verdict = (found["solved"].text(), found["length"].number());
        assert_eq!(verdict, ("true", solution.split(' ').count()), "{label}");
    }
}

#[test]
fn a_line_is_quoted_with_its_marks_filled_and_no_gaps() {
    let text = cube(
        &["--lang=en", "review"],
        "R U F D B\nB'\nD' * U' R2\n* = F'",
    )
    .out;
    assert!(text.contains("D' F' U' R2 should be D' F' U' R'"), "{text}");
}

#[test]
fn a_broken_step_is_named_with_its_mend_whether_or_not_the_solution_is_right() {
    let (right, solution) = attempt();
    for (line, last) in [(1, ""), (2, ""), (1, &solution), (2, &solution)] {
        let mut lines = right.clone();
        let at = lines[line].rfind(char::is_alphabetic).unwrap();
        let other = if "UD".contains(&lines[line][at..=at]) {
            "R"
        } else {
            "U"
        };
        lines[line].replace_range(at..=at, other);
        let found = review(&with_last(&lines, last));
        assert_eq!(
            (found["slip"]["line"].number(), found["niss"].text()),
            (line + 1, "true")
        );
        assert!(found["slip"]["text"].text().ends_with(&right[line]));
    }
}

#[test]
fn a_commutator_to_the_wrong_sticker_is_named() {
    let meant = ["[R U R', D]", "[R' D' R, U2]", "[R U' R', D']"];
    let scramble = format!("({})'", meant.join(" "));
    for (line, wrong) in [(0, "[F' U' F, D]"), (1, "[R' D R, U2]")] {
        let mut made = meant;
        made[line] = wrong;
        let found = review(&[&[&*scramble], &made[..]].concat());
        assert_eq!(found["slip"]["line"].number(), line + 2, "{made:?}");
    }
}

#[test]
fn a_solve_without_turns_is_not_taken_for_an_unknown_method() {
    let out = cube(&["--lang=en", "review", "R U | x"], "").out;
    assert!(out.starts_with("// Nothing to review, not solved"), "{out}");
}

#[test]
fn an_eocross_with_a_pair_is_held_against_one() {
    let rest = "U L' U2 L U R' U' R U2 L U L' U R U R' U R U2 R'";
    let moves = format!("U R U' L U2 R2 U F B L D {rest}");
    let found = review(&[&format!("({moves})'"), &moves]);
    assert_eq!(stages(&found)[0], "EOCross");
    let shortest = found["stages"].items()[0]["shortest"]["moves"].text();
    let again = object(&[
        "find",
        "xcross",
        "--count=1",
        &format!("({moves})' {shortest}"),
    ]);
    assert_eq!(again["solutions"].items()[0]["length"].number(), 0);
}

#[test]
fn a_solution_may_have_groups_where_its_steps_have_niss() {
    let steps = ["R U F D2 L", "L' // EO", "(R U) // DR", "D2 F' // finish"];
    let found = review(&[&steps[..], &["Solution: L' (D2 F') U' R'"]].concat());
    assert_eq!(
        [&found["solved"], &found["niss"], &found["slip"]],
        ["true", "true", "null"]
    );
}

#[test]
fn commutators_that_fail_get_letters_and_no_method() {
    let found = review(&["([R U R', D] [M', U2])'", "[R U R', D]"]);
    assert_eq!(&found["method"], "null");
    assert!(found["memo"].get("edges").is_some());
}

/// Returns a scramble with the steps of an attempt, and their skeleton, which needs `CORNERS`.
fn steps_and_skeleton() -> [String; 2] {
    let steps = "F' (D' R2 D' F)\n(L2 D R U' R2 U2 R')\nU2 F2 U2 D2 R2 B2 U\nB2";
    let skeleton = "F' U2 F2 U2 D2 R2 B2 U B2 * R U2 R2 U R' D' L2 F' D R2 D";
    let scramble = format!("({})'", skeleton.replace('*', CORNERS));
    [format!("{scramble}\n{steps}"), skeleton.into()]
}

const CORNERS: &str = "L2 U' R2 U L2 U' R2 U";

#[test]
fn a_skeleton_keeps_the_method_of_its_steps_with_a_label_or_without() {
    let [steps, skeleton] = steps_and_skeleton();
    let insertion = format!("* = {CORNERS}");
    for line in [format!("Skeleton: {skeleton}"), skeleton] {
        for (last, is_solved) in [("", false), (&insertion, true)] {
            let found = review(&[&steps, &line, last]);
            assert_eq!(stages(&found)[..2], ["eo", "dr"], "{line} {last}");
            assert_eq!(found["left"].text().is_empty(), is_solved);
        }
    }
}

#[test]
fn a_write_up_is_read_as_it_is_posted() {
    for text in [
        "(R U F D B D)'\nR # F ^ // 3e\n^ = D B # (2/5)\n# = U\nU' D",
        "(R U F D)'\nR U *\n* = F D = F2 F' D",
        "(Rw U F)'\nR * U F\n* = w (0/3)",
        "(R U F)'\nR\nU F\nSolution: R U F(3)",
        ">Scramble: (R U F D)'\n>\n>Skeleton: R ° D\n>\n>° U F",
    ] {
        let run = cube(&["--lang=en", "review"], text);
        assert!(
            run.out.contains(", solved;") && run.errors.is_empty(),
            "{text}"
        );
    }
}

#[test]
fn moves_after_a_widening_are_refused() {
    let text = "(Rw U F)'\nR * U F\n* = w R U";
    cube(&["--lang=en", "review"], text).assert_reports("`w` is not a move");
}

#[test]
fn a_step_that_stands_by_chance_does_not_name_the_method() {
    let scramble = "D2 B' L2 F' D2 F' U2 R2 F R U D B2 R F R' U2 L' D' F";
    let scramble = format!("R' U' F {scramble} R' U' F");
    let to_htr = ["R' U B2 D R'", "U2 B R2 F D F U2 B'", "U L2 U L2 D' B2 D'"];
    let found = review(&[&[&*scramble], &to_htr[..]].concat());
    assert_eq!(stages(&found), ["eo", "dr", "htr"]);
    let wandering = "R U F' L D2 B R' D L2 F U' B2 ".repeat(3);
    let found = review(&[&format!("({wandering} U R U2 M)'"), &wandering]);
    assert_ne!(stages(&found)[0], "first block");
}

#[test]
fn a_line_that_finishes_a_step_of_the_method_is_not_blamed() {
    let solve = "U' B2 L' D2 U2 L B2 L2 F2 D2 B2 D2 U R B U' B2 F U R'\nU R' F' D B'\nL U'";
    let text = cube(&["--lang=en", "review"], solve).out;
    assert!(
        text.contains("EOCross") && !text.contains("no further"),
        "{text}"
    );
}
