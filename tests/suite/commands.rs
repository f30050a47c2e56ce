//! Scrambles, undo, history, help and entering a cube.

use cube::Mode;

use crate::chance::Chance;
use crate::program::{Run, cube, cube_after, play};

fn first_line(run: &Run) -> &str {
    run.out.lines().next().unwrap()
}

#[test]
fn scrambles_print_the_moves_that_they_make_and_are_not_counted() {
    for (command, lengths) in [
        ("S", 15..=20),
        ("random", 1..=10),
        ("random 1000", 1000..=1000),
    ] {
        for seed in ["1", "2", "3"] {
            let run = cube(&["--quiet", "--seed", seed], command);
            assert!(lengths.contains(&first_line(&run).split(' ').count()));
            run.assert_played(first_line(&run), 0);
        }
    }
}

/// Users keep seeds, so these must never change.
#[test]
fn a_seed_gives_the_same_cubes_for_ever() {
    let input = "scramble\nstate\nrandom\nstate\nrandom 5\nstate\nS\nstate";
    let run = cube(&["--quiet", "--seed", "2024"], input);
    let states: Vec<&str> = run.out.lines().skip(1).step_by(2).take(4).collect();
    let expected = [
        "DBRRULRLLFDFFRUBDLUUDRFUFRRUDDBDBUFFBFBDLBBLRDULRBFULL",
        "RULLULRUDLFUDRURBLDLFFFLBRURFFDDRUDBBBFFLDLRUBRDBBUDBF",
        "DUFFULBRFUFUDRDUULDBRRFFFBRRDBUDFULBLRRDLUBLDLBFRBLDBL",
        "RRLBUFUDFUDUBRBDRDBRRDFUULBFFRUDUDBLDLRFLLFLLBFFRBUBDL",
    ];
    assert_eq!(states, expected);
    let from_shell = cube(&["scramble", "--seed", "2024"], "").out;
    assert_eq!(cube_after(&from_shell, Mode::Classic).state(), expected[0]);
}

#[test]
fn ten_thousand_lines_can_be_undone() {
    let lines = format!("F\nD\n{}", "R\nU\n".repeat(5000));
    play(lines.clone() + "undo 10000").assert_played("F D", 2);
    play(lines.clone() + "undo 10000\nundo").assert_reports("nothing to undo");
    play(lines + "undo 10000\nredo 3").assert_played("F D R U R", 5);
}

/// What `history` prints after some input, and the net of the cube that it should lead to.
fn history_and_net(input: &str) -> (String, String) {
    let options = ["--quiet", "--keep-going", "--mode", "standard"];
    let run = cube(&options, format!("{input}\nhelp\nhistory"));
    let (_, after_help) = run.out.rsplit_once("the move count\n").unwrap();
    let (history, closing) = after_help.split_at(after_help.find("      ").unwrap());
    (history.into(), closing.split("Time").next().unwrap().into())
}

fn assert_history_replays(input: &str) -> String {
    let (history, net) = history_and_net(input);
    let options = ["--quiet", "--keep-going", "--strict", "--mode", "standard"];
    let replay = cube(&options, &history);
    assert!(
        replay.out.starts_with(&net) && replay.status == 0,
        "{input:.200}"
    );
    history
}

#[test]
fn history_replays_to_the_present_cube() {
    let painted = cube(&["state", "colors", "R U F"], "").out;
    let load = format!("load {painted}");
    let lines = [
        "R U'", "x M2", "(r F)3", "undo", "undo 2", "redo", "reset", "random", &load,
    ];
    let mut chance = Chance::new(1);
    for round in 0..200 {
        let start = if round % 10 == 0 { "scramble\n" } else { "" };
        assert_history_replays(
            &(start.to_owned() + &[(); 8].map(|()| chance.pick(&lines)).join("\n")),
        );
    }
}

#[test]
fn history_starts_at_the_last_scramble_or_reset() {
    assert_eq!(assert_history_replays("R\nreset\nU F2\nD\nundo"), "U F2\n");
    assert_eq!(assert_history_replays("R\nreset\nU\nundo 2"), "R\n");
    let scramble = cube(&["scramble"], "").out;
    assert_eq!(assert_history_replays("R\nscramble\nU"), scramble + "U\n");
}

#[test]
fn history_keeps_the_last_megabyte_and_still_replays() {
    assert!(!assert_history_replays("(R U')200000").contains("gone"));
    for input in ["F\n(R U')400001", "F\n(R U)400001\nundo\nD"] {
        let history = assert_history_replays(input);
        assert!(history.starts_with("// The start is gone") && history.len() < 1_050_000);
    }
}

#[test]
fn help_fits_one_screen_in_each_language_and_mode() {
    let topics: [&[&str]; 3] = [&["help"], &["help", "method"], &["--help"]];
    let settings = ["ko", "en"].map(|lang| ["classic", "standard"].map(|mode| [lang, mode]));
    for [language, mode] in settings.concat() {
        for topic in topics {
            let text = cube(&[topic, &["--lang", language, "--mode", mode]].concat(), "").out;
            assert!((10..=23).contains(&text.lines().count()), "{text}");
            assert!(fits_80_columns(&text), "{text}");
        }
    }
}

pub(crate) fn fits_80_columns(text: &str) -> bool {
    let width = |character| if character < '\u{1100}' { 1 } else { 2 };
    let fits = |line: &str| line.chars().map(width).sum::<usize>() <= 80;
    text.lines().all(fits)
}

fn faces_of(moves: &str) -> Vec<String> {
    let letters = cube(&["state", "colors", moves], "").out;
    (0..6).map(|face| letters[face * 9..][..9].into()).collect()
}

#[test]
fn entering_survives_mistakes_without_losing_faces() {
    let [u, r, f, d, l, b] = faces_of("R U F2 L").try_into().unwrap();
    let typo = format!("{}{}", if f.starts_with('W') { 'G' } else { 'W' }, &f[1..]);
    let first_half = ["enter", &u, "WWW", &u, &d, "redo", &r, &typo];
    let second_half = ["KKKKRKKKK", "R", &d, &l, &b, &f];
    let run = play([&first_half[..], &second_half].concat().join("\n"));
    run.assert_played("R U F2 L", 0);
    for report in ["has 3", "Face U already", "`K`, at D1", "F1 should be"] {
        run.assert_reports(report);
    }
}

#[test]
fn entering_can_be_cancelled_or_undone() {
    let faces = faces_of("F D");
    play(format!("R\nenter\n{}\ncancel\nU", faces[0])).assert_played("R U", 2);
    play(format!("R\nenter\n{}\nundo", faces.join("\n"))).assert_played("R", 1);
    play(format!("R\nenter\n{}", faces[0])).assert_reports("unfinished");
}
