//! The prompt on a terminal: keys, ways out, width, colour, settings and dates.

use std::fs;
use std::io::{self, Read};

use cube::{Mode, Typing};

use crate::program::{Run, World, cube_after, net, widest};

fn typed(arguments: &[&str], keys: &str) -> Run {
    World::keyboard().run(arguments, keys.as_bytes())
}

#[test]
fn an_edited_line_is_played_and_can_be_recalled() {
    typed(&["--quiet"], "R U\x1b[DF \rD\r\x1b[A\x1b[A\r").assert_played("R F U D R F U", 7);
    typed(&["--quiet"], "R U\x03F\r").assert_played("F", 1);
    typed(&["--quiet"], "R U\x17\x7f\x01\x19 \r").assert_played("U R", 2);
    let paste = format!("\x1b[200~R\tU\r\n{}\x1b[201~\r", "F D ".repeat(1500));
    typed(&["--quiet", "--keep-going"], &paste).assert_played("R U (F D)1500", 3002);
}

#[test]
fn every_way_out_has_its_summary_and_puts_the_terminal_back() {
    for (keys, status) in [("Q\r", 0), ("\x04U\r", 0), ("\x03U\r", 130), ("", 0)] {
        let world = World::keyboard();
        let run = world.run(&[], format!("R\r{keys}").as_bytes());
        assert_eq!((run.status, run.count()), (status, 1), "{keys:?}");
        assert_eq!(world.typings.take(), [Typing::Keys, Typing::Lines]);
    }
    assert_eq!(typed(&["timer"], "\x03").status, 130);
    assert_eq!(typed(&[], "timer\r\x03R\r").count(), 1);
}

#[test]
fn tab_completes_cases_sessions_and_files() {
    let world = World::keyboard();
    world.run(&["timer", "--session=one hand"], &b"10.00\r"[..]);
    world.put("my list.txt", "R U R' U R U2 R' // Sune");
    let keys = "case pll ga\t\rtimes --session o\t\rtrain m\t\rsession o\t\r";
    let run = world.run(&[], keys.as_bytes());
    for line in [
        "case pll Ga",
        "--session \"one hand\"",
        "train \"my list.txt\"",
        "> session \"one hand\"",
    ] {
        assert!(run.out.contains(line), "{line}: {}", run.out);
    }
    assert_eq!(run.errors, "");
}

#[test]
fn tab_offers_a_hidden_file_only_after_its_dot() {
    let world = World::keyboard();
    fs::create_dir_all(world.home.0.join("sets")).unwrap();
    world.put("sets/.old", "R U R'");
    world.put("sets/new", "R U R'");
    for (begun, name) in [("sets/", "sets/new"), ("sets/.", "sets/.old")] {
        let out = world.run(&[], format!("train {begun}\t\r").as_bytes()).out;
        assert!(out.contains(&format!("> train {name}")), "{out}");
    }
}

#[test]
fn a_live_prompt_says_only_what_is_news() {
    let run = typed(
        &["--mode=standard"],
        "R K\rR U\rsolve\rfind cross\ry\rsolve\r\x0c",
    );
    assert!(!run.errors.contains("line 1") && run.errors.contains('^'));
    assert_eq!(run.out.matches("Hold the cube").count(), 2);
    assert_eq!(run.out.matches("Move 1 of").count(), 3);
    assert!(run.out.contains("\x1b[H\x1b[J"));
}

#[test]
fn what_was_typed_ahead_of_a_win_is_mentioned() {
    typed(&[], "R\rR'\rU\r").assert_reports("--keep-going");
    assert_eq!(typed(&[], "\x1b[200~R\r\nR'\r\n\x1b[201~").errors, "");
}

#[test]
fn json_a_dumb_terminal_and_the_shell_form_keep_plain_lines() {
    let dumb = World::keyboard().with("TERM", "dumb");
    let cases = [
        (dumb, "--quiet"),
        (World::keyboard(), "--json"),
        (World::keyboard(), "state"),
    ];
    for (world, argument) in cases {
        let run = world.run(&[argument], &b"R\n"[..]);
        assert!(world.typings.take().is_empty() && !run.screen.contains('\x1b'));
    }
}

#[test]
fn tab_completes_from_the_table() {
    let completions = [
        ("und\t", "CUBE> undo \n"),
        ("힌\t", "CUBE> 힌트 \n"),
        ("mode s\t", "CUBE> mode standard \n"),
        ("help rev\t", "CUBE> help review \n"),
        ("hint --m\t\x7f=c\t", "CUBE> hint --method=cfop \n"),
        ("find eo\t\t", "eo  eoline  eocross\n"),
        ("find eo,d\t\r", "find eo,dr"),
        ("undo --h\t\t\t", "CUBE> undo --help \n"),
        ("expo\t", "CUBE> expo\n"),
        ("timer\rdel\t", "TIMER> delete \n"),
        ("timer\rres\t", "TIMER> res\n"),
    ];
    for (keys, shown) in completions {
        let out = typed(&[], &format!("{keys}\r")).out;
        assert!(out.contains(shown), "{keys:?}: {out}");
    }
}

