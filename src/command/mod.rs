//! The one [table](table) of commands, and the handlers that the prompt and the shell form call.
//!
//! A new command is a row in `table`, a function in `handlers` and its wording in `help`.

mod answer;
mod context;
mod entering;
mod error;
mod event;
mod handlers;
mod help;
mod interpreter;
mod invocation;
mod options;
mod spec;
mod spelling;
mod table;
mod watch;

pub(crate) use answer::{
    Answer, CubeAnswer, GuideAnswer, Hint, Hold, ProgramAnswer, StepSolution, StudyAnswer,
    TableReport, Topic, Walk,
};
pub(crate) use context::{Context, Handler, Job, Question, Reply, Resources, Stop, Work};
pub(crate) use error::{
    FileError, GuideErrorKind, LineError, LineErrorKind, MAX_LINE_BYTES, SearchErrorKind, Shortage,
    UsageError,
};
pub(crate) use event::{Event, EventSink, Notice};
pub(crate) use interpreter::Interpreter;
pub(crate) use invocation::arguments;
pub(crate) use options::{FLAGS, Flag, FlagError, FlagScope, METHOD, Options};
pub(crate) use spec::{Arguments, Catalog, Group, Listing, Rest, Scope, Spec};
pub(crate) use table::{Command, catalog, named};
