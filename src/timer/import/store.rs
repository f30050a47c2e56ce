//! This module reads the `times.txt` of another computer.

use super::causes::{ErrorAt, NEWER_STORE};
use super::list::{Contents, Traits};
use crate::text::{Phrase, path_text};
use crate::timer::store::log::Log;
use crate::timer::store::record::TITLE;
use std::path::Path;

const TRAITS: Traits = Traits {
    is_by_date: false,
    has_penalties: true,
    has_notes: true,
};

pub(super) fn fits(bytes: &[u8]) -> bool {
    bytes.trim_ascii_start().starts_with(TITLE.as_bytes())
}

/// A store that is to go under another name is no part of this history, and is read as lists.
pub(super) fn read<'a>(
    bytes: Vec<u8>,
    is_renamed: bool,
    path: &Path,
) -> Result<Contents<'a>, Phrase> {
    let mut log = Log::of(bytes);
    if log.newer_version().is_some() {
        return Err(NEWER_STORE);
    }
    let mut contents = Contents::default();
    contents.damage = [
        log.damaged_lines(&path_text(path)),
        log.unfinished_end(&path_text(path)),
    ]
    .concat();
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
