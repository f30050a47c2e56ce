//! The ways in which people solve a cube.

pub(crate) mod beginner;
