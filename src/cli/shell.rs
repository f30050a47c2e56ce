//! The shell form: `cube COMMAND [TEXT]`.

use std::io;
use std::time::Duration;

use super::console::Console;
use super::lines::Lines;
use super::options::Options;
use super::request::{Query, Request};
use super::{Host, Status, Stream, parallel, scrambler};
use crate::cube::Cube;
use crate::game::{Answer, Fault, Question, Text};
use crate::notation::Algorithm;
use crate::scramble::moves_to;
use crate::solver::{SolveError, solve};
use crate::view::{Failure, Fate, Misuse, Source};

/// Enough that threads seldom wait for the slowest cube, and few enough that answers flow.
const BATCH_PER_THREAD: usize = 64;
/// A batch that takes longer shows its progress.
const PATIENCE: Duration = Duration::from_secs(1);
const ERASE_LINE: &str = "\r                              \r";

pub(super) struct Shell<'a, 'b> {
    options: &'a Options,
    console: &'a mut Console<'b>,
    host: &'a dyn Host,
    status: Status,
    answers: u64,
    shows_progress: bool,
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
            status: Status::Success,
            answers: 0,
            shows_progress: false,
        }
    }

    pub(super) fn serve(mut self, request: Request, lines: Lines) -> Result<Status, Failure> {
        match request {
            Request::Scramble => self.scramble()?,
            Request::Random(turns) => self.random(turns)?,
            _ if self.options.count.is_some() => return Err(Misuse::NeedlessCount.into()),
            Request::Help(topic) => self.console.answer(&Answer::Help(topic))?,
            Request::Ask(query, Some(text)) => {
                let (number, bytes) = (1, text.as_bytes());
                self.deliver(self.ask(query, Text::new(&text)), Source { number, bytes })?;
            }
            Request::Ask(query, None) => self.answer_lines(query, lines)?,
        }
        self.hide_progress()?;
        Ok(self.status)
    }

    fn scramble(&mut self) -> Result<(), Failure> {
        let mut scrambler = scrambler(self.options, self.host)?;
        let mode = self.options.mode;
        let mut cubes = (0..self.options.count.unwrap_or(1)).map(|_| scrambler.fair_cube(mode));
        let size = self.batch_size();
        while let batch @ [_, ..] = &Vec::from_iter(cubes.by_ref().take(size))[..] {
            self.search(batch, moves_to)?;
        }
        Ok(())
    }

    fn random(&mut self, turns: Option<usize>) -> Result<(), Failure> {
        let mut scrambler = scrambler(self.options, self.host)?;
        for _ in 0..self.options.count.unwrap_or(1) {
            let moves = scrambler.turns(turns, &Cube::default());
            self.console.answer(&Answer::Moves(moves))?;
        }
        Ok(())
    }

    fn ask(&self, query: Query, text: Text) -> Result<Answer, Fault> {
        match query {
            Query::Question(question) => self.options.oracle().answer(question, text),
            Query::Load => Ok(Answer::State(text.state(self.options.mode)?.state())),
        }
    }

    /// Cubes to solve wait in a batch for as long as more lines are at hand.
    fn answer_lines(&mut self, query: Query, mut lines: Lines) -> Result<(), Failure> {
        let (mut batch, size) = (Vec::new(), self.batch_size());
        while lines.advance(&mut self.console.out)? {
            let answer = self.take_line(query, &lines, &mut batch).transpose();
            if answer.is_some() || batch.len() == size || !lines.has_line_ready() {
                self.solve_batch(&mut batch)?;
            }
            let is_faulty = matches!(answer, Some(Err(_)));
            answer.map_or(Ok(()), |answer| self.deliver(answer, lines.source()))?;
            if is_faulty && self.options.strict {
                break;
            }
        }
        Ok(())
    }

    /// The answer, unless the line is blank or has joined the batch.
    fn take_line(
        &self,
        query: Query,
        lines: &Lines,
        batch: &mut Vec<Cube>,
    ) -> Result<Option<Answer>, Fault> {
        match Text::of_line(lines.whole()?)? {
            text if text.is_blank() => Ok(None),
            text if query == Query::Question(Question::Solve) => {
                batch.push(text.cube_to_solve(self.options.mode)?);
                Ok(None)
            }
            text => self.ask(query, text).map(Some),
        }
    }

    fn solve_batch(&mut self, batch: &mut Vec<Cube>) -> io::Result<()> {
        let effort = self.options.effort;
        match &std::mem::take(batch)[..] {
            [] => Ok(()),
            cubes => self.search(cubes, |cube| solve(cube, effort)),
        }
    }

    fn search(
        &mut self,
        cubes: &[Cube],
        find: impl Fn(&Cube) -> Result<Algorithm, SolveError> + Sync,
    ) -> io::Result<()> {
        for found in parallel::map(cubes, self.host.threads(), find) {
            let (number, bytes) = (self.answers + 1, &[][..]);
            let answer = found.map(Answer::Moves).map_err(Fault::from);
            self.deliver(answer, Source { number, bytes })?;
        }
        self.show_progress()
    }

    fn batch_size(&self) -> usize {
        BATCH_PER_THREAD * self.host.threads().max(1)
    }

    fn deliver(&mut self, answer: Result<Answer, Fault>, source: Source) -> io::Result<()> {
        self.hide_progress()?;
        if self.answers > 0 && answer.as_ref().is_ok_and(is_paragraph) {
            self.console.print("\n")?;
        }
        self.answers += 1;
        if let Err(_) | Ok(Answer::Verdict { solved: false, .. }) = answer {
            self.status = Status::Fault;
        }
        match answer {
            Ok(answer) => self.console.answer(&answer),
            Err(fault) => {
                self.console.print("error\n")?;
                self.console.report(&fault, source, Fate::Unanswered)
            }
        }
    }

    fn show_progress(&mut self) -> io::Result<()> {
        let style = self.console.error_style;
        let is_typed = self.host.is_terminal(Stream::Input) && self.options.count.is_none();
        self.shows_progress = style.on_terminal && !is_typed && self.host.elapsed() > PATIENCE;
        match self.shows_progress {
            true => self.console.remark(&style.progress(self.answers)),
            false => Ok(()),
        }
    }

    fn hide_progress(&mut self) -> io::Result<()> {
        match std::mem::take(&mut self.shows_progress) {
            true => self.console.remark(ERASE_LINE),
            false => Ok(()),
        }
    }
}

/// Answers of several lines get a blank line between them.
fn is_paragraph(answer: &Answer) -> bool {
    use Answer::{Analysis, Hint, Lesson, Net};
    matches!(answer, Net(_) | Analysis(_) | Hint(_) | Lesson(_))
}
