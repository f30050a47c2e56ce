//! Working out the log from the records. The result depends on their set alone.

use std::cmp::Reverse;
use std::io::{self, BufRead};

use super::identity::firsts;
use super::log::{Log, LogEntry};
use super::record::{Field, SolveRecord};
use super::sessions::Sessions;
use crate::formats::time::Time;
use crate::order::OrderBy;

/// Whether a record is in use and whether it is kept, what breaks ties, and its session's part.
type Standing = (bool, bool, u64, bool, usize);

impl Log {
    /// Takes in further lines. One solve that was just timed into a known session is its last, and
    /// changes nothing else, so a million others are not worked out anew for it.
    pub(crate) fn read(&mut self, lines: impl BufRead) -> io::Result<()> {
        let counts = |log: &Self| [log.records.changes.len(), log.records.homes.len()];
        let (before, solves) = (counts(self), self.records.solves.len());
        self.reader.read(lines, &mut self.records)?;
        match &self.records.solves[solves..] {
            [] if counts(self) == before => {}
            [new] if counts(self) == before && new.is_timed => self.enter(&mut [solves as u32]),
            _ => self.settle(),
        }
        Ok(())
    }

    fn settle(&mut self) {
        self.revision += 1;
        self.records.index_changes();
        self.sessions = Sessions::of(&self.records);
        self.copies.clear();
        let firsts = firsts(&Vec::from_iter(&self.records.solves), &self.records);
        let first = |&index: &u32| firsts[index as usize];
        let mut indices = Vec::from_iter(0..firsts.len() as u32);
        indices.sort_by_key(first);
        for solve in indices.chunk_by_mut(|a, b| first(a) == first(b)) {
            self.enter(solve);
        }
        self.sort_sessions();
    }

    fn sort_sessions(&mut self) {
        let mut sessions = std::mem::take(&mut self.sessions.all);
        let tie = |entry: &LogEntry| (self.record(entry).place, self.record(entry).id);
        let order =
            |a: &LogEntry, b: &LogEntry| a.place.cmp(&b.place).then_with(|| tie(a).cmp(&tie(b)));
        for session in &mut sessions {
            session.entries.sort_unstable_by(order);
            session.hidden.sort_unstable_by(order);
        }
        self.sessions.all = sessions;
    }

    /// Adds the solve of some records to the end of its session.
    fn enter(&mut self, indices: &mut [u32]) {
        indices.order_by(|&index| Reverse(self.precedence(self.at(index))));
        let records = indices.iter().map(|&index| self.at(index));
        let ids = records.clone().map(|record| record.id);
        let changes = self.records.changes_to(ids);
        let standing = |record| self.standing(record, indices, changes.0.is_empty());
        let (is_in_use, is_kept, .., part) =
            records.clone().map(standing).max().unwrap_or_default();
        let entry = LogEntry {
            time: changes.time(first_time(records)),
            place: changes.place(self.at(indices[0]).place),
            is_deleted: !is_kept,
            is_hidden: !is_in_use,
            session: self.sessions.parts[part].session as u32,
            copies: self.copies.len() as u32..(self.copies.len() + indices.len()) as u32,
        };
        self.copies.extend(&*indices);
        self.sessions.add(part, entry);
    }

    /// Of the records of one solve, the highest leads. Of equal ranks, that is the fuller one.
    fn precedence<'a>(&'a self, record: &SolveRecord) -> impl Ord + use<'a> {
        let texts = self.records.texts(record);
        (
            record.rank(),
            texts.len(),
            texts,
            record.time.millis,
            record.id,
        )
    }

    /// The records of one solve may be in several sessions, and the solve goes with the highest
    /// standing. It stays in view while any session has it, so deleting one of two copies loses
    /// nothing. Then it follows the latest renaming or merge, and then the newest session.
    fn standing(&self, record: &SolveRecord, all: &[u32], is_untouched: bool) -> Standing {
        let Sessions { parts, part_of, .. } = &self.sessions;
        let part = part_of[&record.home];
        let beside = all.iter().map(|&index| self.at(index));
        let beside =
            beside.filter(|other| parts[part_of[&other.home]].session == parts[part].session);
        let ids = beside.map(|other| other.id);
        (
            is_untouched || !self.records.changes_to([record.id]).has(Field::Hidden),
            is_untouched || !self.records.changes_to(ids).has(Field::Deleted),
            parts[part].tidied,
            record.is_timed,
            part,
        )
    }

    fn at(&self, index: u32) -> &SolveRecord {
        &self.records.solves[index as usize]
    }
}

/// The file that was imported last says what the time was. Of the records that agree with it, one
/// may have a penalty, or thousandths, that the others lack.
fn first_time<'a>(records: impl Iterator<Item = &'a SolveRecord> + Clone) -> Time {
    let latest = records.clone().min_by_key(|record| Reverse(record.stamp));
    let times = records.map(|record| record.time);
    let agreeing = times.filter(|&time| latest.is_some_and(|latest| latest.time.may_be(time)));
    agreeing
        .max_by_key(|time| (time.penalty, time.millis))
        .unwrap_or_default()
}
