//! What the game tells whoever is watching.

use std::io;

use super::{Entry, Fault, History, Topic};
use crate::analysis::Analysis;
use crate::cube::{Cube, Move};
use crate::method::beginner::{Step, Tutor};
use crate::notation::Algorithm;

/// An error from the audience stops the game at once.
pub(crate) trait Audience {
    fn tell(&mut self, event: Event) -> io::Result<()>;

    /// A quarter turn and the cube after it: the one event that comes by the million.
    fn watch(&mut self, quarter: Move, cube: &Cube) -> io::Result<()>;
}

#[derive(Clone, Copy)]
pub(crate) enum Event<'a> {
    /// Turns follow, one by one.
    Turning,
    /// The cube has changed in one go.
    Changed(&'a Cube),
    Answered(&'a Answer),
    /// `play` would now play the answer just given.
    Offered(Helper),
    /// `enter` waits for a face.
    Asked(&'a Entry),
    Refused(&'a Fault),
    /// The line is faulty, and as much of it as makes sense is carried out.
    Warned(&'a Fault),
}

pub(crate) enum Answer {
    Help(Topic),
    Net(Cube),
    State(String),
    Moves(Algorithm),
    Analysis(Box<Analysis>),
    Verdict { solved: bool, face_turns: u64 },
    History(History),
    Hint(Box<Step>),
    Lesson(Vec<Step>),
    AlreadySolved,
    EntryCancelled,
}

impl Answer {
    pub(super) fn hint(tutor: &mut Tutor, cube: &Cube) -> Self {
        let step = tutor.hint(cube).map(Box::new);
        step.map_or(Self::AlreadySolved, Self::Hint)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Helper {
    Solver,
    Tutor,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ending {
    Quit,
    Won {
        /// The winning line went on after the winning turn.
        line_unfinished: bool,
    },
    /// A faulty line, under strict rules.
    Stopped,
}
