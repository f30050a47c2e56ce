//! Lists of solves, and the report on an import.

use super::sessions;
use crate::command::commands::timer::{SolveList, TimerAnswer};
use crate::phrase::{Language, Phrase};
use crate::timer::{Difference, Edit, Extreme, Imported, Listed, Penalty, Solve, Time};
use crate::view::page::{Page, joined};
use crate::view::quoting::{escaped, quoted};
use crate::view::text::timer::statistics;
use crate::view::text::timer::statistics::NO_SOLVES;

const BEST: Phrase<2> = Phrase::new("Best {0}: {1}", "최고 {0}: {1}");
const WORST: Phrase<2> = Phrase::new("Worst {0}: {1}", "최저 {0}: {1}");
const ADDED: Phrase<2> = Phrase::new("{0}: {1} added", "{0}: {1}개 추가");
const KNOWN: Phrase<1> = Phrase::new(", {0} already here", ", {0}개는 이미 있음");
const UPDATED: Phrase<1> = Phrase::new(
    "  Corrected from the file: {0}",
    "  파일대로 고친 솔브: {0}개",
);
const PASSED_OVER: Phrase<1> = Phrase::new(
    "  Corrected here, so the file's version was passed over: {0}",
    "  파일과 다르지만 여기서 고쳤으므로 그대로 둔 솔브: {0}개",
);
const GONE: Phrase<1> = Phrase::new(", {0} deleted", ", {0}개 삭제");
const BACK: Phrase<1> = Phrase::new(", {0} restored", ", {0}개 되살림");
const RENAMED: Phrase<1> = Phrase::new(
    "  Renamed, or merged, from: {0}",
    "  바뀌기 전의 세션 이름: {0}",
);
const DIFFERENCE: Phrase<2> = Phrase::new("    {0}, in the file {1}", "    {0}, 파일에서는 {1}");
const WITH_NOTE: Phrase<1> = Phrase::new("with the note [{0}]", "메모 [{0}]");
const NO_NOTE: Phrase = Phrase::new("without a note", "메모 없음");
const NOT_DELETED: Phrase = Phrase::new("not deleted", "삭제되지 않음");
/// No more differences of a kind are named one by one.
const MOST_NAMED: usize = 5;
const TOTAL: Phrase<1> = Phrase::new("Solves added: {0}.", "추가한 솔브: {0}개.");

pub(crate) fn timer_answer(page: Page, answer: &TimerAnswer) -> String {
    match answer {
        TimerAnswer::Statistics(report) => statistics::report(page, report),
        TimerAnswer::Solves(list) => solves(page, list),
        TimerAnswer::Sessions(list) => sessions::list(page, list),
        TimerAnswer::SessionEdited(edit, _) => sessions::edited(page, edit),
        TimerAnswer::Imported(report) => imported(page.language, report),
        TimerAnswer::Export(text) => text.clone(),
    }
}

fn solves(page: Page, list: &SolveList) -> String {
    if list.solves.is_empty() {
        return page.prose(&page.fill(NO_SOLVES, [&one_line(&list.session)]));
    }
    let best = list.best.iter().map(|(extreme, name, score, day)| {
        let day = day.map(|day| format!(" ({day})")).unwrap_or_default();
        let phrase = if *extreme == Extreme::Best {
            BEST
        } else {
            WORST
        };
        page.fill(phrase, [name, score]) + &day + "\n"
    });
    let has_dates = !page.on_terminal && list.best.is_none();
    best.chain(
        list.solves
            .iter()
            .map(|listed| listed_solve(listed, has_dates)),
    )
    .collect()
}

/// As csTimer writes it. A terminal has no room for the date.
fn listed_solve(listed: &Listed, has_date: bool) -> String {
    let Listed { number, solve, .. } = listed;
    let mut result = annotated(solve);
    if listed.is_dropped {
        result = format!("({result})");
    }
    let date = solve
        .date
        .filter(|_| has_date)
        .map(|date| format!("   @{date}"));
    format!(
        "{number}. {result}   {}{}\n",
        one_line(&solve.scramble),
        date.unwrap_or_default()
    )
}

/// The time with its splits and its note: `12.34=4.00+8.34[lucky]`.
fn annotated(solve: &Solve) -> String {
    let mut text = solve.time.to_string();
    if !solve.splits.is_empty() {
        let phases = solve.phases().map(|millis| Time {
            millis,
            penalty: Penalty::NONE,
        });
        text += &format!("={}", joined(phases, "+"));
    }
    if !solve.note.is_empty() {
        text += &format!("[{}]", one_line(&solve.note));
    }
    text
}

fn imported(language: Language, report: &[Imported]) -> String {
    let total: usize = report.iter().map(|session| session.added).sum();
    let sessions = report.iter().map(|one| imported_session(language, one));
    String::from_iter(sessions) + &language.fill(TOTAL, [&total]) + "\n"
}

fn imported_session(language: Language, one: &Imported) -> String {
    let mut text = language.fill(ADDED, [&one_line(&one.session), &one.added]);
    for (phrase, count) in [
        (KNOWN, one.known),
        (GONE, one.deleted),
        (BACK, one.restored),
    ] {
        if count > 0 {
            text += &language.fill(phrase, [&count]);
        }
    }
    text += "\n";
    if !one.former_names.is_empty() {
        let names = joined(one.former_names.iter().map(|name| one_line(name)), ", ");
        text += &(language.fill(RENAMED, [&names]) + "\n");
    }
    text + &differences(language, UPDATED, &one.updated)
        + &differences(language, PASSED_OVER, &one.passed_over)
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
    let new = edits.iter().fold(*time, |time, edit| edit.applied_to(time));
    let others = edits.iter().filter_map(|edit| match edit {
        Edit::Penalty(_) | Edit::Time(_) | Edit::Delete => None,
        Edit::Note(note) if note.is_empty() => Some(language.say(NO_NOTE)),
        Edit::Note(note) => Some(language.fill(WITH_NOTE, [&quoted(note.as_bytes())])),
        Edit::Restore => Some(language.say(NOT_DELETED)),
    });
    let theirs = (new != *time)
        .then(|| new.to_string())
        .into_iter()
        .chain(others);
    language.fill(DIFFERENCE, [time, &joined(theirs, ", ")])
}

pub(super) fn one_line(text: &str) -> String {
    escaped(text.replace('\n', " ").as_bytes())
}
