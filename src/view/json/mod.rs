//! Events as the members of JSON objects. Keys and codes are never translated.

mod answer;
mod error;
mod game;
mod study;
mod timer;

pub(crate) use game::game_members;
