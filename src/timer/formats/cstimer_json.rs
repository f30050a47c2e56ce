//! csTimer's "export to file". Its older files hold each session as JSON in a string.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashSet};
use std::iter;

use super::error::{ErrorAt, ImportErrorKind};
use super::list::{Contents, Count, List};
use crate::json::Reader;
use crate::timer::date::Date;
use crate::timer::solve::Solve;
use crate::timer::time::{Penalty, checked_millis};

type Read<T = ()> = Result<T, ErrorAt>;

#[derive(Default)]
struct Session<'a> {
    list: List<'a>,
    name: Option<String>,
    rank: Option<u32>,
}

/// By the sessions' numbers.
type Sessions<'a> = BTreeMap<u32, Session<'a>>;

pub(super) fn fits(text: &str) -> bool {
    text.trim_start().starts_with(['{', '['])
}

pub(super) fn read(text: &str) -> Read<Contents<'_>> {
    let (mut reader, mut sessions, mut count) =
        (Reader::new(text), Sessions::new(), Count::default());
    reader.object(
        |reader, key| match key.strip_prefix("session").map(str::parse) {
            Some(Ok(number)) => {
                let solves = &mut sessions.entry(number).or_default().list.solves;
                session(reader, solves, &mut count)
            }
            _ if key == "properties" => {
                unwrapped(reader, |reader| properties(reader, &mut sessions))
            }
            _ => skip(reader),
        },
    )?;
    reader.finish()?;
    match sessions.is_empty() {
        true => Err(ErrorAt(ImportErrorKind::UnknownFormat, 0)),
        false => Ok(Contents::Sessions(lists(sessions))),
    }
}

/// In csTimer's order. Two sessions of one name stay apart.
fn lists(mut sessions: Sessions<'_>) -> Vec<List<'_>> {
    sessions.retain(|_, session| !session.list.solves.is_empty());
    let mut names = HashSet::new();
    for (number, Session { list, name, .. }) in &mut sessions {
        let own = name.take().unwrap_or_else(|| number.to_string());
        let others = (u64::from(*number)..).map(|number| format!("{own} ({number})"));
        let name = iter::once(own.clone())
            .chain(others)
            .find(|name| names.insert(name.clone()));
        list.session = name.unwrap_or_default().into();
    }
    let mut sessions = Vec::from_iter(sessions);
    sessions.sort_by_key(|(number, session)| session.rank.unwrap_or(*number));
    sessions.into_iter().map(|entry| entry.1.list).collect()
}

fn skip(reader: &mut Reader) -> Read {
    Ok(reader.skip().map(drop)?)
}

/// Reads a value that may be written out in a string. A fault in there is placed at the string.
fn unwrapped(reader: &mut Reader, read: impl FnOnce(&mut Reader) -> Read) -> Read {
    if reader.peek() != Some(b'"') {
        return read(reader);
    }
    let (start, text) = (reader.place(), reader.string()?);
    let mut inner = Reader::new(&text);
    let outcome = read(&mut inner).and_then(|()| Ok(inner.finish()?));
    outcome.map_err(|ErrorAt(kind, _)| ErrorAt(kind, start))
}

fn properties(reader: &mut Reader, sessions: &mut Sessions) -> Read {
    let mut each = |reader: &mut Reader, number: &str| match number.parse() {
        Ok(number) => description(reader, sessions.entry(number).or_default()),
        Err(_) => skip(reader),
    };
    reader.object(|reader, key| match key {
        "sessionData" => unwrapped(reader, |reader| reader.object(&mut each)),
        _ => skip(reader),
    })
}

fn description(reader: &mut Reader, session: &mut Session) -> Read {
    reader.object(|reader, key| {
        match (key, reader.peek()) {
            ("name", _) => session.name = Some(word(reader)?.into()),
            ("scr" | "scrType", _) => session.list.puzzle = puzzle(reader)?,
            ("opt", Some(b'{')) => description(reader, session)?,
            ("rank", _) => session.rank = reader.skip()?.parse().ok(),
            _ => skip(reader)?,
        }
        Ok(())
    })
}

fn puzzle(reader: &mut Reader) -> Read<String> {
    let name = word(reader)?;
    Ok(if name == "333" {
        String::new()
    } else {
        name.into()
    })
}

/// A string, or any other value as it is written. Null is empty.
#[inline]
fn word<'a>(reader: &mut Reader<'a>) -> Read<Cow<'a, str>> {
    Ok(match reader.peek() {
        Some(b'"') => reader.string()?,
        _ => Some(reader.skip()?)
            .filter(|&text| text != "null")
            .unwrap_or_default()
            .into(),
    })
}

fn session<'a>(reader: &mut Reader<'a>, all: &mut Vec<Solve<'a>>, count: &mut Count) -> Read {
    if reader.peek() != Some(b'"') {
        return solves(reader, count, |solve| all.push(solve));
    }
    unwrapped(reader, |reader| {
        solves(reader, count, |solve| all.push(solve.into_owned()))
    })
}

fn solves<'a>(reader: &mut Reader<'a>, count: &mut Count, mut take: impl FnMut(Solve<'a>)) -> Read {
    reader.list(|reader, _| {
        count.add(reader.place())?;
        solve(reader).map(&mut take)
    })
}

/// `[[penalty, ms, splits…], scramble, note, date, recording…]`.
fn solve<'a>(reader: &mut Reader<'a>) -> Read<Solve<'a>> {
    let (start, mut solve, mut has_time) = (reader.place(), Solve::default(), false);
    reader.list(|reader, index| {
        match index {
            0 => has_time = times(reader, &mut solve)?,
            1 => solve.scramble = word(reader)?,
            2 => solve.note = word(reader)?,
            3 => solve.date = date(reader)?,
            4 => solve.recording = reader.skip()?.into(),
            _ => solve.recording.to_mut().extend([",", reader.skip()?]),
        }
        Read::Ok(())
    })?;
    has_time
        .then_some(solve)
        .ok_or(ErrorAt(ImportErrorKind::BadTime, start))
}

/// Says whether the list went as far as the time.
fn times(reader: &mut Reader, solve: &mut Solve) -> Read<bool> {
    let mut has_time = false;
    reader.list(|reader, index| {
        let (at, number) = (reader.place(), number(reader)?);
        let millis = |kind| number.and_then(checked_millis).ok_or(ErrorAt(kind, at));
        match index {
            0 if number == Some(-1.0) => solve.time.penalty = Penalty::Dnf,
            0 => solve.time.penalty = Penalty::Added(millis(ImportErrorKind::BadPenalty)?),
            1 => (solve.time.millis, has_time) = (millis(ImportErrorKind::BadTime)?, true),
            _ if number.is_none() => solve.splits.push(0),
            _ => solve.splits.push(millis(ImportErrorKind::BadTime)?),
        }
        Read::Ok(())
    })?;
    Ok(has_time)
}

fn date(reader: &mut Reader) -> Read<Option<Date>> {
    let fault = ErrorAt(ImportErrorKind::BadDate, reader.place());
    number(reader)?
        .map(|seconds| Date::from_seconds(seconds).ok_or(fault))
        .transpose()
}

/// None for null.
#[inline]
fn number(reader: &mut Reader) -> Read<Option<f64>> {
    Ok(match reader.peek() {
        Some(b'n') => reader.skip().map(|_| None)?,
        _ => Some(reader.number()?),
    })
}
