//! What a command gives back, and where that goes.

use std::io;
use std::io::Write;
use std::time::Duration;

use super::report::LineOutcome;
use super::services::Services;
use crate::cube::{Hold, Mode};
use crate::error::{Error, Result};
use crate::formats::json::{Members, Value};
use crate::formats::time::Time;
use crate::game::{Ending, Game, Helper, Offer, TurnSink};
use crate::search::{Control, Progress};
use crate::solver::OptimalSolver;
use crate::text::{Language, Message};
use crate::view::page::Page;

/// What a command has to say. It words itself, from the pieces in `view`.
pub(crate) trait Answer: Send {
    /// Gives the keys that `json` can give, for `help json`. Round brackets hold the keys of an
    /// inner object, and square ones those of a list's objects.
    fn keys() -> &'static str
    where
        Self: Sized;

    fn text(&self, page: Page) -> String;

    /// Keys and codes are never translated.
    fn json(&self, page: Page) -> Members<'_>;

    /// A line that is too long for a terminal is broken between words. An answer that a program is
    /// to read again, or that may be huge, writes itself otherwise.
    fn write(&self, page: Page, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(page.fitted(self.text(page)).as_bytes())
    }

    /// Says whether its text takes several lines, so that a batch sets it off by a blank one.
    fn is_paragraph(&self) -> bool {
        true
    }

    /// Says whether it only guides or confirms, so that `--quiet` leaves it out.
    fn is_advice(&self) -> bool {
        false
    }

    /// Says whether it makes the shell form fail, though nothing is wrong with its line.
    fn is_failure(&self) -> bool {
        false
    }
}

/// An answer that is nothing but text.
pub(crate) struct Prose<F>(pub(crate) F);

/// Gives the keys of any `Prose`.
pub(crate) fn text_keys() -> &'static str {
    "text"
}

impl<F: Fn(Page) -> String + Send> Answer for Prose<F> {
    fn keys() -> &'static str {
        text_keys()
    }

    fn text(&self, page: Page) -> String {
        self.0(page)
    }

    fn json(&self, page: Page) -> Members<'_> {
        vec![("text", Value::text(self.0(page)))]
    }

    fn is_paragraph(&self) -> bool {
        false
    }
}

/// The screen, as a command sees it. An error from it stops the command at once.
pub(crate) trait Sink: TurnSink {
    fn page(&self) -> Page;

    fn answer(&mut self, answer: &dyn Answer) -> io::Result<()>;

    /// Prints something in a game that no line has asked for. JSON leaves it out.
    fn say(&mut self, text: &str) -> io::Result<()>;

    /// Prints as `say` does, but `--quiet` leaves it out too.
    fn advise(&mut self, text: &str) -> io::Result<()>;

    /// Says that the answer just given can be played.
    fn offer(&mut self, helper: &Helper, hold: Hold) -> io::Result<()>;

    fn report(&mut self, error: &Error, outcome: LineOutcome) -> io::Result<()>;

    fn notices(&mut self, notices: &[Message]) -> io::Result<()>;

    /// Shows how far a search has come, with an estimate of the time left.
    fn progress(&mut self, progress: &Progress, left: Option<Duration>) -> io::Result<()>;

    /// Words all that follows for this mode and language.
    fn switch(&mut self, mode: Mode, language: Language);
}

pub(crate) struct Reply {
    pub(crate) answer: Box<dyn Answer>,
    /// The notices come before the answer.
    pub(super) notices: Vec<Message>,
    /// These moves become the guide, if they are for the game's own cube.
    pub(crate) offer: Option<Offer>,
    /// This is what else the answer does to the game. The shell form has no game.
    pub(super) change: Option<Box<Change>>,
}

type Change = dyn FnOnce(&mut Game, &mut dyn Sink) -> io::Result<()> + Send;

impl Reply {
    pub(crate) fn new(answer: impl Answer + 'static) -> Self {
        Self {
            answer: Box::new(answer),
            notices: Vec::new(),
            offer: None,
            change: None,
        }
    }

