//! Handlers, and what they are given.

use super::answer::Answer;
use super::error::{FileError, LineError, LineErrorKind};
use super::event::{Event, EventSink, Notice};
use super::options::{METHOD, Options};
use super::plan::Plan;
use super::reply::{Change, Reply, Work};
use super::spec::{Arguments, Catalog, Scope};
use super::stop::{Outcome, Stop};
use super::timing::Cue;
use super::watch::Watch;
use crate::cube::Mode;
use crate::game::{Game, Offer};
use crate::host::{Folder, Host, Stream};
use crate::method::Tutor;
use crate::notation::{Expect, Layout, Reader, Subject, Text};
use crate::scramble::Scrambler;
use crate::solver::{OptimalSolver, Watcher};
use crate::timer::Store;

/// Answers from its arguments, and from the game if there is one.
pub(crate) type Question = fn(Option<&Game>, &mut Context, Arguments) -> Result<Work, Stop>;
pub(crate) type Planner = fn(&Options, Arguments) -> Result<Plan, LineError>;
pub(super) type Action = fn(&mut Game, &mut Context, Arguments) -> Outcome;

/// A command's function, and with it where the command works.
#[derive(Clone, Copy)]
pub(crate) enum Handler {
    Anywhere(Question),
    /// Anywhere, and once for each of `--count`.
    Repeated(Question),
    InShell(Question),
    InGame(Action),
    /// Anywhere, and the lines that follow go to the timer.
    Practice(Planner),
}

/// What lasts from line to line, with or without a game.
pub(crate) struct Resources<'a> {
    pub(crate) host: &'a dyn Host,
    pub(super) catalog: Catalog,
    /// None until it is seeded, or first needed.
    pub(super) scrambler: Option<Scrambler>,
    optimal: Option<Box<OptimalSolver>>,
    store: Option<Box<Store>>,
}

pub(crate) struct Context<'a, 'b> {
    pub(super) mode: Mode,
    pub(super) options: &'a Options,
    pub(super) resources: &'a mut Resources<'b>,
    pub(super) sink: &'a mut dyn EventSink,
}

impl Handler {
    pub(super) fn scope(self) -> Scope {
        match self {
            Self::Anywhere(_) | Self::Repeated(_) | Self::Practice(_) => Scope::Anywhere,
            Self::InShell(_) => Scope::Shell,
            Self::InGame(_) => Scope::Game,
        }
    }
}

impl<'a> Resources<'a> {
    pub(crate) fn new(host: &'a dyn Host, catalog: Catalog, seed: Option<u64>) -> Self {
        Self {
            host,
            catalog,
            scrambler: seed.map(Scrambler::seeded),
            optimal: None,
            store: None,
        }
    }

    pub(super) fn scrambler(&mut self) -> Result<&mut Scrambler, LineError> {
        let scrambler = match self.scrambler.take() {
            Some(scrambler) => Ok(scrambler),
            None => self.host.entropy().map(Scrambler::from_entropy),
        };
        let scrambler = scrambler.map_err(|error| LineErrorKind::NoEntropy(error).nowhere())?;
        Ok(self.scrambler.insert(scrambler))
    }
}

impl<'a, 'b> Context<'a, 'b> {
    pub(crate) fn new(
        mode: Mode,
        options: &'a Options,
        resources: &'a mut Resources<'b>,
        sink: &'a mut dyn EventSink,
    ) -> Self {
        Self {
            mode,
            options,
            resources,
            sink,
        }
    }

    pub(super) fn reader(&self) -> Reader {
        Reader {
            mode: self.mode,
            niss: self.options.niss,
        }
    }

    /// The cube that a text gives, or the game's if the text is blank.
    pub(super) fn subject(
        &mut self,
        game: Option<&Game>,
        text: Text,
        expect: Expect,
    ) -> Result<Subject, Stop> {
        if let Some(game) = game.filter(|_| text.is_blank()) {
            return Ok((*game.cube()).into());
        }
        let subject = self.reader().subject(text, expect)?;
        if let Some(state) = subject.state.filter(|state| state.layout != Layout::Urfdlb) {
            self.notice(&Notice::Layout(state.layout))?;
        }
        Ok(subject)
    }

    pub(super) fn answer(&mut self, answer: impl Into<Answer>) -> Outcome {
        Ok(self.sink.tell(Event::Answered(&answer.into()))?)
    }

