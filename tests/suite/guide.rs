//! Following what was offered, a move at a time.

use std::time::Duration;

use cube::{Face, Mode, Move};

use crate::chance::all_layers;
use crate::geometry::{colors, turned};
use crate::json::{Json, objects};
use crate::program::{World, cube, cube_after, play};

/// Its solution is `D' F2 U R'`.
const START: &str = "R U' F2 D\nsolve\n";

fn last_answer(options: &[&str], input: &str) -> Json {
    objects(options, input).into_iter().rev().nth(1).unwrap()
}

fn on_terminal(options: &[&str], input: &str) -> String {
    World::terminal()
        .run(&[options, &["--color=never"]].concat(), input.as_bytes())
        .screen
}

#[test]
fn next_and_back_walk_the_solution_and_keep_the_count() {
    play(format!("{START}next")).assert_played("R U' F2", 6);
    play(format!("{START}next 3\nback")).assert_played("R U'", 8);
    play(format!("{START}next 2\nback 9")).assert_played("R U' F2 D", 5);
    play(format!("{START}back")).assert_reports("where the guide starts");
    play(format!("{START}next 2\nsolve\nsolve\nback")).assert_played("R U' F2", 6);
    let run = cube(&[], format!("{START}next 2\nnext 9"));
    let (_, walk) = run.out.split_once("CUBE> next 2").unwrap();
    assert_eq!(walk.lines().filter(|line| line.len() == 41).count(), 2 * 3);
    assert!(walk.contains("Move 2 of 4, F2: Turn the front layer") && run.has_won());
}

#[test]
fn the_guide_stays_however_its_moves_are_made() {
    let cases = [
        ("D'", "F2 U R'"),
        ("D' F", "F U R'"),
        ("D' F'", "F' U R'"),
        ("D3 F' F'", "U R'"),
        ("next 3\nundo\nD'", "F2 U R'"),
        ("D' B\nB'", "F2 U R'"),
    ];
    for (typed, rest) in cases {
        let answer = last_answer(&[], &format!("{START}{typed}\nsolve"));
        assert_eq!(&answer["moves"], rest);
        assert!(cube(&[], format!("{START}{typed}\nplay")).has_won());
    }
    let whole = last_answer(&[], "scramble\nsolve");
    let rest = last_answer(&[], "scramble\nsolve\nnext\nsolve");
    assert_eq!(
        whole["moves"].text().split_once(' ').unwrap().1,
        rest["moves"].text()
    );
}

#[test]
fn a_new_scramble_is_no_slip_to_take_back() {
    let run = cube(&[], "R U\nsolve\nscramble f2l 4\n");
    assert!(run.out.contains("U' R'") && !run.out.contains("off the guide"));
}

#[test]
fn a_turn_off_the_guide_is_noticed_with_its_way_back() {
    assert!(
        cube(&[], format!("{START}D' L"))
            .out
            .contains("To take it back: L'\n")
    );
    assert_eq!(
        &last_answer(&[], &format!("{START}L\nB2"))["guide"]["way_back"],
        "B2 L'"
    );
    play(format!("{START}L\nplay")).assert_reports("go back to them with: L'.");
    assert!(
        !cube(&[], format!("{START}L U B R\nF"))
            .out
            .contains("back: F'")
    );
}

#[test]
fn at_a_terminal_enter_says_that_the_move_on_the_screen_is_made() {
    let screens = on_terminal(&[], &format!("{START}\n\n\n\n"));
    let asked = screens
        .lines()
        .filter_map(|line| line.strip_prefix("Move ")?.split(':').next());
    assert_eq!(
        Vec::from_iter(asked),
        ["1 of 4, D'", "2 of 4, F2", "3 of 4, U", "4 of 4, R'"]
    );
    assert!(screens.contains("=> Hold the cube with the blue centre on top"));
    assert!(screens.contains("Enter ends the game") && !screens.contains("Congratulations"));
    assert!(on_terminal(&[], &format!("{START}\n\n\n\n\n")).contains("Congratulations"));
    assert!(on_terminal(&[], &format!("{START}\n\n\n\nfix\n")).contains("The top face (U)"));
    assert!(
        !cube(&[], format!("{START}next\n\n"))
            .out
            .contains("Move 2 of")
    );
}

