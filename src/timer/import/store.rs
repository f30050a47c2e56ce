//! Reads the `times.txt` of another computer.

use super::causes::NEWER_STORE;
use super::list::Contents;
use crate::formats::Parsed;
use crate::text::Phrase;
use crate::timer::store::log::Log;
use std::path::Path;

/// A store that is to go under another name is no part of this history, and is read as lists.
pub(super) fn read<'a>(
    bytes: &[u8],
    is_renamed: bool,
    path: &Path,
) -> Result<Contents<'a>, Phrase> {
    let mut log = Log::default();
    if log.read(bytes).is_err() || log.newer_version().is_some() {
        return Err(NEWER_STORE);
    }
    let mut contents = Contents::default();
    contents.damage = log.damage(path);
    if is_renamed {
        add_lists(&log, &mut contents).map_err(|fault| fault.0)?;
    } else {
        contents.store = Some(log);
    }
    Ok(contents)
}

fn add_lists(log: &Log, contents: &mut Contents) -> Parsed {
    for session in log.sessions() {
        contents.list(session).puzzle = log.puzzle(session).unwrap_or_default().into();
        for entry in log.solves(session) {
            contents.add(session, &log.solve(entry), 0)?;
        }
    }
    Ok(())
}
