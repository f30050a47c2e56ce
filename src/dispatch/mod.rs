//! This is the framework of the commands. It knows none of them, and is handed their [`Table`].
//!
//! A [`Command`] is a row of data with a function. [`line`] finds the command that a line gives,
//! [`run`] hands its function a [`Request`], and the function gives back an [`Answer`] that
//! words itself for a [`Sink`]. The [`Interpreter`] does all that at the game's prompt.

mod answer;
mod completion;

mod gather;
mod help;
mod interpreter;
mod line;
mod named_case;
mod options;
mod report;
mod request;
mod row;
mod run;
mod services;
mod sheet_file;
mod table;
mod watch;

pub(crate) use answer::Failure;
pub(crate) use answer::{Answer, Flow, Job, Practice, Preview, Prose, Reply, Sink, Work};
pub(crate) use completion::quoted_name;
pub(crate) use gather::prose;
pub(crate) use help::{flag_table, json_reference, phrase_table};
pub(crate) use interpreter::Interpreter;
pub(crate) use line::{code_of, command_of};
pub(crate) use named_case::{picked_cases, under_a_case};
pub(crate) use options::{
    COLOR, Flag, FlagScope, HELP, JSON, KEEP_GOING, LANG, LANGUAGES, MODE, MODES, NISS, Opt,
    Options, QUIET, SEED, STRICT, VERSION, choice,
};
pub(crate) use report::LineOutcome;
pub(crate) use request::Request;
pub(crate) use row::{
    Argument, Command, Handler, InEntry, InTimer, Planner, Precedence, Question, Rest, Scope,
};
pub(crate) use run::{Invocation, ask, finish, run, tell_guide, with_warning};
pub(crate) use services::{NO_FOLDER, Services};
pub(crate) use sheet_file::{NOT_UTF8, UNCLEAR, no_moves, reports};
pub(crate) use table::{Group, Table};
