//! Tests through the public items and the built program.

mod chance;
mod geometry;
mod history_model;
mod json;
mod program;
mod timer_files;

mod algorithms;
mod architecture;
mod claims;
mod commands;
mod entering;
mod events;
mod formats;
mod game;
mod guide;
mod imports;
mod impossible;
mod input;
mod library;
mod lines;
mod merging;
mod moves;
mod notation;
mod optimal;
mod pasted;
mod process;
mod progress;
#[cfg(target_os = "linux")]
mod pty;
mod pupil;
mod readme;
mod reviews;
mod sessions;
mod shell;
mod solving;
mod speed;
mod statistics;
mod store;
mod syncing;
mod table;
mod teaching;
mod terminal;
mod timer;
mod training;
mod transcripts;
