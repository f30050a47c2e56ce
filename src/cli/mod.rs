//! The program: its command line, its input, the game's loop and the shell form.

mod answerer;
mod command_line;
mod console;
mod dialogue;
mod lines;
mod output;
mod practice;
mod program;
mod screen;
mod session;
mod shell;
mod status;

pub use program::run;
