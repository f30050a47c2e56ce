//! Events to text, in Korean and English, or to JSON. Nothing here works anything out.
//!
//! [`text`] and [`json`] each have a file or a folder for each file of `command/commands`. A function
//! is handed the `Language` alone, or the [`Page`] if it also wraps or colours its text.

mod completions;
pub(crate) mod json;
mod page;
mod quoting;
pub(crate) mod text;

pub(crate) use page::{COLUMNS, Page, Place, Source, character_width, width};
pub(crate) use quoting::{echo, escaped};
pub(crate) use text::{LineOutcome, PROMPT, ProgramError, is_paragraph};
