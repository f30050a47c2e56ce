//! From the command line to the exit status.

use std::ffi::OsString;
use std::io::{ErrorKind, Read, Write};

use super::answerer::Answerer;
use super::args::{Call, CommandLine, Request};
use super::console::Console;
use super::dialogue::Dialogue;
use super::input::Lines;
use super::repl::Session;
use super::screen::Format;
use super::status::Status;
use super::{batch, timer};
use crate::command::{Event, Handler, Notice, Options, Plan, Resources, arguments, catalog};
use crate::host::{Host, Stream};
use crate::notation::Text;
use crate::view::ProgramError;

/// Runs the `cube` program, and returns its exit status. `arguments` lack the program's name.
///
/// It touches the world only through what it is given here, and buffers the streams itself.
pub fn run(
    arguments: impl IntoIterator<Item = OsString>,
    input: &mut dyn Read,
    output: &mut dyn Write,
    errors: &mut dyn Write,
    host: &dyn Host,
) -> u8 {
    let command_line = CommandLine::read(arguments.into_iter());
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
    let (options, request) = command_line.request()?;
    console.set_mode(options.mode.unwrap_or_default());
    match request {
        Request::Print(answer) => batch::print(Answerer::new(&options, console, host), &answer),
        Request::Play => {
            let dialogue = Dialogue::new(&options, lines, console);
            Session::new(options, dialogue, host).play()
        }
        Request::Command(call) => serve(&call, &options, lines, console, host),
    }
}

fn serve<'a>(
    call: &Call,
    options: &Options,
    lines: Lines<'a>,
    console: &mut Console<'a>,
    host: &dyn Host,
) -> Result<Status, ProgramError> {
    let spec = &call.command.spec;
    let keyword = arguments(spec, Text::new(&call.text()))
        .ok()
        .and_then(|given| given.keyword);
    for idle in spec.idle_flags(keyword, options) {
        console.prepare(Event::Noticed(&Notice::Idle(idle)))?;
    }
    match call.command.handler {
        Handler::Practice(planner) => practise(&call.plan(planner, options)?, lines, console, host),
        _ => batch::serve(Answerer::new(options, console, host), call, lines),
    }
}

fn practise<'a>(
    plan: &Plan,
    lines: Lines<'a>,
    console: &mut Console<'a>,
    host: &dyn Host,
) -> Result<Status, ProgramError> {
    let mut dialogue = Dialogue::new(&plan.options, lines, console);
    if plan.options.json {
        dialogue.format = Format::JsonEvents;
    }
    let mut resources = Resources::new(host, catalog(), plan.options.seed);
    timer::run(plan, None, &mut dialogue, &mut resources)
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
    _ = console.remark(&console.error_style.program_error(error));
    status
}
