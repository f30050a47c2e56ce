//! Why text is not an algorithm.

use std::ops::Range;

/// A stretch of a line, in bytes.
pub(crate) type Span = Range<usize>;

/// Text that cannot be read as moves, with the cause and the place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause} at byte {}", span.start)]
#[non_exhaustive]
pub struct ParseError {
    pub(crate) cause: Cause,
    /// The bytes of the text that are at fault.
    pub span: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Cause {
    #[error("a character that is no move")]
    Stray,
    #[error("a count or prime without a move")]
    LooseSuffix,
    #[error("a terminal escape sequence")]
    Escape,
    #[error("a word")]
    Word,
    #[error("Hangul")]
    Hangul,
    #[error("a move of the standard mode")]
    NeedsStandard,
    #[error("upper- and lower-case moves mixed in the classic mode")]
    MixedCase,
    #[error("a bigger cube's move")]
    BigCube,
    #[error("the old form of a rotation")]
    OldRotation,
    #[error("an x that could be a repeat or a rotation")]
    AmbiguousRepeat { times: u64 },
    #[error("a colon after what could be moves")]
    AmbiguousLabel,
    #[error("too many steps")]
    TooManySteps,
    #[error("something other than one move")]
    NotOneMove,
    #[error(transparent)]
    Bracket(BracketFault),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BracketFault {
    #[error("a bracket that is never closed")]
    Unclosed,
    #[error("a bracket that was never opened")]
    Unopened,
    #[error("a closing bracket of the wrong kind")]
    Mismatched,
    #[error("a third part in one bracket")]
    ThirdPart,
    #[error("a colon in round brackets")]
    RoundColon,
    #[error("a Q in brackets")]
    Quit,
    #[error("brackets nested too deep")]
    TooDeep,
}

impl Cause {
    pub(super) fn at(self, span: Span) -> ParseError {
        ParseError { cause: self, span }
    }
}

impl BracketFault {
    pub(super) fn at(self, span: Span) -> ParseError {
        Cause::Bracket(self).at(span)
    }
}

impl ParseError {
    /// The same error, in a text that has `offset` more bytes in front.
    pub(super) fn shifted(self, offset: usize) -> Self {
        let span = self.span.start + offset..self.span.end + offset;
        self.cause.at(span)
    }
}
