//! Why letters describe no cube.

use super::layout::{Layout, State};
use super::letters::Alphabet;
use crate::cube::{Color, Sticker, Stickers};
use crate::cubie::Impossibility;
use crate::notation::error::Span;

/// Text that describes no possible cube.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{kind}")]
#[non_exhaustive]
pub struct StateError {
    pub(crate) kind: Box<StateErrorKind>,
    /// None if no letter is more suspect than the others.
    pub(crate) span: Option<Span>,
    /// The one that comes nearest to a cube.
    pub(crate) layout: Layout,
    pub(crate) alphabet: Alphabet,
    /// The cube after each repair that the error names.
    pub(crate) repaired: Vec<State>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum StateErrorKind {
    /// The letters that there are, those that there should be, and the edits that would do.
    #[error("a cube has {1} letters, not {0}")]
    Length(usize, usize, Vec<LetterEdit>),
    /// With the edit that would do, if this is the only mistake.
    #[error("the letter for {0} is unknown")]
    UnknownLetter(Sticker, Vec<LetterEdit>),
    #[error("the letters are those of a {0}x{0} cube")]
    OtherSize(usize),
    #[error("{1}")]
    Impossible(Stickers, Impossibility),
}

/// One letter changed, at the place of a sticker in the layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LetterEdit {
    Replace(Sticker, Color),
    Insert(Sticker, Color),
    /// The letter that stands in the sticker's place, or after it if it is the last.
    Remove(Sticker),
}
