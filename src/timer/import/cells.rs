//! Reads the rows of a timer's table, and the times, dates and scrambles in them.

use std::borrow::Cow;

use super::causes::{BAD_DATE, BAD_TIME, CUT_ROW, LONG_ROW, UNKNOWN_UNIT};
use super::words::{is_result, scramble_fault};
use crate::formats::calendar::Date;
use crate::formats::dates::Dates;
use crate::formats::table::{TableRow, TableRows, first_row, unguarded};
use crate::formats::time::{Digits, Time};
use crate::formats::timer_row::{RowKind, TimerRow};
use crate::formats::{ErrorAt, Parsed};
use crate::text::Phrase;

/// The first of these that the first row has separates the cells. A time may have a comma in it.
const DELIMITERS: [u8; 3] = *b";\t,";
/// Timers write ten minutes with a colon, so a whole number from here on is in some other unit.
const MOST_BARE_SECONDS: u32 = 600;

/// Returns the first row's line.
pub(super) fn first_line(text: &str) -> &str {
    text[first_row(text)..].lines().next().unwrap_or_default()
}

fn delimiter(line: &str) -> u8 {
    DELIMITERS
        .into_iter()
        .find(|&byte| line.contains(char::from(byte)))
        .unwrap_or(b';')
}

/// Returns the kind of row that a line starts, if it starts one.
pub(super) fn kind_of(line: &str) -> Option<RowKind> {
    Some(TimerRow::at(line.as_bytes(), 0, delimiter(line))?.kind)
}

/// Returns a table's rows, split by the delimiter that `sample` shows.
pub(super) fn rows<'a>(text: &'a str, sample: &str) -> TableRows<'a> {
    let starts_row = |line: &str| kind_of(line).is_some_and(|kind| kind != RowKind::Continued);
    TableRows::new(text, delimiter(sample), starts_row)
}

impl TableRow<'_> {
    pub(super) fn has_a_result(&self) -> bool {
        self.cells.len() > 2 && (0..self.cells.len()).any(|index| is_result(self.word(index)))
    }

    pub(super) fn fault(&self, kind: Phrase, index: usize) -> ErrorAt {
        let cut = ErrorAt(CUT_ROW, self.start);
        self.cells
            .get(index)
            .map_or(cut, |cell| ErrorAt(kind, cell.1))
    }

    /// Refuses a row of too many cells, which may be two rows that have lost their line end.
    pub(super) fn refuse_wider_than(&self, cells: usize) -> Parsed {
        if self.width() > cells {
            return Err(self.fault(LONG_ROW, cells));
        }
        Ok(())
    }

    /// Reads a note, whose cell must be there though it may be empty.
    pub(super) fn text(&self, index: usize) -> Parsed<&str> {
        let (text, _) = self.cells.get(index).ok_or(self.fault(CUT_ROW, index))?;
        Ok(unguarded(text))
    }

    pub(super) fn scramble(&self, index: usize) -> Parsed<Cow<'_, str>> {
        let text = self.text(index)?.trim();
        scramble_fault(text).map_or(Ok(text.into()), |kind| Err(self.fault(kind, index)))
    }

    pub(super) fn time(&self, index: usize) -> Parsed<Time> {
        let text = self.word(index);
        if text
            .parse::<u32>()
            .is_ok_and(|number| number >= MOST_BARE_SECONDS)
        {
            return Err(self.fault(UNKNOWN_UNIT, index));
        }
        Time::read(text, Digits::Seconds).ok_or_else(|| self.fault(BAD_TIME, index))
    }

    pub(super) fn date(&self, index: usize, dates: &mut Dates) -> Parsed<Option<Date>> {
        match self.word(index) {
            "" | "N/A" if index < self.cells.len() => Ok(None),
            text => dates
                .read(text)
                .map(Some)
                .ok_or_else(|| self.fault(BAD_DATE, index)),
        }
    }
}
