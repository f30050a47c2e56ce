//! The builder makes an algorithm of moves and brackets, in the order in which they are read.

use std::mem;

use super::algorithm::{Algorithm, Bookmark, Repeat};
use super::causes::{MISMATCHED, ROUND_COLON, THIRD_PART, TOO_DEEP, UNOPENED};
use crate::error::{Cause, Span};

/// One line may have this many quarter turns, rotations included.
pub(crate) const MAX_QUARTERS: u64 = 10_000_000;
/// Brackets may nest this deep, as [`TOO_DEEP`] says.
const MAX_DEPTH: usize = 64;
/// About this many moves of a long line are held at once.
pub(crate) const PART_SIZE: usize = 1 << 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Bracket {
    Round,
    Square,
    /// `^(`, which is how Twizzle opens moves on the inverse.
    Caret,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Divider {
    /// `[A, B]` is the commutator `A B A' B'`.
    Comma,
    /// `[A: B]` is the conjugate `A B A'`.
    Colon,
}

#[derive(Clone, Default)]
pub(crate) struct AlgorithmBuilder {
    pub(crate) part: Algorithm,
    open: Vec<OpenBracket>,
    /// The quarter turns of the line that have been taken out of `part`.
    quarters_taken: u64,
    /// Under NISS, the outermost round brackets need no caret to hold moves on the inverse.
    pub(crate) niss: bool,
    pub(crate) on_inverse: Algorithm,
}

#[derive(Clone)]
struct OpenBracket {
    kind: Bracket,
    span: Span,
    start: Bookmark,
    /// Any colons and then at most one comma, so that `[A: B, C]` is `[A: [B, C]]`.
    dividers: Vec<(Divider, Bookmark)>,
}

type BracketResult = Result<(), Cause>;

impl AlgorithmBuilder {
    #[inline]
    pub(crate) fn open(&mut self, kind: Bracket, span: Span) -> BracketResult {
        if self.open.len() == MAX_DEPTH {
            return Err(TOO_DEEP);
        }
        self.open.push(OpenBracket {
            kind,
            span,
            start: self.part.end(),
            dividers: Vec::new(),
        });
        Ok(())
    }

    /// Outside square brackets a comma only stands between moves.
    #[inline]
    pub(crate) fn divide(&mut self, divider: Divider) -> BracketResult {
        match self.open.last_mut().filter(|b| b.kind == Bracket::Square) {
            Some(bracket) if matches!(bracket.dividers[..], [.., (Divider::Comma, _)]) => {
                Err(THIRD_PART)?
            }
            Some(bracket) if bracket.dividers.len() == MAX_DEPTH => Err(TOO_DEEP)?,
            Some(bracket) => bracket.dividers.push((divider, self.part.end())),
            None if divider == Divider::Colon => Err(ROUND_COLON)?,
            None => {}
        }
        Ok(())
    }

    #[inline]
    pub(crate) fn close(&mut self, kind: Bracket, repeat: Repeat) -> BracketResult {
        let mut bracket = self.open.pop().ok_or(UNOPENED)?;
        if (bracket.kind == Bracket::Square) != (kind == Bracket::Square) {
            return Err(MISMATCHED);
        }
        while let Some((divider, middle)) = bracket.dividers.pop() {
            let start = bracket
                .dividers
                .last()
                .map_or(bracket.start, |outer| outer.1);
            self.push_inverses(start, divider, middle);
        }
        self.part.repeat_from(bracket.start, repeat);
        let is_niss = self.niss && kind == Bracket::Round;
        if self.open.is_empty() && (is_niss || bracket.kind == Bracket::Caret) {
            let moves = self.part.split_off(bracket.start);
            self.quarters_taken = self.quarters_taken.saturating_add(moves.quarters());
            self.on_inverse.append(&moves);
        }
        Ok(())
    }

    fn push_inverses(&mut self, start: Bookmark, divider: Divider, middle: Bookmark) {
        let end = self.part.end();
        let backward = Repeat::ONCE.inverted_if(true);
        self.part.push_copies(start..middle, backward);
        if divider == Divider::Comma {
            self.part.push_copies(middle..end, backward);
        }
    }

    /// Returns the place of the innermost open bracket.
    pub(crate) fn unclosed(&self) -> Option<Span> {
        self.open.last().map(|bracket| bracket.span.clone())
    }

    /// Counts the quarter turns of the whole line so far.
    pub(crate) fn quarters(&self) -> u64 {
        self.quarters_taken.saturating_add(self.part.quarters())
    }

    pub(crate) fn has_too_many_quarters(&self) -> bool {
        self.quarters() > MAX_QUARTERS
    }

    pub(crate) fn has_full_part(&self) -> bool {
        self.open.is_empty() && self.part.stored() >= PART_SIZE
    }

    /// Takes out the moves that are built so far. It returns `None` at the end of the line.
    #[inline]
    pub(crate) fn take_part(&mut self) -> Option<Algorithm> {
        self.quarters_taken += self.part.quarters();
        Some(mem::take(&mut self.part)).filter(|part| !part.is_empty())
    }
}
