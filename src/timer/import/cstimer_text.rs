//! Reads csTimer's statistics as text: a heading in any language, and for each solve `N.
//! time[=phase+phase][[note]]   scramble   [@date]`, with the dropped times in round brackets.

use super::causes::{BAD_DATE, BAD_TIME, CUT_ROW, UNNUMBERED_ROW};
use super::list::Contents;
use super::words::{is_prose, scramble_fault};
use crate::formats::dates::Dates;
use crate::formats::time::Time;
use crate::formats::timer_row::note_length;
use crate::formats::{ErrorAt, Parsed};
use crate::text::Phrase;
use crate::timer::solve::Solve;

/// Returns what follows the number of a line such as `12. 9.87`.
fn after_number(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let row = rest.strip_prefix('.')?.strip_prefix(char::is_whitespace)?;
    (rest.len() < line.len()).then_some(row)
}

/// Any numbered list has a number first. A list of solves then has a time, and moves or a date.
pub(super) fn fits(text: &str) -> bool {
    let is_solve = |row: &str| {
        let rest = result(row).and_then(|(.., rest)| note(rest));
        rest.is_some_and(|(_, rest)| !is_prose(rest) || rest.contains("   @"))
    };
    text.lines().filter_map(after_number).any(is_solve)
}

/// csTimer can be told to leave the notes out of this format.
pub(super) fn read(text: &str, contents: &mut Contents) -> Parsed {
    contents.traits.lacks_notes = true;
    let mut lines = text.split_inclusive('\n').peekable();
    let mut end = 0;
    while let Some(line) = lines.next() {
        end += line.len();
        if let Some(start) = after_number(line).map(|row| end - row.len()) {
            let more = std::iter::from_fn(|| lines.next_if(|line| continues_scramble(line)));
            end += more.map(str::len).sum::<usize>();
            let solve = solve(&text[start..end], &mut contents.dates);
            contents.add("", &solve.map_err(|kind| ErrorAt(kind, start))?, start)?;
        } else if is_unnumbered_row(line) {
            return Err(ErrorAt(UNNUMBERED_ROW, end - line.len()));
        }
    }
    Ok(())
}

/// The scrambles of some puzzles go on for several lines.
fn continues_scramble(line: &str) -> bool {
    let is_row = after_number(line).is_some() || is_unnumbered_row(line);
    !line.trim().is_empty() && !is_row && (!is_prose(line) || line.contains('@'))
}

/// A heading has a word before its time.
fn is_unnumbered_row(line: &str) -> bool {
    let mut words = line.split(|c: char| c.is_whitespace() || c == '[');
    let first = words.find(|word| word.contains(char::is_alphabetic) || result(word).is_some());
    first.is_some_and(|word| result(word).is_some())
}

/// Returns the time and the phases at the start of a row, and the rest.
fn result(row: &str) -> Option<(Time, Vec<u32>, &str)> {
    let row = row.trim_start();
    let end = row.find(|c: char| c == '[' || c.is_whitespace());
    let (result, rest) = row.split_at(end.unwrap_or(row.len()));
    let (time, phases) = Time::listed(result.trim_end_matches(','))?;
    Some((time, phases, rest))
}

/// Splits off any note.
fn note(rest: &str) -> Option<(&str, &str)> {
    if !rest.starts_with('[') {
        return Some(("", rest));
    }
    let (note, rest) = rest.split_at(note_length(rest.as_bytes())?);
    Some((&note[1..note.len() - 1], rest.trim_start_matches(')')))
}

fn solve<'a>(row: &'a str, dates: &mut Dates) -> Result<Solve<'a>, Phrase> {
    let (time, phases, rest) = result(row).ok_or(BAD_TIME)?;
    let (note, rest) = note(rest).ok_or(CUT_ROW)?;
    let (scramble, date) = rest.rsplit_once('@').unwrap_or((rest, "N/A"));
    scramble_fault(scramble).map_or(Ok(()), Err)?;
    let mut solve = Solve::new(time, None, scramble.trim().replace("\r\n", "\n").into());
    if date.trim() != "N/A" {
        solve.date = Some(dates.read(date).ok_or(BAD_DATE)?);
    }
    solve.note = note.into();
    solve.set_phases(&phases);
    Ok(solve)
}
