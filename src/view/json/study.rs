//! The answers of `commands/study.rs`.

use crate::analysis::{Analysis, Cycle, Leftover};
use crate::command::commands::study::{Attempt, StudyAnswer};
use crate::json::{Members, Value};
use crate::view::page::{Spaced, joined};

pub(super) fn study_members(answer: &StudyAnswer) -> Members<'_> {
    match answer {
        StudyAnswer::State(letters) => vec![("state", Value::text(letters))],
        StudyAnswer::Analysis(answer) => analysis(answer),
        StudyAnswer::Verdict(attempt) => verdict(attempt),
        StudyAnswer::Link(address) => vec![("link", Value::text(address))],
    }
}

fn verdict(attempt: &Attempt) -> Members<'static> {
    let moves = attempt.cancelled();
    let cancelled = moves.length().face_turns;
    vec![
        ("solved", attempt.end.is_solved().into()),
        ("length", attempt.face_turns().into()),
        ("moves", Value::text(moves)),
        ("cancelled", cancelled.into()),
        ("left", Value::text(Leftover::of(&attempt.end))),
    ]
}

fn analysis(analysis: &Analysis) -> Members<'_> {
    let (stage, case) = analysis.case.map(|c| (c.set.name(), c.case.name)).unzip();
    vec![
        ("moves", Value::text(Spaced(analysis.moves()))),
        ("simplified", Value::text(&analysis.simplified)),
        ("inverse", Value::text(Spaced(analysis.inverse()))),
        ("mirror", Value::text(Spaced(analysis.mirror()))),
        ("length", analysis.length.face_turns.into()),
        ("quarter_turns", analysis.length.quarter_turns.into()),
        ("slice_turns", analysis.length.slice_turns.into()),
        ("rotation", Value::text(&analysis.rotation)),
        ("corners", Value::list(&analysis.effect.corners, cycle)),
        ("edges", Value::list(&analysis.effect.edges, cycle)),
        ("stage", stage.map(Value::text).into()),
        ("case", case.map(Value::text).into()),
        ("order", analysis.order.into()),
    ]
}

fn cycle(cycle: &Cycle) -> Value<'_> {
    Value::Object(vec![
        ("slots", Value::list(&cycle.slots, Value::text)),
        ("orientation", cycle.orientation.into()),
        (
            "stickers",
            Value::list(&cycle.stickers, |faces| Value::text(joined(faces, ""))),
        ),
    ])
}
