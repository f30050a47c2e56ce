//! csTimer's CSV: `No.;Time;Comment;Scramble;Date;P.1`, with a P for each phase.

use super::cells::{Row, date_order, first_line, rows};
use super::error::{Fault, ImportErrorKind};
use super::list::Contents;
use crate::timer::date::DateOrder;
use crate::timer::solve::Solve;

const DATE: usize = 4;

pub(super) fn fits(text: &str) -> bool {
    let heading = first_line(text).trim_start_matches('"');
    heading
        .get(..3)
        .is_some_and(|start| start.eq_ignore_ascii_case("No."))
        && heading.contains("Time")
}

pub(super) fn read(text: &str) -> Result<Contents<'_>, Fault> {
    let rows = rows(text, first_line(text))?;
    let (has_dates, rows) = (
        first_line(text).contains("Date"),
        rows.get(1..).unwrap_or_default(),
    );
    let order = has_dates.then(|| date_order(rows, DATE, text));
    let solves = rows.iter().map(|row| solve(row, order));
    solves.collect::<Result<_, _>>().map(Contents::Solves)
}

/// Older files have no dates.
fn solve<'a>(row: &Row<'a>, order: Option<DateOrder>) -> Result<Solve<'a>, Fault> {
    if !row.word(0).bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(row.fault(ImportErrorKind::CutRow, 0));
    }
    let mut solve = Solve::new(row.time(1)?, None, row.text(3)?);
    solve.note = row.text(2)?;
    solve.date = order.map_or(Ok(None), |order| row.date(DATE, order))?;
    let phases =
        (DATE + usize::from(order.is_some())..).take_while(|&index| !row.word(index).is_empty());
    let phases = phases.map(|index| Ok(row.time(index)?.millis));
    solve.set_phases(&phases.collect::<Result<Vec<_>, Fault>>()?);
    Ok(solve)
}
