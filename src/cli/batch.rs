//! The shell form: `cube COMMAND [TEXT]`, or the command for each line of the input.

use super::answerer::Answerer;
use super::args::Call;
use super::input::Lines;
use super::status::Status;
use crate::command::{
    Answer, Arguments, Event, Handler, LineErrorKind, Question, Rest, UsageError, arguments,
};
use crate::notation::{LineKind, Reader, Reconstructions, Text, code};
use crate::view::{ProgramError, Source};

type Outcome = Result<(), ProgramError>;

/// One command, and whoever answers it.
struct Shell<'a, 'b, 'c> {
    answerer: Answerer<'a, 'b>,
    question: Question,
    arguments: Arguments<'c>,
    /// How often to answer a TEXT.
    times: u64,
}

pub(super) fn print(mut answerer: Answerer, answer: &Answer) -> Result<Status, ProgramError> {
    answerer.tell(Event::Answered(answer), Source::new(1, &[]))?;
    answerer.finish()
}

pub(super) fn serve(answerer: Answerer, call: &Call, lines: Lines) -> Result<Status, ProgramError> {
    let (spec, text, bytes) = (&call.command.spec, call.text(), call.bytes());
    let arguments = arguments(spec, Text::new(&text)).map_err(|_| UsageError::BadArgument(spec))?;
    let mut shell = Shell::new(answerer, call.command.handler, arguments)?;
    let is_bare = call.words.len() == usize::from(arguments.keyword.is_some());
    let reads_input = is_bare && arguments.text.is_blank() && spec.argument.rest.is_text();
    match spec.argument.rest == Rest::Solve && bytes.contains(&b'\n') {
        _ if reads_input => shell.answer_lines(lines)?,
        true => shell.answer_lines(Lines::new(&mut &bytes[..], false))?,
        false => shell
            .warn_of_mark(Source::new(1, &bytes))
            .and_then(|()| shell.answer_text(Source::new(1, text.as_bytes())))?,
    }
    shell.answerer.finish()
}

impl<'a, 'b, 'c> Shell<'a, 'b, 'c> {
    fn new(
        answerer: Answerer<'a, 'b>,
        handler: Handler,
        arguments: Arguments<'c>,
    ) -> Result<Self, UsageError> {
        let (question, times) = match handler {
            Handler::Anywhere(question) | Handler::InShell(question) => (question, 1),
            Handler::Repeated(question) => (question, answerer.options.count.unwrap_or(1)),
            Handler::InGame(_) | Handler::Practice(_) => return Err(UsageError::NeedsGame),
        };
        Ok(Self {
            answerer,
            question,
            arguments,
            times,
        })
    }

    fn ask(&mut self, text: Text, source: Source) -> Outcome {
        let arguments = Arguments {
            text,
            ..self.arguments
        };
        self.answerer.ask(self.question, arguments, source)
    }

    /// A text whose comments could not all be taken out is refused as a line of input would be.
    fn answer_text(&mut self, source: Source) -> Outcome {
        self.answerer.is_single = self.times == 1;
        match code(source.bytes) {
            Err(error) if self.arguments.spec.argument.rest.is_text() => {
                self.answerer.refuse(error.into(), source)
            }
            _ => (0..self.times).try_for_each(|_| self.ask(self.arguments.text, source)),
        }
    }

    fn answer_lines(&mut self, mut lines: Lines) -> Outcome {
        let (mode, niss) = (self.answerer.options.mode.unwrap_or_default(), false);
        let mut solves = Reconstructions::new(Reader { mode, niss });
        self.answerer.is_single = false;
        while !self.answerer.has_stopped() && lines.advance(&mut self.answerer.console.out)? {
            match lines.whole().and_then(|line| Ok(code(line)?)) {
                Ok(code) => self.take_line(Text::new(&code), lines.source(), &mut solves)?,
                Err(error) => self.answerer.refuse(error, lines.source())?,
            }
            if !lines.has_line_ready() {
                self.answerer.finish_batch()?;
            }
        }
        self.ask_gathered(solves.finish(), lines.source())
    }

    fn take_line(&mut self, text: Text, source: Source, solves: &mut Reconstructions) -> Outcome {
        let (gathered, kind) = match self.arguments.spec.argument.rest {
            Rest::Solve => solves.take(source.bytes, text),
            _ if Reader::content(text).is_none() => (None, LineKind::Taken),
            _ => (None, LineKind::Whole),
        };
        self.ask_gathered(gathered, source)?;
        self.warn_of_mark(source)?;
        match kind {
            LineKind::Taken => Ok(()),
            LineKind::Prose => self
                .answerer
                .warn(&text.error(LineErrorKind::Prose), source),
            LineKind::Whole => self.ask(text, source),
            LineKind::Faulty(error) => self.answerer.refuse(error.into(), source),
        }
    }

    fn warn_of_mark(&mut self, source: Source) -> Outcome {
        let warning = self.arguments.spec.lost_moves(source.bytes);
        warning.map_or(Ok(()), |warning| self.answerer.warn(&warning, source))
    }

    fn ask_gathered(&mut self, solve: Option<String>, last: Source) -> Outcome {
        let ask =
            |line: String| self.ask(Text::new(&line), Source::new(last.number, line.as_bytes()));
        solve.map_or(Ok(()), ask)
    }
}
