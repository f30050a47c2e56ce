//! The shell form: `cube COMMAND TEXT` answers once, and `cube COMMAND` each line of the input.

use std::ffi::OsString;

use super::input::drop_paste_marks;
use crate::dispatch::{Call, Command, Context, Options, Request, Rest, SubPrompt};
use crate::error::{Blame, Result};
use crate::notation::{Reader, Text, code, joined_code};
use crate::view::page::{Page, Source};

/// The sub-prompt that puts each line to one command.
struct Batch(Call);

pub(super) fn start(
    command: &'static Command,
    words: Vec<OsString>,
    options: Options,
    context: &mut Context,
) -> Result {
    let page = context.console.page;
    let mut line = words.join(" ".as_ref()).into_encoded_bytes();
    drop_paste_marks(&mut line);
    let has_comments = !command.argument.rest.is_names();
    // A word may hold a file, whose comments end with their lines.
    if has_comments && line.iter().any(|byte| b"\r\n".contains(byte)) {
        line = joined_code(&line);
    }
    let code = code(&line).ok().filter(|_| has_comments);
    let code = code
        .unwrap_or_else(|| String::from_utf8_lossy(&line))
        .into();
    let call = Call {
        command,
        options,
        words,
        code,
        mode: page.mode,
    };
    answer(call, Source::new(1, &line), context)
}

/// Where the command takes no text of a player's, a mistake in it is one of the command line.
fn answer(call: Call, source: Source, context: &mut Context) -> Result {
    let request = call.request(source, context.console.page)?;
    let is_bare = request.text.is_blank() && request.names().is_empty();
    if is_bare && request.rest == Rest::Cube {
        context.notify(request.idle_flags(context.table));
        context.is_batch = true;
        context.inner = Some(Box::new(Batch(call)));
        return Ok(());
    }
    let fault = code(source.bytes).err().filter(|_| request.rest.is_text());
    match fault.map_or_else(|| call.run(source, context), Err) {
        Err(error) if error.blame == Blame::Usage && !request.rest.is_text() => return Err(error),
        Err(error) => context.refuse(&error, source),
        Ok(()) => {}
    }
    Ok(())
}

impl SubPrompt for Batch {
    fn prompt(&self, _: Page) -> Option<String> {
        None
    }

    fn take(&mut self, source: Source, context: &mut Context) -> Result {
        let code = code(source.bytes)?;
        let text = Text::new(&code);
        if Reader::content(text).is_none() {
            return Ok(());
        }
        let request = self.0.request(source, context.console.page)?;
        (self.0.command.run)(&Request { text, ..request }, context)
    }

    fn is_open(&self) -> bool {
        true
    }
}
