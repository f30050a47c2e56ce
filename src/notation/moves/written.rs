//! The player's own way of writing some moves is kept beside them.

use super::algorithm::Algorithm;
use crate::cube::Mode;
use crate::error::Result;

/// The text is in standard notation, and reads as the moves.
#[derive(Clone)]
pub(crate) struct Written {
    pub(crate) text: String,
    pub(crate) moves: Algorithm,
}

impl From<Algorithm> for Written {
    fn from(moves: Algorithm) -> Self {
        Self {
            text: moves.to_string(),
            moves,
        }
    }
}

impl Written {
    pub(crate) fn read(text: &str) -> Result<Self> {
        let words = Vec::from_iter(text.split_whitespace());
        Ok(Self {
            moves: Algorithm::from_lines(text, Mode::Standard)?,
            text: words.join(" ").trim_matches([',', ' ']).to_owned(),
        })
    }
}

/// Writes moves on the cube, and then any on its inverse in round brackets.
pub(crate) fn both_sides(moves: &Algorithm, on_inverse: &Algorithm) -> String {
    if on_inverse.is_empty() {
        return moves.to_string();
    }
    format!("{moves} ({on_inverse})").trim_start().to_owned()
}
