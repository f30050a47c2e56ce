//! Advice that compares a recorded solve with its owner's others.

use crate::json::Json;
use crate::program::World;

const SUNE: &str = "R U R' U R U U R'";

/// A solve in csTimer's export: a pair, and a Sune after a pause of so many milliseconds.
fn solve(index: usize, pause: usize) -> String {
    let moves = format!("R U' R' {SUNE}");
    let time = |turn: usize| 100 * turn + if turn >= 3 { pause } else { 0 };
    let stamped = moves
        .split(' ')
        .enumerate()
        .map(|(turn, word)| format!("{word}@{}", time(turn)));
    let (stamped, total) = (Vec::from_iter(stamped).join(" "), time(10));
    format!(
        r#"[[0,{total}],"({moves})'","",{},["{stamped}","333"]]"#,
        1_700_000_000 + index
    )
}

#[test]
fn only_a_pause_that_is_unusual_for_its_owner_gets_advice() {
    let pauses = [3000, 3100, 2900, 3050, 2950, 3000, 3020, 2980, 3200, 9000];
    let solves = Vec::from_iter((0..).zip(pauses).map(|(index, pause)| solve(index, pause)));
    let world = World::english();
    world.put(
        "export.txt",
        format!(r#"{{"session1":[{}]}}"#, solves.join(",")),
    );
    world.shell("import export.txt");
    let advice = |number: &str| world.object(&["review", number])["advice"].clone();
    assert_eq!(advice("1"), Json::List(Vec::new()));
    let slow = advice("10");
    assert!(
        slow.items()[0].text().contains("9.10 s (usually 3.10)"),
        "{slow:?}"
    );
}

#[test]
fn statistics_count_the_moves_that_a_review_shows() {
    let world = World::english();
    world.put(
        "export.txt",
        format!(r#"{{"session1":[{}]}}"#, solve(0, 500)),
    );
    world.shell("import export.txt");
    let shown = world.object(&["review", "1"])["stages"].items()[2].clone();
    let summed = world.object(&["stats"])["stages"].items()[2].clone();
    assert_eq!([&shown["length"], &summed["moves"]], ["7", "7"]);
    assert_eq!(shown["pause"], summed["pause"]);
}
