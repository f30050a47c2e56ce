//! One way to make a step, as a line of text and as JSON.

use crate::formats::json::{Members, Value};
use crate::notation::{Algorithm, both_sides};
use crate::solver::steps::Found;
use crate::text::joined;
use crate::view::page::{Page, Place, annotated};
use crate::view::steps::step_name;

pub(crate) struct StepSolution {
    pub(super) found: Found,
    pub(crate) length: usize,
    /// Round brackets hold the free turns of the top or, under NISS, the moves on the inverse.
    pub(super) notation: String,
    /// The step's name, and what is noted beside it.
    pub(super) remark: String,
    /// Its length. After other steps, any moves that cancel and the total follow.
    pub(super) counts: String,
}

impl StepSolution {
    pub(crate) fn new(found: &Found, page: Page) -> Self {
        let (moves, length) = found.written(page.mode);
        let moves = both_sides(&moves, &Algorithm::from_iter(found.on_inverse.clone()));
        let [before, after] = found
            .top_turns
            .map(|turn| turn.map_or(String::new(), |turn| format!("({turn})")));
        Self {
            found: found.clone(),
            length,
            notation: format!("{before} {moves} {after}").trim().to_owned(),
            remark: step_name(page.language, found),
            counts: length.to_string(),
        }
    }

    /// Returns the moves and their comment.
    pub(super) fn row(&self, number: Option<usize>) -> [String; 2] {
        let number = number.map_or(String::new(), |number| format!("{number}. "));
        [
            self.notation.clone(),
            format!("{number}{} ({})", self.remark, self.counts),
        ]
    }

    pub(super) fn members(&self) -> Members<'_> {
        let set = |colors| Value::text(joined(colors, ""));
        let subset = self.found.landmark.and_then(|landmark| landmark.subset);
        vec![
            ("moves", Value::text(&self.notation)),
            ("length", self.length.into()),
            ("colors", Value::list(&self.found.colors, set)),
            ("inverse", (!self.found.on_inverse.is_empty()).into()),
            ("subset", subset.map(Value::text).into()),
            ("text", Value::text(&self.remark)),
        ]
    }
}

/// In a game, several ways are numbered for `play`.
pub(super) fn numbers(page: Page, are_several: bool) -> impl Iterator<Item = Option<usize>> {
    (1..).map(move |number| (page.place == Place::Game && are_several).then_some(number))
}

/// Writes a move line for each but the first `shown`.
pub(crate) fn solution_lines(
    page: Page,
    solutions: &[StepSolution],
    shown: usize,
    are_several: bool,
) -> String {
    let numbered = solutions.iter().zip(numbers(page, are_several));
    annotated(numbered.skip(shown).map(|(one, number)| one.row(number)))
}

pub(crate) fn solutions_member(solutions: &[StepSolution]) -> (&str, Value<'_>) {
    (
        "solutions",
        Value::list(solutions, |one| Value::Object(one.members())),
    )
}
