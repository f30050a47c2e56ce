//! The game's loop: prompt, read, play, draw.

use std::io;

use super::console::Console;
use super::lines::Lines;
use super::options::Options;
use super::{Host, Status, scrambler};
use crate::cube::{Cube, Move};
use crate::game::{Answer, Audience, Ending, Event, Game, Rules};
use crate::view::{Failure, Fate, PROMPT, Source, echo};

/// On a terminal, a line of more turns draws only its last net.
const MOST_NETS_ON_TERMINAL: u64 = 1000;

pub(super) struct Session<'a, 'b> {
    game: Game,
    lines: Lines<'b>,
    console: &'a mut Console<'b>,
    host: &'a dyn Host,
    quiet: bool,
}

impl<'a, 'b> Session<'a, 'b> {
    pub(super) fn new(
        options: &Options,
        lines: Lines<'b>,
        console: &'a mut Console<'b>,
        host: &'a dyn Host,
    ) -> Result<Self, Failure> {
        Ok(Self {
            game: Game::new(rules(options, console), scrambler(options, host)?),
            lines,
            console,
            host,
            quiet: options.quiet,
        })
    }

    pub(super) fn play(mut self) -> Result<Status, Failure> {
        self.open()?;
        let ending = loop {
            if let Some(ending) = self.play_line()? {
                break ending;
            }
        };
        self.close(ending)?;
        Ok(match ending {
            Ending::Quit | Ending::Won { .. } => Status::Success,
            Ending::Stopped => Status::Fault,
        })
    }

    fn open(&mut self) -> io::Result<()> {
        if self.quiet {
            return Ok(());
        }
        if self.lines.is_typed && self.console.style.on_terminal {
            self.console.print(&self.console.style.welcome())?;
        }
        self.console.net(None, self.game.cube())
    }

    #[inline]
    fn play_line(&mut self) -> Result<Option<Ending>, Failure> {
        if !self.read_line()? {
            return Ok(Some(Ending::Quit));
        }
        let mut screen = Screen {
            console: self.console,
            source: self.lines.source(),
            quiet: self.quiet,
        };
        Ok(self.game.take(self.lines.whole(), &mut screen)?)
    }

    #[inline]
    fn read_line(&mut self) -> Result<bool, Failure> {
        if self.quiet {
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
        let style = self.console.style;
        if self.quiet {
            self.console.net(None, self.game.cube())?;
        }
        let closing = style.closing(&self.game, ending, self.host.elapsed());
        self.console.print(&closing)?;
        match ending {
            Ending::Won { line_unfinished } if self.has_more() || line_unfinished => {
                self.console.remark(&style.unplayed_input())
            }
            Ending::Quit if self.game.is_entering() => {
                self.console.remark(&style.unfinished_entry())
            }
            _ => Ok(()),
        }
    }

    fn has_more(&mut self) -> bool {
        self.lines.has_more(&self.host.arrived_input())
    }
}

fn rules(options: &Options, console: &Console) -> Rules {
    Rules {
        oracle: options.oracle(),
        keep_going: options.keep_going,
        strict: options.strict,
        most_turns_shown: match (options.quiet, console.style.on_terminal) {
            (true, _) => 0,
            (false, true) => MOST_NETS_ON_TERMINAL,
            (false, false) => u64::MAX,
        },
    }
}

/// Shows the events of one line.
struct Screen<'a, 'b> {
    console: &'a mut Console<'b>,
    source: Source<'a>,
    quiet: bool,
}

impl Audience for Screen<'_, '_> {
    fn tell(&mut self, event: Event) -> io::Result<()> {
        let console = &mut *self.console;
        match event {
            Event::Changed(_) | Event::Offered(_) if self.quiet => Ok(()),
            Event::Turning => console.print("\n"),
            Event::Changed(cube) | Event::Answered(Answer::Net(cube)) => {
                console.print("\n").and_then(|()| console.net(None, cube))
            }
            Event::Answered(answer) => console.answer(answer),
            Event::Offered(helper) => console.print(&console.style.offer(helper)),
            Event::Asked(entry) => console.print(&console.style.entry_question(entry)),
            Event::Refused(fault) => console.report(fault, self.source, Fate::Refused),
            Event::Warned(fault) => console.report(fault, self.source, Fate::CarriedOut),
        }
    }

    fn watch(&mut self, quarter: Move, cube: &Cube) -> io::Result<()> {
        self.console.net(Some(quarter), cube)
    }
}
