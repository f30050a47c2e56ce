//! Showing a prompt, and reading the line that answers it.

use std::borrow::Cow;
use std::time::Duration;

use super::repl::Repl;

use crate::dispatch::Scope;
use crate::error::Result;
use crate::terminal::{Arrival, Key};
use crate::text::echo;
use crate::view::game::PROMPT;

impl Repl<'_, '_> {
    #[inline]
    pub(super) fn prompt(&self) -> Cow<'static, str> {
        let page = self.context.console.page;
        match self
            .context
            .inner
            .as_ref()
            .and_then(|inner| inner.prompt(page))
        {
            _ if !page.is_talkative() => "".into(),
            Some(own) => own.into(),
            None => PROMPT.into(),
        }
    }

    #[inline]
    pub(super) fn read_line(&mut self, prompt: &str) -> Result<Arrival> {
        if self.typist.is_none() {
            return self.read_plain_line(prompt);
        }
        loop {
            if let Some((key, _)) = self.next_key(prompt, None)?
                && let Some(arrival) = self.press(key)
            {
                return Ok(arrival);
            }
        }
    }

    #[inline]
    fn read_plain_line(&mut self, prompt: &str) -> Result<Arrival> {
        let console = &mut self.context.console;
        console.print(prompt);
        let has_line = self.lines.advance(&mut console.out)?;
        if console.page.is_talkative() && !(has_line && self.lines.is_typed) {
            _ = echo(&mut console.out, self.lines.source().bytes);
        }
        if self.lines.is_typed {
            console.measure();
        }
        Ok(if has_line {
            Arrival::Line
        } else {
            Arrival::EndOfInput
        })
    }

    /// Returns the next key and its time, unless there is no typist or `patience` runs out.
    pub(super) fn next_key(
        &mut self,
        prompt: &str,
        patience: Option<Duration>,
    ) -> Result<Option<(Key, Duration)>> {
        let Some(typist) = &mut self.typist else {
            return Ok(None);
        };
        typist.next_key(prompt, patience, &mut self.lines, &mut self.context.console)
    }

    /// Passes a key to the line editor. An `Arrival` means that the key has ended the line.
    pub(super) fn press(&mut self, key: Key) -> Option<Arrival> {
        let (typist, context) = (self.typist.as_mut()?, &mut *self.context);
        if matches!(key, Key::Enter | Key::LineEnd) {
            context.console.measure();
        }
        typist.tend_screen(key, &mut context.console);
        let outcome = typist
            .editor
            .press(key, |text: &str, begun: &str| match &context.inner {
                Some(inner) => inner.words_after(text, begun, context),
                None => context.words_after(text, begun, &context.table.within(Scope::Game)),
            });
        let arrival = typist.follow(outcome, &mut context.console)?;
        self.lines.put(typist.editor.finish().into_bytes());
        Some(arrival)
    }

    /// Says whether more than comments has come, and has not been read.
    pub(super) fn has_more(&mut self) -> bool {
        let keys = self.typist.iter().flat_map(|typist| typist.keys.unread());
        let mut arrived = Vec::from_iter(keys.copied());
        arrived.extend(self.context.host.arrived_input());
        self.lines.has_more(&arrived)
    }
}
