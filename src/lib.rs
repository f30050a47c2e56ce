//! A Rubik's cube, its notation, solvers, and the `cube` program built on them.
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
//! The modules below are layers: each imports only those above it, and a test holds that order.
//! Those down to `timer` return data. The last five make a program of them: `cli` reads a line,
//! which `terminal` may have edited; `dispatch` finds its row among the `commands`; and the row's
//! function makes an answer, as text or JSON, from the pieces in `view`.
//!
//! [`run`] is handed its streams and a [`Host`], so tests drive all of it. The real host is
//! `process`, which only `main.rs` uses. The program's own files do not pass through the host: it
//! names their folders, and `timer/store`, `dispatch/sheet_file.rs` and `solver/optimal` use
//! `std::fs` there, with the help of `files.rs`.
//!
//! ## The way of `R U`
//!
//! 1. `cli/repl.rs` prompts for a line, and sees no command's word at its start.
//! 2. `notation/moves/script.rs` reads the moves.
//! 3. `game/play.rs` makes each quarter turn, counts it, and looks for the win.
//! 4. `cube/cycles.rs` has the table by which a turn moves the stickers.
//! 5. `view/net.rs` draws the cube after each turn.
//!
//! ## The way of `solve`
//!
//! 1. `dispatch/line.rs` finds the word's row, which is in `commands/solve.rs`, and
//!    `dispatch/request.rs` splits off its options. From the shell, `cli/batch.rs` makes the same
//!    `Call`.
//! 2. The row's function reads the cube by `notation/reader.rs`, and hands the `Context` a search
//!    that has yet to run, so that a batch can run many at once.
//! 3. `dispatch/context.rs` runs it under a `Control` from `search`. `solver/exact` looks for a
//!    solution of a few moves, and `solver/two_phase` for a longer one, both with the built-in
//!    `tables`. The solution is replayed on the cube before anyone sees it.
//! 4. The `Answer` goes to `view/console.rs`. It has an `Offer` too: the moves become the guide
//!    that `next` follows.
//!
//! To add a command, read the top of `commands/mod.rs`. The program itself is described in the
//! [`reference`](mod@reference).

// The host supplies the environment, clocks, chance, the terminal, and the names of folders.
mod host;

// The player's files are made privately and replaced whole.
mod files;
// One sort serves all the short lists.
mod order;

// Phrases in both languages, the width of text, and the quoting of a player's words.
mod text;

// Encodings, JSON, markup, tables of cells, dates and times each have one reader.
mod formats;

// Faces, colours and moves are joined by the cycle table, from which all else is derived.
mod cube;

// The cube is also 8 corners and 12 edges, which show why some stickers are no cube.
mod cubie;
// What colours, faces and places are called.
mod names;
// The one error, and the causes that it is made of.
mod error;

// Text becomes moves and cubes: algorithms, states, links, and what timers print.
mod notation;

// The build script fills the solvers' built-in tables, over these coordinates and symmetries.
mod tables;

// The solvers share IDA*, meeting in the middle, threads, and one way to be watched and stopped.
mod search;

// The solvers find short and shortest solutions, single steps, and insertions.
mod solver;

// People solve by methods: lessons, named cases, sheets, reviews and blindfold memos.
mod method;

// An analysis says what an algorithm does.
mod analysis;

// A scrambler draws random cubes, and finds moves that lead to them.
mod scramble;

// A game has the count, undo, the guide and the win rule.
mod game;

// The timer keeps solves in its store, averages them, and reads other timers' files.
mod timer;

// Answers are made of these pieces: nets, pictures, columns and words.
mod view;

// The framework reads a command's row and options, runs its function, and passes on its answer.
mod dispatch;

// Each command has one file, with its row, its help, its function and its answer.
mod commands;

// A terminal's bytes become keys, which edit a line or work the timer's clock.
mod terminal;

// The command line chooses a loop, which reads lines and writes their answers.
mod cli;

#[doc = include_str!("reference.md")]
pub mod reference {}

pub use cli::run;
pub use cube::{Axis, Color, ColorError, Cube, Face, Layer, Mode, Move};
pub use cubie::Cubie;
pub use host::{Folder, Host, Stream, Typing};
pub use notation::{Algorithm, Length, ParseError, StateError};
pub use scramble::Scrambler;
pub use solver::{Effort, OptimalError, OptimalSolver, Solution, SolveError, solve};
