//! What lasts from line to line, and where a command's answers go.

use std::sync::Arc;
use std::time::Duration;

use super::options::{Options, SEED, STRICT};
use super::row::Scope;
use super::services::Services;
use super::table::Table;
use super::watch::Watch;
use crate::error::{Blame, Error, Result};
use crate::formats::time::Time;
use crate::game::{Ending, Game, Rules};
use crate::host::{Host, Stream};
use crate::notation::{Alphabet, State};
use crate::search::{Control, map_all};
use crate::solver::{OptimalSolver, TableLoader};
use crate::text::{Message, Phrase, Words};
use crate::view::answer::Answer;
use crate::view::console::Console;
use crate::view::guide::SCREEN_ROWS;
use crate::view::page::{Page, Place, Source};

/// So many searches keep threads from waiting for the slowest cube, and still let answers flow.
const BATCH_PER_THREAD: usize = 64;
/// A batch that takes longer shows its progress.
const PATIENCE: Duration = Duration::from_secs(1);
const ANSWERED: Phrase<1> = Phrase::new("{0} done...", "{0}개 완료...");

/// All that a command may use. In the shell form the game is one that nobody sees.
pub(crate) struct Context<'a> {
    pub(crate) host: &'a dyn Host,
    pub(crate) table: &'static Table,
    pub(crate) console: Console<'a>,
    pub(crate) game: Game,
    /// The command line's options. A command's own override them for its line.
    pub(crate) options: Options,
    pub(super) services: Services<'a>,
    /// Where the next lines go, instead of to the game.
    pub(crate) inner: Option<Box<dyn SubPrompt>>,

    /// The terminal sends single keys, so that the space bar can work the clock.
    pub(crate) has_keys: bool,
    /// The shell form is answering each line of its input.
    pub(crate) is_batch: bool,
    /// Searches of the shell form, with the numbers of their lines, that wait to run together.
    waiting: Vec<(u64, Job)>,
    answers: u64,
    /// Something has happened that gives the shell form and the timer the exit status 1.
    pub(crate) has_failed: bool,
}

/// A search that needs nothing but itself, so that a batch can run on several threads.
type Job = Box<dyn Fn(&mut Control) -> Result<Answer> + Send + Sync>;

/// What takes the next lines for a while: a cube's faces, a pasted solve, the timer's words, or the
/// texts of a batch.
pub(crate) trait SubPrompt {
    /// Returns the text of the prompt, unless that is the game's.
    fn prompt(&self, page: Page) -> Option<String>;

    fn take(&mut self, source: Source, context: &mut Context) -> Result;

    /// Says whether it wants more lines.
    fn is_open(&self) -> bool;

    /// Finishes what is left when the input ends.
    fn close(&mut self, _: &mut Context) -> Result {
        Ok(())
    }

    /// Returns the words that Tab offers after some text, for a word that has been begun.
    fn words_after(&self, text: &str, begun: &str, context: &Context) -> Vec<String> {
        context.words_after(text, begun, &context.table.within(Scope::Game))
    }

    /// Returns the rules of the clock, at a prompt that has one.
    fn clock(&self, _: &Context) -> Option<ClockRules> {
        None
    }

    /// Takes a time and its splits from the clock. The penalty is the inspection's.
    fn take_time(&mut self, _: Time, _: Vec<u32>, _: &mut Context) -> Result {
        Ok(())
    }
}

pub(crate) struct ClockRules {
    pub(crate) has_inspection: bool,
    /// How many keys end a phase before the one that ends the solve.
    pub(crate) splits: usize,
    /// Says whether a line gives up the solve that is under way.
    pub(crate) gives_up: fn(&[u8]) -> bool,
}

impl<'a> Context<'a> {
    pub(crate) fn new(
        host: &'a dyn Host,
        table: &'static Table,
        console: Console<'a>,
        options: &Options,
    ) -> Self {
        Self {
            host,
            table,
            game: Game::new(console.page.mode, Rules::default()),
            console,
            options: options.without(&[&SEED]),
            services: Services::seeded(options.get(&SEED)),
            inner: None,

            has_keys: false,
            is_batch: false,
            waiting: Vec::new(),
            answers: 0,
            has_failed: false,
        }
    }

    pub(crate) fn is_shell(&self) -> bool {
        self.console.page.place == Place::Shell
    }

    /// Says whether a person is typing the input.
    pub(crate) fn has_keyboard(&self) -> bool {
        self.host.is_terminal(Stream::Input)
    }

    /// Says whether a person reads the answers too, so that the game may do more than it is told.
    pub(crate) fn has_person(&self) -> bool {
        self.has_keyboard() && !self.console.page.is_json()
    }

    /// Lends the sub-prompt, if there is one, and keeps it for as long as it stays open.
    pub(crate) fn with_inner(
        &mut self,
        act: impl FnOnce(&mut dyn SubPrompt, &mut Self) -> Result,
    ) -> Result {
        let Some(mut inner) = self.inner.take() else {
            return Ok(());
        };
        let outcome = act(&mut *inner, self);
        if inner.is_open() {
            self.inner = Some(inner);
        }
        outcome
    }

