//! Runs a command at a prompt, with the options of its own line.

use std::borrow::Cow;

use super::answer::{ProgramAnswer, Topic};
use super::context::{Context, Handler, Question, Resources};
use super::error::{LineError, LineErrorKind, UsageError};
use super::event::{EventSink, Notice};
use super::invocation::{arguments, take_flags};
use super::options::Options;
use super::spec::Arguments;
use super::stop::{Outcome, Stop};
use super::table::Command;
use crate::game::Game;
use crate::notation::{Span, Text, without};
use crate::scramble::Scrambler;

pub(super) struct Invocation<'a> {
    command: &'static Command,
    options: Options,
    /// The line with blanks for its options, and where in it the command's text stands.
    code: Cow<'a, str>,
    span: Span,
}

impl<'a> Invocation<'a> {
    /// The line's options go on top of those that are given.
    pub(super) fn new(
        command: &'static Command,
        code: &'a str,
        text: Text,
        mut options: Options,
    ) -> Result<Self, LineError> {
        options.given.clear();
        let flags = take_flags(&command.spec, text, &mut options)?;
        Ok(Self {
            command,
            options,
            code: without(code, &flags),
            span: text.span(),
        })
    }

    pub(super) fn carries_out(&self, name: &str) -> bool {
        self.command.spec.name() == name && !self.options.help
    }

    pub(super) fn takes_the_games_cube(&self) -> bool {
        let is_bare = self
            .arguments()
            .is_ok_and(|arguments| arguments.text.is_blank());
        is_bare && self.command.spec.argument.rest.is_text() && !self.options.help
    }

    fn arguments(&self) -> Result<Arguments<'_>, LineError> {
        let text = Text::new(&self.code).part(self.span.clone());
        arguments(&self.command.spec, text.trimmed())
    }

    pub(super) fn run(
        &self,
        game: &mut Game,
        resources: &mut Resources,
        sink: &mut dyn EventSink,
    ) -> Outcome {
        let mut context = Context::new(game.mode(), &self.options, resources, sink);
        if self.options.help {
            return context.answer(ProgramAnswer::Help(Topic::Command(self.command.listing())));
        }
        self.warn_of_idle_flags(&mut context)?;
        let scrambler = context.resources.scrambler.clone();
        if let Some(seed) = self.options.seed {
            context.resources.scrambler = Some(Scrambler::seeded(seed));
        }
        let outcome = self.call(game, &mut context);
        if let Err(Stop::Error(_)) = outcome {
            context.resources.scrambler = scrambler;
        }
        outcome
    }

    fn warn_of_idle_flags(&self, context: &mut Context) -> Outcome {
        let idle = self
            .command
            .spec
            .idle_flags(self.arguments()?.keyword, &self.options);
        idle.into_iter()
            .try_for_each(|idle| context.notice(&Notice::Idle(idle)))
    }

    fn call(&self, game: &mut Game, context: &mut Context) -> Outcome {
        let times = self.options.count.unwrap_or(1);
        let mut ask = |question: Question| context.ask(game, question, self.arguments()?);
        match self.command.handler {
            Handler::Anywhere(question) => ask(question),
            Handler::Repeated(question) => (0..times).try_for_each(|_| ask(question)),
            Handler::InGame(action) => action(game, context, self.arguments()?),
            Handler::InShell(_) => Err(LineErrorKind::Usage(UsageError::NeedsShell(
                &self.command.spec,
            )))?,
            Handler::Practice(planner) => {
                let mut plan = planner(&self.options, self.arguments()?)?;
                plan.options.mode = Some(context.mode);
                Err(Stop::Practice(plan.into()))
            }
        }
    }
}
