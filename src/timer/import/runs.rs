//! Recognising rows without a scramble, whose times alone may be anyone's.
//!
//! Such a row repeats a solve of its session only if the next rows repeat the next solves too: one
//! of them if the dates lie whole quarters of an hour apart, as time zones do, and three if there
//! are no dates. A list that starts within the session needs only agree as far as both go.

use crate::formats::calendar::Date;
use crate::timer::store::identity::{A_DAY_OR_SO, MOST_COMPARED};
use crate::timer::store::log::{Log, LogEntry};
use crate::timer::store::record::SolveRecord;

const ZONE_UNIT: u64 = 15 * 60;
const DATED_RUN: usize = 2;
const UNDATED_RUN: usize = 4;

pub(super) struct Runs<'a> {
    log: &'a Log,
    entries: Vec<&'a LogEntry>,
    /// Each entry's first time in hundredths and its index, sorted.
    times: Vec<(u32, u32)>,
    /// The rows' dates may be off by up to this many seconds.
    vagueness: u64,
    /// The entries before this index have been passed, so that none stands for two rows.
    next: u32,
}

impl<'a> Runs<'a> {
    pub(super) fn new(log: &'a Log, session: &str, vagueness: u64) -> Self {
        let entries = log.entries_ever_of(session);
        let entries = Vec::from_iter(entries.filter(|entry| !log.record(entry).has_scramble()));
        let times = entries
            .iter()
            .map(|entry| log.record(entry).time.millis / 10);
        let mut times = Vec::from_iter(times.zip(0..));
        times.sort_unstable();
        Self {
            log,
            entries,
            times,
            vagueness,
            next: 0,
        }
    }

    /// Finds the entry that the first of some rows repeats. Most files go on as the store does.
    pub(super) fn find(&mut self, rows: &[SolveRecord], is_start: bool) -> Option<&'a LogEntry> {
        let hundredths = rows[0].time.millis / 10;
        let later = &self.times[self
            .times
            .partition_point(|&key| key < (hundredths, self.next))..];
        let alike = later
            .iter()
            .take(MOST_COMPARED)
            .take_while(|key| key.0 == hundredths);
        let length = rows[0].date.map_or(UNDATED_RUN, |_| DATED_RUN);
        let starts_run = |&index: &u32| self.agree(rows, index, length, is_start);
        let follower = Some(self.next).filter(|&next| next > 0 && self.agree(rows, next, 1, false));
        let index = follower.or_else(|| alike.map(|key| key.1).find(starts_run))?;
        self.next = index + 1;
        Some(self.entries[index as usize])
    }

    /// Says whether so many rows agree with the entries from an index on.
    fn agree(&self, rows: &[SolveRecord], index: u32, length: usize, may_end: bool) -> bool {
        let pairs = rows.iter().zip(&self.entries[index as usize..]);
        let agree = |(row, &entry): (&SolveRecord, &&LogEntry)| {
            let first = self.log.record(entry);
            !row.has_scramble()
                && (row.time.may_be(entry.time) || row.time.may_be(first.time))
                && row
                    .date
                    .zip(first.date)
                    .is_none_or(|dates| self.is_same_moment(dates))
        };
        (may_end || pairs.len() >= length) && pairs.take(length).all(agree)
    }

    fn is_same_moment(&self, (a, b): (Date, Date)) -> bool {
        let gap = a.seconds().abs_diff(b.seconds());
        let off_a_zone = (gap % ZONE_UNIT).min(ZONE_UNIT - gap % ZONE_UNIT);
        gap <= A_DAY_OR_SO + self.vagueness && off_a_zone <= self.vagueness
    }
}
