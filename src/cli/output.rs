//! The two output streams, and how to write to each.

use std::io::{self, Write};

use crate::command::commands::program::ProgramAnswer;
use crate::command::{Answer, Event, LineError, Notice, Options};
use crate::cube::{Cube, Mode, Move};
use crate::host::{Host, Stream};
use crate::json::{Members, Value};
use crate::phrase::Language;
use crate::view::{COLUMNS, LineOutcome, Page, Place, Source, text, width};

/// Just under what a pipe holds on Linux, so that one more net still fits.
const FULL: usize = (64 << 10) - 512;
/// No picture is narrower, so prose need not be.
const FEWEST_COLUMNS: usize = 20;

pub(super) struct Console<'a> {
    pub(super) out: Output<'a>,
    pub(super) page: Page,
    errors: &'a mut dyn Write,
    pub(super) error_page: Page,
    pub(super) mode: Mode,
    pub(super) place: Place,
    pub(super) told: text::Told,
    has_keyboard: bool,
    /// The columns of the line of progress on stderr, which the next output erases.
    status_columns: usize,
    /// Whether a JSON object has been begun on stdout.
    pub(super) is_in_object: bool,
}

impl<'a> Console<'a> {
    pub(super) fn new(
        output: &'a mut dyn Write,
        errors: &'a mut dyn Write,
        options: &Options,
        host: &dyn Host,
    ) -> Self {
        Self {
            out: Output::new(output),
            page: page(Stream::Output, options, host),
            errors,
            error_page: page(Stream::Errors, options, host),
            mode: options.mode.unwrap_or_default(),
            place: Place::Shell,
            told: text::Told::default(),
            has_keyboard: host.is_terminal(Stream::Input),
            status_columns: 0,
            is_in_object: false,
        }
    }

    /// A terminal may have been resized.
    pub(super) fn measure(&mut self, host: &dyn Host) {
        self.page.columns = columns(Stream::Output, self.page.on_terminal, host);
        self.error_page.columns = columns(Stream::Errors, self.error_page.on_terminal, host);
    }

    #[inline]
    pub(super) fn print(&mut self, text: &str) -> io::Result<()> {
        self.out.write_all(text.as_bytes())
    }

    /// Draws the cube, under the name of the turn that led to it, and then a blank line.
    #[inline]
    pub(super) fn net(&mut self, turn: Option<Move>, cube: &Cube) -> io::Result<()> {
        text::net::frame(self.page, self.out.room()?, turn, cube);
        Ok(())
    }

    pub(super) fn answer(&mut self, answer: &Answer) -> io::Result<()> {
        text::answer(self.page, self.mode, self.place, &mut self.out, answer)
    }

    /// Adds to the JSON object of the present line.
    pub(super) fn add_members(&mut self, members: Members) -> io::Result<()> {
        for (key, value) in members {
            let opening = if self.is_in_object { ',' } else { '{' };
            self.is_in_object = true;
            write!(self.out, "{opening}{}:{value}", Value::text(key))?;
        }
        Ok(())
    }

    pub(super) fn end_object(&mut self) -> io::Result<()> {
        if std::mem::take(&mut self.is_in_object) {
            self.print("}\n")?;
        }
        Ok(())
    }

    /// Does what an event asks of every kind of screen: stderr's share, and a change of style.
    /// Says whether that is all.
    pub(super) fn prepare(&mut self, event: Event) -> io::Result<bool> {
        if let Some(status) =
            text::program::status(self.error_page, self.place, self.has_keyboard, event)
        {
            self.show_status(&status)?;
            return self.out.flush().map(|()| true);
        }
        self.show_status("")?;
        match event {
            Event::Noticed(notice) => {
                self.remark(&text::program::notice(self.error_page, notice))?
            }
            Event::Answered(&Answer::Program(ProgramAnswer::Mode(mode, _))) => self.mode = mode,
            Event::SwitchedToStandard => self.mode = Mode::Standard,
            Event::Answered(&Answer::Program(ProgramAnswer::Language(new))) => {
                self.page.language = new;
                self.error_page.language = new;
            }
            _ => {}
        }
        Ok(matches!(event, Event::Noticed(_)))
    }

    pub(super) fn notices(&mut self, notices: &[Notice]) -> io::Result<()> {
        notices
            .iter()
            .try_for_each(|notice| self.prepare(Event::Noticed(notice)).map(drop))
    }

