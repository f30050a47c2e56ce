//! Hints and lessons, as the player gets them.

use crate::json::objects;
use crate::program::{World, cube, widest};
use crate::table::commands;

const SCRAMBLE: &str = "F2 L2 U2 B2 U2 B2 L U2 F2 L2 F2 D L F' L D2 L' U' F D2";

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
        "scramble\n{0}F D' B\n{0}{0}{0}{0}{0}{0}",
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
    let input = format!("scramble\n{}", "hint\nplay\n".repeat(45));
    for (options, seed) in settings().flat_map(|o| (1..20).map(move |s| (o, s.to_string()))) {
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
        "help\nhelp notation\nhelp method\nhelp method 2\nhelp method 5\nhelp load\nscramble\nteach\n{}",
        "hint\nnext\nplay\n".repeat(45)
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

#[test]
fn a_rotation_stands_alone_and_is_marked() {
    let lesson = cube(&["--mode", "standard", "teach", SCRAMBLE], "").out;
    let rotations = Vec::from_iter(
        lesson
            .lines()
            .filter(|line| line.starts_with(['x', 'y', 'z'])),
    );
    assert!(rotations.len() > 5);
    assert!(lesson.matches("// Hold the cube").count() <= rotations.len() + 7);
    for line in rotations {
        let (moves, remark) = line.split_once(" // ").unwrap();
        assert!(!moves.contains(char::is_uppercase) && remark.contains("that hold"));
    }
}

#[test]
fn a_lesson_warns_once_and_names_each_page_once() {
    let lesson = cube(&["teach", SCRAMBLE], "")
        .out
        .replace("\n//// ", " ")
        .replace("\n// ", " ");
    let pages = [1, 2, 3, 5, 7]
        .into_iter()
        .map(|stage| format!("`help method {stage}`"));
    for words in
        pages.chain(["come apart", "The classic cube", "`enter` the cube again"].map(String::from))
    {
        assert_eq!(lesson.matches(&words).count(), 1, "{words}");
    }
}

#[test]
fn at_a_terminal_the_game_takes_each_hold_and_enter_goes_on() {
    let start = format!("mode standard\r{SCRAMBLE}\rhint\r");
    let step =
        &objects(&["--mode", "standard", "hint", SCRAMBLE], "")[0]["steps"].items()[0].clone();
    assert_ne!(step["moves"], step["turns"]);
    let keys = format!("{start}{}\r{}", step["turns"].text(), "\r".repeat(200));
    let run = World::keyboard().run(&[], keys.as_bytes());
    assert!(run.has_won() && run.out.contains("Made it? Press Enter") && run.errors.is_empty());
    for words in [
        "off the guide",
        "that hold",
        "Turn the whole cube",
        "the rest are below",
    ] {
        assert!(!run.out.contains(words), "{words}");
    }
}

#[test]
fn next_says_a_rotation_as_its_hold() {
    let out = cube(
        &["--mode", "standard", "--quiet"],
        format!("{SCRAMBLE}\nhint\nnext"),
    )
    .out;
    assert_eq!(
        out.matches("Hold the cube with the yellow centre on top")
            .count(),
        2
    );
    assert!(out.contains("Move 1 of") && !out.contains("Turn the whole cube"));
}

#[test]
fn the_pages_take_the_colours_of_the_lesson_that_is_under_way() {
    let page =
        |before: &str| cube(&["--quiet"], format!("{SCRAMBLE}\n{before}\nhelp method 2")).out;
    assert!(page("").contains("Put the four white corners"));
    assert!(
        page("hint").contains("four red edges")
            && page("hint").contains("Put the four red corners")
    );
}

#[test]
fn each_stage_has_a_page_of_about_one_screen() {
    for (language, stage) in ["en", "ko"]
        .into_iter()
        .flat_map(|l| (1..=7).map(move |n| (l, n)))
    {
        let page = cube(
            &["help", "method", &stage.to_string(), "--lang", language],
            "",
        )
        .out;
        assert!(
            (15..=22).contains(&page.lines().count()) && widest(&page) < 80,
            "{page}"
        );
    }
    cube(&["help", "method", "8"], "").assert_reports("The stages are 1 to 7");
}

/// The particles after a letter that ends in a consonant when it is said, and after any other.
const PARTICLES: [[&str; 2]; 5] = [
    ["이나", "나"],
    ["을", "를"],
    ["은", "는"],
    ["이", "가"],
    ["과", "와"],
];

#[test]
fn a_korean_particle_fits_how_the_letter_before_it_is_said() {
    let topics = commands().into_iter().map(|command| command.name);
    let topics = topics.chain((1..=7).map(|stage| format!("method {stage}")));
    let lines = String::from_iter(topics.map(|topic| format!("help {topic}\n")));
    let out = cube(
        &["--lang", "ko"],
        lines + "help\nhelp method\nhelp notation\nenter",
    )
    .out;
    let words = out.replace('`', "");
    let found = Vec::from_iter(
        words
            .split([' ', '\n', ','])
            .filter_map(letter_and_particle),
    );
    assert!(found.len() > 8);
    for (letter, particle, pair) in found {
        let ends_in_vowel = !letter.ends_with(['L', 'M', 'N', 'R', 'r', '\'']);
        assert_eq!(particle, pair[usize::from(ends_in_vowel)], "{letter}");
    }
}

/// With the two forms that the particle has.
fn letter_and_particle(word: &str) -> Option<(&str, &str, [&str; 2])> {
    let (letter, particle) = word.split_at(word.find(|c: char| !c.is_ascii())?);
    let pair = PARTICLES
        .into_iter()
        .find(|pair| pair.contains(&particle))?;
    let is_letter = matches!(letter.as_bytes(), [b'A'..=b'z'] | [b'A'..=b'z', b'\'']);
    is_letter.then_some((letter, particle, pair))
}

#[test]
fn every_screen_of_a_lesson_fits_24_rows() {
    let input = format!("scramble\nhint\n{}", "next 99\n".repeat(50));
    for (options, seed) in settings().flat_map(|o| (1..8).map(move |s| (o, s.to_string()))) {
        for method in ["beginner", "cfop"] {
            let arguments = [&options[..], &["--seed", &seed, "--method", method]].concat();
            let run = World::terminal().run(&arguments, input.as_bytes());
            assert!(
                run.out
                    .split("CUBE> ")
                    .all(|screen| screen.lines().count() <= 22),
                "{}",
                run.out
            );
            assert!(run.has_won() || run.out.contains("축하합니다"));
        }
    }
}

#[test]
fn each_page_of_the_method_but_the_last_points_to_the_next() {
    for page in 1..=7 {
        let text = cube(&["--lang=en", "help", "method", &page.to_string()], "")
            .out
            .replace('\n', " ");
        let next = text
            .split_once("Next: `help method ")
            .map(|halves| &halves.1[..1]);
        assert_eq!(next, (page < 7).then(|| (page + 1).to_string()).as_deref());
    }
}
