//! This module runs the program, from its command line to its exit status.
//!
//! [`args`] says which of three loops is wanted: the game's [`repl`], the [`timer`], or the shell
//! form's [`batch`]. Each reads lines from [`input`], the first two in a [`dialogue`] that a
//! [`typist`] may edit, and sends their answers to a [`screen`], which writes them as text or JSON
//! to the [`output`].

use std::ffi::OsString;
use std::io::{ErrorKind, Read, Write};

use crate::commands::COMMANDS;
use crate::dispatch::{Handler, MODE, Options, Planner, Request, SEED, Services};
use crate::error::Blame;
use crate::host::{Host, Stream};
use crate::notation::Text;
use args::{Call, CommandLine, Task};
use batch::Batch;
use dialogue::Dialogue;
use failure::ProgramError;
use input::Lines;
use output::Console;
use repl::Repl;
use screen::Format;

mod args;
mod batch;
mod dialogue;
mod failure;
mod input;
mod output;
mod repl;
mod screen;
mod timer;
mod typist;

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
    let command_line = CommandLine::read(arguments.into_iter(), host);
    let mut console = Console::new(output, errors, &command_line.options, host);
    let lines = Lines::new(input, host.is_terminal(Stream::Input));
    let outcome = work(command_line, lines, &mut console, host);
    let flushed = outcome.and_then(|status| Ok(console.flush().map(|()| status)?));
    flushed.unwrap_or_else(|error| give_up(&error, &mut console)) as u8
}

fn work<'a>(
    command_line: CommandLine,
    lines: Lines<'a>,
    console: &mut Console<'a>,
    host: &dyn Host,
) -> Result<Status, ProgramError> {
    console.notices(&command_line.bad_settings)?;
    let (options, task) = command_line.task().map_err(ProgramError::Usage)?;
    console.change_pages(|page| page.mode = options.get(&MODE).unwrap_or_default());
    match task {
        Task::Print(answer) => Batch::new(&options, console, host).print(&*answer),
        Task::Play => {
            let dialogue = Dialogue::new(Format::of_game(&options), lines, console, host);
            Repl::new(&options, dialogue, host).play()
        }
        Task::Command(call) => serve(&call, &options, lines, console, host),
    }
}

fn serve<'a>(
    call: &Call,
    options: &Options,
    lines: Lines<'a>,
    console: &mut Console<'a>,
    host: &dyn Host,
) -> Result<Status, ProgramError> {
    let (text, line) = (call.text(), call.bytes());
    let request = Request::new(call.command, Text::new(&text), options, console.page.mode);
    let mut request = request.map_err(ProgramError::Usage)?;
    request.line = &line;
    console.notices(&request.idle_flags(&COMMANDS))?;
    match call.command.handler {
        Handler::Question(question) => {
            Batch::new(options, console, host).serve(question, &request, call, lines)
        }
        Handler::Practice(planner) => practise(planner, &request, options, lines, console, host),
        Handler::Action(_) => Err(ProgramError::Usage(args::NEEDS_GAME.into())),
    }
}

fn practise<'a>(
    planner: Planner,
    request: &Request,
    options: &Options,
    lines: Lines<'a>,
    console: &mut Console<'a>,
    host: &dyn Host,
) -> Result<Status, ProgramError> {
    let services = &mut Services::new(host, &COMMANDS, options.get(&SEED));
    let plan = planner(request, services);
    console.notices(&services.take_notices())?;
    let practice = match plan {
        Ok(plan) => plan,
        Err(error) if error.blame == Blame::Usage => return Err(ProgramError::Usage(error)),
        Err(error) => return Batch::new(options, console, host).fail(error),
    };
    let format = match Format::of_game(options) {
        Format::Json => Format::JsonEvents,
        format => format,
    };
    let mut dialogue = Dialogue::new(format, lines, console, services.host);
    timer::run(practice, options, None, &mut dialogue, services)
}

fn give_up(error: &ProgramError, console: &mut Console) -> Status {
    let status = match error {
        ProgramError::Write(error) if error.kind() == ErrorKind::BrokenPipe => {
            return Status::Success;
        }
        ProgramError::Usage(_) => Status::BadUsage,
        ProgramError::Read(_) | ProgramError::Write(_) => Status::Failure,
    };
    // If stdout fails again, the status is all that is left to tell.
    _ = console.remark(&error.text(console.error_page));
    status
}
