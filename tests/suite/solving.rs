//! The solver, through the library and the program.

use cube::{Algorithm, Cube, Effort, Layer, Mode, solve};

use crate::chance::{Chance, all_layers, face_layers};
use crate::moves::after;
use crate::program::{Run, World, cube, cube_after};

fn length(cube: &Cube, effort: Effort) -> usize {
    let solution = solve(cube, effort).unwrap();
    assert!(after(*cube, solution.moves()).is_solved());
    assert!(
        solution
            .moves()
            .all(|turn| matches!(turn.layer(), Layer::Face(_)))
    );
    solution.moves().count()
}

#[test]
fn any_cube_held_any_way_takes_at_most_20_moves() {
    let mut chance = Chance::new(1);
    for _ in 0..500 {
        let cube = after(Cube::default(), chance.moves(&all_layers(), 60));
        assert!(length(&cube, Effort::Fast) <= 20);
    }
}

#[test]
fn the_default_effort_averages_under_19_moves() {
    let mut chance = Chance::new(2);
    let cubes = (0..100).map(|_| after(Cube::default(), chance.moves(&face_layers(), 100)));
    assert!(
        cubes
            .map(|cube| length(&cube, Effort::Short))
            .sum::<usize>()
            < 1900
    );
}

#[test]
fn a_short_scramble_gets_no_longer_an_answer() {
    let mut chance = Chance::new(3);
    let layers = face_layers();
    for turns in (0..=10).cycle().take(660) {
        let faces = 2 + chance.below(5);
        let cube = after(Cube::default(), chance.moves(&layers[..faces], turns));
        assert!(length(&cube, Effort::Fast) <= turns, "{}", cube.state());
    }
}

#[test]
fn famous_patterns_are_solved() {
    let length_of = |moves| length(&cube_after(moves, Mode::Classic), Effort::Fast);
    assert_eq!(length_of("((M' U)4 x y')3"), 20, "the superflip");
    assert_eq!(length_of("M2 E2 S2"), 6, "the chequerboard");
    assert_eq!(length_of("M E M' E'"), 8, "six spots");
    assert_eq!(
        length_of("R U R' U' R' F R2 U' R' U' R U R' F' U"),
        10,
        "the T-perm"
    );
}

#[test]
fn a_batch_keeps_its_order_around_faulty_lines() {
    let mut chance = Chance::new(4);
    let scramble = |_| Algorithm::from_iter(chance.moves(&face_layers(), 25)).to_string();
    let mut lines: Vec<String> = (0..400).map(scramble).collect();
    (lines[150], lines[151]) = ("R K".into(), "R R'".into());
    let run = cube(&["solve", "--fast"], lines.join("\n"));
    let answers: Vec<&str> = run.out.lines().collect();
    assert_eq!(
        (answers.len(), answers[150], answers[151]),
        (400, "error", "")
    );
    for (line, answer) in lines.iter().zip(answers).filter(|pair| pair.1 != "error") {
        assert!(cube_after(&format!("{line} {answer}"), Mode::Classic).is_solved());
    }
    run.assert_reports("line 151,");
}

#[test]
fn a_long_batch_shows_progress_only_on_a_terminal() {
    let run = |terminals, seconds| -> Run {
        let mut world = World::english();
        world.terminals = terminals;
        world.seconds = seconds;
        world.run(&["solve"], &b"R\nU\n"[..])
    };
    let shown = run(vec![cube::Stream::Errors], 5);
    assert!(shown.errors.starts_with("2 done") && shown.errors.ends_with(" \r"));
    assert_eq!(
        run(vec![cube::Stream::Errors], 0).errors + &run(vec![], 5).errors,
        ""
    );
}

#[test]
fn play_wins_and_the_closing_lines_name_the_helper() {
    let run = cube(&["--quiet"], "S\nsolve\nplay");
    assert!(run.has_won() && run.count() > 15 && run.out.contains("The solver helped."));
    assert!(!cube(&["--quiet"], "R\nsolve\nR'").out.contains("helped"));
}
