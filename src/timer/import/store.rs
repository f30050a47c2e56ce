//! The `times.txt` of another computer.

use super::list::{Contents, Traits};
use super::{ErrorAt, ImportErrorKind};
use crate::timer::store::Damage;
use crate::timer::store::log::Log;
use crate::timer::store::record::TITLE;

const TRAITS: Traits = Traits {
    is_by_date: true,
    has_penalties: true,
    has_notes: true,
    has_deletions: true,
};

pub(super) fn fits(text: &str) -> bool {
    text.trim_start().starts_with(TITLE)
}

pub(super) fn read(text: &str, contents: &mut Contents) -> Result<(), ErrorAt> {
    let mut log = Log::default();
    log.text = text.into();
    log.catch_up();
    if log.newer_version().is_some() {
        return Err(ErrorAt(ImportErrorKind::NewerStore, 0));
    }
    for session in log.sessions() {
        add_session(&log, session, contents)?;
    }
    contents.damage = Damage::of(&mut log);
    Ok(())
}

/// A solve with a new time comes with its first, by which this store may know it.
fn add_session(log: &Log, session: &str, contents: &mut Contents) -> Result<(), ErrorAt> {
    let place = contents.place(session, TRAITS);
    contents.lists[place].former_names = log.former_names(session).to_vec();
    for entry in log.entries_of(session) {
        let first = log.first_time(entry);
        let mut solve = log.solve(entry);
        solve.time = first.unwrap_or(solve.time);
        let row = contents.add(place, &solve, 0)?;
        row.is_deleted = entry.is_deleted;
        row.is_as_timed = entry.is_as_timed();
        if first.is_some() {
            contents.lists[place].set_new_time(entry.time);
        }
    }
    Ok(())
}
