//! This module finds which solves of a file the store has already.
//!
//! Two solves are one if they have the same time, the same scramble and the same moment. A moment
//! may be written in another time zone, so two dates agree if whole quarters of an hour lie between
//! them. Without a scramble that happens by chance, and then the solves beside them must agree too.
//!
//! A row that is left over, and has the very second and the scramble of a solve that is left over
//! too, is that solve with a corrected time.

use std::collections::BTreeSet;

use super::list::List;
use crate::formats::calendar::Date;
use crate::timer::solve::Solve;
use crate::timer::store::id::Id;
use crate::timer::store::log::{Log, LogEntry};

/// Time zones span 26 hours, from UTC−12 to UTC+14, and differ by whole quarters of an hour.
const WIDEST_ZONE_GAP: u64 = 26 * 3600;
const ZONE_UNIT: u64 = 15 * 60;
/// This many solves in a row must agree where neither a scramble nor a date vouches for them.
const UNDATED_RUN: usize = 4;
/// At most this many solves with one key and no date are looked at.
const MOST_CANDIDATES: usize = 2000;

/// A key is a hash of the scramble or else the time, the Unix seconds plus 1 (0 for no date), and
/// the solve's place in its session.
type MatchKey = (u32, u64, u32);

/// This pairs the rows of a list, one after another, with the solves of its session.
struct Duplicates<'a, 'b> {
    log: &'a Log,
    list: &'a List,
    /// The list's dates may be off by up to this many seconds.
    vagueness: u64,
    /// The deleted solves are among the entries, so that they do not come back.
    entries: &'b [&'a LogEntry],
    /// These are the keys of the entries that no row has claimed.
    free: BTreeSet<MatchKey>,
    /// The next match is expected here, right after the last one.
    expected: Option<usize>,
}

/// Gives for each row of a list the entry that it repeats, if any. No entry stands for two rows.
pub(super) fn find<'a>(
    log: &'a Log,
    entries: &[&'a LogEntry],
    list: &'a List,
    vagueness: u64,
) -> Vec<Option<&'a LogEntry>> {
    let mut duplicates = Duplicates::new(log, entries, list, vagueness);
    let mut found = Vec::from_iter((0..list.rows.len()).map(|row| duplicates.claim(row)));
    for (row, found) in found
        .iter_mut()
        .enumerate()
        .filter(|(_, found)| found.is_none())
    {
        *found = duplicates.claim_corrected(row);
    }
    found
}

impl<'a, 'b> Duplicates<'a, 'b> {
    fn new(log: &'a Log, entries: &'b [&'a LogEntry], list: &'a List, vagueness: u64) -> Self {
        let keys = entries
            .iter()
            .enumerate()
            .flat_map(|(place, entry)| keys(log, entry, place));
        Self {
            log,
            list,
            vagueness,
            entries,
            free: keys.collect(),
            expected: None,
        }
    }

    fn claim(&mut self, row: usize) -> Option<&'a LogEntry> {
        self.free.first()?;
        let solve = self.list.solve(&self.list.rows[row]);
        let found = self.follower(&solve).or_else(|| self.search(row, &solve))?;
        self.expected = Some(found.2 as usize + 1);
        Some(self.take(found))
    }

