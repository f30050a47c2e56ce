//! Published reconstructions: a scramble, then a solution on many lines, among lines of prose.

use super::pending::Pending;
use super::write_up::{self, Part};
use crate::cube::Cube;
use crate::notation::line::text::{Text, fold};
use crate::notation::moves::algorithm::Algorithm;
use crate::notation::paste::write_up::Role;
use crate::notation::reader::{Expect, Position, ReadError, Reader, Reading};

/// A line of so many face turns, after a blank one, is the scramble of the next solve.
const SHORTEST_SCRAMBLE: usize = 15;

/// Gathers lines into solves, each written as one line: `SCRAMBLE | MOVES`.
pub(crate) struct Reconstructions {
    reader: Reader,
    pending: Option<Pending>,
    /// A blank line, or the heading `Scramble`, has come since the last moves.
    after_gap: bool,
    after_heading: bool,
}

/// What a line is, once any solve that it ends has been taken.
pub(crate) enum LineKind {
    /// A heading, or a part of the solve that is being gathered.
    Taken,
    /// Such a part, in which `#` is the mark of an insertion.
    Marked,
    /// Its label says that its moves are not for the cube as it stands.
    OnInverse,
    /// With this line, the steps solve the cube and what is labelled as the solution does not.
    OtherThanSteps,
    Prose,
    /// A solve on its own: a link, or a line with `|`.
    Whole,
    Faulty(ReadError),
}

impl Reconstructions {
    pub(crate) fn new(reader: Reader) -> Self {
        Self {
            reader,
            pending: None,
            after_gap: false,
            after_heading: false,
        }
    }

    /// Takes a line and its code, and gives the solve that it ends, if it ends one.
    pub(crate) fn take(&mut self, line: &[u8], code: Text) -> (Option<String>, LineKind) {
        self.after_gap |= line.trim_ascii().is_empty();
        self.after_heading |= is_scramble_heading(line);
        let (ended, kind) = match self.take_write_up(line) {
            Some(kind) => (None, kind),
            None => self.take_with_comment(line, code),
        };
        if self.pending.as_mut().is_some_and(Pending::drop_explanation) {
            return (ended, LineKind::OtherThanSteps);
        }
        (ended, kind)
    }

    fn take_with_comment(&mut self, line: &[u8], code: Text) -> (Option<String>, LineKind) {
        let taken = self.take_plain(code);
        if let (Some(pending), LineKind::Taken) = (&mut self.pending, &taken.1) {
            pending.note_heading(line);
            pending.note_comment(line, code, self.reader);
        }
        taken
    }

    /// None for a line that is not plainly one of a fewest-moves write-up.
    fn take_write_up(&mut self, line: &[u8]) -> Option<LineKind> {
        let pending = self.pending.as_mut().filter(|_| !self.after_heading)?;
        let (label, text) = write_up::labelled(line, |mark| pending.awaits(mark))?;
        let parts = write_up::parts(text, self.reader);
        let readable = parts.as_deref().unwrap_or_default();
        let role = pending.role(label, readable);
        let kind = if pending.is_final() && (role.is_some() || is_step(line, readable)) {
            LineKind::Marked
        } else {
            take_part(pending, role?, parts, text)
        };
        pending
            .scramble
            .take_if(|_| matches!(kind, LineKind::Faulty(_)));
        self.after_gap = false;
        Some(kind)
    }

    fn take_plain(&mut self, code: Text) -> (Option<String>, LineKind) {
        match (
            Reader::content(code),
            self.reader.position(code, Expect::Moves),
        ) {
            (None, _) => (None, LineKind::Taken),
            (Some(content), Ok(position)) if !self.is_link(code) => {
                (self.add(content, position), LineKind::Taken)
            }
            (_, Ok(_)) => self.take_link(code),
            (Some(content), Err(_)) if !self.is_mostly_moves(content) => (None, LineKind::Prose),
            (_, Err(_)) if code.content.contains(|c| fold(c) == '|') => {
                (self.finish(), LineKind::Whole)
            }
            (_, Err(error)) => (self.spoil(), LineKind::Faulty(error)),
        }
    }

    /// The solve that is being gathered, unless one of its lines was faulty.
    pub(crate) fn finish(&mut self) -> Option<String> {
        self.pending.take()?.line()
    }

    fn is_link(&self, code: Text) -> bool {
        matches!(self.reader.read(code, Expect::Moves), Ok(Reading::Link(_)))
    }

