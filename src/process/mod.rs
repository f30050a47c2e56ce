//! The process is the program's host, with environment, clocks, chance, files and a keyboard.

mod calls;
mod host;
mod keyboard;
mod system;

pub(crate) use host::Process;
pub(crate) use system::unbuffered;
