//! Text to algorithms and cubes. [`reader`] decides what a text is; the rest reads each kind.

mod algorithm;
mod brackets;
mod characters;
mod comments;
pub(crate) mod csv;
mod cursor;
mod error;
mod escape;
mod header;
mod label;
mod letters;
mod lexer;
mod link;
mod measure;
mod parse;
mod parser;
mod plain;
mod reader;
mod reconstruction;
mod script;
mod stamps;
mod state;
mod surroundings;
#[cfg(test)]
mod tests;
mod text;
mod timer_row;

pub use algorithm::Algorithm;
pub(crate) use brackets::{MAX_DEPTH, MAX_STEPS};
pub(crate) use characters::{fold, is_invisible};
pub(crate) use comments::{code, joined_code, without};
pub use error::ParseError;
pub(crate) use error::{BracketErrorKind, CodeErrorKind, Located, ParseErrorKind, Span};
pub(crate) use link::{Link, LinkErrorKind};
pub use measure::Length;
pub(crate) use measure::{cycles, merge_partner, simplified};
pub(crate) use parser::ParseWarning;
pub(crate) use reader::{Expect, ReadError, ReadErrorKind, Reader, Reading, Subject};
pub(crate) use reconstruction::{LineKind, Reconstructions};
pub(crate) use script::Script;
pub(crate) use stamps::Stamps;
pub use state::StateError;
pub(crate) use state::{Alphabet, Layout, Letter, LetterEdit, State, StateErrorKind, letters};
pub(crate) use surroundings::is_labelled;
pub(crate) use text::Text;
