//! The solves that the store's lines add up to.

use std::collections::HashMap;
use std::fs::File;
use std::io::BufRead;
use std::ops::Range;

use super::lines::Lines;
use super::names::Names;
use super::record::{
    Address, Edit, Head, Origin, Record, SessionEdit, VERSION, checksum, solve_of,
};
use super::sessions::{Session, Sessions, is_same_name, merge_by_date};
use crate::timer::solve::Solve;
use crate::timer::time::Time;

#[derive(Default)]
pub(crate) struct Log {
    /// The whole file.
    pub(in crate::timer) text: Vec<u8>,
    /// The bytes and the lines of it that have been read. What follows is a torn line.
    read: usize,
    lines: usize,
    /// The highest that any line has given.
    version: u64,
    /// In the order of their lines.
    entries: Vec<Entry>,
    /// How many of them count. The others are of an import that has not been seen to end.
    confirmed: usize,
    ids: Ids,
    sessions: Sessions,
    cases: Names,
    /// Those that were written after their solve, by its line.
    notes: HashMap<usize, String>,
    /// How often a session has changed in any other way than by a new last solve.
    pub(in crate::timer) revision: u64,
    /// The numbers of the lines that were skipped, and have yet to be reported.
    pub(in crate::timer) damaged: Vec<usize>,
}

pub(crate) struct Entry {
    id: u64,
    pub(crate) time: Time,
    /// The one that it went to, which may have become part of another.
    session: u32,
    case: u32,
    pub(crate) is_deleted: bool,
    pub(in crate::timer) origin: Origin,
    /// By the player, and not by an import.
    pub(in crate::timer) is_edited: bool,
    /// By either.
    is_changed: bool,
    is_retimed: bool,
    pub(in crate::timer) is_recorded: bool,
    line: Range<usize>,
}

/// Finds a solve again, also in a file that has taken the place of the one it was seen in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Bookmark {
    line_start: usize,
    checksum: [u8; 8],
}

/// Ids rise from line to line, unless two stores have been joined.
#[derive(Default)]
struct Ids {
    highest: u64,
    /// So many entries at the start have rising ids.
    rising: usize,
    /// The entries after those.
    others: HashMap<u64, Vec<usize>>,
}

impl Log {
    /// Takes in the whole lines that have been added to `text`.
    pub(in crate::timer) fn catch_up(&mut self) {
        let text = std::mem::take(&mut self.text);
        while let length @ 1.. = line_length(&text[self.read..]) {
            let line = text[self.read..][..length].trim_ascii_end();
            let record = Record::read(line);
            if record.is_none() && text[self.read + length - 1] != b'\n' {
                break;
            }
            self.lines += usize::from(starts_line(&text, self.read));
            self.take(record, self.read..self.read + line.len(), &text);
            self.read += length;
        }
        self.text = text;
    }

    fn take(&mut self, record: Option<Record>, line: Range<usize>, text: &[u8]) {
        match record {
            Some(Record::Solve(head, Origin::Import)) => {
                return self.add(&head, Origin::Import, line);
            }
            Some(Record::Nothing) => return,
            Some(Record::Solve(head, Origin::Here)) => self.add(&head, Origin::Here, line),
            Some(Record::Version(version)) => self.version = self.version.max(version),
            Some(Record::Edit(solve, edit, origin)) => self.edit(solve, edit, origin),
            Some(Record::End(by_date)) => self.end_import(&by_date, text),
            Some(Record::Session(edit)) => self.edit_session(&edit, text),
            Some(Record::Cancel) => self.entries.truncate(self.confirmed),
            // A kill leaves no damaged line with an end, so that one confirms an import as well.
            None => self.damaged.push(self.lines),
        }
        self.confirm();
    }

    fn add(&mut self, head: &Head, origin: Origin, line: Range<usize>) {
        let session = self.sessions.number(&head.session);
        if !head.puzzle.is_empty() {
            head.puzzle
                .as_ref()
                .clone_into(&mut self.sessions.at(session).puzzle);
        }
        self.ids.highest = self.ids.highest.max(head.id);
        self.entries.push(Entry {
            id: head.id,
            time: head.time,
            session: session as u32,
            case: self.cases.number(&head.case) as u32,
            is_deleted: false,
            is_edited: false,
            is_changed: false,
            is_retimed: false,
            is_recorded: head.is_recorded,
            origin,
            line,
        });
    }

    fn confirm(&mut self) {
        for index in self.confirmed..self.entries.len() {
            let session = self.sessions.at(self.entries[index].session as usize);
            session.entries.push(index as u32);
            self.ids.add(index, &self.entries);
        }
        self.confirmed = self.entries.len();
    }

