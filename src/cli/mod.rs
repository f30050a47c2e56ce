//! The program, from its command line to its exit status.
//!
//! [`arguments`] reads the command line, and [`batch`] starts a command from it. One loop, in
//! [`repl`], then takes the lines of the game or of a sub-prompt. They come from the [`input`] in a
//! [`dialogue`], where a [`typist`] may edit them, and the keys may work the [`timer`]'s clock.

use std::ffi::OsString;
use std::io::{Read, Write};

use crate::commands::{COMMANDS, usage, version};
use crate::dispatch::{Command, Context, HELP, MODE, Options, VERSION};
use crate::error::{Blame, Error, Result};
use crate::host::{Host, Stream};
use crate::text::Phrase;
use crate::view::answer::Answer;
use crate::view::console::Console;
use crate::view::page::Page;
use input::Lines;
use repl::Repl;

mod arguments;
mod batch;
mod dialogue;
mod input;
mod repl;
mod timer;
mod typist;

const SEE_HELP: Phrase = Phrase::new("See cube --help.", "cube --help를 참고하세요.");

#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    Success = 0,
    /// A line was faulty or unsolved, or a read or a write failed.
    Failure = 1,
    BadUsage = 2,
    /// Shells report this status for a program that Ctrl-C has stopped.
    Interrupted = 130,
}

/// Runs the `cube` program, and returns its exit status. `arguments` lack the program's name.
///
/// It buffers the streams itself, and keeps its own files in the folders that `host` names.
pub fn run(
    arguments: impl IntoIterator<Item = OsString>,
    input: &mut dyn Read,
    output: &mut dyn Write,
    errors: &mut dyn Write,
    host: &dyn Host,
) -> u8 {
    let mut options = Options::default();
    let bad_settings = options.take_settings(&COMMANDS, host);
    let words = arguments::read(&Vec::from_iter(arguments), &mut options);
    let pages =
        [Stream::Output, Stream::Errors].map(|stream| arguments::page(stream, &options, host));
    let mut context = Context::new(
        host,
        &COMMANDS,
        Console::new(host, output, errors, pages),
        &options,
    );
    context.console.measure();
    context.notify(bad_settings);
    let lines = Lines::new(input, host.is_terminal(Stream::Input));
    let outcome = words.and_then(|words| work(words, options, lines, &mut context));
    finish(outcome, &mut context.console) as u8
}

fn work<'a>(
    mut words: Vec<OsString>,
    options: Options,
    lines: Lines<'a>,
    context: &mut Context<'a>,
) -> Result<Status> {
    let command = words.first().map(arguments::command).transpose();
    if let Some(answer) = about(
        command.as_ref().ok().copied().flatten(),
        &options,
        context.console.page,
    ) {
        return context.answer(answer).map(|()| Status::Success);
    }
    let command = command?;
    arguments::check(command, &options)?;
    let Some(command) = command else {
        return Repl::new(lines, context, true).play();
    };
    let mode = options.get(&MODE).unwrap_or(command.shell_mode);
    context.console.change_pages(|page| page.mode = mode);
    context.game.switch_mode(mode);
    let repl = Repl::new(lines, context, command.has_prompt);
    batch::start(command, words.split_off(1), options, repl.context)?;
    repl.serve()
}

/// Returns what `--help` or `--version` asks for.
fn about(command: Option<&Command>, options: &Options, page: Page) -> Option<Answer> {
    if options.has(&HELP) {
        let text = command.map_or_else(|| usage(page, &COMMANDS), |command| command.help(page));
        return Some(page.text_answer(&text, vec![]));
    }
    options.has(&VERSION).then(|| version(page))
}

fn finish(outcome: Result<Status>, console: &mut Console) -> Status {
    console.show_status("");
    console.out.send();
    let error: Error = match console.out.check().and(outcome) {
        Ok(status) => return status,
        Err(error) if error.blame == Blame::ClosedPipe => return Status::Success,
        Err(error) => error,
    };
    let page = console.error_page;
    console.remark(&format!(
        "cube: {}\n",
        error.cause(page.language, &[], false)
    ));
    if error.blame == Blame::Stream {
        return Status::Failure;
    }
    console.remark(&page.line(SEE_HELP));
    Status::BadUsage
}
