//! Tells apart the solves in a text of many lines, among headings, links and prose.

use super::label::{LineRole, is_letters};
use super::link::Link;
use super::marks::unmarked;
use super::solve::WrittenSolve;
use super::statement::{Statement, after_any_label, is_of_fewest_moves};
use super::step::WrittenStep;
use super::tail::is_mostly_moves;
use super::write_up::WriteUp;
use crate::cube::Cube;
use crate::error::{Error, Result};
use crate::formats::markup::without_markdown;
use crate::notation::line::text::{Text, fold};
use crate::notation::reader::{Expect, Reader, Reading};

/// A line of this many face turns, after a blank one, is the scramble of the next solve.
pub(crate) const SHORTEST_SCRAMBLE: usize = 15;

pub(crate) struct Reconstructions {
    reader: Reader,
    /// The lines of this solve are being gathered.
    open: Option<WriteUp>,

    /// A label that stood on a line of its own is for the moves that follow.
    heading: Option<LineRole>,
    /// A blank line has come since the last moves.
    after_gap: bool,
}

/// All the lines of this solve have come.
pub(crate) struct Gathered {
    pub(crate) solve: WrittenSolve,
    /// Each line with a mark that was never defined comes with its number and a warning.
    pub(crate) warnings: Vec<(u64, String, Error)>,
}

/// What a line is, once any solve that it ends has been taken.
pub(crate) enum LineKind {
    /// The line is a heading, or a part of the solve that is being gathered.
    Taken,
    Prose,
    /// The line is a solve on its own: a link, or a line with `|`.
    Whole,
    Faulty(Error),
}

type LineResult = (Option<Gathered>, LineKind);

impl Reconstructions {
    pub(crate) fn new(reader: Reader) -> Self {
        Self {
            reader,
            open: None,

            heading: None,
            after_gap: false,
        }
    }

    /// Takes a line and its code, and returns the solve that it ends, if it ends one.
    pub(crate) fn take(&mut self, number: u64, line: &[u8], code: Text) -> LineResult {
        if line.trim_ascii().is_empty() {
            self.take_gap();
        }
        match self.reader.read(code, Expect::Moves) {
            Ok(Reading::Link(link)) => return self.take_link(&link),
            Err(_) | Ok(Reading::Moves(_) | Reading::State(..)) if is_whole(code) => {
                return (self.finish(), LineKind::Whole);
            }
            _ => {}
        }
        let text = with_marks(line, code);
        let is_open = |name: &str| self.open.as_ref().is_some_and(|open| open.is_open(name));
        let mut statement = Statement::read(Text::new(&text), is_open);
        statement.role = statement.role.or_else(|| comment_heading(line, code));
        if let Some(moves) = self.solution_in(Text::new(&text), statement.role) {
            (statement.role, statement.moves) = (Some(LineRole::Solution), moves);
            statement.definitions.clear();
        }
        self.take_statement(number, &String::from_utf8_lossy(line), statement)
    }

    /// Returns the solve that is being gathered, unless one of its lines was faulty.
    pub(crate) fn finish(&mut self) -> Option<Gathered> {
        let write_up = self.open.take().filter(|open| !open.is_spoilt)?;
        Some(Gathered {
            warnings: write_up.warnings(),
            solve: write_up.finish(),
        })
    }

    fn take_gap(&mut self) {
        self.after_gap = true;
        let has_moves = self.open.as_ref().is_some_and(WriteUp::has_moves);
        self.heading
            .take_if(|role| *role == LineRole::OnInverse && has_moves);
    }

