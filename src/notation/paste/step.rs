//! A write-up's lines of moves are read in both meanings of round brackets, and followed in both.

use super::label::LineRole;
use super::marks::{marks, unmarked};
use crate::cube::{Cube, Rotation};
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
    pub(super) role: LineRole,
    /// The moves are read twice: as the reader takes them, and with round brackets for the inverse.
    pub(crate) readings: [Position; 2],
}

/// `cube` is the scramble after the moves so far, and `goal` a solved cube after the inverse's.
#[derive(Clone, Copy)]
pub(super) struct Ends {
    cube: Cube,
    goal: Cube,
}

impl Ends {
    pub(super) fn new(scramble: &Position) -> Self {
        let cube = scramble.cube();
        let goal = CubieCube::solved().painted_with(|face| cube.centre(face));
        Self { cube, goal }
    }

    pub(super) fn after(self, moves: &Position) -> Self {
        Self {
            cube: self.cube.after(moves.moves.moves()),
            goal: self.goal.after(moves.on_inverse.moves()),
        }
    }

    pub(super) fn have_met(self) -> bool {
        if self.goal.is_solved() {
            return self.cube.is_solved();
        }
        let alignment = Rotation::aligning(&self.cube, &self.goal).into_iter();
        self.cube.after(alignment.flat_map(Rotation::moves)) == self.goal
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
        let text = text.content.to_owned();
        Ok(Self {
            number,
            text,
            role,
            readings: [own, by_niss],
        })
    }

    pub(crate) fn moves(&self) -> &Algorithm {
        &self.readings[0].moves
    }

    pub(super) fn has_turns(&self) -> bool {
        self.moves().moves().any(|turn| !turn.is_rotation())
            || !self.readings[0].on_inverse.is_empty()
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
