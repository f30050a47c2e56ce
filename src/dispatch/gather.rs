//! This module gathers a solve that is pasted at the prompt, line by line.

use super::answer::{Failure, Flow, Prose, Sink};
use super::options::Options;
use super::report::{AT_LINE, LineOutcome};
use super::request::Request;
use super::row::{Command, Rest};
use super::run::run;
use super::services::Services;
use crate::cube::Mode;
use crate::error::{Cause, Error, Result};
use crate::game::Game;
use crate::notation::{
    Gathered, LineKind, Reader, Reconstructions, SHORTEST_SCRAMBLE, Text, code, fold,
};
use crate::text::{Message, Phrase, quoted};
use crate::view::page::{Page, Source};

pub(super) const PROSE: Cause<1> = Cause::new(
    "prose",
    "`{0}` is no moves, and was passed over.",
    "회전이 아니어서 건너뛰었습니다: `{0}`.",
);
const INVITATION: Phrase = Phrase::new(
    "Paste or type the solve, its scramble first. Then type `done`.",
    "스크램블부터 풀이를 붙여 넣거나 입력한 뒤 `done`을 입력하세요.",
);
pub(super) const DONE: [&str; 2] = ["done", "끝"];

/// A gathering holds the lines so far, and the command to run on each solve in them.
pub(super) struct Gathering {
    command: &'static Command,
    options: Options,
    solves: Reconstructions,
    lines: u64,
}

/// Gives the warning for a line that was passed over.
pub(crate) fn prose(text: Text) -> Error {
    PROSE.with([&quoted(text.trimmed().content)]).at(text)
}

/// Says whether a command that takes a solve has been given none: nothing while the game has no
/// moves, or only a scramble.
pub(super) fn wants_lines(request: &Request, game: &Game) -> bool {
    let text = request.text.content.to_lowercase();
    let is_labelled = text.starts_with("scramble:") || text.starts_with("스크램블:");
    let is_scramble =
        text.split_whitespace().count() >= SHORTEST_SCRAMBLE && game.cube().is_solved();
    let is_fresh = || (text.is_empty() || is_scramble) && game.history().moves.is_empty();
    let has_solution = text.contains(|c| fold(c) == '|' || c == '\t');
    request.rest == Rest::Solve && !has_solution && (is_labelled || is_fresh())
}

impl Gathering {
    pub(super) fn begin(request: &Request, sink: &mut dyn Sink) -> Result<Self, Failure> {
        sink.answer(&Prose(|page: Page| page.line(INVITATION)))?;
        let mode = Mode::Standard;
        Ok(Self {
            command: request.command,
            options: request.options.clone(),
            solves: Reconstructions::new(Reader {
                mode,
                ..request.reader()
            }),
            lines: 0,
        })
    }

    pub(super) fn take(
        &mut self,
        line: &[u8],
        game: &mut Game,
        services: &mut Services,
        sink: &mut dyn Sink,
    ) -> Result<Flow, Failure> {
        let code = code(line)?;
        let text = Text::new(&code);
        // The command's own line counts only if the solve starts on it.
        self.lines += u64::from(self.lines > 0 || !text.is_blank());
        let (ended, kind) = self.solves.take(self.lines, line, text);
        self.answer(ended, game, services, sink)?;
        match kind {
            LineKind::Taken => {}
            LineKind::Prose => {
                sink.report(&prose(text), LineOutcome::CarriedOut(Message::default()))?
            }
            LineKind::Whole => return run(&self.request(text)?, game, services, sink),
            LineKind::Faulty(error) => return Err(error.into()),
        }
        Ok(Flow::Continue)
    }

    pub(super) fn finish(
        mut self,
        game: &mut Game,
        services: &mut Services,
        sink: &mut dyn Sink,
    ) -> Result<(), Failure> {
        let ended = self.solves.finish();
        self.answer(ended, game, services, sink)
    }

    fn request<'a>(&'a self, text: Text<'a>) -> Result<Request<'a>> {
        Request::new(self.command, text, &self.options, Mode::Standard)
    }

    fn answer(
        &self,
        ended: Option<Gathered>,
        game: &mut Game,
        services: &mut Services,
        sink: &mut dyn Sink,
    ) -> Result<(), Failure> {
        let Some(gathered) = ended else {
            return Ok(());
        };
        let page = sink.page();
        for (number, line, warning) in gathered.warnings {
            let cause = warning.worded(page, Source::new(number, line.as_bytes()));
            sink.notices(&[AT_LINE.with([&number, &cause])])?;
        }
        let mut request = self.request(Text::new(""))?;
        request.solve = Some(&gathered.solve);
        run(&request, game, services, sink).map(drop)
    }
}
