//! A dialogue shows a prompt, reads the line that answers it, and lends a screen for the reply.

use std::io;
use std::time::Duration;

use super::failure::ProgramError;
use super::input::Lines;
use super::output::Console;
use super::screen::{Format, Screen};
use super::typist::{Arrival, Prompt, Typist};
use crate::error::Result;
use crate::game::Game;
use crate::host::Host;
use crate::terminal::Key;
use crate::text::echo;
use crate::view::game::game_members;

pub(super) struct Dialogue<'a, 'b> {
    pub(super) lines: Lines<'b>,
    pub(super) console: &'a mut Console<'b>,
    pub(super) format: Format,
    /// There is no typist unless the program edits the lines itself.
    pub(super) typist: Option<Typist<'a>>,
    host: &'a dyn Host,
}

impl<'a, 'b> Dialogue<'a, 'b> {
    pub(super) fn new(
        format: Format,
        lines: Lines<'b>,
        console: &'a mut Console<'b>,
        host: &'a dyn Host,
    ) -> Self {
        let is_for_people = matches!(format, Format::Game | Format::Quiet);
        Self {
            typist: is_for_people.then(|| Typist::new(host)).flatten(),
            lines,
            console,
            format,
            host,
        }
    }

    #[inline]
    pub(super) fn read_line(&mut self, mut prompt: Prompt) -> Result<Arrival, ProgramError> {
        if self.format != Format::Game {
            prompt.text = "";
        }
        let arrival = match &mut self.typist {
            Some(typist) => typist.read_line(prompt, &mut self.lines, self.console)?,
            None => self.read_plain_line(prompt.text)?,
        };
        if self.lines.is_typed {
            self.console.measure(self.host);
        }
        Ok(arrival)
    }

    #[inline]
    fn read_plain_line(&mut self, prompt: &str) -> Result<Arrival, ProgramError> {
        if self.format == Format::Game {
            self.console.print(prompt)?;
        }
        let has_line = self.lines.advance(&mut self.console.out)?;
        if self.format == Format::Game && !(has_line && self.lines.is_typed) {
            echo(&mut self.console.out, self.lines.source().bytes)?;
        }
        Ok(if has_line {
            Arrival::Line
        } else {
            Arrival::EndOfInput
        })
    }

    /// Gives the next key and its time, unless there is no typist or `patience` runs out.
    pub(super) fn next_key(
        &mut self,
        prompt: Prompt,
        patience: Option<Duration>,
    ) -> Result<Option<(Key, Duration)>, ProgramError> {
        let read =
            |typist: &mut Typist| typist.next_key(prompt, patience, &mut self.lines, self.console);
        self.typist.as_mut().map_or(Ok(None), read)
    }

    /// Passes a key to the line editor. An `Arrival` means that the key has ended the line.
    pub(super) fn press(&mut self, key: Key, prompt: Prompt) -> io::Result<Option<Arrival>> {
        if matches!(key, Key::Enter | Key::LineEnd) {
            self.console.measure(self.host);
        }
        let press = |typist: &mut Typist| typist.press(key, prompt, &mut self.lines, self.console);
        self.typist.as_mut().map_or(Ok(None), press)
    }

    pub(super) fn has_text(&self) -> bool {
        self.typist.as_ref().is_some_and(|typist| {
            !typist.editor.line().is_empty() || typist.editor.search().is_some()
        })
    }

    pub(super) fn erase(&mut self) -> io::Result<()> {
        self.typist
            .as_mut()
            .map_or(Ok(()), |typist| typist.erase(self.console))
    }

    /// Says whether more than comments has come, and has not been read.
    pub(super) fn has_more(&mut self) -> bool {
        let keys = self.typist.iter().flat_map(|typist| typist.keys.unread());
        let mut arrived = Vec::from_iter(keys.copied());
        arrived.extend(self.host.arrived_input());
        self.lines.has_more(&arrived)
    }

    /// In JSON, each line of a game gets one object; a blank one only if it did something.
    #[inline]
    pub(super) fn end_line(&mut self, game: &Game) -> io::Result<()> {
        if self.format == Format::Json && (self.console.is_in_object || !self.lines.is_blank()) {
            self.console.add_members(game_members(game, None))?;
        }
        self.console.end_object()
    }

    #[inline]
    pub(super) fn line(&mut self) -> (Result<&[u8]>, Screen<'_, 'b>) {
        let screen = Screen {
            console: self.console,
            source: self.lines.source(),
            format: self.format,
        };
        (self.lines.whole(), screen)
    }
}
