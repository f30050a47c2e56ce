//! A write-up's lines of moves are read in both meanings of round brackets, and followed in both.

use super::label::LineRole;
use super::marks::{marks, unmarked};
use crate::cube::{Cube, Hold};
use crate::cubie::CubieCube;
use crate::error::Result;
use crate::notation::line::text::Text;
use crate::notation::moves::algorithm::Algorithm;
use crate::notation::reader::{Position, Reader};

#[derive(Clone)]
pub(crate) struct WrittenStep {
    pub(crate) number: u64,
    /// The text may have marks.
    pub(crate) text: String,
    /// The whole line as it came, if a warning may have to show it.
    pub(super) line: String,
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

    /// Says whether the steps solve the cube in either reading.
    pub(super) fn have_met(self) -> bool {
        let mut both = self.cubes.iter().zip(self.goals);
        both.any(|(cube, goal)| cube.held(Hold::from(&goal)) == Some(goal))
    }
}

impl WrittenStep {
    /// An error points into the text's line.
    pub(super) fn new(number: u64, text: Text, role: LineRole, reader: Reader) -> Result<Self> {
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
            number,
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

    /// Returns the first mark, unless that may be a bullet before the moves or a count after them.
    pub(super) fn sure_mark(&self) -> Option<&str> {
        let text = self.text.trim();
        let mark = marks(text).find(|mark| mark.span.start > 0)?;
        let is_count = mark.name.starts_with(char::is_numeric) && mark.span.end == text.len();
        (!is_count).then_some(mark.name)
    }

    pub(super) fn has_marks(&self) -> bool {
        marks(&self.text).next().is_some()
    }
}

pub(super) fn joined(steps: &[WrittenStep]) -> Position {
    let mut all = Position::default();
    for step in steps {
        all.append(step.position());
    }
    all
}

fn on_its_side(mut position: Position, role: LineRole) -> Position {
    if role == LineRole::Premoves {
        let [normal, inverse] = [&position.moves, &position.on_inverse].map(Algorithm::inverse);
        (position.moves, position.on_inverse) = (inverse, normal);
    } else if role == LineRole::OnInverse {
        // People put moves on the inverse in round brackets too, and mean the same.
        position
            .on_inverse
            .append(&std::mem::take(&mut position.moves));
    }
    position
}