#[test]
fn enter_makes_no_move_that_has_not_been_asked_for() {
    let screens = on_terminal(&[], &format!("{START}D'\n\n"));
    assert!(screens.contains("Move 2 of 4, F2") && !screens.contains("Move 3 of"));
    let screens = on_terminal(&[], "load pll T\ncase\n\n");
    let (case, first) = screens
        .split_once("Press Enter to see the first move.")
        .unwrap();
    assert!(
        !case.contains("Move 1 of") && first.contains("Move 1 of") && !first.contains("Move 2 of")
    );
}

#[test]
fn typed_moves_and_play_win_at_once() {
    for rest in ["\nF2 U R'\n", "\nplay\n"] {
        assert!(on_terminal(&[], &format!("{START}{rest}")).contains("Congratulations"));
    }
}

#[test]
fn next_starts_the_solver_and_goes_on_from_hint_to_hint() {
    assert!(
        cube(&[], format!("scramble\n{}", "next\n".repeat(20)))
            .out
            .contains("The solver helped")
    );
    for mode in ["classic", "standard"] {
        let run = cube(
            &["--mode", mode],
            format!("scramble\nhint\n{}", "next\n".repeat(200)),
        );
        assert!(run.has_won() && run.out.contains("Stage 3") && !run.out.contains("solver"));
    }
    let across_hints = objects(&[], "scramble\nhint\nnext 9\nnext\nback");
    assert!(across_hints[3].get("steps").is_some() && across_hints[4].get("walk").is_some());
}

#[test]
fn a_hint_goes_on_inside_its_algorithm_and_after_a_slip() {
    let start = "(R' F R' B2 R F' R' B2 R2)'\nhint\nR' F R'";
    for (slip, moves) in [("", "B2 R F' R' B2 R2"), ("D", "D' B2 R F' R' B2 R2")] {
        let answer = last_answer(&[], &format!("{start} {slip}\nhint"));
        let step = &answer["steps"].items()[0];
        assert_eq!(
            [&step["stage"], &step["moves"]],
            ["last-layer corner places", moves]
        );
        assert!(step["text"].text().contains("made 3 of the 9 moves"));
        assert!(cube(&[], format!("{start} {slip}\nhint\nplay")).has_won());
    }
}

/// The centre of the face that the words watch, and of the one that they say it goes to.
fn claimed_journey(words: &str) -> [Face; 2] {
    let journeys = [
        ("front goes up", [Face::F, Face::U]),
        ("front goes down", [Face::F, Face::D]),
        ("front goes to the left", [Face::F, Face::L]),
        ("front goes to the right", [Face::F, Face::R]),
        ("top goes to the left", [Face::U, Face::L]),
        ("top goes to the right", [Face::U, Face::R]),
    ];
    journeys
        .into_iter()
        .find(|(text, _)| words.contains(text))
        .expect(words)
        .1
}

#[test]
fn the_words_for_each_move_say_where_its_stickers_go() {
    let solved = colors(&cube_after("", Mode::Standard));
    let quarters = |layer| [Move::clockwise(layer), Move::counter_clockwise(layer)];
    for turn in all_layers().into_iter().flat_map(quarters) {
        let help = cube(&["--mode=standard", "help", &turn.to_string()], "").out;
        let [from, to] = claimed_journey(&help.replace('\n', " ")).map(|face| face as usize * 9);
        assert!(
            turned(&solved, turn)[to..to + 9].contains(&solved[from]),
            "{help}"
        );
    }
    assert!(
        cube(&["help", "notation"], "")
            .out
            .contains("clockwise as you look at that face")
    );
}

#[test]
fn keep_going_announces_each_solve_on_a_terminal() {
    let mut world = World::terminal();
    world.tick = Duration::from_secs(7);
    let input = "R\nR'\nrandom 3\nreset\nU2 U2";
    let out = world
        .run(&["--keep-going", "--quiet"], input.as_bytes())
        .out;
    let solves = Vec::from_iter(out.lines().filter(|line| line.starts_with("Solved!")));
    assert_eq!(
        solves,
        [
            "Solved! Time: 00:00. Moves: 2.",
            "Solved! Time: 00:07. Moves: 4."
        ]
    );
    assert!(!play(input).out.contains("Solved!"));
}

#[test]
fn commands_answer_to_korean_words() {
    let run = cube(&["--quiet"], "섞기\n도움말\n힌트\n다음\n되돌리기\n종료\nR");
    assert!(run.errors.is_empty() && run.out.contains("Stage 1") && run.count() == 0);
}
