//! Reads Twisty Timer's backup, which Cubic Timer writes too, and its export.
//!
//! ```text
//! "Puzzle";"Category";"ms";"Unix ms";"Scramble";"Penalty";"Comment"
//! "1:12.77";"Scramble";"ISO date"[;"DNF"]
//! ```

use super::causes::{BAD_PENALTY, BAD_TIME, CUT_ROW, LONG_ROW};
use super::cells::{first_line, kind_of, rows};
use super::list::Contents;
use super::words::cstimer_name;
use crate::formats::calendar::Date;
use crate::formats::dates::Dates;
use crate::formats::table::{TableRow, first_row};
use crate::formats::time::{Penalty, Time, checked_millis};
use crate::formats::timer_row::NO_TIME;
use crate::formats::timer_row::RowKind;
use crate::formats::{ErrorAt, Parsed};
use crate::timer::solve::Solve;
use crate::timer::store::report::Traits;

const BETWEEN: &str = "\";\"";
const BACKUP_CELLS: usize = 7;
const EXPORT_CELLS: usize = 4;
/// A row with this penalty only keeps an empty category alive.
const HIDDEN: &str = "10";
const PENALTIES: [(&str, Penalty); 3] = [
    ("0", Penalty::NONE),
    ("1", Penalty::PLUS_TWO),
    ("2", Penalty::DNF),
];

const MULTI_BLIND: &str = "333mbld";

pub(super) fn fits_backup(text: &str) -> bool {
    let names = first_line(text)
        .split([',', ';', '\t'])
        .map(|name| name.trim_matches(['"', ' ']));
    names.take(3).eq(["Puzzle", "Category", "Time(millis)"]) || starts_row(first_line(text))
}

/// A spreadsheet writes true CSV. The app quotes every cell and escapes nothing.
pub(super) fn read_backup(text: &str, contents: &mut Contents) -> Parsed {
    contents.traits.is_by_date = true;
    let mut lines = text[first_row(text)..]
        .lines()
        .skip(usize::from(!starts_row(first_line(text))));
    let first = lines
        .find(|line| !line.trim().is_empty())
        .unwrap_or_default();
    if starts_row(first) {
        own_rows(text).try_for_each(|row| add_backup_row(&row?, contents))
    } else {
        rows(text, first)
            .skip(1)
            .try_for_each(|row| add_backup_row(&row, contents))
    }
}

fn starts_row(line: &str) -> bool {
    line.contains(BETWEEN) && kind_of(line) == Some(RowKind::TwistyBackup)
}

/// A row goes on until a line starts the next.
fn own_rows(text: &str) -> impl Iterator<Item = Parsed<TableRow<'_>>> {
    let line_starts = [0]
        .into_iter()
        .chain(text.match_indices('\n').map(|(at, _)| at + 1));
    let starts_one = |&at: &usize| text[at..].lines().next().is_some_and(starts_row);
    let mut starts = line_starts.filter(starts_one).peekable();
    std::iter::from_fn(move || {
        let start = starts.next()?;
        Some(own_row(
            &text[start..*starts.peek().unwrap_or(&text.len())],
            start,
        ))
    })
}

fn own_row(text: &str, start: usize) -> Parsed<TableRow<'_>> {
    let cut = ErrorAt(CUT_ROW, start);
    let inside = text[1..].trim_end().strip_suffix('"').ok_or(cut)?;
    let row = TableRow::of_parts(
        start + 1,
        inside.splitn(BACKUP_CELLS, BETWEEN),
        BETWEEN.len(),
    );
    // A line that starts with a quote in the note is what is left of a row that was cut.
    if row.cells.len() < BACKUP_CELLS || inside.contains("\"\n\"") || inside.contains("\"\r\n\"") {
        return Err(cut);
    }
    if row.cell(6).matches(BETWEEN).count() > 3 {
        return Err(row.fault(LONG_ROW, 6));
    }
    Ok(row)
}

fn add_backup_row(row: &TableRow, contents: &mut Contents) -> Parsed {
    if row.word(5) == HIDDEN {
        return Ok(());
    }
    row.refuse_wider_than(BACKUP_CELLS)?;

    let mut solve = backup_result(row)?;

    solve.date = backup_date(row, &mut contents.dates)?;
    solve.scramble = row.scramble(4)?;
    let session = format!("{} {}", row.word(0), row.cell(1).trim());
    contents.add(&session, &solve, row.start)?.puzzle = cstimer_name(row.word(0)).into();
    Ok(())
}

/// Reads the time and the note of a row of the backup.
fn backup_result<'r>(row: &'r TableRow) -> Parsed<Solve<'r>> {
    let penalty = PENALTIES.iter().find(|penalty| penalty.0 == row.word(5));
    let (_, penalty) = *penalty.ok_or_else(|| row.fault(BAD_PENALTY, 5))?;
    let bad_time = row.fault(BAD_TIME, 2);
    let number: u64 = row.word(2).parse().map_err(|_| bad_time)?;
    let note = row.cell(6).trim_start_matches(' ');
    let (millis, note) = match row.word(0) {
        MULTI_BLIND => multi_blind(number, note),
        _ => (number, note.to_owned()),
    };
    let time = checked_millis(millis as f64).and_then(|total| Time::including(total, penalty));
    Ok(Solve {
        time: time.ok_or(bad_time)?,
        note: note.into(),
        ..Solve::default()
    })
}

/// Unpacks `(1000 − points) × 10⁹ + seconds × 1000 + failed` into milliseconds, and a note that
/// starts with the cubes solved and attempted.
fn multi_blind(packed: u64, note: &str) -> (u64, String) {
    let failed = packed % 1000;
    let solved = (1000 + failed).saturating_sub(packed / 1_000_000_000);
    let note = format!("{solved}/{} {note}", solved + failed);
    (packed % 1_000_000_000 - failed, note.trim_end().to_owned())
}

/// The backup's heading says that a whole number is Unix milliseconds.
fn backup_date(row: &TableRow, dates: &mut Dates) -> Parsed<Option<Date>> {
    let millis = row.word(3).parse::<u64>().ok();
    let date = millis.and_then(|millis| Date::from_seconds((millis / 1000) as f64));
    date.map_or_else(|| row.date(3, dates), |date| Ok(Some(date)))
}

pub(super) fn fits_export(text: &str) -> bool {
    kind_of(first_line(text)) == Some(RowKind::TwistyExport)
}

/// The export adds a +2 to the time, and does not mark it.
pub(super) fn read_export(text: &str, contents: &mut Contents) -> Parsed {
    contents.traits = Traits {
        is_by_date: true,
        lacks_penalties: true,
        lacks_notes: true,
    };
    for row in rows(text, first_line(text)) {
        row.refuse_wider_than(EXPORT_CELLS)?;
        let date = row.date(2, &mut contents.dates)?;
        let solve = Solve::new(export_time(&row)?, date, row.scramble(1)?);
        contents.add("", &solve, row.start)?;
    }
    Ok(())
}

fn export_time(row: &TableRow) -> Parsed<Time> {
    let penalty = Penalty::DNF;
    match (row.word(0), row.word(3)) {
        (NO_TIME, "" | "DNF") => Ok(Time { millis: 0, penalty }),
        (_, "") => row.time(0),
        (_, "DNF") => Ok(Time {
            penalty,
            ..row.time(0)?
        }),
        _ => Err(row.fault(BAD_PENALTY, 3)),
    }
}
