//! Tells apart the solves in a text of many lines, among headings, links and prose.

use super::label::{LineRole, heading, is_letters};
use super::marks::unmarked;
use super::statement::{Statement, after_any_label};
use super::step::WrittenStep;
use super::tail::is_mostly_moves;
use super::write_up::WriteUp;
use crate::error::Result;
use crate::formats::markup::without_markdown;
use crate::notation::{Expect, Link, Reader, Text, WrittenSolve, fold};

pub(crate) struct Reconstructions {
    reader: Reader,
    /// The lines of this solve are being gathered.
    open: Option<WriteUp>,
    /// The solve that was over before the last line, to be taken before the next.
    pub(crate) ended: Option<WrittenSolve>,
    /// A label that stood on a line of its own is for the moves that follow.
    heading: Option<LineRole>,
    /// A blank line has come since the last moves.
    after_gap: bool,
}

pub(crate) enum LineKind {
    /// The line is a heading, or a part of the solve that is being gathered.
    Taken,
    Prose,
    /// The line is a solve on its own: a link, or a line with `|`.
    Whole,
}

impl Reconstructions {
    pub(crate) fn new(reader: Reader) -> Self {
        Self {
            reader,
            open: None,
            ended: None,
            heading: None,
            after_gap: false,
        }
    }

    /// Takes a line and its code.
    pub(crate) fn take(&mut self, number: u64, line: &[u8], code: Text) -> Result<LineKind> {
        let link = Link::read(code).and_then(Result::ok);
        if link.is_some() || is_whole(code) {
            return Ok(self.take_whole(link));
        }
        let (text, line) = (with_marks(line, code), String::from_utf8_lossy(line));
        let mut statement = self.statement(Text::new(&text));
        let plain = unmarked(statement.moves.content);
        let content =
            Reader::content(Text::new(&plain)).filter(|_| plain.contains(char::is_alphanumeric));
        if content.is_none() && statement.definitions.is_empty() {
            self.take_heading(statement.role, &line, code);
            return Ok(LineKind::Taken);
        }
        statement.role = self.role_of(&statement);
        self.take_statement(number, &line, &statement, content)
    }

    /// Ends the solve that is being gathered. It is dropped if one of its lines was faulty.
    pub(crate) fn finish(&mut self) {
        let open = self.open.take().filter(|open| !open.is_spoilt);
        self.ended = open.map(WriteUp::finish);
    }

    /// A reconstruction often closes with a link to itself, or has a link for its solution.
    fn take_whole(&mut self, link: Option<Link>) -> LineKind {
        if let Some((link, open)) = link.zip(self.open.as_ref())
            && let Some(moves) = open.moves_beside(&link)
        {
            if !open.has_moves() {
                self.open = None;
            } else if moves == link.moves {
                return LineKind::Taken;
            }
        }
        self.finish();
        LineKind::Whole
    }

