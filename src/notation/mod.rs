//! Reads algorithms and cubes. [`reader`] decides which kind a text is.

mod error;
mod line;
mod moves;
mod paste;
mod reader;
mod state;

pub use error::{ParseError, StateError};
pub(crate) use line::comments::{code, joined_code};
pub(crate) use line::text::{Text, edits_between, fold};
pub use moves::algorithm::Algorithm;

pub use moves::measure::Length;
pub(crate) use moves::measure::{cycles, face_turns, merge_partner, simplified, undone};

pub(crate) use moves::script::Script;
pub(crate) use moves::stamps::Stamps;
pub(crate) use moves::written::{Written, both_sides};
pub(crate) use paste::link::Link;
pub(crate) use paste::reconstruction::{LineKind, Reconstructions};
pub(crate) use paste::solve::WrittenSolve;
pub(crate) use paste::step::{HASH, WrittenStep};
pub(crate) use paste::surroundings::is_labelled;
pub(crate) use paste::write_up::SHORTEST_SCRAMBLE;
pub(crate) use reader::{Expect, Position, Reader, Reading};

pub(crate) use state::{
    Alphabet, COLOR_WORDS, Letter, State, color_named, letters_and_words, nearest_color_word,
};
