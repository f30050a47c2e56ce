//! The answers of `commands/learn.rs`.

use super::hold_object;
use crate::command::commands::learn::{Hint, LearnAnswer, Walk};
use crate::cube::Hold;
use crate::json::{Members, Value};
use crate::method::{CfopStage, MethodStage, Stage, Step};
use crate::notation::Algorithm;
use crate::phrase::Language;
use crate::view::page::Spaced;
use crate::view::text::learn::guide::walk_prose;
use crate::view::text::learn::lesson::{hint_prose, step_prose};

pub(super) fn learn_members(language: Language, answer: &LearnAnswer) -> Members<'_> {
    vec![match answer {
        LearnAnswer::Walk(walk) => ("walk", walk_object(language, walk)),
        LearnAnswer::Hint(hint) => (
            "steps",
            Value::list(hint, |hint| hint_object(language, hint)),
        ),
        LearnAnswer::Lesson(lesson) => (
            "steps",
            Value::list(&lesson.steps, |step| step_object(language, step)),
        ),
    }]
}

fn hint_object(language: Language, hint: &Hint) -> Value<'static> {
    step(
        &hint.step,
        hint.hold,
        [hint.moves(), hint.turns.clone()],
        hint_prose(language, hint),
    )
}

fn step_object(language: Language, one: &Step) -> Value<'static> {
    let moves = [one.moves().collect(), one.turns().collect()];
    step(one, (&one.held).into(), moves, step_prose(language, one))
}

fn walk_object(language: Language, walk: &Walk) -> Value<'_> {
    Value::Object(vec![
        ("moves", Value::text(Spaced(walk.moves.iter()))),
        ("done", walk.done.into()),
        ("length", walk.length.into()),
        ("text", Value::text(walk_prose(language, walk))),
    ])
}

fn step(step: &Step, hold: Hold, [moves, turns]: [Algorithm; 2], text: String) -> Value<'static> {
    Value::Object(vec![
        ("stage", Value::text(stage_code(step.stage))),
        ("moves", Value::text(moves)),
        ("hold", hold_object(hold)),
        ("turns", Value::text(turns)),
        ("text", Value::text(text)),
        ("finished", step.finished.into()),
        (
            "case",
            step.case_names().map(|[_, name]| Value::text(name)).into(),
        ),
    ])
}

fn stage_code(stage: MethodStage) -> &'static str {
    match stage {
        MethodStage::Beginner(Stage::Cross) | MethodStage::Cfop(CfopStage::Cross) => "cross",
        MethodStage::Beginner(Stage::FirstCorners) => "first-layer corners",
        MethodStage::Beginner(Stage::MiddleEdges) => "middle edges",
        MethodStage::Beginner(Stage::TopCross) => "last-layer cross",
        MethodStage::Beginner(Stage::CornerTwists) => "last-layer corner twists",
        MethodStage::Beginner(Stage::CornerPlaces) => "last-layer corner places",
        MethodStage::Beginner(Stage::EdgePlaces) => "last-layer edges",
        MethodStage::Cfop(CfopStage::Pairs) => "pair",
        MethodStage::Cfop(CfopStage::Oll) => "OLL",
        MethodStage::Cfop(CfopStage::Pll) => "PLL",
    }
}
