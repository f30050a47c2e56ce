//! Where the events of one line go, and the prompt before it.

use std::io;

use super::input::Lines;
use super::output::Console;
use crate::command::commands::play::PlayAnswer;
use crate::command::{Answer, Blame, Event, EventSink, LineError, Options};
use crate::cube::{Cube, Move};
use crate::game::{Game, TurnSink};
use crate::view::{LineOutcome, Place, ProgramError, Source, echo, json, text};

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
            _ => self.console.print(&text::news(page, mode, place, event)),
        }
    }

    /// What is meant for people goes to stderr, and only where people read both streams.
    fn tell_shell(&mut self, event: Event) -> io::Result<()> {
        let Console {
            page, error_page, ..
        } = *self.console;
        match event {
            Event::Answered(answer) => self.console.answer(answer),
            Event::Refused(error) => {
                if error.blame() != Blame::File {
                    self.console.print("error\n")?;
                }
                self.report(error, LineOutcome::Refused)
            }
            Event::Offered(..) if page.on_terminal && error_page.on_terminal => {
                let offer = text::news(error_page, self.console.mode, Place::Shell, event);
                self.console.remark(&offer)
            }
            _ => Ok(()),
        }
    }

    fn report(&mut self, error: &LineError, outcome: LineOutcome) -> io::Result<()> {
        self.console.report(error, self.source, outcome)
    }
}

/// A prompt, the line that answers it, and the screen for that line's events.
pub(super) struct Dialogue<'a, 'b> {
    pub(super) lines: Lines<'b>,
    pub(super) console: &'a mut Console<'b>,
    pub(super) format: Format,
}

impl<'a, 'b> Dialogue<'a, 'b> {
    pub(super) fn new(format: Format, lines: Lines<'b>, console: &'a mut Console<'b>) -> Self {
        Self {
            lines,
            console,
            format,
        }
    }

    /// Says whether there was a line.
    #[inline]
    pub(super) fn read_line(&mut self, prompt: &str) -> Result<bool, ProgramError> {
        if self.format != Format::Game {
            return self.lines.advance(&mut self.console.out);
        }
        self.console.print(prompt)?;
        let has_line = self.lines.advance(&mut self.console.out)?;
        if !has_line || !self.lines.is_typed {
            echo(&mut self.console.out, self.lines.source().bytes)?;
        }
        Ok(has_line)
    }

    /// In JSON, each line of a game gets one object; a blank one only if it did something.
    #[inline]
    pub(super) fn end_line(&mut self, game: &Game) -> io::Result<()> {
        if self.format == Format::Json && (self.console.is_in_object || !self.lines.is_blank()) {
            self.console.add_members(json::game_members(game, None))?;
        }
        self.console.end_object()
    }

    /// The line that was read last.
    #[inline]
    pub(super) fn line(&mut self) -> (Result<&[u8], LineError>, Screen<'_, 'b>) {
        let screen = Screen {
            console: self.console,
            source: self.lines.source(),
            format: self.format,
        };
        (self.lines.whole(), screen)
    }
}
