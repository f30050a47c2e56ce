//! Several steps in a row, as a write-up that `review` reads back.

use super::list::{Finder, StepSolution, offer};

use crate::formats::json::Value;
use crate::notation::{Algorithm, Position, WrittenSolve, both_sides};
use crate::solver::steps::Chain;
use crate::text::{Language, Phrase, joined};
use crate::view::answer::Answer;
use crate::view::page::{Place, annotated};
use crate::view::pieces::SOLUTION;

const SO_FAR: Phrase = Phrase::new("so far", "지금까지");
const IN_ALL: Phrase<2> = Phrase::new("// In all: {0} // moves: {1}", "// 합치면: {0} // {1}수");

struct WriteUp {
    steps: Vec<StepSolution>,
    end: Standing,
}

/// The moves of an attempt so far, with neighbours cancelled. Once it is solved they are on one
/// side.
#[derive(Clone)]
struct Standing {
    moves: Algorithm,
    on_inverse: Algorithm,
    is_solved: bool,
}

impl Finder {
    /// `review` reads the text back, so no line of it is broken.
    pub(super) fn write_ups(&self, chains: &[Chain]) -> Answer {
        let all = Vec::from_iter(chains.iter().map(|chain| self.write_up(chain)));
        let offer = offer(self.query.cube, all.iter().map(|one| self.playable(one)));
        let objects = || {
            vec![(
                "solutions",
                Value::list(&all, |one| one.object(self.page.language)),
            )]
        };
        self.page
            .answer(|| self.text(&all), objects)
            .verbatim()
            .offering(offer)
    }

    fn write_up(&self, chain: &Chain) -> WriteUp {
        let mut so_far = self.made.clone();
        let step = |(&kind, found)| {
            let mut step = StepSolution::new(kind, found, self.page.mode);
            self.follow(&mut so_far, &mut step);
            step
        };
        let steps = self
            .query
            .kinds
            .iter()
            .zip(&chain.steps)
            .map(step)
            .collect();
        WriteUp {
            steps,
            end: self.standing(&so_far),
        }
    }

    /// Adds a step to an attempt, and tells it the totals.
    pub(super) fn follow(&self, so_far: &mut Position, step: &mut StepSolution) {
        let before = self.standing(so_far).length();
        so_far.moves.append(&step.moves);
        so_far
            .on_inverse
            .append(&step.found.on_inverse.iter().copied().collect());
        step.totals = Some([before, self.standing(so_far).length()]);
    }

    fn standing(&self, so_far: &Position) -> Standing {
        let attempt = WrittenSolve::new(self.scramble.clone(), so_far.clone());
        let is_solved = attempt.end().is_solved();
        let (moves, on_inverse) = if is_solved && !so_far.on_inverse.is_empty() {
            (attempt.cancelled(), Algorithm::default())
        } else {
            (so_far.moves.simplified(), so_far.on_inverse.simplified())
        };
        Standing {
            moves,
            on_inverse,
            is_solved,
        }
    }

    /// Steps on the inverse can be played only as part of a whole solution.
    fn playable(&self, WriteUp { steps, end }: &WriteUp) -> Option<Algorithm> {
        if self.standing(&self.made).length() == 0 && end.on_inverse.is_empty() {
            return Some(end.moves.clone());
        }
        let is_plain = self.made.on_inverse.is_empty() && !has_inverse(steps);
        is_plain.then(|| steps.iter().flat_map(|step| step.moves.moves()).collect())
    }

    /// Ways that are each a single step from the same beginning take a line each.
    fn text(&self, all: &[WriteUp]) -> String {
        let (language, made) = (self.page.language, self.standing(&self.made));
        let so_far = [
            made.notation(),
            format!("{} ({1}/{1})", language.text(SO_FAR), made.length()),
        ];
        let so_far = Some(so_far).filter(|row| !row[0].is_empty());
        let number =
            |index: usize| (self.page.place == Place::Game && all.len() > 1).then_some(index + 1);
        if all.len() > 1 && all.iter().all(|one| one.shown().len() == 1) {
            let row = |(index, one): (usize, &WriteUp)| one.shown()[0].row(language, number(index));
            return annotated(so_far.into_iter().chain(all.iter().enumerate().map(row)));
        }
        let text = |(index, one): (usize, &WriteUp)| {
            let heading = number(index).map(|number| format!("// {number}.\n"));
            heading.unwrap_or_default() + &one.text(so_far.clone(), language)
        };
        joined(
            all.iter().enumerate().map(text),
            number(0).map_or("\n", |_| ""),
        )
    }
}

impl Standing {
    fn length(&self) -> usize {
        (self.moves.length().slice_turns + self.on_inverse.length().slice_turns) as usize
    }

    fn notation(&self) -> String {
        both_sides(&self.moves, &self.on_inverse)
    }
}

fn has_inverse(steps: &[StepSolution]) -> bool {
    steps.iter().any(|step| !step.found.on_inverse.is_empty())
}

impl WriteUp {
    /// Returns the steps that have moves, or else the last.
    fn shown(&self) -> Vec<&StepSolution> {
        let steps = Vec::from_iter(self.steps.iter().filter(|step| !step.notation().is_empty()));
        if steps.is_empty() {
            Vec::from_iter(self.steps.last())
        } else {
            steps
        }
    }

    fn text(&self, so_far: Option<[String; 2]>, language: Language) -> String {
        let rows = self
            .shown()
            .into_iter()
            .map(|step| step.row(language, None));
        let last = if self.end.is_solved { SOLUTION } else { IN_ALL };
        let last = language.fill(last, [&self.end.notation(), &self.end.length()]);
        annotated(so_far.into_iter().chain(rows)) + &last + "\n"
    }

    fn object(&self, language: Language) -> Value<'_> {
        let steps = Value::list(&self.steps, |step| {
            let name = ("step", Value::text(step.kind.name()));
            Value::Object([name].into_iter().chain(step.members(language)).collect())
        });
        Value::Object(vec![
            ("moves", Value::text(self.end.notation())),
            ("length", self.end.length().into()),
            ("inverse", has_inverse(&self.steps).into()),
            ("steps", steps),
        ])
    }
}
