//! CubeDesk's JSON has `sessions`, and `solves` with the newest first.

use std::borrow::Cow;
use std::collections::HashMap;

use super::causes::{BAD_DATE, BAD_PENALTY, BAD_TIME};
use super::list::Contents;
use super::words::cstimer_name;
use crate::formats::calendar::Date;
use crate::formats::dates::Dates;
use crate::formats::json::JsonReader;
use crate::formats::time::{Penalty, checked_millis};
use crate::formats::{ErrorAt, Parsed};
use crate::order::OrderBy;
use crate::timer::solve::Solve;

/// A solve, with what is known so far of where it belongs.
#[derive(Default)]
struct CubeDeskSolve<'a> {
    solve: Solve<'a>,
    session_id: Cow<'a, str>,
    cube_type: String,
}

pub(super) fn fits(text: &str) -> bool {
    text.trim_start().starts_with('{')
        && text.contains("\"solves\"")
        && text.contains("\"raw_time\"")
}

/// A session may mix puzzles, each of which makes a list. The oldest gets the name itself.
pub(super) fn read(text: &str, contents: &mut Contents) -> Parsed {
    let mut reader = JsonReader::new(text);
    let mut names = HashMap::new();
    reader.object(|reader, key| match key {
        "sessions" => reader.list(|reader, _| session(reader, &mut names)),
        "solves" => reader.list(|reader, _| solve(reader, contents)),
        _ => Ok(()),
    })?;
    reader.finish()?;
    for list in &mut contents.lists {
        let id = &list.name[list.qualifier.len() + 1..];
        list.name = names.get(id).map_or("CubeDesk", String::as_str).into();
        list.sort_by_date();
    }
    contents.lists.order_by(|list| list.rows[0].date);
    contents.tell_namesakes_apart();
    Ok(())
}

fn session(reader: &mut JsonReader, names: &mut HashMap<String, String>) -> Parsed {
    let [mut id, mut name] = [String::new(), String::new()];
    reader.object(|reader, key| {
        match key {
            "id" => id = reader.word()?.into(),
            "name" => name = reader.word()?.into(),
            _ => {}
        }
        Ok(())
    })?;
    names.insert(id, name);
    Ok(())
}

fn solve(reader: &mut JsonReader, contents: &mut Contents) -> Parsed {
    let start = reader.place();
    let mut record = CubeDeskSolve::default();
    reader.object(|reader, key| record.take(reader, key))?;
    if record.solve.time.millis == 0 && record.solve.time.penalty != Penalty::DNF {
        return Err(ErrorAt(BAD_TIME, start));
    }
    let key = format!("{} {}", record.cube_type, record.session_id);
    let list = contents.add(&key, &record.solve, start)?;
    list.puzzle = cstimer_name(&record.cube_type).into();
    list.qualifier = record.cube_type;
    Ok(())
}

impl<'a> CubeDeskSolve<'a> {
    fn take(&mut self, reader: &mut JsonReader<'a>, key: &str) -> Parsed {
        let Solve {
            time,
            date,
            scramble,
            note,
            ..
        } = &mut self.solve;
        match key {
            "raw_time" => time.millis = millis(reader)?,
            "plus_two" => time.penalty = time.penalty.and(penalty(reader, Penalty::PLUS_TWO)?),
            "dnf" => time.penalty = time.penalty.and(penalty(reader, Penalty::DNF)?),
            "ended_at" => *date = moment(reader)?,
            "scramble" => *scramble = reader.word()?,
            "notes" => *note = reader.word()?,
            "session_id" => self.session_id = reader.word()?,
            "cube_type" => self.cube_type = reader.word()?.into(),
            _ => {}
        }
        Ok(())
    }
}

/// Reads seconds as milliseconds. A solve that ran out of inspection has −1, or no time.
fn millis(reader: &mut JsonReader) -> Parsed<u32> {
    let fault = ErrorAt(BAD_TIME, reader.place());
    let seconds = reader.number_or_null()?.filter(|&seconds| seconds != -1.0);
    checked_millis((seconds.unwrap_or(0.0) * 1e3).round()).ok_or(fault)
}

fn penalty(reader: &mut JsonReader, if_true: Penalty) -> Parsed<Penalty> {
    let fault = ErrorAt(BAD_PENALTY, reader.place());
    match &*reader.word()? {
        "true" => Ok(if_true),
        "false" | "" => Ok(Penalty::NONE),
        _ => Err(fault),
    }
}

/// Reads Unix milliseconds or seconds, which may be written as a string.
fn moment(reader: &mut JsonReader) -> Parsed<Option<Date>> {
    let fault = ErrorAt(BAD_DATE, reader.place());
    match &*reader.word()? {
        "" => Ok(None),
        text => Dates::default().read(text).map(Some).ok_or(fault),
    }
}
