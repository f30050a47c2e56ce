//! Writes the store in csTimer's formats.

use std::fmt::Write;

use super::solve::{DEFAULT_SESSION, Solve, USUAL_PUZZLE};
use super::store::field::harmless;
use super::store::log::Log;
use super::store::names::to_html;
use super::store::record::Field;
use crate::formats::calendar::{Date, Zone};
use crate::formats::json::Value;
use crate::formats::table::guarded;
use crate::formats::time::Time;
use crate::text::joined;

/// Writes csTimer's "export to file", of one session or all. Its importer needs `session1` first.
pub(crate) fn cstimer_json(log: &Log, only: Option<&str>) -> String {
    let mut names = only.map_or_else(|| log.sessions().collect(), |name| vec![name]);
    if names.is_empty() {
        names.push(DEFAULT_SESSION);
    }
    let (mut text, mut data) = ("{".to_owned(), Vec::new());
    for (name, number) in names.iter().zip(1..) {
        let solves = log.solves(name).map(|entry| json_solve(&log.solve(entry)));
        _ = write!(text, "\"session{number}\":[{}],", joined(solves, ","));
        data.push(session_data(log, name, number));
    }
    let (data, count) = (Value::text(format!("{{{}}}", data.join(","))), names.len());
    text + &format!("\"properties\":{{\"sessionData\":{data},\"sessionN\":{count}}}}}\n")
}

fn phases(log: &Log, session: &str) -> usize {
    let with_phases = log.solves(session).filter(|entry| log.has_phases(entry));
    let splits = with_phases.map(|entry| log.solve(entry).splits.len());
    splits.max().unwrap_or(0) + 1
}

/// Writes a session's member of `sessionData`, with the options that it came with from csTimer.
fn session_data(log: &Log, session: &str, rank: usize) -> String {
    let puzzle = log.puzzle(session).or_else(|| drill(log, session));
    let puzzle = Value::text(puzzle.unwrap_or(USUAL_PUZZLE));
    let mut options = format!("\"scrType\":{puzzle}");
    let kept = log
        .settings(session)
        .value(Field::Options)
        .unwrap_or_default();
    if !kept.contains("\"phases\":") {
        _ = write!(options, ",\"phases\":{}", phases(log, session));
    }
    if !kept.is_empty() {
        _ = write!(options, ",{kept}");
    }
    let name = Value::text(to_html(session));
    format!(r#""{rank}":{{"name":{name},"opt":{{{options}}},"rank":{rank}}}"#)
}

/// Returns csTimer's name for the scrambles of a session that has only one kind of case.
fn drill(log: &Log, session: &str) -> Option<&'static str> {
    let is_of = |kind: &str, entry| log.case(entry).to_lowercase().split(' ').next() == Some(kind);
    let fits = |kind: &&str| log.solves(session).all(|entry| is_of(kind, entry));
    log.solves(session).next()?;
    ["f2l", "oll", "pll", "ll"].into_iter().find(fits)
}

fn json_solve(solve: &Solve) -> String {
    let penalty = solve.time.penalty.millis().map_or(-1, i64::from);
    let splits = String::from_iter(solve.splits.iter().map(|split| format!(",{split}")));
    let [scramble, note] = [&solve.scramble, &solve.note].map(Value::text);
    let millis = solve.time.millis;
    let date = Value::from(solve.date.map(Date::seconds));
    let rest = match (solve.date, &*solve.recording) {
        (None, "") => String::new(),
        (_, "") => format!(",{date}"),
        (_, recording) => format!(",{date},{}", harmless_json(recording)),
    };
    format!("[[{penalty},{millis}{splits}],{scramble},{note}{rest}]")
}

/// Outside its strings, JSON has no other control characters than white space.
fn harmless_json(json: &str) -> String {
    harmless(json, |character| match character {
        ..' ' => " ".to_owned(),
        _ => format!("\\u{:04x}", u32::from(character)),
    })
}

pub(crate) fn cstimer_csv(log: &Log, session: &str, zone: Zone) -> String {
    let (solves, phases) = (
        log.solves(session).map(|entry| log.solve(entry)),
        phases(log, session),
    );
    let mut text = "No.;Time;Comment;Scramble;Date".to_owned();
    (1..=phases).for_each(|phase| _ = write!(text, ";P.{phase}"));
    for (solve, number) in solves.zip(1..) {
        let date = solve
            .date
            .map_or("N/A".to_owned(), |date| zone.local(date).to_string());
        let [note, scramble] = [&solve.note, &solve.scramble].map(|text| csv_field(text));
        _ = write!(text, "\n{number};{:#};{note};{scramble};{date}", solve.time);
        solve
            .phases()
            .for_each(|millis| _ = write!(text, ";{:#}", Time::plain(millis)));
        text += &";".repeat(phases - solve.splits.len() - 1);
    }
    text + "\n"
}

/// CSV has no escapes, so a control character can only be shown.
fn csv_field(text: &str) -> String {
    let text = guarded(harmless(text, |character| match character {
        '\n' => character.into(),
        _ => character.escape_default().collect(),
    }));
    if text.contains([';', ',', '"', '\n']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}
