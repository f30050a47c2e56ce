//! Lists of solves and of sessions.

use super::statistics::NO_SOLVES;
use crate::command::TimesAnswer;
use crate::phrase::Phrase;
use crate::timer::{Imported, Solve};
use crate::view::quoting::escaped;
use crate::view::style::Style;

const NO_SESSIONS: Phrase = Phrase::new(
    "There are no solves yet. `timer` times some, and `cube import FILE` brings those of \
     another timer.",
    "아직 솔브가 없습니다. `timer`로 기록을 재거나, `cube import 파일`로 다른 타이머의 기록을 \
     가져오세요.",
);
const ADDED: Phrase<2> = Phrase::new("{0}: {1} added", "{0}: {1}개 추가");
const KNOWN: Phrase<1> = Phrase::new(", {0} already here", ", {0}개는 이미 있음");
const TOTAL: Phrase<1> = Phrase::new("Solves added: {0}.", "추가한 솔브: {0}개.");

impl Style {
    pub(super) fn times_answer(self, answer: &TimesAnswer) -> String {
        let session =
            |(name, solves): &(String, usize)| format!("{solves:7}  {}\n", one_line(name));
        match answer {
            TimesAnswer::Statistics(statistics, cases) => self.statistics(statistics, cases),
            TimesAnswer::Solves(session, solves) if solves.is_empty() => {
                self.prose(&self.fill(NO_SOLVES, [&one_line(session)]))
            }
            TimesAnswer::Solves(_, solves) => solves
                .iter()
                .map(|(number, solve)| self.listed_solve(*number, solve))
                .collect(),
            TimesAnswer::Sessions(sessions) if sessions.is_empty() => self.line(NO_SESSIONS),
            TimesAnswer::Sessions(sessions) => sessions.iter().map(session).collect(),
            TimesAnswer::Imported(report) => self.imported(report),
            TimesAnswer::Export(text) => text.clone(),
        }
    }

    /// As csTimer writes it. A terminal has no room for the date.
    fn listed_solve(self, number: usize, solve: &Solve) -> String {
        let note = (!solve.note.is_empty()).then(|| format!("[{}]", one_line(&solve.note)));
        let date = solve
            .date
            .filter(|_| !self.on_terminal)
            .map(|date| format!("   @{date}"));
        let [note, date] = [note, date].map(Option::unwrap_or_default);
        format!(
            "{number}. {}{note}   {}{date}\n",
            solve.time,
            one_line(&solve.scramble)
        )
    }

    fn imported(self, report: &[Imported]) -> String {
        let line = |Imported {
                        session,
                        added,
                        known,
                    }: &Imported| {
            let known = (*known > 0).then(|| self.fill(KNOWN, [known]));
            self.fill(ADDED, [&one_line(session), added]) + &known.unwrap_or_default() + "\n"
        };
        let total: usize = report.iter().map(|session| session.added).sum();
        String::from_iter(report.iter().map(line)) + &self.fill(TOTAL, [&total]) + "\n"
    }
}

fn one_line(text: &str) -> String {
    escaped(text.replace('\n', " ").as_bytes())
}