    pub(crate) fn noting(mut self, notices: impl IntoIterator<Item = Message>) -> Self {
        self.notices.extend(notices);
        self
    }

    pub(crate) fn offering(self, offer: Option<Offer>) -> Self {
        Self { offer, ..self }
    }

    pub(crate) fn changing(
        self,
        change: impl FnOnce(&mut Game, &mut dyn Sink) -> io::Result<()> + Send + 'static,
    ) -> Self {
        Self {
            change: Some(Box::new(change)),
            ..self
        }
    }
}

/// A question's reply, or the slow part of the way to it.
pub(crate) enum Work {
    Done(Box<Reply>),
    Search(Job),
    /// It has the clock and every thread to itself, and the optimal solver, even in a batch.
    Alone(LoneJob),
}

/// It needs nothing but itself, so that a batch can run on several threads.
pub(crate) type Job = Box<dyn Fn(&mut Control, &mut Preview) -> Result<Reply> + Send + Sync>;

/// Shows the start of an answer before the rest is known.
pub(crate) type Preview<'a> = dyn FnMut(&dyn Answer) + 'a;

type LoneJob = Box<dyn FnOnce(&mut OptimalSolver, &mut Control, &mut Preview) -> Result<Reply>>;

impl From<Reply> for Work {
    fn from(reply: Reply) -> Self {
        Self::Done(Box::new(reply))
    }
}

impl Work {
    pub(crate) fn done(answer: impl Answer + 'static) -> Self {
        Reply::new(answer).into()
    }

    /// Gives a search that ends after some time, if one is given.
    pub(crate) fn within(limit: Option<Duration>, job: Job) -> Self {
        if limit.is_none() {
            return Self::Search(job);
        }
        Self::Alone(Box::new(move |_, control, preview| {
            control.set_time_limit(limit);
            job(control, preview)
        }))
    }

    pub(crate) fn search(
        job: impl Fn(&mut Control) -> Result<Reply> + Send + Sync + 'static,
    ) -> Self {
        Self::Search(Box::new(move |control, _| job(control)))
    }
}

/// What comes after a line.
#[must_use]
pub(crate) enum Flow {
    Continue,
    End(Ending),
    /// The timer takes over.
    Practise(Box<dyn Practice>),
}

impl From<Option<Ending>> for Flow {
    fn from(ending: Option<Ending>) -> Self {
        ending.map_or(Self::Continue, Self::End)
    }
}

/// A prompt of its own, at which solves are timed or steps are drilled.
pub(crate) trait Practice {
    fn prompt(&self) -> String;

    /// Says whether it takes times. A drill of a step takes moves.
    fn is_timed(&self) -> bool;

    fn has_inspection(&self, services: &Services) -> bool;

    /// Says whether a line gives up the solve that is under way.
    fn gives_up(&self, line: &[u8]) -> bool;

    /// Gives the words that Tab offers after some text, for a word that has been begun.
    fn words_after(&self, text: &str, begun: &str, services: &Services) -> Vec<String>;

    /// `has_bar` says whether the space bar works, which needs single keys.
    fn open(
        &mut self,
        has_bar: bool,
        services: &mut Services,
        sink: &mut dyn Sink,
    ) -> Result<(), Failure>;

    fn take_line(
        &mut self,
        line: &[u8],
        services: &mut Services,
        sink: &mut dyn Sink,
    ) -> Result<Flow, Failure>;

    /// Takes a time from the clock. Its penalty is the inspection's.
    fn take_time(
        &mut self,
        time: Time,
        services: &mut Services,
        sink: &mut dyn Sink,
    ) -> Result<(), Failure>;
}

/// A failure says why a line was not carried out to its end.
pub(crate) enum Failure {
    Line(Box<Error>),
    Output(io::Error),
}
impl<E: Into<Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Line(Box::new(error.into()))
    }
}
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}
