//! The answers of `commands/competition.rs`.

use super::hold_object;
use crate::command::commands::competition::{CompetitionAnswer, CubeMemo, WriteUp};
use crate::json::{Members, Value};
use crate::method::Memo;
use crate::solver::insertion::Insertion;
use crate::view::page::{Spaced, joined};

pub(super) fn members(answer: &CompetitionAnswer) -> Members<'_> {
    match answer {
        CompetitionAnswer::Insertions(answer) => write_up(answer),
        CompetitionAnswer::Memo(answer) => memo(answer),
    }
}

fn write_up(write_up: &WriteUp) -> Members<'_> {
    let solution = &write_up.finish.solution;
    vec![
        ("skeleton", Value::text(Spaced(write_up.skeleton.iter()))),
        ("left", Value::text(&write_up.left)),
        ("moves", Value::text(solution)),
        ("length", solution.moves().count().into()),
        (
            "insertions",
            Value::list(&write_up.finish.insertions, insertion),
        ),
    ]
}

fn insertion(insertion: &Insertion) -> Value<'_> {
    Value::Object(vec![
        ("moves", Value::text(Spaced(insertion.moves.iter()))),
        ("after", insertion.after.into()),
        ("cancelled", insertion.cancelled.into()),
    ])
}

fn memo(memo: &CubeMemo) -> Members<'_> {
    let letter = |index| memo.letters.get(index);
    let targets = |kind: &Memo| {
        Value::text(joined(
            kind.targets.iter().map(|target| letter(target.letter)),
            "",
        ))
    };
    let turned = |kind: &Memo| Value::text(joined(kind.turned.iter().copied().map(letter), ""));
    vec![
        ("edges", targets(&memo.edges)),
        ("corners", targets(&memo.corners)),
        ("flipped", turned(&memo.edges)),
        ("twisted", turned(&memo.corners)),
        ("parity", memo.corners.has_parity().into()),
        ("hold", hold_object(memo.hold)),
    ]
}
