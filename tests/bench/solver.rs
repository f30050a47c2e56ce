//! The solver, against another one on the same cubes.

use std::{fs, io};

use cube::{Algorithm, Cube, Mode};

use crate::CUBES;
use crate::measure::{CUBE, Job, median, print_figure, print_time};

const SUPERFLIP: &str = "UBULURUFURURFRBRDRFUFLFRFDFDFDLDRDBDLULBLFLDLBUBRBLBDB\n";
/// Symmetric cubes that need deep sweeps. The last two are the slowest that are known.
const SYMMETRIC: [&str; 5] = [
    "BBBRULFFFDUDFRBUDURDLRFLRULFFFRDLBBBDUDBLFUDULDRLBRLUR",
    "BFBRULFBFDDDBRFUUURDLRFLRULFBFRDLBFBDDDFLBUUULDRLBRLUR",
    "FBLLURRFBUUFBRFDDFUULLFRDDLRFBLDRFBLUUBFLBDDBUURRBLDDR",
    "UBULURBFBRUFFRBRDFUUULFRDDDBFBLDRDBDFULBLFFDLRULRBLRDL",
    "FFLRULBBRBDFBRFUUDLUDRFLUDRLBBRDLRFFUDDFLBFUBUDRRBLLUD",
];
const STARTS: usize = 51;
const FAST: [&str; 3] = [CUBE, "solve", "--fast"];

struct Batch {
    seconds_each: f64,
    mean_length: f64,
}

/// Solves every state, and checks every answer.
fn batch(solver: &[&str], states: &str) -> io::Result<Batch> {
    let (answers, seconds) = Job::new(solver, states.as_bytes())?.work()?;
    let cubes = states.lines().count();
    assert_eq!(answers.lines().count(), cubes);
    for (state, answer) in states.lines().zip(answers.lines()) {
        let mut cube = Cube::from_state(state, Mode::Classic).unwrap();
        cube.apply(answer.parse::<Algorithm>().unwrap().moves());
        assert!(cube.is_solved(), "{solver:?}: {answer} for {state}");
    }
    Ok(Batch {
        seconds_each: seconds / cubes as f64,
        mean_length: answers.split_whitespace().count() as f64 / cubes as f64,
    })
}

/// Returns the median time by the clock of a process that solves one cube.
fn first_answer(solver: &[&str], states: &str) -> io::Result<f64> {
    let time = |state: &str| Job::new(solver, format!("{state}\n").as_bytes())?.seconds();
    let times = states.lines().take(STARTS).map(time);
    times.collect::<io::Result<_>>().map(median)
}

fn compare(
    what: &str,
    peer: Option<&str>,
    time: impl Fn(&[&str]) -> io::Result<f64>,
) -> io::Result<()> {
    let theirs = peer.map(|peer| time(&[peer])).transpose()?;
    print_time(
        what,
        time(&FAST)?,
        theirs.map(|seconds| ("the peer", seconds)),
    );
    Ok(())
}

pub(crate) fn run(states: &str, peer: Option<&str>) -> io::Result<()> {
    compare("start to first answer, --fast", peer, |solver| {
        first_answer(solver, states)
    })?;
    means(states, peer)?;
    compare("the superflip, --fast, CPU", peer, |solver| {
        Ok(batch(solver, SUPERFLIP)?.seconds_each)
    })?;
    let memory = Job::new(&FAST, states.as_bytes())?.peak_memory(CUBES)?;
    print_figure("peak memory, solving", memory, "MB");
    print_figure("binary", fs::metadata(CUBE)?.len() as f64 / 1e6, "MB");
    Ok(())
}

fn means(states: &str, peer: Option<&str>) -> io::Result<()> {
    let theirs = peer.map(|peer| batch(&[peer], states)).transpose()?;
    let yardstick = theirs.as_ref().map(|b| ("the peer", b.seconds_each));
    for (name, solver) in [("--fast", &FAST[..]), ("default", &FAST[..2])] {
        let ours = batch(solver, states)?;
        print_time(&format!("{name}, mean CPU"), ours.seconds_each, yardstick);
        print_figure(&format!("{name}, mean length"), ours.mean_length, "moves");
    }
    if let Some(theirs) = theirs {
        print_figure("the peer, mean length", theirs.mean_length, "moves");
    }
    for (state, number) in SYMMETRIC.iter().zip(1..) {
        let baseline = yardstick.map(|(_, each)| ("the peer on all", each * CUBES as f64));
        let seconds = batch(&FAST, state)?.seconds_each;
        print_time(
            &format!("symmetric cube {number}, --fast, CPU"),
            seconds,
            baseline,
        );
    }
    Ok(())
}
