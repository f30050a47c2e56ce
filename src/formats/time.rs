//! Reads and writes a solve's time as timers do, and counts it as competitions do.

use std::fmt::{self, Display, Formatter};

/// No solve takes longer than these milliseconds, which are some 23 days.
const LONGEST: u32 = 2_000_000_000;

/// The milliseconds that are added to a time. A DNF is greater than any other penalty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Penalty(pub(crate) u32);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Time {
    /// The milliseconds do not include the penalty.
    pub(crate) millis: u32,
    pub(crate) penalty: Penalty,
}

/// A single with its penalty, or an average, in hundredths. DNF is the highest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Score(pub(crate) u32);

/// `Digits` says what a time without a point means.
#[derive(Clone, Copy)]
pub(crate) enum Digits {
    /// `1234` is 12.34, and `10230` is 1:02.30.
    Keypad,
    Seconds,
}

impl Penalty {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const PLUS_TWO: Self = Self(2000);
    pub(crate) const DNF: Self = Self(u32::MAX);

    pub(crate) fn and(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }

    /// A DNF has no milliseconds.
    pub(crate) fn millis(self) -> Option<u32> {
        (self != Self::DNF).then_some(self.0)
    }
}

impl Display for Penalty {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.millis() {
            Some(millis) => write!(f, "+{}", millis / 1000),
            None => f.write_str("DNF"),
        }
    }
}

impl Time {
    pub(crate) fn plain(millis: u32) -> Self {
        Self {
            millis,
            ..Self::default()
        }
    }

    /// Reads `12.34`, `12,34`, `1:02.3`, `14.34+` with the penalty included, `DNF(9.99)` or `DNF`.
    pub(crate) fn read(text: &str, digits: Digits) -> Option<Self> {
        let text = text.trim();
        if text
            .get(..3)
            .is_some_and(|start| start.eq_ignore_ascii_case("DNF"))
        {
            let inside = || text[3..].trim().strip_prefix('(')?.strip_suffix(')');
            let millis = if text.len() == 3 {
                0
            } else {
                millis(inside()?, digits)?
            };
            return Self::including(millis, Penalty::DNF);
        }
        match text.strip_suffix('+') {
            Some(total) => Self::including(millis(total, digits)?, Penalty::PLUS_TWO),
            None => Self::including(millis(text, digits)?, Penalty::NONE),
        }
    }

    /// Reads a result as csTimer lists it, with its phases: `(9.10+)` or `DNF(13.20)=3.10+10.10`.
    /// A bare number is none, since it could be anything.
    pub(crate) fn listed(text: &str) -> Option<(Self, Vec<u32>)> {
        let (time, phases) = text.split_once('=').unwrap_or((text, ""));
        let phases = phases.trim_end_matches(')').split_terminator('+');
        let phases = phases.map(|phase| millis(phase, Digits::Seconds));
        let time = Some(unbracketed(time)).filter(|time| !is_digits(time.trim_end_matches('+')))?;
        Self::read(time, Digits::Seconds).zip(phases.collect())
    }

    /// Makes a time from a total that has the penalty in it.
    pub(crate) fn including(total: u32, penalty: Penalty) -> Option<Self> {
        let millis = total.checked_sub(penalty.millis().unwrap_or(0))?;
        Some(Self { millis, penalty })
    }

    /// Returns the milliseconds, including those that a penalty adds.
    pub(crate) fn total(self) -> u32 {
        self.millis.saturating_add(self.added())
    }

    /// Returns the milliseconds that the penalty adds.
    pub(crate) fn added(self) -> u32 {
        self.penalty.millis().unwrap_or(0)
    }

    /// Says whether two timers may have written the same time as these two. Some keep only the
    /// hundredths, leave a +2 in the time, or give a DNF no time.
    pub(crate) fn may_be(self, other: Self) -> bool {
        let is_dnf_without_time = |time: Self| time.penalty == Penalty::DNF && time.millis == 0;
        self.millis / 10 == other.millis / 10
            || self.total() / 10 == other.total() / 10
            || self.penalty == other.penalty
                && (is_dnf_without_time(self) || is_dnf_without_time(other))
    }

    /// The thousandths are cut off, not rounded.
    pub(crate) fn score(self) -> Score {
        match self.penalty {
            Penalty::DNF => Score::DNF,
            _ => Score(self.total() / 10),
        }
    }
}

