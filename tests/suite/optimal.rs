//! `solve --optimal` and `tables`, as far as they go without the whole table.

use std::fs;
use std::time::Duration;

use cube::{Mode, OptimalSolver};

use crate::program::{World, cube_after, turned};

/// A cube that is too far from solved to be proven without the table.
const FAR: &str = "R U F D L B R2 U' F2 D' L2 B' R' U2 F' D2 L' B2 R U";

fn assert_solves(scramble: &str, solution: &str) {
    assert!(turned(cube_after(scramble, Mode::Classic), solution).is_solved());
}

#[test]
fn near_cubes_are_proven_without_a_file() {
    let world = World::english();
    let twelve = "F R' U B L2 D' F' U2 L B R' D";
    let input = format!("R R'\nU2 D2 R2 L2 F2 B2\n(R2 U2)5\n{twelve}\n");
    let run = world.run(&["solve", "--optimal"], input.as_bytes());
    let lengths = run.out.lines().map(|line| line.split_whitespace().count());
    assert!(
        lengths.eq([0, 6, 2, 12]) && run.errors.is_empty(),
        "{run:?}"
    );
    let run = world.run(&["solve", "--optimal", "--json", twelve], &b""[..]);
    assert!(
        run.out.contains(r#""optimal":true,"at_least":12"#),
        "{run:?}"
    );
    assert!(!world.home.0.exists());
}

#[test]
fn a_time_limit_gives_the_best_so_far_and_shows_progress_on_a_terminal() {
    let mut world = World::terminal();
    world.tick = Duration::from_secs(1);
    let run = world.shell("solve --time 0.5 --mode standard ((M' U)4 x y')3");
    assert_eq!((run.out.split_whitespace().count(), run.status), (20, 0));
    run.assert_reports("moves or fewer.");
    run.assert_reports("Best so far (20): ");
    run.assert_reports("may not be the fewest");
    for time in ["-1", "soon", "inf"] {
        assert_eq!(world.shell(&format!("solve --time {time} R")).status, 2);
    }
}

#[test]
fn a_stopped_search_leaves_the_game_and_a_guide() {
    let world = World {
        is_impatient: true,
        ..World::english()
    };
    let run = world.run(
        &["--quiet"],
        format!("{FAR}\nsolve --optimal\nplay\n").as_bytes(),
    );
    run.assert_reports("No solution has fewer than 13.");
    assert_solves(FAR, run.out.lines().next().unwrap());
    assert!(run.out.contains("The solver helped."), "{run:?}");
    assert!(!world.home.0.exists());
}

#[test]
fn too_little_memory_is_an_error_of_that_line() {
    let world = World {
        memory: Some(200 << 20),
        ..World::english()
    };
    let run = world.run(&["solve", "--optimal"], format!("{FAR}\nR\n").as_bytes());
    run.assert_reports("line 1: This search needs 435 MB of memory");
    assert_eq!((run.out.as_str(), run.status), ("error\nR'\n", 1));
}

#[test]
fn tables_shows_and_removes_the_file() {
    let world = World::english();
    let says = |line, words| world.shell(line).out.contains(words);
    assert!(says("tables", "no table yet. It takes 384 MB in "));
    fs::create_dir_all(&world.home.0).unwrap();
    fs::write(world.home.0.join("optimal.table"), "cube optimal table").unwrap();
    assert!(says("tables --json", r#""state":"damaged""#));
    assert!(says("tables remove", "Removed"));
    assert!(says("tables remove", "no table yet"));
}

#[test]
fn the_library_answers_with_the_best_so_far_when_told_to_stop() {
    let mut solver = OptimalSolver::on_threads(None, 2);
    let solution = solver
        .solve_while(&cube_after(FAR, Mode::Classic), |_| false)
        .unwrap();
    assert_solves(FAR, &solution.moves.to_string());
    assert!((1..solution.moves.moves().count()).contains(&solution.at_least));
}