    /// Prints an answer after all earlier ones. Only a failed output is an error.
    #[inline(never)]
    pub(crate) fn answer(&mut self, answer: Answer) -> Result {
        self.finish_waiting();
        self.deliver(answer);
        self.console.out.check()
    }

    fn deliver(&mut self, mut answer: Answer) {
        if self.game.ending == Some(Ending::Stopped) {
            return;
        }
        self.notify(std::mem::take(&mut answer.notices));
        let (offer, rows) = (
            answer.offer.take(),
            answer.body.lines().take(SCREEN_ROWS).count(),
        );
        self.begin_answer(answer.is_one_line).answer(answer);
        offer.into_iter().for_each(|offer| self.offer(offer, rows));
    }

    /// Returns the console, ready for an answer. A batch sets paragraphs off by blank lines.
    pub(crate) fn begin_answer(&mut self, is_one_line: bool) -> &mut Console<'a> {
        if self.answers > 0 && self.is_shell() && !is_one_line {
            self.console.say("\n");
        }
        self.answers += 1;
        &mut self.console
    }

    /// Prints notices on stderr, after any about the player's files.
    pub(crate) fn notify(&mut self, notices: impl IntoIterator<Item = Message>) {
        for notice in self.services.take_notices().into_iter().chain(notices) {
            self.console.notice(notice);
        }
    }

    /// Reports a line that was not carried out, which under `--strict` ends the game.
    pub(crate) fn refuse(&mut self, error: &Error, source: Source) {
        self.finish_waiting();
        if self.game.ending == Some(Ending::Stopped) || self.console.out.check().is_err() {
            return;
        }
        self.notify(None);
        self.keep_repairs(error);
        self.answers += 1;
        self.console.refuse(error, source);
        self.has_failed |= !source.is_typed || error.blame == Blame::File || self.is_shell();
        if self.options.has(&STRICT) {
            self.game.ending = Some(Ending::Stopped);
        }
    }

    /// Reports a mistake that was passed over, after the answers to earlier lines.
    pub(crate) fn warn(&mut self, error: &Error, source: Source) {
        self.finish_waiting();
        self.console.warn(error, source, "");
    }

    fn keep_repairs(&mut self, error: &Error) {
        if let Some(mistyped) = error.mistyped() {
            let alphabet = if mistyped.is_in_colors {
                Alphabet::Colors
            } else {
                Alphabet::Faces
            };
            let state = |&cube| State::new(cube, alphabet);
            self.game.repaired = mistyped.repaired.iter().map(state).collect();
        }
    }

    /// Refuses a line with a mistake under `--strict`. Otherwise `act` carries it out, and the
    /// warning comes last, so that the nets do not scroll it out of sight.
    pub(crate) fn despite(
        &mut self,
        mistake: Option<(Error, Message)>,
        source: Source,
        act: impl FnOnce(&mut Self),
    ) -> Result {
        match mistake {
            None => act(self),
            Some((error, _)) if self.options.has(&STRICT) => return Err(error),
            Some((error, remedy)) => {
                act(self);
                self.console
                    .warn(&error, source, &remedy.words(self.console.page.language));
            }
        }
        Ok(())
    }

    /// Answers with what a search finds. In the shell form it waits for others to run beside.
    pub(crate) fn search(
        &mut self,
        source: Source,
        job: impl Fn(&mut Control) -> Result<Answer> + Send + Sync + 'static,
    ) -> Result {
        if !self.is_shell() {
            let answer = self.watched(|control, _| job(control))?;
            return self.answer(answer);
        }
        self.waiting.push((source.number, Box::new(job)));
        if self.waiting.len() >= BATCH_PER_THREAD * self.host.threads() {
            self.finish_waiting();
        }
        self.console.out.check()
    }

    pub(crate) fn table_loader(&mut self) -> Arc<TableLoader> {
        Arc::clone(&self.services.optimal_solver(self.host).loader)
    }

    /// Runs a search now, with every thread to itself. It shows its progress, and can be stopped.
    pub(crate) fn watched<T>(
        &mut self,
        search: impl FnOnce(&mut Control, &mut OptimalSolver) -> T,
    ) -> T {
        self.finish_waiting();
        self.notify(None);
        let watch = &mut Watch::new(self.host, &mut self.console);
        let control = &mut Control::new(watch, self.host.threads());
        search(control, self.services.optimal_solver(self.host))
    }

    /// Runs the searches that wait. A lone one shows its own progress, and a batch the number of
    /// its answers.
    pub(crate) fn finish_waiting(&mut self) {
        let jobs = std::mem::take(&mut self.waiting);
        let answers = match &jobs[..] {
            [] => return,
            [(_, job)] => vec![self.watched(|control, _| job(control))],
            _ => map_all(self.host.threads(), &jobs, |job| {
                job.1(&mut Control::unwatched())
            }),
        };
        for (&(number, _), answer) in jobs.iter().zip(answers) {
            match answer {
                Ok(answer) => self.deliver(answer),
                Err(error) => self.refuse(&error, Source::new(number, &[])),
            }
        }
        if jobs.len() > 1 && self.host.elapsed() > PATIENCE {
            let status = self.console.error_page.fill(ANSWERED, [&self.answers]);
            self.console.show_status(&status);
        }
    }
}