    /// Returns a line's moves, if they solve the scramble whatever stands before them.
    fn solution_in<'a>(&self, text: Text<'a>, role: Option<LineRole>) -> Option<Text<'a>> {
        let is_free = matches!(
            role.or(self.heading),
            None | Some(LineRole::Step | LineRole::Solution)
        );
        let moves = after_any_label(text).filter(|_| is_free)?;
        let step = WrittenStep::new(0, moves, LineRole::Solution, self.reader).ok()?;
        self.open.as_ref()?.solves_alone(&step).then_some(moves)
    }

    fn take_statement(&mut self, number: u64, line: &str, mut statement: Statement) -> LineResult {
        let plain = unmarked(statement.moves.content);
        let has_words = plain.contains(char::is_alphanumeric);
        let content = Reader::content(Text::new(&plain)).filter(|_| has_words);
        if content.is_none() && statement.definitions.is_empty() {
            self.heading = statement.role.or(self.heading);
            return (None, LineKind::Taken);
        }
        statement.role = self.role_of(&statement);
        if let Some(LineRole::InverseScramble | LineRole::Memo) = statement.role {
            return (None, LineKind::Taken);
        }
        match self.take_moves(number, line, &statement) {
            Ok(ended) => (ended, LineKind::Taken),
            Err(_) if statement.is_bare() && content.is_some_and(is_prose) => {
                (None, LineKind::Prose)
            }
            Err(error) => (self.spoil(statement.role), LineKind::Faulty(error)),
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

    fn take_moves(
        &mut self,
        number: u64,
        line: &str,
        statement: &Statement,
    ) -> Result<Option<Gathered>> {
        let step = statement.step(number, self.reader);
        let is_annotated = statement.has_tail || line.contains("//") || line.contains('(');
        let follows =
            |open| statement.is_bare() && self.starts_solve(open, step.as_ref().ok(), is_annotated);
        if statement.role == Some(LineRole::Scramble) || self.open.as_ref().is_none_or(follows) {
            return self.start(statement.moves);
        }
        self.add(step?, line, statement).map(|()| None)
    }

    /// A solve that is spoilt already gets no further report on what its lines mean together.
    fn add(&mut self, mut step: WrittenStep, line: &str, statement: &Statement) -> Result {
        self.after_gap = false;
        if step.has_marks() {
            step.line = line.to_owned();
        }
        let Some(open) = self.open.as_mut().filter(|open| !open.is_spoilt) else {
            return Ok(());
        };
        open.is_attempt |= is_of_fewest_moves(line);
        open.take(step, statement)
    }

    fn start(&mut self, scramble: Text) -> Result<Option<Gathered>> {
        let end = scramble.content.find('#').unwrap_or(scramble.content.len());
        let scramble = self.reader.position(scramble.part(0..end), Expect::Moves)?;
        let ended = self.finish();
        self.open = Some(WriteUp::new(scramble, self.reader));
        self.after_gap = false;
        Ok(ended)
    }

    /// Says whether a line is the next solve's scramble, though no label says so. `step` is `None`
    /// if the line is a state.
    fn starts_solve(&self, open: &WriteUp, step: Option<&WrittenStep>, is_annotated: bool) -> bool {
        let Some(step) = step else {
            return (open.do_steps_solve() || open.ends_in_solution()) && !is_annotated;
        };
        let faces = step
            .position()
            .moves
            .moves()
            .take_while(|turn| turn.face().is_some());
        let is_long = faces.count() == step.position().moves.moves().count().max(SHORTEST_SCRAMBLE);
        let is_over =
            open.do_steps_solve() || open.ends_in_solution() && (is_long || !is_annotated);
        let follows_solve = is_over && step.has_turns();
        let follows_gap = (open.has_moves() || open.is_spoilt) && self.after_gap && is_long;
        (follows_solve || follows_gap) && !step.has_marks() && !open.solves_alone(step)
    }

    /// A reconstruction often closes with a link to itself, or has a link for its solution.
    fn take_link(&mut self, link: &Link) -> LineResult {
        let scrambled = Cube::new(self.reader.mode).after(link.setup.moves());
        self.open
            .take_if(|open| open.scrambled() == scrambled && !open.has_moves() && !open.is_spoilt);
        match &self.open {
            Some(open) if open.scrambled() == scrambled && open.moves() == link.moves => {
                (None, LineKind::Taken)
            }
            _ => (self.finish(), LineKind::Whole),
        }
    }

    /// Drops the solve that a faulty line belongs to. A solve that was complete before it is kept.
    fn spoil(&mut self, role: Option<LineRole>) -> Option<Gathered> {
        let is_complete = self
            .open
            .as_ref()
            .is_some_and(|open| open.is_solved() && !open.has_failed());
        let ended = (is_complete || role == Some(LineRole::Scramble)).then(|| self.finish());
        let blank = WriteUp::new(self.reader.solved(), self.reader);
        self.open.get_or_insert(blank).is_spoilt = true;
        self.after_gap = false;
        ended.flatten()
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

/// A comment on a line of its own may be a heading: `// scramble`, `/* Solution */` or `##
/// Scramble`.
fn comment_heading(line: &[u8], code: Text) -> Option<LineRole> {
    let text = String::from_utf8_lossy(line);
    let words = text.trim_matches(|c: char| !c.is_alphanumeric());
    let role = Statement::read(Text::new(words), |_| false).role;
    role.filter(|role| code.is_blank() && [LineRole::Scramble, LineRole::Solution].contains(role))
}
