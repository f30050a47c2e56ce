//! Reads tables with a heading. A spreadsheet's user may have moved the columns, added some, or
//! sorted the rows.
//!
//! ```text
//! No.;Time;Comment;Scramble;Date;P.1      csTimer, with a P for each phase
//! Time,Comment,Scramble,Date              CubeTime, in no order and without penalties
//! ```

use std::borrow::Cow;
use std::collections::BTreeSet;

use super::causes::{CUT_ROW, UNKNOWN_COLUMN, UNKNOWN_FORMAT};
use super::cells::rows;
use super::list::Contents;
use super::words::{is_penalty, is_result};
use crate::formats::dates::is_date;
use crate::formats::table::{TableRow, TableRows};
use crate::formats::{ErrorAt, Parsed};
use crate::timer::solve::Solve;
use crate::timer::store::report::Traits;

const CUBETIME: &str = "Time,Comment,Scramble,Date";

/// The most lines of a title that may stand above the heading.
const TITLE_LINES: usize = 10;
/// A column with one of these in its heading bears on the time.
const PENALTY_WORDS: [&str; 9] = [
    "penal",
    "dnf",
    "dns",
    "+2",
    "plus",
    "status",
    "result",
    "페널티",
    "벌점",
];
/// A column whose heading starts with one of these is worked out from the times, and may say DNF.
const AVERAGES: [&str; 6] = ["ao", "mo", "avg", "average", "mean", "best"];

struct CsvColumns<'a> {
    heading: TableRow<'a>,
    number: Option<usize>,
    time: usize,
    note: Option<usize>,
    scramble: usize,
    /// Older files have no column of dates.
    date: Option<usize>,
    phases: Vec<usize>,
    /// The columns that are not read, and those of them that have been seen to hold anything.
    others: Vec<usize>,
    filled: BTreeSet<usize>,
}

fn heading(text: &str) -> Option<&str> {
    let has = |line: &str, name: &str| {
        let mut cells = line.split([';', ',', '\t', '"']);
        cells.any(|cell| cell.trim().eq_ignore_ascii_case(name))
    };
    let mut lines = text.lines().take(TITLE_LINES + 1);
    lines.find(|line| has(line, "Time") && has(line, "Scramble"))
}

pub(super) fn fits(text: &str) -> bool {
    heading(text).is_some()
}

pub(super) fn read(text: &str, contents: &mut Contents) -> Parsed {
    let heading = heading(text).unwrap_or_default();
    let mut rows = rows(text, heading);
    let mut columns = CsvColumns::below_title(&mut rows)?;
    contents.traits = columns.traits();
    let mut numbers = Vec::new();
    while let Some(mut row) = rows.next() {
        if heading.trim() == CUBETIME && row.cells.len() != 4 {
            mend_scramble(&mut row, &mut rows);
        }
        columns.check(&row)?;
        numbers.extend(columns.number(&row)?);
        let mut solve = columns.solve(&row)?;
        solve.date = columns
            .date
            .map_or(Ok(None), |at| row.date(at, &mut contents.dates))?;
        contents.add("", &solve, row.start)?;
    }
    contents.list("").sort_by_numbers(numbers);
    contents.unread_columns = columns.filled.iter().map(|&at| columns.name(at)).collect();
    Ok(())
}

/// CubeTime puts no quotes around a scramble. Square-1's has commas, and Megaminx's several lines,
/// so the scramble is all that stands between the note and the date.
fn mend_scramble<'a>(row: &mut TableRow<'a>, rows: &mut TableRows<'a>) {
    let mut ahead = rows.clone();
    let mut cells = row.cells.clone();
    let is_whole =
        |cells: &[(Cow<str>, usize)]| cells.len() > 3 && is_date(&cells[cells.len() - 1].0);
    while !is_whole(&cells) {
        match ahead.next().filter(|line| !is_result(line.word(0))) {
            Some(line) => cells.extend(line.cells),
            None => return,
        }
    }
    if let [_, _, (_, start), _, .., (_, date_start)] = cells[..] {
        let scramble = rows.text[start..date_start - 1].replace("\r\n", "\n");
        cells.splice(2..cells.len() - 1, [(scramble.into(), start)]);
        (row.cells, *rows) = (cells, ahead);
    }
}

