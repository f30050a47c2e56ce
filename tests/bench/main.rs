//! `cargo bench [-- PEER]`: the speed and memory of the built program, on Linux.
//!
//! PEER is the path of another solver, which reads a state and writes a solution on each line.
//! Times drift from run to run, so each is set against a yardstick taken in the same run.

mod game;
mod measure;
mod solver;
mod tutor;

use std::{env, io};

use measure::Job;

const CUBES: usize = 1000;

fn main() -> io::Result<()> {
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !env::args().any(|argument| argument == "--bench") {
        return Ok(());
    }
    let peer = env::args().skip(1).find(|word| !word.starts_with("--"));
    let scrambles = ["scramble", "--seed", "1", "--count", &CUBES.to_string()];
    let scrambles = Job::cube(&scrambles, b"")?.output()?;
    let states = Job::cube(&["state"], scrambles.as_bytes())?.output()?;
    let is_wanted = |part: &str| env::var("ONLY").map_or(true, |only| only == part);
    if is_wanted("game") {
        game::run()?;
    }
    if is_wanted("solver") {
        solver::run(&states, peer.as_deref())?;
    }
    if is_wanted("tutor") {
        tutor::run(&states)?;
    }
    Ok(())
}