    pub(super) fn notice(&mut self, notice: &Notice) -> Outcome {
        Ok(self.sink.tell(Event::Noticed(notice))?)
    }

    /// Only someone at the keyboard needs it.
    pub(super) fn cue(&mut self, cue: &Cue) -> Outcome {
        match self.resources.host.is_terminal(Stream::Input) {
            true => Ok(self.sink.tell(Event::Cued(cue))?),
            false => Ok(()),
        }
    }

    /// The timer's solves as they now stand on the disk.
    pub(super) fn store(&mut self) -> Result<&mut Store, Stop> {
        let folder = self
            .resources
            .host
            .folder(Folder::Data)
            .ok_or(FileError::NoFolder)?;
        let store = self
            .resources
            .store
            .get_or_insert_with(|| Store::new(&folder).into());
        store.refresh()?;
        if let Some(damage) = store.take_damage() {
            self.sink.tell(Event::Noticed(&Notice::Damage(damage)))?;
        }
        Ok(store)
    }

    /// A line with a warning is refused under strict rules. Otherwise `act` carries it out, and
    /// the warning comes last, so that the nets do not scroll it out of sight.
    pub(super) fn run_with_warning(
        &mut self,
        warning: Option<LineError>,
        act: impl FnOnce(&mut Self) -> Outcome,
    ) -> Outcome {
        let Some(warning) = warning else {
            return act(self);
        };
        if self.options.strict {
            return Err(warning.into());
        }
        let outcome = act(self);
        if !matches!(outcome, Err(Stop::Output(_))) {
            self.sink.tell(Event::Warned(&warning))?;
        }
        outcome
    }

    /// Runs a search on this thread, showing its progress, until it ends or the host stops it.
    pub(crate) fn finish(&mut self, work: Work) -> Result<Reply, LineError> {
        match work {
            Work::Done(reply) => Ok(*reply),
            Work::Search(job) => {
                let mut watch = Watch::new(self.resources.host, self.sink, None);
                job(&mut |progress| watch.progress(progress))
            }
        }
    }

    /// The optimal solver, which uses every thread itself, and a watch to give it.
    pub(super) fn optimal_solver(&mut self) -> (&mut OptimalSolver, Watch<'_>) {
        let host = self.resources.host;
        let new =
            || OptimalSolver::on_threads(host.folder(Folder::Cache).as_deref(), host.threads());
        let solver = self
            .resources
            .optimal
            .get_or_insert_with(|| Box::new(new()));
        (solver, Watch::new(host, self.sink, self.options.time))
    }

    /// Answers a question in a game, and makes the answer's change to the game.
    pub(super) fn ask(
        &mut self,
        game: &mut Game,
        question: Question,
        arguments: Arguments,
    ) -> Outcome {
        let work = question(Some(game), self, arguments)?;
        let reply = self.finish(work)?;
        if METHOD.is_among(arguments.spec.flags) {
            let mut tutor = game.tutor;
            self.options.instruct(&mut tutor, game.cube());
            game.change_tutor(tutor);
        }
        self.answer(reply.answer)?;
        self.apply(game, reply.change)
    }

    fn apply(&mut self, game: &mut Game, change: Change) -> Outcome {
        match change {
            Change::None => return Ok(()),
            Change::Offer(offer, _) if offer.cube != *game.cube() => return Ok(()),
            Change::Offer(offer, tutor) => return self.offer(game, Some(offer), tutor),
            Change::Continue => return self.offer(game, None, None),
            Change::Restart(scramble) => game.restart(&scramble),
            Change::Mix(moves) => game.mix(&moves),
            Change::Load {
                cube,
                has_own_colors,
            } => game.load(cube, has_own_colors),
        }
        Ok(self.sink.changed(game.cube())?)
    }

    fn offer(&mut self, game: &mut Game, offer: Option<Offer>, tutor: Option<Tutor>) -> Outcome {
        game.tutor = tutor.unwrap_or(game.tutor);
        offer.into_iter().for_each(|offer| game.offer(offer));
        let offered = game
            .guide()
            .map(|guide| Event::Offered(&guide.helper, game.cube().into()));
        Ok(offered.map_or(Ok(()), |event| self.sink.tell(event))?)
    }
}
