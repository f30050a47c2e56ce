//! Importing another store adds its records that this one lacks, and that is all.

use std::collections::HashSet;
use std::hash::Hash;

use super::Store;
use super::id::{Id, IdMap};
use super::lines::RecordWriter;
use super::log::Log;
use super::record::SolveRecord;
use super::records::Records;
use super::report::Imported;
use crate::error::Result;

impl Store<'_> {
    pub(crate) fn unite(&mut self, other: Log) -> Result<Vec<Imported>> {
        self.append(|log, lines| write_missing(&log.records, &other.records, lines))?;
        let theirs = HashSet::from_iter(other.records.solves.iter().map(|solve| solve.id));
        drop(other);
        let before = std::mem::take(&mut self.log);
        self.refresh()?;
        Ok(reports(&before, &self.log, &theirs))
    }
}

/// A record that differs from one of ours only by a lower rank could change nothing.
fn write_missing(ours: &Records, theirs: &Records, lines: &mut RecordWriter) {
    lines.is_import = true;
    let mut ranks = IdMap::default();
    let mut is_news = |records: &Records, solve: &SolveRecord| {
        let (best, rank) = (
            ranks.entry(content(records, solve)).or_default(),
            Some(solve.rank()),
        );
        std::mem::replace(best, rank.max(*best)) < rank
    };
    for solve in &ours.solves {
        is_news(ours, solve);
    }
    for solve in theirs.solves.iter().filter(|solve| is_news(theirs, solve)) {
        lines.solve(solve, &theirs.homes[&solve.home], theirs);
    }
    let mut known = HashSet::<_>::from_iter(&ours.changes);
    for change in theirs.changes.iter().filter(|change| known.insert(change)) {
        lines.change(change);
    }
}

/// Hashes all that a record says but its weight and its place.
fn content(records: &Records, solve: &SolveRecord) -> Id {
    let mut id = solve.id.and_text(records.texts(solve));
    (solve.home, solve.stamp, solve.is_timed, solve.time).hash(&mut id);
    id
}

/// Says what has become of each solve. `theirs` has the ids of the other store.
fn reports(before: &Log, log: &Log, theirs: &HashSet<Id>) -> Vec<Imported> {
    let (known, mut reports) = (before.entries_by_id(), Vec::new());
    for entry in log.all_entries() {
        let report = Imported::among(&mut reports, log.session(entry));
        let olds = log.ids(entry).filter_map(|id| known.get(&id));
        match (olds.max_by_key(|old| old.is_shown()), entry.is_shown()) {
            (None, is_shown) => report.added += usize::from(is_shown),
            (Some(old), false) => report.deleted += usize::from(old.is_shown()),
            (Some(old), true) if !old.is_shown() => report.restored += 1,
            (Some(old), true) => {
                report.known += usize::from(log.ids(entry).any(|id| theirs.contains(&id)));
                report.compare(before.session(old), &before.solve(old), &log.solve(entry));
            }
        }
    }
    reports.retain(Imported::says_anything);
    reports
}
