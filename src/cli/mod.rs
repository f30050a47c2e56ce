//! The program: its command line, its input, the game's loop and the shell form.

mod answerer;
mod args;
mod batch;
mod console;
mod dialogue;
mod input;
mod output;
mod program;
mod repl;
mod screen;
mod status;
mod timer;

pub use program::run;
