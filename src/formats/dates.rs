//! Reads dates as timers and spreadsheets write them. Every word and number must have its place, so
//! that nothing becomes another date.

use std::ops::Range;

use super::calendar::{DAY, Date, Day, Zone, midnight};

/// Spreadsheets count days, and give this number to 1 January 1970.
const SPREADSHEET_EPOCH: f64 = 25_569.0;
/// Each kind of bare number is known by its size, for dates from about 1980 to about 2100.
const SPREADSHEET_DAYS: Range<f64> = 29_221.0..73_051.0;
const UNIX_SECONDS: Range<f64> = 3e8..4.1e9;
const UNIX_MILLIS: Range<f64> = 3e11..4.1e12;

#[rustfmt::skip]
const MONTHS: [&str; 12] = [
    "january", "february", "march", "april", "may", "june", "july", "august", "september",
    "october", "november", "december",
];
#[rustfmt::skip]
const WEEKDAYS: [&str; 7] = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
/// The words that only stand between the numbers, and mean nothing.
const FILLERS: [&str; 5] = ["t", "at", "년", "월", "일"];
const UTC: [&str; 3] = ["z", "utc", "gmt"];
const HALF_DAYS: [(&str, i64); 4] = [("am", 0), ("pm", 12), ("오전", 0), ("오후", 12)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DateOrder {
    DayFirst,
    MonthFirst,
}

/// A reader of one file's dates, which notes what they have in common.
#[derive(Clone, Copy, Default)]
pub(crate) struct Dates<'a> {
    /// A date that names no zone is read in this zone.
    zone: Zone<'a>,
    /// Spreadsheets that separate their cells by commas put the month first in `1/2/2024`.
    has_american_slashes: bool,
    /// Day and month are read the other way round, as the usual order has failed on a date.
    is_reversed: bool,
    /// The order that was chosen for a date that could be read either way.
    guessed: Option<DateOrder>,
    /// Some date could be read only in the chosen order, so that order is no guess.
    is_order_proven: bool,
    /// A date may be off by up to this many seconds, because it was cut or rounded.
    pub(crate) vagueness: u64,
}

#[derive(Default)]
struct DateWords {
    month: Option<i64>,
    /// The half of the day that the date names starts at this hour: 0 or 12.
    half_day: Option<i64>,
    is_utc: bool,
}

#[derive(Default)]
struct TimeOfDay {
    seconds: i64,
    /// If the time names a zone, that is this many seconds ahead of UTC.
    offset: Option<i64>,
    vagueness: u64,
}

impl Day {
    /// Reads a day by itself, unless its day and month could be taken for each other.
    pub(crate) fn read(text: &str) -> Option<Self> {
        let mut dates = Dates::default();
        let (seconds, _) = dates.calendar(&text.to_lowercase())?;
        let date = Date::from_seconds(seconds).filter(|_| dates.guess().is_none())?;
        Some(Zone::default().day(date))
    }
}

/// Says whether a text is a date, with the day or the month first. A bare number is not one.
pub(crate) fn is_date(text: &str) -> bool {
    let text = text.to_lowercase();
    let reads = |is_reversed| {
        Dates::new(Zone::default(), false, is_reversed)
            .calendar(&text)
            .is_some()
    };
    reads(false) || reads(true)
}

impl<'a> Dates<'a> {
    pub(crate) fn new(zone: Zone<'a>, has_american_slashes: bool, is_reversed: bool) -> Self {
        Self {
            zone,
            has_american_slashes,
            is_reversed,
            ..Self::default()
        }
    }

    /// Returns the order of day and month, if only a guess has settled it.
    pub(crate) fn guess(&self) -> Option<DateOrder> {
        self.guessed.filter(|_| !self.is_order_proven)
    }

    pub(crate) fn read(&mut self, text: &str) -> Option<Date> {
        let text = text.trim();
        let (seconds, vagueness) = match text.replace(',', ".").parse() {
            Ok(number) => bare_number(number, text, self.zone)?,
            Err(_) => self.calendar(&text.to_lowercase())?,
        };
        self.vagueness = self.vagueness.max(vagueness);
        Date::from_seconds(seconds)
    }

    fn calendar(&mut self, text: &str) -> Option<(f64, u64)> {
        let words = DateWords::read(text)?;
        let (day, clock) = match text.find(':') {
            Some(colon) => text.split_at(text[..colon].trim_end_matches(is_digit).len()),
            None => (text, ""),
        };
        let clock = TimeOfDay::read(clock, words.half_day)?;
        let shown = self.day(day, words.month)? + clock.seconds;
        let offset = clock.offset.or(words.is_utc.then_some(0));
        let seconds = offset.map_or_else(|| self.zone.moment(shown), |offset| shown - offset);
        Some((seconds as f64, clock.vagueness))
    }