    fn end_import(&mut self, by_date: &[impl AsRef<str>], text: &[u8]) {
        let first_new = self.confirmed as u32;
        self.confirm();
        let date = |index: u32| solve_of(&text[self.entries[index as usize].line.clone()]).date;
        for name in by_date {
            let session = self.sessions.number(name.as_ref());
            let solves = &mut self.sessions.at(session).entries;
            let new = solves.split_off(solves.partition_point(|&index| index < first_new));
            merge_by_date(solves, new, date);
            self.revision += 1;
        }
    }

    fn edit_session(&mut self, edit: &SessionEdit, text: &[u8]) {
        self.confirm();
        let solve = |index: u32| solve_of(&text[self.entries[index as usize].line.clone()]);
        self.sessions.edit(edit, &solve);
        self.revision += 1;
    }

    /// One whose solve was on a damaged line does nothing.
    fn edit(&mut self, solve: Address, edit: Edit, origin: Origin) {
        self.confirm();
        let Some(index) = self
            .ids
            .entries(solve.id, &self.entries)
            .nth(solve.namesakes)
        else {
            return;
        };
        let entry = &mut self.entries[index];
        entry.is_edited |= origin == Origin::Here;
        entry.is_changed = true;
        self.revision += 1;
        match edit {
            Edit::Penalty(penalty) => entry.time.penalty = penalty,
            Edit::Note(note) => _ = self.notes.insert(entry.line.start, note),
            Edit::Time(time) => entry.retime(time),
            Edit::Delete => entry.is_deleted = true,
            Edit::Restore => entry.is_deleted = false,
        }
    }

    /// An empty one that does not pass for this one unchanged.
    pub(in crate::timer) fn emptied(&self) -> Self {
        Self {
            revision: self.revision + 1,
            ..Self::default()
        }
    }

    pub(in crate::timer) fn newer_version(&self) -> Option<u64> {
        (self.version > VERSION).then_some(self.version)
    }

    /// The number of the last line, if it was cut short.
    pub(in crate::timer) fn torn_line(&self) -> Option<usize> {
        (self.read < self.text.len()).then_some(self.lines + 1)
    }

    /// The solves of an import that was cut short.
    pub(in crate::timer) fn unconfirmed(&self) -> usize {
        self.entries.len() - self.confirmed
    }

    /// What must come before any new record.
    pub(in crate::timer) fn opening<'a>(&self, file: &'a File) -> Lines<'a> {
        let mut lines = Lines::new(file, self.version);
        if self.torn_line().is_some() {
            lines.seal();
        } else if !starts_line(&self.text, self.read) {
            lines.end_line();
        }
        if self.unconfirmed() > 0 {
            lines.cancel();
        }
        lines.require_version(1);
        lines
    }

    /// For a solve that follows so many other new ones.
    pub(in crate::timer) fn new_id(&self, earlier: usize) -> u64 {
        self.ids.highest.wrapping_add(earlier as u64 + 1)
    }

    pub(in crate::timer) fn address(&self, entry: &Entry) -> Address {
        let is_later = |&index: &usize| self.entries[index].line.start > entry.line.start;
        Address {
            id: entry.id,
            namesakes: self
                .ids
                .entries(entry.id, &self.entries)
                .take_while(is_later)
                .count(),
        }
    }
}

impl Log {
    /// In the order of their lines, the deleted ones too.
    pub(in crate::timer) fn entries(&self) -> &[Entry] {
        &self.entries[..self.confirmed]
    }

