//! Reads csTimer's "export to file", which CubeTime writes too. Older files hold each session as
//! JSON in a string.

use super::causes::{BAD_DATE, BAD_PENALTY, BAD_TIME};
use super::list::{Contents, List};
use super::words::cstimer_name;
use crate::formats::calendar::Date;
use crate::formats::json::{JsonReader, Value};
use crate::formats::time::{Penalty, checked_millis};
use crate::formats::titles::is_number;
use crate::formats::{ErrorAt, Parsed};
use crate::order::OrderBy;
use crate::timer::solve::{Solve, USUAL_PUZZLE};
use crate::timer::store::names::from_html;

/// The names of CubeTime's sessions start with this. Their solves have no order.
const CUBETIME: &str = "CubeTime Export - ";
const CUBETIME_BLINDFOLD: &str = "333bld";

/// The format is known by a key such as `session1`.
pub(super) fn fits(text: &str) -> bool {
    let is_key = |(at, start): (usize, &str)| {
        let (number, rest) = text[at + start.len()..].split_once('"').unwrap_or_default();
        is_number(number) && rest.trim_start().starts_with(':')
    };
    text.trim_start().starts_with('{') && text.match_indices("\"session").any(is_key)
}

pub(super) fn read(text: &str, contents: &mut Contents) -> Parsed {
    let mut reader = JsonReader::new(text);
    reader.object(|reader, key| match key.strip_prefix("session") {
        Some(number) if is_number(number) => unwrapped(reader, |it| solves(it, contents, number)),
        _ if key == "properties" => unwrapped(reader, |reader| properties(reader, contents)),
        _ => Ok(()),
    })?;
    let unordered = contents
        .lists
        .iter_mut()
        .filter(|list| list.name.starts_with(CUBETIME));
    unordered.for_each(List::sort_by_date);
    contents.tell_namesakes_apart();
    contents.lists.order_by(|list| list.rank);
    reader.finish()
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

fn properties(reader: &mut JsonReader, contents: &mut Contents) -> Parsed {
    let mut each =
        |reader: &mut JsonReader, number: &str| description(reader, contents.list(number));
    reader.object(|reader, key| match key {
        "sessionData" => unwrapped(reader, |reader| reader.object(&mut each)),
        _ => Ok(()),
    })
}

fn description(reader: &mut JsonReader, list: &mut List) -> Parsed {
    reader.object(|reader, key| {
        match (key, reader.peek()) {
            ("name", _) => list.name = from_html(&reader.word()?),
            ("scr" | "scrType", _) => list.puzzle = puzzle(&reader.word()?),
            ("opt", Some(b'{')) => reader.object(|reader, key| option(reader, key, list))?,
            ("rank", _) => list.rank = reader.skip()?.parse().ok(),
            _ => {}
        }
        Ok(())
    })
}

fn puzzle(name: &str) -> String {
    match name {
        USUAL_PUZZLE | CUBETIME_BLINDFOLD => cstimer_name(name).into(),
        _ => name.into(),
    }
}

/// An export works out the number of phases itself, unless more than one was asked for.
fn option(reader: &mut JsonReader, key: &str, list: &mut List) -> Parsed {
    if key == "scrType" {
        list.puzzle = puzzle(&reader.word()?);
        return Ok(());
    }
    let option = format!("{}:{}", Value::text(key), reader.skip()?);
    if option != r#""phases":1"# {
        list.options.push(option);
    }
    Ok(())
}

fn solves(reader: &mut JsonReader, contents: &mut Contents, number: &str) -> Parsed {
    reader.list(|reader, _| {
        let start = reader.place();
        contents.add(number, &solve(reader)?, start).map(drop)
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
            0 if number == Some(-1.0) => solve.time.penalty = Penalty::DNF,
            0 => solve.time.penalty = Penalty(millis(BAD_PENALTY)?),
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
