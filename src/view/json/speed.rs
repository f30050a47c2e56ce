//! The answers of `commands/speed.rs`.

use crate::analysis::Leftover;
use crate::command::commands::speed::{
    CaseAnswer, ListedCase, SpeedAnswer, StepList, StepSolution,
};
use crate::json::{Members, Value};
use crate::method::{CaseSet, CfopProgress, F2l, Review, ReviewedStage};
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
        SpeedAnswer::Case(answer) => case_members(language, answer),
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

fn case_members(language: Language, answer: &CaseAnswer) -> Members<'_> {
    let list = |cases| Value::list(cases, |case| Value::Object(listed_case(case)));
    match answer {
        CaseAnswer::Recognized(progress, setup) => {
            let mut members = progress_members(language, progress);
            members.extend(setup.iter().map(|moves| ("setup", Value::text(moves))));
            members
        }
        CaseAnswer::Listed(cases) | CaseAnswer::Sheet(_, cases) => vec![("cases", list(cases))],
        CaseAnswer::Added(case, replaced) => {
            let mut members = listed_case(case);
            members.push(("removed", list(replaced)));
            members
        }
        CaseAnswer::Removed(cases) => vec![("removed", list(cases))],
    }
}

fn listed_case(listed: &ListedCase) -> Members<'_> {
    vec![
        ("stage", Value::text(stage_code(listed.case.set))),
        ("case", Value::text(listed.case.case.name)),
        ("moves", Value::text(&listed.written.moves)),
        ("own", listed.is_own.into()),
    ]
}

fn stage_code(set: CaseSet) -> &'static str {
    match set {
        CaseSet::F2l => "pair",
        CaseSet::Oll | CaseSet::Pll => set.name(),
    }
}

fn progress_members(language: Language, progress: &CfopProgress) -> Members<'static> {
    let names = progress.step.as_ref().and_then(|step| step.case_names());
    let stage = match progress.work {
        F2l {
            cross_edges: ..4, ..
        } => Some("cross"),
        F2l { pairs: ..4, .. } => Some("pair"),
        _ => names.map(|[set, _]| set),
    };
    let moves = Algorithm::from_iter(progress.step.iter().flat_map(|step| step.moves()));
    vec![
        ("stage", stage.map(Value::text).into()),
        ("case", names.map(|[_, name]| Value::text(name)).into()),
        ("moves", Value::text(moves)),
        ("text", Value::text(progress_prose(language, progress))),
    ]
}

fn review(language: Language, review: &Review) -> Members<'_> {
    let (approach, bottom) = review.approach.unzip();
    vec![
        ("solved", review.end.is_solved().into()),
        ("left", Value::text(Leftover::of(&review.end))),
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
