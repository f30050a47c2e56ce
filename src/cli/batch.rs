//! The shell form: `cube COMMAND [TEXT]`, or the command for each line of the input. Searches run
//! in batches on all cores, and the answers are printed in order and summed up in a status.

use super::Status;
use super::args::Call;
use super::failure::ProgramError;
use super::input::Lines;
use super::output::Console;
use super::screen::{Format, Screen};
use crate::commands::COMMANDS;
use crate::dispatch::{
    Answer, Failure, JSON, Job, LineOutcome, Options, Question, Reply, Request, Rest, SEED, STRICT,
    Services, Sink, Work, ask, finish, prose,
};
use crate::error::{Blame, Error, Result};
use crate::host::Host;
use crate::notation::{Gathered, LineKind, Reader, Reconstructions, Text, code};
use crate::search::{Control, map_all};
use crate::text::{Message, Phrase};
use crate::view::page::Source;
use std::io;
use std::time::Duration;

/// So many keep threads from waiting for the slowest cube, and still let answers flow.
const BATCH_PER_THREAD: usize = 64;
/// A batch that takes longer shows its progress.
const PATIENCE: Duration = Duration::from_secs(1);

const ANSWERED: Phrase<1> = Phrase::new("{0} done...", "{0}개 완료...");
type Outcome = Result<(), ProgramError>;

pub(super) struct Batch<'a, 'b> {
    options: &'a Options,
    console: &'a mut Console<'b>,
    services: Services<'a>,
    /// Searches wait here, with the numbers of their lines, for as long as more are at hand.
    waiting: Vec<(u64, Job)>,
    /// There is one answer only, so a word on how to use it is no noise.
    is_single: bool,
    has_refused: bool,
    status: Status,
    answers: u64,
}

/// What is asked of each text.
struct Asking<'a> {
    question: Question,
    request: &'a Request<'a>,
}

impl<'a, 'b> Batch<'a, 'b> {
    pub(super) fn new(
        options: &'a Options,
        console: &'a mut Console<'b>,
        host: &'a dyn Host,
    ) -> Self {
        Self {
            options,
            console,
            services: Services::new(host, &COMMANDS, options.get(&SEED)),
            waiting: Vec::new(),
            is_single: false,
            has_refused: false,
            status: Status::Success,
            answers: 0,
        }
    }

    pub(super) fn print(mut self, answer: &dyn Answer) -> Result<Status, ProgramError> {
        self.answer(answer, Source::new(1, &[]))?;
        Ok(self.status)
    }

    pub(super) fn fail(mut self, error: Error) -> Result<Status, ProgramError> {
        self.refuse(error, Source::new(1, &[]))?;
        Ok(self.status)
    }

    pub(super) fn serve(
        mut self,
        question: Question,
        request: &Request,
        call: &Call,
        input: Lines,
    ) -> Result<Status, ProgramError> {
        let query = Asking { question, request };
        let rest = request.rest;
        let is_bare = call.words.len() == usize::from(request.keyword.is_some());
        let bytes = call.bytes();
        if is_bare && request.text.is_blank() && rest.is_text() {
            self.answer_lines(&query, input)?;
        } else if rest == Rest::Solve && bytes.contains(&b'\n') {
            self.answer_lines(&query, Lines::new(&mut &bytes[..], false))?;
        } else {
            self.answer_text(&query, Source::new(1, call.text().as_bytes()))?;
        }
        self.finish_waiting()?;
        Ok(self.status)
    }

    /// A text whose comments could not all be taken out is refused as a line of input would be.
    fn answer_text(&mut self, query: &Asking, source: Source) -> Outcome {
        let request = query.request;
        self.is_single = request.times() == 1;
        match code(source.bytes) {
            Err(error) if request.rest.is_text() => self.refuse(error, source),
            _ => (0..request.times()).try_for_each(|_| self.ask(query, request.text, source)),
        }
    }

    fn answer_lines(&mut self, query: &Asking, mut lines: Lines) -> Outcome {
        let mut solves = Reconstructions::new(query.request.reader());
        while !self.has_stopped() && lines.advance(&mut self.console.out)? {
            match lines.whole().and_then(code) {
                Ok(code) => self.take_line(query, Text::new(&code), lines.source(), &mut solves)?,
                Err(error) => self.refuse(error, lines.source())?,
            }
            if !lines.has_line_ready() {
                self.finish_waiting()?;
            }
        }
        self.ask_gathered(query, solves.finish(), lines.source())
    }

    fn take_line(
        &mut self,
        query: &Asking,
        text: Text,
        source: Source,
        solves: &mut Reconstructions,
    ) -> Outcome {
        let (gathered, kind) = kind_of(query.request.rest, text, source, solves);
        self.ask_gathered(query, gathered, source)?;
        match kind {
            LineKind::Taken => Ok(()),
            LineKind::Prose => self.warn(Some(prose(text)), source),
            LineKind::Whole => self.ask(query, text, source),
            LineKind::Faulty(error) => self.refuse(error, source),
        }
    }

