//! Where the events of one line go.

use std::io;

use super::output::Console;
use crate::command::commands::play::PlayAnswer;
use crate::command::{Answer, Blame, Event, EventSink, LineError, Options};
use crate::cube::{Cube, Move};
use crate::game::TurnSink;
use crate::view::{LineOutcome, Place, Source, json, text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    Game,
    /// A game's answers and errors alone.
    Quiet,
    /// Answers, and `error` in the place of one.
    Shell,
    /// The events of a line add to one object.
    Json,
    /// Each event has an object of its own.
    JsonEvents,
}

pub(super) struct Screen<'a, 'b> {
    pub(super) console: &'a mut Console<'b>,
    pub(super) source: Source<'a>,
    pub(super) format: Format,
}

impl Format {
    pub(super) fn of_game(options: &Options) -> Self {
        match options {
            Options { json: true, .. } => Self::Json,
            Options { quiet: true, .. } => Self::Quiet,
            _ => Self::Game,
        }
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
            Format::Game => self.draw(cube),
            Format::Quiet | Format::Shell | Format::Json | Format::JsonEvents => Ok(()),
        }
    }
}

impl EventSink for Screen<'_, '_> {
    fn tell(&mut self, event: Event) -> io::Result<()> {
        match self.format {
            _ if self.console.prepare(event)? => Ok(()),
            Format::Json => self.add_members(event),
            Format::JsonEvents => self
                .add_members(event)
                .and_then(|()| self.console.end_object()),
            Format::Shell => self.tell_shell(event),
            Format::Game | Format::Quiet => self.tell_game(event),
        }
    }
}

impl Screen<'_, '_> {
    fn add_members(&mut self, event: Event) -> io::Result<()> {
        let Console {
            page, mode, place, ..
        } = *self.console;
        let members = json::event_members(page, mode, place, event, self.source);
        self.console.add_members(members)
    }

    fn draw(&mut self, cube: &Cube) -> io::Result<()> {
        self.console.print("\n")?;
        self.console.net(None, cube)
    }

    fn tell_game(&mut self, event: Event) -> io::Result<()> {
        let Console {
            page, mode, place, ..
        } = *self.console;
        match event {
            _ if self.format == Format::Quiet && event.is_advice() => Ok(()),
            Event::Answered(Answer::Play(PlayAnswer::Net(cube))) => self.draw(cube),
            Event::Answered(answer) => self.console.answer(answer),
            Event::Refused(error) => self.report(error, LineOutcome::Refused),
            Event::Warned(error) => self.report(error, LineOutcome::CarriedOut),
            _ => {
                let news = text::news(page, mode, place, event, &mut self.console.told);
                self.console.print(&news)
            }
        }
    }

    /// What is meant for people goes to stderr, and only where people read both streams.
    fn tell_shell(&mut self, event: Event) -> io::Result<()> {
        let is_watched = self.console.page.on_terminal && self.console.error_page.on_terminal;
        match event {
            Event::Answered(answer) => self.console.answer(answer),
            Event::Refused(error) => {
                if error.blame() != Blame::File {
                    self.console.print("error\n")?;
                }
                self.report(error, LineOutcome::Refused)
            }
            Event::Offered(..) if is_watched => {
                let Console {
                    error_page, mode, ..
                } = *self.console;
                let told = &mut self.console.told;
                let offer = text::news(error_page, mode, Place::Shell, event, told);
                self.console.remark(&offer)
            }
            _ => Ok(()),
        }
    }

    fn report(&mut self, error: &LineError, outcome: LineOutcome) -> io::Result<()> {
        self.console.report(error, self.source, outcome)
    }
}
