//! Times, in milliseconds.

use crate::command::commands::timer::{Report, SolveList, TimerAnswer};
use crate::command::{DrilledCase, Edited, PracticeAnswer, StepAttempt, Timed};
use crate::json::{Members, Value};
use crate::method::{STAGE_NAMES, Spent};
use crate::phrase::Language;
use crate::timer::{
    Average, Breakdown, CaseCost, CaseTimes, Date, Edit, Extreme, Imported, Listed, Penalty, Score,
    SessionSummary, Statistics, Time, USUAL_PUZZLE,
};
use crate::view::json::speed::step_solution;
use crate::view::page::Spaced;

pub(super) fn practice_members(language: Language, answer: &PracticeAnswer) -> Members<'_> {
    match answer {
        PracticeAnswer::Timed(timed) => timed_members(timed),
        PracticeAnswer::Edited(edited) => edited_members(edited),
        PracticeAnswer::Session(name, solves) => {
            vec![("session", Value::text(name)), ("solves", (*solves).into())]
        }
        PracticeAnswer::Inspection(is_on) => vec![("inspection", (*is_on).into())],
        PracticeAnswer::Step(attempt) => attempt_members(language, attempt),
    }
}

fn edited_members(edited: &Edited) -> Members<'_> {
    let mut solve = time_members(edited.time);
    solve.push(("deleted", matches!(edited.edit, Edit::Delete).into()));
    let mut members = vec![
        ("changed", Value::Object(solve)),
        ("solves", edited.summary.solves.into()),
    ];
    members.extend(averages(&edited.summary.averages));
    members
}

fn attempt_members(language: Language, attempt: &StepAttempt) -> Members<'_> {
    let solution = |solution| step_solution(language, attempt.shortest.kind, solution);
    vec![
        ("solved", attempt.is_done.into()),
        ("color", Value::text(attempt.color)),
        ("length", attempt.length.into()),
        (
            "solutions",
            Value::list(&attempt.shortest.solutions, solution),
        ),
    ]
}

pub(super) fn timer_members(answer: &TimerAnswer) -> Members<'_> {
    match answer {
        TimerAnswer::Statistics(report) => report_members(report),
        TimerAnswer::Solves(list) => solve_members(list),
        TimerAnswer::Sessions(list) | TimerAnswer::SessionEdited(_, list) => vec![
            (
                "sessions",
                Value::list(&list.sessions, |(summary, _)| session(summary)),
            ),
            ("deleted", Value::list(&list.deleted, Value::text)),
        ],
        TimerAnswer::Imported(report) => vec![("imported", Value::list(report, imported))],
        TimerAnswer::Export(text) => vec![("text", Value::text(text))],
    }
}

fn solve_members(list: &SolveList) -> Members<'_> {
    let mut members = vec![
        ("session", Value::text(&list.session)),
        ("times", Value::list(&list.solves, listed_solve)),
    ];
    match list.best {
        Some((Extreme::Best, _, time, _)) => members.push(("best", score(time))),
        Some((Extreme::Worst, _, time, _)) => members.push(("worst", score(time))),
        None => {}
    }
    members
}

fn date(date: Option<Date>) -> Value<'static> {
    date.map(Date::seconds).into()
}

fn score(score: Score) -> Value<'static> {
    score
        .millis()
        .map_or_else(|| Value::text("DNF"), Value::from)
}

/// The time has its penalty in it.
fn time_members(time: Time) -> Members<'static> {
    let penalty = match time.penalty {
        Penalty::Added(millis) => u64::from(millis).into(),
        Penalty::Dnf => score(Score::DNF),
    };
    vec![
        ("time", u64::from(time.total()).into()),
        ("penalty", penalty),
    ]
}

fn averages(averages: &[Average]) -> impl Iterator<Item = (&str, Value<'_>)> {
    averages
        .iter()
        .map(|one| (one.size.name, Value::Object(average(one))))
}

fn average(average: &Average) -> Members<'static> {
    vec![
        ("current", average.current.map(score).into()),
        ("best", average.best.map(score).into()),
    ]
}

fn timed_members(timed: &Timed) -> Members<'_> {
    let mut members = time_members(timed.time);
    members.extend([
        ("scramble", Value::text(&timed.scramble)),
        ("saved", timed.summary.is_some().into()),
        ("cases", Value::list(&timed.cases, drilled_case)),
    ]);
    if let Some(summary) = &timed.summary {
        let bests = summary
            .averages
            .iter()
            .filter(|average| average.is_new_best);
        members.push(("solves", summary.solves.into()));
        members.push((
            "new_bests",
            Value::list(bests, |best| Value::text(best.size.name)),
        ));
        members.extend(averages(&summary.averages));
    }
    members
}

