//! Reviews of solves that the program's own helpers make up.

use cube::Algorithm;

use crate::json::{Json, object, objects};
use crate::program::cube;

fn scrambles(count: usize) -> Vec<String> {
    let text = cube(
        &["scramble", "--seed=11", "--count", &count.to_string()],
        "",
    )
    .out;
    text.lines().map(String::from).collect()
}

/// The moves of each step.
fn lesson(scramble: &str, method: &str) -> Vec<String> {
    let lesson = object(&[
        "teach",
        "--mode=standard",
        "--on=white",
        "--method",
        method,
        scramble,
    ]);
    lesson["steps"]
        .items()
        .iter()
        .map(|step| step["moves"].text().to_owned())
        .collect()
}

fn reviewed(scramble: &str, moves: &str) -> Json {
    object(&["review", &format!("{scramble} | {moves}")])
}

fn of_stages<'a>(review: &'a Json, key: &str) -> Vec<&'a str> {
    review["stages"]
        .items()
        .iter()
        .map(|stage| stage[key].text())
        .collect()
}

#[test]
fn a_cfop_solve_is_split_where_its_lesson_has_its_steps() {
    let mut skips = 0;
    for scramble in scrambles(40) {
        let steps = lesson(&scramble, "cfop");
        let review = reviewed(&scramble, &steps.join(" "));
        let facts = ["method", "solved", "bottom"].map(|key| &review[key]);
        assert_eq!(facts, ["CFOP", "true", "W"]);
        let moves = of_stages(&review, "moves");
        assert_eq!(
            moves.join(" ").parse(),
            steps.join(" ").parse::<Algorithm>()
        );
        assert_eq!(moves[0], steps[0]);
        assert!(of_stages(&review, "stage").ends_with(&["OLL", "PLL"]));
        let is_bounded = |s: &Json| s["shortest"]["length"].number() <= s["length"].number();
        let mut before_the_last_layer = review["stages"].items().iter().rev().skip(2);
        assert!(before_the_last_layer.all(is_bounded));
        skips += usize::from(of_stages(&review, "case").contains(&"skip"));
    }
    assert!(skips > 0);
}

/// Each stage is built backward from the one after it.
const ROUX: [&str; 4] = [
    "F U' B2 D R' F2",
    "r U R' U2 M' U R U' R2 U r' U' R",
    "R U R' U R U2 R'",
    "M' U M U' M2 U M' U2 M",
];

#[test]
fn a_roux_solve_has_its_four_stages() {
    let moves = ROUX.join(" ");
    let review = reviewed(&format!("({moves})'"), &moves);
    assert_eq!(&review["method"], "Roux");
    assert_eq!(
        of_stages(&review, "stage"),
        ["first block", "second block", "CMLL", "last six edges"]
    );
    assert_eq!(of_stages(&review, "length"), ["6", "13", "7", "9"]);
    assert!(review["stages"].items()[0]["shortest"]["length"].number() <= 6);
}

#[test]
fn other_methods_get_totals_and_no_guess() {
    for scramble in scrambles(20) {
        let by_solver = cube(&["solve", "--fast", &scramble], "")
            .out
            .trim()
            .to_owned();
        for moves in [
            by_solver,
            lesson(&scramble, "beginner").join(" "),
            "R U".into(),
        ] {
            let review = reviewed(&scramble, &moves);
            assert_eq!(&review["method"], "null", "{scramble} | {moves}");
            assert_eq!(of_stages(&review, "moves"), [&moves]);
        }
    }
}

#[test]
fn stamps_give_times_and_pauses() {
    let (setup, oll) = (
        "(R U R' U R U2 R' U)' R U R'",
        "R@1000 U@1100 R'@1200 U@1300 R@1400 U2@1500 R'@1600",
    );
    let review = reviewed(setup, &format!("R@0 U'@100 R'@250 {oll} U@2000"));
    assert_eq!(of_stages(&review, "stage"), ["cross", "pair", "OLL", "PLL"]);
    assert_eq!(of_stages(&review, "time"), ["0", "250", "1350", "400"]);
    assert_eq!(of_stages(&review, "pause"), ["0", "0", "750", "400"]);
    assert_eq!(of_stages(&review, "case")[2..], ["27", "skip"]);
}

#[test]
fn whole_reconstructions_are_read_among_their_prose() {
    let [first, second] = scrambles(2).try_into().unwrap();
    let commented = |scramble| lesson(scramble, "cfop").join(" // a step\n");
    let link = cube(&["link", &format!("{first} | R")], "").out;
    let text = format!(
        "Somebody - 4.22 3x3 single\n\nScramble: {first}\n\n{}\n\n47 STM / 4.22 = 11.1 TPS\n{link}\
         View at alg.cubing.net\nR | R'\n/* Scramble */\n{second}\n/* Solve */\n{}\n{first}\nR K U\nF\n",
        commented(&first),
        commented(&second),
    );
    let answers = objects(&["review"], &text);
    assert_eq!(
        [0, 1, 2].map(|n| &answers[n]["method"]),
        ["CFOP", "null", "CFOP"]
    );
    assert!(answers.len() == 4 && answers[3]["error"]["message"].text().contains("`K`"));
    assert_eq!(
        cube(&["review", &text], "").out,
        cube(&["review"], &text).out
    );
}

#[test]
fn a_bare_review_is_of_the_players_own_solve() {
    let input = format!("scramble\n{}review", "hint\nplay\n".repeat(4));
    let lines = objects(&["--method=cfop", "--seed=3"], &input);
    assert_eq!(
        [&lines[9]["method"], &lines[9]["solved"]],
        ["CFOP", "false"]
    );
    assert_eq!(
        of_stages(&lines[9], "stage"),
        ["cross", "pair", "pair", "pair"]
    );
}
