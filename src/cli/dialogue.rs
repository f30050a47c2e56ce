//! A prompt, the line that answers it, and the screen for that line's events.

use std::io;

use super::console::Console;
use super::input::Lines;
use super::screen::{Format, Screen};
use crate::command::{LineError, Options};
use crate::game::Game;
use crate::view::{ProgramError, echo, game_members};

pub(super) struct Dialogue<'a, 'b> {
    pub(super) lines: Lines<'b>,
    pub(super) console: &'a mut Console<'b>,
    pub(super) format: Format,
}

impl<'a, 'b> Dialogue<'a, 'b> {
    pub(super) fn new(options: &Options, lines: Lines<'b>, console: &'a mut Console<'b>) -> Self {
        let format = match (options.json, options.quiet) {
            (true, _) => Format::Json,
            (_, true) => Format::Quiet,
            _ => Format::Game,
        };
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
            self.console.add_members(game_members(game, None))?;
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
