//! The game's rules and options.

use cube::{Algorithm, Cube, Stream};

use crate::chance::{Chance, face_layers};
use crate::program::{World, cube, net};

#[test]
fn every_quarter_turn_is_named_and_drawn() {
    let mut turns = Chance::new(1).moves(&face_layers(), 300);
    turns.retain(|turn| turn.quarter_turns() != 2);
    let line = Algorithm::from_iter(turns.clone()).to_string();
    let mut state = Cube::default();
    let mut expected = format!("{}\nCUBE> {line}\n\n", net(&state));
    for turn in turns {
        state.turn(turn);
        expected += &format!("{turn}\n{}\n", net(&state));
    }
    let run = cube(&["--keep-going"], line);
    assert_eq!(run.out.split_once("CUBE> \nTime").unwrap().0, expected);
}

#[test]
fn the_clock_passes_a_minute_and_an_hour() {
    let times = ["00:59", "01:00", "59:59", "1:00:00", "27:46:40"];
    for (seconds, time) in [59, 60, 3599, 3600, 100_000].into_iter().zip(times) {
        let mut world = World::default();
        world.seconds += seconds;
        let run = world.run(&[], &b""[..]);
        assert!(run.out.contains(&format!("\n경과시간: {time}\n")), "{time}");
    }
}

#[test]
fn a_turn_wins_even_inside_a_line_or_a_count() {
    for (input, count) in [("RR'", 2), ("U9 F", 4), ("(R U R' U')7", 24)] {
        let run = cube(&[], input);
        assert!(run.has_won() && run.status == 0, "{input}");
        assert_eq!(run.count(), count);
    }
}

#[test]
fn only_a_turn_wins() {
    let solved = format!("R\nload {}", Cube::default().state());
    for input in [
        "",
        "U0",
        "x y z",
        "R\nreset",
        "R\nundo",
        "x\nundo\nredo",
        &solved,
    ] {
        assert!(!cube(&["--mode", "standard"], input).has_won(), "{input}");
    }
    assert!(cube(&["--mode", "standard"], "R M' L'").has_won());
}

#[test]
fn input_after_a_win_is_mentioned_unless_it_is_blank() {
    for input in ["RR'U", "U5", "RR'\nU\n", "RR'\n\nshow"] {
        cube(&[], input).assert_reports("--keep-going");
    }
    for input in ["RR'", "RR' // done\r\n\r\n  \n# the end\n"] {
        assert_eq!(cube(&[], input).errors, "");
    }
}

#[test]
fn strict_plays_none_of_the_first_faulty_line() {
    for fault in ["U?F", "U f", "hello", "redo", "undo 2", "load UU"] {
        let run = cube(&["--quiet", "--strict"], format!("R\n\n{fault}\nD\n"));
        run.assert_played("R", 1);
        run.assert_reports("line 3");
        assert_eq!(run.status, 1);
    }
}

#[test]
fn the_first_locale_variable_that_is_set_picks_the_language() {
    let is_korean = |values: [&'static str; 3]| {
        let mut world = World::default();
        (world.variables).extend(["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().zip(values));
        world.run(&[], &b""[..]).out.contains("뚜뚜뚜")
    };
    let korean = [
        ["", "", ""],
        ["", "", "C.UTF-8"],
        ["POSIX", "", "en"],
        ["", "ko_KR", "de"],
    ];
    let english = [
        ["", "", "en_US"],
        ["fr", "ko", "ko"],
        ["", "", "kok_IN"],
        ["", "ca", ""],
    ];
    assert_eq!(korean.map(is_korean), [true; 4]);
    assert_eq!(english.map(is_korean), [false; 4]);
}

#[test]
fn colour_needs_a_willing_terminal_or_the_option() {
    let is_colored = |variable, arguments: &[&str]| {
        let mut world = World::terminal();
        world.variables.push(variable);
        world.run(arguments, &b""[..]).out.contains('\x1b')
    };
    assert!(is_colored(("TERM", "xterm"), &[]));
    assert!(is_colored(("NO_COLOR", ""), &[]));
    assert!(is_colored(("NO_COLOR", "1"), &["--color=always"]));
    assert!(!is_colored(("NO_COLOR", "1"), &[]));
    assert!(!is_colored(("TERM", "dumb"), &[]));
    assert!(!is_colored(("TERM", "xterm"), &["--color", "never"]));
    assert!(!cube(&[], "R").out.contains('\x1b'));
}

#[test]
fn colour_keeps_the_letters_and_gives_each_its_own_code() {
    let colored = cube(&["--color", "always"], "R").out;
    let codes = colored
        .split('\x1b')
        .filter_map(|part| part.split_once('m'));
    let mut distinct: Vec<&str> = codes.clone().map(|(code, _)| code).collect();
    distinct.sort_unstable();
    distinct.dedup();
    assert_eq!(distinct.len(), 6 + 1);
    let text: String = codes.map(|(_, text)| text).collect();
    assert_eq!(text, cube(&[], "R").out.trim_start());
}

#[test]
fn a_terminal_is_not_echoed_and_gets_one_net_for_a_long_line() {
    let nets = |line: &str| {
        let run = World::terminal().run(&["--keep-going", "--color=never"], line.as_bytes());
        assert!(run.out.contains("help") && !run.out.contains(line));
        run.out.lines().filter(|line| line.len() == 41).count() / 3
    };
    assert_eq!([nets("U1000"), nets("U1001")], [1001, 2]);
}

#[test]
fn a_typed_line_that_may_have_been_cut_is_refused() {
    let mut world = World::english();
    world.terminals.push(Stream::Input);
    let input = format!("{}\n{}\n", "U".repeat(4095), "R".repeat(4093));
    let run = world.run(&["--quiet", "--keep-going"], input.as_bytes());
    run.assert_played("R", 4093);
    run.assert_reports("pipe");
}