    /// Moves that solve the scramble are the solution, whatever stands before them.
    fn statement<'a>(&self, text: Text<'a>) -> Statement<'a> {
        let open = self.open.as_ref();
        let mut statement =
            Statement::read(text, |name| open.is_some_and(|open| open.is_open(name)));
        if let None | Some(LineRole::Step | LineRole::Solution) = statement.role.or(self.heading)
            && let Some(moves) = after_any_label(text)
            && let Ok(step) = WrittenStep::new(moves, LineRole::Solution, self.reader)
            && open.is_some_and(|open| open.solves_alone(&step))
        {
            (statement.role, statement.moves) = (Some(LineRole::Solution), moves);
            statement.definitions.clear();
        }
        statement
    }

    /// Takes a line without moves. A comment may be a heading too: `// scramble`, `## Solution`.
    fn take_heading(&mut self, role: Option<LineRole>, line: &str, code: Text) {
        let is_main = |role: &LineRole| {
            code.is_blank() && matches!(role, LineRole::Scramble | LineRole::Solution)
        };
        self.heading = role.or(heading(line).filter(is_main)).or(self.heading);
        if line.trim_ascii().is_empty() {
            self.after_gap = true;
            let has_moves = self.open.as_ref().is_some_and(WriteUp::has_moves);
            self.heading
                .take_if(|role| *role == LineRole::OnInverse && has_moves);
        }
    }

    /// A heading is for one line. But all lines under `On inverse:` are on the inverse, up to a
    /// blank one or another label.
    fn role_of(&mut self, statement: &Statement) -> Option<LineRole> {
        let fits = |&role: &LineRole| role != LineRole::Memo || is_letters(statement.moves.content);
        let role = statement.role.or(self.heading.filter(fits));
        self.heading
            .take_if(|heading| *heading != LineRole::OnInverse || statement.role.is_some());
        role
    }

    /// A faulty line spoils the solve that it belongs to. One that was complete before it is kept.
    fn take_statement(
        &mut self,
        number: u64,
        line: &str,
        statement: &Statement,
        content: Option<Text>,
    ) -> Result<LineKind> {
        if let Some(LineRole::InverseScramble | LineRole::Memo) = statement.role {
            return Ok(LineKind::Taken);
        }
        let outcome = self.take_moves(number, line, statement);
        if outcome.is_err() {
            if statement.is_bare() && content.is_some_and(is_prose) {
                return Ok(LineKind::Prose);
            }
            if statement.role == Some(LineRole::Scramble)
                || self.open.as_ref().is_some_and(WriteUp::is_complete)
            {
                self.finish();
            }
            let blank = WriteUp::new(self.reader.solved(), self.reader);
            self.open.get_or_insert(blank).is_spoilt = true;
        }
        self.after_gap = false;
        outcome.map(|()| LineKind::Taken)
    }

    /// A solve that is spoilt already gets no further report on what its lines mean together.
    fn take_moves(&mut self, number: u64, line: &str, statement: &Statement) -> Result {
        let step = statement.step(self.reader);
        let is_annotated = statement.has_tail || line.contains("//") || line.contains('(');
        let goes_on = |open: &&mut WriteUp| {
            !(statement.is_bare()
                && open.ends_before(step.as_ref().ok(), is_annotated, self.after_gap))
                && statement.role != Some(LineRole::Scramble)
        };
        let Some(open) = self.open.as_mut().filter(goes_on) else {
            return self.start(statement.moves);
        };
        let step = WrittenStep {
            number,
            line: line.into(),
            ..step?
        };
        if open.is_spoilt {
            Ok(())
        } else {
            open.take(step, statement)
        }
    }

    fn start(&mut self, scramble: Text) -> Result {
        let scramble = scramble
            .split_at_mark(|c| c == '#')
            .map_or(scramble, |halves| halves.0);
        let scramble = self.reader.position(scramble, Expect::Moves)?;
        self.finish();
        self.open = Some(WriteUp::new(scramble, self.reader));
        Ok(())
    }
}

/// Says whether a line has a cube and its moves, with a bar between them.
fn is_whole(code: Text) -> bool {
    code.content.contains(|c| fold(c) == '|') && !is_prose(code)
}

/// A slip among moves, or around a link to some, is an error. Anything else is prose.
fn is_prose(text: Text) -> bool {
    let text = text.content.trim();
    let is_alone = !text.contains(' ') && (text.len() < 4 || text.contains('/'));
    !is_alone && !text.contains("alg=") && !is_mostly_moves(text)
}

/// Returns a line's code without Markdown, and with what follows a `#`, which may be a mark.
fn with_marks(line: &[u8], code: Text) -> String {
    let rest = str::from_utf8(&line[code.content.len()..]).unwrap_or_default();
    let is_comment = code.is_blank() && !rest.contains('=') && !is_mostly_moves(rest);
    let rest = rest
        .split("//")
        .next()
        .filter(|rest| rest.starts_with('#') && !is_comment);
    without_markdown(&format!("{}{}", code.content, rest.unwrap_or_default()))
}
