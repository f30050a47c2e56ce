//! Shortest steps against another finder, and the scrambles that keep a cross.

use std::io;

use crate::measure::{Job, print_figure, print_time};

const COMPARED: [&str; 4] = ["cross", "xcross", "eoline", "fb"];
/// The steps that can start on any cube.
const STEPS: [&str; 9] = [
    "cross", "xcross", "eo", "eoline", "eocross", "222", "223", "fb", "dr",
];
const COLD_STARTS: usize = 20;

pub(crate) fn run(scrambles: &str) -> io::Result<()> {
    for (step, cubes) in COMPARED
        .into_iter()
        .flat_map(|step| [(step, 1), (step, 200)])
    {
        let input = String::from_iter(scrambles.split_inclusive('\n').take(cubes));
        let ours = Job::cube(&["find", step, "--on", "D"], input.as_bytes())?.cpu_seconds()?;
        let peer = Job::peer("STEPS_PEER", &[step], input.as_bytes())?;
        let theirs = peer.map(|job| job.cpu_seconds()).transpose()?;
        let what = format!("find {step} --on D, {cubes} of them, CPU");
        print_time(&what, ours, theirs.map(|seconds| ("the peer", seconds)));
    }
    cold_starts(scrambles)?;
    last_layers()
}

/// Times each step with all its variants, on the cube and on its inverse.
fn cold_starts(scrambles: &str) -> io::Result<()> {
    let mut slowest = 0.0_f64;
    let mut largest = 0.0_f64;
    let lines = scrambles.split_inclusive('\n').take(COLD_STARTS);
    for (line, step) in lines.flat_map(|line| STEPS.map(|step| (line, step))) {
        let job = Job::cube(&["find", step, "--niss"], line.as_bytes())?;
        slowest = slowest.max(job.seconds()?);
        largest = largest.max(job.peak_memory(1)?);
    }
    print_time("find, the slowest cold start", slowest, None);
    print_figure("find, peak memory", largest, "MB");
    Ok(())
}

fn last_layers() -> io::Result<()> {
    let time = |kind| Job::cube(&["scramble", kind, "--count=500"], b"")?.cpu_seconds();
    let ordinary = time("--seed=1")?;
    for kind in ["ll", "oll", "pll"] {
        let what = format!("500 of scramble {kind}, CPU");
        print_time(&what, time(kind)?, Some(("ordinary ones", ordinary)));
    }
    Ok(())
}
