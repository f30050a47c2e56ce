//! What an import has changed.

use super::edits::Edit;
use crate::formats::time::Time;

/// What became of one session's solves.
#[derive(Default)]
pub(crate) struct Imported {
    pub(crate) session: String,
    /// The sessions that its solves were in, before another computer renamed or merged those.
    pub(crate) former_names: Vec<String>,
    pub(crate) added: usize,
    /// The file's solves that were here already, whether or not they differ.
    pub(crate) known: usize,
    pub(crate) updated: Vec<Difference>,
    /// The solves that stay as they are here, because the file's version is older or was overruled.
    pub(crate) passed_over: Vec<Difference>,
    pub(crate) deleted: usize,
    pub(crate) restored: usize,
}

/// A solve that the file has otherwise than the store had it.
pub(crate) struct Difference {
    /// The time that the store had.
    pub(crate) time: Time,
    /// The edits that make it as the file has it.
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
