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
        let place = contents.place(session, TRAITS);
        for entry in log.entries_of(session) {
            contents.add(place, &log.solve(entry), 0)?.is_deleted = entry.is_deleted;
        }
    }
    contents.damage = Damage::of(&mut log);
    Ok(())
}