    /// Those of a session in its order, the deleted ones too.
    pub(in crate::timer) fn entries_of(
        &self,
        session: &str,
    ) -> impl DoubleEndedIterator<Item = &Entry> + ExactSizeIterator + use<'_> {
        let indices = self.sessions.find(session).map(|found| &found.entries[..]);
        let indices = indices.unwrap_or_default().iter();
        indices.map(|&index| &self.entries[index as usize])
    }

    /// Those of every session that has or had one of some names, the deleted sessions too.
    pub(in crate::timer) fn entries_ever_of(&self, names: &[&str]) -> Vec<&Entry> {
        let has_one = |(own, session): &(&str, &Session)| {
            names
                .iter()
                .any(|name| is_same_name(own, name) || session.was_called(name))
        };
        let indices = self
            .sessions
            .iter()
            .filter(has_one)
            .flat_map(|(_, session)| &session.entries);
        indices
            .map(|&index| &self.entries[index as usize])
            .collect()
    }

    pub(crate) fn solves(
        &self,
        session: &str,
    ) -> impl DoubleEndedIterator<Item = &Entry> + use<'_> {
        self.entries_of(session).filter(|entry| !entry.is_deleted)
    }

    /// Each that has or had a solve, in the order in which they came.
    pub(crate) fn sessions(&self) -> impl Iterator<Item = &str> {
        let live = self
            .sessions
            .iter()
            .filter(|(_, session)| !session.is_deleted);
        live.map(|(name, _)| name)
    }

    pub(crate) fn deleted_sessions(&self) -> impl Iterator<Item = &str> {
        let deleted = self
            .sessions
            .iter()
            .filter(|(_, session)| session.is_deleted);
        deleted.map(|(name, _)| name)
    }

    /// Whether a session of this name is deleted, or merged into another.
    pub(crate) fn can_restore(&self, name: &str) -> bool {
        !self.sessions.restorable(name).is_empty()
    }

    pub(crate) fn has_session(&self, name: &str) -> bool {
        self.entries_of(name).len() > 0
    }

    /// What a session is called now, if it has been renamed or merged and its name not taken again.
    pub(crate) fn present_name<'a>(&'a self, name: &'a str) -> &'a str {
        let is_heir =
            |(_, session): &(&str, &Session)| !session.is_deleted && session.was_called(name);
        let heir = self
            .sessions
            .iter()
            .filter(is_heir)
            .last()
            .filter(|_| !self.has_session(name));
        heir.map_or(name, |(own, _)| own)
    }

    pub(in crate::timer) fn former_names(&self, session: &str) -> &[String] {
        self.sessions
            .find(session)
            .map_or(&[], |found| &found.former_names)
    }

    /// None if that is deleted.
    pub(crate) fn session(&self, entry: &Entry) -> Option<&str> {
        self.sessions.present_name(entry.session as usize)
    }

    pub(in crate::timer) fn case(&self, entry: &Entry) -> &str {
        self.cases.name(entry.case as usize)
    }

    /// csTimer's name for it, if any of its solves has one.
    pub(crate) fn puzzle(&self, session: &str) -> Option<&str> {
        let puzzle = self
            .sessions
            .find(session)
            .map(|found| found.puzzle.as_str());
        puzzle.filter(|puzzle| !puzzle.is_empty())
    }

    /// The time that its line has, if it has been given another since.
    pub(in crate::timer) fn first_time(&self, entry: &Entry) -> Option<Time> {
        let first = entry
            .is_retimed
            .then(|| solve_of(&self.text[entry.line.clone()]).time);
        first.filter(|first| first.millis != entry.time.millis)
    }

    /// The solve as it now stands.
    pub(crate) fn solve(&self, entry: &Entry) -> Solve<'_> {
        let mut solve = solve_of(&self.text[entry.line.clone()]);
        solve.time = entry.time;
        if let Some(note) = self.notes.get(&entry.line.start) {
            solve.note = note.into();
        }
        solve
    }

    pub(crate) fn bookmark(&self, entry: &Entry) -> Bookmark {
        Bookmark {
            line_start: entry.line.start,
            checksum: checksum(&self.text[entry.line.clone()]),
        }
    }

    pub(crate) fn entry(&self, mark: Bookmark) -> Option<&Entry> {
        let is_marked = |entry: &&Entry| self.bookmark(entry).checksum == mark.checksum;
        let index = self
            .entries()
            .partition_point(|entry| entry.line.start < mark.line_start);
        let in_place = self.entries().get(index).filter(is_marked);
        in_place.or_else(|| self.entries().iter().rfind(is_marked))
    }

    /// The edit that takes another back.
    pub(in crate::timer) fn opposite(&self, entry: &Entry, edit: &Edit) -> Edit {
        match edit {
            Edit::Penalty(_) => Edit::Penalty(entry.time.penalty),
            Edit::Note(_) => Edit::Note(self.solve(entry).note.into()),
            Edit::Time(_) => Edit::Time(entry.time),
            Edit::Delete => Edit::Restore,
            Edit::Restore => Edit::Delete,
        }
    }
}

impl Entry {
    /// Whether it was timed into this store, and is as it was then.
    pub(in crate::timer) fn is_as_timed(&self) -> bool {
        self.origin == Origin::Here && !self.is_changed
    }

    fn retime(&mut self, time: Time) {
        self.time = time;
        self.is_retimed = true;
    }
}

impl Ids {
    fn add(&mut self, index: usize, entries: &[Entry]) {
        let id = entries[index].id;
        if self.rising == index && entries[..index].last().is_none_or(|last| last.id < id) {
            self.rising += 1;
        } else {
            self.others.entry(id).or_default().push(index);
        }
    }

    /// Those with an id, the latest first.
    fn entries(&self, id: u64, entries: &[Entry]) -> impl Iterator<Item = usize> + use<'_> {
        let first = entries[..self.rising].binary_search_by_key(&id, |entry| entry.id);
        let others = self.others.get(&id).into_iter().flatten().rev();
        others.copied().chain(first.ok())
    }
}

/// With its line end, if it has one.
#[inline]
fn line_length(mut text: &[u8]) -> usize {
    text.skip_until(b'\n').unwrap_or_default()
}

fn starts_line(text: &[u8], at: usize) -> bool {
    at == 0 || text[at - 1] == b'\n'
}
