//! A state is a cube written as letters, one for each sticker.

mod layout;
mod mistake;
mod recognition;
mod text;

pub(crate) use layout::{
    Alphabet, COLOR_WORDS, Letter, State, color_named, letters_and_words, nearest_color_word,
};
pub(super) use text::StateText;
