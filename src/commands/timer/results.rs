//! The answers at the timer's prompt.

use super::exercise::DrilledCase;
use crate::formats::json::Value;
use crate::formats::time::Time;
use crate::text::{Phrase, escaped, joined, quoted};
use crate::timer::{Average, Edit, Solve, Tally};
use crate::view::answer::Answer;
use crate::view::method::lesson::spelt;
use crate::view::page::{Page, Spaced, or_dash};
use crate::view::values::{average_members, time_members};

pub(crate) struct Edited {
    pub(crate) edit: Edit,
    pub(crate) time: Time,
    /// A solve's session and number are given if it was picked by them or is in another session.
    pub(crate) place: Option<(String, u64)>,
    pub(crate) summary: Summary,
}

#[derive(Clone, Copy)]
pub(crate) struct Summary {
    pub(crate) solves: usize,
    pub(crate) averages: [Average; 7],
}

/// The averages of these sizes are shown after each solve.
const SHOWN: [usize; 2] = [5, 12];

const SOLVE: Phrase<2> = Phrase::new("Solve {0}: {1}", "{0}번째 솔브: {1}");
const UNSAVED: Phrase<1> = Phrase::new("{0}, NOT SAVED", "{0}, 저장하지 못함");
const NEW_BEST: Phrase<1> = Phrase::new("New best: {0}!", "최고 기록: {0}!");
const PLACE: Phrase<2> = Phrase::new("`{0}`, solve {1}: ", "`{0}`의 {1}번째 솔브: ");
const NOW: Phrase<1> = Phrase::new("Now {0}", "이제 {0}");
const NOTED: Phrase<2> = Phrase::new("Note on {0}: {1}", "{0}의 메모: {1}");
const DELETED: Phrase<1> = Phrase::new("Deleted {0}", "{0} 삭제함");
const RESTORED: Phrase<1> = Phrase::new("{0} is back", "{0} 되살림");

impl Summary {
    /// Makes the best single that of one case. An average of different cases is no record.
    pub(super) fn judge_by(&mut self, case: Tally) {
        self.forgo_records();
        self.averages[0] = case.averages()[0];
    }

    pub(super) fn forgo_records(&mut self) {
        self.averages
            .iter_mut()
            .for_each(|average| average.is_new_best = false);
    }

    fn new_bests(&self) -> impl Iterator<Item = &Average> {
        self.averages.iter().filter(|average| average.is_new_best)
    }

    fn announcing(&self, page: Page, solve: &Solve) -> String {
        let line = with_averages(&page.fill(SOLVE, [&self.solves, solve]), self);
        let bests = match (joined(self.new_bests().map(current), ", "), &*solve.case) {
            (bests, _) if bests.is_empty() => return line,
            (bests, "") => bests,
            (bests, case) => format!("{case} {bests}"),
        };
        line + &page.prose(&page.fill(NEW_BEST, [&bests]))
    }
}

/// There is no summary if the solve could not be saved. The trained cases are listed in the order in
/// which they are solved.
pub(super) fn timed(
    page: Page,
    solve: &Solve,
    summary: Option<&Summary>,
    cases: &[DrilledCase],
) -> Answer {
    let text = || match summary {
        Some(summary) => summary.announcing(page, solve),
        None => page.fill(UNSAVED, [solve]) + "\n",
    };
    let mut members = time_members(solve.time);
    members.extend([
        ("scramble", Value::text(&solve.scramble)),
        ("saved", summary.is_some().into()),
        ("cases", Value::list(cases, drilled_case)),
    ]);
    if let Some(summary) = summary {
        let bests = Value::list(summary.new_bests(), |best| Value::text(best.size.name));
        members.extend([("solves", summary.solves.into()), ("new_bests", bests)]);
        members.extend(average_members(&summary.averages));
    }
    page.answer(|| text() + &case_lines(cases) + "\n", || members)
}

fn drilled_case(case: &DrilledCase) -> Value<'_> {
    Value::Object(vec![
        ("stage", Value::text(&case.set)),
        ("case", Value::text(&case.name)),
        ("moves", Value::text(Spaced(case.chunks.iter().flatten()))),
    ])
}

pub(super) fn case_lines(cases: &[DrilledCase]) -> String {
    let line = |case: &DrilledCase| {
        format!(
            "{} // {}\n",
            spelt(&case.chunks, case.own.as_ref()),
            escaped(&case.title)
        )
    };
    cases.iter().map(line).collect()
}

impl Edited {
    pub(crate) fn answer(&self, page: Page) -> Answer {
        let mut solve = time_members(self.time);
        solve.push(("deleted", matches!(self.edit, Edit::Delete).into()));
        let mut members = vec![
            ("changed", Value::Object(solve)),
            ("solves", self.summary.solves.into()),
        ];
        members.extend(average_members(&self.summary.averages));
        page.answer(|| self.text(page), || members)
    }

    fn text(&self, page: Page) -> String {
        let place = self
            .place
            .as_ref()
            .map(|(session, number)| page.fill(PLACE, [&quoted(session), number]));
        let outcome = |phrase| with_averages(&page.fill(phrase, [&self.time]), &self.summary);
        place.unwrap_or_default()
            + &match &self.edit {
                Edit::Note(note) => page.fill(NOTED, [&self.time, note]) + "\n",
                Edit::Penalty(_) | Edit::Time(_) => outcome(NOW),
                Edit::Delete => outcome(DELETED),
                Edit::Restore => outcome(RESTORED),
            }
    }
}

fn with_averages(result: &str, summary: &Summary) -> String {
    let shown = summary
        .averages
        .iter()
        .filter(|average| SHOWN.contains(&average.size.solves));
    format!("{result}   {}\n", joined(shown.map(current), "   "))
}

fn current(average: &Average) -> String {
    format!("{} {}", average.size.name, or_dash(average.current))
}
