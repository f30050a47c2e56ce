//! A write-up's lines of moves are read in both meanings of round brackets, and followed in both.

use super::label::LineRole;
use super::marks::{InsertionMark, marks, unmarked};
use crate::cube::{Cube, Hold};
use crate::cubie::CubieCube;
use crate::error::{Cause, Error, Result};
use crate::notation::{Position, Reader, SHORTEST_SCRAMBLE, Text};

const UNDEFINED_MARK: Cause = Cause::text(
    "insertion_mark",
    "`{c}` is no move. If it marks an insertion, add `{c} = MOVES`.",
    "회전이 아닙니다: `{c}`. 인서션 표시라면 `{c} = 회전`을 덧붙이세요.",
);
pub(crate) const HASH: Cause = Cause::text(
    "insertion_mark",
    "`#` starts a comment, so the moves after it are read only if a later line says `# = MOVES`.",
    "`#`부터는 주석이라서 뒤의 회전은 나중 줄에 `# = 회전`이 있어야만 읽습니다.",
);

pub(super) fn undefined(mark: &str) -> Cause {
    if mark == "#" { HASH } else { UNDEFINED_MARK }
}

#[derive(Clone)]
pub(crate) struct WrittenStep {
    pub(crate) number: u64,
    /// The text may have marks.
    pub(crate) text: String,
    /// The whole line as it came, which a warning shows.
    pub(crate) line: String,
    pub(super) role: LineRole,
    /// The moves are read twice: as the reader takes them, and with round brackets for the inverse.
    pub(super) readings: [Position; 2],
}

/// Where some steps lead, in each reading of round brackets.
#[derive(Clone, Copy)]
pub(super) struct Ends {
    /// The scramble after the moves on the cube.
    cubes: [Cube; 2],
    /// A solved cube after the moves on the inverse.
    goals: [Cube; 2],
}

impl Ends {
    pub(super) fn new(scramble: &Position) -> Self {
        let cube = scramble.cube();
        let goal = CubieCube::solved().painted_with(|face| cube.centre(face));
        Self {
            cubes: [cube; 2],
            goals: [goal; 2],
        }
    }

    pub(super) fn after(mut self, step: &WrittenStep) -> Self {
        for (reading, position) in step.readings.iter().enumerate() {
            self.cubes[reading].apply(position.moves.moves());
            self.goals[reading].apply(position.on_inverse.moves());
        }
        self
    }

    /// Says whether two sets of steps leave the same pieces, in either reading.
    pub(super) fn agree(self, other: Self) -> bool {
        let left = |ends: Self, reading: usize| {
            let [cube, goal] = [ends.cubes, ends.goals].map(|both| CubieCube::of(&both[reading]));
            cube.then(&goal.inverse())
        };
        (0..2).any(|reading| left(self, reading) == left(other, reading))
    }

    /// Says whether the steps solve the cube in either reading.
    pub(super) fn have_met(self) -> bool {
        let mut both = self.cubes.iter().zip(self.goals);
        both.any(|(cube, goal)| cube.held(Hold::from(&goal)) == Some(goal))
    }
}

impl WrittenStep {
    /// An error points into the text's line.
    pub(super) fn new(text: Text, role: LineRole, reader: Reader) -> Result<Self> {
        let plain = unmarked(text.content);
        let read = |niss| {
            let moves = Reader { niss, ..reader }.moves_alone(Text::new(&plain));
            moves
                .map(|moves| on_its_side(moves, role))
                .map_err(|error| text.locate(error))
        };
        let own = read(reader.niss)?;
        let by_niss = if plain.contains('(') {
            read(true)?
        } else {
            own.clone()
        };
        Ok(Self {
            number: 1,
            text: text.content.to_owned(),
            line: String::new(),
            role,
            readings: [own, by_niss],
        })
    }

    pub(crate) fn position(&self) -> &Position {
        &self.readings[0]
    }

    pub(super) fn has_turns(&self) -> bool {
        let Position {
            moves, on_inverse, ..
        } = self.position();
        moves.moves().any(|turn| !turn.is_rotation()) || !on_inverse.is_empty()
    }

    /// Says whether round brackets were read as groups.
    pub(crate) fn has_groups(&self) -> bool {
        self.readings[0].on_inverse != self.readings[1].on_inverse
    }

    /// Says whether a mark, or moves that may be on the inverse, show this to be a step of a
    /// fewest-moves attempt.
    pub(super) fn is_of_attempt(&self) -> bool {
        self.has_marks() || !self.readings[1].on_inverse.is_empty()
    }

    /// Reports the first mark that is still open, unless that may be a bullet before the moves.
    pub(crate) fn warning(&self) -> Option<Error> {
        let InsertionMark { name, .. } = self.marks().find(|mark| mark.span.start > 0)?;
        let at = self.line.find(name).unwrap_or(0);
        Some(undefined(name).at(at..at + name.len()))
    }

    pub(super) fn is_like_scramble(&self) -> bool {
        let mut moves = self.position().moves.moves();
        moves.clone().count() >= SHORTEST_SCRAMBLE && moves.all(|turn| turn.face().is_some())
    }

    pub(super) fn has_marks(&self) -> bool {
        self.marks().next().is_some()
    }

    /// Leaves out what may be a count after the moves, as in `R U(2)`.
    fn marks(&self) -> impl Iterator<Item = InsertionMark<'_>> {
        let text = self.text.trim();
        marks(text)
            .filter(|mark| !mark.name.starts_with(char::is_numeric) || mark.span.end < text.len())
    }
}

/// Returns all the moves of some steps.
pub(super) fn played(steps: &[WrittenStep]) -> Position {
    let mut all = Position::default();
    for step in steps {
        all.append(step.position());
    }
    all
}

fn on_its_side(mut position: Position, role: LineRole) -> Position {
    let Position {
        moves, on_inverse, ..
    } = &mut position;
    match role {
        LineRole::Premoves => (*moves, *on_inverse) = (on_inverse.inverse(), moves.inverse()),
        // People put moves on the inverse in round brackets too, and mean the same.
        LineRole::OnInverse => on_inverse.append(&std::mem::take(moves)),
        _ => {}
    }
    position
}
