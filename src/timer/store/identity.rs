//! The one rule for which records are of the same solve.
//!
//! Records with one id are one solve. Beyond that, two solves from different sources are one if
//! they have the same scramble, and either the same moment or the same time within a day or so.
//! Their sessions do not matter. Solves of one file, or that were both timed by this program, are
//! never one, so a scramble that was tried twice stays two solves. Without a scramble, both the
//! moment and the time must be the same.

use super::id::Id;
use super::record::{FIRST_STAMP, SolveRecord};
use super::records::Records;
use crate::formats::time::Time;
use crate::order::OrderBy;

/// Time zones span 26 hours, from UTC−12 to UTC+14, and a solve may be dated by its end.
pub(crate) const A_DAY_OR_SO: u64 = 27 * 3600;
/// A solve is compared with at most this many others, which keeps the work linear.
pub(crate) const MOST_COMPARED: usize = 2000;

/// The most seconds between two solves, and whether their times must agree. The best evidence comes
/// first, since a solve is paired with only one of each other source.
const EVIDENCE: [(u64, bool); 3] = [(0, true), (0, false), (A_DAY_OR_SO, true)];

#[derive(PartialEq)]
enum Source {
    Timer,
    File(u64),
    /// Before version 4, all that tells files apart is the home, and whether the record is older
    /// than version 3.
    Unstamped(Id, bool),
}

/// The records that are known so far to be of one solve.
struct Sighting<'a> {
    first: &'a SolveRecord,
    /// The first record's time, and that time with its corrections.
    times: [Time; 2],
    /// Empty once another sighting has taken them.
    records: Vec<(u32, Source)>,
}

/// Returns for each of `all` the index of the first that is the same solve. `store` has the changes.
pub(crate) fn firsts(all: &[&SolveRecord], store: &Records) -> Vec<u32> {
    let mut firsts = Vec::from_iter(0..all.len() as u32);
    let mut keys = Vec::from_iter(all.iter().map(|record| key(record)).zip(0..));
    keys.sort_unstable();
    for alike in keys.chunk_by(|a, b| a.0 == b.0) {
        if may_repeat(alike, all) {
            let mut sightings = by_id(alike.iter().map(|key| key.1).collect(), all, store);
            pair_off(&mut sightings);
            sightings.iter().for_each(|one| one.mark(&mut firsts));
        }
    }
    firsts
}

/// A scramble that one source has tried again and again needs no closer look.
fn may_repeat(alike: &[(Id, u32)], all: &[&SolveRecord]) -> bool {
    let records = alike.iter().map(|key| all[key.1 as usize]);
    !records.is_sorted_by(|a, b| a.date < b.date && a.id != b.id && source(a) == source(b))
}

/// Returns what the records of one solve are sure to share.
pub(crate) fn key(record: &SolveRecord) -> Id {
    match record.date {
        _ if record.has_scramble() => record.scramble,
        Some(date) => Id(date.seconds()),
        None => record.id,
    }
}

/// Returns a sighting for each id, in the order of their dates.
fn by_id<'a>(mut indices: Vec<u32>, all: &[&'a SolveRecord], store: &Records) -> Vec<Sighting<'a>> {
    let record = |&index: &u32| all[index as usize];
    indices.order_by(|index| (record(index).date, record(index).id, record(index).rank()));
    let sighting = |same: &[u32]| {
        let first = record(&same[0]);
        Sighting {
            first,
            times: [first.time, store.changes_to([first.id]).time(first.time)],
            records: same.iter().map(|at| (*at, source(record(at)))).collect(),
        }
    };
    indices
        .chunk_by(|a, b| record(a).id == record(b).id)
        .map(sighting)
        .collect()
}

fn source(record: &SolveRecord) -> Source {
    match record.stamp {
        _ if record.is_timed => Source::Timer,
        FIRST_STAMP.. => Source::File(record.stamp),
        _ => Source::Unstamped(record.home, record.weight > 0),
    }
}

fn pair_off(sightings: &mut [Sighting]) {
    let is_in_all = |(_, source): &_| sightings.iter().all(|one| one.is_from(source));
    if sightings[0].records.iter().any(is_in_all) {
        return;
    }
    for evidence in EVIDENCE {
        let mut rest = &mut *sightings;
        while let [first, later @ ..] = rest {
            first.take_in(later, evidence);
            rest = later;
        }
    }
}

impl Sighting<'_> {
    /// Takes the records of those later sightings that the evidence shows to be the same solve.
    fn take_in(&mut self, later: &mut [Self], (reach, needs_time): (u64, bool)) {
        let first = self.first;
        let is_near = |other: &&mut Self| seconds_between(first, other.first) <= reach;
        for other in later.iter_mut().take(MOST_COMPARED).take_while(is_near) {
            let agrees = !needs_time && first.has_scramble() || self.shares_a_time(other);
            if agrees && self.may_join(other) {
                self.records.append(&mut other.records);
            }
        }
    }

    fn mark(&self, firsts: &mut [u32]) {
        let indices = self.records.iter().map(|record| record.0);
        let first = indices.clone().min().unwrap_or_default();
        indices.for_each(|index| firsts[index as usize] = first);
    }

    fn is_from(&self, source: &Source) -> bool {
        self.records.iter().any(|record| record.1 == *source)
    }

    fn shares_a_time(&self, other: &Self) -> bool {
        let is_shared = |time: &Time| other.times.iter().any(|&theirs| time.may_be(theirs));
        self.times.iter().any(is_shared)
    }

    fn may_join(&self, other: &Self) -> bool {
        let shares_a_source = self.records.iter().any(|own| other.is_from(&own.1));
        let is_retry = is_retry(self.first, other.first) || is_retry(other.first, self.first);
        !self.records.is_empty() && !shares_a_source && !is_retry
    }
}

/// A solve without a date may be of any day, but is not known to be of the same moment.
fn seconds_between(a: &SolveRecord, b: &SolveRecord) -> u64 {
    let dates = a.date.zip(b.date);
    dates.map_or(A_DAY_OR_SO, |(a, b)| a.seconds().abs_diff(b.seconds()))
}

/// A file cannot hold a solve that was timed after its import.
fn is_retry(timed: &SolveRecord, taken: &SolveRecord) -> bool {
    timed.is_timed && timed.date != taken.date && (FIRST_STAMP..timed.place).contains(&taken.stamp)
}
