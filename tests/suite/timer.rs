//! The timer's prompt: typed times, its words, the stopwatch, and questions inside it.

use std::io::{self, Read};
use std::slice;
use std::time::Duration;

use cube::Mode;

use crate::json::Json;
use crate::program::{Run, World, cube_after, net};

/// A player who waits so many milliseconds before each line, or before each key.
struct Player<'a>(&'a World, slice::Iter<'a, (u64, &'a str)>);

impl Read for Player<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Self(world, lines) = self;
        world.waited.set(world.waited.get() + world.silence.take());
        let end = if world.has_keys { "" } else { "\n" };
        let line = lines.next().map(|line| format!("{}{end}", line.1));
        let pause = lines.as_slice().first().map_or(0, |next| next.0);
        world.silence.set(Duration::from_millis(pause));
        line.unwrap_or_default().as_bytes().read(buffer)
    }
}

/// The bar is held through its repeat delay and two more repeats, on a terminal without releases.
const HELD: [(u64, &str); 4] = [(3000, " "), (500, " "), (30, " "), (30, " ")];

fn by_keys(arguments: &[&str], keys: &[(u64, &str)]) -> (Run, Vec<usize>) {
    let world = World::keyboard();
    world.silence.set(Duration::from_secs(1));
    let run = world.run(arguments, Player(&world, keys.iter()));
    (run, world.times(&[]))
}

fn at_keyboard(arguments: &[&str], lines: &[(u64, &str)]) -> (Run, Vec<String>) {
    let world = World::terminal();
    world.silence.set(Duration::from_secs(1));
    (
        world.run(arguments, Player(&world, lines.iter())),
        listed(&world),
    )
}

/// The times as `times` shows them.
fn listed(world: &World) -> Vec<String> {
    let list = world.shell("times 1000").out;
    let rows = list
        .lines()
        .filter_map(|row| row.split_once("   ")?.0.split_once(". "));
    rows.map(|row| row.1.to_owned()).collect()
}

fn typed(input: &str) -> (Run, Vec<String>) {
    let world = World::english();
    (world.run(&["timer"], input.as_bytes()), listed(&world))
}

#[test]
fn every_way_to_type_a_time_is_read() {
    #[rustfmt::skip]
    let cases = [
        ("12.34", "12.34"), ("12,34", "12.34"), ("1234", "12.34"), ("999", "9.99"),
        ("10230", "1:02.30"), ("1:02.3", "1:02.30"), ("62.3", "1:02.30"), ("12.349", "12.34"),
        ("14.34+", "14.34+"), ("1434+", "14.34+"), ("DNF(9.99)", "DNF(9.99)"), ("1:00", "1:00.00"),
        ("dnf (1:02.3)", "DNF(1:02.30)"), ("１２．３４", "12.34"), (" 8.5 // lucky", "8.50"),
        ("1:02:03.45", "1:02:03.45"), ("1020345", "1:02:03.45"), ("750000", "1:15:00.00"),
    ];
    let (run, times) = typed(&cases.map(|case| case.0).join("\n\n"));
    assert_eq!(times, cases.map(|case| case.1));
    assert_eq!(run.status, 0);
}

#[test]
fn anything_else_is_reported_and_records_nothing() {
    let lines = "R U|-3|0|1e3|NaN|inf|12.34.5|12.|1:99.00|1.5+|12 34|+3|DNF(|99999999999|12s|17500|1750000|\x1b[2J";
    for line in lines.split('|') {
        let (run, times) = typed(line);
        assert!(
            times.is_empty() && run.status == 1 && !run.screen.contains('\x1b'),
            "{line}"
        );
        run.assert_reports("is no time");
    }
}

#[test]
fn words_change_the_last_solve_and_undo_takes_each_back() {
    #[rustfmt::skip]
    let cases = [
        ("+2", "10.00 14.00+"), ("+2\n+2", "10.00 14.00+"), ("DNF", "10.00 DNF(12.00)"),
        ("dnf\n+2", "10.00 14.00+"), ("+2\nok", "10.00 12.00"), ("delete", "10.00"),
        ("delete\n+2", "12.00+"), ("delete\nundo", "10.00 12.00"), ("undo", "10.00"),
        ("+2\ndnf\nundo", "10.00 14.00+"), ("note a//b #c", "10.00 12.00[a//b #c]"),
        ("note a\nnote b\nundo", "10.00 12.00[a]"), ("note a\nnote", "10.00 12.00"),
        ("skip\n삭제", "10.00"), ("done\n5.00", "10.00 12.00"), ("Q\n5.00", "10.00 12.00"),
    ];
    for (words, expected) in cases {
        let (run, times) = typed(&format!("10.00\n12.00\n{words}"));
        assert_eq!((&*times.join(" "), run.status), (expected, 0), "{words}");
    }
    typed("+2").0.assert_reports("no solve to change");
    typed("undo").0.assert_reports("nothing to undo");
}

