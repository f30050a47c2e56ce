//! The solves that the store's lines add up to.

use std::borrow::Cow;
use std::collections::HashMap;
use std::fs::File;
use std::io::BufRead;
use std::ops::Range;

use super::record::{Edit, Head, Lines, Record, SolveId, VERSION, details};
use super::solve::Solve;
use super::time::Time;

#[derive(Default)]
pub(crate) struct Log {
    /// The whole file.
    pub(super) text: Vec<u8>,
    /// The bytes and the lines of it that have been read. What follows has no line end yet.
    read: usize,
    lines: usize,
    /// The highest that any line has given.
    version: Option<u64>,
    entries: Vec<Entry>,
    /// The first entry of an import that has not been seen to end.
    unconfirmed: Option<usize>,
    highest_id: u64,
    sessions: Names,
    cases: Names,
    /// Those that were written after their solve, by its line.
    notes: HashMap<usize, String>,
    /// How often an entry has changed.
    pub(super) edits: u64,
    /// The numbers of the lines that were skipped, and have yet to be reported.
    pub(super) damaged: Vec<usize>,
}

pub(crate) struct Entry {
    pub(crate) id: SolveId,
    pub(crate) time: Time,
    session: u32,
    case: u32,
    pub(crate) is_deleted: bool,
    line: Range<usize>,
}

/// Numbers for names, in the order in which they came.
#[derive(Default)]
struct Names {
    names: Vec<String>,
    numbers: HashMap<String, u32>,
    latest: u32,
}

impl Names {
    #[inline]
    fn number(&mut self, name: &str) -> u32 {
        if self
            .names
            .get(self.latest as usize)
            .is_none_or(|latest| latest != name)
        {
            let next = self.names.len() as u32;
            self.latest = *self.numbers.entry(name.to_owned()).or_insert(next);
            self.names
                .extend((self.latest == next).then(|| name.to_owned()));
        }
        self.latest
    }
}

impl Log {
    /// Takes in the whole lines that have been added to `text`.
    pub(super) fn catch_up(&mut self) {
        let text = std::mem::take(&mut self.text);
        while let Some(length) = line_length(&text[self.read..]) {
            let line = text[self.read..][..length].trim_ascii_end();
            self.lines += 1;
            self.take(Record::read(line), self.read..self.read + line.len());
            self.read += length;
        }
        self.text = text;
    }

    fn take(&mut self, record: Option<Record>, line: Range<usize>) {
        // A kill leaves no damaged line with an end, so that one confirms an import as well.
        let unconfirmed = self.unconfirmed.take();
        match record {
            None => self.damaged.push(self.lines),
            Some(Record::Version(version)) => self.version = self.version.max(Some(version)),
            Some(Record::Solve(head)) => self.add(&head, line),
            Some(Record::Import(head)) => {
                self.unconfirmed = unconfirmed.or(Some(self.entries.len()));
                self.add(&head, line);
            }
            Some(Record::Edit(id, edit)) => self.edit(id, edit),
            Some(Record::End) => {}
            Some(Record::Cancel) => self.entries.truncate(unconfirmed.unwrap_or(usize::MAX)),
            Some(Record::Nothing) => self.unconfirmed = unconfirmed,
        }
    }

    fn add(&mut self, head: &Head, line: Range<usize>) {
        self.highest_id = self.highest_id.max(head.id.0);
        self.entries.push(Entry {
            id: head.id,
            time: head.time,
            session: self.sessions.number(&head.session),
            case: self.cases.number(&head.case),
            is_deleted: false,
            line,
        });
    }

    /// One whose solve was on a damaged line does nothing.
    fn edit(&mut self, id: SolveId, edit: Edit) {
        let Some(entry) = self.entries.iter_mut().rfind(|entry| entry.id == id) else {
            return;
        };
        self.edits += 1;
        match edit {
            Edit::Penalty(penalty) => entry.time.penalty = penalty,
            Edit::Note(note) => _ = self.notes.insert(entry.line.start, note),
            Edit::Delete => entry.is_deleted = true,
            Edit::Restore => entry.is_deleted = false,
        }
    }

