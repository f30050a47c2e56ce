//! A solve whose lines are being gathered.

use super::write_up::{self, Part, Role};
use crate::cube::Cube;
use crate::notation::line::text::Text;
use crate::notation::moves::algorithm::Algorithm;
use crate::notation::reader::{ReadErrorKind, Reader};

pub(super) struct Pending {
    /// None if one of its lines was faulty.
    pub(super) scramble: Option<String>,
    pub(super) scrambled: Cube,
    parts: Vec<Part>,
    /// Those of the parts, and the cube after them.
    pub(super) moves: Algorithm,
    cube: Cube,
    /// Or a faulty line in their place.
    pub(super) has_moves: bool,
    form: Form,
}

/// What a solve's moves have come to be.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    Plain,
    Skeleton,
    WithInsertions,
    /// A line has given the whole solution. Any steps after it only explain that.
    Final,
}

impl Pending {
    pub(super) fn new(scramble: Text, cube: Cube) -> Self {
        Self {
            scramble: Some(scramble.content.into()),
            scrambled: cube,
            parts: Vec::new(),
            moves: Algorithm::default(),
            cube,
            has_moves: false,
            form: Form::Plain,
        }
    }

    pub(super) fn add(&mut self, part: Part) {
        if let Part::Moves(_, moves) = &part {
            self.cube.apply(moves.moves());
            self.moves.append(moves);
            self.has_moves = true;
        }
        self.parts.push(part);
    }

    /// A `#` may turn out to be a mark.
    pub(super) fn note_comment(&mut self, line: &[u8], code: Text, reader: Reader) {
        let comment = line
            .get(code.content.len()..)
            .filter(|comment| comment.starts_with(b"#") && !code.is_blank());
        if let Some((_, text)) = comment.and_then(|comment| write_up::labelled(comment, |_| false))
        {
            self.parts.extend(
                write_up::parts(text, reader)
                    .into_iter()
                    .flatten()
                    .take(1)
                    .filter(|part| matches!(part, Part::Mark(..))),
            );
        }
    }

    fn has_mark(&self, mark: &str) -> bool {
        self.parts.iter().any(|part| part.is_mark(mark))
    }

    /// Whether a line that merely starts with a mark is the insertion for it.
    pub(super) fn awaits(&self, mark: &str) -> bool {
        self.form != Form::Plain && self.has_mark(mark)
    }

    /// The role of a line in a write-up, or None for a line of any other solve. Those too have
    /// comments after `#`, and lines that are labelled `Solution`.
    pub(super) fn role(&self, label: Role, parts: &[Part]) -> Option<Role> {
        let is_marked = matches!(self.form, Form::Skeleton | Form::WithInsertions);
        match label {
            Role::Unlabelled if parts.iter().any(Part::is_sure_mark) => Some(label),
            Role::Unlabelled => (is_marked && self.is_solved_by(parts)).then_some(Role::Solution),
            Role::Insertion(mark) if mark.starts_with('#') && !self.has_mark(&mark) => None,
            Role::Solution => (is_marked || self.is_solved_by(parts)).then_some(label),
            _ => Some(label),
        }
    }

    fn is_solved_by(&self, parts: &[Part]) -> bool {
        matches!(parts, [Part::Moves(_, moves), ..] if self.scrambled.after(moves.moves()).is_solved())
    }

    pub(super) fn is_final(&self) -> bool {
        self.form == Form::Final && self.is_solved()
    }

    /// A skeleton takes the place of the moves so far, and so does the solution.
    pub(super) fn take(&mut self, role: Role, parts: Vec<Part>) -> Result<(), ReadErrorKind> {
        let has_failed = self.form == Form::WithInsertions && !self.cube.is_solved();
        match &role {
            Role::Unlabelled => self.parts.extend(parts),
            Role::Insertion(mark) => write_up::insert(&mut self.parts, mark, parts)?,
            Role::Skeleton | Role::Solution => self.parts = parts,
            Role::InverseScramble | Role::OnInverse => return Ok(()),
        }
        self.replay();
        self.form = match role {
            Role::Insertion(_) => Form::WithInsertions,
            Role::Solution if has_failed && self.is_solved() => {
                return Err(ReadErrorKind::OtherSolution);
            }
            Role::Solution => Form::Final,
            _ => Form::Skeleton,
        };
        Ok(())
    }

    fn replay(&mut self) {
        let parts = std::mem::take(&mut self.parts);
        self.cube = self.scrambled;
        self.moves = Algorithm::default();
        parts.into_iter().for_each(|part| self.add(part));
    }

    pub(super) fn is_solved(&self) -> bool {
        self.scramble.is_some() && self.cube.is_solved()
    }

    /// Insertions cancel with their neighbours, unless brackets may hold moves on the inverse.
    pub(super) fn line(self) -> Option<String> {
        let text = |part: Part| match part {
            Part::Moves(text, _) => format!(" {text}"),
            Part::Mark(..) => String::new(),
        };
        let mut moves: String = self.parts.into_iter().map(text).collect();
        if self.form == Form::WithInsertions && !moves.contains('(') {
            moves = format!(" {}", self.moves.simplified());
        }
        Some(format!("{} |{moves}", self.scramble?))
    }
}
