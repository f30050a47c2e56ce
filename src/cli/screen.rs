//! A screen takes the answers to one line, and writes them in the chosen format.

use std::io;
use std::io::Write;
use std::time::Duration;

use super::output::Console;
use crate::cube::{Cube, Hold, Mode, Move};
use crate::dispatch::{Answer, JSON, LineOutcome, Options, QUIET, Sink};
use crate::error::{Blame, Error};
use crate::formats::json::Members;
use crate::game::{Helper, TurnSink};
use crate::search::Progress;
use crate::text::{Language, Message};
use crate::view::guide::offer;
use crate::view::page::{Page, Source};
use crate::view::search::progress_line;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    Game,
    /// A quiet game prints only its answers and errors.
    Quiet,
    /// The shell form prints answers, and `error` in the place of one that failed.
    Shell,
    /// All the answers to a line go into one JSON object.
    Json,
    /// Each answer has an object of its own.
    JsonEvents,
}

pub(super) struct Screen<'a, 'b> {
    pub(super) console: &'a mut Console<'b>,
    pub(super) source: Source<'a>,
    pub(super) format: Format,
}

impl Format {
    pub(super) fn of_game(options: &Options) -> Self {
        match (options.has(&JSON), options.has(&QUIET)) {
            (true, _) => Self::Json,
            (_, true) => Self::Quiet,
            _ => Self::Game,
        }
    }

    fn is_json(self) -> bool {
        matches!(self, Self::Json | Self::JsonEvents)
    }
}

impl TurnSink for Screen<'_, '_> {
    fn turning(&mut self) -> io::Result<()> {
        self.console.print("\n")
    }

    fn turned(&mut self, quarter: Move, cube: &Cube) -> io::Result<()> {
        self.console.net(Some(quarter), cube)
    }

    fn changed(&mut self, cube: &Cube) -> io::Result<()> {
        match self.format {
            Format::Game => self
                .console
                .print("\n")
                .and_then(|()| self.console.net(None, cube)),
            Format::Quiet | Format::Shell | Format::Json | Format::JsonEvents => Ok(()),
        }
    }
}

impl Sink for Screen<'_, '_> {
    fn page(&self) -> Page {
        self.console.page
    }

    fn answer(&mut self, answer: &dyn Answer) -> io::Result<()> {
        self.console.show_status("")?;
        match self.format {
            Format::Json | Format::JsonEvents => self.add_members(answer.json(Page {
                colored: false,
                ..self.page()
            })),
            Format::Quiet if answer.is_advice() => Ok(()),
            _ => answer.write(self.page(), &mut self.console.out),
        }
    }

    fn say(&mut self, text: &str) -> io::Result<()> {
        self.console.show_status("")?;
        self.console
            .print(if self.format.is_json() { "" } else { text })
    }

    fn advise(&mut self, text: &str) -> io::Result<()> {
        self.say(if self.format == Format::Game {
            text
        } else {
            ""
        })
    }

    /// In the shell form an offer goes to stderr, and only if both streams are terminals.
    fn offer(&mut self, helper: &Helper, hold: Hold) -> io::Result<()> {
        let Console {
            page,
            error_page,
            told,
            ..
        } = self.console;
        if self.format != Format::Shell {
            let text = offer(*page, helper, hold, told);
            return self.advise(&text);
        }
        let text = offer(*error_page, helper, hold, told);
        let is_watched = page.on_terminal && error_page.on_terminal;
        if is_watched {
            self.console.remark(&text)
        } else {
            Ok(())
        }
    }

    fn report(&mut self, error: &Error, outcome: LineOutcome) -> io::Result<()> {
        self.console.show_status("")?;
        if self.format.is_json() {
            let key = if outcome == LineOutcome::Refused {
                "error"
            } else {
                "warning"
            };
            return self.add_members(vec![(key, error.json(self.page(), self.source))]);
        }
        if self.format == Format::Shell && error.blame != Blame::File {
            self.console.print("error\n")?;
        }
        self.console.report(error, self.source, outcome)
    }

    fn notices(&mut self, notices: &[Message]) -> io::Result<()> {
        self.console.notices(notices)
    }

    fn progress(&mut self, progress: &Progress, left: Option<Duration>) -> io::Result<()> {
        let line = progress_line(
            self.console.error_page,
            self.console.has_keyboard,
            progress,
            left,
        );
        self.console.show_status(&line)?;
        self.console.out.flush()
    }

    fn switch(&mut self, mode: Mode, language: Language) {
        self.console
            .change_pages(|page| (page.mode, page.language) = (mode, language));
    }
}

impl Screen<'_, '_> {
    fn add_members(&mut self, members: Members) -> io::Result<()> {
        self.console.add_members(members)?;
        if self.format == Format::JsonEvents {
            self.console.end_object()?;
        }
        Ok(())
    }
}
