//! From a line of text to events: the commands, and what the prompt and the shell form share.
//!
//! [`commands`] holds each command whole. [`table`] says what a row can say, [`request`] reads a
//! command's line, and [`dispatch`] calls its function. [`interpreter`] is the game's prompt, and
//! [`practice`] the timer's.

pub(crate) mod commands;
mod completion;
mod dispatch;
mod entering;
mod error;
mod event;
mod interpreter;
mod options;
mod practice;
mod request;
mod services;
mod sheet_file;
mod table;
mod watch;

pub(crate) use dispatch::{ask, finish};
pub(crate) use error::{Blame, Cause, Failure, LineError, LineErrorKind};
pub(crate) use event::{Answer, Event, EventSink, Flow, Job, Notice, Reply, Work};
pub(crate) use interpreter::Interpreter;
pub(crate) use options::{FLAGS, Flag, FlagScope, INSPECTION, METHOD, Options, SESSION};
pub(crate) use practice::{
    Cue, DrilledCase, Edited, Opening, Practice, PracticeAnswer, PracticePlan, StepAttempt,
    Summary, Timed,
};
pub(crate) use request::{Request, foreign, misspelt};
pub(crate) use services::Services;
pub(crate) use table::{Command, GROUPS, Group, Handler, Planner, Question, Rest, Scope};
