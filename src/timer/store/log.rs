//! The solves that the store's lines add up to.

use std::borrow::Cow;
use std::collections::HashMap;
use std::fs::File;
use std::io::BufRead;
use std::ops::Range;

use super::names::Names;
use super::record::{Address, Edit, Head, Lines, Origin, Record, VERSION, checksum, solve_of};
use crate::timer::date::Date;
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
    session_names: Names,
    /// By session: its entries in the order of its solves, the deleted ones too.
    sessions: Vec<Vec<u32>>,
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
    session: u32,
    case: u32,
    pub(crate) is_deleted: bool,
    /// By the player, and not by an import.
    pub(in crate::timer) is_edited: bool,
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
            Some(Record::Solve(head, Origin::Import)) => return self.add(&head, line),
            Some(Record::Nothing) => return,
            Some(Record::Solve(head, Origin::Here)) => self.add(&head, line),
            Some(Record::Version(version)) => self.version = self.version.max(version),
            Some(Record::Edit(solve, edit, origin)) => self.edit(solve, edit, origin),
            Some(Record::End(by_date)) => self.end_import(&by_date, text),
            Some(Record::Cancel) => self.entries.truncate(self.confirmed),
            // A kill leaves no damaged line with an end, so that one confirms an import as well.
            None => self.damaged.push(self.lines),
        }
        self.confirm();
    }

    fn add(&mut self, head: &Head, line: Range<usize>) {
        let session = self.session_names.number(&head.session);
        if session == self.sessions.len() {
            self.sessions.push(Vec::new());
        }
        self.ids.highest = self.ids.highest.max(head.id);
        self.entries.push(Entry {
            id: head.id,
            time: head.time,
            session: session as u32,
            case: self.cases.number(&head.case) as u32,
            is_deleted: false,
            is_edited: false,
            line,
        });
    }

    fn confirm(&mut self) {
        for index in self.confirmed..self.entries.len() {
            self.sessions[self.entries[index].session as usize].push(index as u32);
            self.ids.add(index, &self.entries);
        }
        self.confirmed = self.entries.len();
    }

    fn end_import(&mut self, by_date: &[impl AsRef<str>], text: &[u8]) {
        let first_new = self.confirmed as u32;
        self.confirm();
        let date = |index: u32| solve_of(&text[self.entries[index as usize].line.clone()]).date;
        for session in by_date
            .iter()
            .filter_map(|name| self.session_names.find(name.as_ref()))
        {
            let solves = &mut self.sessions[session];
            let new = solves.split_off(solves.partition_point(|&index| index < first_new));
            merge_by_date(solves, new, date);
            self.revision += 1;
        }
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
        self.revision += 1;
        match edit {
            Edit::Penalty(penalty) => entry.time.penalty = penalty,
            Edit::Note(note) => _ = self.notes.insert(entry.line.start, note),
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
        let indices = self
            .session_names
            .find(session)
            .map(|number| &self.sessions[number][..]);
        indices
            .unwrap_or_default()
            .iter()
            .map(|&index| &self.entries[index as usize])
    }

    pub(crate) fn solves(
        &self,
        session: &str,
    ) -> impl DoubleEndedIterator<Item = &Entry> + use<'_> {
        self.entries_of(session).filter(|entry| !entry.is_deleted)
    }

    /// Each that has or had a solve, in the order in which they came.
    pub(crate) fn sessions(&self) -> impl Iterator<Item = &str> {
        let numbers = (0..self.sessions.len()).filter(|&number| !self.sessions[number].is_empty());
        numbers.map(|number| self.session_names.name(number))
    }

    pub(in crate::timer) fn session(&self, entry: &Entry) -> &str {
        self.session_names.name(entry.session as usize)
    }

    pub(in crate::timer) fn case(&self, entry: &Entry) -> &str {
        self.cases.name(entry.case as usize)
    }

    /// That of its latest solve which names one. Solves that are timed here name none.
    pub(crate) fn puzzle(&self, session: &str) -> Option<Cow<'_, str>> {
        let mut puzzles = self
            .entries_of(session)
            .map(|entry| self.solve(entry).puzzle);
        puzzles.rfind(|puzzle| !puzzle.is_empty())
    }

    /// The solve as it now stands.
    pub(in crate::timer) fn solve(&self, entry: &Entry) -> Solve<'_> {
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
            Edit::Delete => Edit::Restore,
            Edit::Restore => Edit::Delete,
        }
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

/// Puts each of the `new` solves behind the last that is no later. Both lists keep their own order.
fn merge_by_date(solves: &mut Vec<u32>, mut new: Vec<u32>, date: impl Fn(u32) -> Option<Date>) {
    let mut latest_first = Vec::new();
    while let Some(next) = new.pop_if(|_| !solves.is_empty()) {
        let own = date(next);
        while let Some(later) = solves.pop_if(|last| own.is_some() && date(*last) > own) {
            latest_first.push(later);
        }
        latest_first.push(next);
    }
    solves.extend(new.into_iter().chain(latest_first.into_iter().rev()));
}

/// With its line end, if it has one.
#[inline]
fn line_length(mut text: &[u8]) -> usize {
    text.skip_until(b'\n').unwrap_or_default()
}

fn starts_line(text: &[u8], at: usize) -> bool {
    at == 0 || text[at - 1] == b'\n'
}