    fn claim_corrected(&mut self, row: usize) -> Option<&'a LogEntry> {
        self.free.first()?;
        let solve = self.list.solve(&self.list.rows[row]);
        if self.vagueness > 0 || solve.date.is_none() || solve.scramble.trim().is_empty() {
            return None;
        }
        let (hash, date, _) = key(&solve, 0);
        let mut at_moment = self.free.range((hash, date, 0)..=(hash, date, u32::MAX));
        let found =
            at_moment.find(|key| self.agree(&solve, &self.log.solve(self.entries[key.2 as usize])));
        Some(self.take(*found?))
    }

    fn take(&mut self, found: MatchKey) -> &'a LogEntry {
        let entry = self.entries[found.2 as usize];
        for key in keys(self.log, entry, found.2 as usize) {
            self.free.remove(&key);
        }
        entry
    }

    /// Tries the entry after the last match, since most files go on as the store does.
    fn follower(&self, solve: &Solve) -> Option<MatchKey> {
        let place = self.expected?;
        let known = self.known(self.entries.get(place)?, solve)?;
        Some(key(&known, place)).filter(|key| self.agree(solve, &known) && self.free.contains(key))
    }

    fn search(&self, row: usize, solve: &Solve) -> Option<MatchKey> {
        let (hash, date, _) = key(solve, 0);
        let reach = if date == 0 {
            u64::MAX
        } else {
            WIDEST_ZONE_GAP + self.vagueness
        };
        let near = (date.saturating_sub(reach), date.saturating_add(reach));
        let mut candidates = [(date, date), near, (0, 0)]
            .into_iter()
            .flat_map(|(from, to)| {
                self.free
                    .range((hash, from, 0)..=(hash, to, u32::MAX))
                    .take(MOST_CANDIDATES)
            });
        candidates
            .find(|key| self.is_same(row, solve, key.2 as usize))
            .copied()
    }

    fn is_same(&self, row: usize, solve: &Solve, place: usize) -> bool {
        let Some(known) = self.known(self.entries[place], solve) else {
            return false;
        };
        let run = match solve.date.zip(known.date) {
            _ if !solve.scramble.trim().is_empty() => 1,
            Some((ours, theirs)) if ours == theirs || row == 0 => 1,
            Some(_) => 2,
            None => UNDATED_RUN,
        };
        self.agree(solve, &known) && self.starts_run(row, place, run)
    }

    /// Says whether the solves after these two agree as well. At the start of the list, it is
    /// enough that they do as far as both go.
    fn starts_run(&self, row: usize, place: usize, length: usize) -> bool {
        let pairs = self.list.rows[row..].iter().zip(&self.entries[place..]);
        let agree = |(row, entry): (_, &&LogEntry)| {
            let solve = self.list.solve(row);
            self.known(entry, &solve)
                .is_some_and(|known| self.agree(&solve, &known))
        };
        (row == 0 || pairs.len() >= length) && pairs.take(length).skip(1).all(agree)
    }

    /// Gives an entry's solve, if it has or had the time of a new one.
    fn known(&self, entry: &LogEntry, new: &Solve) -> Option<Solve<'a>> {
        let time = self
            .log
            .times_ever(entry)
            .find(|time| time.may_be(new.time))?;
        Some(Solve {
            time,
            ..self.log.solve(entry)
        })
    }

    fn agree(&self, new: &Solve, known: &Solve) -> bool {
        let is_same_moment = |(ours, theirs): (Date, Date)| {
            // A spreadsheet may have cut the seconds off a date before it came here.
            let was_cut = theirs.seconds() % 60 == 0 && !new.scramble.is_empty();
            same_moment(
                ours,
                theirs,
                self.vagueness.max(if was_cut { 59 } else { 0 }),
            )
        };
        (new.scramble == known.scramble || letters(&new.scramble).eq(letters(&known.scramble)))
            && new.date.zip(known.date).is_none_or(is_same_moment)
    }
}

/// A solve without a scramble has a key for each time that it has had.
fn keys<'a>(
    log: &'a Log,
    entry: &LogEntry,
    place: usize,
) -> impl Iterator<Item = MatchKey> + use<'a> {
    let mut solve = log.solve(entry);
    let count = if solve.scramble.trim().is_empty() {
        usize::MAX
    } else {
        1
    };
    let mut last = None;
    let times = log
        .times_ever(entry)
        .take(count)
        .filter(move |&time| last.replace(time) != Some(time));
    times.map(move |time| {
        solve.time = time;
        key(&solve, place)
    })
}

/// Formats differ in the spaces and line ends of a scramble.
fn letters(scramble: &str) -> impl Iterator<Item = u8> {
    scramble.bytes().filter(|byte| !byte.is_ascii_whitespace())
}

fn key(solve: &Solve, place: usize) -> MatchKey {
    let hash = match solve.scramble.trim() {
        "" => Id::default().and_time(solve.time),
        scramble => Id::default().and(
            letters(scramble).fold(0, |sum: u64, letter| sum.rotate_left(7) ^ u64::from(letter)),
        ),
    };
    let date = solve.date.map_or(0, |date| date.seconds() + 1);
    (hash.0 as u32, date, place as u32)
}

fn same_moment(a: Date, b: Date, vagueness: u64) -> bool {
    let gap = a.seconds().abs_diff(b.seconds());
    let off_a_zone = (gap % ZONE_UNIT).min(ZONE_UNIT - gap % ZONE_UNIT);
    gap <= WIDEST_ZONE_GAP + vagueness && off_a_zone <= vagueness
}
