//! Answers to commands.

use super::timer::times_members;
use crate::command::{
    Answer, CubeAnswer, GuideAnswer, Hint, Hold, Listing, ProgramAnswer, Scope, TableReport, Topic,
    Walk,
};
use crate::cube::Cube;
use crate::game::Replay;
use crate::json::{Members, Value};
use crate::method::{CfopStage, Heading, Stage, Step};
use crate::notation::Algorithm;
use crate::solver::{Solution, TableFault};
use crate::view::layout::{Spaced, joined};
use crate::view::style::Style;

impl Style {
    /// Any text in it is without colour.
    pub(super) fn answer_members(mut self, answer: &Answer) -> Members<'_> {
        self.colored = false;
        match answer {
            Answer::Program(answer) => self.program_members(answer),
            Answer::Cube(answer) => self.cube_members(answer),
            Answer::Guide(answer) => self.guide_members(answer),
            Answer::Study(answer) => self.study_members(answer),
            Answer::Times(answer) => times_members(answer),
            Answer::Practice(answer) => self.practice_members(answer),
        }
    }

    fn program_members(self, answer: &ProgramAnswer) -> Members<'static> {
        let fact = match answer {
            ProgramAnswer::Help(Topic::Overview(catalog)) => {
                Some(("commands", Value::list(catalog.0, command)))
            }
            ProgramAnswer::Help(_) | ProgramAnswer::Completions(..) => None,
            ProgramAnswer::Version => Some(("version", Value::text(env!("CARGO_PKG_VERSION")))),
            ProgramAnswer::Mode(mode, _) => Some(("mode", Value::text(mode.name()))),
            ProgramAnswer::Language(language) => Some(("lang", Value::text(language.code()))),
            ProgramAnswer::Table(report) => Some(("table", table(report))),
        };
        let text = ("text", Value::text(self.program_answer(answer)));
        fact.into_iter().chain([text]).collect()
    }

    fn cube_members(self, answer: &CubeAnswer) -> Members<'_> {
        let text = || ("text", Value::text(self.cube_answer(answer)));
        match answer {
            CubeAnswer::Net(cube) | CubeAnswer::Loaded(cube) => state(cube),
            CubeAnswer::State(letters) => vec![("state", Value::text(letters))],
            CubeAnswer::Entered(hold) => vec![("hold", hold_object(*hold)), text()],
            CubeAnswer::EntryCancelled => vec![text()],
            CubeAnswer::Scramble(moves, cube) => scramble(moves, cube),
            CubeAnswer::History(replay) => history(replay).into_iter().chain([text()]).collect(),
            CubeAnswer::Link(address) => vec![("link", Value::text(address))],
        }
    }

    fn guide_members(self, answer: &GuideAnswer) -> Members<'_> {
        let steps = match answer {
            GuideAnswer::Solution(found, hold) | GuideAnswer::AlreadySolved(found, hold) => {
                return solution(found, *hold);
            }
            GuideAnswer::Walk(walk) => return vec![("walk", self.walk_object(walk))],
            GuideAnswer::Hint(hint) => Value::list(hint, |hint| self.hint_object(hint)),
            GuideAnswer::Lesson(lesson) => {
                Value::list(&lesson.steps, |step| self.step_object(step))
            }
        };
        vec![("steps", steps)]
    }

    fn hint_object(self, hint: &Hint) -> Value<'static> {
        step(hint.step(), hint.moves(), self.hint_prose(hint))
    }

    fn step_object(self, one: &Step) -> Value<'static> {
        step(one, one.moves().collect(), self.step_prose(one))
    }

    fn walk_object(self, walk: &Walk) -> Value<'_> {
        let words = walk.moves.iter().map(|&turn| self.in_words(turn));
        Value::Object(vec![
            ("moves", Value::text(Spaced(walk.moves.iter()))),
            ("done", walk.done.into()),
            ("length", walk.length.into()),
            ("text", Value::text(joined(words, " "))),
        ])
    }
}

fn table(report: &TableReport) -> Value<'static> {
    let state = match report.fault {
        None => "ready",
        Some(TableFault::Missing) => "missing",
        Some(TableFault::OtherVersion) => "other_version",
        Some(TableFault::Damaged) => "damaged",
        Some(TableFault::Unreadable(_)) => "unreadable",
    };
    Value::Object(vec![
        ("state", Value::text(state)),
        ("path", Value::text(report.path.display().to_string())),
        ("bytes", report.bytes.into()),
    ])
}

fn command(Listing { spec, scope }: &Listing) -> Value<'static> {
    Value::Object(vec![
        ("words", Value::list(spec.words, Value::text)),
        ("argument", Value::text(spec.argument.form)),
        (
            "options",
            Value::list(spec.flags, |flag| Value::text(flag.name)),
        ),
        ("in_game", (*scope != Scope::Shell).into()),
        ("in_shell", (*scope != Scope::Game).into()),
        ("example", Value::text(spec.help.example)),
    ])
}

fn history(replay: &Replay) -> Members<'_> {
    vec![
        ("load", replay.state.as_ref().map(Value::text).into()),
        ("scramble", Value::text(Spaced(replay.scramble.iter()))),
        ("moves", Value::text(Spaced(replay.moves.iter()))),
    ]
}

fn state(cube: &Cube) -> Members<'static> {
    vec![
        ("state", Value::text(cube.state())),
        ("colors", Value::text(cube.color_state())),
    ]
}

fn scramble<'a>(moves: &'a Algorithm, cube: &Cube) -> Members<'a> {
    vec![
        ("moves", Value::text(moves)),
        ("state", Value::text(cube.state())),
    ]
}

fn hold_object(hold: Hold) -> Value<'static> {
    Value::Object(vec![
        ("top", Value::text(hold.top)),
        ("front", Value::text(hold.front)),
    ])
}

fn solution(solution: &Solution, hold: Hold) -> Members<'_> {
    vec![
        ("moves", Value::text(&solution.moves)),
        ("length", solution.length().into()),
        ("optimal", solution.is_optimal().into()),
        ("at_least", solution.at_least.into()),
        ("hold", hold_object(hold)),
    ]
}

fn step(step: &Step, moves: Algorithm, text: String) -> Value<'static> {
    Value::Object(vec![
        ("stage", Value::text(stage_code(step.stage))),
        ("moves", Value::text(moves)),
        ("text", Value::text(text)),
        ("finished", step.finished.into()),
        (
            "case",
            step.last_layer()
                .map(|layer| Value::text(layer.case_name()))
                .into(),
        ),
    ])
}

fn stage_code(heading: Heading) -> &'static str {
    match heading {
        Heading::Beginner(Stage::Cross) | Heading::Cfop(CfopStage::Cross) => "cross",
        Heading::Beginner(Stage::FirstCorners) => "first-layer corners",
        Heading::Beginner(Stage::MiddleEdges) => "middle edges",
        Heading::Beginner(Stage::TopCross) => "last-layer cross",
        Heading::Beginner(Stage::CornerTwists) => "last-layer corner twists",
        Heading::Beginner(Stage::CornerPlaces) => "last-layer corner places",
        Heading::Beginner(Stage::EdgePlaces) => "last-layer edges",
        Heading::Cfop(CfopStage::Pairs) => "pair",
        Heading::Cfop(CfopStage::Oll) => "OLL",
        Heading::Cfop(CfopStage::Pll) => "PLL",
    }
}