    fn day(&mut self, text: &str, month: Option<i64>) -> Option<i64> {
        match (&numbers(text)?[..], month) {
            (&[year @ 1000..=9999, day], Some(month)) => midnight(year, month, day),
            (&[day, year], Some(month)) => midnight(full_year(year), month, day),
            (&[year @ 1000..=9999, month, day], None) => midnight(year, month, day),
            (&[first, second, year], None) => {
                self.year_last(text, [first, second], full_year(year))
            }
            _ => None,
        }
    }

    fn year_last(&mut self, text: &str, [first, second]: [i64; 2], year: i64) -> Option<i64> {
        let is_usually_american = self.has_american_slashes && text.contains('/');
        let (order, month, day) = if is_usually_american == self.is_reversed {
            (DateOrder::DayFirst, second, first)
        } else {
            (DateOrder::MonthFirst, first, second)
        };
        if day > 12 {
            self.is_order_proven = true;
        } else if day != month {
            self.guessed = Some(order);
        }
        midnight(year, month, day)
    }
}

/// Returns the Unix seconds that a bare number stands for, and how vague those are.
fn bare_number(number: f64, text: &str, zone: Zone) -> Option<(f64, u64)> {
    let digits = text.split(['e', 'E']).next()?.matches(is_digit).count();
    if SPREADSHEET_DAYS.contains(&number) {
        let decimals = digits.saturating_sub(5).min(6) as u32;
        let seconds = ((number - SPREADSHEET_EPOCH) * DAY as f64).round();
        return Some((
            zone.moment(seconds as i64) as f64,
            DAY as u64 / 10_u64.pow(decimals),
        ));
    }
    match (digits, number as i64) {
        (8, day) if day as f64 == number && day < 1e8 as i64 => {
            let seconds = midnight(day / 10_000, day / 100 % 100, day % 100)?;
            Some((zone.moment(seconds) as f64, DAY as u64))
        }
        // A spreadsheet's 1.7E+12 has lost the day.
        (..9, _) => None,
        _ if UNIX_SECONDS.contains(&number) => Some((number, 0)),
        _ => UNIX_MILLIS.contains(&number).then_some((number / 1e3, 0)),
    }
}

impl DateWords {
    fn read(text: &str) -> Option<Self> {
        let mut found = Self::default();
        let words = text.split(|c: char| !c.is_alphabetic());
        for word in words.filter(|word| !word.is_empty()) {
            let is_start_of = |name: &&str| word.len() >= 3 && name.starts_with(word);
            if let Some(index) = MONTHS.iter().position(is_start_of) {
                found.month = Some(index as i64 + 1);
            } else if let Some(half) = HALF_DAYS.iter().find(|half| half.0 == word) {
                found.half_day = Some(half.1);
            } else if UTC.contains(&word) {
                found.is_utc = true;
            } else if !FILLERS.contains(&word) {
                WEEKDAYS.into_iter().find(is_start_of)?;
            }
        }
        Some(found)
    }
}

impl TimeOfDay {
    /// Reads `10:11`, `10:11:12.345` or `10:11:12 +09:00`. An empty text is the start of the day.
    fn read(text: &str, half_day: Option<i64>) -> Option<Self> {
        let (time, zone) = text.split_at(text.find(['+', '-']).unwrap_or(text.len()));
        let (hour, minute, second, vagueness) = match numbers(time)?[..] {
            [] => (0, 0, 0, DAY as u64),
            [hour, minute] => (hour, minute, 0, 59),
            [hour, minute, second] => (hour, minute, second, 0),
            [hour, minute, second, _] if time.contains(['.', ',']) => (hour, minute, second, 0),
            _ => return None,
        };
        let hour = half_day.map_or(Some(hour), |half| (hour <= 12).then_some(hour % 12 + half))?;
        (hour < 24 && minute < 60 && second <= 60).then_some(Self {
            seconds: hour * 3600 + minute * 60 + second,
            offset: Some(zone_offset(zone)?).filter(|_| !zone.is_empty()),
            vagueness,
        })
    }
}

/// Returns the seconds by which `+09:00`, `+0900` or `+9` is ahead of UTC.
fn zone_offset(text: &str) -> Option<i64> {
    let (hours, minutes) = match numbers(text)?[..] {
        [] if text.is_empty() => (0, 0),
        [hours, minutes] => (hours, minutes),
        [both] if text.matches(is_digit).count() > 2 => (both / 100, both % 100),
        [hours] => (hours, 0),
        _ => return None,
    };
    let sign = if text.starts_with('-') { -1 } else { 1 };
    (hours <= 14 && minutes < 60).then_some(sign * (hours * 3600 + minutes * 60))
}

fn full_year(year: i64) -> i64 {
    if year < 100 { year + 2000 } else { year }
}

fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

fn numbers(text: &str) -> Option<Vec<i64>> {
    let groups = text
        .split(|c| !is_digit(c))
        .filter(|group| !group.is_empty());
    groups
        .take(5)
        .map(|group| group.parse::<u32>().ok().map(i64::from))
        .collect()
}
