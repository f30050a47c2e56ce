//! Lists of solves and of sessions.

use crate::command::commands::timer::TimerAnswer;
use crate::phrase::{Language, Phrase};
use crate::timer::{Difference, Edit, Imported, Solve, Time};
use crate::view::page::{Page, joined};
use crate::view::quoting::{escaped, quoted};
use crate::view::text::timer::statistics;
use crate::view::text::timer::statistics::NO_SOLVES;

const NO_SESSIONS: Phrase = Phrase::new(
    "There are no solves yet. `timer` times some, and `cube import FILE` brings those of \
     another timer.",
    "아직 솔브가 없습니다. `timer`로 기록을 재거나, `cube import 파일`로 다른 타이머의 기록을 \
     가져오세요.",
);
const ADDED: Phrase<2> = Phrase::new("{0}: {1} added", "{0}: {1}개 추가");
const KNOWN: Phrase<1> = Phrase::new(", {0} already here", ", {0}개는 이미 있음");
const UPDATED: Phrase<1> = Phrase::new(
    "  Updated from the file: {0}",
    "  파일대로 고친 솔브: {0}개",
);
const PASSED_OVER: Phrase<1> = Phrase::new(
    "  Otherwise in the file, but edited here, and so passed over: {0}",
    "  파일과 다르지만 여기서 고쳤으므로 그대로 둔 솔브: {0}개",
);
const DIFFERENCE: Phrase<2> = Phrase::new("    {0}, in the file {1}", "    {0}, 파일에서는 {1}");
const WITH_NOTE: Phrase<1> = Phrase::new("with the note [{0}]", "메모 [{0}]");
const DELETED: Phrase = Phrase::new("deleted", "삭제됨");
const NOT_DELETED: Phrase = Phrase::new("not deleted", "삭제되지 않음");
/// No more differences of a kind are named one by one.
const MOST_NAMED: usize = 5;
const TOTAL: Phrase<1> = Phrase::new("Solves added: {0}.", "추가한 솔브: {0}개.");

pub(crate) fn timer_answer(page: Page, answer: &TimerAnswer) -> String {
    let session = |(name, solves): &(String, usize)| format!("{solves:7}  {}\n", one_line(name));
    match answer {
        TimerAnswer::Statistics(statistics, cases) => {
            statistics::statistics(page, statistics, cases)
        }
        TimerAnswer::Solves(session, solves) if solves.is_empty() => {
            page.prose(&page.fill(NO_SOLVES, [&one_line(session)]))
        }
        TimerAnswer::Solves(_, solves) => solves
            .iter()
            .map(|(number, solve)| listed_solve(page, *number, solve))
            .collect(),
        TimerAnswer::Sessions(sessions) if sessions.is_empty() => page.line(NO_SESSIONS),
        TimerAnswer::Sessions(sessions) => sessions.iter().map(session).collect(),
        TimerAnswer::Imported(report) => imported(page.language, report),
        TimerAnswer::Export(text) => text.clone(),
    }
}

/// As csTimer writes it. A terminal has no room for the date.
fn listed_solve(page: Page, number: usize, solve: &Solve) -> String {
    let note = (!solve.note.is_empty()).then(|| format!("[{}]", one_line(&solve.note)));
    let date = solve
        .date
        .filter(|_| !page.on_terminal)
        .map(|date| format!("   @{date}"));
    let [note, date] = [note, date].map(Option::unwrap_or_default);
    format!(
        "{number}. {}{note}   {}{date}\n",
        solve.time,
        one_line(&solve.scramble)
    )
}

fn imported(language: Language, report: &[Imported]) -> String {
    let session = |one: &Imported| {
        let known = (one.known > 0).then(|| language.fill(KNOWN, [&one.known]));
        let counts = language.fill(ADDED, [&one_line(&one.session), &one.added])
            + &known.unwrap_or_default();
        counts
            + "\n"
            + &differences(language, UPDATED, &one.updated)
            + &differences(language, PASSED_OVER, &one.passed_over)
    };
    let total: usize = report.iter().map(|session| session.added).sum();
    String::from_iter(report.iter().map(session)) + &language.fill(TOTAL, [&total]) + "\n"
}

fn differences(language: Language, heading: Phrase<1>, all: &[Difference]) -> String {
    let heading = all.first().map(|_| language.fill(heading, [&all.len()]));
    let named = all
        .iter()
        .take(MOST_NAMED)
        .map(|one| difference(language, one));
    let more = all.get(MOST_NAMED).map(|_| "    ...".to_owned());
    heading
        .into_iter()
        .chain(named)
        .chain(more)
        .map(|line| line + "\n")
        .collect()
}

fn difference(language: Language, Difference { time, edits }: &Difference) -> String {
    let theirs = edits.iter().map(|edit| match *edit {
        Edit::Penalty(penalty) => Time { penalty, ..*time }.to_string(),
        Edit::Note(ref note) => language.fill(WITH_NOTE, [&quoted(note.as_bytes())]),
        Edit::Delete => language.say(DELETED),
        Edit::Restore => language.say(NOT_DELETED),
    });
    language.fill(DIFFERENCE, [time, &joined(theirs, ", ")])
}

fn one_line(text: &str) -> String {
    escaped(text.replace('\n', " ").as_bytes())
}
