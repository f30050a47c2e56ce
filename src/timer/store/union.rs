//! Importing another store adds its records that this one lacks, and that is all.

use std::collections::HashSet;

use super::Store;
use super::edits::Edit;
use super::id::{Id, IdMap};
use super::lines::RecordWriter;
use super::log::{Log, LogEntry};
use super::records::{Records, SolveRecord};
use super::report::{Difference, Imported};
use super::sessions::Session;
use crate::error::Result;
use crate::formats::time::Time;

/// This keeps how the solves stood before an import, so that it can say what it changed.
#[derive(Default)]
struct Before {
    solves: IdMap<SolveBefore>,
    sessions: Vec<String>,
}

#[derive(Clone)]
struct SolveBefore {
    time: Time,
    note: String,
    is_shown: bool,
    session: usize,
}

impl Store<'_> {
    pub(in crate::timer) fn unite(&mut self, other: &Log) -> Result<Vec<Imported>> {
        let before = self.change(|log, lines| {
            write_missing(&log.records, &other.records, lines);
            Before::of(log)
        })?;
        let theirs = IdMap::from_iter(other.records.solves.iter().map(|solve| (solve.head.id, ())));
        let sessions = self.log.sessions.all.iter();
        let reports = sessions.map(|session| before.report(&self.log, session, &theirs));
        Ok(reports.filter(Imported::says_anything).collect())
    }
}

/// A record that differs from one of ours only by a lower rank could change nothing.
fn write_missing(ours: &Records, theirs: &Records, lines: &mut RecordWriter) {
    lines.begin_import();
    let mut ranks = IdMap::default();
    let mut is_news = |records: &Records, solve: &SolveRecord| {
        let best = ranks.entry(content(records, solve)).or_insert(None);
        let rank = Some(solve.head.rank());
        std::mem::replace(best, rank.max(*best)) < rank
    };
    for solve in &ours.solves {
        is_news(ours, solve);
    }
    for solve in theirs.solves.iter().filter(|solve| is_news(theirs, solve)) {
        let (home, case) = (theirs.home(solve), theirs.case(solve));
        lines.solve(&solve.head, home, case, theirs.details(solve));
    }
    let mut known = HashSet::<_>::from_iter(&ours.changes);
    for change in theirs.changes.iter().filter(|change| known.insert(change)) {
        lines.change(change);
    }
}

/// Hashes all that a record says but its rank.
fn content(records: &Records, solve: &SolveRecord) -> Id {
    let Time { millis, penalty } = solve.head.time;
    let numbers = [
        millis,
        Time { millis: 0, penalty }.score().0,
        solve.head.repeat,
        solve.head.origin as u32,
    ];
    let id = solve.head.id.and_id(records.home(solve).id);
    numbers
        .into_iter()
        .map(u64::from)
        .fold(id, Id::and)
        .and_text(records.details(solve))
}

/// Gives each entry of a session, with whether it is shown.
fn all_entries(session: &Session) -> impl Iterator<Item = (&LogEntry, bool)> {
    let hidden = session.hidden.iter().map(|entry| (entry, false));
    hidden.chain(
        session
            .entries
            .iter()
            .map(|entry| (entry, !entry.is_deleted)),
    )
}

impl Before {
    fn of(log: &Log) -> Self {
        let mut before = Self::default();
        for (index, session) in log.sessions.all.iter().enumerate() {
            before.sessions.push(session.name.clone());
            for (entry, is_shown) in all_entries(session) {
                let note = log.solve(entry).note.into();
                let solve = SolveBefore {
                    time: entry.time,
                    note,
                    is_shown,
                    session: index,
                };
                before
                    .solves
                    .extend(log.heads(entry).map(|head| (head.id, solve.clone())));
            }
        }
        before
    }

    fn report(&self, log: &Log, session: &Session, theirs: &IdMap<()>) -> Imported {
        let mut report = Imported::of(&session.name);
        for (entry, is_shown) in all_entries(session) {
            let known = log
                .heads(entry)
                .filter_map(|head| self.solves.get(&head.id));
            let Some(before) = known.max_by_key(|before| before.is_shown) else {
                report.added += usize::from(is_shown);
                continue;
            };
            report.deleted += usize::from(before.is_shown && !is_shown);
            report.restored += usize::from(!before.is_shown && is_shown);
            if before.is_shown && is_shown {
                report.known +=
                    usize::from(log.heads(entry).any(|head| theirs.contains_key(&head.id)));
                report.updated.extend(before.difference(log, entry));
                report.note_former_name(&self.sessions[before.session]);
            }
        }
        report
    }
}

impl SolveBefore {
    fn difference(&self, log: &Log, entry: &LogEntry) -> Option<Difference> {
        let note = log.solve(entry).note;
        let mut edits = Vec::new();
        if entry.time != self.time {
            edits.push(Edit::Time(entry.time));
        }
        if note != self.note {
            edits.push(Edit::Note(note.into()));
        }
        (!edits.is_empty()).then_some(Difference {
            time: self.time,
            edits,
        })
    }
}
