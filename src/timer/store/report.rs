//! This module records what an import has changed.

use super::edits::Edit;
use crate::formats::time::Time;

/// This says what an import did with one session's solves.
#[derive(Default)]
pub(crate) struct Imported {
    pub(crate) session: String,
    /// The solves were in these sessions before another computer renamed or merged those.
    pub(crate) former_names: Vec<String>,
    pub(crate) added: usize,
    /// This many of the file's solves were here already, whether or not they differ.
    pub(crate) known: usize,
    pub(crate) updated: Vec<Difference>,
    /// These solves stay as they are here, because the file's version is older or was overruled.
    pub(crate) passed_over: Vec<Difference>,
    pub(crate) deleted: usize,
    pub(crate) restored: usize,
}

/// A difference is a solve that the file does not have as the store had it.
pub(crate) struct Difference {
    /// The store had this time.
    pub(crate) time: Time,
    /// These edits make the solve as the file has it.
    pub(crate) edits: Vec<Edit>,
}

impl Imported {
    pub(in crate::timer) fn of(session: &str) -> Self {
        Self {
            session: session.to_owned(),
            ..Self::default()
        }
    }

    pub(super) fn note_former_name(&mut self, name: &str) {
        if name != self.session && !self.former_names.iter().any(|former| former == name) {
            self.former_names.push(name.to_owned());
        }
    }

    pub(in crate::timer) fn says_anything(&self) -> bool {
        self.added + self.known + self.updated.len() + self.deleted + self.restored > 0
            || !self.former_names.is_empty()
    }
}
