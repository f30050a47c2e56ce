//! csTimer's CSV: `No.;Time;Comment;Scramble;Date;P.1`, with a P for each phase.

use std::borrow::Cow;

use super::cells::{Row, date_order, rows};
use super::error::{ErrorAt, ImportErrorKind};
use super::list::Contents;
use crate::timer::date::DateOrder;
use crate::timer::solve::Solve;

/// So many lines of a title may stand above the heading.
const TITLE_LINES: usize = 10;

/// They are found by their names, since a spreadsheet's user may have moved them.
struct Columns {
    number: Option<usize>,
    time: usize,
    note: Option<usize>,
    scramble: usize,
    /// Older files have none.
    date: Option<usize>,
    phases: Vec<usize>,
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

pub(super) fn read(text: &str) -> Result<Contents<'_>, ErrorAt> {
    let heading = heading(text).unwrap_or_default();
    let rows = rows(text, heading)?;
    let mut rest = rows.iter();
    let columns = rest.find_map(Columns::named_in);
    let columns = columns.ok_or(ErrorAt(ImportErrorKind::UnknownFormat, 0))?;
    let order = date_order(rest.as_slice(), columns.date.unwrap_or(usize::MAX), heading);
    let solves = rest.map(|row| columns.solve(row, order));
    solves.collect::<Result<_, _>>().map(Contents::Solves)
}

impl Columns {
    fn named_in(row: &Row) -> Option<Self> {
        let named =
            |name: &str| (0..row.cells.len()).find(|&at| row.word(at).eq_ignore_ascii_case(name));
        Some(Self {
            number: named("No."),
            time: named("Time")?,
            note: named("Comment"),
            scramble: named("Scramble")?,
            date: named("Date"),
            phases: (1..)
                .map_while(|phase| named(&format!("P.{phase}")))
                .collect(),
        })
    }

    fn solve<'a>(&self, row: &Row<'a>, order: DateOrder) -> Result<Solve<'a>, ErrorAt> {
        if let Some(at) = self
            .number
            .filter(|&at| row.word(at).parse::<f64>().is_err())
        {
            return Err(row.fault(ImportErrorKind::CutRow, at));
        }
        let mut solve = Solve::new(row.time(self.time)?, None, row.scramble(self.scramble)?);
        solve.note = self.note.map_or(Ok(Cow::default()), |at| row.text(at))?;
        solve.date = self.date.map_or(Ok(None), |at| row.date(at, order))?;
        let phases = self
            .phases
            .iter()
            .take_while(|&&at| !row.word(at).is_empty());
        let phases = phases.map(|&at| Ok(row.time(at)?.millis));
        solve.set_phases(&phases.collect::<Result<Vec<_>, ErrorAt>>()?);
        Ok(solve)
    }
}
