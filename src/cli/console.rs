//! The two output streams, and how to write to each.

use std::io::{self, Write};

use super::options::Options;
use super::output::Output;
use super::{Host, Stream};
use crate::cube::{Cube, Move};
use crate::game::{Answer, Fault};
use crate::view::{Fate, Language, Source, Style};

pub(super) struct Console<'a> {
    pub(super) out: Output<'a>,
    pub(super) style: Style,
    errors: &'a mut dyn Write,
    pub(super) error_style: Style,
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
            style: style(Stream::Output, options, host),
            errors,
            error_style: style(Stream::Errors, options, host),
        }
    }

    pub(super) fn print(&mut self, text: &str) -> io::Result<()> {
        self.out.write_all(text.as_bytes())
    }

    /// Draws the cube, under the name of the turn that led to it, and then a blank line.
    #[inline]
    pub(super) fn net(&mut self, turn: Option<Move>, cube: &Cube) -> io::Result<()> {
        self.style.frame(self.out.room()?, turn, cube);
        Ok(())
    }

    pub(super) fn answer(&mut self, answer: &Answer) -> io::Result<()> {
        self.style.answer(&mut self.out, answer)
    }

    /// Writes to stderr, after all that went to stdout before.
    pub(super) fn remark(&mut self, text: &str) -> io::Result<()> {
        let flushed = self.out.flush();
        self.errors.write_all(text.as_bytes()).and(flushed)
    }

    pub(super) fn report(&mut self, fault: &Fault, source: Source, fate: Fate) -> io::Result<()> {
        self.remark(&self.error_style.report(fault, source, fate))
    }
}

fn style(stream: Stream, options: &Options, host: &dyn Host) -> Style {
    let on_terminal = host.is_terminal(stream);
    let is_dumb = variable(host, "TERM").is_some_and(|name| name == "dumb");
    let wants_color = on_terminal && !is_dumb && variable(host, "NO_COLOR").is_none();
    Style {
        language: options.language.unwrap_or_else(|| language(host)),
        mode: options.mode,
        colored: options.colored.unwrap_or(wants_color),
        on_terminal,
    }
}

/// The game speaks Korean unless the locale names another language.
fn language(host: &dyn Host) -> Language {
    let names = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter();
    let locale = names.filter_map(|name| variable(host, name)).next();
    match locale
        .as_ref()
        .and_then(|name| name.split(['_', '-', '.', '@']).next())
    {
        None | Some("ko" | "C" | "POSIX") => Language::Korean,
        Some(_) => Language::English,
    }
}

/// An empty variable counts as unset.
fn variable(host: &dyn Host, name: &str) -> Option<String> {
    let value = host.variable(name).filter(|value| !value.is_empty())?;
    Some(value.to_string_lossy().into_owned())
}
