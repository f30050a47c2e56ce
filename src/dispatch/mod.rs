//! The framework of the commands. It knows none of them, and is handed their [`Table`].
//!
//! A [`Command`] is a row of data with a function. [`line`] finds the command that a line gives, and
//! a [`Call`] hands its function a [`Request`] and the [`Context`], to which the function gives its
//! answer. A command that wants the next lines too leaves a [`SubPrompt`] there.

mod completion;
mod context;
mod following;
mod help;
mod line;
mod named_case;
mod options;
mod request;
mod row;
mod services;
mod sheet_file;
mod table;
mod watch;

pub(crate) use completion::quoted_name;
pub(crate) use context::{ClockRules, Context, SubPrompt};
pub(crate) use help::{flag_table, json_reference};
pub(crate) use line::{code_of, command_of, near_miss};
pub(crate) use named_case::{picked_cases, under_a_case};
pub(crate) use options::{
    COLOR, Flag, FlagScope, HELP, JSON, KEEP_GOING, LANG, MODE, NISS, Opt, Options, QUIET, SEED,
    VERSION, Word, choice,
};
pub(crate) use request::{Call, Request};
pub(crate) use row::{Argument, Command, Rest, Scope};
pub(crate) use services::NO_FOLDER;
pub(crate) use sheet_file::{NOT_UTF8, SheetFile, misfit_reports, reports};
pub(crate) use table::{Group, Table};
