//! This module prints and reads JSON.

mod reader;
mod value;

pub(crate) use reader::{JsonError, JsonErrorKind, MAX_DEPTH, Reader};
pub(crate) use value::{Members, Value, is_harmless};
