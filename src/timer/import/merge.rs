//! Adding the solves of another timer's file to the store: all that it lacks, or none.
//!
//! The store's rule of identity says which rows it has already. What such a row says differently
//! is a change that is made now, unless the solve has had that value before: so an old file takes
//! nothing back.

use std::collections::HashSet;
use std::mem::{discriminant, take};

use super::list::{Contents, List};
use super::runs::Runs;
use crate::error::Result;
use crate::timer::solve::Solve;
use crate::timer::store::Store;
use crate::timer::store::edits::Edit;
use crate::timer::store::id::{Id, Repeats};
use crate::timer::store::identity::{firsts, key};
use crate::timer::store::lines::RecordWriter;
use crate::timer::store::log::{Log, LogEntry};
use crate::timer::store::record::{Field, Home, SolveRecord};
use crate::timer::store::report::{Difference, Imported, differences};

/// For each row, the solve of the store that it repeats.
type Known<'a> = [Option<&'a LogEntry>];

/// One list on its way into a session.
struct Import<'a, 'b> {
    log: &'a Log,
    file: &'a Contents<'a>,
    session: &'a str,
    /// The solves that the session has already.
    present: &'a [LogEntry],
    lines: &'a mut RecordWriter<'b>,
    reports: &'a mut Vec<Imported>,
}

impl Store<'_> {
    pub(crate) fn import(&mut self, file: &mut Contents) -> Result<Vec<Imported>> {
        match file.store.take() {
            Some(other) => self.unite(other),
            None if file.lists.is_empty() => Ok(Vec::new()),
            None => Ok(self.append(|log, lines| import(log, file, lines))?.0),
        }
    }
}

fn import(log: &Log, file: &mut Contents, lines: &mut RecordWriter) -> Vec<Imported> {
    lines.is_import = true;
    let lists = records(file, lines.now);
    let known = recognise(log, Vec::from_iter(lists.iter().flatten()), lines);
    let (mut rest, mut reports) = (&known[..], Vec::new());
    for (list, rows) in file.lists.iter().zip(&lists) {
        let known = rest.split_off(..rows.len()).unwrap_or_default();
        let session = session_for(log, list, if file.is_named { &[] } else { known });
        Import {
            log,
            file,
            session,
            present: log.entries_of(session),
            lines,
            reports: &mut reports,
        }
        .run(list, rows, known);
    }
    reports
}

/// Takes each list's rows, and gives them ids that any computer works out alike. A bare time could
/// be anyone's, so its id depends on the list's name and on the rows before it too.
fn records(file: &mut Contents, stamp: u64) -> Vec<Vec<SolveRecord>> {
    let mut repeats = Repeats::default();
    let records = |list: &mut List| {
        let mut records = Vec::from_iter(
            take(&mut list.rows)
                .into_iter()
                .map(|row| file.texts.record(row)),
        );
        let mut id = Id::default().and_text(&list.name);
        for row in &mut records {
            id = if row.is_bare() {
                id.and_time(row.time)
            } else {
                repeats.numbered(row.scramble.and(row.first_place()).and_time(row.time))
            };
            (row.id, row.stamp) = (id, stamp);
        }
        records
    };
    file.lists.iter_mut().map(records).collect()
}

/// Returns for each row the solve that it repeats by the store's rule.
fn recognise<'a>(
    log: &'a Log,
    rows: Vec<&SolveRecord>,
    lines: &mut RecordWriter,
) -> Vec<Option<&'a LogEntry>> {
    let ours = &log.records.solves;
    if ours.is_empty() {
        return vec![None; rows.len()];
    }
    let firsts = firsts(
        &Vec::from_iter(ours.iter().chain(rows.clone())),
        &log.records,
    );
    let entries = log.entries_by_id();
    let entry = |&first: &u32| entries.get(&ours.get(first as usize)?.id).copied();
    let known = Vec::from_iter(firsts[ours.len()..].iter().map(entry));
    for entry in retried(&rows, &known) {
        let mut copy = log.record(entry).clone();
        (copy.stamp, copy.is_timed) = (lines.now, false);
        lines.solve(&copy, &log.records.homes[&copy.home], &log.records);
    }
    known
}

