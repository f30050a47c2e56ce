//! The answers at the timer's prompt.

use super::exercise::DrilledCase;
use crate::formats::json::{Members, Value};
use crate::formats::time::Time;
use crate::text::{Phrase, escaped, joined, quoted};
use crate::timer::{Average, Edit, Solve, Tally};
use crate::view::answer::Answer;
use crate::view::method::lesson::spelt;
use crate::view::page::{Page, Spaced, or_dash};
use crate::view::values::{average_members, time_members};

pub(crate) struct Timed<'a> {
    pub(crate) solve: &'a Solve<'a>,
    /// There is no summary if the solve could not be saved.
    pub(crate) summary: Option<Summary>,
    /// The trained cases are listed in the order in which they are solved.
    pub(crate) cases: &'a [DrilledCase],
}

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
}

impl Timed<'_> {
    pub(crate) fn answer(&self, page: Page) -> Answer {
        page.answer(|| self.text(page), || self.json())
    }

    fn text(&self, page: Page) -> String {
        let result = match &self.summary {
            None => page.fill(UNSAVED, [self.solve]) + "\n",
            Some(summary) => {
                let solve = page.fill(SOLVE, [&summary.solves, self.solve]);
                with_averages(&solve, summary) + &self.new_bests(page, &summary.averages)
            }
        };
        result + &case_lines(self.cases) + "\n"
    }

    fn new_bests(&self, page: Page, averages: &[Average]) -> String {
        let bests = averages.iter().filter(|average| average.is_new_best);
        match (joined(bests.map(current), ", "), &*self.solve.case) {
            (bests, _) if bests.is_empty() => bests,
            (bests, "") => page.prose(&page.fill(NEW_BEST, [&bests])),
            (bests, case) => {
                page.prose(&page.fill(NEW_BEST, [&format!("{} {bests}", escaped(case))]))
            }
        }
    }

    fn json(&self) -> Members<'_> {
        let mut members = time_members(self.solve.time);
        members.extend([
            ("scramble", Value::text(&self.solve.scramble)),
            ("saved", self.summary.is_some().into()),
            ("cases", Value::list(self.cases, drilled_case)),
        ]);
        if let Some(summary) = &self.summary {
            let bests = summary
                .averages
                .iter()
                .filter(|average| average.is_new_best);
            members.push(("solves", summary.solves.into()));
            members.push((
                "new_bests",
                Value::list(bests, |best| Value::text(best.size.name)),
            ));
            members.extend(average_members(&summary.averages));
        }
        members
    }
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

fn drilled_case(case: &DrilledCase) -> Value<'_> {
    Value::Object(vec![
        ("stage", Value::text(&case.set)),
        ("case", Value::text(&case.name)),
        ("moves", Value::text(Spaced(case.chunks.iter().flatten()))),
    ])
}

impl Edited {
    pub(crate) fn answer(&self, page: Page) -> Answer {
        page.answer(|| self.text(page), || self.json())
    }

    fn text(&self, page: Page) -> String {
        let Edited {
            edit,
            time,
            place,
            summary,
        } = self;
        let place = place
            .as_ref()
            .map(|(session, number)| page.fill(PLACE, [&quoted(session), number]));
        let outcome = |phrase| with_averages(&page.fill(phrase, [time]), summary);
        place.unwrap_or_default()
            + &match edit {
                Edit::Note(note) => page.fill(NOTED, [time, &escaped(note)]) + "\n",
                Edit::Penalty(_) | Edit::Time(_) => outcome(NOW),
                Edit::Delete => outcome(DELETED),
                Edit::Restore => outcome(RESTORED),
            }
    }

    fn json(&self) -> Members<'_> {
        let mut solve = time_members(self.time);
        solve.push(("deleted", matches!(self.edit, Edit::Delete).into()));
        let mut members = vec![
            ("changed", Value::Object(solve)),
            ("solves", self.summary.solves.into()),
        ];
        members.extend(average_members(&self.summary.averages));
        members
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
