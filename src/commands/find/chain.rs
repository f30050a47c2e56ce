//! Several steps in a row, as a write-up that `review` reads back.

use super::list::{StepSolution, both_sides, offer};
use crate::commands::shared::attempt::Attempt;
use crate::cube::Mode;
use crate::error::Result;
use crate::formats::json::Value;
use crate::notation::{Algorithm, Position};
use crate::search::Control;
use crate::solver::steps::{ChainQuery, Found, find_chains};
use crate::text::{Language, Phrase, joined};
use crate::view::answer::Answer;
use crate::view::page::{Page, Place, annotated};
use crate::view::pieces::SOLUTION;

const SO_FAR: Phrase = Phrase::new("so far", "지금까지");
const IN_ALL: Phrase<2> = Phrase::new("// In all: {0} // moves: {1}", "// 합치면: {0} // {1}수");

pub(super) struct ChainFinder {
    pub(super) query: ChainQuery,
    pub(super) scramble: Position,
    /// These are the moves after the bar.
    pub(super) made: Position,
}

struct Chain {
    /// This is the attempt before the first step.
    made: Standing,
    /// Each step comes with the attempt after it.
    steps: Vec<(StepSolution, Standing)>,
}

/// The moves of an attempt so far, with neighbours cancelled. Once it is solved they are on one
/// side.
#[derive(Clone)]
struct Standing {
    moves: Algorithm,
    on_inverse: Algorithm,
    is_solved: bool,
}

impl ChainFinder {
    /// `review` reads the text back, so no line of it is broken.
    pub(super) fn run(&self, page: Page, control: &mut Control) -> Result<Answer> {
        let chains = find_chains(&self.query, control)?;
        let chains = Vec::from_iter(chains.iter().map(|steps| self.chain(steps, page.mode)));
        let offer = offer(self.query.cube, chains.iter().map(Chain::playable));
        let objects = || {
            vec![(
                "solutions",
                Value::list(&chains, |chain| chain.object(page.language)),
            )]
        };
        Ok(page
            .answer(|| write_ups(page, &chains), objects)
            .verbatim()
            .offering(offer))
    }

    fn chain(&self, found: &[Found], mode: Mode) -> Chain {
        let mut so_far = self.made.clone();
        let mut steps = Vec::new();
        for (&kind, found) in self.query.kinds.iter().zip(found) {
            let step = StepSolution {
                is_held: !self.query.may_rotate,
                ..StepSolution::new(kind, found, mode)
            };
            so_far.moves.append(&step.moves);
            so_far
                .on_inverse
                .append(&found.on_inverse.iter().copied().collect());
            steps.push((step, self.standing(&so_far)));
        }
        Chain {
            made: self.standing(&self.made),
            steps,
        }
    }

    fn standing(&self, so_far: &Position) -> Standing {
        let attempt = Attempt::new(&self.scramble, so_far.clone());
        let is_solved = attempt.end.is_solved();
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
}

impl Standing {
    fn length(&self) -> usize {
        (self.moves.length().slice_turns + self.on_inverse.length().slice_turns) as usize
    }

    fn notation(&self) -> String {
        both_sides(&self.moves, &self.on_inverse)
    }
}

impl Chain {
    fn end(&self) -> &Standing {
        self.steps.last().map_or(&self.made, |step| &step.1)
    }

    /// Steps on the inverse can be played only as part of a whole solution.
    fn playable(&self) -> Option<Algorithm> {
        if self.made.length() == 0 && self.end().on_inverse.is_empty() {
            return Some(self.end().moves.clone());
        }
        let is_plain = self.made.on_inverse.is_empty()
            && self
                .steps
                .iter()
                .all(|step| step.0.found.on_inverse.is_empty());
        is_plain.then(|| {
            self.steps
                .iter()
                .flat_map(|step| step.0.moves.moves())
                .collect()
        })
    }

    /// Gives each line's moves and comment. Its counts are its moves, those that cancel, and the
    /// total.
    fn rows(&self, language: Language) -> Vec<[String; 2]> {
        let (mut rows, mut before) = (Vec::new(), self.made.length());
        if !self.made.notation().is_empty() {
            rows.push([
                self.made.notation(),
                format!("{} ({before}/{before})", language.text(SO_FAR)),
            ]);
        }
        for (step, standing) in &self.steps {
            let total = standing.length();
            let counts = match (before + step.length).saturating_sub(total) {
                0 => format!("{}/{total}", step.length),
                cancelled => format!("{}-{cancelled}/{total}", step.length),
            };
            rows.push([
                step.notation(),
                format!("{} ({counts})", step.name(language)),
            ]);
            before = total;
        }
        rows
    }

    fn write_up(&self, language: Language) -> String {
        let end = self.end();
        let last = if end.is_solved { SOLUTION } else { IN_ALL };
        annotated(self.rows(language))
            + &language.fill(last, [&end.notation(), &end.length()])
            + "\n"
    }

    fn object(&self, language: Language) -> Value<'_> {
        let step =
            |(step, _): &'_ (StepSolution, Standing)| ("step", Value::text(step.kind.name()));
        let steps = Value::list(&self.steps, |one| {
            Value::Object(
                [step(one)]
                    .into_iter()
                    .chain(one.0.members(language))
                    .collect(),
            )
        });
        let has_inverse = self
            .steps
            .iter()
            .any(|step| !step.0.found.on_inverse.is_empty());
        Value::Object(vec![
            ("moves", Value::text(self.end().notation())),
            ("length", self.end().length().into()),
            ("inverse", has_inverse.into()),
            ("steps", steps),
        ])
    }
}

fn write_ups(page: Page, chains: &[Chain]) -> String {
    let texts = chains.iter().map(|chain| chain.write_up(page.language));
    if page.place == Place::Game && chains.len() > 1 {
        return (1..)
            .zip(texts)
            .map(|(number, text)| format!("// {number}.\n{text}"))
            .collect();
    }
    joined(texts, "\n")
}
