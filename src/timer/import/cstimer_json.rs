//! Reads csTimer's "export to file", which CubeTime writes too. Older files hold each session as
//! JSON in a string.

use std::collections::{BTreeMap, HashSet};
use std::{iter, mem};

use super::causes::{BAD_DATE, BAD_PENALTY, BAD_TIME};
use super::list::{Contents, List};
use super::words::cstimer_name;
use crate::formats::calendar::Date;
use crate::formats::json::{JsonReader, Value};
use crate::formats::time::{Penalty, checked_millis};
use crate::formats::{ErrorAt, Parsed};
use crate::timer::solve::{Solve, USUAL_PUZZLE};
use crate::timer::store::names::from_html;
use crate::timer::store::report::Traits;

/// The names of CubeTime's sessions start with this. Their solves have no order.
const CUBETIME: &str = "CubeTime Export - ";
const CUBETIME_BLINDFOLD: &str = "333bld";

#[derive(Default)]
struct JsonSession {
    /// The index of the session's list of solves.
    place: Option<usize>,
    name: Option<String>,
    puzzle: String,
    /// The other members of the session's `opt`, as they are written.
    options: Vec<String>,
    rank: Option<u32>,
}

/// The keys are the sessions' numbers.
type JsonSessions = BTreeMap<u32, JsonSession>;

/// The format is known by a key such as `session1`.
pub(super) fn fits(text: &str) -> bool {
    let is_key = |rest: &str| {
        let after_number = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        after_number.len() < rest.len()
            && after_number
                .strip_prefix('"')
                .is_some_and(|rest| rest.trim_start().starts_with(':'))
    };
    let mut keys = text
        .match_indices("\"session")
        .map(|(at, start)| &text[at + start.len()..]);
    text.trim_start().starts_with('{') && keys.any(is_key)
}

pub(super) fn read(text: &str, contents: &mut Contents) -> Parsed {
    let mut reader = JsonReader::new(text);
    let mut sessions = JsonSessions::new();
    reader.object(
        |reader, key| match key.strip_prefix("session").map(str::parse) {
            Some(Ok(number)) => {
                let place = contents.place(key, Traits::FULL);
                sessions.entry(number).or_default().place = Some(place);
                unwrapped(reader, |reader| solves(reader, contents, place))
            }
            _ if key == "properties" => {
                unwrapped(reader, |reader| properties(reader, &mut sessions))
            }
            _ => reader.skip().map(drop),
        },
    )?;
    reader.finish()?;
    contents.lists = named(sessions, &mut contents.lists);
    Ok(())
}

/// Returns the sessions' lists in csTimer's order.
fn named(sessions: JsonSessions, lists: &mut [List]) -> Vec<List> {
    let mut ranked = Vec::new();
    for (number, session) in sessions {
        let list = session.place.map(|place| mem::take(&mut lists[place]));
        let list = list.unwrap_or_default();
        if session.name.is_some() || !list.rows.is_empty() {
            let rank = session.rank.unwrap_or(number);
            ranked.push((rank, number, session.describe(number, list)));
        }
    }
    tell_namesakes_apart(&mut ranked);
    ranked.sort_by_key(|&(rank, number, _)| (rank, number));
    ranked.into_iter().map(|(.., list)| list).collect()
}

/// The first session with solves keeps a name, and the others get their numbers after it.
fn tell_namesakes_apart(ranked: &mut [(u32, u32, List)]) {
    ranked.sort_by_key(|(.., list)| list.rows.is_empty());
    let mut names = HashSet::new();
    for (_, number, list) in ranked {
        let own = list.name().to_owned();
        let others = (u64::from(*number)..).map(|number| format!("{own} ({number})"));
        list.session = iter::once(own.clone())
            .chain(others)
            .find(|name| names.insert(name.clone()));
    }
}

impl JsonSession {
    fn describe(self, number: u32, mut list: List) -> List {
        let name = self.name.unwrap_or_else(|| number.to_string());
        list.traits.is_by_date = name.starts_with(CUBETIME);
        list.session = Some(name);
        list.options = self.options.join(",");
        list.puzzle = match &*self.puzzle {
            USUAL_PUZZLE => String::new(),
            CUBETIME_BLINDFOLD => cstimer_name(CUBETIME_BLINDFOLD).to_owned(),
            _ => self.puzzle,
        };
        list
    }
}

