//! The sub-prompt that gathers solves of many lines, pasted in a game or piped to the shell form.

use super::Reviewer;
use crate::commands::shared::attempt::any_attempt;
use crate::cube::Mode;
use crate::dispatch::{Call, Context, Request, SubPrompt, code_of, command_of};
use crate::error::{Cause, Result};
use crate::notation::{LineKind, Reconstructions, SHORTEST_SCRAMBLE, Text, code, fold};
use crate::text::Phrase;
use crate::view::page::{Page, Place, Source};

const PROSE: Cause = Cause::new(
    "prose",
    "`{c}` is no moves, and was passed over.",
    "회전이 아니어서 건너뛰었습니다: `{c}`.",
);
const INVITATION: Phrase = Phrase::new(
    "Paste or type the solve, its scramble first. Then type `done`.",
    "스크램블부터 풀이를 붙여 넣거나 입력한 뒤 `done`을 입력하세요.",
);
const OTHER_THAN_STEPS: Phrase = Phrase::new(
    "The steps solve the cube, but the line with the solution does not. That line is reviewed.",
    "단계별 회전으로는 맞춰지지만 해법 줄로는 맞춰지지 않습니다. 해법 줄을 복기합니다.",
);
const DONE: [&str; 2] = ["done", "끝"];

struct Paste {
    reviewer: Reviewer,
    call: Call,
    solves: Reconstructions,
    /// So many lines of the input came before the solve's first.
    offset: u64,
    is_open: bool,
}

/// Says whether a solve is still to come. In a game that is so after nothing or a bare scramble
/// while it has no moves, and after a labelled scramble.
pub(super) fn is_wanted(request: &Request, context: &Context) -> bool {
    let (text, game) = (request.text.content.to_lowercase(), &context.game);
    let is_labelled = text.starts_with("scramble:") || text.starts_with("스크램블:");
    let is_scramble =
        text.split_whitespace().count() >= SHORTEST_SCRAMBLE && game.cube().is_solved();
    let is_fresh = || (text.is_empty() || is_scramble) && game.history().moves.is_empty();
    let has_solution = text.contains(|c| fold(c) == '|' || c == '\t');
    match request.page.place {
        Place::Shell => request.call.words.is_empty() || argument(request).contains(&b'\n'),
        Place::Game => !has_solution && (is_labelled || is_fresh()),
        Place::Timer => false,
    }
}

fn argument(request: &Request) -> Vec<u8> {
    request.call.words.join(" ".as_ref()).into_encoded_bytes()
}

pub(super) fn begin(request: &Request, context: &mut Context) -> Result {
    let mut paste = Paste::new(request)?;
    if context.is_shell() && !request.call.words.is_empty() {
        return paste.take_all(&argument(request), context);
    }
    if !context.is_shell() {
        let invitation = request.page.line(INVITATION);
        context.answer(request.page.text_answer(&invitation, vec![]))?;
    }
    let first = paste.take_code(request.call.code.as_bytes(), request.source, context);
    context.inner = Some(Box::new(paste));
    first
}

impl Paste {
    /// In a game, what is pasted is in standard notation whatever the mode.
    fn new(request: &Request) -> Result<Self> {
        let (mut request, mut offset) = (*request, 0);
        if request.page.place == Place::Game {
            request.mode = Mode::Standard;
            offset = request.source.number - u64::from(!request.text.is_blank());
        }
        Ok(Self {
            reviewer: Reviewer::new(&request)?,
            call: Call {
                mode: request.mode,
                ..request.call.clone()
            },
            solves: Reconstructions::new(request.reader()),
            offset,
            is_open: true,
        })
    }

    fn take_all(&mut self, text: &[u8], context: &mut Context) -> Result {
        for (number, line) in (1..).zip(text.split(|&byte| byte == b'\n')) {
            let source = Source::new(number, line.trim_ascii_end());
            if let Err(error) = self.take(source, context) {
                context.refuse(&error, source);
            }
        }
        self.close(context)
    }

    /// `line` is that of the source, with blanks for any command.
    fn take_code(&mut self, line: &[u8], source: Source, context: &mut Context) -> Result {
        let code = code(line)?;
        let text = Text::new(&code);
        let kind = self.solves.take(source.number - self.offset, line, text);
        self.review_ended(source, context)?;
        match kind? {
            LineKind::Taken => {}
            LineKind::Prose => context.warn(&PROSE.at(text), source),
            LineKind::Whole => {
                let request = self.call.request(source, self.reviewer.page)?;
                let solve = any_attempt(&Request { text, ..request }, context)?;
                self.reviewer.review(solve, source, context)?;
            }
        }
        Ok(())
    }

    fn review_ended(&mut self, source: Source, context: &mut Context) -> Result {
        let Some(solve) = self.solves.ended.take() else {
            return Ok(());
        };
        for step in &solve.steps {
            if let Some(warning) = step.warning() {
                context.warn(&warning, Source::new(step.number, step.line.as_bytes()));
            }
        }
        context.notify(solve.is_other_than_steps.then(|| OTHER_THAN_STEPS.with([])));
        self.reviewer.review(solve, source, context)
    }
}

impl SubPrompt for Paste {
    fn prompt(&self, _: Page) -> Option<String> {
        Some("SOLVE> ".into())
    }

    /// In a game `done` ends the paste, and so does a command in small letters, which then runs.
    fn take(&mut self, source: Source, context: &mut Context) -> Result {
        let line = String::from_utf8_lossy(source.bytes);
        let is_heading =
            line.contains(':') || line.trim().starts_with(char::is_uppercase) && line.trim() != "Q";
        let code = code_of(context.table, source.bytes)?;
        let command =
            command_of(context.table, Text::new(&code), Mode::Standard).filter(|_| !is_heading);
        let is_done = DONE.contains(&line.trim());
        if context.is_shell() || !is_done && command.is_none() {
            return self.take_code(source.bytes, source, context);
        }
        self.close(context)?;
        command
            .filter(|_| !is_done)
            .map_or(Ok(()), |(command, text)| context.run(command, text, source))
    }

    fn is_open(&self) -> bool {
        self.is_open
    }

    fn close(&mut self, context: &mut Context) -> Result {
        self.is_open = false;
        self.solves.finish();
        self.review_ended(Source::new(0, &[]), context)
    }
}