/// Strips the brackets around a dropped time, but not those that belong to `DNF(…)`.
fn unbracketed(time: &str) -> &str {
    let time = time.trim_start_matches('(');
    let is_overclosed = time.matches(')').count() > time.matches('(').count();
    time.strip_suffix(')')
        .filter(|_| is_overclosed)
        .unwrap_or(time)
}

/// Returns `None` for a number that cannot be a solve's milliseconds.
pub(crate) fn checked_millis(number: f64) -> Option<u32> {
    (0.0..=LONGEST.into())
        .contains(&number)
        .then_some(number as u32)
}

pub(crate) fn millis(text: &str, digits: Digits) -> Option<u32> {
    // Twisty Timer writes an hour as `1h 2:03.45`.
    let Some((hours, rest)) = text.split_once('h') else {
        return clock_millis(text, digits);
    };
    let rest = clock_millis(rest, Digits::Seconds).filter(|&rest| rest < 3_600_000)?;
    checked_millis((number(hours.trim())? * 3_600_000 + u64::from(rest)) as f64)
}

fn clock_millis(text: &str, digits: Digits) -> Option<u32> {
    let (whole, fraction) = match (text.trim().split_once(['.', ',']), digits) {
        (Some(halves), _) => halves,
        (None, Digits::Keypad) if !text.contains(':') => {
            return keypad_millis(number(text.trim())?);
        }
        (None, _) => (text.trim(), "0"),
    };
    let mut parts = whole.split(':').map(number);
    let seconds = parts.next()??;
    let add = |seconds: u64, part: Option<u64>| Some(seconds * 60 + part.filter(|&n| n < 60)?);
    let seconds = parts.by_ref().take(2).try_fold(seconds, add)?;
    let is_whole = parts.next().is_none() && is_digits(fraction);
    let thousandths = fraction.bytes().chain(*b"00").take(3);
    let push = |millis: u64, digit: u8| millis * 10 + u64::from(digit & 15);
    checked_millis(thousandths.fold(seconds, push) as f64).filter(|_| is_whole)
}

fn keypad_millis(digits: u64) -> Option<u32> {
    let (hours, minutes, seconds) = (
        digits / 1_000_000,
        digits / 10_000 % 100,
        digits / 100 % 100,
    );
    let is_clock = (seconds < 60 || digits < 10_000) && (minutes < 60 || hours == 0);
    let centis = ((hours * 60 + minutes) * 60 + seconds) * 100 + digits % 100;
    checked_millis(centis as f64 * 10.0).filter(|_| is_clock)
}

fn number(text: &str) -> Option<u64> {
    text.parse::<u32>()
        .ok()
        .filter(|_| is_digits(text))
        .map(u64::from)
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

impl Score {
    pub(crate) const DNF: Self = Self(u32::MAX);

    pub(crate) fn is_finished(&self) -> bool {
        *self != Self::DNF
    }

    /// A DNF has no milliseconds.
    pub(crate) fn millis(self) -> Option<u64> {
        self.is_finished().then(|| u64::from(self.0) * 10)
    }

    /// The mean is rounded half up.
    pub(crate) fn mean(total: u64, count: usize) -> Self {
        let mean = (2 * total + count as u64).checked_div(2 * count as u64);
        mean.map_or(Self::DNF, |mean| Self(mean as u32))
    }
}

impl Display for Score {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (minutes, seconds, centis) = (self.0 / 6000, self.0 / 100 % 60, self.0 % 100);
        f.pad(&match minutes {
            _ if *self == Self::DNF => "DNF".to_owned(),
            0 => format!("{seconds}.{centis:02}"),
            1..60 => format!("{minutes}:{seconds:02}.{centis:02}"),
            _ => format!(
                "{}:{:02}:{seconds:02}.{centis:02}",
                minutes / 60,
                minutes % 60
            ),
        })
    }
}

/// The format `{:#}` shows any thousandths too.
impl Display for Time {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (before, after) = match self.penalty {
            Penalty::NONE => ("", ""),
            Penalty::DNF => ("DNF(", ")"),
            _ => ("", "+"),
        };
        write!(f, "{before}{}", Score(self.total() / 10))?;
        if f.alternate() && !self.total().is_multiple_of(10) {
            write!(f, "{}", self.total() % 10)?;
        }
        f.write_str(after)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dnf_without_a_time_may_be_any_other_dnf() {
        let time = |millis, penalty| Time { millis, penalty };
        let untimed = time(0, Penalty::DNF);
        assert!(untimed.may_be(time(9990, Penalty::DNF)));
        assert!(!untimed.may_be(time(9990, Penalty::NONE)));
    }
}
