//! The game's loop: prompt, read, play, draw.

use std::io;

use super::console::Console;
use super::lines::Lines;
use super::screen::{Format, Screen};
use super::status::Status;
use crate::command::{Interpreter, Options};
use crate::game::{Ending, OnSolve, Rules};
use crate::host::Host;
use crate::view::{PROMPT, ProgramError, echo, game_members};

/// On a terminal, a line of more turns draws only its last net.
const MOST_NETS_ON_TERMINAL: u64 = 1000;

pub(super) struct Session<'a, 'b> {
    interpreter: Interpreter<'a>,
    lines: Lines<'b>,
    console: &'a mut Console<'b>,
    host: &'a dyn Host,
    format: Format,
}

impl<'a, 'b> Session<'a, 'b> {
    pub(super) fn new(
        options: Options,
        lines: Lines<'b>,
        console: &'a mut Console<'b>,
        host: &'a dyn Host,
    ) -> Self {
        let format = match (options.json, options.quiet) {
            (true, _) => Format::Json,
            (_, true) => Format::Quiet,
            _ => Format::Game,
        };
        let rules = rules(&options, format, console.style.on_terminal);
        console.restyle(|style| style.in_game = true);
        Self {
            interpreter: Interpreter::new(options, rules, host),
            lines,
            console,
            host,
            format,
        }
    }

    pub(super) fn play(mut self) -> Result<Status, ProgramError> {
        self.open()?;
        let ending = loop {
            if let Some(ending) = self.play_line()? {
                break ending;
            }
        };
        self.close(ending)?;
        self.mention_leftovers(ending)?;
        Ok(match ending {
            Ending::Quit | Ending::Won { .. } => Status::Success,
            Ending::Stopped => Status::Failure,
        })
    }

    fn open(&mut self) -> io::Result<()> {
        if self.format != Format::Game {
            return Ok(());
        }
        if self.lines.is_typed && self.console.style.on_terminal {
            self.console.print(&self.console.style.welcome())?;
        }
        self.console.net(None, self.interpreter.game.cube())
    }

    #[inline]
    fn play_line(&mut self) -> Result<Option<Ending>, ProgramError> {
        if !self.read_line()? {
            return Ok(Some(Ending::Quit));
        }
        let mut screen = Screen {
            console: self.console,
            source: self.lines.source(),
            format: self.format,
        };
        let ending = self.interpreter.take(self.lines.whole(), &mut screen)?;
        if self.format == Format::Json {
            self.end_object()?;
        }
        Ok(ending)
    }

    /// A blank line gets no object, unless it did something.
    fn end_object(&mut self) -> io::Result<()> {
        if self.console.is_in_object || !self.lines.is_blank() {
            self.console
                .add_members(game_members(&self.interpreter.game, None))?;
        }
        self.console.end_object()
    }

    #[inline]
    fn read_line(&mut self) -> Result<bool, ProgramError> {
        if self.format != Format::Game {
            return self.lines.advance(&mut self.console.out);
        }
        self.console.print(PROMPT)?;
        let has_line = self.lines.advance(&mut self.console.out)?;
        if !has_line || !self.lines.is_typed {
            echo(&mut self.console.out, self.lines.source().bytes)?;
        }
        Ok(has_line)
    }

    fn close(&mut self, ending: Ending) -> io::Result<()> {
        let (game, elapsed) = (&self.interpreter.game, self.host.elapsed());
        if self.format == Format::Json {
            self.console
                .add_members(game_members(game, Some((ending, elapsed))))?;
            return self.console.end_object();
        }
        if self.format == Format::Quiet {
            self.console.net(None, game.cube())?;
        }
        self.console
            .print(&self.console.style.closing(game, ending, elapsed))
    }

    fn mention_leftovers(&mut self, ending: Ending) -> io::Result<()> {
        let style = self.console.error_style;
        match ending {
            Ending::Won { line_unfinished } if self.has_more() || line_unfinished => {
                self.console.remark(&style.unplayed_input())
            }
            Ending::Quit if self.interpreter.game.entry.is_some() => {
                self.console.remark(&style.unfinished_entry())
            }
            _ => Ok(()),
        }
    }

    fn has_more(&mut self) -> bool {
        self.lines.has_more(&self.host.arrived_input())
    }
}

fn rules(options: &Options, format: Format, on_terminal: bool) -> Rules {
    let is_drawn = format == Format::Game;
    Rules {
        on_solve: match options.keep_going {
            false => OnSolve::Win,
            true if on_terminal && format != Format::Json => OnSolve::Announce,
            true => OnSolve::Ignore,
        },
        most_turns_shown: match (is_drawn, on_terminal) {
            (false, _) => 0,
            (true, true) => MOST_NETS_ON_TERMINAL,
            (true, false) => u64::MAX,
        },
    }
}
