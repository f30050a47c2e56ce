//! The log shows the store's solves and sessions as they now stand.

use std::borrow::Cow;
use std::ops::Range;

use super::field::Fields;
use super::id::{Id, IdMap};
use super::reader::StoreReader;
use super::record::{Field, Home, SolveRecord, VERSION};
use super::records::{Changes, Records};
use super::sessions::{Session, Sessions};
use crate::formats::time::Time;
use crate::timer::solve::Solve;

#[derive(Default)]
pub(crate) struct Log {
    pub(crate) records: Records,
    pub(super) reader: StoreReader,
    pub(super) sessions: Sessions,
    /// Indices of the solves' records. Those of one solve are together, the leading one first.
    pub(super) copies: Vec<u32>,
    /// Goes up whenever a session changes in any other way than by a new last solve.
    pub(crate) revision: u64,
}

/// A solve in its session, with its corrections.
pub(crate) struct LogEntry {
    pub(crate) time: Time,
    /// What puts the solves of a session in order.
    pub(crate) place: u64,
    pub(crate) is_deleted: bool,
    /// The solve was in its session when that was deleted.
    pub(crate) is_hidden: bool,
    pub(super) session: u32,
    /// The solve's stretch of the log's `copies`.
    pub(super) copies: Range<u32>,
}

impl Log {
    pub(crate) fn newer_version(&self) -> Option<u64> {
        (self.reader.version > VERSION).then_some(self.reader.version)
    }

    /// Returns the names of the sessions, in the order in which they were opened.
    pub(crate) fn sessions(&self) -> impl Iterator<Item = &str> {
        let sessions = self.sessions.all.iter().filter(|session| session.exists());
        sessions.map(|session| &*session.name)
    }

    pub(crate) fn has_session(&self, name: &str) -> bool {
        self.sessions.find(name).is_some_and(Session::exists)
    }

    pub(crate) fn ever_had_session(&self, name: &str) -> bool {
        self.sessions.heir(name, &self.records).is_some()
    }

    /// Returns a renamed or merged session's present name, unless the old one was taken again.
    pub(crate) fn present_name<'a>(&'a self, name: &'a str) -> &'a str {
        if self.has_session(name) {
            return name;
        }
        let heir = self.sessions.heir(name, &self.records);
        heir.filter(|heir| heir.exists())
            .map_or(name, |heir| &heir.name)
    }

    /// Says where new solves of a session go. A session that does not exist yet has no such place.
    pub(crate) fn home(&self, session: &str) -> Option<&Home> {
        self.sessions.roots(session).next()
    }

    pub(crate) fn settings(&self, session: &str) -> Changes<'_> {
        self.records
            .changes_to(self.sessions.roots(session).map(|home| home.id))
    }

    /// Returns csTimer's name for a session's kind of scramble, unless that is the 3x3's.
    pub(crate) fn puzzle(&self, session: &str) -> Option<&str> {
        self.settings(session).value(Field::Puzzle)
    }

    pub(crate) fn has_inspection(&self, session: &str) -> bool {
        self.settings(session).has(Field::Inspection)
    }

    /// Returns the solves of a session in its order, the deleted ones too.
    pub(crate) fn entries_of(&self, session: &str) -> &[LogEntry] {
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

    /// Returns every solve, however deleted, session by session.
    pub(crate) fn all_entries(&self) -> Vec<&LogEntry> {
        let mut entries = Vec::new();
        for session in &self.sessions.all {
            entries.extend(&session.hidden);
            entries.extend(&session.entries);
        }
        entries
    }

    /// Returns the solves of a session, and those that it had when it was deleted.
    pub(crate) fn entries_ever_of(&self, name: &str) -> impl Iterator<Item = &LogEntry> + use<'_> {
        let hidden = self
            .sessions
            .find(name)
            .map_or(&[][..], |session| &session.hidden);
        hidden.iter().chain(self.entries_of(name))
    }

    /// Returns every solve, however deleted, under each of its ids.
    pub(crate) fn entries_by_id(&self) -> IdMap<&LogEntry> {
        let mut entries = IdMap::default();
        for entry in self.all_entries() {
            entries.extend(self.ids(entry).map(|id| (id, entry)));
        }
        entries
    }

    /// Finds a solve again, unless it has left the file or its session is deleted.
    pub(crate) fn entry(&self, id: Id) -> Option<&LogEntry> {
        let mut sessions = self.sessions.all.iter().rev();
        let has_id = |entry: &&LogEntry| self.ids(entry).any(|own| own == id);
        sessions.find_map(|session| session.entries.iter().rfind(has_id))
    }

    pub(crate) fn session(&self, entry: &LogEntry) -> &str {
        &self.sessions.all[entry.session as usize].name
    }

    pub(crate) fn case(&self, entry: &LogEntry) -> Cow<'_, str> {
        Fields(self.records.texts(self.record(entry)))
            .text()
            .unwrap_or_default()
    }

    /// Says whether a solve has splits, or moves that a smart cube has recorded.
    pub(crate) fn has_phases(&self, entry: &LogEntry) -> bool {
        self.copies(entry).any(|record| record.has_phases)
    }

    /// Solves that came into this file later have higher numbers.
    pub(crate) fn line_order(&self, entry: &LogEntry) -> usize {
        self.copies[entry.copies.start as usize] as usize
    }

    /// Returns the corrected solve. A note in any of its records is kept, as are splits and moves.
    pub(crate) fn solve(&self, entry: &LogEntry) -> Solve<'_> {
        let mut solve = self.records.unpack(self.record(entry));
        for copy in self
            .copies(entry)
            .skip(1)
            .map(|record| self.records.unpack(record))
        {
            solve.note = solve.note.max(copy.note);
            solve.splits = solve.splits.max(copy.splits);
            solve.recording = solve.recording.max(copy.recording);
        }
        solve.time = entry.time;
        self.changes_to(entry).solve(solve)
    }

    /// Returns versions of a solve that between them have every time, penalty and note that it
    /// ever had.
    pub(crate) fn versions(&self, entry: &LogEntry) -> Vec<Solve<'_>> {
        let mut versions = Vec::from_iter(self.copies(entry).map(|copy| self.records.unpack(copy)));
        for change in self.changes_to(entry).0 {
            versions.push(Changes(vec![change]).solve(self.solve(entry)));
        }
        versions
    }

    fn changes_to(&self, entry: &LogEntry) -> Changes<'_> {
        self.records.changes_to(self.ids(entry))
    }

    /// A solve may have several ids, and a change names them all.
    pub(crate) fn ids(&self, entry: &LogEntry) -> impl Iterator<Item = Id> + use<'_> {
        self.copies(entry).map(|record| record.id)
    }

    /// Returns a solve's leading record.
    pub(crate) fn record(&self, entry: &LogEntry) -> &SolveRecord {
        &self.records.solves[self.line_order(entry)]
    }

    fn copies(&self, entry: &LogEntry) -> impl Iterator<Item = &SolveRecord> + use<'_> {
        let indices = &self.copies[entry.copies.start as usize..entry.copies.end as usize];
        indices
            .iter()
            .map(|&index| &self.records.solves[index as usize])
    }
}

impl LogEntry {
    pub(crate) fn is_shown(&self) -> bool {
        !self.is_deleted && !self.is_hidden
    }
}
