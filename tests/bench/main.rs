//! `cargo bench`: the speed and memory of the built program, on Linux.
//!
//! Times drift from run to run, so each is set against a yardstick taken in the same run. Those
//! that are other solvers are given as commands, in these variables:
//!
//! - `PEER` reads a state and writes a solution on each line.
//! - `STEPS_PEER` does so for a scramble, and takes the name of a step as its last argument.
//! - `ALGORITHMS_PEER` prints the five shortest solutions. Its last two arguments are the layers,
//!   as `R,U,F`, and the scramble.
//! - `ATTEMPTS_PEER` solves the scramble in its last argument by EO, DR, HTR and a finish, and
//!   prints the solution last.
//! - `OPTIMAL_PEER` reads a scramble on each line, and must keep its table in the folder it runs in.
//!
//! `DEPTHS` names a file of cubes for the optimal solver, each as its depth, a tab and a scramble.
//! `ONLY` names one part to run: `game`, `solver`, `tutor`, `steps`, `algorithms`, `attempts`,
//! `optimal` or `timer`.

mod algorithms;
mod attempts;
mod game;
mod measure;
mod optimal;
mod solver;
mod steps;
mod timer;
mod tutor;

use std::{env, fs, io};

use measure::{Job, home};

const CUBES: usize = 1000;

fn main() -> io::Result<()> {
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !env::args().any(|argument| argument == "--bench") {
        return Ok(());
    }
    empty_home()?;
    let (scrambles, states) = random_cubes()?;
    let parts: [(&str, &dyn Fn() -> io::Result<()>); 8] = [
        ("game", &game::run),
        ("solver", &|| solver::run(&states, peer().as_deref())),
        ("tutor", &|| tutor::run(&states)),
        ("steps", &|| steps::run(&scrambles)),
        ("algorithms", &algorithms::run),
        ("attempts", &attempts::run),
        ("timer", &|| timer::run(&scrambles)),
        ("optimal", &optimal::run),
    ];
    let is_wanted = |name| env::var("ONLY").map_or(true, |only| only == name);
    let mut wanted = parts.iter().filter(|part| is_wanted(part.0));
    wanted.try_for_each(|part| part.1().and_then(|()| empty_home()))
}

/// Returns the same cubes as scrambles and as states.
fn random_cubes() -> io::Result<(String, String)> {
    let words = ["scramble", "--seed", "1", "--count", &CUBES.to_string()];
    let scrambles = Job::cube(&words, b"")?.output()?;
    let states = Job::cube(&["state"], scrambles.as_bytes())?.output()?;
    Ok((scrambles, states))
}

/// Returns the argument, or else `PEER`.
fn peer() -> Option<String> {
    let argument = env::args().skip(1).find(|word| !word.starts_with("--"));
    argument.or(env::var("PEER").ok())
}

fn empty_home() -> io::Result<()> {
    _ = fs::remove_dir_all(home());
    fs::create_dir_all(home())
}