impl<'a> CsvColumns<'a> {
    fn below_title(rows: &mut TableRows<'a>) -> Parsed<Self> {
        let is_title = |row: &TableRow| row.column("scramble").is_none() && !row.has_a_result();
        let heading = rows.find(|row| !is_title(row));
        let start = heading.as_ref().map_or(0, |row| row.start);
        let columns = heading.and_then(Self::named_in);
        let columns = columns.ok_or(ErrorAt(UNKNOWN_FORMAT, start))?;
        let bears_on_time = |at: &usize| {
            let name = columns.heading.name(*at);
            name == "time" || PENALTY_WORDS.iter().any(|word| name.contains(word))
        };
        match columns.others.iter().copied().find(bears_on_time) {
            Some(at) => Err(columns.heading.fault(UNKNOWN_COLUMN, at)),
            None => Ok(columns),
        }
    }

    fn named_in(heading: TableRow<'a>) -> Option<Self> {
        let known = ["no.", "time", "comment", "scramble", "date"].map(|name| heading.column(name));
        let [number, time, note, scramble, date] = known;
        let phases = Vec::from_iter((1..).map_while(|phase| heading.column(&format!("p.{phase}"))));
        let is_other = |at: &usize| !known.contains(&Some(*at)) && !phases.contains(at);
        Some(Self {
            others: (0..heading.cells.len()).filter(is_other).collect(),
            filled: BTreeSet::new(),
            heading,
            number,
            time: time?,
            note,
            scramble: scramble?,
            date,
            phases,
        })
    }

    /// Returns a column's heading, or else its number.
    fn name(&self, at: usize) -> String {
        match self.heading.word(at) {
            "" => (at + 1).to_string(),
            name => name.to_owned(),
        }
    }

    fn traits(&self) -> Traits {
        let is_cubetime = self.number.is_none() && self.phases.is_empty() && self.note.is_some();
        Traits {
            is_by_date: is_cubetime,
            lacks_penalties: is_cubetime,
            lacks_notes: self.note.is_none(),
        }
    }

    fn number(&self, row: &TableRow) -> Parsed<Option<u32>> {
        let read = |at| {
            let number = row.word(at).parse::<f64>().map(|number| number as u32);
            number.map_err(|_| row.fault(CUT_ROW, at))
        };
        self.number.map(read).transpose()
    }

    /// Refuses a row that is too wide, or has a penalty in a column that is not read.
    fn check(&mut self, row: &TableRow) -> Parsed {
        row.refuse_wider_than(self.heading.cells.len())?;
        for &at in self.others.iter().filter(|&&at| !row.word(at).is_empty()) {
            self.filled.insert(at);
            if is_penalty(row.word(at)) && !is_average(&self.heading.name(at)) {
                return Err(row.fault(UNKNOWN_COLUMN, at));
            }
        }
        Ok(())
    }

    /// A space after the separator is no part of it, if the heading has one too.
    fn note<'r>(&self, row: &'r TableRow, at: usize) -> Parsed<&'r str> {
        let text = row.text(at)?;
        let is_padded = self.heading.text(at)?.starts_with(' ');
        Ok(text.strip_prefix(' ').filter(|_| is_padded).unwrap_or(text))
    }

    fn solve<'r>(&self, row: &'r TableRow) -> Parsed<Solve<'r>> {
        let mut solve = Solve::new(row.time(self.time)?, None, row.scramble(self.scramble)?);
        solve.note = self.note.map_or(Ok(""), |at| self.note(row, at))?.into();
        let phases = self
            .phases
            .iter()
            .take_while(|&&at| !row.word(at).is_empty());
        let phases = phases.map(|&at| Ok(row.time(at)?.millis));
        solve.set_phases(&phases.collect::<Parsed<Vec<_>>>()?);
        Ok(solve)
    }
}

/// Says whether a heading in lower case names an average: `ao5`, `mean` or `avg of 12`.
fn is_average(name: &str) -> bool {
    let word = name
        .split(|c: char| !c.is_alphabetic())
        .next()
        .unwrap_or_default();
    AVERAGES.contains(&word)
}
