//! Hints and lessons, as the player gets them.

use crate::program::{World, cube, widest};

fn settings() -> impl Iterator<Item = [&'static str; 4]> {
    let of_mode = |mode| ["ko", "en"].map(|language| ["--mode", mode, "--lang", language]);
    ["classic", "standard"].into_iter().flat_map(of_mode)
}

#[test]
fn a_lesson_is_a_move_file_that_wins() {
    let scrambles = cube(&["scramble", "--count", "25"], "").out;
    for (options, scramble) in settings().flat_map(|o| scrambles.lines().map(move |s| (o, s))) {
        let lesson = cube(&[&options[..], &["teach", scramble]].concat(), "").out;
        assert!(widest(&lesson) < 80, "{lesson}");
        let options = [&options[..2], &["--quiet", "--strict"]].concat();
        let run = cube(&options, format!("{scramble}\n{lesson}"));
        assert!(
            run.has_won() && run.status == 0 && run.errors.is_empty(),
            "{lesson}"
        );
    }
}

#[test]
fn hints_win_after_a_wrong_turn_and_are_acknowledged() {
    let input = format!(
        "scramble\n{0}F D' B\n{0}{0}{0}{0}",
        "hint\nplay\n".repeat(8)
    );
    for (mode, seed) in ["classic", "standard"].into_iter().zip(["1", "2"]) {
        let run = cube(
            &["--quiet", "--strict", "--mode", mode, "--seed", seed],
            &input,
        );
        assert!(run.has_won() && run.out.contains("Hints helped."));
    }
}

#[test]
fn every_hint_fits_one_screen() {
    let input = format!("scramble\n{}", "hint\nplay\n".repeat(30));
    for (options, seed) in settings().flat_map(|o| (1..40).map(move |s| (o, s.to_string()))) {
        let game = cube(&[&options[..], &["--seed", &seed]].concat(), &input).out;
        let hints = game.split("CUBE> ").filter(|part| part.starts_with("hint"));
        for hint in hints {
            assert!(hint.lines().count() <= 24 && widest(hint) < 80, "{hint}");
        }
    }
}

#[test]
fn prose_and_pictures_fit_a_narrow_terminal() {
    let input = format!(
        "help\nhelp notation\nhelp method\nhelp load\nscramble\nteach\n{}",
        "hint\nnext\nplay\n".repeat(30)
    );
    let mut world = World::english();
    world.variables.push(("COLUMNS", "50"));
    for options in settings() {
        let out = world.run(&options, input.as_bytes()).out;
        let prose = out
            .lines()
            .filter(|line| line.contains(|c: char| c > 'z' || "aeiou[.".contains(c)));
        let prose = Vec::from_iter(prose.filter(|line| !line.contains("UUUU"))).join("\n");
        assert!(widest(&prose) < 50, "{prose}");
    }
}

#[test]
fn a_lesson_of_one_turn_says_so() {
    assert!(cube(&["teach", "R"], "").out.ends_with("in 1 turn.\n"));
}
