//! Converts between moments, time zones and days of the calendar.

use std::fmt::{self, Display, Formatter};
use std::num::NonZeroU64;
use std::time::{Duration, SystemTime};

use crate::host::Host;

pub(crate) const DAY: i64 = 86_400;
/// There are this many days from 1 March of the year 0 to 1 January 1970.
const EPOCH_DAYS: i64 = 719_468;
/// The year 10000 starts at this Unix second.
const END: f64 = 253_402_300_800.0;

/// A moment from 1970 to 9999. It holds the Unix seconds plus one, so that an `Option<Date>` takes
/// no more room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Date(NonZeroU64);

/// The host's time zone, or UTC if there is no host.
#[derive(Clone, Copy, Default)]
pub(crate) struct Zone<'a>(pub(crate) Option<&'a dyn Host>);

/// A date as the clocks of some place show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LocalDate {
    /// The seconds are counted as if that place were in UTC.
    seconds: i64,
}

/// A day of the calendar, in no particular zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Day {
    since_1970: i64,
}

impl Zone<'_> {
    pub(crate) fn day(self, date: Date) -> Day {
        Day {
            since_1970: self.local(date).seconds.div_euclid(DAY),
        }
    }

    pub(crate) fn start_of(self, day: Day) -> Date {
        Date::at(self.moment(day.since_1970 * DAY).max(0) as u64)
    }

    pub(crate) fn local(self, date: Date) -> LocalDate {
        let seconds = date.seconds() as i64;
        LocalDate {
            seconds: seconds + self.offset(seconds),
        }
    }

    /// Returns the Unix seconds of a local time. An hour that comes twice may be either.
    pub(crate) fn moment(self, shown: i64) -> i64 {
        shown - self.offset(shown - self.offset(shown))
    }

    fn offset(self, unix_seconds: i64) -> i64 {
        let moment =
            SystemTime::UNIX_EPOCH + Duration::from_secs(unix_seconds.clamp(0, END as i64) as u64);
        self.0.map_or(0, |host| host.utc_offset(moment).into())
    }
}

impl Date {
    pub(crate) fn from_seconds(seconds: f64) -> Option<Self> {
        (0.0..END)
            .contains(&seconds)
            .then(|| Self::at(seconds as u64))
    }

    fn at(seconds: u64) -> Self {
        Self(NonZeroU64::MIN.saturating_add(seconds))
    }

    pub(crate) fn of(time: SystemTime) -> Option<Self> {
        Self::from_seconds(
            time.duration_since(SystemTime::UNIX_EPOCH)
                .ok()?
                .as_secs_f64(),
        )
    }

    pub(crate) fn seconds(self) -> u64 {
        self.0.get() - 1
    }
}

/// Returns the Unix seconds at which a day starts in UTC, if the calendar has that day.
pub(crate) fn midnight(year: i64, month: i64, day: i64) -> Option<i64> {
    let next_month = days(year + month / 12, month % 12 + 1, 1);
    let exists = (1..=12).contains(&month) && day >= 1 && days(year, month, day) < next_month;
    exists.then(|| days(year, month, day) * DAY)
}

/// Counts the days since 1970. The year is counted from March, which puts the leap day last.
fn days(year: i64, month: i64, day: i64) -> i64 {
    let (year, month) = (year - i64::from(month < 3), (month + 9) % 12);
    let leap_days = year / 4 - year / 100 + year / 400;
    year * 365 + leap_days + (month * 306 + 5) / 10 + day - 1 - EPOCH_DAYS
}

/// A date is shown in UTC.
impl Display for Date {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Zone::default().local(*self).fmt(f)
    }
}

impl Display for LocalDate {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let day = Day {
            since_1970: self.seconds.div_euclid(DAY),
        };
        let seconds = self.seconds.rem_euclid(DAY);
        let [hour, minute, second] = [seconds / 3600, seconds / 60 % 60, seconds % 60];
        write!(f, "{day} {hour:02}:{minute:02}:{second:02}")
    }
}

impl Display for Day {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let today = self.since_1970;
        let year = (1970..=1970 + today / 365).rfind(|&year| days(year, 1, 1) <= today);
        let year = year.unwrap_or(1969);
        let month = (1..=12).rfind(|&month| days(year, month, 1) <= today);
        let month = month.unwrap_or(1);
        write!(
            f,
            "{year}-{month:02}-{:02}",
            today - days(year, month, 1) + 1
        )
    }
}
