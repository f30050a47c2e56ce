//! Reads what any program has to: encodings, JSON, markup, tables of cells, dates and times. There
//! is one reader of each, and none of them knows the cube.

pub(crate) mod calendar;
pub(crate) mod csv;
pub(crate) mod dates;
mod decoder;
pub(crate) mod json;
pub(crate) mod markup;
pub(crate) mod table;
pub(crate) mod time;
pub(crate) mod timer_row;
pub(crate) mod titles;

pub(crate) use decoder::{Decoder, find_byte};

use crate::text::Phrase;

/// Why a text cannot be read, and the byte at which that shows.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ErrorAt(pub(crate) Phrase, pub(crate) usize);

pub(crate) type Parsed<T = ()> = Result<T, ErrorAt>;
