//! Times, in milliseconds.

use crate::command::commands::timer::TimerAnswer;
use crate::command::{CrossAttempt, PracticeAnswer, Timed};
use crate::json::{Members, Value};
use crate::method::LastLayer;
use crate::phrase::Language;
use crate::solver::steps::StepKind;
use crate::timer::{Average, CaseTimes, Edit, Imported, Penalty, Score, Solve, Statistics, Time};
use crate::view::json::speed::step_solution;

pub(super) fn practice_members(language: Language, answer: &PracticeAnswer) -> Members<'_> {
    match answer {
        PracticeAnswer::Timed(timed) => timed_members(timed),
        PracticeAnswer::Edited(edit, time, summary) => {
            let mut solve = time_members(*time);
            solve.push(("deleted", matches!(edit, Edit::Delete).into()));
            let own = [
                ("changed", Value::Object(solve)),
                ("solves", summary.solves.into()),
            ];
            own.into_iter().chain(averages(&summary.averages)).collect()
        }
        PracticeAnswer::Cross(attempt) => cross_members(language, attempt),
    }
}

fn cross_members(language: Language, attempt: &CrossAttempt) -> Members<'_> {
    let solution = |solution| step_solution(language, StepKind::Cross, solution);
    vec![
        ("solved", (attempt.edges == 4).into()),
        ("color", Value::text(attempt.color)),
        ("length", attempt.length.into()),
        ("solutions", Value::list(&attempt.shortest, solution)),
    ]
}

pub(super) fn timer_members(answer: &TimerAnswer) -> Members<'_> {
    match answer {
        TimerAnswer::Statistics(statistics, cases) => statistics_members(statistics, cases),
        TimerAnswer::Solves(session, solves) => {
            vec![
                ("session", Value::text(session)),
                ("times", Value::list(solves, listed_solve)),
            ]
        }
        TimerAnswer::Sessions(sessions) => vec![("sessions", Value::list(sessions, session))],
        TimerAnswer::Imported(report) => vec![("imported", Value::list(report, imported))],
        TimerAnswer::Export(text) => vec![("text", Value::text(text))],
    }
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
    averages.iter().map(|average| {
        let [current, best] = [average.current, average.best].map(|own| own.map(score).into());
        (
            average.size.name,
            Value::Object(vec![("current", current), ("best", best)]),
        )
    })
}

fn timed_members(timed: &Timed) -> Members<'_> {
    let mut members = time_members(timed.time);
    members.extend([
        ("scramble", Value::text(&timed.scramble)),
        ("saved", timed.summary.is_some().into()),
        ("cases", Value::list(&timed.layers, layer)),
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

fn layer(layer: &LastLayer) -> Value<'static> {
    Value::Object(vec![
        ("stage", Value::text(layer.set.name())),
        ("case", Value::text(layer.case_name())),
        ("moves", Value::text(layer.moves())),
    ])
}

fn statistics_members<'a>(statistics: &'a Statistics, cases: &'a [CaseTimes]) -> Members<'a> {
    let bin = |&(from, solves): &(Score, usize)| {
        Value::Object(vec![("from", score(from)), ("solves", solves.into())])
    };
    let mut members = vec![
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
        ("cases", Value::list(cases, case)),
    ];
    members.extend(averages(&statistics.averages));
    members
}

fn case(times: &CaseTimes) -> Value<'_> {
    Value::Object(vec![
        ("case", Value::text(&times.case)),
        ("solves", times.solves.into()),
        ("mean", score(times.mean)),
    ])
}

fn listed_solve<'a>((number, solve): &'a (usize, Solve)) -> Value<'a> {
    let mut members = time_members(solve.time);
    members.extend([
        ("number", (*number).into()),
        ("scramble", Value::text(&solve.scramble)),
        ("note", Value::text(&solve.note)),
        ("date", solve.date.map(|date| date.seconds()).into()),
    ]);
    Value::Object(members)
}

fn session((name, solves): &(String, usize)) -> Value<'_> {
    Value::Object(vec![
        ("name", Value::text(name)),
        ("solves", (*solves).into()),
    ])
}

fn imported(imported: &Imported) -> Value<'_> {
    Value::Object(vec![
        ("name", Value::text(&imported.session)),
        ("added", imported.added.into()),
        ("known", imported.known.into()),
        ("updated", imported.updated.len().into()),
        ("passed_over", imported.passed_over.len().into()),
    ])
}
