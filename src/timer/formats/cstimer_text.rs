//! csTimer's statistics as text: a heading in any language, and then for each solve
//! `N. time[=phase+phase][[note]]   scramble   [@date]`, with the dropped times in round brackets.

use super::error::{ErrorAt, ImportErrorKind};
use super::list::{Contents, Count};
use crate::timer::date::{Date, DateOrder};
use crate::timer::solve::Solve;
use crate::timer::time::{Digits, Time, millis};

/// What follows the number of a line such as `12. 9.87`.
fn after_number(line: &str) -> Option<&str> {
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    rest.strip_prefix(". ").filter(|_| rest.len() < line.len())
}

pub(super) fn fits(text: &str) -> bool {
    let mut rows = text
        .lines()
        .filter_map(|line| after_number(line.trim_start()));
    rows.any(|row| result(row).is_some())
}

pub(super) fn read(text: &str) -> Result<Contents<'_>, ErrorAt> {
    let (mut solves, mut count, mut start) = (Vec::new(), Count::default(), 0);
    let mut lines = text.split_inclusive('\n').peekable();
    while let Some(line) = lines.next() {
        let mut end = start + line.len();
        if let Some(first) = after_number(line.trim_start()).map(|row| end - row.len()) {
            // The scrambles of some puzzles go on for several lines.
            let goes_on =
                |line: &&str| !line.trim().is_empty() && after_number(line.trim_start()).is_none();
            end += std::iter::from_fn(|| lines.next_if(goes_on))
                .map(str::len)
                .sum::<usize>();
            count.add(start)?;
            solves.push(solve(&text[first..end]).map_err(|kind| ErrorAt(kind, first))?);
        }
        start = end;
    }
    Ok(Contents::Solves(solves))
}

/// The time and the phases at the start of a row, and the rest.
fn result(row: &str) -> Option<(Time, Vec<u32>, &str)> {
    let row = row.trim_start();
    let end = row.find(|c: char| c == '[' || c.is_whitespace());
    let (result, rest) = row.split_at(end.unwrap_or(row.len()));
    let result = result.trim_end_matches(',');
    let (time, phases) = result.split_once('=').unwrap_or((result, ""));
    let phases = phases.trim_end_matches(')').split_terminator('+');
    let phases = phases.map(|phase| millis(phase, Digits::Seconds));
    let time = Time::read(unbracketed(time), Digits::Seconds)?;
    Some((time, phases.collect::<Option<_>>()?, rest))
}

/// A DNF has brackets of its own.
fn unbracketed(time: &str) -> &str {
    let time = time.trim_start_matches('(');
    let is_overclosed = time.matches(')').count() > time.matches('(').count();
    time.strip_suffix(')')
        .filter(|_| is_overclosed)
        .unwrap_or(time)
}

/// A note may hold brackets, and three spaces follow it.
fn note(rest: &str) -> Option<(&str, &str)> {
    let Some(inside) = rest.strip_prefix('[') else {
        return Some(("", rest));
    };
    let halves = ["]  ", "])  "]
        .iter()
        .filter_map(|end| inside.split_once(end));
    let (note, rest) = halves
        .min_by_key(|halves| halves.0.len())
        .or_else(|| inside.rsplit_once(']'))?;
    Some((note, rest.trim_start_matches(')')))
}

fn solve(row: &str) -> Result<Solve<'_>, ImportErrorKind> {
    let (time, phases, rest) = result(row).ok_or(ImportErrorKind::BadTime)?;
    let (note, rest) = note(rest).ok_or(ImportErrorKind::CutRow)?;
    let (scramble, date) = rest.rsplit_once('@').unwrap_or((rest, "N/A"));
    let mut solve = Solve::new(time, None, scramble.trim().replace("\r\n", "\n").into());
    if date.trim() != "N/A" {
        solve.date = Some(Date::read(date, DateOrder::DayFirst).ok_or(ImportErrorKind::BadDate)?);
    }
    solve.note = note.into();
    solve.set_phases(&phases);
    Ok(solve)
}
