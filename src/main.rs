//! Hands the process's arguments and streams to the library, with `process` as its host.

mod process;

use std::env;
use std::io::{self, Write};
use std::process::ExitCode;

use process::{Process, unbuffered};

fn main() -> ExitCode {
    let process = Process::new();
    let mut output: Box<dyn Write> = match unbuffered(&io::stdout()) {
        Some(file) => Box::new(file),
        None => Box::new(io::stdout()),
    };
    let arguments = env::args_os().skip(1);
    let mut input = process.input();
    cube::run(
        arguments,
        &mut input,
        &mut output,
        &mut io::stderr(),
        &process,
    )
    .into()
}
