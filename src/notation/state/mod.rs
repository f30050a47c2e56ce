//! A cube as letters, one for each sticker.

mod error;
mod layout;
mod letters;
mod recognition;
mod text;

pub use error::StateError;
pub(crate) use error::{LetterEdit, StateErrorKind};
pub(crate) use layout::{Layout, State};
pub(crate) use letters::{Alphabet, Letter, letters};
pub(super) use recognition::Candidate;
