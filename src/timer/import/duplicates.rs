//! Which solves of a file the store has already.
//!
//! Two solves are one if they have the same time, the same scramble and the same moment. A moment
//! may be written in another time zone, so two dates agree if whole quarters of an hour lie between
//! them. Without a scramble that happens by chance, and then the solves beside them must agree too.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::list::List;
use crate::timer::date::Date;
use crate::timer::solve::Solve;
use crate::timer::store::log::{Entry, Log};
use crate::timer::time::{Penalty, Time};

/// In seconds: from UTC−12 to UTC+14, and the unit of all zones.
const WIDEST_ZONE_GAP: u64 = 26 * 3600;
const ZONE_UNIT: u64 = 15 * 60;
/// So many solves in a row must agree where neither a scramble nor a date vouches for them.
const UNDATED_RUN: usize = 4;
/// No more solves with one key and no date are looked at.
const MOST_CANDIDATES: usize = 2000;

/// A hash of the scramble, or else of the time; the Unix seconds and 1, or 0; the place in the session.
type Key = (u32, u64, u32);

/// Pairs the rows of a list, one after another, with the solves of its session.
pub(super) struct Duplicates<'a> {
    log: &'a Log,
    list: &'a List,
    /// The most seconds by which the list's dates may be off.
    vagueness: u64,
    /// The deleted ones too, so that they do not come back.
    entries: Vec<&'a Entry>,
    /// Those that no row has claimed.
    free: BTreeSet<Key>,
    /// The place after that of the last match.
    expected: Option<usize>,
}

impl<'a> Duplicates<'a> {
    pub(super) fn new(log: &'a Log, list: &'a List, vagueness: u64) -> Self {
        let former = list.former_names.iter().map(String::as_str);
        let entries = log.entries_ever_of(&Vec::from_iter(former.chain([list.name()])));
        let keys = entries
            .iter()
            .enumerate()
            .flat_map(|(place, entry)| versions(log, entry).map(move |solve| key(&solve, place)));
        Self {
            log,
            list,
            vagueness,
            free: keys.collect(),
            entries,
            expected: None,
        }
    }

    /// The entry that the row of this index repeats, if any. Each stands for one row.
    pub(super) fn claim(&mut self, row: usize, solve: &Solve) -> Option<&'a Entry> {
        if self.free.is_empty() {
            return None;
        }
        let found = self.follower(solve).or_else(|| self.search(row, solve));
        self.expected = found
            .map(|(.., place)| place as usize + 1)
            .or(self.expected);
        self.free.remove(&found?);
        Some(self.entries[found?.2 as usize])
    }

    /// Most files go on as the store does.
    fn follower(&self, solve: &Solve) -> Option<Key> {
        let place = self.expected?;
        let known = self.known(self.entries.get(place)?, solve)?;
        Some(key(&known, place)).filter(|key| self.agree(solve, &known) && self.free.contains(key))
    }

    fn search(&self, row: usize, solve: &Solve) -> Option<Key> {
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

    /// Whether the solves after these two agree as well. At the start of the list, it is enough
    /// that they do as far as both go.
    fn starts_run(&self, row: usize, place: usize, length: usize) -> bool {
        let pairs = self.list.rows[row..].iter().zip(&self.entries[place..]);
        let agree = |(row, entry): (_, &&Entry)| {
            let solve = self.list.solve(row);
            self.known(entry, &solve)
                .is_some_and(|known| self.agree(&solve, &known))
        };
        (row == 0 || pairs.len() >= length) && pairs.take(length).skip(1).all(agree)
    }

    /// An entry's solve, if it has or had the time of a new one.
    fn known(&self, entry: &Entry, new: &Solve) -> Option<Solve<'a>> {
        let mut times = self.log.first_time(entry).into_iter().chain([entry.time]);
        let time = times.find(|&time| same_time(new.time, time))?;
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
        new.scramble
            .split_whitespace()
            .eq(known.scramble.split_whitespace())
            && new.date.zip(known.date).is_none_or(is_same_moment)
    }
}

/// A solve as it stands, and as it was before any new time.
fn versions<'a>(log: &'a Log, entry: &Entry) -> impl Iterator<Item = Solve<'a>> + use<'a> {
    let solve = log.solve(entry);
    let first = log.first_time(entry).map(|time| Solve {
        time,
        ..solve.clone()
    });
    first.into_iter().chain([solve])
}

/// Formats differ in the spaces and line ends of a scramble.
fn key(solve: &Solve, place: usize) -> Key {
    let mut hasher = DefaultHasher::new();
    solve
        .scramble
        .split_whitespace()
        .for_each(|word| hasher.write(word.as_bytes()));
    if solve.scramble.trim().is_empty() {
        (solve.time.millis / 10).hash(&mut hasher);
    }
    let date = solve.date.map_or(0, |date| date.seconds() + 1);
    (hasher.finish() as u32, date, place as u32)
}

/// To the hundredth. Some formats leave a +2 in the time, or a DNF without one.
fn same_time(a: Time, b: Time) -> bool {
    let is_same_dnf = [a.penalty, b.penalty] == [Penalty::Dnf; 2] && a.millis.min(b.millis) == 0;
    a.millis / 10 == b.millis / 10 || a.total() / 10 == b.total() / 10 || is_same_dnf
}

fn same_moment(a: Date, b: Date, vagueness: u64) -> bool {
    let gap = a.seconds().abs_diff(b.seconds());
    let off_a_zone = (gap % ZONE_UNIT).min(ZONE_UNIT - gap % ZONE_UNIT);
    gap <= WIDEST_ZONE_GAP + vagueness && off_a_zone <= vagueness
}
