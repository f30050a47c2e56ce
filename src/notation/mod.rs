//! Text to algorithms, and back.

mod algorithm;
mod characters;
mod cursor;
mod error;
mod escape;
mod label;
mod letters;
mod lexer;
mod measure;
mod parser;
mod plain;
mod script;
mod state;
mod surroundings;
#[cfg(test)]
mod tests;

use std::str::FromStr;
use std::sync::Arc;

pub use algorithm::Algorithm;
use algorithm::Repeat;
pub(crate) use characters::{fold, is_blank, is_invisible};
pub(crate) use cursor::Cursor;
pub use error::ParseError;
pub(crate) use error::{BracketFault, Cause, Span};
pub use measure::Length;
pub(crate) use measure::{cycles, merge_partner, simplified};
pub(crate) use parser::Flaws;
use parser::Parser;
pub(crate) use script::Script;
pub use state::StateError;
pub(crate) use state::{Alphabet, StateFault, letters, looks_like_state, possible_cube};
pub(crate) use surroundings::{is_labelled, moves_span, uncommented};

use crate::cube::{Mode, Move};

/// The most quarter turns in one line, rotations included.
pub(crate) const MAX_STEPS: u64 = 10_000_000;
/// How deep brackets may nest.
pub(crate) const MAX_DEPTH: usize = 64;
/// About how many moves of a long line are held at once.
const PART_SIZE: usize = 1 << 16;

impl Algorithm {
    /// Reads moves as a move file of `mode` holds them, on any number of lines.
    ///
    /// # Errors
    ///
    /// Whatever the game would report, even if it would go on to play the line.
    pub fn parse(text: &str, mode: Mode) -> Result<Self, ParseError> {
        let mut algorithm = Self::default();
        let mut offset = 0;
        for line in text.split(['\n', '\r']) {
            let code = &line[..uncommented(line.as_bytes()).len()];
            let outcome = algorithm.push_line(code, mode);
            outcome.map_err(|error| error.shifted(offset))?;
            offset += line.len() + 1;
        }
        Ok(algorithm)
    }

    fn push_line(&mut self, line: &str, mode: Mode) -> Result<(), ParseError> {
        let mut parser = Parser::new(line, mode)?;
        for part in &mut parser {
            self.push_group(&Arc::new(part?), Repeat::ONCE);
        }
        let flaw = parser.flaws().map(|flaws| flaws.first);
        let quit = parser.first_quit.map(|span| Cause::Stray.at(span));
        flaw.or(quit).map_or(Ok(()), Err)
    }
}

/// Reads standard notation, which is what an algorithm prints.
impl FromStr for Algorithm {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse(text, Mode::Standard)
    }
}

/// Reads one move in standard notation, such as `R`, `Uw2'` or `x`.
impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let algorithm: Algorithm = text.parse()?;
        let mut moves = algorithm.moves();
        let only = moves.next().filter(|_| moves.next().is_none());
        only.ok_or(Cause::NotOneMove.at(0..text.len()))
    }
}
