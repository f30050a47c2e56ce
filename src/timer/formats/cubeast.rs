//! Cubeast's CSV: some 160 columns, several sessions, and rows in no order.

use super::cells::{Row, Rows, first_line};
use super::error::{ErrorAt, ImportErrorKind};
use super::list::{Contents, Traits};
use crate::json::Value;
use crate::timer::solve::{Solve, USUAL_PUZZLE};
use crate::timer::time::{Penalty, Time, checked_millis};

const FIRST_COLUMNS: [&str; 4] = ["id", "date", "dnf", "time"];
const DATE: usize = 1;
const DNF: usize = 2;
/// In milliseconds, with the penalties.
const TIME: usize = 3;
const TRAITS: Traits = Traits {
    is_by_date: true,
    has_penalties: true,
    has_notes: true,
    has_deletions: false,
};

pub(super) fn fits(text: &str) -> bool {
    let heading = Rows::new(text, first_line(text)).next();
    heading.is_some_and(|row| (0..4).map(|at| row.word(at)).eq(FIRST_COLUMNS))
}

pub(super) fn read(text: &str, contents: &mut Contents) -> Result<(), ErrorAt> {
    let mut rows = Rows::new(text, first_line(text));
    let heading = rows
        .next()
        .ok_or(ErrorAt(ImportErrorKind::UnknownFormat, 0))?;
    let is_penalty = |&at: &usize| heading.word(at).ends_with("_two_second_penalty");
    let penalties = Vec::from_iter((0..heading.width()).filter(is_penalty));
    let columns =
        ["session_name", "scramble", "description", "solution"].map(|name| heading.column(name));
    for row in rows {
        row.refuse_wider_than(heading.cells.len())?;
        let [session, scramble, note, moves] =
            columns.map(|at| at.map_or(Ok(""), |at| row.text(at)));
        let date = row.date(DATE, &mut contents.dates)?;
        let mut solve = Solve::new(time(&row, &penalties)?, date, scramble?.trim().into());
        solve.note = note?.into();
        solve.recording = recording(moves?.trim()).into();
        let place = contents.place(session?, TRAITS);
        contents.add(place, &solve, row.start)?;
    }
    Ok(())
}

/// A DNF may have none.
fn time(row: &Row, penalties: &[usize]) -> Result<Time, ErrorAt> {
    let mut penalty = Penalty::NONE;
    for &at in penalties {
        if is_true(row, at)? {
            penalty = penalty.and(Penalty::PLUS_TWO);
        }
    }
    let is_dnf = is_true(row, DNF)?;
    let time = match row.word(TIME) {
        "" if is_dnf => Some(Time::default()),
        text => text
            .parse()
            .ok()
            .and_then(checked_millis)
            .and_then(|total| Time::including(total, penalty)),
    };
    let time = time.ok_or_else(|| row.fault(ImportErrorKind::BadTime, TIME))?;
    Ok(Time {
        penalty: if is_dnf { Penalty::Dnf } else { penalty },
        ..time
    })
}

/// A spreadsheet saves these in capitals.
fn is_true(row: &Row, at: usize) -> Result<bool, ErrorAt> {
    match row.word(at).to_ascii_lowercase().as_str() {
        "true" => Ok(true),
        "false" | "" => Ok(false),
        _ => Err(row.fault(ImportErrorKind::BadPenalty, at)),
    }
}

/// `U'[0] F[278]` as csTimer keeps it.
fn recording(moves: &str) -> String {
    if moves.is_empty() {
        return String::new();
    }
    let stamped = moves.replace('[', "@").replace(']', "");
    Value::list([&stamped, USUAL_PUZZLE], Value::text).to_string()
}