    /// Writes to stderr, after all that went to stdout before. The answers go on without stderr.
    pub(super) fn remark(&mut self, text: &str) -> io::Result<()> {
        let flushed = self.out.flush();
        _ = self.errors.write_all(text.as_bytes());
        flushed
    }

    pub(super) fn report(
        &mut self,
        error: &LineError,
        source: Source,
        outcome: LineOutcome,
    ) -> io::Result<()> {
        let Self {
            error_page,
            mode,
            place,
            ..
        } = *self;
        self.remark(&text::errors::report(
            error_page, mode, place, error, source, outcome,
        ))
    }

    /// Puts a line of progress in the place of the last one, if stderr is a terminal.
    pub(super) fn show_status(&mut self, text: &str) -> io::Result<()> {
        if !self.error_page.on_terminal || self.status_columns == 0 && text.is_empty() {
            return Ok(());
        }
        let old = std::mem::replace(&mut self.status_columns, width(text));
        let eraser = (old > 0).then(|| format!("\r{}\r", " ".repeat(old)));
        self.remark(&(eraser.unwrap_or_default() + text))
    }

    pub(super) fn ring(&mut self) -> io::Result<()> {
        self.remark(if self.error_page.on_terminal {
            "\x07"
        } else {
            ""
        })
    }

    pub(super) fn flush(&mut self) -> io::Result<()> {
        self.show_status("")?;
        self.out.flush()
    }
}

fn page(stream: Stream, options: &Options, host: &dyn Host) -> Page {
    let on_terminal = host.is_terminal(stream);
    let is_dumb = variable(host, "TERM").is_some_and(|name| name == "dumb");
    let wants_color = on_terminal && !is_dumb && variable(host, "NO_COLOR").is_none();
    let takes_color =
        on_terminal && options.colored.unwrap_or(wants_color) && host.enable_color(stream);
    Page {
        language: options.language.unwrap_or_else(|| language(host)),
        colored: options.colored.unwrap_or(takes_color),
        on_terminal,
        columns: columns(stream, on_terminal, host),
    }
}

/// The last column stays empty, because some terminals wrap at it. `COLUMNS` can only narrow a pipe.
fn columns(stream: Stream, on_terminal: bool, host: &dyn Host) -> usize {
    let given = variable(host, "COLUMNS").and_then(|text| text.parse::<usize>().ok());
    let measured = || on_terminal.then(|| host.columns(stream))?;
    let widest = if on_terminal {
        usize::from(u16::MAX)
    } else {
        COLUMNS
    };
    let columns = given.filter(|&columns| columns > 0).or_else(measured);
    columns.map_or(COLUMNS, |columns| {
        columns.saturating_sub(1).clamp(FEWEST_COLUMNS, widest)
    })
}

/// The game speaks Korean unless the locale names another language.
fn language(host: &dyn Host) -> Language {
    let mut names = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter();
    let locale = names.find_map(|name| variable(host, name));
    let locale = locale.or_else(|| host.locale()).unwrap_or_default();
    match locale.split(['_', '-', '.', '@']).next() {
        None | Some("" | "ko" | "C" | "POSIX") => Language::Korean,
        Some(_) => Language::English,
    }
}

/// An empty variable counts as unset.
fn variable(host: &dyn Host, name: &str) -> Option<String> {
    let value = host.variable(name).filter(|value| !value.is_empty())?;
    Some(value.to_string_lossy().into_owned())
}

/// A buffered writer that lets nets be drawn in place.
pub(super) struct Output<'a> {
    pending: Vec<u8>,
    stream: &'a mut dyn Write,
}

impl<'a> Output<'a> {
    pub(super) fn new(stream: &'a mut dyn Write) -> Self {
        let pending = Vec::new();
        Self { pending, stream }
    }

    /// The buffer, to add a little to.
    #[inline]
    pub(super) fn room(&mut self) -> io::Result<&mut Vec<u8>> {
        if self.pending.len() >= FULL {
            self.flush()?;
        }
        Ok(&mut self.pending)
    }
}

impl Write for Output<'_> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let taken = bytes.len().min(FULL);
        self.room()?.extend_from_slice(&bytes[..taken]);
        Ok(taken)
    }

    fn flush(&mut self) -> io::Result<()> {
        let outcome = self.stream.write_all(&self.pending);
        self.pending.clear();
        outcome.and_then(|()| self.stream.flush())
    }
}
