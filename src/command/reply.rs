//! What a question gives back: an answer and its change to the game, or the search for them.

use super::answer::Answer;
use super::error::LineError;
use super::event::Event;
use crate::cube::Cube;
use crate::game::Offer;
use crate::method::Tutor;
use crate::notation::Algorithm;
use crate::search::Monitor;

/// A search that needs nothing from the context, so that a batch can run on several threads.
pub(crate) type Job = Box<dyn Fn(&mut Monitor) -> Result<Reply, LineError> + Send + Sync>;

pub(crate) enum Work {
    Done(Box<Reply>),
    Search(Job),
}

pub(crate) struct Reply {
    pub(crate) answer: Answer,
    /// What the answer does to the game. The shell form has none.
    pub(super) change: Change,
}

pub(super) enum Change {
    None,
    Restart(Algorithm),
    Mix(Algorithm),
    Load {
        cube: Cube,
        has_own_colors: bool,
    },
    /// It counts only if it is for the game's own cube. A hint also brings the tutor up to date.
    Offer(Offer, Option<Tutor>),
    /// The guide goes on as it is.
    Continue,
}

/// Any kind of answer.
pub(super) trait IntoReply: Into<Answer> {
    fn with(self, change: Change) -> Reply {
        let answer = self.into();
        Reply { answer, change }
    }
}

impl<T: Into<Answer>> IntoReply for T {}

impl Reply {
    /// The event for the moves that it offers, if it offers any.
    pub(crate) fn offer(&self) -> Option<Event<'_>> {
        match &self.change {
            Change::Offer(offer, _) => Some(Event::Offered(&offer.helper, (&offer.cube).into())),
            _ => None,
        }
    }
}

impl Work {
    pub(super) fn search(
        job: impl Fn(&mut Monitor) -> Result<Reply, LineError> + Send + Sync + 'static,
    ) -> Self {
        Self::Search(Box::new(job))
    }
}

impl From<Reply> for Work {
    fn from(reply: Reply) -> Self {
        Self::Done(Box::new(reply))
    }
}

impl<T: Into<Answer>> From<T> for Work {
    fn from(answer: T) -> Self {
        answer.with(Change::None).into()
    }
}
