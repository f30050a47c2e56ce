//! Scrambles for practising a part of a solve.

use crate::json::{object, objects};
use crate::program::cube;

#[test]
fn scrambles_of_a_kind_give_that_kind() {
    let cases = |words: &[&str]| {
        let scrambles = cube(&[&["scramble", "--count=40"], words].concat(), "").out;
        let mut names = Vec::from_iter(
            objects(&["case"], &scrambles)
                .iter()
                .map(|a| a["case"].text().to_owned()),
        );
        names.sort();
        names.dedup();
        names
    };
    assert_eq!(cases(&["pll", "t,", "J"]), ["Ja", "Jb", "T"]);
    assert_eq!(cases(&["oll", "27", "2"]), ["2", "27"]);
    assert!(cases(&["ll"]).len() > 20);
    assert_eq!(cube(&["scramble", "oll", "58"], "").status, 2);
    cube(&[], "scramble pll Q").assert_reports("Aa Ab E");
}

/// Users keep seeds, so these must never change.
#[test]
fn a_seed_gives_the_same_drills_for_ever() {
    let state = |kind| {
        object(&["scramble", kind, "--seed=2024"])["state"]
            .text()
            .to_owned()
    };
    assert_eq!(
        ["f2l", "ll", "pll"].map(state),
        [
            "DFRUUFRULFUFRRUBRLULDRFFFFRUDDDDDUDFBBBBLBBLRDLLRBLUBL",
            "UBFLUUUURUFURRRRRRLRBFFFFFFDDDDDDDDDRUBLLLLLLLUFBBBBBB",
            "UUUUUUUUUBFLRRRRRRLRRFFFFFFDDDDDDDDDRLBLLLLLLFBFBBBBBB"
        ]
    );
}
