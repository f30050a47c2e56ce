//! Prints and reads JSON.

mod reader;
mod value;

pub(crate) use reader::JsonReader;
pub(crate) use value::{Members, Unbraced, Value};
