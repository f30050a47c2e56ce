//! The log shows the store's solves and sessions as they now stand.

use std::ops::Range;

use super::id::Id;
use super::reader::StoreReader;
use super::record::{Change, Field, Head, Home, VERSION};
use super::records::{Records, Winners};
use super::sessions::{Session, Sessions};
use crate::formats::time::Time;
use crate::timer::solve::Solve;

#[derive(Default)]
pub(crate) struct Log {
    pub(super) records: Records,
    pub(super) reader: StoreReader,
    pub(super) sessions: Sessions,
    /// These index the solves' records. Those of one solve are together, the leading one first.
    pub(super) copies: Vec<u32>,
    /// This goes up whenever a session changes in any other way than by a new last solve.
    pub(in crate::timer) revision: u64,
}

/// An entry is a solve in its session, with its corrections.
pub(crate) struct LogEntry {
    pub(crate) time: Time,
    pub(crate) is_deleted: bool,
    pub(super) session: u32,
    /// The solve's records are this stretch of the log's `copies`.
    pub(super) copies: Range<u32>,
}

impl Log {
    pub(in crate::timer) fn of(text: Vec<u8>) -> Self {
        let mut log = Self::default();
        log.records.text = text;
        log.reader.catch_up(&mut log.records);
        log.settle();
        log
    }

    pub(in crate::timer) fn newer_version(&self) -> Option<u64> {
        (self.reader.version > VERSION).then_some(self.reader.version)
    }

    /// Gives the names of the sessions, in the order in which they were opened.
    pub(crate) fn sessions(&self) -> impl Iterator<Item = &str> {
        let sessions = self.sessions.all.iter().filter(|session| session.exists());
        sessions.map(|session| &*session.name)
    }

    pub(crate) fn has_session(&self, name: &str) -> bool {
        self.sessions.find(name).is_some_and(Session::exists)
    }

    /// Gives a renamed or merged session's present name, unless the old one was taken again.
    pub(crate) fn present_name<'a>(&'a self, name: &'a str) -> &'a str {
        let parts = self
            .sessions
            .ever_named(name)
            .iter()
            .map(|&part| &self.sessions.parts[part]);
        let latest = parts
            .filter(|part| part.is_live())
            .max_by_key(|part| part.tidied);
        let heir = latest.map(|part| &self.sessions.all[part.session]);
        let heir = heir.filter(|heir| heir.exists() && !self.has_session(name));
        heir.map_or(name, |heir| &heir.name)
    }