/// Reads a value that may be written out in a string. A fault in there is placed at the string.
fn unwrapped(reader: &mut JsonReader, read: impl FnOnce(&mut JsonReader) -> Parsed) -> Parsed {
    if reader.peek() != Some(b'"') {
        return read(reader);
    }
    let start = reader.place();
    let text = reader.string()?;
    let mut inner = JsonReader::new(&text);
    let outcome = read(&mut inner).and_then(|()| inner.finish());
    outcome.map_err(|ErrorAt(kind, _)| ErrorAt(kind, start))
}

fn properties(reader: &mut JsonReader, sessions: &mut JsonSessions) -> Parsed {
    let mut each = |reader: &mut JsonReader, number: &str| match number.parse() {
        Ok(number) => description(reader, sessions.entry(number).or_default()),
        Err(_) => reader.skip().map(drop),
    };
    reader.object(|reader, key| match key {
        "sessionData" => unwrapped(reader, |reader| reader.object(&mut each)),
        _ => reader.skip().map(drop),
    })
}

fn description(reader: &mut JsonReader, session: &mut JsonSession) -> Parsed {
    reader.object(|reader, key| {
        match (key, reader.peek()) {
            ("name", _) => session.name = Some(from_html(&reader.word()?)),
            ("scr" | "scrType", _) => session.puzzle = reader.word()?.into(),
            ("opt", Some(b'{')) => options(reader, session)?,
            ("rank", _) => session.rank = reader.skip()?.parse().ok(),
            _ => _ = reader.skip()?,
        }
        Ok(())
    })
}

/// An export works out the number of phases itself, unless more than one was asked for.
fn options(reader: &mut JsonReader, session: &mut JsonSession) -> Parsed {
    reader.object(|reader, key| {
        if key == "scrType" {
            session.puzzle = reader.word()?.into();
            return Ok(());
        }
        let value = reader.skip()?;
        if (key, value) != ("phases", "1") {
            session
                .options
                .push(format!("{}:{value}", Value::text(key)));
        }
        Ok(())
    })
}

fn solves(reader: &mut JsonReader, contents: &mut Contents, place: usize) -> Parsed {
    reader.list(|reader, _| {
        let start = reader.place();
        contents.add(place, &solve(reader)?, start)
    })
}

/// Reads `[[penalty, ms, splits…], scramble, note, date, recording…]`.
fn solve<'a>(reader: &mut JsonReader<'a>) -> Parsed<Solve<'a>> {
    let start = reader.place();
    let mut solve = Solve::default();
    let mut has_time = false;
    reader.list(|reader, index| {
        match index {
            0 => has_time = times(reader, &mut solve)?,
            1 => solve.scramble = reader.word()?,
            2 => solve.note = reader.word()?,
            3 => solve.date = date(reader)?,
            4 => solve.recording = reader.skip()?.into(),
            _ => solve.recording.to_mut().extend([",", reader.skip()?]),
        }
        Ok(())
    })?;
    has_time.then_some(solve).ok_or(ErrorAt(BAD_TIME, start))
}

/// Says whether the list went as far as the time.
fn times(reader: &mut JsonReader, solve: &mut Solve) -> Parsed<bool> {
    let mut has_time = false;
    reader.list(|reader, index| {
        let at = reader.place();
        let number = reader.number_or_null()?;
        let millis = |kind| number.and_then(checked_millis).ok_or(ErrorAt(kind, at));
        match index {
            0 if number == Some(-1.0) => solve.time.penalty = Penalty::Dnf,
            0 => solve.time.penalty = Penalty::Added(millis(BAD_PENALTY)?),
            1 => (solve.time.millis, has_time) = (millis(BAD_TIME)?, true),
            _ if number.is_none() => solve.splits.push(0),
            _ => solve.splits.push(millis(BAD_TIME)?),
        }
        Ok(())
    })?;
    Ok(has_time)
}

fn date(reader: &mut JsonReader) -> Parsed<Option<Date>> {
    let fault = ErrorAt(BAD_DATE, reader.place());
    reader
        .number_or_null()?
        .map(|seconds| Date::from_seconds(seconds).ok_or(fault))
        .transpose()
}
