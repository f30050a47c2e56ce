//! Dates, as timers and spreadsheets write them. One that names no time zone counts as UTC.

use std::fmt::{self, Display, Formatter};
use std::time::SystemTime;

const DAY: i64 = 86_400;
/// The days from 1 March of the year 0 to 1 January 1970.
const EPOCH_DAYS: i64 = 719_468;
/// Spreadsheets count days, and this is theirs for 1 January 1970.
const SPREADSHEET_EPOCH: f64 = 25_569.0;
/// The first second of the year 10000.
const END: f64 = 253_402_300_800.0;

/// In Unix seconds, from 1970 to 9999.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Date(u64);

/// How to read a date whose year comes last.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum DateOrder {
    DayFirst,
    MonthFirst,
}

impl Date {
    pub(super) fn from_seconds(seconds: f64) -> Option<Self> {
        (0.0..END)
            .contains(&seconds)
            .then_some(Self(seconds as u64))
    }

    pub(crate) fn of(time: SystemTime) -> Option<Self> {
        Self::from_seconds(
            time.duration_since(SystemTime::UNIX_EPOCH)
                .ok()?
                .as_secs_f64(),
        )
    }

    pub(crate) fn seconds(self) -> u64 {
        self.0
    }

    /// A calendar date with or without a time, Unix milliseconds, or a spreadsheet's number.
    pub(super) fn read(text: &str, order: DateOrder) -> Option<Self> {
        match text.trim().replace(',', ".").parse::<f64>() {
            Ok(days @ ..1e6) => {
                Self::from_seconds(((days - SPREADSHEET_EPOCH) * DAY as f64).round())
            }
            Ok(millis) => Self::from_seconds(millis / 1e3),
            Err(_) => Self::from_seconds(calendar_seconds(text, order)? as f64),
        }
    }
}

impl DateOrder {
    /// The one order in which a date can be read, if the other fails.
    pub(super) fn shown_by(date: &str) -> Option<Self> {
        match [Self::DayFirst, Self::MonthFirst].map(|order| Date::read(date, order)) {
            [Some(_), None] => Some(Self::DayFirst),
            [None, Some(_)] => Some(Self::MonthFirst),
            _ => None,
        }
    }
}

fn numbers(text: &str) -> impl Iterator<Item = i64> {
    let groups = text
        .split(|c: char| !c.is_ascii_digit())
        .filter(|group| !group.is_empty());
    groups.map(|group| group.parse::<u32>().unwrap_or(u32::MAX).into())
}

fn calendar_seconds(text: &str, order: DateOrder) -> Option<i64> {
    let (text, zone) = split_zone(text);
    let mut numbers = numbers(text);
    let (year, month, day) = match [numbers.next()?, numbers.next()?, numbers.next()?] {
        [year @ (32..), month, day] => (year, month, day),
        [day, month, year] if order == DateOrder::DayFirst => (year, month, day),
        [month, day, year] => (year, month, day),
    };
    let [hour, minute, second] = [(); 3].map(|()| numbers.next().unwrap_or(0));
    let year = if year < 100 { year + 2000 } else { year };
    let is_day = (1..=12).contains(&month) && (1..=31).contains(&day);
    let days =
        (is_day && hour < 24 && minute < 60 && second < 61).then(|| days(year, month, day))?;
    Some(days * DAY + hour_of_day(hour, text) * 3600 + minute * 60 + second - zone)
}

/// The text before any `+09:00`, and that offset in seconds.
fn split_zone(text: &str) -> (&str, i64) {
    let clock = text.find(':').unwrap_or(text.len());
    let Some(sign) = text[clock..].find(['+', '-']).map(|at| clock + at) else {
        return (text, 0);
    };
    let minutes = match Vec::from_iter(numbers(&text[sign..]))[..] {
        [hours, minutes] => hours * 60 + minutes,
        [both @ (100..)] => both / 100 * 60 + both % 100,
        [hours] => hours * 60,
        _ => 0,
    };
    let seconds = if text[sign..].starts_with('-') {
        -60
    } else {
        60
    };
    (&text[..sign], minutes * seconds)
}

fn hour_of_day(hour: i64, text: &str) -> i64 {
    let has = |marks: [&str; 3]| marks.iter().any(|mark| text.contains(mark));
    match (has(["AM", "am", "오전"]), has(["PM", "pm", "오후"])) {
        (false, false) => hour,
        (_, is_afternoon) => hour % 12 + 12 * i64::from(is_afternoon),
    }
}

/// Since 1970. The year is counted from March, which puts the leap day last.
fn days(year: i64, month: i64, day: i64) -> i64 {
    let (year, month) = (year - i64::from(month < 3), (month + 9) % 12);
    let leap_days = year / 4 - year / 100 + year / 400;
    year * 365 + leap_days + (month * 306 + 5) / 10 + day - 1 - EPOCH_DAYS
}

impl Display for Date {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (today, seconds) = (self.0 as i64 / DAY, self.0 as i64 % DAY);
        let year = (1970..=1970 + today / 365).rfind(|&year| days(year, 1, 1) <= today);
        let year = year.unwrap_or(1970);
        let month = (1..=12)
            .rfind(|&month| days(year, month, 1) <= today)
            .unwrap_or(1);
        let (day, hour) = (today - days(year, month, 1) + 1, seconds / 3600);
        let (minute, second) = (seconds / 60 % 60, seconds % 60);
        write!(
            f,
            "{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}"
        )
    }
}