/// Returns the known solves that a new row is so like that it would later be taken for them. They
/// need a record from this file too, which shows them to be others.
fn retried<'a>(rows: &[&SolveRecord], known: &Known<'a>) -> Vec<&'a LogEntry> {
    let marks = |row: &&SolveRecord| [key(row).and_time(row.time), key(row).and(row.first_place())];
    let rows = rows.iter().map(marks).zip(known);
    let new = rows.clone().filter(|row| row.1.is_none());
    let new = HashSet::<_>::from_iter(new.flat_map(|row| row.0));
    let alike = rows.filter(|row| row.0.iter().any(|mark| new.contains(mark)));
    alike.filter_map(|row| *row.1).collect()
}

/// New solves go to the session that holds the known ones. A bare time tells too little for that.
fn session_for<'a>(log: &'a Log, list: &'a List, known: &Known) -> &'a str {
    let own = log.present_name(&list.name);
    let telling = known
        .iter()
        .flatten()
        .filter(|entry| !entry.is_hidden && !log.record(entry).is_bare());
    let sessions = telling.map(|entry| log.session(entry));
    sessions
        .max_by_key(|&session| session == own)
        .unwrap_or(own)
}

impl Import<'_, '_> {
    fn run(mut self, list: &List, rows: &[SolveRecord], by_rule: &Known) {
        let log = self.log;
        let mut runs = Runs::new(log, self.session, self.file.dates.vagueness);
        let (mut home, mut place) = (log.home(self.session).cloned(), 0);
        for (at, (row, by_rule)) in rows.iter().zip(by_rule).enumerate() {
            let vouched = by_rule.filter(|_| !row.is_bare());
            if let Some(entry) = vouched.or_else(|| runs.find(&rows[at..], at == 0)) {
                place = place.max(entry.place);
                self.correct(entry, &self.file.texts.unpack(row));
            } else {
                let home = home.get_or_insert_with(|| Home::new(self.session, row.id));
                place = self.add(row.clone(), by_rule.is_some(), home, place);
            }
        }
        let is_new = rows.is_empty() && !log.ever_had_session(self.session);
        if let Some(home) = home.or_else(|| is_new.then(|| Home::new(self.session, Id::default())))
        {
            self.describe(list, home.id);
        }
    }

    /// Opens a new session, and gives it the list's settings. A list that has gone into a session
    /// of another name leaves that its own.
    fn describe(&mut self, list: &List, home: Id) {
        let Self { log, session, .. } = *self;
        if log.home(session).is_none() {
            self.lines.set(Field::Opened, session, [home]);
        }
        for (field, value) in [
            (Field::Puzzle, &list.puzzle),
            (Field::Options, &list.options.join(",")),
        ] {
            let is_news = !value.is_empty() && log.settings(session).value(field) != Some(value);
            if is_news && session == list.name {
                self.lines.set(field, value, [home]);
            }
        }
    }

    fn correct(&mut self, entry: &LogEntry, theirs: &Solve) {
        let (log, traits) = (self.log, self.file.traits);
        let is_news = |edit: &Edit| {
            let is_alike = |other: &Edit| discriminant(other) == discriminant(edit);
            let differs = |old| differences(old, theirs, traits).iter().any(is_alike);
            log.versions(entry).iter().all(differs)
        };
        let edits = differences(&log.solve(entry), theirs, traits).into_iter();
        let (taken, mut stale): (Vec<_>, Vec<_>) = edits.partition(is_news);
        taken
            .iter()
            .for_each(|edit| edit.write(log, entry, self.lines));
        if entry.is_deleted {
            stale.push(Edit::Restore);
        }
        let report = Imported::among(self.reports, log.session(entry));
        report.known += 1;
        report.updated.extend(Difference::of(entry.time, taken));
        report.passed_over.extend(Difference::of(entry.time, stale));
    }

    /// Writes a new row after the place `previous` and after the session's solves that are no
    /// later, and returns its own place.
    fn add(&mut self, mut row: SolveRecord, is_id_taken: bool, home: &Home, previous: u64) -> u64 {
        let present = self.present;
        let end = row.date.map_or(u64::MAX, |_| row.first_place() + 1000);
        let earlier = &present[..present.partition_point(|entry| entry.place < end)];
        row.follow(earlier.last().map_or(0, |entry| entry.place).max(previous));
        if is_id_taken {
            row.id = row.id.and(row.stamp);
        }
        row.home = home.id;
        self.lines.solve(&row, &home.name, &self.file.texts);
        Imported::among(self.reports, self.session).added += 1;
        row.place
    }
}
