//! The process as the program's host: environment, clocks, chance, files and the keyboard.

mod calls;
mod host;
mod keyboard;
mod system;

pub(crate) use host::Process;
pub(crate) use system::unbuffered;
