//! The answers of `commands/program.rs`.

use crate::command::commands::program::{ProgramAnswer, TableReport, Topic};
use crate::command::{Command, Scope};
use crate::cube::Mode;
use crate::json::{Members, Value};
use crate::solver::TableFault;
use crate::view::page::Page;
use crate::view::text;

pub(super) fn program_members(page: Page, mode: Mode, answer: &ProgramAnswer) -> Members<'static> {
    let fact = match answer {
        ProgramAnswer::Help(Topic::Overview) => {
            Some(("commands", Value::list(Command::all(), command)))
        }
        ProgramAnswer::Help(_) | ProgramAnswer::Completions(..) => None,
        ProgramAnswer::Version => Some(("version", Value::text(env!("CARGO_PKG_VERSION")))),
        ProgramAnswer::Mode(mode, _) => Some(("mode", Value::text(mode.name()))),
        ProgramAnswer::Language(language) => Some(("lang", Value::text(language.code()))),
        ProgramAnswer::Table(report) => Some(("table", table(report))),
    };
    let text = (
        "text",
        Value::text(text::program::program_answer(page, mode, answer)),
    );
    fact.into_iter().chain([text]).collect()
}

fn table(report: &TableReport) -> Value<'static> {
    let state = match report.fault {
        None => "ready",
        Some(TableFault::Missing) => "missing",
        Some(TableFault::OtherVersion) => "other_version",
        Some(TableFault::Damaged) => "damaged",
        Some(TableFault::Unreadable(_)) => "unreadable",
    };
    Value::Object(vec![
        ("state", Value::text(state)),
        ("path", Value::text(report.path.display().to_string())),
        ("bytes", report.bytes.into()),
    ])
}

fn command(command: &Command) -> Value<'static> {
    Value::Object(vec![
        ("words", Value::list(command.words, Value::text)),
        ("argument", Value::text(command.argument.form)),
        (
            "options",
            Value::list(command.flags, |flag| Value::text(flag.name)),
        ),
        ("in_game", (command.scope != Scope::Shell).into()),
        ("in_shell", (command.scope != Scope::Game).into()),
        ("example", Value::text(command.example)),
    ])
}
