//! A Rubik's cube, its notation and a solver; and the `cube` program that is built on them.
//!
//! ```
//! use cube::{Algorithm, Cube, Effort, solve};
//!
//! let scramble: Algorithm = "(R U)3 [F, D] B2".parse()?;
//! let mut cube = Cube::default();
//! cube.apply(scramble.moves());
//! cube.apply(solve(&cube, Effort::Fast)?.moves());
//! assert!(cube.is_solved());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The layers. Each imports only those above it.
mod host;

mod phrase;

mod cube;

mod cubie;

mod notation;

mod json;

mod search;

mod solver;

mod method;

mod analysis;

mod scramble;

mod game;

mod timer;

mod command;

mod view;

mod cli;

pub use cli::run;
pub use cube::{Axis, Color, ColorError, Cube, Face, Layer, Mode, Move};
pub use cubie::Cubie;
pub use host::{Folder, Host, Stream};
pub use notation::{Algorithm, Length, ParseError, StateError};
pub use scramble::Scrambler;
pub use solver::{Effort, OptimalError, OptimalSolver, Solution, SolveError, solve};
