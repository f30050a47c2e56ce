//! The console writes to stdout and stderr, each with its own width and colours.

use std::io;
use std::io::Write;

use crate::cube::{Cube, Move};
use crate::dispatch::{COLOR, JSON, LANG, LineOutcome, MODE, Options, QUIET};
use crate::error::Error;
use crate::formats::json::{Members, Value};
use crate::host::{Host, Stream};
use crate::text::Words;
use crate::text::{Language, Message, width};
use crate::view::guide::Told;
use crate::view::net::frame;
use crate::view::page::{COLUMNS, Page, Place, Source};

/// The buffer is flushed just short of what a pipe holds on Linux, so that one more net fits.
const FULL: usize = (64 << 10) - 512;
/// Prose is never wrapped to fewer columns than this, as no picture is narrower.
const FEWEST_COLUMNS: usize = 20;

pub(super) struct Console<'a> {
    pub(super) out: Output<'a>,
    pub(super) page: Page,
    errors: &'a mut dyn Write,
    pub(super) error_page: Page,
    pub(super) told: Told,
    pub(super) has_keyboard: bool,
    /// The line of progress on stderr is this wide. The next output erases it.
    status_columns: usize,
    /// A JSON object has been begun on stdout, and not yet closed.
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
            told: Told::default(),
            has_keyboard: host.is_terminal(Stream::Input),
            status_columns: 0,
            is_in_object: false,
        }
    }

    /// Measures both streams again, as a terminal may have been resized.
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
        frame(self.page, self.out.room()?, turn, cube);
        Ok(())
    }

    pub(super) fn change_pages(&mut self, change: impl Fn(&mut Page)) {
        change(&mut self.page);
        change(&mut self.error_page);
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

    pub(super) fn notices(&mut self, notices: &[Message]) -> io::Result<()> {
        for notice in notices {
            self.show_status("")?;
            self.remark(
                &self
                    .error_page
                    .message(&notice.words(self.error_page.language)),
            )?;
        }
        Ok(())
    }

    /// Writes to stderr, after flushing stdout. A failure of stderr itself is ignored.
    pub(super) fn remark(&mut self, text: &str) -> io::Result<()> {
        let flushed = self.out.flush();
        _ = self.errors.write_all(text.as_bytes());
        flushed
    }

    pub(super) fn report(
        &mut self,
        error: &Error,
        source: Source,
        outcome: LineOutcome,
    ) -> io::Result<()> {
        self.remark(&error.text(self.error_page, source, &outcome))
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
    let chosen = options.get(&COLOR).flatten();
    let takes_color = on_terminal && chosen.unwrap_or(wants_color) && host.enable_color(stream);
    Page {
        language: options.get(&LANG).unwrap_or_else(|| language(host)),
        mode: options.get(&MODE).unwrap_or_default(),
        place: Place::Shell,
        colored: chosen.unwrap_or(takes_color),
        on_terminal,
        is_for_people: !options.has(&JSON) && !options.has(&QUIET),
        columns: columns(stream, on_terminal, host),
    }
}

/// The last column stays empty, because some terminals wrap at it. `COLUMNS` can only narrow a
/// pipe.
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

/// This buffered writer lends out its buffer, so that nets are drawn without a copy.
pub(super) struct Output<'a> {
    pending: Vec<u8>,
    stream: &'a mut dyn Write,
}

impl<'a> Output<'a> {
    pub(super) fn new(stream: &'a mut dyn Write) -> Self {
        let pending = Vec::new();
        Self { pending, stream }
    }

    /// Gives the buffer to append to, after flushing it if it is full.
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
