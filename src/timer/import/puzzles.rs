//! What timers call the puzzles.

use crate::timer::solve::USUAL_PUZZLE;

/// csTimer's name, and those of Twisty Timer, Cubic Timer and CubeDesk.
#[rustfmt::skip]
const PUZZLES: [(&str, &[&str]); 16] = [
    ("", &[USUAL_PUZZLE]), ("222so", &["222"]), ("444wca", &["444"]), ("555wca", &["555"]),
    ("666wca", &["666"]), ("777wca", &["777"]), ("skbso", &["skewb"]), ("pyrso", &["pyra", "pyram"]),
    ("mgmp", &["mega", "minx"]), ("clkwca", &["clock"]), ("sqrs", &["sq1"]),
    ("333ni", &["333bld", "333bl"]), ("333fm", &["333fmc"]), ("r3ni", &["333mbld"]),
    ("ftoso", &["fto"]), ("input", &["other"]),
];

/// Empty for the 3x3. A name that is not known stays.
pub(super) fn cstimer_name(name: &str) -> &str {
    let known = PUZZLES.iter().find(|puzzle| puzzle.1.contains(&name));
    known.map_or(name, |puzzle| puzzle.0)
}
