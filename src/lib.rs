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
//!
//! # A tour of the source
//!
//! The modules below are layers: each imports only those above it, and a test holds that order. The
//! upper ones know the cube and return data. The last four make a program of them: `command` turns
//! a line into events, `view` turns events into text or JSON, `terminal` edits a line, and `cli`
//! reads and writes. Only `main.rs` and `process` touch the process; [`run`] is handed its streams
//! and a [`Host`], so tests drive all of it.
//!
//! ## The way of `R U`
//!
//! 1. `cli/repl.rs` prints the prompt, and takes a line through `cli/dialogue.rs`.
//! 2. `command/interpreter.rs` sees no command's word, and has `notation/moves` read a `Script`:
//!    by `plain.rs` if the line is bare moves, and else by `lexer.rs` and `parser.rs`.
//! 3. `game/play.rs` makes each quarter turn, by the table in `cube/cycles.rs`, counts it, and tells
//!    its sink.
//! 4. The sink is `cli/screen.rs`, which has `view/text/net.rs` draw the cube.
//!
//! ## The way of `solve`
//!
//! 1. The interpreter finds the word in the rows of `command/commands`, here in `solve.rs`, and
//!    `command/request.rs` splits off its options. From the shell, `cli/args.rs` and `cli/batch.rs`
//!    come to the same row.
//! 2. The row's function reads the cube by `notation/reader.rs`, and returns `Work`: a search that
//!    has yet to run, so that a batch can run many at once.
//! 3. `command/dispatch.rs` runs it. `solver/two_phase` finds moves, which are replayed on the cube.
//! 4. The `Reply` has an `Answer`, which `view/text/solve` or `view/json/solve.rs` words, and a
//!    `Change` to the game: the moves become the guide that `next` follows.
//!
//! A `hint` needs no search: its function asks `method/tutor.rs` for a step at once, and its `Change`
//! keeps the tutor in the game too. To add a command, read the top of `command/commands/mod.rs`.

// The one door to the world.
mod host;

// How the player's files are made and replaced.
mod files;

// Sentences in both languages.
mod phrase;

// Encodings, JSON, tables of cells, dates and times.
mod formats;

// Faces, colours, moves, and the cycle table that all else is derived from.
mod cube;

// The cube as 8 corners and 12 edges, and why some stickers are no cube.
mod cubie;

// Text to moves and cubes: algorithms, states, links, and what timers print.
mod notation;

// The solvers' built-in tables, their coordinates and symmetries, and the build script.
mod tables;

// IDA*, meeting in the middle, and threads.
mod search;

// Two-phase, optimal, single steps, and insertions.
mod solver;

// How people solve: lessons, named cases, reviews, and blindfold memos.
mod method;

// What an algorithm does.
mod analysis;

// Random cubes, and moves that lead to them.
mod scramble;

// The count, undo, the guide and the win rule.
mod game;

// Solves, averages, the store, and other timers' files.
mod timer;

// The pieces of an answer: nets, pictures, columns and words.
mod view;

// The framework of the commands: rows, options, dispatch, and the trait of an answer.
mod command;

// Each command whole: its row, its help, its function and its answer.
mod commands;

// The line editor.
mod terminal;

// The command line and the loops.
mod cli;

pub use cli::run;
pub use cube::{Axis, Color, ColorError, Cube, Face, Layer, Mode, Move};
pub use cubie::Cubie;
pub use host::{Folder, Host, Stream, Typing};
pub use notation::{Algorithm, Length, ParseError, StateError};
pub use scramble::Scrambler;
pub use solver::{Effort, OptimalError, OptimalSolver, Solution, SolveError, solve};
