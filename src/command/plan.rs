//! What `timer` and `train` set out to do.

use super::options::{Options, Side};
use crate::method::{Case, CaseSet};

pub(crate) struct Plan {
    pub(super) exercise: Exercise,
    /// Those of the line that asked for it, with a session.
    pub(crate) options: Options,
}

pub(crate) enum Exercise {
    Solves,
    Cases(CaseSet, Vec<&'static Case>),
    /// An OLL, and the PLL that it leaves.
    LastLayers,
    Crosses(Side),
}

impl Plan {
    pub(super) fn new(exercise: Exercise, usual_session: &str, options: &Options) -> Self {
        let mut options = options.clone();
        options
            .session
            .get_or_insert_with(|| usual_session.to_owned());
        Self { exercise, options }
    }

    pub(super) fn session(&self) -> &str {
        self.options.session.as_deref().unwrap_or_default()
    }
}

impl Exercise {
    pub(super) fn command(&self) -> &'static str {
        match self {
            Self::Solves => "timer",
            _ => "train",
        }
    }
}
