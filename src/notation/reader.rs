//! The one reader for the prompt and for every command: what a text is, and which cube it gives.

use super::line::text::Text;
use super::moves::algorithm::Algorithm;
use super::moves::parser::Parser;
use super::paste::link::Link;
use super::paste::surroundings::moves_span;
use super::paste::timer_row::is_header;
use super::state::{State, StateText};
use crate::cube::{Cube, Mode};
use crate::cubie::CubieCube;
use crate::error::{Cause, Result};

const NO_CUBE: Cause = Cause::text(
    "no_cube",
    "There is no cube here: this is a heading, a label or a time without moves.",
    "큐브가 없습니다. 회전 없이 제목, 이름표, 시간만 있습니다.",
);
const NOT_MOVES: Cause = Cause::text(
    "not_moves",
    "This is a whole cube, where only moves can stand.",
    "회전만 올 수 있는 자리에 큐브 하나가 있습니다.",
);

/// Bare letters that are a possible cube, or one sticker from it, are always a state. This says what
/// any other bare letters are taken for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Expect {
    /// They are moves. This is for a command that is about moves.
    Moves,
    /// They are a faulty state if they are about as many as a state has, and else moves. This is
    /// for a command that is about a cube, where an answer for the wrong one helps nobody.
    CubeToSolve,
    /// They are a faulty state, unless they could be a scramble.
    State,
}

pub(crate) enum Reading<'a> {
    Nothing,
    /// Moves that have yet to be parsed.
    Moves(Text<'a>),
    /// A state comes with the text that follows it.
    State(State, Text<'a>),
    Link(Link),
}

/// A cube, as a text gave it.
#[derive(Clone, Default)]
pub(crate) struct Position {
    /// The state that it starts from, unless that is the solved cube.
    pub(crate) state: Option<State>,
    pub(crate) start: Cube,
    pub(crate) moves: Algorithm,
    /// Under NISS, these moves are made on the inverse.
    pub(crate) on_inverse: Algorithm,
}

#[derive(Clone, Copy)]
pub(crate) struct Reader {
    pub(crate) mode: Mode,
    /// Round brackets hold moves on the inverse cube.
    pub(crate) niss: bool,
}

impl Reader {
    /// `text` has no comments.
    pub(crate) fn read(self, text: Text, expect: Expect) -> Result<Reading> {
        if let Some(link) = Link::read(text) {
            return link.map(Reading::Link);
        }
        let Some(inner) = Self::content(text) else {
            return Ok(Reading::Nothing);
        };
        let state = self
            .state(inner, expect)
            .map_err(|error| inner.locate(error))?;
        Ok(state.unwrap_or(Reading::Moves(text)))
    }

    /// The text without its label and a timer's additions, unless that leaves nothing.
    pub(crate) fn content(text: Text) -> Option<Text> {
        let inner = moves_span(text.content).map_or(text, |span| text.part(span));
        (!inner.is_blank() && !is_header(text.content)).then_some(inner)
    }

    fn state(self, text: Text, expect: Expect) -> Result<Option<Reading>> {
        if expect != Expect::State && !StateText::is_worth_a_look(text.content) {
            return Ok(None);
        }
        let letters = StateText::new(text.content, self.mode);
        if let Some((state, end)) = letters.leading_state() {
            return Ok(Some(Reading::State(state, text.starting_at(end))));
        }
        let is_grouped_moves = || letters.has_short_groups() && self.parse(text).is_ok();
        let is_state = match expect {
            Expect::Moves => false,
            Expect::CubeToSolve => letters.has_a_states_size() && !is_grouped_moves(),
            Expect::State => {
                letters.is_nearly_bare() && (letters.is_no_scramble() || self.parse(text).is_err())
            }
        };
        let error = letters
            .near_miss()
            .or_else(|| is_state.then(|| letters.error()));
        error.map_or(Ok(None), Err)
    }

    /// A blank text is the solved cube.
    pub(crate) fn position(self, text: Text, expect: Expect) -> Result<Position> {
        match self.read(text, expect)? {
            Reading::Nothing if expect == Expect::State => {
                Err(text.locate(StateText::new("", self.mode).error()))
            }
            Reading::Nothing if text.is_blank() => Ok(self.solved()),
            Reading::Nothing => Err(NO_CUBE.at(text)),
            Reading::Moves(text) => self.parse(text),
            Reading::State(state, rest) => Ok(Position {
                state: Some(state),
                start: state.cube,
                ..self.moves_alone(rest)?
            }),
            Reading::Link(link) => Ok(Position {
                moves: link.setup.moves().chain(link.moves.moves()).collect(),
                on_inverse: link.on_inverse,
                ..self.solved()
            }),
        }
    }

    pub(super) fn solved(self) -> Position {
        Cube::new(self.mode).into()
    }

    /// Adds the moves of a text to a cube.
    pub(crate) fn extend(self, position: &mut Position, text: Text) -> Result {
        position.append(&self.moves_alone(text)?);
        Ok(())
    }

    /// Reads a text in which only moves can stand.
    pub(crate) fn moves_alone(self, text: Text) -> Result<Position> {
        match self.read(text, Expect::Moves)? {
            Reading::Nothing => Ok(self.solved()),
            Reading::Moves(text) => self.parse(text),
            Reading::State(..) | Reading::Link(_) => Err(NOT_MOVES.at(text)),
        }
    }

    fn parse(self, text: Text) -> Result<Position> {
        let sides =
            Parser::new(text.content, self.mode).and_then(|line| line.both_sides(self.niss));
        let [moves, on_inverse] = sides.map_err(|error| text.locate(error))?;
        Ok(Position {
            moves,
            on_inverse,
            ..self.solved()
        })
    }
}

impl From<Cube> for Position {
    fn from(start: Cube) -> Self {
        Self {
            start,
            ..Self::default()
        }
    }
}

impl Position {
    /// Adds another's moves, on both sides.
    pub(crate) fn append(&mut self, other: &Self) {
        self.moves.append(&other.moves);
        self.on_inverse.append(&other.on_inverse);
    }

    /// A move on the inverse is its own inverse made before everything else.
    pub(crate) fn cube(&self) -> Cube {
        let pre_moves = Cube::default().after(self.on_inverse.inverse().moves());
        let start = CubieCube::of(&pre_moves).then(&CubieCube::of(&self.start));
        let start = start.painted_with(|face| self.start.centre(face));
        start.after(self.moves.moves())
    }
}
