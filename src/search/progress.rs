//! How a long search tells of its progress, and is stopped.

use std::ops::ControlFlow;

use crate::notation::Algorithm;

/// Called several times a second, on the thread that began the search. `Break` stops the search.
pub(crate) type Monitor<'a> = dyn FnMut(&Progress) -> ControlFlow<()> + 'a;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Task {
    #[default]
    Searching,
    MakingTable,
    /// Another process is making it.
    AwaitingTable,
}

/// How far a search has come.
#[derive(Clone, Debug, Default)]
pub(crate) struct Progress {
    pub(crate) task: Task,
    pub(crate) best: Option<Algorithm>,
    /// Every shorter solution is ruled out.
    pub(crate) at_least: usize,
    /// But for so many that a list has already.
    pub(crate) listed: usize,
    /// The share of the task that is done, from 0 to 1, where it can be told.
    pub(crate) done: Option<f64>,
}

impl Progress {
    pub(crate) fn best_length(&self) -> usize {
        self.best
            .as_ref()
            .map_or(usize::MAX, |best| best.moves().count())
    }
}

/// The monitor of a search that nobody watches.
pub(crate) fn unwatched(_: &Progress) -> ControlFlow<()> {
    ControlFlow::Continue(())
}
