//! A script is a line of moves that is checked whole before any of it is played.

use std::iter;

use super::algorithm::Algorithm;
use super::parser::{ParseWarning, Parser};
use super::plain::{FEWEST_STATE_MOVES, Plain, may_be_state};
use crate::cube::Mode;
use crate::error::Result;

/// A huge line is read twice, to check it and to play it, rather than held twice.
pub(crate) struct Script<'a> {
    first_part: Algorithm,
    other_parts: Option<Box<dyn Iterator<Item = Algorithm> + 'a>>,
    pub(crate) quarters: u64,
    /// A Q ends the game after these moves.
    pub(crate) quits: bool,
}

impl<'a> Script<'a> {
    /// Reads a line quickly, if it holds nothing but plain moves.
    #[inline]
    pub(crate) fn plain(line: &'a [u8], mode: Mode) -> Option<Self> {
        let is_moves =
            |script: &Self| script.quarters < FEWEST_STATE_MOVES as u64 || !may_be_state(line);
        Self::survey(&mut Plain::new(line, mode))
            .ok()
            .filter(is_moves)
    }

    /// Reads a line that has no comment.
    pub(crate) fn read(line: &'a str, mode: Mode) -> Result<(Self, Option<ParseWarning>)> {
        let mut parser = Parser::new(line, mode)?;
        let script = Self::survey(&mut parser)?;
        let warning = parser.warning();
        let Some(quit) = parser.first_quit.filter(|_| parser.strays == 0) else {
            return Ok((script, warning));
        };
        let (mut script, warning) = Self::read(&line[..quit.start], mode)?;
        script.quits = true;
        Ok((script, warning))
    }

    #[inline]
    fn survey<E: 'a>(
        parts: &mut (impl Iterator<Item = Result<Algorithm, E>> + Clone + 'a),
    ) -> Result<Self, E> {
        let first_part = parts.next().transpose()?.unwrap_or_default();
        if parts.size_hint().1 == Some(0) {
            return Ok(first_part.into());
        }
        let again = parts.clone().map_while(Result::ok);
        let later_quarters = parts.try_fold(0, |sum, part| Ok(sum + part?.quarters()))?;
        Ok(Self {
            quarters: first_part.quarters() + later_quarters,
            first_part,
            other_parts: (later_quarters > 0).then(|| Box::new(again) as _),
            quits: false,
        })
    }

    pub(crate) fn parts(self) -> impl Iterator<Item = Algorithm> {
        iter::once(self.first_part).chain(self.other_parts.into_iter().flatten())
    }
}

impl From<Algorithm> for Script<'_> {
    fn from(algorithm: Algorithm) -> Self {
        Self {
            quarters: algorithm.quarters(),
            first_part: algorithm,
            other_parts: None,
            quits: false,
        }
    }
}
