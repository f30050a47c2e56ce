//! The answers of `commands/speed.rs`.

use crate::command::commands::speed::{SpeedAnswer, StepList, StepSolution};
use crate::json::{Members, Value};
use crate::method::{CfopProgress, Review, ReviewedStage};
use crate::notation::Algorithm;
use crate::phrase::Language;
use crate::solver::steps::StepKind;
use crate::view::page::joined;
use crate::view::text;
use crate::view::text::speed::cases::progress_prose;
use crate::view::text::step_moves;

pub(super) fn speed_members(language: Language, answer: &SpeedAnswer) -> Members<'_> {
    match answer {
        SpeedAnswer::Steps(StepList {
            kind, solutions, ..
        }) => {
            let solution = |solution| step_solution(language, *kind, solution);
            vec![("solutions", Value::list(solutions, solution))]
        }
        SpeedAnswer::Case(progress) => progress_members(language, progress),
        SpeedAnswer::Review(answer) => review(language, answer),
    }
}

pub(super) fn step_solution(
    language: Language,
    kind: StepKind,
    solution: &StepSolution,
) -> Value<'_> {
    let set = |colors| Value::text(joined(colors, ""));
    Value::Object(vec![
        ("moves", Value::text(step_moves(solution))),
        ("length", solution.length.into()),
        ("colors", Value::list(&solution.colors, set)),
        ("inverse", solution.is_on_inverse.into()),
        (
            "text",
            Value::text(text::speed::steps::remark(language, kind, solution)),
        ),
    ])
}

fn progress_members(language: Language, progress: &CfopProgress) -> Members<'static> {
    let (stage, step) = match progress {
        CfopProgress::Solved => (None, None),
        CfopProgress::FirstLayers(_, work) if work.cross_edges < 4 => (Some("cross"), None),
        CfopProgress::FirstLayers(..) => (Some("pair"), None),
        CfopProgress::LastLayer(step) => (step.last_layer().map(|l| l.set.name()), Some(step)),
    };
    let case = step.and_then(|step| Some(step.last_layer()?.case_name()));
    let moves = Algorithm::from_iter(step.into_iter().flat_map(|step| step.moves()));
    vec![
        ("stage", stage.map(Value::text).into()),
        ("case", case.map(Value::text).into()),
        ("moves", Value::text(moves)),
        ("text", Value::text(progress_prose(language, progress))),
    ]
}

fn review(language: Language, review: &Review) -> Members<'_> {
    let (approach, bottom) = review.approach.unzip();
    vec![
        ("solved", review.is_solved.into()),
        ("method", approach.map(|a| Value::text(a.name())).into()),
        ("bottom", bottom.map(Value::text).into()),
        ("length", review.total.turns.into()),
        ("rotations", review.total.rotations.into()),
        ("time", review.total.time.map(|time| time[0]).into()),
        ("stages", Value::list(&review.stages, reviewed_stage)),
        (
            "advice",
            Value::list(&review.advice, |&one| {
                Value::text(text::speed::review::advice(language, one))
            }),
        ),
    ]
}

fn reviewed_stage(stage: &ReviewedStage) -> Value<'_> {
    let shortest = stage.shortest.as_ref().map(|(moves, length)| {
        Value::Object(vec![
            ("moves", Value::text(moves)),
            ("length", (*length).into()),
        ])
    });
    Value::Object(vec![
        ("stage", Value::text(stage.part.code())),
        ("moves", Value::text(&stage.moves)),
        ("length", stage.turns.into()),
        ("rotations", stage.rotations.into()),
        ("case", stage.case.map(Value::text).into()),
        ("shortest", shortest.into()),
        ("time", stage.time.map(|time| time[0]).into()),
        ("pause", stage.time.map(|time| time[1]).into()),
    ])
}
