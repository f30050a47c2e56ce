//! This module works out the solves from the records. The result depends on their set alone.
//!
//! Records with one id are one solve. So are twins: solves of one session that have the same moment
//! and scramble, but came into it by different ways, such as a merge or an export. Twins keep their
//! own ids, so they part again when a merge is taken back.

use std::cmp::Reverse;

use super::id::Id;
use super::log::{Log, LogEntry};
use super::record::{Field, Origin, read_penalty};
use super::records::{Records, Winners};
use super::sessions::Sessions;
use crate::formats::calendar::Date;
use crate::formats::time::Time;

/// A key is a record's date, id and index. Sorted so, all records of one solve are neighbours.
type RecordKey = (Option<Date>, Id, u32);

/// This holds the records of one id while their twins are looked for.
struct Twin {
    /// Twins share the session, the `REPEAT`, and the scramble without its spaces.
    likeness: (usize, u32, String),
    records: Vec<u32>,
    is_timed: bool,
    /// These are the solve's first time and its present one, in hundredths of a second.
    times: [u32; 2],
}

impl Log {
    pub(super) fn settle(&mut self) {
        self.revision += 1;
        self.records.index_changes();
        self.sessions = Sessions::of(&self.records);
        self.copies.clear();
        let heads = self.records.solves.iter().map(|record| &record.head);
        let mut keys = Vec::from_iter(heads.zip(0..).map(|(head, at)| (head.date, head.id, at)));
        keys.sort();
        for moment in keys.chunk_by(|a, b| a.0 == b.0 && (a.0.is_some() || a.1 == b.1)) {
            self.enter_moment(moment);
        }
        for session in &mut self.sessions.all {
            let head =
                |entry: &LogEntry| self.records.head(self.copies[entry.copies.start as usize]);
            let key = |entry: &LogEntry| (head(entry).place, head(entry).id);
            session.entries.sort_by_key(key);
            session.hidden.sort_by_key(key);
        }
    }

    fn enter_moment(&mut self, keys: &[RecordKey]) {
        if let [(.., record)] = keys {
            return self.enter(&[*record]);
        }
        let mut twins = Vec::new();
        for copies in keys.chunk_by(|a, b| a.1 == b.1) {
            let records = Vec::from_iter(copies.iter().map(|key| key.2));
            if copies.len() == keys.len() || self.records.winners([copies[0].1]).has(Field::Hidden)
            {
                self.enter(&records);
            } else {
                twins.push(self.twin(records));
            }
        }
        twins.sort_by(|a, b| a.likeness.cmp(&b.likeness));
        for alike in twins.chunk_by(|a, b| a.likeness == b.likeness) {
            united(alike).iter().for_each(|records| self.enter(records));
        }
    }

    fn twin(&self, mut records: Vec<u32>) -> Twin {
        self.records.rank(&mut records);
        let head = self.records.head(records[0]);
        let scramble = self.records.solve(records[0]).scramble;
        let session = self.sessions.parts[self.part(&records)].session;
        let now = changed(head.time, &self.records.winners([head.id]));
        let is_timed = |&record: &u32| self.records.head(record).origin == Origin::Timed;
        Twin {
            likeness: (session, head.repeat, scramble.split_whitespace().collect()),
            is_timed: records.iter().any(is_timed),
            times: [head.time, now].map(|time| time.millis / 10),
            records,
        }
    }

    /// Two computers may have put one solve into different parts. It goes with the part that was
    /// tidied last, so that no renaming or merge leaves it behind.
    #[inline]
    fn part(&self, records: &[u32]) -> usize {
        let parts = records.iter().map(|&record| self.part_of(record));
        let key = |&part: &usize| (self.sessions.parts[part].tidied, Reverse(part));
        parts.max_by_key(key).unwrap_or_default()
    }

    #[inline]
    pub(super) fn part_of(&self, record: u32) -> usize {
        self.sessions.of_home[self.records.solves[record as usize].home as usize]
    }

    /// Adds the solve of some records to the end of its session.
    pub(super) fn enter(&mut self, records: &[u32]) {
        let start = self.copies.len();
        self.copies.extend(records);
        self.records.rank(&mut self.copies[start..]);
        let part = self.part(records);
        let session = self.sessions.parts[part].session;
        let ids = records.iter().map(|&record| self.records.head(record).id);
        let winners = self.records.winners(ids);
        let entry = LogEntry {
            time: changed(self.records.first_time(&self.copies[start..]), &winners),
            is_deleted: winners.has(Field::Deleted),
            session: session as u32,
            copies: start as u32..self.copies.len() as u32,
        };
        if winners.has(Field::Hidden) {
            return self.sessions.all[session].hidden.push(entry);
        }
        self.sessions.all[session].entries.push(entry);
        self.sessions.mark_used(part);
    }
}

impl Records {
    /// Sorts the records of one solve, the leading one first. Of equal ranks, the fuller one leads.
    #[inline]
    fn rank(&self, records: &mut [u32]) {
        records.sort_by_key(|&index| {
            let record = &self.solves[index as usize];
            let Time { millis, .. } = record.head.time;
            let details = self.details(record);
            Reverse((
                record.head.rank(),
                details.len(),
                details,
                millis,
                record.head.id,
            ))
        });
    }

    /// The leading record gives the time. A penalty in any of them is a correction, and is kept.
    #[inline]
    fn first_time(&self, records: &[u32]) -> Time {
        let penalties = records.iter().map(|&record| self.head(record).time.penalty);
        Time {
            millis: self.head(records[0]).time.millis,
            penalty: penalties.max().unwrap_or_default(),
        }
    }
}

#[inline]
fn changed(first: Time, winners: &Winners) -> Time {
    let millis = winners
        .value(Field::Millis)
        .and_then(|millis| millis.parse().ok());
    let penalty = winners.value(Field::Penalty).and_then(read_penalty);
    Time {
        millis: millis.unwrap_or(first.millis),
        penalty: penalty.unwrap_or(first.penalty),
    }
}

/// Groups by solve some records that share their session, moment and scramble.
fn united(alike: &[Twin]) -> Vec<Vec<u32>> {
    let mut solves = Vec::<(&Twin, Vec<u32>)>::new();
    let timed_first = alike.iter().filter(|twin| twin.is_timed);
    for twin in timed_first.chain(alike.iter().filter(|twin| !twin.is_timed)) {
        match solves.iter_mut().find(|(first, _)| first.is_twin_of(twin)) {
            Some((_, records)) => records.extend(&twin.records),
            None => solves.push((twin, twin.records.clone())),
        }
    }
    solves.into_iter().map(|(_, records)| records).collect()
}

impl Twin {
    /// Two solves that were both timed are two. One from a file with another time is the timed one
    /// corrected, but the rows of files never correct each other here.
    fn is_twin_of(&self, other: &Self) -> bool {
        let shares_a_time = self.times.iter().any(|time| other.times.contains(time));
        match (self.is_timed, other.is_timed) {
            (true, true) => false,
            (false, false) => shares_a_time,
            _ => shares_a_time || !self.likeness.2.is_empty(),
        }
    }
}
