//! Averages, against the rules worked out the slow way.

use crate::chance::Chance;
use crate::json::Json;
use crate::program::{World, widest};

const DNF: usize = usize::MAX;
const AVERAGES: [(&str, usize); 6] = [
    ("mo3", 3),
    ("ao5", 5),
    ("ao12", 12),
    ("ao50", 50),
    ("ao100", 100),
    ("ao1000", 1000),
];

/// Of hundredths, rounded half up.
fn average(times: &[usize], dropped: usize) -> usize {
    let mut sorted = times.to_vec();
    sorted.sort_unstable();
    let counted = &sorted[dropped..times.len() - dropped];
    if counted.contains(&DNF) {
        DNF
    } else {
        (2 * counted.iter().sum::<usize>() + counted.len()) / (2 * counted.len())
    }
}

fn shown(hundredths: Option<usize>) -> String {
    match hundredths {
        None => "null".to_owned(),
        Some(DNF) => "DNF".to_owned(),
        Some(hundredths) => (10 * hundredths).to_string(),
    }
}

/// A world with solves of these penalties and milliseconds.
fn with_solves(solves: &[(i64, usize)]) -> World {
    let rows = solves
        .iter()
        .map(|(penalty, millis)| format!(r#"[[{penalty},{millis}],"R",""]"#));
    let world = World::english();
    world.put(
        "f",
        format!(r#"{{"session1":[{}]}}"#, Vec::from_iter(rows).join(",")),
    );
    assert_eq!(world.shell("import f").status, 0);
    world
}

/// The singles in hundredths, and what `stats` says of them. One in so many is a DNF.
fn random_session(count: usize, spread: usize, rarity: usize) -> (Vec<usize>, Json) {
    let mut chance = Chance::new(count as u64);
    let penalties = [-1, 2000, 0];
    let solve = |_| {
        (
            penalties[chance.below(rarity).min(2)],
            5000 + chance.below(spread),
        )
    };
    let solves = Vec::from_iter((0..count).map(solve));
    let single = |&(penalty, millis): &(i64, usize)| match penalty {
        -1 => DNF,
        _ => (millis + penalty as usize) / 10,
    };
    let stats = with_solves(&solves).object(&["stats"]);
    (solves.iter().map(single).collect(), stats)
}

#[test]
fn every_average_follows_the_rules() {
    for (count, spread, rarity) in [(4, 900, 9), (60, 30, 4), (1100, 50_000, 21)] {
        let (times, stats) = random_session(count, spread, rarity);
        for (name, size) in AVERAGES {
            let dropped = if size == 3 { 0 } else { size.div_ceil(20) };
            let all = Vec::from_iter(times.windows(size).map(|window| average(window, dropped)));
            let expected = [all.last(), all.iter().min()].map(|own| shown(own.copied()));
            assert_eq!(
                ["current", "best"].map(|key| stats[name][key].text()),
                expected
            );
        }
    }
}

#[test]
fn the_mean_and_the_histogram_leave_dnfs_out() {
    let (mut times, stats) = random_session(300, 9000, 15);
    times.retain(|&time| time != DNF);
    let bins = stats["histogram"].items().iter();
    let in_bins: usize = bins.map(|bin| bin["solves"].number()).sum();
    assert_eq!(stats["mean"].number(), 10 * average(&times, 0));
    assert_eq!([in_bins, 300 - stats["dnf"].number()], [times.len(); 2]);
}

#[test]
fn singles_are_cut_and_the_deviation_divides_by_one_less() {
    let stats =
        with_solves(&[(0, 10_009), (2000, 10_009), (-1, 1), (0, 14_009)]).object(&["stats"]);
    let figures = ["best", "mean", "deviation"].map(|key| stats[key].number());
    assert_eq!(figures, [10_000, 12_000, 2000]);
}

#[test]
fn no_solves_and_only_dnfs_have_statistics_too() {
    let none = World::english().object(&["stats"]);
    let failed = with_solves(&[(-1, 5); 5]);
    assert!(&none["solves"] == "0" && &none["best"] == "null" && &none["ao5"]["best"] == "null");
    assert!(
        failed
            .shell("stats")
            .out
            .contains("Best DNF, mean DNF, deviation -.")
    );
}

#[test]
fn the_statistics_fit_one_screen_whatever_the_times() {
    let mut chance = Chance::new(2);
    for spread in [1, 900, 90_000, 4_000_000, 2_000_000_000] {
        let world = with_solves(&Vec::from_iter(
            (0..1000).map(|_| (0, chance.below(spread))),
        ));
        for language in ["ko", "en"] {
            let text = world.shell(&format!("stats --lang {language}")).out;
            let fits = text.lines().count() <= 23 && (widest(&text) < 80 || spread > 4_000_000);
            assert!(fits && text.contains('#') && text.contains('*'), "{text}");
        }
    }
}

#[test]
fn the_worst_solve_the_splits_and_the_falling_best_are_shown() {
    let world = World::english();
    world.put("list", "1. 20.00=5.00+15.00   R\n2. 31.00   U\n3. DNF(40.00)   F\n4. 12.00=2.00+10.00   D\n5. 25.00   L\n6. 13.00   B");
    world.shell("import list");
    assert_eq!(
        world.shell("times worst").out,
        "Worst single: 31.00\n2. 31.00   U\n"
    );
    assert!(
        world
            .shell("times")
            .out
            .starts_with("1. 20.00=5.00+15.00   R\n")
    );
    let stats = world.shell("stats").out;
    assert!(
        stats.contains("fell: 20.00, 12.00.") && stats.contains("3.50 + 12.50"),
        "{stats}"
    );
}

#[test]
fn the_trend_is_labelled_with_its_slowest_and_its_fastest_mean() {
    let world = World::english();
    let times = String::from_iter((1000..2000).step_by(10).map(|time| format!("{time}\n")));
    world.run(&["timer"], times.as_bytes());
    let shown = world.run(&["stats"], &b""[..]).out;
    assert!(
        shown.contains("19.80 |   ") && shown.contains("10.05 |*"),
        "{shown}"
    );
}

#[test]
fn times_lists_the_best_the_worst_or_a_range() {
    let world = World::english();
    world.run(
        &["timer"],
        &b"20.00\n31.00\n12.00\nDNF(9.00)\n14.00\n28.00"[..],
    );
    let lists: [(&[&str], &[usize]); 4] = [
        (&["best", "3"], &[12, 14, 20]),
        (&["worst", "2"], &[31, 28]),
        (&["2-3"], &[31, 12]),
        (&["5-99"], &[14, 28]),
    ];
    for (words, seconds) in lists {
        let found = world.object(&[&["times"], words].concat());
        let found = found["times"]
            .items()
            .iter()
            .map(|solve| solve["time"].number() / 1000);
        assert_eq!(Vec::from_iter(found), seconds);
    }
    world.shell("times 7-9").assert_reports("too few solves");
}
