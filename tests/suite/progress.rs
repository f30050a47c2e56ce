//! Bests and their days, ranges of solves, and where the time goes in recorded ones.

use crate::json::Json;
use crate::program::World;
use crate::sessions::{export, import};

const SECONDS: [u64; 12] = [20, 21, 12, 11, 13, 30, 12, 22, 9, 25, 26, 27];

/// One solve a day, from the first of January.
fn twelve_days() -> World {
    let world = World::english();
    let solves = Vec::from_iter(SECONDS.map(|time| time * 1000).into_iter().zip(1..));
    import(&world, &export("default", "", &solves));
    world
}

fn column<'a>(list: &'a Json, key: &str) -> Vec<&'a str> {
    list.items().iter().map(|one| one[key].text()).collect()
}

#[test]
fn the_best_average_is_listed_with_its_dropped_solves_in_brackets() {
    let world = twelve_days();
    assert_eq!(
        column(&world.object(&["times", "best"])["times"], "number"),
        ["9"]
    );
    let five = world.object(&["times", "best", "ao5"]);
    assert_eq!(column(&five["times"], "number"), ["3", "4", "5", "6", "7"]);
    let text = world.shell("times best ao5").out;
    for part in [
        "12.33",
        "2024-01-07",
        "4. (11.00)",
        "5. 13.00",
        "6. (30.00)",
    ] {
        assert!(text.contains(part), "{part}: {text}");
    }
}

#[test]
fn an_average_that_cannot_be_listed_says_why() {
    let world = twelve_days();
    world
        .shell("times best ao50")
        .assert_reports("too few solves");
    world
        .shell("times best ax5")
        .assert_reports("is no average");
}

#[test]
fn statistics_are_about_the_last_solves_or_those_since_a_day() {
    let mut world = twelve_days();
    let figures = |world: &World, words: &[&str]| {
        let answer = world.object(&[&["stats"], words].concat());
        [answer["solves"].number(), answer["mean"].number()]
    };
    assert_eq!(figures(&world, &["3"]), [3, 26_000]);
    assert_eq!(figures(&world, &["--since", "2024-01-11"]), [2, 26_500]);
    let out = world.shell("stats").out;
    assert!(
        out.lines()
            .any(|row| row.starts_with("single") && row.contains(" 2024-01-09"))
    );
    world.utc_offset = Some(|_| 13 * 3600);
    assert_eq!(figures(&world, &["--since", "2024-01-11"]), [3, 26_000]);
    assert_eq!(world.shell("stats --since 2024-02-30").status, 2);
}

#[test]
fn outliers_do_not_widen_the_histogram() {
    let world = World::english();
    let times = (0..100).map(|n| 10_000 + 30 * n).chain([1000, 60_000]);
    import(
        &world,
        &export("default", "", &Vec::from_iter(times.zip(1..))),
    );
    let text = world.shell("stats").out;
    assert!(text.contains("10.50") && text.contains("11.50"), "{text}");
}

#[test]
fn a_time_that_can_hardly_be_meant_is_queried_and_not_cheered() {
    let world = World::english();
    let run = world.run(&["timer"], &b"12.00\n2"[..]);
    run.assert_reports("edit 2");
    assert!(!run.out.contains("best: single 0.02"), "{}", run.out);
    assert_eq!(world.times(&[]), [12_000, 20]);
}

/// The cross, a pair, a Sune and a T-perm.
const STAGES: [&str; 4] = [
    "F2 D L'",
    "U R U' R' U' L' U L",
    "R U R' U R U2 R'",
    "R U R' U' R' F R2 U' R' U' R U R' F'",
];

/// A move takes a tenth of a second, and each stage after the first waits for one second more.
fn stamps() -> Vec<String> {
    let mut clock = 0;
    let mut stamps = Vec::new();
    for stage in STAGES {
        for turn in stage.split(' ') {
            stamps.push(format!("{turn}@{clock}"));
            clock += 100;
        }
        clock += 1000;
    }
    stamps
}

fn recorded() -> World {
    let solution: cube::Algorithm = STAGES.join(" ").parse().unwrap();
    let scramble = solution.inverse();
    let stamps = stamps().join(" ");
    let world = World::english();
    let solves = format!(r#"[[0,6100],"{scramble}","",9,["{stamps}","333"]],[[0,9000],"R","",10]"#);
    import(
        &world,
        &format!(r#"{{"session1":[{solves}],"properties":{{}}}}"#),
    );
    world
}

#[test]
fn recorded_solves_show_where_the_time_goes() {
    let answer = recorded().object(&["stats"]);
    let stages = &answer["stages"];
    assert_eq!(column(stages, "stage"), ["cross", "F2L", "OLL", "PLL"]);
    assert_eq!(column(stages, "time"), ["200", "1800", "1700", "2400"]);
    assert_eq!(column(stages, "pause")[2..], ["1100", "1100"]);
}

#[test]
fn a_recorded_solve_is_reviewed_by_its_number() {
    let world = recorded();
    let review = world.object(&["review", "1"]);
    let stages = review["stages"].items();
    assert!(&stages[stages.len() - 1]["case"] == "T" && &review["solved"] == "true");
    world.shell("review 2").assert_reports("no recorded moves");
    world.shell("review 3").assert_reports("3");
}

#[test]
fn moves_alone_are_reviewed_on_the_scramble_just_solved() {
    let world = World::english();
    let scramble = world.objects(&["timer", "--seed=3"], "").remove(0);
    let solution = world
        .shell(&format!("solve --fast {}", scramble["moves"].text()))
        .out;
    let answers = world.objects(&["timer", "--seed=3"], &format!("20.00\nreview {solution}"));
    assert!(&answers[answers.len() - 1]["solved"] == "true");
}
