//! Where the events of one line go.

use std::io;

use super::console::Console;
use crate::command::{Answer, CubeAnswer, Event, EventSink};
use crate::cube::{Cube, Move};
use crate::game::TurnSink;
use crate::view::{LineOutcome, Source};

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
        let members = self.console.style.event_members(event, self.source);
        self.console.add_members(members)
    }

    fn draw(&mut self, cube: &Cube) -> io::Result<()> {
        self.console.print("\n")?;
        self.console.net(None, cube)
    }

    fn tell_game(&mut self, event: Event) -> io::Result<()> {
        let (console, source) = (&mut *self.console, self.source);
        match event {
            _ if self.format == Format::Quiet && event.is_advice() => Ok(()),
            Event::Answered(Answer::Cube(CubeAnswer::Net(cube))) => self.draw(cube),
            Event::Answered(answer) => console.answer(answer),
            Event::Refused(error) => console.report(error, source, LineOutcome::Refused),
            Event::Warned(error) => console.report(error, source, LineOutcome::CarriedOut),
            Event::Offered(helper, hold) => console.print(&console.style.offer(helper, hold)),
            Event::Guided(status) => console.print(&console.style.guide(status)),
            Event::Solved(time, count) => console.print(&console.style.solved(time, count)),
            Event::Asked(entry) => console.print(&console.style.entry_question(entry)),
            Event::Cued(cue) => console.print(&console.style.cue(cue)),
            Event::Noticed(_) | Event::Progressed(..) => Ok(()),
        }
    }

    /// What is meant for people goes to stderr, and only where people read both streams.
    fn tell_shell(&mut self, event: Event) -> io::Result<()> {
        let (console, source) = (&mut *self.console, self.source);
        match event {
            Event::Answered(answer) => console.answer(answer),
            Event::Refused(error) => {
                console.print(if error.is_about_a_file() {
                    ""
                } else {
                    "error\n"
                })?;
                console.report(error, source, LineOutcome::Refused)
            }
            Event::Offered(helper, hold)
                if console.style.on_terminal && console.error_style.on_terminal =>
            {
                console.remark(&console.error_style.offer(helper, hold))
            }
            _ => Ok(()),
        }
    }
}
