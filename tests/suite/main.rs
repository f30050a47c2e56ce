//! Tests through the public items and the built program.

mod chance;
mod geometry;
mod json;
mod program;
mod timer_files;

mod architecture;
mod claims;
mod commands;
mod entering;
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
mod readme;
mod reviews;
mod shell;
mod solving;
mod speed;
mod statistics;
mod store;
mod table;
mod teaching;
mod timer;
mod training;
mod transcripts;
