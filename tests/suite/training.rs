//! `train`: cases that are dealt by need, and crosses beside the shortest.

use cube::Mode;

use crate::json::{Json, object};
use crate::program::{World, cube_after};

fn solves(world: &World, arguments: &[&str], input: &str) -> Vec<Json> {
    let objects = world.objects(arguments, input).into_iter();
    objects
        .filter(|object| object.get("time").is_some())
        .collect()
}

fn first_case(solve: &Json) -> &str {
    solve["cases"].items()[0]["case"].text()
}

#[test]
fn the_algorithms_that_follow_a_time_solve_its_scramble() {
    for (kind, stages) in [("pll", &["PLL"][..]), ("ll", &["OLL", "PLL"])] {
        let solves = solves(&World::english(), &["train", kind], &"3.00\n".repeat(12));
        assert_eq!(solves.len(), 12);
        for solve in solves {
            let cases = solve["cases"].items();
            assert!(
                cases
                    .iter()
                    .map(|case| &case["stage"])
                    .eq(stages.iter().copied())
            );
            let moves = Vec::from_iter(cases.iter().map(|case| case["moves"].text())).join(" ");
            let all = format!("{} {moves}", solve["scramble"].text());
            assert!(cube_after(&all, Mode::Standard).is_solved(), "{all}");
        }
    }
}

#[test]
fn only_the_cases_that_are_named_are_dealt_and_none_is_given_away() {
    let world = World::english();
    let solves = solves(&world, &["train", "oll", "21", "27"], &"3.00\n".repeat(8));
    let mut cases = Vec::from_iter(solves.iter().map(first_case));
    for (solve, case) in solves.iter().zip(&cases) {
        assert_eq!(&object(&["case", solve["scramble"].text()])["case"], *case);
    }
    cases.sort_unstable();
    cases.dedup();
    assert_eq!(cases, ["21", "27"]);
    assert_eq!(world.shell("train oll 27").out.lines().count(), 2);
    assert_eq!(world.shell("train pll Q").status, 2);
}

#[test]
fn slow_and_unseen_cases_come_more_often_and_stats_ranks_them() {
    let world = World::english();
    for (case, time) in [("T", "1.00\n"), ("H", "1.00\n"), ("V", "4.00\n")] {
        solves(&world, &["train", "pll", case], &time.repeat(2));
    }
    let deals = world.objects(&["train", "pll", "T", "V", "Z"], &"skip\n".repeat(99));
    let scrambles = Vec::from_iter(deals.iter().map(|deal| deal["moves"].text())).join("\n");
    let cases = world.objects(&["case"], &scrambles);
    let [fast, slow, unseen] =
        ["T", "V", "Z"].map(|name| cases.iter().filter(|case| &case["case"] == name).count());
    assert!(
        0 < fast && 3 * fast < slow && slow < unseen,
        "{fast} {slow} {unseen}"
    );
    let stats = world.shell("stats").out;
    assert!(
        stats.contains("PLL V   4.00 (2)  PLL H   1.00 (2)  PLL T   1.00 (2)"),
        "{stats}"
    );
}

#[test]
fn a_cross_is_compared_with_the_shortest_of_its_colour() {
    let scramble = object(&["scramble", "--seed=3"]);
    let found = object(&["find", "cross", "--on=red", scramble["moves"].text()]);
    let shortest = &found["solutions"].items()[0];
    let moves = shortest["moves"].text();
    let length = shortest["length"].number();
    for (more, is_solved, turns) in [("", "true", 0), ("U R U' R'", "true", 4), ("F", "false", 1)] {
        let arguments = ["train", "cross", "--seed=3", "--on=red"];
        let answer = &World::english().objects(&arguments, &format!("{moves} {more}"))[1];
        assert!(&answer["solved"] == is_solved && answer["length"].number() == length + turns);
        assert_eq!(answer["solutions"].items(), found["solutions"].items());
    }
    let run = World::english().run(&["--seed=3"], format!("train cross\n{moves}").as_bytes());
    assert!(
        run.out
            .contains(&format!("Your red cross has length {length}, and none is"))
    );
}

#[test]
fn a_step_is_dealt_at_just_the_length_that_was_asked_for() {
    let world = World::english();
    for (step, length) in [
        ("cross", 2),
        ("cross", 7),
        ("xcross", 5),
        ("eo", 3),
        ("fb", 4),
    ] {
        let words = ["train", step, &length.to_string(), "--on=white"];
        for dealt in world.objects(&words, "skip\nskip") {
            let found = world.object(&["find", step, "--on=white", dealt["moves"].text()]);
            assert_eq!(found["solutions"].items()[0]["length"].number(), length);
            assert!(dealt["moves"].text().split(' ').count() > 14);
        }
    }
    world
        .shell("train cross 9 --on white")
        .assert_reports("No cube was found");
}

#[test]
fn moves_for_any_step_are_held_against_the_shortest() {
    let input = "scramble F R\nR' U U' F'\nscramble F R\nR\n";
    let run = World::english().run(&["train", "222", "--on=white", "--quiet"], input.as_bytes());
    assert!(
        run.out.contains("That does it in 4. The shortest:"),
        "{run:?}"
    );
    let run = World::english().run(&["train", "dr"], &b"scramble F R U F\nU"[..]);
    assert!(run.out.contains("do not finish the step"), "{run:?}");
}

#[test]
fn a_best_is_that_of_the_case_and_skip_shows_it() {
    let [t, j] = [
        "R U R' U' R' F R2 U' R' U' R U R' F'",
        "R U R' F' R U R' U' R' F R2 U' R' U'",
    ];
    let input =
        format!("scramble {t}\n3.00\nscramble {j}\n2.00\nretry 1\n2.50\nretry 2\nhint\nskip");
    let out = World::english()
        .run(&["train", "pll"], input.as_bytes())
        .out;
    let bests = Vec::from_iter(out.lines().filter(|line| line.starts_with("New best")));
    assert_eq!(bests, ["New best: PLL T single 2.50!"]);
    assert_eq!(out.matches("// PLL Jb").count(), 2, "{out}");
}
