//! These errors say why a text is not an algorithm.

use std::ops::Range;

/// A span is a stretch of a line, in bytes.
pub(crate) type Span = Range<usize>;

/// This is an error of some kind, with its place in the line.
#[derive(Clone, Debug)]
pub(crate) struct Located<K> {
    pub(crate) kind: K,
    /// There is no span if no part of the line is more to blame than another.
    pub(crate) span: Option<Span>,
}

impl<K> Located<K> {
    pub(crate) fn new(kind: K, span: impl Into<Option<Span>>) -> Self {
        let span = span.into();
        Self { kind, span }
    }

    pub(crate) fn map<L>(self, wrap: impl FnOnce(K) -> L) -> Located<L> {
        Located::new(wrap(self.kind), self.span)
    }
}

/// This error says why and where a text cannot be read as moves.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{kind} at byte {}", span.start)]
#[non_exhaustive]
pub struct ParseError {
    pub(crate) kind: ParseErrorKind,
    /// These bytes of the text are at fault.
    pub span: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ParseErrorKind {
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
    #[error("a rotation in upper case")]
    CapitalRotation,
    #[error("too many steps")]
    TooManyQuarters,
    #[error("something other than one move")]
    NotOneMove,
    #[error(transparent)]
    Bracket(#[from] BracketErrorKind),
    #[error(transparent)]
    Code(CodeErrorKind),
}

/// These errors say why a line's moves cannot be told from what stands around them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum CodeErrorKind {
    #[error("a comment that is never closed")]
    UnclosedComment,
    #[error("a timer's row that ends before its scramble")]
    CutRow,
    #[error("a timer's row for another puzzle")]
    OtherPuzzle,
    #[error("bytes that are not UTF-8")]
    NotUtf8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BracketErrorKind {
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

impl ParseErrorKind {
    pub(super) fn at(self, span: Span) -> ParseError {
        ParseError { kind: self, span }
    }
}

impl CodeErrorKind {
    pub(super) fn at(self, span: Span) -> ParseError {
        ParseErrorKind::Code(self).at(span)
    }
}

impl ParseError {
    /// Gives the same error, in a text that has `offset` more bytes in front.
    pub(super) fn shifted(self, offset: usize) -> Self {
        let span = self.span.start + offset..self.span.end + offset;
        self.kind.at(span)
    }
}
