//! The ways to make one step: their search, and their list.

use crate::cube::{Cube, Mode};
use crate::error::Result;
use crate::formats::json::{Members, Value};
use crate::game::{Helper, Offer};
use crate::notation::Algorithm;
use crate::search::Control;
use crate::solver::steps::{self, Found, Landmark, Listing, Query, StepKind};
use crate::text::{Language, Phrase, joined};
use crate::view::answer::Answer;
use crate::view::page::{Page, Place, annotated};
use crate::view::steps::step_name;

const FEWER: Phrase<2> = Phrase::new(
    "The list ends at {0}: any other makes a detour, or has {1} moves or more.",
    "{0}개뿐입니다. 다른 해법은 돌아가는 길이거나 {1}수 이상입니다.",
);
const CUT: Phrase<2> = Phrase::new(
    "The search ended early, at {0}: any other way has {1} moves or more.",
    "{0}개에서 탐색을 일찍 끝냈습니다. 다른 해법은 {1}수 이상입니다.",
);
const ON_INVERSE: Phrase = Phrase::new(", on the inverse", ", 인버스에서");

/// One solution of a step, as it is written in a mode.
pub(crate) struct StepSolution {
    pub(super) kind: StepKind,
    pub(super) found: Found,
    /// These are the moves on the cube itself, with any rotation first.
    pub(super) moves: Algorithm,
    pub(crate) length: usize,
    /// The player makes no rotation, and knows an axis by its faces.
    pub(super) is_held: bool,
}

/// Searches, and lists the ways that no preview has shown.
pub(super) fn run(
    query: &Query,
    has_previews: bool,
    page: Page,
    control: &mut Control,
) -> Result<Answer> {
    let mut shown = 0;
    let Listing { found, others_from } =
        steps::find_each(query, control, &mut |found, control| {
            if has_previews && found.len() > shown {
                control.preview(solution_lines(
                    page,
                    &solutions(query, found, page),
                    shown,
                    true,
                ));
                shown = found.len();
            }
        })?;
    let why = if control.is_stopped() || query.max.is_some() {
        CUT
    } else {
        FEWER
    };
    let ending = others_from.map(|length| why.with([&found.len(), &length]));
    Ok(answer(query, &found, shown, page).noting(ending))
}

fn answer(query: &Query, found: &[Found], shown: usize, page: Page) -> Answer {
    let list = solutions(query, found, page);
    let text = || solution_lines(page, &list, shown, list.len() > 1);
    let mut answer = page.answer(text, || vec![solutions_member(page, &list)]);
    answer.is_one_line = list.len() <= 1;
    answer.offering(offer(query.cube, list.iter().map(StepSolution::playable)))
}

fn solutions(query: &Query, found: &[Found], page: Page) -> Vec<StepSolution> {
    let solution = |found| StepSolution {
        is_held: !query.may_rotate,
        ..StepSolution::new(query.kind, found, page.mode)
    };
    found.iter().map(solution).collect()
}

/// Nothing is offered if none of the ways can be played.
pub(super) fn offer(cube: Cube, ways: impl Iterator<Item = Option<Algorithm>>) -> Option<Offer> {
    let ways = Vec::from_iter(ways);
    ways.iter().any(Option::is_some).then_some(Offer {
        helper: Helper::Finder,
        cube,
        ways,
    })
}

impl StepSolution {
    pub(crate) fn new(kind: StepKind, found: &Found, mode: Mode) -> Self {
        let (moves, length) = found.written(mode);
        Self {
            kind,
            found: found.clone(),
            moves,
            length,
            is_held: false,
        }
    }

    /// Gives what `play` makes of it. Nothing can be played on the inverse.
    fn playable(&self) -> Option<Algorithm> {
        let [before, after] = self.found.top_turns;
        let moves = before.into_iter().chain(self.moves.moves()).chain(after);
        self.found.on_inverse.is_empty().then(|| moves.collect())
    }

    /// Round brackets hold the free turns of the top or, under NISS, the moves on the inverse.
    pub(super) fn notation(&self) -> String {
        let [before, after] = self
            .found
            .top_turns
            .map(|turn| turn.map(|turn| format!("({turn})")));
        let moves = both_sides(
            &self.moves,
            &Algorithm::from_iter(self.found.on_inverse.iter().copied()),
        );
        joined(
            [before, Some(moves).filter(|moves| !moves.is_empty()), after]
                .into_iter()
                .flatten(),
            " ",
        )
    }

    pub(super) fn name(&self, language: Language) -> String {
        step_name(
            language,
            self.kind,
            &self.found.colors,
            self.found.landmark,
            self.is_held,
        )
    }

    fn remark(&self, language: Language) -> String {
        if self.moves.is_empty()
            && !self.found.on_inverse.is_empty()
            && self.found.landmark.is_none()
        {
            return self.name(language) + language.text(ON_INVERSE);
        }
        self.name(language)
    }

    pub(super) fn members(&self, language: Language) -> Members<'_> {
        let set = |colors| Value::text(joined(colors, ""));
        let subset = self.found.landmark.and_then(Landmark::subset);
        vec![
            ("moves", Value::text(self.notation())),
            ("length", self.length.into()),
            ("colors", Value::list(&self.found.colors, set)),
            ("inverse", (!self.found.on_inverse.is_empty()).into()),
            ("subset", subset.map(Value::text).into()),
            ("text", Value::text(self.remark(language))),
        ]
    }
}

pub(super) fn both_sides(moves: &Algorithm, on_inverse: &Algorithm) -> String {
    if on_inverse.is_empty() {
        return moves.to_string();
    }
    format!("{moves} ({on_inverse})").trim_start().to_owned()
}

/// Writes a move line for each but the first `shown`. In a game several are numbered, for `play`.
pub(crate) fn solution_lines(
    page: Page,
    solutions: &[StepSolution],
    shown: usize,
    are_several: bool,
) -> String {
    let is_numbered = page.place == Place::Game && are_several;
    annotated(
        (1..)
            .zip(solutions)
            .skip(shown)
            .map(|(number, solution): (usize, _)| {
                let number = if is_numbered {
                    format!("{number}. ")
                } else {
                    String::new()
                };
                let remark = solution.remark(page.language);
                [
                    solution.notation(),
                    format!("{number}{remark} ({})", solution.length),
                ]
            }),
    )
}

pub(crate) fn solutions_member(page: Page, solutions: &[StepSolution]) -> (&str, Value<'_>) {
    let object = |solution| Value::Object(StepSolution::members(solution, page.language));
    ("solutions", Value::list(solutions, object))
}