    /// Says where new solves of a session go. A session that does not exist yet has no such place.
    pub(in crate::timer) fn home(&self, session: &str) -> Option<&Home<'static>> {
        Some(&self.sessions.roots(session).next()?.home)
    }

    pub(in crate::timer) fn settings(&self, session: &str) -> Winners<'_> {
        self.records
            .winners(self.sessions.roots(session).map(|part| part.home.id))
    }

    /// Gives csTimer's name for a session's kind of scramble, unless that is the 3x3's.
    pub(crate) fn puzzle(&self, session: &str) -> Option<&str> {
        self.settings(session).value(Field::Puzzle)
    }

    pub(crate) fn has_inspection(&self, session: &str) -> bool {
        self.settings(session).has(Field::Inspection)
    }

    /// Gives the solves of a session in its order, the deleted ones too.
    pub(in crate::timer) fn entries_of(&self, session: &str) -> &[LogEntry] {
        self.sessions
            .find(session)
            .map_or(&[], |found| &found.entries)
    }

    pub(crate) fn solves(
        &self,
        session: &str,
    ) -> impl DoubleEndedIterator<Item = &LogEntry> + use<'_> {
        self.entries_of(session)
            .iter()
            .filter(|entry| !entry.is_deleted)
    }

    /// Gives every solve that is or was in a session of this name, the deleted ones too. Gives
    /// nothing if no session ever had the name.
    pub(in crate::timer) fn entries_ever_of(&self, name: &str) -> Option<Vec<&LogEntry>> {
        let parts = self
            .sessions
            .with_descendants(self.sessions.ever_named(name));
        let mut sessions = Vec::from_iter(parts.iter().map(|&at| self.sessions.parts[at].session));
        sessions.sort_unstable();
        sessions.dedup();
        let sessions = sessions
            .into_iter()
            .map(|session| &self.sessions.all[session]);
        let entries = sessions.flat_map(|session| session.hidden.iter().chain(&session.entries));
        let is_in_parts = |&record: &u32| parts.binary_search(&self.part_of(record)).is_ok();
        let own = entries.filter(|entry| self.copies(entry).iter().any(is_in_parts));
        (!parts.is_empty()).then(|| own.collect())
    }

    /// Finds a solve again, unless it has left the file or its session is deleted.
    pub(crate) fn entry(&self, id: Id) -> Option<&LogEntry> {
        let mut entries = self
            .sessions
            .all
            .iter()
            .flat_map(|session| &session.entries);
        entries.rfind(|entry| self.heads(entry).any(|head| head.id == id))
    }

    pub(crate) fn id(&self, entry: &LogEntry) -> Id {
        self.head(entry).id
    }

    pub(crate) fn session(&self, entry: &LogEntry) -> &str {
        &self.sessions.all[entry.session as usize].name
    }

    pub(in crate::timer) fn case(&self, entry: &LogEntry) -> &str {
        self.records
            .case(&self.records.solves[self.line_order(entry)])
    }

    /// Says whether a solve has splits, or moves that a smart cube has recorded.
    pub(in crate::timer) fn has_phases(&self, entry: &LogEntry) -> bool {
        self.heads(entry).any(|head| head.has_phases)
    }

    /// Solves that came into this file later have higher numbers.
    pub(in crate::timer) fn line_order(&self, entry: &LogEntry) -> usize {
        self.copies[entry.copies.start as usize] as usize
    }

    /// Gives the corrected solve. A note in any of its records is kept, as are recorded moves.
    pub(crate) fn solve(&self, entry: &LogEntry) -> Solve<'_> {
        let mut solve = self.records.solve(self.copies(entry)[0]);
        for copy in self.first_versions(entry).skip(1) {
            solve.note = solve.note.max(copy.note);
            solve.recording = solve.recording.max(copy.recording);
        }
        solve.time = entry.time;
        if let Some(note) = self.winners(entry).value(Field::Note) {
            solve.note = note.into();
        }
        solve
    }

    /// Gives the solve as each of its records has it.
    pub(in crate::timer) fn first_versions(
        &self,
        entry: &LogEntry,
    ) -> impl Iterator<Item = Solve<'_>> + use<'_> {
        self.copies(entry)
            .iter()
            .map(|&record| self.records.solve(record))
    }

    /// Gives the time that a solve has, and every other that it has had.
    pub(in crate::timer) fn times_ever(
        &self,
        entry: &LogEntry,
    ) -> impl Iterator<Item = Time> + use<'_> {
        let now = entry.time;
        let changes = self
            .changes(entry)
            .filter(|change| change.field == Field::Millis);
        let changed = changes.filter_map(move |change| {
            Some(Time {
                millis: change.value.parse().ok()?,
                ..now
            })
        });
        [now]
            .into_iter()
            .chain(self.heads(entry).map(|head| head.time))
            .chain(changed)
    }

    /// Gives every change that was ever made to a solve, whether or not it still holds.
    pub(in crate::timer) fn changes(
        &self,
        entry: &LogEntry,
    ) -> impl Iterator<Item = &Change> + use<'_> {
        self.heads(entry)
            .flat_map(|head| self.records.changes_of(head.id))
    }

    pub(in crate::timer) fn winners(&self, entry: &LogEntry) -> Winners<'_> {
        self.records.winners(self.heads(entry).map(|head| head.id))
    }

    /// A solve has several ids if it has twins, and a change names them all.
    pub(in crate::timer) fn ids(&self, entry: &LogEntry) -> Vec<Id> {
        let mut ids = Vec::from_iter(self.heads(entry).map(|head| head.id));
        ids.sort_unstable();
        ids.dedup();
        ids
    }

    pub(in crate::timer) fn head(&self, entry: &LogEntry) -> &Head {
        &self.records.solves[self.line_order(entry)].head
    }

    pub(in crate::timer) fn heads(
        &self,
        entry: &LogEntry,
    ) -> impl Iterator<Item = &Head> + use<'_> {
        self.copies(entry)
            .iter()
            .map(|&record| self.records.head(record))
    }

    pub(super) fn copies(&self, entry: &LogEntry) -> &[u32] {
        &self.copies[entry.copies.start as usize..entry.copies.end as usize]
    }
}
