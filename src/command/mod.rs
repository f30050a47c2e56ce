//! The one [table](table) of commands, and the handlers that the prompt and the shell form call.
//!
//! A new command is a row in `table`, a function in `handlers` and its wording in `help`.

mod answer;
mod context;
mod dispatch;
mod entering;
mod error;
mod event;
mod handlers;
mod help;
mod hold;
mod idle;
mod interpreter;
mod invocation;
mod options;
mod plan;
mod practice;
mod reply;
mod spec;
mod spelling;
mod step_solution;
mod stop;
mod table;
mod timing;
mod watch;

pub(crate) use answer::{
    Answer, CubeAnswer, GuideAnswer, Hint, ProgramAnswer, StudyAnswer, TableReport, Topic, Walk,
};
pub(crate) use context::{Context, Handler, Planner, Question, Resources};
pub(crate) use error::{
    FileError, GuideErrorKind, LineError, LineErrorKind, MAX_LINE_BYTES, PracticeErrorKind,
    SearchErrorKind, Shortage, UsageError,
};
pub(crate) use event::{Event, EventSink, Notice};
pub(crate) use hold::Hold;
pub(crate) use interpreter::Interpreter;
pub(crate) use invocation::arguments;
pub(crate) use options::{FLAGS, Flag, FlagError, FlagScope, INSPECTION, METHOD, Options, SESSION};
pub(crate) use plan::Plan;
pub(crate) use practice::{Phase, Practice};
pub(crate) use reply::{Job, Reply, Work};
pub(crate) use spec::{Arguments, Catalog, Group, Listing, Rest, Scope, Spec};
pub(crate) use step_solution::StepSolution;
pub(crate) use stop::{Outcome, Stop};
pub(crate) use table::{Command, catalog, named};
pub(crate) use timing::{CrossAttempt, Cue, Opening, PracticeAnswer, Summary, Timed, TimesAnswer};
