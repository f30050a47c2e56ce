//! Cases by their names, which also stand for a cube wherever one is taken.

use crate::cube::{Cube, Mode};
use crate::error::{Cause, Error, Result};
use crate::method::{Case, CaseSet, setup};
use crate::notation::{Position, Text};
use crate::scramble::upside_down;
use crate::text::{joined, quoted};

const UNKNOWN_CASE: Cause<3> = Cause::usage(
    "bad_argument",
    "`{0}` is no {1} case. They are: {2}.",
    "없는 {1} 케이스입니다: `{0}`. 있는 것: {2}.",
);

/// Returns the cases that a text names, or all if it names none.
pub(crate) fn picked_cases(set: CaseSet, text: Text) -> Result<Vec<&'static Case>> {
    let names = text.content.split([' ', ',', '\t']);
    set.pick(names.filter(|name| !name.is_empty() && !name.eq_ignore_ascii_case("perm")))
        .map_err(|name| unknown_case(set, name).at(text))
}

fn unknown_case(set: CaseSet, name: &str) -> Error {
    let names = match set {
        CaseSet::F2l | CaseSet::Oll => format!("1, 2, 3 … {}", set.cases().len()),
        CaseSet::Pll => joined(set.cases().iter().map(|case| case.name), " "),
    };
    UNKNOWN_CASE.with([&quoted(name), &set.name(), &names])
}

/// Returns the solved cube on which a case is set up. In standard colours the last layer is yellow.
pub(crate) fn under_a_case(mode: Mode) -> Cube {
    match mode {
        Mode::Classic => Cube::new(mode),
        Mode::Standard => upside_down(),
    }
}

/// Returns the case that a text such as `pll Ga` starts with, and the rest of the text. `F2L`
/// also spells moves, so it names a set only before a number. Before a colon any set is a label.
pub(super) fn leading_case(text: Text, mode: Mode) -> Result<Option<(Position, Text)>> {
    let (word, after) = text.split_word();
    let (name, rest) = after.split_word();
    let set = match CaseSet::named(word.content) {
        Some(CaseSet::F2l) if name.number().is_none() => return Ok(None),
        Some(set) if !name.is_blank() && !text.content.contains(':') => set,
        _ => return Ok(None),
    };
    let [case] = picked_cases(set, name)?[..] else {
        return Err(unknown_case(set, name.content).at(name));
    };
    let mut position = Position::from(under_a_case(mode));
    position.moves = match mode {
        Mode::Classic => setup(&case.moves().in_face_turns()),
        Mode::Standard => setup(&case.moves()),
    };
    Ok(Some((position, rest)))
}
