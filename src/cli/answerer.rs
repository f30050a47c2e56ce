//! The shell form's answers: searched in batches, printed in order, and summed up in a status.

use std::io;
use std::time::Duration;

use super::console::Console;
use super::screen::{Format, Screen};
use super::status::Status;
use crate::command::{
    Arguments, Context, Event, EventSink, Job, LineError, LineErrorKind, Options, Question, Reply,
    Resources, Stop, Work, catalog,
};
use crate::host::Host;
use crate::search::{Workers, unwatched};
use crate::view::{LineOutcome, ProgramError, Source};

/// Enough that threads seldom wait for the slowest cube, and few enough that answers flow.
const BATCH_PER_THREAD: usize = 64;
/// A batch that takes longer shows its progress.
const PATIENCE: Duration = Duration::from_secs(1);

pub(super) struct Answerer<'a, 'b> {
    pub(super) options: &'a Options,
    pub(super) console: &'a mut Console<'b>,
    resources: Resources<'a>,
    /// Searches wait here, with the numbers of their lines, for as long as more are at hand.
    batch: Vec<(u64, Job)>,
    /// There is one answer only, so a word on how to use it is no noise.
    pub(super) is_single: bool,
    has_refused: bool,
    status: Status,
    answers: u64,
}

impl<'a, 'b> Answerer<'a, 'b> {
    pub(super) fn new(
        options: &'a Options,
        console: &'a mut Console<'b>,
        host: &'a dyn Host,
    ) -> Self {
        Self {
            options,
            console,
            resources: Resources::new(host, catalog(), options.seed),
            batch: Vec::new(),
            is_single: true,
            has_refused: false,
            status: Status::Success,
            answers: 0,
        }
    }

    pub(super) fn has_stopped(&self) -> bool {
        self.options.strict && self.has_refused
    }

    pub(super) fn ask(
        &mut self,
        question: Question,
        arguments: Arguments,
        source: Source,
    ) -> Result<(), ProgramError> {
        let is_text = arguments.spec.argument.rest.is_text();
        let reply = match self.in_context(source, |context| question(None, context, arguments)) {
            Ok(Work::Search(job)) => return Ok(self.defer(job, source)?),
            Ok(Work::Done(reply)) => Ok(*reply),
            Err(Stop::Error(error)) => match error.kind {
                LineErrorKind::Usage(error) if !is_text => return Err(error.into()),
                _ => Err(*error),
            },
            Err(Stop::Output(error)) => return Err(error.into()),
            Err(Stop::End(_) | Stop::Practice(_)) => return Ok(()),
        };
        self.finish_batch()?;
        Ok(self.deliver(reply, source)?)
    }

    pub(super) fn refuse(&mut self, error: LineError, source: Source) -> Result<(), ProgramError> {
        self.finish_batch()?;
        Ok(self.deliver(Err(error), source)?)
    }

    /// On stderr, also with `--json`, which has one object for each answer.
    pub(super) fn warn(&mut self, warning: &LineError, source: Source) -> Result<(), ProgramError> {
        self.finish_batch()?;
        Ok(self
            .console
            .report(warning, source, LineOutcome::CarriedOut)?)
    }

    pub(super) fn finish(mut self) -> Result<Status, ProgramError> {
        self.finish_batch()?;
        Ok(self.status)
    }

    fn in_context<T>(&mut self, source: Source, act: impl FnOnce(&mut Context) -> T) -> T {
        let mut screen = screen(self.console, self.options, source);
        let mode = self.options.mode.unwrap_or_default();
        act(&mut Context::new(
            mode,
            self.options,
            &mut self.resources,
            &mut screen,
        ))
    }

    fn defer(&mut self, job: Job, source: Source) -> io::Result<()> {
        self.batch.push((source.number, job));
        match self.batch.len() >= BATCH_PER_THREAD * self.resources.host.threads() {
            true => self.finish_batch(),
            false => Ok(()),
        }
    }

    /// A lone search shows its own progress, and a batch the number of its answers.
    pub(super) fn finish_batch(&mut self) -> io::Result<()> {
        let mut batch = std::mem::take(&mut self.batch);
        let is_lone = batch.len() == 1;
        if let Some((number, job)) = batch.pop_if(|_| is_lone) {
            let source = Source::new(number, &[]);
            let reply = self.in_context(source, |context| context.finish(Work::Search(job)));
            return self.deliver(reply, source);
        }
        let replies = Workers::map_all(self.resources.host.threads(), &batch, |job| {
            job.1(&mut unwatched)
        });
        for (&(number, _), reply) in batch.iter().zip(replies) {
            self.deliver(reply, Source::new(number, &[]))?;
        }
        match !batch.is_empty() && self.resources.host.elapsed() > PATIENCE {
            true => self
                .console
                .show_status(&self.console.error_style.answered(self.answers)),
            false => Ok(()),
        }
    }

    fn deliver(&mut self, reply: Result<Reply, LineError>, source: Source) -> io::Result<()> {
        let reply = match reply {
            _ if self.has_stopped() => return Ok(()),
            Ok(reply) => reply,
            Err(error) => {
                (self.status, self.has_refused) = (Status::Failure, true);
                return self.tell(Event::Refused(&error), source);
            }
        };
        if reply.answer.is_negative() {
            self.status = Status::Failure;
        }
        self.tell(Event::Answered(&reply.answer), source)?;
        let offer = reply.offer().filter(|_| self.is_single);
        offer.map_or(Ok(()), |event| {
            screen(self.console, self.options, source).tell(event)
        })
    }

    /// Answers of several lines get a blank line between them.
    pub(super) fn tell(&mut self, event: Event, source: Source) -> io::Result<()> {
        let is_paragraph = matches!(event, Event::Answered(answer) if answer.is_paragraph());
        if is_paragraph && self.answers > 0 && !self.options.json {
            self.console.show_status("")?;
            self.console.print("\n")?;
        }
        self.answers += 1;
        screen(self.console, self.options, source).tell(event)
    }
}

fn screen<'a, 'b>(
    console: &'a mut Console<'b>,
    options: &Options,
    source: Source<'a>,
) -> Screen<'a, 'b> {
    let format = if options.json {
        Format::JsonEvents
    } else {
        Format::Shell
    };
    Screen {
        console,
        source,
        format,
    }
}
