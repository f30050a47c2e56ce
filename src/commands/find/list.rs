//! The search for steps, and the list of the ways to make a single one.

use super::row::{StepSolution, solution_lines, solutions_member};
use crate::cube::Move;
use crate::error::Result;
use crate::game::{Helper, Offer};
use crate::notation::{Algorithm, Position};
use crate::search::Control;
use crate::solver::steps::{Chain, Found, Landmark, Listing, Query, StepKind, find_chains};
use crate::text::Phrase;
use crate::view::answer::Answer;
use crate::view::page::Page;

/// A player who stops a search does not want to wait for all that it has found.
const LISTED_ONCE_STOPPED: usize = 100;

const FEWER: Phrase<2> = Phrase::new(
    "The list ends at {0}: any other makes a detour, or has {1} moves or more.",
    "{0}개뿐입니다. 다른 해법은 돌아가는 길이거나 {1}수 이상입니다.",
);
const CUT: Phrase<2> = Phrase::new(
    "The search ended early, at {0}: any other way has {1} moves or more.",
    "{0}개에서 탐색을 일찍 끝냈습니다. 다른 해법은 {1}수 이상입니다.",
);
const GIVEN_UP: Phrase<2> = Phrase::new(
    "The search was given up, so there may be other ways than these {0}. Try a smaller --max, your \
     first steps after `|`, or --time.",
    "탐색을 그만두었으니 이 {0}개 말고도 해법이 있을 수 있습니다. --max를 줄이거나, 앞 단계를 `|` 뒤에 \
     쓰거나, --time을 줘 보세요.",
);
const BREAKS_EO: Phrase = Phrase::new(", breaks the EO", ", EO가 깨짐");
const ON_INVERSE: Phrase = Phrase::new(", on the inverse", ", 인버스에서");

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
        let mut listing = find_chains(&self.query, control, &mut preview)?;
        let had_time = control
            .deadline
            .is_none_or(|end| control.observer.now() < end);
        if control.is_stopped() && had_time && control.lacking.is_none() {
            listing.truncate(shown.max(LISTED_ONCE_STOPPED));
        }
        Ok(self.answer(&listing, shown, control))
    }

    fn answer(&self, listing: &Listing, shown: usize, control: &Control) -> Answer {
        let chains = &listing.chains;
        let (answer, why) = match self.query.max {
            _ if !self.query.is_single() => (self.write_ups(chains), GIVEN_UP),
            None if !control.is_stopped() => (self.list(chains, shown), FEWER),
            _ => (self.list(chains, shown), CUT),
        };
        let ending = |length| why.with([&chains.len(), &length]);
        answer.noting(listing.others_from.map(ending))
    }

    /// Lists the ways that no preview has shown.
    fn list(&self, chains: &[Chain], shown: usize) -> Answer {
        let list = self.solutions(chains);
        let text = || solution_lines(self.page, &list, shown, list.len() > 1);
        let mut answer = self.page.answer(text, || vec![solutions_member(&list)]);
        answer.is_one_line = list.len() <= 1;
        answer.offering(
            self.offer(
                chains
                    .iter()
                    .map(|chain| chain.played(self.page.mode))
                    .collect(),
            ),
        )
    }

    /// A finish after other steps has its total.
    fn solutions(&self, chains: &[Chain]) -> Vec<StepSolution> {
        let kind = self.query.kinds[0];
        let reached = (kind == StepKind::Dr).then(|| Landmark::reached(&self.query.cube));
        let solution = |chain: &Chain| match kind {
            StepKind::Slice | StepKind::Solved if self.query.is_begun() => {
                self.write_up(chain).steps.remove(0)
            }
            _ => self.noted(&chain.steps[0], reached.flatten()),
        };
        chains.iter().map(solution).collect()
    }

    /// Notes a DR that turns away the EO before it, and a step without an axis on the inverse.
    fn noted(&self, found: &Found, before: Option<Landmark>) -> StepSolution {
        let eo = before.filter(|landmark| landmark.kind == StepKind::Eo);
        let flips =
            |turn: &Move| !turn.is_half() && eo.is_some_and(|eo| eo.axis == turn.layer().axis());
        let mut one = StepSolution::new(found, self.page);
        if found.moves.iter().chain(&found.on_inverse).any(flips) {
            one.remark += &self.page.say(BREAKS_EO);
        } else if found.landmark.is_none() && found.moves.is_empty() && one.length > 0 {
            one.remark += &self.page.say(ON_INVERSE);
        }
        one
    }

    /// Nothing is offered if none of the ways can be played.
    pub(super) fn offer(&self, ways: Vec<Option<Algorithm>>) -> Option<Offer> {
        ways.iter().any(Option::is_some).then_some(Offer {
            helper: Helper::Finder,
            cube: self.query.cube,
            ways,
        })
    }
}