#[test]
fn a_new_timer_changes_the_last_solve_of_its_own_session() {
    let world = World::english();
    world.run(&["timer"], &b"10.00"[..]);
    world.run(&["timer", "--session", "other"], &b"20.00"[..]);
    world.run(&["timer"], &b"+2"[..]);
    assert_eq!(
        [world.times(&[]), world.times(&["--session=other"])],
        [[12_000], [20_000]]
    );
}

#[test]
fn enter_starts_and_stops_the_clock() {
    let (run, times) = at_keyboard(
        &["timer"],
        &[(0, ""), (12_345, ""), (9000, ""), (8010, "x")],
    );
    assert_eq!(times, ["12.34", "8.01"]);
    assert!(run.out.contains("New best: single 8.01"), "{}", run.out);
    for stop in [(5000, "skip"), (5000, "q")] {
        let (run, times) = at_keyboard(&["timer"], &[(0, ""), stop]);
        assert!(times.is_empty() && run.out.contains("Nothing was recorded"));
    }
}

#[test]
fn a_long_inspection_costs_what_it_does_in_a_competition() {
    #[rustfmt::skip]
    let cases = [
        (14_999, "ok", "10.00"), (14_999, "+2", "12.00+"), (15_000, "times", "12.00+"),
        (16_999, "+2", "14.00+"), (17_000, "times", "DNF(10.00)"), (17_000, "ok", "10.00"),
    ];
    for (millis, word, expected) in cases {
        let lines = [(0, ""), (millis, ""), (10_000, ""), (0, word)];
        let (run, times) = at_keyboard(&["timer", "--inspection"], &lines);
        assert_eq!(times, [expected]);
        for call in ["Inspection: 15", "7   8 seconds!", "3   12 seconds!"] {
            run.assert_reports(call);
        }
    }
}

#[test]
fn a_held_bar_starts_a_large_clock_and_a_slap_stops_it() {
    let keys = [&HELD[..], &[(1500, "k"), (30, "jjh"), (1000, "9.00\r")]].concat();
    let (run, times) = by_keys(&["timer"], &keys);
    assert_eq!(times, [1500, 9000]);
    let bottom_of_1_4 = "  ██████  ██      ██\n";
    assert!(run.screen.contains("Ready") && run.screen.contains(bottom_of_1_4));
}

#[test]
fn a_narrow_terminal_gets_a_plain_clock() {
    let world = World::keyboard();
    world.columns.set(Some(40));
    let keys = [&HELD[..], &[(1500, "k")]].concat();
    let run = world.run(&["timer"], Player(&world, keys.iter()));
    assert!(run.screen.contains("1.4") && !run.screen.contains('█'));
}

#[test]
fn a_tap_saves_nothing_and_says_why() {
    let (run, times) = by_keys(&["timer"], &[(0, " "), (12_340, "k"), (2000, "12.34\r")]);
    assert!(run.out.contains("does not tell when a key is let go") && run.out.contains("12.34;"));
    assert_eq!(times, [12_340]);
}

#[test]
fn pasted_times_may_have_blank_lines_between_them() {
    let paste = [(0, "\r12.34\r\r13.00\r\r"), (1, "\r"), (1, "14.00\r")];
    assert_eq!(by_keys(&["timer"], &paste).1, [12_340, 13_000, 14_000]);
    let lines = ["12.34", "", "13.00", "", "14.00"].map(|line| (0, line));
    assert_eq!(
        at_keyboard(&["timer"], &lines).1,
        ["12.34", "13.00", "14.00"]
    );
}

#[test]
fn the_bar_starts_an_inspection_and_ctrl_c_drops_the_solve() {
    let late = [&[(0, " "), (12_000, " ")][..], &HELD[1..], &[(9000, "x")]].concat();
    let (run, times) = by_keys(&["timer", "--inspection"], &late);
    assert_eq!((times, run.screen.matches('\x07').count()), (vec![9000], 2));
    let dropped = [&HELD[..], &[(3000, "\x03")], &HELD, &[(4000, " ")]].concat();
    assert_eq!(by_keys(&["timer"], &dropped).1, [4000]);
    let (run, _) = by_keys(&["timer", "--inspection"], &[(0, "\r"), (900, "\x1b[27u")]);
    assert!(run.out.contains("Nothing was recorded."), "{}", run.out);
}

#[test]
fn inspection_stays_with_its_session() {
    let world = World::english();
    world.run(
        &["timer"],
        &b"inspection on\nsession b\ninspection on\ninspection off"[..],
    );
    let objects = world.objects(&["timer"], "inspection\nsession b\ninspection");
    let answers = with_key(&objects, "inspection").into_iter();
    assert_eq!(
        Vec::from_iter(answers.map(|one| one["inspection"].text())),
        ["true", "false"]
    );
}

