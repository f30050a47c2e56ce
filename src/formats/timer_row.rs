//! The rows of timers' files, as they are known without a heading. Both a line of moves and an
//! imported file are read by these shapes.

use std::ops::Range;

use super::csv::fields;
use super::dates::is_date;
use super::time::{Digits, Time};

/// Twisty Timer's export has this in the place of a DNF's time.
pub(crate) const NO_TIME: &str = "--";
/// A Unix time has at least this many digits.
const UNIX_DIGITS: usize = 10;
const MOST_CELLS: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum RowKind {
    CsTimer,
    CubeTime,
    TwistyBackup,
    TwistyExport,
    /// The rest of a row whose note began on the line before.
    Continued,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cell {
    Any,
    Number,
    /// A time with its fraction, which a bare number cannot be told from.
    Result,
    Time,
    Unix,
    Date,
    NoteEnd,
    Scramble,
}

/// The first shape that fits counts. A row may end before the cells that say nothing of its kind.
const SHAPES: [(RowKind, &[Cell]); 6] = {
    use Cell::*;
    [
        (RowKind::CsTimer, &[Number, Result, Any, Scramble]),
        (RowKind::CsTimer, &[Number, Number, Any, Scramble, Date]),
        (RowKind::TwistyBackup, &[Any, Any, Number, Unix, Scramble]),
        (RowKind::TwistyExport, &[Time, Scramble, Date]),
        (RowKind::CubeTime, &[Time, Any, Scramble, Date]),
        (RowKind::Continued, &[NoteEnd, Scramble, Date]),
    ]
};

pub(crate) struct TimerRow {
    pub(crate) kind: RowKind,
    pub(crate) first: Range<usize>,
    /// There is none if the row has been cut short.
    pub(crate) scramble: Option<Range<usize>>,
}

impl TimerRow {
    /// Recognises the row that starts at a byte of a line.
    pub(crate) fn at(line: &[u8], start: usize, delimiter: u8) -> Option<Self> {
        let spans = fields(line, start, delimiter).map(|field| field.span);
        let spans = Vec::from_iter(spans.take(MOST_CELLS));
        let text = |at: usize| {
            spans
                .get(at)
                .map(|span| String::from_utf8_lossy(&line[span.clone()]))
        };
        let fits = |shape: &[Cell]| {
            (0..)
                .zip(shape)
                .all(|(at, cell)| cell.fits(text(at).as_deref()))
        };
        let (kind, shape) = SHAPES.into_iter().find(|(_, shape)| fits(shape))?;
        let scramble = shape.iter().position(|&cell| cell == Cell::Scramble)?;
        Some(Self {
            kind,
            first: spans.first()?.clone(),
            scramble: spans.get(scramble).cloned(),
        })
    }
}

impl Cell {
    fn fits(self, text: Option<&str>) -> bool {
        let Some(text) = text.map(|text| text.trim_matches([',', ' '])) else {
            return matches!(self, Self::Any | Self::Scramble);
        };
        match self {
            Self::Any | Self::Scramble => true,
            Self::Number => text.parse::<i64>().is_ok(),
            Self::Unix => text.len() >= UNIX_DIGITS && text.parse::<u64>().is_ok(),
            Self::Result => Time::listed(text).is_some(),
            Self::Time => text == NO_TIME || Time::read(text, Digits::Seconds).is_some(),
            Self::Date => {
                ["", "N/A"].contains(&text) || Self::Unix.fits(Some(text)) || is_date(text)
            }
            Self::NoteEnd => text.ends_with('"'),
        }
    }
}

/// Measures the `[note]` that starts a text, as csTimer prints it behind a time. A note may hold
/// any brackets, and three spaces follow it unless a web page has made them one.
pub(crate) fn note_length(text: &[u8]) -> Option<usize> {
    let mut closings = (0..text.len()).filter(|&at| text[at] == b']');
    let is_set_off = |&at: &usize| {
        [&b"]  "[..], b"])  "]
            .iter()
            .any(|end| text[at..].starts_with(end))
    };
    let mut depth = 0;
    let is_closing = |&byte: &u8| {
        depth += i64::from(byte == b'[') - i64::from(byte == b']');
        depth == 0
    };
    let end = closings
        .clone()
        .find(is_set_off)
        .or_else(|| text.iter().position(is_closing));
    Some(end.or(closings.next_back())? + 1)
}
