//! Whole texts of moves, read at once.

use std::str::FromStr;

use super::algorithm::Algorithm;
use super::parser::Parser;
use crate::cube::{Mode, Move};
use crate::notation::error::{ParseError, ParseErrorKind};
use crate::notation::line::comments::code;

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
            let code = code(line.as_bytes());
            let outcome = code.and_then(|code| algorithm.read(&mut Parser::new(&code, mode)?));
            outcome.map_err(|error| error.shifted(offset))?;
            offset += line.len() + 1;
        }
        Ok(algorithm)
    }

    /// Adds the moves of a line. What the classic game plays around is an error here.
    pub(crate) fn read(&mut self, parser: &mut Parser) -> Result<(), ParseError> {
        for part in &mut *parser {
            if self.is_empty() {
                *self = part?
            } else {
                self.append(&part?)
            }
        }
        let quit = parser.first_quit.clone();
        let quit = quit.map(|span| ParseErrorKind::Stray.at(span));
        parser
            .warning()
            .map(|w| w.first)
            .or(quit)
            .map_or(Ok(()), Err)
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
        only.ok_or(ParseErrorKind::NotOneMove.at(0..text.len()))
    }
}