#[test]
fn retry_deals_the_last_scramble_and_scramble_sets_ones_own() {
    let world = World::english();
    world.run(
        &["timer"],
        &b"10.00\nretry\n11.00\nscramble R U2 r\n12.00"[..],
    );
    world.run(&["timer"], &b"retry\n13.00\nscramble R K\n14.00"[..]);
    let times = world.object(&["times"]);
    let scrambles = Vec::from_iter(
        times["times"]
            .items()
            .iter()
            .map(|one| one["scramble"].text()),
    );
    assert_eq!(
        scrambles[..4],
        [scrambles[1], scrambles[0], "R U2 Rw", "R U2 Rw"]
    );
    assert!(scrambles[0].len() > 30 && scrambles[4].len() > 30);
}

#[test]
fn a_kind_of_scramble_names_its_session_and_stays_with_it() {
    let world = World::english();
    world.run(&["timer", "fmc"], &b"50.00"[..]);
    let dealt = world.object(&["timer", "--session=fmc"]);
    assert!(dealt["moves"].text().starts_with("R' U' F "));
    assert_eq!(world.times(&["--session=fmc"]), [50_000]);
}

fn with_key<'a>(objects: &'a [Json], key: &str) -> Vec<&'a Json> {
    objects
        .iter()
        .filter(|object| object.get(key).is_some())
        .collect()
}

#[test]
fn questions_are_about_the_scramble_that_was_just_solved() {
    let input = "12.34\nskip\nsolve --fast\nstats\nfind cross --on white";
    let objects = World::english().objects(&["timer", "--session", "s"], input);
    let [dealt, solve, _, _, solution, stats, cross] = &objects[..] else {
        panic!("{objects:?}");
    };
    assert!(solve["time"].number() == 12_340 && solve["scramble"] == dealt["moves"]);
    let both = format!("{} {}", dealt["moves"].text(), solution["moves"].text());
    assert!(cube_after(&both, Mode::Standard).is_solved());
    assert!(&stats["session"] == "s" && stats["solves"].number() == 1);
    let outside = World::english().object(&["find", "cross", "--on=white", dealt["moves"].text()]);
    assert_eq!(*cross, outside);
}

#[test]
fn the_game_waits_as_it_is_while_the_timer_runs() {
    let world = World::english();
    let run = world.run(
        &["--quiet"],
        &b"R\ntimer\n9.87\nreset\nload R\nU\nsolve\nQ\nF"[..],
    );
    run.assert_played("R F", 2);
    assert_eq!(run.errors.matches("does not work in the timer").count(), 2);
    assert_eq!(world.times(&[]), [9870]);
    let strict = world.run(&["--strict", "--quiet"], &b"timer\nR\n1.00\ndone\nR"[..]);
    assert_eq!(
        (strict.status, strict.count(), world.times(&[]).len()),
        (1, 0, 1)
    );
}

#[test]
fn the_net_has_a_real_cubes_colours_in_either_mode() {
    let world = World::english();
    let moves = world.shell("scramble --seed 4").out;
    let net = net(&cube_after(moves.trim(), Mode::Standard));
    let in_game = world.run(&["--seed", "4"], &b"timer"[..]);
    for run in [world.shell("timer --seed 4"), in_game] {
        assert!(run.out.contains(&format!("{moves}\n{net}")), "{}", run.out);
    }
}

#[test]
fn each_solve_is_answered_with_its_averages_and_new_bests() {
    let input = "10.00\n12.00\n11.00\n13.00\n14.00\n9.00";
    assert!(
        typed(input)
            .0
            .out
            .contains("Solve 6: 9.00   ao5 12.00   ao12 -\nNew best: single 9.00!\n")
    );
    let objects = World::english().objects(&["timer"], &format!("{input}\n8.00\n+2"));
    let solves = with_key(&objects, "time");
    let bests = solves[6]["new_bests"].items().iter().map(Json::text);
    assert_eq!(Vec::from_iter(bests), ["single", "mo3", "ao5"]);
    assert_eq!(
        (solves.len(), solves[6]["ao5"]["current"].number()),
        (7, 11_000)
    );
}

#[test]
fn nothing_is_written_until_there_is_a_solve() {
    let world = World::english();
    for line in [
        "stats",
        "times",
        "sessions",
        "export",
        "export --csv",
        "timer",
        "train oll",
    ] {
        assert_eq!(world.shell(line).status, 0, "{line}");
    }
    world.run(
        &[],
        &b"scramble\nhint\nsolve\ntrain cross\nR\n+2\nnote x\ndone\nplay"[..],
    );
    assert!(!world.home.0.exists());
}

#[test]
fn in_a_game_each_line_for_the_timer_gets_one_object() {
    let objects = World::english().objects(&[], "timer\n12.34\n\n+2\nR\nskip\ndone\nR");
    let keys = [
        "moves", "time", "changed", "error", "moves", "game", "game", "ended",
    ];
    assert_eq!(with_key(&objects, "game").len(), keys.len());
    assert!(
        objects
            .iter()
            .zip(keys)
            .all(|(object, key)| object.get(key).is_some())
    );
    assert!(objects[1]["scramble"] == objects[0]["moves"] && objects[1].get("moves").is_some());
}
