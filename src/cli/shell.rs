//! The shell form: `cube COMMAND [TEXT]`.

use std::io;
use std::time::Duration;

use super::command_line::Call;
use super::console::Console;
use super::lines::Lines;
use super::parallel;
use super::screen::{Format, Screen};
use super::status::Status;
use crate::command::{
    Answer, Arguments, Context, Event, EventSink, Handler, Job, LineError, LineErrorKind, Options,
    Question, Reply, Resources, Rest, Stop, UsageError, Work, arguments, catalog,
};
use crate::host::Host;
use crate::notation::{Reader, Text, code};
use crate::search::unwatched;
use crate::view::{ProgramError, Source};

/// Enough that threads seldom wait for the slowest cube, and few enough that answers flow.
const BATCH_PER_THREAD: usize = 64;
/// A batch that takes longer shows its progress.
const PATIENCE: Duration = Duration::from_secs(1);

pub(super) struct Shell<'a, 'b> {
    options: &'a Options,
    console: &'a mut Console<'b>,
    host: &'a dyn Host,
    resources: Resources<'a>,
    /// Searches wait here, with the numbers of their lines, for as long as more are at hand.
    batch: Vec<(u64, Job)>,
    /// There is one answer only, so a word on how to use it is no noise.
    is_single: bool,
    has_refused: bool,
    status: Status,
    answers: u64,
}

impl<'a, 'b> Shell<'a, 'b> {
    pub(super) fn new(
        options: &'a Options,
        console: &'a mut Console<'b>,
        host: &'a dyn Host,
    ) -> Self {
        Self {
            options,
            console,
            host,
            resources: Resources::new(host, catalog(), options.seed),
            batch: Vec::new(),
            is_single: true,
            has_refused: false,
            status: Status::Success,
            answers: 0,
        }
    }

    pub(super) fn print(mut self, answer: &Answer) -> Result<Status, ProgramError> {
        self.tell(Event::Answered(answer), Source::nameless(1))?;
        Ok(self.status)
    }

    pub(super) fn serve(mut self, call: &Call, lines: Lines) -> Result<Status, ProgramError> {
        let (spec, text) = (&call.command.spec, call.text());
        let arguments =
            arguments(spec, Text::new(&text)).map_err(|_| UsageError::BadArgument(spec))?;
        let has_text = call.words.len() > usize::from(arguments.keyword.is_some())
            || !arguments.text.is_blank();
        let source = Source {
            bytes: text.as_bytes(),
            ..Source::nameless(1)
        };
        match call.command.handler {
            Handler::InGame(_) => return Err(UsageError::NeedsGame.into()),
            Handler::Repeated(question) => self.repeat(question, arguments, source)?,
            Handler::Anywhere(question) | Handler::InShell(question) => match spec.argument.rest {
                Rest::Cube if !has_text => self.answer_lines(question, arguments, lines)?,
                _ => self.ask(question, checked(arguments, &text), source)?,
            },
        }
        self.finish_batch()?;
        Ok(self.status)
    }

    fn repeat(
        &mut self,
        question: Question,
        arguments: Arguments,
        source: Source,
    ) -> Result<(), ProgramError> {
        let times = self.options.count.unwrap_or(1);
        self.is_single = times == 1;
        (0..times).try_for_each(|_| self.ask(question, Ok(arguments), source))
    }

    fn answer_lines(
        &mut self,
        question: Question,
        first: Arguments,
        mut lines: Lines,
    ) -> Result<(), ProgramError> {
        self.is_single = false;
        while !self.has_stopped() && lines.advance(&mut self.console.out)? {
            let code = lines.whole().and_then(|line| Ok(code(line)?));
            match code.as_deref().map(Text::new) {
                Ok(text) if Reader::content(text).is_none() => {}
                Ok(text) => self.ask(question, Ok(Arguments { text, ..first }), lines.source())?,
                Err(_) => self.ask(question, code.map(|_| first), lines.source())?,
            }
            if !lines.has_line_ready() {
                self.finish_batch()?;
            }
        }
        Ok(())
    }

    fn has_stopped(&self) -> bool {
        self.options.strict && self.has_refused
    }

    fn ask(
        &mut self,
        question: Question,
        arguments: Result<Arguments, LineError>,
        source: Source,
    ) -> Result<(), ProgramError> {
        let rest = arguments
            .as_ref()
            .map_or(Rest::Cube, |arguments| arguments.spec.argument.rest);
        let asked = arguments.map_err(Stop::from);
        let reply = match asked.and_then(|arguments| {
            self.in_context(source, |context| question(None, context, arguments))
        }) {
            Ok(Work::Search(job)) => return Ok(self.defer(job, source)?),
            Ok(Work::Done(reply)) => Ok(*reply),
            Err(Stop::Error(error)) => match error.kind {
                LineErrorKind::Usage(error) if rest != Rest::Cube => return Err(error.into()),
                _ => Err(*error),
            },
            Err(Stop::Output(error)) => return Err(error.into()),
            Err(Stop::End(_)) => return Ok(()),
        };
        self.finish_batch()?;
        Ok(self.deliver(reply, source)?)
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
        match self.batch.len() >= BATCH_PER_THREAD * self.host.threads() {
            true => self.finish_batch(),
            false => Ok(()),
        }
    }

    /// A lone search shows its own progress, and a batch the number of its answers.
    fn finish_batch(&mut self) -> io::Result<()> {
        let mut batch = std::mem::take(&mut self.batch);
        let is_lone = batch.len() == 1;
        if let Some((number, job)) = batch.pop_if(|_| is_lone) {
            let source = Source::nameless(number);
            let reply = self.in_context(source, |context| context.finish(Work::Search(job)));
            return self.deliver(reply, source);
        }
        let replies = parallel::map(&batch, self.host.threads(), |(_, job)| job(&mut unwatched));
        for (&(number, _), reply) in batch.iter().zip(replies) {
            self.deliver(reply, Source::nameless(number))?;
        }
        match !batch.is_empty() && self.host.elapsed() > PATIENCE {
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
    fn tell(&mut self, event: Event, source: Source) -> io::Result<()> {
        let is_paragraph = matches!(event, Event::Answered(answer) if answer.is_paragraph());
        if is_paragraph && self.answers > 0 && !self.options.json {
            self.console.show_status("")?;
            self.console.print("\n")?;
        }
        self.answers += 1;
        screen(self.console, self.options, source).tell(event)?;
        self.console.end_object()
    }
}

/// A text whose comments could not all be taken out is refused as a line of input would be.
fn checked<'a>(arguments: Arguments<'a>, text: &str) -> Result<Arguments<'a>, LineError> {
    Ok(code(text.as_bytes()).map(|_| arguments)?)
}

fn screen<'a, 'b>(
    console: &'a mut Console<'b>,
    options: &Options,
    source: Source<'a>,
) -> Screen<'a, 'b> {
    let format = if options.json {
        Format::Json
    } else {
        Format::Shell
    };
    Screen {
        console,
        source,
        format,
    }
}
