//! Runs a command's function, and carries out what it gives back.

use std::borrow::Cow;
use std::cell::RefCell;
use std::io;

use super::answer::{Answer, Failure, Flow, Prose, Reply, Sink, Work};
use super::line::take_flags;
use super::options::{HELP, Options, SEED};
use super::report::LineOutcome;
use super::request::Request;
use super::row::{Command, Handler, Question, Scope};
use super::services::Services;
use super::table::Table;
use super::watch::Watch;
use crate::cube::Mode;
use crate::error::{Cause, Error, Result, Span};
use crate::game::Game;
use crate::notation::{Text, without};
use crate::scramble::Scrambler;
use crate::search::Control;
use crate::text::Message;

const NEEDS_SHELL: Cause<1> = Cause::usage(
    "needs_shell",
    "This command works only in the shell: leave the game, and run cube {0}.",
    "셸에서만 쓸 수 있는 명령입니다. 게임을 끝내고 실행하세요: cube {0}.",
);

/// A command at a prompt, with the options of its own line.
pub(crate) struct Invocation<'a> {
    pub(crate) command: &'static Command,
    options: Options,
    /// This is the line as it was typed.
    pub(crate) line: &'a [u8],
    /// This is the line with blanks for its options, and the place of the command's text in it.
    code: Cow<'a, str>,
    span: Span,
}

impl<'a> Invocation<'a> {
    /// The line's options go on top of those that are given.
    pub(crate) fn new(
        table: &Table,
        command: &'static Command,
        code: &'a str,
        text: Text,
        mut options: Options,
    ) -> Result<Self> {
        options.given.clear();
        options.words = None;
        let flags = take_flags(table, command, text, &mut options)?;
        Ok(Self {
            command,
            options,
            line: code.as_bytes(),
            code: without(code, &flags),
            span: text.span(),
        })
    }

    pub(crate) fn wants_help(&self) -> bool {
        self.options.has(&HELP)
    }

    pub(crate) fn request(&self, mode: Mode) -> Result<Request<'_>> {
        if self.command.scope == Scope::Shell {
            return Err(NEEDS_SHELL.with([&self.command.form()]));
        }
        let text = Text::new(&self.code).part(self.span.clone());
        let mut request = Request::new(self.command, text.trimmed(), &self.options, mode)?;
        request.line = self.line;
        Ok(request)
    }

    /// A seed lasts beyond its line, unless that is refused.
    pub(crate) fn run(
        &self,
        game: &mut Game,
        services: &mut Services,
        sink: &mut dyn Sink,
    ) -> Result<Flow, Failure> {
        if self.wants_help() {
            sink.answer(&Prose(|page| self.command.help(page)))?;
            return Ok(Flow::Continue);
        }
        let request = self.request(game.mode())?;
        sink.notices(&request.idle_flags(services.table))?;
        let unseeded = services.scrambler.clone();
        if let Some(seed) = self.options.get(&SEED) {
            services.scrambler = Some(Scrambler::seeded(seed));
        }
        let outcome = run(&request, game, services, sink);
        if outcome.is_err() {
            services.scrambler = unseeded;
        }
        outcome
    }
}

pub(crate) fn run(
    request: &Request,
    game: &mut Game,
    services: &mut Services,
    sink: &mut dyn Sink,
) -> Result<Flow, Failure> {
    match request.command.handler {
        Handler::Question(question) => answer(question, request, game, services, sink),
        Handler::Action(action) => action(request, game, services, sink),
        Handler::Practice(planner) => {
            let plan = planner(request, services);
            sink.notices(&services.take_notices())?;
            Ok(Flow::Practise(plan?))
        }
    }
}

/// Answers a question in a game, as often as it is asked for.
fn answer(
    question: Question,
    request: &Request,
    game: &mut Game,
    services: &mut Services,
    sink: &mut dyn Sink,
) -> Result<Flow, Failure> {
    for _ in 0..request.times() {
        let asked = request.with_text(request.text);
        let work = ask(question, asked, Some(game), services, sink)?;
        let reply = finish(work, services, sink)?;
        deliver(reply, game, sink)?;
        if request.times() > 1 && services.is_told_to_stop() {
            break;
        }
    }
    Ok(Flow::Continue)
}

/// Calls a question's function, and tells what was noticed on the way.
pub(crate) fn ask(
    question: Question,
    mut request: Request,
    game: Option<&Game>,
    services: &mut Services,
    sink: &mut dyn Sink,
) -> Result<Work, Failure> {
    let work = question(&mut request, game, services);
    sink.notices(&request.notices)?;
    sink.notices(&services.take_notices())?;
    Ok(work?)
}

/// Runs any search on this thread, showing its progress, until it ends or is stopped.
pub(crate) fn finish(
    work: Work,
    services: &mut Services,
    sink: &mut dyn Sink,
) -> Result<Reply, Failure> {
    let host = services.host;
    let shared = RefCell::new(&mut *sink);
    let mut watch = Watch::new(host, &shared);
    let control = &mut Control::new(&mut watch, host.threads());
    // A stream that fails on a preview fails again on the answer, where it is reported.
    let preview = &mut |answer: &dyn Answer| _ = shared.borrow_mut().answer(answer);
    let reply = match work {
        Work::Done(reply) => *reply,
        Work::Search(job) => job(control, preview)?,
        Work::Alone(job) => job(services.optimal_solver(), control, preview)?,
    };
    sink.notices(&reply.notices)?;
    Ok(reply)
}

/// Gives a game's answer, and makes its changes.
fn deliver(reply: Reply, game: &mut Game, sink: &mut dyn Sink) -> io::Result<()> {
    sink.answer(&*reply.answer)?;
    if let Some(offer) = reply.offer.filter(|offer| offer.cube == *game.cube()) {
        game.offer(offer);
        tell_guide(game, sink)?;
    }
    reply.change.map_or(Ok(()), |change| change(game, sink))
}

/// Says that the game's guide can be followed, if it has one.
pub(crate) fn tell_guide(game: &mut Game, sink: &mut dyn Sink) -> io::Result<()> {
    let hold = game.cube().into();
    game.guide()
        .map_or(Ok(()), |guide| sink.offer(&guide.helper, hold))
}

/// A line with a warning is refused under strict rules. Otherwise `act` carries it out, and the
/// warning comes last, so that the nets do not scroll it out of sight.
pub(crate) fn with_warning(
    warning: Option<(Error, Message)>,
    is_strict: bool,
    sink: &mut dyn Sink,
    act: impl FnOnce(&mut dyn Sink) -> io::Result<Flow>,
) -> Result<Flow, Failure> {
    match warning {
        None => Ok(act(sink)?),
        Some((warning, _)) if is_strict => Err(warning.into()),
        Some((warning, remedy)) => {
            let flow = act(sink)?;
            sink.report(&warning, LineOutcome::CarriedOut(remedy))?;
            Ok(flow)
        }
    }
}
