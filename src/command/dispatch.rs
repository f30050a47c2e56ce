//! Runs a command's function, and carries out what it gives back.

use std::borrow::Cow;
use std::cell::RefCell;
use std::io;

use super::commands::program::{ProgramAnswer, Topic};
use super::commands::solve::take_real_cube;
use super::error::{Cause, Failure, LineError};
use super::event::{Change, Event, EventSink, Flow, Reply, Work};
use super::options::{METHOD, Options};
use super::request::{Request, take_flags};
use super::services::Services;
use super::table::{Command, Handler, Question, Scope};
use super::watch::Watch;
use crate::cube::Mode;
use crate::game::Game;
use crate::notation::{Alphabet, Span, Text, without};
use crate::phrase::Detail;
use crate::scramble::Scrambler;

const NEEDS_SHELL: Cause<1> = Cause::usage(
    "needs_shell",
    "This command works only in the shell: leave the game, and run cube {0}.",
    "셸에서만 쓸 수 있는 명령입니다. 게임을 끝내고 실행하세요: cube {0}.",
);

/// A command at a prompt, with the options of its own line.
pub(super) struct Invocation<'a> {
    pub(super) command: &'static Command,
    pub(super) options: Options,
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
        options.words = None;
        let flags = take_flags(command, text, &mut options)?;
        Ok(Self {
            command,
            options,
            code: without(code, &flags),
            span: text.span(),
        })
    }

    pub(super) fn request(&self, mode: Mode) -> Result<Request<'_>, LineError> {
        if self.command.scope == Scope::Shell {
            return Err(NEEDS_SHELL.with([Detail::text(self.command.form())]));
        }
        let text = Text::new(&self.code).part(self.span.clone());
        Request::new(self.command, text.trimmed(), &self.options, mode)
    }

    /// A seed lasts beyond its line, unless that is refused.
    pub(super) fn run(
        &self,
        game: &mut Game,
        services: &mut Services,
        sink: &mut dyn EventSink,
    ) -> Result<Flow, Failure> {
        if self.options.help {
            sink.answer(ProgramAnswer::Help(Topic::Command(self.command)).into())?;
            return Ok(Flow::Continue);
        }
        let request = self.request(game.mode())?;
        sink.notices(&request.idle_flags())?;
        let unseeded = services.scrambler.clone();
        if let Some(seed) = self.options.seed {
            services.scrambler = Some(Scrambler::seeded(seed));
        }
        let outcome = run(&request, game, services, sink);
        if outcome.is_err() {
            services.scrambler = unseeded;
        }
        outcome
    }
}

pub(super) fn run(
    request: &Request,
    game: &mut Game,
    services: &mut Services,
    sink: &mut dyn EventSink,
) -> Result<Flow, Failure> {
    match request.command.handler {
        Handler::Question(question) => answer(question, request, game, services, sink),
        Handler::Action(action) => action(request, game, services, sink),
        Handler::Practice(planner) => {
            let plan = planner(request, services);
            sink.notices(&services.take_notices())?;
            Ok(Flow::Practise(plan?.into()))
        }
    }
}

/// In a game, as often as it is asked for.
fn answer(
    question: Question,
    request: &Request,
    game: &mut Game,
    services: &mut Services,
    sink: &mut dyn EventSink,
) -> Result<Flow, Failure> {
    for _ in 0..request.times() {
        let asked = request.with_text(request.text);
        let work = ask(question, asked, Some(game), services, sink)?;
        let reply = finish(work, request.options, services, sink)?;
        deliver(reply, request, game, sink)?;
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
    sink: &mut dyn EventSink,
) -> Result<Work, Failure> {
    let work = question(&mut request, game, services);
    sink.notices(&request.notices)?;
    sink.notices(&services.take_notices())?;
    Ok(work?)
}

/// Runs any search on this thread, showing its progress, until it ends or is stopped.
pub(crate) fn finish(
    work: Work,
    options: &Options,
    services: &mut Services,
    sink: &mut dyn EventSink,
) -> Result<Reply, Failure> {
    let host = services.host;
    let reply = match work {
        Work::Done(reply) => *reply,
        Work::Search(job) => {
            let watch = RefCell::new(Watch::new(host, sink, None));
            let mut preview = |answer| watch.borrow_mut().tell(Event::Answered(&answer));
            job(
                &mut |progress| watch.borrow_mut().report(progress),
                &mut preview,
            )?
        }
        Work::Optimal(job) => job(
            services.optimal_solver(),
            &mut Watch::new(host, sink, options.time),
        )?,
    };
    sink.notices(&reply.notices)?;
    Ok(reply)
}

/// Gives a game's answer, and makes its change. `--method` and `--on` last beyond their line.
fn deliver(
    reply: Reply,
    request: &Request,
    game: &mut Game,
    sink: &mut dyn EventSink,
) -> io::Result<()> {
    if METHOD.is_among(request.command.flags) {
        let mut tutor = game.tutor;
        request.options.instruct(&mut tutor, game.cube());
        game.change_tutor(tutor);
    }
    sink.answer(reply.answer)?;
    apply(reply.change, game, sink)
}

fn apply(change: Change, game: &mut Game, sink: &mut dyn EventSink) -> io::Result<()> {
    match change {
        Change::None => return Ok(()),
        Change::Offer(_) | Change::Teach(..) | Change::Continue => {
            return guide(change, game, sink);
        }
        Change::Restart(scramble) => game.restart(&scramble),
        Change::Mix(moves) => game.mix(&moves),
        Change::Load(cube, alphabet) => game.load(cube, alphabet),
        Change::LoadReal(cube) => {
            game.load(cube, Alphabet::Colors);
            take_real_cube(game, sink)?;
        }
    }
    sink.changed(game.cube())
}

fn guide(change: Change, game: &mut Game, sink: &mut dyn EventSink) -> io::Result<()> {
    match change {
        Change::Offer(offer) | Change::Teach(offer, ..) if offer.cube != *game.cube() => {
            return Ok(());
        }
        Change::Offer(offer) => game.offer(offer),
        Change::Teach(offer, tutor, rotation) => game.follow_hint(offer, tutor, &rotation),
        _ => {}
    }
    let offered = game
        .guide()
        .map(|guide| Event::Offered(&guide.helper, game.cube().into()));
    offered.map_or(Ok(()), |event| sink.tell(event))
}

/// A line with a warning is refused under strict rules. Otherwise `act` carries it out, and the
/// warning comes last, so that the nets do not scroll it out of sight.
pub(super) fn with_warning(
    warning: Option<LineError>,
    options: &Options,
    sink: &mut dyn EventSink,
    act: impl FnOnce(&mut dyn EventSink) -> io::Result<Flow>,
) -> Result<Flow, Failure> {
    match warning {
        None => Ok(act(sink)?),
        Some(warning) if options.strict => Err(warning.into()),
        Some(warning) => {
            let flow = act(sink)?;
            sink.tell(Event::Warned(&warning))?;
            Ok(flow)
        }
    }
}
