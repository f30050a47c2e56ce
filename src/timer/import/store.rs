//! This module reads the `times.txt` of another computer.

use super::list::{Contents, Traits};
use super::{ErrorAt, ImportErrorKind};
use crate::timer::store::Damage;
use crate::timer::store::log::Log;
use crate::timer::store::record::TITLE;

const TRAITS: Traits = Traits {
    is_by_date: false,
    has_penalties: true,
    has_notes: true,
};

pub(super) fn fits(bytes: &[u8]) -> bool {
    bytes.trim_ascii_start().starts_with(TITLE.as_bytes())
}

/// A store that is to go under another name is no part of this history, and is read as lists.
pub(super) fn read<'a>(bytes: Vec<u8>, is_renamed: bool) -> Result<Contents<'a>, ImportErrorKind> {
    let mut log = Log::of(bytes);
    if log.newer_version().is_some() {
        return Err(ImportErrorKind::NewerStore);
    }
    let mut contents = Contents::default();
    contents.damage = Damage::of(&mut log);
    if is_renamed {
        add_lists(&log, &mut contents).map_err(|fault| fault.0)?;
    } else {
        contents.store = Some(log);
    }
    Ok(contents)
}

fn add_lists(log: &Log, contents: &mut Contents) -> Result<(), ErrorAt> {
    for session in log.sessions() {
        let list = contents.place(session, TRAITS);
        contents.lists[list].puzzle = log.puzzle(session).unwrap_or_default().into();
        for entry in log.solves(session) {
            contents.add(list, &log.solve(entry), 0)?;
        }
    }
    Ok(())
}
