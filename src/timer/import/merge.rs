//! This module adds the solves of another timer's file to the store: all that it lacks, or none.

use super::corrections::Comparison;
use super::duplicates;
use super::list::{Contents, List, ListedSolve};
use crate::error::Result;
use crate::timer::store::Store;
use crate::timer::store::id::{Id, Repeats};
use crate::timer::store::lines::RecordWriter;
use crate::timer::store::log::{Log, LogEntry};
use crate::timer::store::record::{Change, Field, Head, Home, Origin};
use crate::timer::store::report::Imported;

struct Import<'a> {
    log: &'a Log,
    list: &'a List,
    session: &'a str,
    /// The session has these solves already.
    present: &'a [LogEntry],
    /// A session that is new gets its id from its first solve.
    home: Option<Home<'a>>,
    repeats: Repeats,
    /// These are the id and the place of the row before.
    previous: (Id, u64),
    changes: Vec<Change>,
    report: Imported,
}

impl Store<'_> {
    pub(crate) fn import(&mut self, contents: &Contents) -> Result<Vec<Imported>> {
        if let Some(other) = &contents.store {
            return self.unite(other);
        }
        if contents.lists.is_empty() {
            return Ok(Vec::new());
        }
        let write = |log: &Log, lines: &mut RecordWriter| {
            lines.begin_import();
            let import = |list| Import::new(log, list).run(contents.vagueness(), lines);
            let reports = contents.lists.iter().map(import);
            reports.filter(Imported::says_anything).collect()
        };
        Ok(self.append(write)?.0)
    }
}

impl<'a> Import<'a> {
    fn new(log: &'a Log, list: &'a List) -> Self {
        let session = log.present_name(list.name());
        Self {
            log,
            list,
            session,
            present: log.entries_of(session),
            home: log.home(session).cloned(),
            repeats: Repeats::default(),
            previous: Default::default(),
            changes: Vec::new(),
            report: Imported::of(session),
        }
    }

    fn run(mut self, vagueness: u64, lines: &mut RecordWriter) -> Imported {
        let entries = self.log.entries_ever_of(self.list.name());
        if entries.is_none() && self.list.rows.is_empty() {
            self.home = Some(self.open(Id::default(), lines));
        }
        let entries = entries.unwrap_or_default();
        let known = duplicates::find(self.log, &entries, self.list, vagueness);
        if known.iter().any(Option::is_none) {
            self.count_repeats(&entries);
        }
        for (row, known) in self.list.rows.iter().zip(known) {
            match known {
                Some(entry) => self.correct(entry, row),
                None => self.add(row, lines),
            }
        }
        self.keep_settings();
        self.changes.iter().for_each(|change| lines.change(change));
        self.report
    }

    fn count_repeats(&mut self, entries: &[&LogEntry]) {
        for entry in entries {
            for (first, head) in self.log.first_versions(entry).zip(self.log.heads(entry)) {
                self.repeats.skip(first.likeness(), head.repeat);
            }
        }
    }

    fn correct(&mut self, entry: &LogEntry, row: &ListedSolve) {
        let head = self.log.head(entry);
        self.previous = (head.id, head.place.max(self.previous.1));
        let comparison = Comparison::new(self.log, entry, &self.list.solve(row), self.list.traits);
        self.changes.extend(comparison.changes());
        comparison.report_to(&mut self.report);
    }

    /// A bare time could be anyone's, so its id depends on the row before it too.
    fn add(&mut self, row: &ListedSolve, lines: &mut RecordWriter) {
        let solve = self.list.solve(row);
        let mut head = Head::unplaced(Origin::Taken, solve.time, solve.date);
        head.repeat = self.repeats.next(solve.likeness());
        head.id = solve
            .likeness()
            .and(head.repeat.into())
            .and_text(self.list.name());
        if solve.date.is_none() && solve.scramble.is_empty() {
            head.id = head.id.and_id(self.previous.0);
        }
        head.place = Head::place_after(self.previous.1.max(self.last_place_by(&head)), head.date);
        self.previous = (head.id, head.place);
        let home = self
            .home
            .take()
            .unwrap_or_else(|| self.open(head.id, lines));
        lines.solve(&head, &home, &solve.case, self.list.details(row));
        self.home = Some(home);
        self.report.added += 1;
    }

    /// Gives the place of the session's last solve that is no later. An undated row goes after all.
    fn last_place_by(&self, head: &Head) -> u64 {
        let end = head
            .date
            .map_or(u64::MAX, |date| (date.seconds() + 1) * 1000);
        let earlier = self
            .present
            .partition_point(|entry| self.log.head(entry).place < end);
        self.present[..earlier]
            .last()
            .map_or(0, |entry| self.log.head(entry).place)
    }

    fn open(&mut self, first_solve: Id, lines: &mut RecordWriter) -> Home<'a> {
        let id = first_solve.and_text(self.session);
        self.changes.push(Change::new(
            lines.stamp(),
            Field::Opened,
            self.session,
            &[id],
        ));
        Home {
            id,
            name: self.session.into(),
        }
    }

    /// A list whose session has been merged away leaves the other session its own settings.
    fn keep_settings(&mut self) {
        let is_own = self.session == self.list.name();
        let Some(home) = self.home.as_ref().filter(|_| is_own) else {
            return;
        };
        let now = self.log.settings(self.session);
        let settings = [
            (Field::Puzzle, &self.list.puzzle),
            (Field::Options, &self.list.options),
        ];
        for (field, value) in settings {
            if !value.is_empty() && now.value(field) != Some(value) {
                let stamp = now.stamp(field).saturating_add(1);
                self.changes
                    .push(Change::new(stamp, field, value, &[home.id]));
            }
        }
    }
}