    /// A reconstruction often closes with a link to itself, or has a link for its solution.
    fn take_link(&mut self, code: Text) -> (Option<String>, LineKind) {
        let Ok(Reading::Link(link)) = self.reader.read(code, Expect::Moves) else {
            return (self.finish(), LineKind::Whole);
        };
        let scrambled = Cube::new(self.reader.mode).after(link.setup.moves());
        self.pending
            .take_if(|pending| pending.scrambled == scrambled && !pending.has_moves);
        match &self.pending {
            Some(pending) if pending.scrambled == scrambled && pending.moves == link.moves => {
                (None, LineKind::Taken)
            }
            _ => (self.finish(), LineKind::Whole),
        }
    }

    /// A slip among moves, or around a link to some, is an error.
    fn is_mostly_moves(&self, text: Text) -> bool {
        let words = Vec::from_iter(
            text.content
                .split([' ', '|'])
                .filter(|word| !word.is_empty())
                .take(100),
        );
        let is_moves = |word: &&&str| {
            Algorithm::parse(word.trim_matches(['(', ')', '[', ']']), self.reader.mode)
                .is_ok_and(|moves| !moves.is_empty())
        };
        let is_alone = words.len() == 1 && (text.content.len() < 4 || text.content.contains('/'));
        is_alone
            || text.content.contains("alg=")
            || 2 * words.iter().filter(is_moves).count() >= words.len()
    }

    fn add(&mut self, content: Text, position: Position) -> Option<String> {
        let ended = self
            .starts_solve(&position.moves)
            .then(|| self.finish())
            .flatten();
        self.after_gap = false;
        self.after_heading = false;
        match &mut self.pending {
            Some(pending) => pending.add(Part::Moves(content.content.into(), position.into())),
            None => self.pending = Some(Pending::new(content, position.cube())),
        }
        ended
    }

    fn starts_solve(&self, moves: &Algorithm) -> bool {
        let is_scramble = moves.moves().all(|turn| turn.face().is_some())
            && moves.moves().count() >= SHORTEST_SCRAMBLE;
        let turns = moves.moves().any(|turn| !turn.is_rotation());
        let follows = |last: &Pending| last.is_solved() && turns || self.after_gap && is_scramble;
        self.after_heading
            || self
                .pending
                .as_ref()
                .is_some_and(|last| last.has_moves && follows(last))
    }

    /// Drops the solve that a faulty line belongs to. One that was complete is not that one.
    fn spoil(&mut self) -> Option<String> {
        let is_complete = self.pending.as_ref().is_some_and(Pending::is_solved);
        let ended = (is_complete || self.after_heading)
            .then(|| self.finish())
            .flatten();
        let solved = Cube::new(self.reader.mode);
        let pending = self
            .pending
            .get_or_insert(Pending::new(Text::new(""), solved));
        pending.scramble = None;
        pending.has_moves = true;
        self.after_gap = false;
        self.after_heading = false;
        ended
    }
}

fn take_part(
    pending: &mut Pending,
    role: Role,
    parts: Result<Vec<Part>, ReadError>,
    text: Text,
) -> LineKind {
    let replaces_solved = role == Role::Solution && pending.is_solved();
    let outcome = match (role, parts) {
        (Role::OnInverse, _) => return LineKind::OnInverse,
        (_, Ok(_)) if pending.scramble.is_none() => Ok(()),
        (role, Ok(parts)) => pending.take(role, parts).map_err(|kind| text.error(kind)),
        (_, Err(error)) => Err(error),
    };
    match outcome {
        Ok(()) if replaces_solved && !pending.is_solved() => LineKind::OtherThanSteps,
        Ok(()) => LineKind::Marked,
        Err(error) => LineKind::Faulty(error),
    }
}

/// A few moves with a comment, and so no scramble.
fn is_step(line: &[u8], parts: &[Part]) -> bool {
    let is_short =
        matches!(parts, [Part::Moves(_, step)] if step.moves.moves().count() < SHORTEST_SCRAMBLE);
    is_short && line.windows(2).any(|pair| pair == b"//")
}

/// `Scramble:`, `// scramble` or `/* Scramble */`, with or without moves after it.
fn is_scramble_heading(line: &[u8]) -> bool {
    let start = String::from_utf8_lossy(&line[..line.len().min(40)]).to_lowercase();
    let first_word = start.trim_start_matches(|c: char| !c.is_alphabetic());
    ["scramble", "스크램블"]
        .iter()
        .any(|word| first_word.starts_with(word))
}
