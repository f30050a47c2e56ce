//! The ways to make one step: their search, and their list.

use crate::cube::{Cube, Mode};
use crate::dispatch::{Answer, Preview, Reply};
use crate::error::Result;
use crate::formats::json::{Members, Value};
use crate::game::{Helper, Offer};
use crate::notation::Algorithm;
use crate::search::Control;
use crate::solver::steps::{self, Found, Landmark, Listing, Query, StepKind};
use crate::text::{Language, Message, Phrase, joined};
use crate::view::page::{Page, Place, padded};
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

pub(super) struct Finder {
    pub(super) query: Query,
    pub(super) mode: Mode,
    pub(super) has_previews: bool,
}

pub(crate) struct StepList {
    solutions: Vec<StepSolution>,
    /// So many have been shown while the search went on.
    shown: usize,
    /// The search is still going on.
    is_open: bool,
}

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

impl Finder {
    pub(super) fn run(&self, control: &mut Control, preview: &mut Preview) -> Result<Reply> {
        let mut shown = 0;
        let Listing { found, others_from } =
            steps::find_each(&self.query, control, &mut |found| {
                if self.has_previews && found.len() > shown {
                    preview(&self.list(found, shown, true));
                    shown = found.len();
                }
            })?;
        let list = self.list(&found, shown, false);
        let offer = offer(
            self.query.cube,
            list.solutions.iter().map(StepSolution::playable),
        );
        let ending = others_from.map(|length| self.ending(control, found.len(), length));
        Ok(Reply::new(list).offering(offer).noting(ending))
    }

    /// Says why a list has fewer ways than were asked for.
    fn ending(&self, control: &Control, count: usize, length: usize) -> Message {
        let why = if control.is_stopped() || self.query.max.is_some() {
            CUT
        } else {
            FEWER
        };
        why.with([&count, &length])
    }

    fn list(&self, found: &[Found], shown: usize, is_open: bool) -> StepList {
        let solution = |found| StepSolution {
            is_held: !self.query.may_rotate,
            ..StepSolution::new(self.query.kind, found, self.mode)
        };
        StepList {
            solutions: found.iter().map(solution).collect(),
            shown,
            is_open,
        }
    }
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

impl StepList {
    pub(crate) fn whole(solutions: Vec<StepSolution>) -> Self {
        Self {
            solutions,
            shown: 0,
            is_open: false,
        }
    }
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

/// The text has a move line for each that has not been shown. In a game they are numbered, for
/// `play`.
impl Answer for StepList {
    fn keys() -> &'static str {
        "solutions[moves length colors inverse subset text]"
    }

    fn text(&self, page: Page) -> String {
        let solutions = &self.solutions[self.shown..];
        let is_numbered = page.place == Place::Game && (self.solutions.len() > 1 || self.is_open);
        let lines = Vec::from_iter(solutions.iter().map(StepSolution::notation));
        let columns = lines.iter().map(String::len).max().unwrap_or(0);
        let line = |(number, (solution, moves)): (usize, (&StepSolution, &String))| {
            let number = if is_numbered {
                format!("{number}. ")
            } else {
                String::new()
            };
            let (remark, length) = (solution.remark(page.language), solution.length);
            format!(
                "{} // {number}{remark} ({length})\n",
                padded(moves, columns)
            )
        };
        (self.shown + 1..)
            .zip(solutions.iter().zip(&lines))
            .map(line)
            .collect()
    }

    fn json(&self, page: Page) -> Members<'_> {
        let object = |solution| Value::Object(StepSolution::members(solution, page.language));
        vec![("solutions", Value::list(&self.solutions, object))]
    }

    fn is_paragraph(&self) -> bool {
        self.solutions.len() > 1
    }
}
