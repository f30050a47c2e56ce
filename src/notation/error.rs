//! The errors that the library's readers return.

use std::ops::Range;

use crate::error::Error;
use crate::text::Language;

/// Why and where a text cannot be read as moves.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("at byte {}: {cause}", span.start)]
#[non_exhaustive]
pub struct ParseError {
    cause: String,
    /// The bytes of the text that are at fault.
    pub span: Range<usize>,
}

impl ParseError {
    pub(super) fn new(error: &Error, text: &str) -> Self {
        Self {
            cause: error.cause(Language::English, text.as_bytes(), false),
            span: error.span.clone().unwrap_or_default(),
        }
    }
}

/// Why a text describes no possible cube.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
#[non_exhaustive]
pub struct StateError(pub(super) String);
