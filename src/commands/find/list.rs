//! The search for steps, and the list of the ways to make a single one.

use crate::cube::{Cube, Mode, Move};
use crate::error::Result;
use crate::formats::json::{Members, Value};
use crate::game::{Helper, Offer};
use crate::notation::{Algorithm, Position, both_sides};
use crate::search::Control;
use crate::solver::steps::{BothSides, Chain, Found, Landmark, Query, StepKind, find_chains};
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
const GIVEN_UP: Phrase<2> = Phrase::new(
    "The search was given up at {0}, so there may be other ways. --time looks for longer.",
    "{0}개에서 탐색을 그만두었으니 다른 해법이 있을 수 있습니다. --time을 주면 더 오래 찾습니다.",
);
const BREAKS_EO: Phrase = Phrase::new(", breaks the EO", ", EO가 깨짐");

const ON_INVERSE: Phrase = Phrase::new(", on the inverse", ", 인버스에서");

/// One solution of a step, as it is written in a mode.
pub(crate) struct StepSolution {
    pub(super) kind: StepKind,
    pub(super) found: Found,
    /// The moves on the cube itself, with any rotation first.
    pub(super) moves: Algorithm,
    pub(crate) length: usize,
    /// It is a DR that turns away the EO before it.
    breaks_eo: bool,
    /// For a step that goes on from others, the attempt's length before it and after it.
    pub(super) totals: Option<[usize; 2]>,
}

/// A search for steps, with the attempt that they go on from.
pub(super) struct Finder {
    pub(super) query: Query,
    pub(super) scramble: Position,
    /// The moves after the bar.
    pub(super) made: Position,
    pub(super) page: Page,
    /// A single step's list is shown as it grows.
    pub(super) has_previews: bool,
}

impl Finder {
    pub(super) fn run(&self, control: &mut Control) -> Result<Answer> {
        let mut shown = 0;
        let mut preview = |chains: &[Chain], control: &mut Control| {
            if self.has_previews && chains.len() > shown {
                let list = self.solutions(chains);
                control
                    .observer
                    .preview(solution_lines(self.page, &list, shown, true));
                shown = chains.len();
            }
        };
        let listing = find_chains(&self.query, control, &mut preview)?;
        let chains = listing.chains;
        let (answer, why) = match self.query.max {
            _ if !self.query.is_single() => (self.write_ups(&chains), GIVEN_UP),
            None if !control.is_stopped() => (self.list(&chains, shown), FEWER),
            _ => (self.list(&chains, shown), CUT),
        };
        let ending = |length| why.with([&chains.len(), &length]);
        Ok(answer.noting(listing.others_from.map(ending)))
    }

    /// Lists the ways that no preview has shown.
    fn list(&self, chains: &[Chain], shown: usize) -> Answer {
        let (page, list) = (self.page, self.solutions(chains));
        let text = || solution_lines(page, &list, shown, list.len() > 1);
        let mut answer = page.answer(text, || vec![solutions_member(page, &list)]);
        answer.is_one_line = list.len() <= 1;
        answer.offering(offer(
            self.query.cube,
            list.iter().map(StepSolution::playable),
        ))
    }

    fn solutions(&self, chains: &[Chain]) -> Vec<StepSolution> {
        let kind = self.query.kinds[0];
        let reached = (kind == StepKind::Dr).then(|| Landmark::reached(&self.query.cube));
        let eo = reached
            .flatten()
            .filter(|landmark| landmark.kind == StepKind::Eo);
        let flips =
            |turn: &Move| !turn.is_half() && eo.is_some_and(|eo| eo.axis == turn.layer().axis());
        let is_finish = matches!(kind, StepKind::Slice | StepKind::Solved)
            && self.query.made != BothSides::default();
        let solution = |Chain { steps, .. }: &Chain| {
            let mut one = StepSolution::new(kind, &steps[0], self.page.mode);
            one.breaks_eo = steps[0].moves.iter().chain(&steps[0].on_inverse).any(flips);
            if is_finish {
                self.follow(&mut self.made.clone(), &mut one);
            }
            one
        };
        chains.iter().map(solution).collect()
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

impl StepSolution {
    pub(crate) fn new(kind: StepKind, found: &Found, mode: Mode) -> Self {
        let (moves, length) = found.written(mode);
        Self {
            kind,
            found: found.clone(),
            moves,
            length,
            breaks_eo: false,
            totals: None,
        }
    }

    /// Returns what `play` makes of it. Nothing can be played on the inverse.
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

    /// Returns the moves, and a comment with the step's name and its counts. After other steps those
    /// are its moves, any that cancel, and the total.
    pub(super) fn row(&self, language: Language, number: Option<usize>) -> [String; 2] {
        let counts = match self.totals {
            None => self.length.to_string(),
            Some([before, total]) if before + self.length <= total => {
                format!("{}/{total}", self.length)
            }
            Some([before, total]) => {
                format!("{}-{}/{total}", self.length, before + self.length - total)
            }
        };
        let number = number
            .map(|number| format!("{number}. "))
            .unwrap_or_default();
        [
            self.notation(),
            format!("{number}{} ({counts})", self.remark(language)),
        ]
    }

    fn remark(&self, language: Language) -> String {
        let name = step_name(language, self.kind, &self.found);
        let is_on_inverse = self.moves.is_empty() && !self.found.on_inverse.is_empty();
        match self.found.landmark {
            None if is_on_inverse && self.totals.is_none() => name + language.text(ON_INVERSE),
            _ if self.breaks_eo => name + language.text(BREAKS_EO),
            _ => name,
        }
    }

    pub(super) fn members(&self, language: Language) -> Members<'_> {
        let set = |colors| Value::text(joined(colors, ""));
        let subset = self.found.landmark.and_then(|landmark| landmark.subset);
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

/// Writes a move line for each but the first `shown`. In a game several are numbered, for `play`.
pub(crate) fn solution_lines(
    page: Page,
    solutions: &[StepSolution],
    shown: usize,
    are_several: bool,
) -> String {
    let is_numbered = page.place == Place::Game && are_several;
    let row = |(number, one): (usize, &StepSolution)| {
        one.row(page.language, is_numbered.then_some(number))
    };
    annotated((1..).zip(solutions).skip(shown).map(row))
}

pub(crate) fn solutions_member(page: Page, solutions: &[StepSolution]) -> (&str, Value<'_>) {
    let object = |solution| Value::Object(StepSolution::members(solution, page.language));
    ("solutions", Value::list(solutions, object))
}
