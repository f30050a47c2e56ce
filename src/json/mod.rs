//! JSON, as far as the program writes it.

mod value;

pub(crate) use value::{Members, Value, is_harmless};
