//! A solve whose lines are being gathered.

use super::surroundings::is_bare_conjugate;
use super::write_up::{self, Part, Role};
use crate::cube::Cube;
use crate::cubie::CubieCube;
use crate::notation::line::cursor::Cursor;
use crate::notation::line::text::Text;
use crate::notation::moves::algorithm::Algorithm;
use crate::notation::reader::{Position, ReadErrorKind, Reader};

pub(super) struct Pending {
    /// None if one of its lines was faulty.
    pub(super) scramble: Option<String>,
    pub(super) scrambled: Cube,
    parts: Vec<Part>,
    /// Those of the parts, and where they lead.
    pub(super) moves: Algorithm,
    ends: Ends,
    /// Where they lead without the first, if that is labelled as the solution.
    later_ends: Option<Ends>,
    /// Or a faulty line in their place.
    pub(super) has_moves: bool,
    form: Form,
}

/// The scrambled cube after some moves, and a solved one after those on the inverse.
#[derive(Clone, Copy)]
struct Ends {
    cube: Cube,
    goal: Cube,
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

impl Ends {
    fn new(cube: Cube) -> Self {
        let goal = CubieCube::solved().painted_with(|face| cube.centre(face));
        Self { cube, goal }
    }

    fn after(self, position: &Position) -> Self {
        Self {
            cube: self.cube.after(position.moves.moves()),
            goal: self.goal.after(position.on_inverse.moves()),
        }
    }

    fn have_met(self) -> bool {
        self.cube == self.goal || self.cube.is_solved() && self.goal.is_solved()
    }
}

impl Pending {
    pub(super) fn new(scramble: Text, cube: Cube) -> Self {
        Self {
            scramble: Some(scramble.content.into()),
            scrambled: cube,
            parts: Vec::new(),
            moves: Algorithm::default(),
            ends: Ends::new(cube),
            later_ends: None,
            has_moves: false,
            form: Form::Plain,
        }
    }

    pub(super) fn add(&mut self, part: Part) {
        if let Part::Moves(_, position) = &part {
            self.ends = self.ends.after(position);
            self.later_ends = self.later_ends.map(|ends| ends.after(position));
            self.moves.append(&position.moves);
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
        let is_whole = || is_marked || self.has_turns() && !leads_home(self.ends, parts);
        let solves = || leads_home(Ends::new(self.scrambled), parts);
        match label {
            Role::Unlabelled | Role::Step if parts.iter().any(Part::is_sure_mark) => {
                Some(Role::Unlabelled)
            }
            Role::Step if parts.is_empty() || self.is_solved() && !self.is_final() => None,
            Role::Unlabelled => (solves() && is_whole()).then_some(Role::Solution),
            Role::Insertion(mark) if mark.starts_with('#') && !self.has_mark(&mark) => None,
            Role::Solution => (is_whole() || solves()).then_some(label),
            _ => Some(label),
        }
    }

    fn has_turns(&self) -> bool {
        self.moves.moves().any(|turn| !turn.is_rotation()) || !self.ends.goal.is_solved()
    }

    /// A first line that is labelled as the solution may be its start, or all of it.
    pub(super) fn note_heading(&mut self, line: &[u8]) {
        if self.parts.len() == 1 && write_up::is_solution(line) {
            self.later_ends = Some(Ends::new(self.scrambled));
        }
    }

    /// If the steps below such a line solve the cube by themselves, it was all, and has a slip.
    pub(super) fn drop_explanation(&mut self) -> bool {
        let has_steps = self.scramble.is_some() && self.parts.len() > 1;
        let explains =
            has_steps && self.later_ends.is_some_and(Ends::have_met) && !self.ends.have_met();
        if explains {
            let solution = Vec::from_iter(self.parts.drain(..1));
            self.replace(solution, Form::Final);
        }
        explains
    }

    pub(super) fn is_final(&self) -> bool {
        self.form == Form::Final && self.is_solved()
    }

    pub(super) fn take(&mut self, role: Role, parts: Vec<Part>) -> Result<(), ReadErrorKind> {
        match role {
            Role::Step => parts.into_iter().for_each(|part| self.add(part)),
            Role::Unlabelled => {
                parts.into_iter().for_each(|part| self.add(part));
                self.form = Form::Skeleton;
            }
            Role::Insertion(mark) => {
                let mut skeleton = std::mem::take(&mut self.parts);
                write_up::insert(&mut skeleton, &mark, parts)?;
                self.replace(skeleton, Form::WithInsertions);
            }
            Role::Skeleton => self.replace(parts, Form::Skeleton),
            Role::Solution => return self.take_solution(parts),
            Role::InverseScramble | Role::OnInverse => {}
        }
        Ok(())
    }

    fn take_solution(&mut self, parts: Vec<Part>) -> Result<(), ReadErrorKind> {
        let has_failed = self.form == Form::WithInsertions && !self.ends.have_met();
        self.replace(parts, Form::Final);
        if has_failed && self.is_solved() {
            return Err(ReadErrorKind::OtherSolution);
        }
        Ok(())
    }

    fn replace(&mut self, parts: Vec<Part>, form: Form) {
        self.parts.clear();
        self.form = form;
        self.ends = Ends::new(self.scrambled);
        self.later_ends = None;
        self.moves = Algorithm::default();
        parts.into_iter().for_each(|part| self.add(part));
    }

    pub(super) fn is_solved(&self) -> bool {
        self.scramble.is_some() && self.ends.have_met()
    }

    /// Insertions cancel with their neighbours, unless brackets may hold moves on the inverse.
    pub(super) fn line(self) -> Option<String> {
        let text = |part: Part| match part {
            Part::Moves(text, _) if is_bare_conjugate(Cursor::new(&text)) => format!(" [{text}]"),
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

fn leads_home(ends: Ends, parts: &[Part]) -> bool {
    matches!(parts, [Part::Moves(_, position), ..] if ends.after(position).have_met())
}