fn drilled_case(case: &DrilledCase) -> Value<'_> {
    Value::Object(vec![
        ("stage", Value::text(&case.set)),
        ("case", Value::text(&case.name)),
        ("moves", Value::text(Spaced(case.chunks.iter().flatten()))),
    ])
}

fn report_members(report: &Report) -> Members<'_> {
    let statistics = &report.statistics;
    let dated = |(one, made): (&Average, Option<Date>)| {
        let mut members = average(one);
        members.push(("date", date(made)));
        (one.size.name, Value::Object(members))
    };
    let mut members = statistics_members(statistics);
    members.push(("cases", Value::list(&report.cases, case)));
    members.extend(history_members(statistics));
    members.extend(
        statistics
            .averages
            .iter()
            .zip(statistics.best_dates)
            .map(dated),
    );
    members.extend(report.breakdown.iter().flat_map(breakdown_members));
    members
}

fn history_members(statistics: &Statistics) -> Members<'_> {
    let record = |&(time, made): &(Score, Option<Date>)| {
        Value::Object(vec![("time", score(time)), ("date", date(made))])
    };
    let splits = statistics
        .phases
        .iter()
        .flat_map(|phases| phases.means.iter().copied());
    vec![
        ("records", Value::list(&statistics.records, record)),
        ("splits", Value::list(splits, score)),
    ]
}

fn statistics_members(statistics: &Statistics) -> Members<'_> {
    let bin = |&(from, solves): &(Score, usize)| {
        Value::Object(vec![("from", score(from)), ("solves", solves.into())])
    };
    vec![
        ("session", Value::text(&statistics.session)),
        ("solves", statistics.solves.into()),
        ("dnf", statistics.dnfs.into()),
        ("best", statistics.averages[0].best.map(score).into()),
        ("mean", statistics.mean.map(score).into()),
        ("deviation", statistics.deviation.map(score).into()),
        ("histogram", Value::list(&statistics.histogram, bin)),
        (
            "trend",
            Value::list(statistics.trend.iter().copied(), score),
        ),
    ]
}

fn breakdown_members(breakdown: &Breakdown) -> Members<'_> {
    let mean =
        |sum: u64| Value::from((sum + breakdown.solves as u64 / 2) / breakdown.solves as u64);
    let stage = |(name, spent): (&'static str, Spent)| {
        Value::Object(vec![
            ("stage", Value::text(name)),
            ("time", mean(spent.time)),
            ("pause", mean(spent.pause)),
            ("moves", mean(spent.moves)),
        ])
    };
    vec![
        ("recorded", breakdown.solves.into()),
        (
            "stages",
            Value::list(STAGE_NAMES.into_iter().zip(breakdown.stages), stage),
        ),
        ("costliest", Value::list(&breakdown.costliest, cost)),
    ]
}

fn cost(cost: &CaseCost) -> Value<'_> {
    Value::Object(vec![
        ("stage", Value::text(cost.set.name())),
        ("case", Value::text(cost.case)),
        ("solves", cost.solves.into()),
        ("mean", (cost.total / cost.solves).into()),
    ])
}

fn case(times: &CaseTimes) -> Value<'_> {
    Value::Object(vec![
        ("case", Value::text(&times.case)),
        ("solves", times.solves.into()),
        ("mean", score(times.mean)),
    ])
}

fn listed_solve(listed: &Listed) -> Value<'_> {
    let Listed { number, solve, .. } = listed;
    let mut members = time_members(solve.time);
    members.extend([
        ("number", (*number).into()),
        ("scramble", Value::text(&solve.scramble)),
        ("note", Value::text(&solve.note)),
        ("date", date(solve.date)),
        (
            "splits",
            Value::list(
                solve.phases().filter(|_| !solve.splits.is_empty()),
                |millis| u64::from(millis).into(),
            ),
        ),
        ("dropped", listed.is_dropped.into()),
    ]);
    Value::Object(members)
}

fn session(session: &SessionSummary) -> Value<'_> {
    Value::Object(vec![
        ("name", Value::text(&session.name)),
        ("solves", session.solves.into()),
        (
            "puzzle",
            Value::text(session.puzzle.as_deref().unwrap_or(USUAL_PUZZLE)),
        ),
        ("best", session.best.map(score).into()),
        ("mean", session.mean.map(score).into()),
        ("date", date(session.last_date)),
    ])
}

fn imported(imported: &Imported) -> Value<'_> {
    Value::Object(vec![
        ("name", Value::text(&imported.session)),
        ("added", imported.added.into()),
        ("known", imported.known.into()),
        ("updated", imported.updated.len().into()),
        ("passed_over", imported.passed_over.len().into()),
        ("deleted", imported.deleted.into()),
        ("restored", imported.restored.into()),
        (
            "renamed_from",
            Value::list(&imported.former_names, Value::text),
        ),
    ])
}