/// Input that has no bytes, and resizes the terminal when it is read.
struct Resize<'a>(&'a World, usize);

impl Read for Resize<'_> {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.0.columns.set(Some(self.1));
        Ok(0)
    }
}

#[test]
fn text_follows_the_width_of_the_terminal() {
    let lines = &b"scramble\rhint\rhelp solve\rhelp\rsolve\rfind eoline\renter\r"[..];
    for (columns, least) in [(40, 35), (60, 55), (120, 100)] {
        let world = World::keyboard();
        world.columns.set(Some(80));
        let out = world.run(&[], Resize(&world, columns).chain(lines)).out;
        let later = out.split_once("CUBE> hint").unwrap().1;
        assert!((least..columns).contains(&widest(later)), "{later}");
    }
    let world = World::keyboard().with("COLUMNS", "50");
    world.columns.set(Some(120));
    assert!(widest(&world.shell("help solve").out) < 50);
}

#[test]
fn the_standard_mode_draws_one_net_a_line_on_a_terminal() {
    let nets = |run: Run| run.out.matches("\n                ").count() / 6;
    assert_eq!(nets(typed(&[], "R U F2\r")), 1 + 4);
    assert_eq!(nets(typed(&[], "mode standard\rR U F2\r")), 1 + 1 + 1);
    let run = typed(&["--mode", "standard"], "R U F2\r");
    assert!(
        run.out
            .contains(&net(&cube_after("R U F2", Mode::Standard)))
    );
}

#[test]
fn a_face_is_solid_colour_on_a_terminal() {
    let out = World::terminal().shell("show R").out;
    let unpainted = |line: &str| {
        let stretches = line.split("\x1b[0m");
        String::from_iter(
            stretches.map(|stretch| stretch.split('\x1b').next().unwrap().to_owned() + "|"),
        )
    };
    let middle = unpainted(out.lines().nth(4).unwrap());
    assert_eq!(middle, "      |||    |||    |||    ||||");
}

#[test]
fn a_hints_net_has_its_letters_where_every_net_has_them() {
    let state = cube_after("R U F2 L D' B", Mode::Classic);
    let hint = World::keyboard()
        .run(&["hint", &state.state()], io::empty())
        .out;
    let unmarked = hint.replace(['[', ']', '(', ')', '|'], " ");
    let rows = Vec::from_iter(unmarked.lines().map(str::trim_end)).join("\n");
    let named = net(&state)
        .replacen("\n\n", "\n      left L    front F   right R   back B\n", 1)
        .replacen("\n\n", "\n                bottom D\n", 1);
    assert!(rows.contains(&named), "{hint}");
}

#[test]
fn settings_give_defaults_and_a_bad_one_is_named() {
    let world = World::default()
        .with("CUBE_MODE", "standard")
        .with("CUBE_LANG", "EN");
    assert!(
        world
            .run(&["--quiet"], &b"M\n"[..])
            .ends_on(&cube_after("M", Mode::Standard))
    );
    assert_eq!(world.shell("--mode classic state M").status, 1);
    let run = World::english()
        .with("CUBE_MODE", "banana")
        .shell("state R");
    run.assert_reports("CUBE_MODE is `banana`, and is ignored: it takes classic|standard.");
    assert_eq!((run.status, run.out.len()), (0, 55));
}

#[test]
fn the_systems_language_counts_where_no_variable_names_one() {
    let world = |locale| World {
        locale,
        ..World::default()
    };
    let is_english = |world: World| world.run(&[], io::empty()).out.contains("Moves");
    assert!(is_english(world(Some("en"))));
    assert!(!is_english(world(Some("ko"))) && !is_english(world(None)));
    assert!(!is_english(world(Some("en")).with("LANG", "ko_KR")));
}

const ZONES: &str = "No.;Time;Comment;Scramble;Date;P.1
1;11.00;;R;2024-01-02 09:00:00;11.00
2;12.00;;U;2024-03-31 03:30:00;12.00
3;13.00;;F;2024-07-01T09:00:00Z;13.00
4;14.00;;D;2024-07-02 09:00:00 +09:00;14.00
";

#[test]
fn a_date_without_a_zone_is_local_in_winter_and_in_summer() {
    let mut world = World::english();
    world.utc_offset = Some(|seconds| if seconds < 1_711_846_800 { 3600 } else { 7200 });
    world.put("a.csv", ZONES);
    world.shell("import a.csv");
    let dates = |text: String| {
        Vec::from_iter(
            text.split("2024-")
                .skip(1)
                .map(|rest| rest[..11].to_owned()),
        )
    };

    let local = ["01-02 09:00", "03-31 03:30", "07-01 11:00", "07-02 02:00"];
    assert_eq!(dates(world.shell("export --csv").out), local);
    assert_eq!(dates(world.shell("times").out), local);
    world.utc_offset = Some(|_| -8 * 3600);
    assert!(world.shell("import a.csv").out.contains("0 added"));
}
