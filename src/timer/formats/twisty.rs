//! Twisty Timer's backup, and its export of one category.
//!
//! ```text
//! "Puzzle";"Category";"ms";"Unix ms";"Scramble";"Penalty";"Comment"
//! "1:12.77";"Scramble";"ISO date"[;"DNF"]
//! ```

use std::collections::HashMap;

use super::cells::{Row, date_order, first_line, rows};
use super::error::{ErrorAt, ImportErrorKind};
use super::list::{Contents, Count, List};
use crate::timer::date::DateOrder;
use crate::timer::solve::Solve;
use crate::timer::time::{Digits, Penalty, Time, checked_millis};

const BETWEEN: &str = "\";\"";
/// The penalty of the row that only keeps an empty category alive.
const HIDDEN: &str = "10";
const PENALTIES: [(&str, Penalty); 3] = [
    ("0", Penalty::NONE),
    ("1", Penalty::PLUS_TWO),
    ("2", Penalty::Dnf),
];

/// Its names for the puzzles, and csTimer's.
#[rustfmt::skip]
const PUZZLES: [(&str, &str); 11] = [
    ("333", ""), ("222", "222so"), ("444", "444wca"), ("555", "555wca"), ("666", "666wca"),
    ("777", "777wca"), ("skewb", "skbso"), ("pyra", "pyrso"), ("mega", "mgmp"),
    ("clock", "clkwca"), ("sq1", "sqrs"),
];

pub(super) fn fits_backup(text: &str) -> bool {
    let heading = first_line(text).trim_start_matches('"');
    heading.starts_with("Puzzle") && heading.contains("Category")
}

pub(super) fn read_backup(text: &str) -> Result<Contents<'_>, ErrorAt> {
    let (mut lists, mut places) = (Vec::<List>::new(), HashMap::new());
    for row in backup_rows(text)?
        .iter()
        .filter(|row| row.word(5) != HIDDEN)
    {
        let name = format!("{} {}", row.word(0), row.cell(1).trim());
        let place = *places.entry(name).or_insert_with_key(|name| {
            lists.push(list(name, row.word(0)));
            lists.len() - 1
        });
        lists[place].solves.push(backup_solve(row)?);
    }
    lists
        .iter_mut()
        .for_each(|list| list.solves.sort_by_key(|solve| solve.date));
    Ok(Contents::Sessions(lists))
}

fn list(name: &str, puzzle: &str) -> List<'static> {
    let known = PUZZLES.iter().find(|names| names.0 == puzzle);
    let mut list = List::default();
    list.session = name.to_owned().into();
    list.puzzle = known.map_or(puzzle, |names| names.1).to_owned().into();
    list
}

/// A spreadsheet writes true CSV. The app quotes every cell and escapes nothing.
fn backup_rows(text: &str) -> Result<Vec<Row<'_>>, ErrorAt> {
    let mut lines = text
        .split_inclusive('\n')
        .skip_while(|line| !line.contains("Category"));
    let first = lines.find(|line| !line.contains("Category") && !line.trim().is_empty());
    let first = first.unwrap_or_default();
    match starts_row(first) {
        true => own_rows(text),
        false => Ok(rows(text, first)?.into_iter().skip(1).collect()),
    }
}

fn starts_row(line: &str) -> bool {
    let mut cells = line.split(BETWEEN).skip(2);
    let mut is_number = || cells.next().is_some_and(|cell| cell.parse::<i64>().is_ok());
    line.starts_with('"') && is_number() && is_number()
}

/// A row goes on until a line starts the next.
fn own_rows(text: &str) -> Result<Vec<Row<'_>>, ErrorAt> {
    let (mut starts, mut count, mut at) = (Vec::new(), Count::default(), 0);
    for line in text.split_inclusive('\n') {
        if starts_row(line) {
            count.add(at)?;
            starts.push(at);
        }
        at += line.len();
    }
    let ends = starts.iter().copied().skip(1).chain([text.len()]);
    let row = |(&start, end)| {
        own_row(&text[start..end], start).ok_or(ErrorAt(ImportErrorKind::CutRow, start))
    };
    starts.iter().zip(ends).map(row).collect()
}

fn own_row(text: &str, start: usize) -> Option<Row<'_>> {
    let inside = text.trim_end().strip_prefix('"')?.strip_suffix('"')?;
    let mut at = start + 1;
    let cells = inside.splitn(7, BETWEEN).map(|cell| {
        at += cell.len() + BETWEEN.len();
        (cell.into(), at - cell.len() - BETWEEN.len())
    });
    let cells = Vec::from_iter(cells);
    // A line that starts with a quote in the note is what is left of a row that was cut.
    let is_whole = cells.len() == 7 && !inside.contains("\"\n\"") && !inside.contains("\"\r\n\"");
    is_whole.then_some(Row { start, cells })
}

fn backup_solve<'a>(row: &Row<'a>) -> Result<Solve<'a>, ErrorAt> {
    let penalty = PENALTIES.iter().find(|penalty| penalty.0 == row.word(5));
    let penalty = penalty
        .ok_or_else(|| row.fault(ImportErrorKind::BadPenalty, 5))?
        .1;
    let total = row.word(2).parse().ok().and_then(checked_millis);
    let time = total.and_then(|total| Time::including(total, penalty));
    let time = time.ok_or_else(|| row.fault(ImportErrorKind::BadTime, 2))?;
    let mut solve = Solve::new(time, row.date(3, DateOrder::DayFirst)?, row.scramble(4)?);
    solve.note = row
        .cells
        .get(6)
        .map(|cell| cell.0.clone())
        .unwrap_or_default();
    Ok(solve)
}

pub(super) fn fits_export(text: &str) -> bool {
    let line = first_line(text).trim_start_matches('"');
    let delimiters: &[char] = if line.contains([';', '\t']) {
        &[';', '\t', '"']
    } else {
        &[',', '"']
    };
    let time = line.split_once(delimiters).map(|halves| halves.0);
    time.is_some_and(|time| Time::read(time, Digits::Seconds).is_some())
}

pub(super) fn read_export(text: &str) -> Result<Contents<'_>, ErrorAt> {
    let rows = rows(text, first_line(text))?;
    let order = date_order(&rows, 2, text);
    let solves = rows.iter().map(|row| export_solve(row, order));
    let mut solves = solves.collect::<Result<Vec<_>, _>>()?;
    solves.sort_by_key(|solve| solve.date);
    Ok(Contents::Solves(solves))
}

fn export_solve<'a>(row: &Row<'a>, order: DateOrder) -> Result<Solve<'a>, ErrorAt> {
    let mut solve = Solve::new(row.time(0)?, row.date(2, order)?, row.scramble(1)?);
    match row.word(3) {
        "" => {}
        "DNF" => solve.time.penalty = Penalty::Dnf,
        _ => return Err(row.fault(ImportErrorKind::BadPenalty, 3)),
    }
    Ok(solve)
}
