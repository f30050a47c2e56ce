//! Cubeast's CSV has some 160 columns, several sessions, and rows in no order.

use super::causes::{BAD_DATE, BAD_PENALTY, BAD_TIME, UNKNOWN_FORMAT};
use super::cells::{first_line, rows};
use super::list::Contents;
use crate::formats::json::Value;
use crate::formats::table::{TableRow, TableRows};
use crate::formats::time::{Penalty, Time, checked_millis};
use crate::formats::{ErrorAt, Parsed};
use crate::timer::solve::{Solve, USUAL_PUZZLE};

struct CubeastColumns {
    count: usize,
    date: usize,
    dnf: usize,
    /// In milliseconds, with the penalties.
    time: usize,
    penalties: Vec<usize>,
    /// The columns of the session, the scramble, the note and the moves.
    texts: [Option<usize>; 4],
}

pub(super) fn fits(text: &str) -> bool {
    CubeastColumns::of(&mut rows(text, first_line(text))).is_some()
}

pub(super) fn read(text: &str, contents: &mut Contents) -> Parsed {
    let mut rows = rows(text, first_line(text));
    let columns = CubeastColumns::of(&mut rows).ok_or(ErrorAt(UNKNOWN_FORMAT, 0))?;
    contents.traits.is_by_date = true;
    for row in rows {
        row.refuse_wider_than(columns.count)?;
        let [session, scramble, note, moves] = columns
            .texts
            .map(|at| at.map_or(Ok(""), |at| row.text(at).map(str::trim)));
        let date = row.date(columns.date, &mut contents.dates)?;
        let date = date.ok_or_else(|| row.fault(BAD_DATE, columns.date))?;
        let mut solve = Solve::new(columns.time(&row)?, Some(date), scramble?.into());
        solve.note = note?.into();
        solve.recording = recording(moves?).into();
        contents.add(session?, &solve, row.start)?;
    }
    Ok(())
}

impl CubeastColumns {
    fn of(rows: &mut TableRows) -> Option<Self> {
        let heading = rows.next()?;
        let is_penalty = |&at: &usize| heading.name(at).ends_with("_two_second_penalty");
        let penalties = Vec::from_iter((0..heading.width()).filter(is_penalty));
        Some(Self {
            count: heading.cells.len(),
            date: heading.column("date")?,
            dnf: heading.column("dnf")?,
            time: heading.column("time")?,
            penalties: Some(penalties).filter(|columns| !columns.is_empty())?,
            texts: ["session_name", "scramble", "description", "solution"]
                .map(|name| heading.column(name)),
        })
    }

    /// A DNF may have no time.
    fn time(&self, row: &TableRow) -> Parsed<Time> {
        let mut penalty = Penalty::NONE;
        for &at in &self.penalties {
            if is_true(row, at)? {
                penalty = penalty.and(Penalty::PLUS_TWO);
            }
        }
        let is_dnf = is_true(row, self.dnf)?;
        let total = row.word(self.time).parse().ok().and_then(checked_millis);
        let time = match total.and_then(|total| Time::including(total, penalty)) {
            None if is_dnf && row.word(self.time).is_empty() => Time::default(),
            time => time.ok_or_else(|| row.fault(BAD_TIME, self.time))?,
        };
        let penalty = if is_dnf { Penalty::DNF } else { penalty };
        Ok(Time { penalty, ..time })
    }
}

/// A spreadsheet saves `true` and `false` in capitals.
fn is_true(row: &TableRow, at: usize) -> Parsed<bool> {
    match row.word(at).to_ascii_lowercase().as_str() {
        "true" => Ok(true),
        "false" | "" => Ok(false),
        _ => Err(row.fault(BAD_PENALTY, at)),
    }
}

/// Rewrites `U'[0] F[278]` as csTimer keeps a recording.
fn recording(moves: &str) -> String {
    if moves.is_empty() {
        return String::new();
    }
    let stamped = moves.replace('[', "@").replace(']', "");
    Value::list([&stamped, USUAL_PUZZLE], Value::text).to_string()
}
