//! Tests through the public items and the built program.

mod chance;
mod geometry;
mod moves;
