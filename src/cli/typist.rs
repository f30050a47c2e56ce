//! The typist reads single keys from a terminal, and keeps the edited line on the screen.

use std::io;
use std::time::Duration;

use super::input::{Lines, unreadable};
use crate::error::Result;
use crate::host::{Host, Stream, Typing};
use crate::terminal::{Arrival, Drawing, Editor, Key, KeyOutcome, Keys};
use crate::text::escaped;
use crate::view::console::Console;
use crate::view::game::search_prompt;

/// The rest of a key's sequence comes within this time.
const SEQUENCE_GAP: Duration = Duration::from_millis(100);
/// A read of `FLOOD_BYTES` is part of a paste, whose next part comes within `FLOOD_GAP`.
const FLOOD_BYTES: usize = 256;
const FLOOD_GAP: Duration = Duration::from_millis(20);
const CLEAR_SCREEN: &str = "\x1b[H\x1b[J";
/// The width of a terminal that does not tell its own.
const USUAL_COLUMNS: usize = 80;

/// The terminal sends single keys for as long as a typist exists.
pub(super) struct Typist<'a> {
    host: &'a dyn Host,
    pub(super) keys: Keys,
    pub(super) editor: Editor,
    /// The prompt at which the latest key was asked for.
    prompt: String,
    drawing: Drawing,
    is_flooded: bool,
    pub(super) has_asked_for_releases: bool,
}

impl<'a> Typist<'a> {
    /// Returns `None` unless input and output are a terminal on which a line can be edited.
    pub(super) fn new(host: &'a dyn Host) -> Option<Self> {
        let is_dumb = host.variable("TERM").is_some_and(|name| name == "dumb");
        let is_seen = host.is_terminal(Stream::Input) && host.is_terminal(Stream::Output);
        (is_seen && !is_dumb && host.set_typing(Typing::Keys)).then(|| Self {
            host,
            keys: Keys::default(),
            editor: Editor::default(),
            prompt: String::new(),
            drawing: Drawing::default(),
            is_flooded: false,
            has_asked_for_releases: false,
        })
    }

    /// Returns a key with its time, or `None` if no whole key comes within `patience`. The line is
    /// drawn before any wait, but not in the midst of a paste, which would take quadratic time.
    pub(super) fn next_key(
        &mut self,
        prompt: &str,
        patience: Option<Duration>,
        lines: &mut Lines,
        console: &mut Console,
    ) -> Result<Option<(Key, Duration)>> {
        prompt.clone_into(&mut self.prompt);
        if let Some(key) = self.keys.take() {
            return Ok(Some(key));
        }
        let has_more = self.is_flooded && self.host.wait_for_input(FLOOD_GAP);
        if !self.keys.is_pasting && !has_more {
            self.draw(console);
        }
        console.out.send();
        console.out.check()?;
        self.await_key(patience, lines).map_err(unreadable)
    }

    /// The end of the input ends a line that was begun.
    fn await_key(
        &mut self,
        patience: Option<Duration>,
        lines: &mut Lines,
    ) -> io::Result<Option<(Key, Duration)>> {
        let is_begun = !self.keys.unread().is_empty() && !self.keys.is_pasting;
        let patience = is_begun.then_some(SEQUENCE_GAP).or(patience);
        if patience.is_some_and(|patience| !self.host.wait_for_input(patience)) {
            return Ok(is_begun.then(|| self.keys.give_up()).flatten());
        }
        let bytes = lines.take_bytes()?;
        let now = self.host.elapsed();
        self.is_flooded = bytes.len() >= FLOOD_BYTES;
        self.keys.add(&bytes, now);
        Ok(match bytes[..] {
            [] if self.editor.line.is_empty() => Some((Key::EndOfInput, now)),
            [] => Some((Key::LineEnd, now)),
            _ => self.keys.take(),
        })
    }

    /// Shows what the editor has made of a key. An `Arrival` means that the key has ended the line.
    pub(super) fn follow(&mut self, outcome: KeyOutcome, console: &mut Console) -> Option<Arrival> {
        let mark = match outcome {
            KeyOutcome::None => return None,
            KeyOutcome::Clear | KeyOutcome::Ends(Arrival::Interrupt) => "^C",
            _ => "",
        };
        self.leave(mark, console);
        match outcome {
            KeyOutcome::Ends(arrival) => return Some(arrival),
            KeyOutcome::List(words) => {
                console.measure();
                let words = Vec::from_iter(words.iter().map(escaped));
                console.print(&console.page.grid(&words));
            }
            _ => _ = self.editor.clear(),
        }
        None
    }

    /// Takes the prompt and the line off the screen.
    pub(super) fn erase(&mut self, console: &mut Console) {
        self.editor.clear();

        console.print(&self.drawing.change(Drawing::default(), self.columns()));
    }

    /// Carries out the keys that are about the screen, and not about the line.
    pub(super) fn tend_screen(&mut self, key: Key, console: &mut Console) {
        match key {
            Key::Suspend => self.host.suspend(),
            Key::Redraw => self.leave("", console),
            Key::ClearScreen => {
                self.drawing = Drawing::default();
                console.print(CLEAR_SCREEN);
            }
            _ => {}
        }
    }

    fn draw(&mut self, console: &mut Console) {
        let search = self.editor.search();
        let search = search.map(|search| search_prompt(console.page, search));
        let drawing = Drawing::new(
            search.as_deref().unwrap_or(&self.prompt),
            &self.editor.line,
            self.editor.cursor,
        );

        console.show_status("");
        console.print(&self.drawing.change(drawing, self.columns()));
    }

    /// The line stays on the screen, and whatever is drawn next starts below it.
    fn leave(&mut self, mark: &str, console: &mut Console) {
        self.draw(console);

        console.print(&self.drawing.leave(mark, self.columns()));
    }

    fn columns(&self) -> usize {
        self.host
            .columns(Stream::Output)
            .unwrap_or(USUAL_COLUMNS)
            .max(2)
    }
}

impl Drop for Typist<'_> {
    fn drop(&mut self) {
        self.host.set_typing(Typing::Lines);
    }
}
