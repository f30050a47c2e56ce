//! The solves of one session, as a file has them.

use super::error::{ErrorAt, ImportErrorKind};
use crate::timer::solve::Solve;

/// The largest file holds some three million real ones.
pub(crate) const MAX_SOLVES: usize = 4_000_000;

#[derive(Default)]
pub(crate) struct List<'a> {
    pub(in crate::timer) session: String,
    pub(in crate::timer) puzzle: String,
    pub(in crate::timer) solves: Vec<Solve<'a>>,
}

/// What a file holds.
pub(super) enum Contents<'a> {
    Sessions(Vec<List<'a>>),
    /// One list without a name.
    Solves(Vec<Solve<'a>>),
}

/// Counts a file's solves, so that a run of tiny ones cannot use up the memory.
#[derive(Default)]
pub(super) struct Count(usize);

impl Count {
    #[inline]
    pub(super) fn add(&mut self, at: usize) -> Result<(), ErrorAt> {
        self.0 += 1;
        match self.0 > MAX_SOLVES {
            true => Err(ErrorAt(ImportErrorKind::TooManySolves, at)),
            false => Ok(()),
        }
    }
}

impl List<'_> {
    /// Each solve's line in the store repeats the names of its session and its puzzle.
    pub(super) fn name_bytes(&self) -> u64 {
        let names = self.session.len() + self.puzzle.len();
        names as u64 * self.solves.len() as u64
    }
}
