//! This module prints and reads JSON.

mod reader;
mod value;

pub(crate) use reader::{JsonError, JsonErrorKind, JsonReader, MAX_DEPTH};
pub(crate) use value::{Members, Value};
