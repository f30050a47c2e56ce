//! The console writes to stdout and stderr, each with its own width and colours.

use std::fmt::Display;
use std::io::Write;
use std::ops::ControlFlow;

use super::answer::Answer;
use super::guide::Told;
use super::output::Output;
use super::page::{COLUMNS, Format, Page, Place, Source};
use crate::error::{Blame, Error};
use crate::formats::json::Unbraced;
use crate::host::{Host, Stream, setting};
use crate::text::{Phrase, Words, width};

/// Prose is never wrapped to fewer columns than this, as no picture is narrower.
const FEWEST_COLUMNS: usize = 20;
/// A long answer can be stopped after each so many lines.
const LINES_AT_ONCE: usize = 1000;

const LEFT_OUT: Phrase = Phrase::new("The rest is left out.", "나머지는 생략합니다.");

pub(crate) struct Console<'a> {
    host: &'a dyn Host,
    pub(crate) out: Output<'a>,
    pub(crate) page: Page,
    errors: &'a mut dyn Write,
    pub(crate) error_page: Page,
    pub(crate) told: Told,
    /// The width of the line of progress on stderr. The next output erases it.
    status_columns: usize,
    /// All the answers to a line go into one JSON object, as in a game.
    pub(crate) joins_answers: bool,
    /// A JSON object has been begun on stdout, and not yet closed.
    pub(crate) is_in_object: bool,
}

impl<'a> Console<'a> {
    pub(crate) fn new(
        host: &'a dyn Host,
        output: &'a mut dyn Write,
        errors: &'a mut dyn Write,
        [page, error_page]: [Page; 2],
    ) -> Self {
        Self {
            host,
            out: Output::new(output),
            page,
            errors,
            error_page,
            told: Told::default(),
            status_columns: 0,
            joins_answers: false,
            is_in_object: false,
        }
    }

    /// Takes the widths of both streams, which change when a terminal is resized.
    pub(crate) fn measure(&mut self) {
        self.page.columns = columns(Stream::Output, self.page.on_terminal, self.host);
        self.error_page.columns = columns(Stream::Errors, self.error_page.on_terminal, self.host);
    }

    pub(crate) fn change_pages(&mut self, change: impl Fn(&mut Page)) {
        change(&mut self.page);
        change(&mut self.error_page);
    }

    #[inline]
    pub(crate) fn print(&mut self, text: &str) {
        _ = self.out.write_all(text.as_bytes());
    }

    pub(crate) fn answer(&mut self, answer: Answer) {
        self.show_status("");
        if self.page.is_json() {
            self.add_members(answer.body);
        } else if answer.is_verbatim {
            _ = self.scroll(&answer.body);
        } else {
            _ = self.scroll(&self.page.fitted(answer.body));
        }
    }

    /// Prints a text that the player can stop on a terminal, as they stop a search.
    pub(crate) fn scroll(&mut self, text: &str) -> ControlFlow<()> {
        if !self.page.on_terminal {
            self.print(text);
            return ControlFlow::Continue(());
        }
        for (line, number) in text.split_inclusive('\n').zip(1..) {
            if number % LINES_AT_ONCE == 0 && self.host.progress(None).is_break() {
                self.notice(LEFT_OUT);
                return ControlFlow::Break(());
            }
            self.print(line);
        }
        ControlFlow::Continue(())
    }

    /// Prints an answer that only guides or confirms, so that `--quiet` leaves it out.
    pub(crate) fn confirm(&mut self, answer: Answer) {
        if self.page.format != Format::Quiet {
            self.answer(answer);
        }
    }

    /// Prints what no line has asked for. JSON leaves it out.
    pub(crate) fn say(&mut self, text: &str) {
        self.show_status("");
        if !self.page.is_json() {
            self.print(text);
        }
    }

    /// Prints as `say` does, but `--quiet` and the shell form leave it out too.
    pub(crate) fn advise(&mut self, text: &str) {
        if self.page.is_talkative() {
            self.say(text);
        }
    }

    /// Adds members, which are written without braces, to the present JSON object.
    pub(crate) fn add_members(&mut self, members: impl Display) {
        let opening = if self.is_in_object { ',' } else { '{' };
        self.is_in_object = true;
        _ = write!(self.out, "{opening}{members}");
        if !self.joins_answers {
            self.end_object();
        }
    }

    pub(crate) fn end_object(&mut self) {
        if std::mem::take(&mut self.is_in_object) {
            self.print("}\n");
        }
    }

    /// Says something on stderr that is neither an answer nor a fault of the line.
    pub(crate) fn notice(&mut self, notice: impl Words) {
        let page = self.error_page;
        self.show_status("");
        self.remark(&page.message(&notice.words(page.language)));
    }

    /// Reports a line that was not carried out. The shell form answers `error` for it.
    pub(crate) fn refuse(&mut self, error: &Error, source: Source) {
        self.show_status("");
        if self.page.is_json() {
            return self.add_members(Unbraced(&[("error", error.json(self.page, source))]));
        }
        if self.page.place == Place::Shell && error.blame != Blame::File {
            self.print("error\n");
        }
        let page = self.error_page;
        self.remark(&error.text(page, source, error.consequence(page)));
    }

    /// Reports a mistake in a line that was carried out, and what was done about it. The shell form
    /// has one object for each answer, so there it goes to stderr even with `--json`.
    pub(crate) fn warn(&mut self, error: &Error, source: Source, remedy: &str) {
        self.show_status("");
        if self.page.is_json() && self.page.place != Place::Shell {
            return self.add_members(Unbraced(&[("warning", error.json(self.page, source))]));
        }
        self.remark(&error.text(self.error_page, source, remedy));
    }

    /// Writes to stderr, after flushing stdout. A failure of stderr itself is ignored.
    pub(crate) fn remark(&mut self, text: &str) {
        self.out.send();
        _ = self.errors.write_all(text.as_bytes());
    }

    /// Puts a line of progress in the place of the last one, if stderr is a terminal.
    pub(crate) fn show_status(&mut self, text: &str) {
        if !self.error_page.on_terminal || self.status_columns == 0 && text.is_empty() {
            return;
        }
        let old = std::mem::replace(&mut self.status_columns, width(text));
        let eraser = (old > 0).then(|| format!("\r{}\r", " ".repeat(old)));
        self.remark(&(eraser.unwrap_or_default() + text));
    }
}

/// The last column stays empty, because some terminals wrap at it. `COLUMNS` can only narrow a
/// pipe.
fn columns(stream: Stream, on_terminal: bool, host: &dyn Host) -> usize {
    let given = setting(host, "COLUMNS").and_then(|text| text.parse::<usize>().ok());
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
