//! Says what a piece of text looks like, so that a time is never taken for something else. It also
//! knows what timers call the puzzles.

use super::causes::LONG_ROW;
use crate::formats::time::{Digits, Time};
use crate::text::Phrase;
use crate::timer::solve::USUAL_PUZZLE;

/// The scrambles of all puzzles have only these small letters.
const MOVE_LETTERS: &str = "urfdlbwvxyzmes";

/// A result is a time with its fraction or its minutes, or a DNF. A bare number could be anything.
pub(super) fn is_result(word: &str) -> bool {
    word.parse::<u64>().is_err() && Time::read(word, Digits::Seconds).is_some()
}

pub(super) fn is_penalty(word: &str) -> bool {
    let word = word.to_ascii_uppercase();
    word == "+2" || word.starts_with("DNF") || word == "DNS"
}

pub(super) fn is_prose(text: &str) -> bool {
    text.contains(|c: char| {
        c.is_alphabetic() && !c.is_ascii_uppercase() && !MOVE_LETTERS.contains(c)
    })
}

/// No scramble starts with a penalty, or holds a time.
pub(super) fn scramble_fault(scramble: &str) -> Option<Phrase> {
    let is_fraction =
        |bytes: &[u8]| bytes[1] == b'.' && bytes[0].is_ascii_digit() && bytes[2].is_ascii_digit();
    let first_word = scramble.split_whitespace().next()?;
    let has_result = scramble.as_bytes().windows(3).any(is_fraction) || scramble.contains("DNF");
    (is_penalty(first_word) || has_result).then_some(LONG_ROW)
}

/// Each row has csTimer's name for a puzzle, then those of Twisty Timer, Cubic Timer and CubeDesk.
#[rustfmt::skip]
const PUZZLES: [(&str, &[&str]); 16] = [
    ("", &[USUAL_PUZZLE]), ("222so", &["222"]), ("444wca", &["444"]), ("555wca", &["555"]),
    ("666wca", &["666"]), ("777wca", &["777"]), ("skbso", &["skewb"]), ("pyrso", &["pyra", "pyram"]),
    ("mgmp", &["mega", "minx"]), ("clkwca", &["clock"]), ("sqrs", &["sq1"]),
    ("333ni", &["333bld", "333bl"]), ("333fm", &["333fmc"]), ("r3ni", &["333mbld"]),
    ("ftoso", &["fto"]), ("input", &["other"]),
];

/// CsTimer's kinds of scramble for the 3x3, besides those that start with `333`.
const DRILLS: &str = "pll oll ll coll cll ell epll cmll zbll zzll 2gll lsll lsll2 ttll f2l zbls eols wvls vls \
    eoline eocross easyc easyxc sbrx lse lsemu roux RrU half edges corners 2gen 2genl 3gen_F 3gen_L \
    mt3qb mteole mttdr mt6cp mtcdrll mtl5ep nocache_333bldspec nocache_333patspec";

/// Says whether one of csTimer's kinds of scramble is for a single 3x3.
pub(crate) fn is_3x3(kind: &str) -> bool {
    kind.starts_with(USUAL_PUZZLE) || DRILLS.split_whitespace().any(|drill| drill == kind)
}

/// Returns csTimer's name for a puzzle, which is empty for the 3x3. A name that is not known stays.
pub(super) fn cstimer_name(name: &str) -> &str {
    let known = PUZZLES.iter().find(|puzzle| puzzle.1.contains(&name));
    known.map_or(name, |puzzle| puzzle.0)
}
