//! Events to text, in Korean and English, or to JSON. Nothing here works anything out.

mod completions;
mod json;
mod layout;
mod quoting;
mod style;
mod text;

pub(crate) use json::game_members;
pub(crate) use layout::{COLUMNS, width};
pub(crate) use quoting::echo;
pub(crate) use style::{Place, Source, Style};
pub(crate) use text::{LineOutcome, PROMPT, ProgramError, is_paragraph};