    /// An empty one that does not pass for this one unchanged.
    pub(super) fn emptied(&self) -> Self {
        Self {
            edits: self.edits + 1,
            ..Self::default()
        }
    }

    pub(super) fn newer_version(&self) -> Option<u64> {
        self.version.filter(|&version| version > VERSION)
    }

    /// The number of the last line, if it has no end.
    pub(super) fn torn_line(&self) -> Option<usize> {
        (self.read < self.text.len()).then_some(self.lines + 1)
    }

    /// What must come before any new record.
    pub(super) fn opening<'a>(&self, file: &'a File) -> Lines<'a> {
        let mut lines = Lines::new(file);
        self.torn_line().inspect(|_| lines.seal());
        self.unconfirmed.inspect(|_| lines.cancel());
        self.version.is_none().then(|| lines.version());
        lines
    }

    /// For a solve that follows so many other new ones.
    pub(super) fn new_id(&self, earlier: usize) -> SolveId {
        SolveId(self.highest_id.wrapping_add(earlier as u64 + 1))
    }

    /// The deleted ones too.
    pub(super) fn entries(&self) -> &[Entry] {
        &self.entries[..self.unconfirmed.unwrap_or(self.entries.len())]
    }

    /// Those of a session that are not deleted, from the entry of this index on.
    pub(super) fn solves_from(
        &self,
        session: &str,
        first: usize,
    ) -> impl DoubleEndedIterator<Item = &Entry> + use<'_> {
        let session = self.sessions.numbers.get(session).copied();
        let entries = self.entries().get(first..).unwrap_or_default().iter();
        entries.filter(move |entry| Some(entry.session) == session && !entry.is_deleted)
    }

    pub(crate) fn solves(
        &self,
        session: &str,
    ) -> impl DoubleEndedIterator<Item = &Entry> + use<'_> {
        self.solves_from(session, 0)
    }

    /// Each that has or had a solve, with the solves that it has, in the order in which they came.
    pub(crate) fn sessions(&self) -> Vec<(&str, Vec<&Entry>)> {
        let mut solves = vec![None; self.sessions.names.len()];
        for entry in self.entries() {
            let solves: &mut Vec<_> = solves[entry.session as usize].get_or_insert_default();
            solves.extend((!entry.is_deleted).then_some(entry));
        }
        let named = self.sessions.names.iter().zip(solves);
        named
            .filter_map(|(name, solves)| Some((name.as_str(), solves?)))
            .collect()
    }

    pub(super) fn session(&self, entry: &Entry) -> &str {
        &self.sessions.names[entry.session as usize]
    }

    pub(super) fn case(&self, entry: &Entry) -> &str {
        &self.cases.names[entry.case as usize]
    }

    /// Its puzzle, and the solve as it now stands.
    pub(super) fn details(&self, entry: &Entry) -> (Cow<'_, str>, Solve<'_>) {
        let (puzzle, mut solve) = details(&self.text[entry.line.clone()], entry.time);
        if let Some(note) = self.notes.get(&entry.line.start) {
            solve.note = note.into();
        }
        (puzzle, solve)
    }

    pub(crate) fn entry(&self, id: SolveId) -> Option<&Entry> {
        self.entries().iter().rfind(|entry| entry.id == id)
    }

    /// The edit that takes another back.
    pub(super) fn opposite(&self, id: SolveId, edit: &Edit) -> Option<Edit> {
        let entry = self.entry(id)?;
        Some(match edit {
            Edit::Penalty(_) => Edit::Penalty(entry.time.penalty),
            Edit::Note(_) => Edit::Note(self.details(entry).1.note.into()),
            Edit::Delete => Edit::Restore,
            Edit::Restore => Edit::Delete,
        })
    }
}

/// With its line end, if it has one.
#[inline]
fn line_length(text: &[u8]) -> Option<usize> {
    let length = { text }.skip_until(b'\n').ok()?;
    text[..length].ends_with(b"\n").then_some(length)
}