    fn ask_gathered(
        &mut self,
        query: &Asking,
        gathered: Option<Gathered>,
        last: Source,
    ) -> Outcome {
        let Some(Gathered { solve, warnings }) = gathered else {
            return Ok(());
        };
        for (number, line, warning) in warnings {
            self.warn(Some(warning), Source::new(number, line.as_bytes()))?;
        }
        let mut request = query.request.with_text(Text::new(""));
        request.solve = Some(&solve);
        let query = Asking {
            request: &request,
            ..*query
        };
        self.ask(&query, request.text, Source::new(last.number, &[]))
    }

    /// Where the command takes no text of a player's, a mistake in it is one of the command line.
    fn ask(&mut self, query: &Asking, text: Text, source: Source) -> Outcome {
        let mut request = query.request.with_text(text);
        if query.request.text.is_blank() {
            request.line = source.bytes;
        }
        let takes_text = request.rest.is_text();
        let screen = &mut screen(self.console, self.options, source);
        match ask(query.question, request, None, &mut self.services, screen) {
            Ok(Work::Search(job)) => self.defer(job, source),
            Ok(work) => self
                .finish_waiting()
                .and_then(|()| self.finish(work, source)),
            Err(Failure::Line(error)) if error.blame == Blame::Usage && !takes_text => {
                Err(ProgramError::Usage(*error))
            }
            Err(Failure::Line(error)) => self.refuse(*error, source),
            Err(Failure::Output(error)) => Err(error.into()),
        }
    }

    fn has_stopped(&self) -> bool {
        self.has_refused && self.options.has(&STRICT)
    }

    fn refuse(&mut self, error: Error, source: Source) -> Outcome {
        self.finish_waiting()?;
        Ok(self.deliver(Err(error), source)?)
    }

    /// A warning goes to stderr even with `--json`, which has one object for each answer.
    fn warn(&mut self, warning: Option<Error>, source: Source) -> Outcome {
        if let Some(warning) = warning {
            self.finish_waiting()?;
            self.console.report(
                &warning,
                source,
                LineOutcome::CarriedOut(Message::default()),
            )?;
        }
        Ok(())
    }

    fn defer(&mut self, job: Job, source: Source) -> Outcome {
        self.waiting.push((source.number, job));
        if self.waiting.len() >= BATCH_PER_THREAD * self.services.host.threads() {
            self.finish_waiting()?;
        }
        Ok(())
    }

    fn finish(&mut self, work: Work, source: Source) -> Outcome {
        let screen = &mut screen(self.console, self.options, source);
        let reply = match finish(work, &mut self.services, screen) {
            Ok(reply) => Ok(reply),
            Err(Failure::Line(error)) => Err(*error),
            Err(Failure::Output(error)) => return Err(error.into()),
        };
        Ok(self.deliver(reply, source)?)
    }

    /// A lone search shows its own progress, and a batch the number of its answers.
    fn finish_waiting(&mut self) -> Outcome {
        let mut jobs = std::mem::take(&mut self.waiting);
        let is_lone = jobs.len() == 1;
        if let Some((number, job)) = jobs.pop_if(|_| is_lone) {
            return self.finish(Work::Search(job), Source::new(number, &[]));
        }
        let replies = map_all(self.services.host.threads(), &jobs, |job| {
            job.1(&mut Control::unwatched(), &mut |_| {})
        });
        for (&(number, _), reply) in jobs.iter().zip(replies) {
            self.deliver(reply, Source::new(number, &[]))?;
        }
        if !jobs.is_empty() && self.services.host.elapsed() > PATIENCE {
            self.console
                .show_status(&self.console.error_page.fill(ANSWERED, [&self.answers]))?;
        }
        Ok(())
    }

    fn deliver(&mut self, reply: Result<Reply>, source: Source) -> io::Result<()> {
        let reply = match reply {
            _ if self.has_stopped() => return Ok(()),
            Ok(reply) => reply,
            Err(error) => {
                self.status = Status::Failure;
                self.has_refused = true;
                self.answers += 1;
                return screen(self.console, self.options, source)
                    .report(&error, LineOutcome::Refused);
            }
        };
        self.answer(&*reply.answer, source)?;
        let offer = reply.offer.filter(|_| self.is_single);
        let mut screen = screen(self.console, self.options, source);
        offer.map_or(Ok(()), |offer| {
            screen.offer(&offer.helper, (&offer.cube).into())
        })
    }

    /// Answers of several lines get a blank line between them.
    fn answer(&mut self, answer: &dyn Answer, source: Source) -> io::Result<()> {
        if answer.is_failure() {
            self.status = Status::Failure;
        }
        let mut screen = screen(self.console, self.options, source);
        if self.answers > 0 && answer.is_paragraph() {
            screen.say("\n")?;
        }
        self.answers += 1;
        screen.answer(answer)
    }
}

/// Gives a line's kind and, for a command that gathers lines, any solve that the line ends.
fn kind_of(
    rest: Rest,
    text: Text,
    source: Source,
    solves: &mut Reconstructions,
) -> (Option<Gathered>, LineKind) {
    match rest {
        Rest::Solve => solves.take(source.number, source.bytes, text),
        _ if Reader::content(text).is_none() => (None, LineKind::Taken),
        _ => (None, LineKind::Whole),
    }
}

fn screen<'a, 'b>(
    console: &'a mut Console<'b>,
    options: &Options,
    source: Source<'a>,
) -> Screen<'a, 'b> {
    let format = if options.has(&JSON) {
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
