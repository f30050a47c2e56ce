//! Tests through the public items and the built program.

mod chance;
mod geometry;
mod program;

mod commands;
mod game;
mod impossible;
mod input;
mod lines;
mod moves;
mod notation;
mod process;
mod readme;
mod shell;
mod solving;
mod teaching;
mod transcripts;
