//! The optimal solver, against another one with a table of the same size.

use std::time::Instant;
use std::{env, fs, io};

use crate::measure::{Job, home, print_figure, print_time};

/// Each set is a depth, and a number of cubes of that depth.
const SETS: [(usize, usize); 3] = [(16, 25), (17, 5), (18, 3)];
const OPTIMAL: [&str; 2] = ["solve", "--optimal"];
const PEER: &str = "OPTIMAL_PEER";

/// Returns the output, the CPU seconds and the seconds by the clock.
fn timed(job: &Job) -> io::Result<(String, f64, f64)> {
    let start = Instant::now();
    let (output, seconds) = job.work()?;
    Ok((output, seconds, start.elapsed().as_secs_f64()))
}

/// Returns our output.
fn compare(what: &str, arguments: &[&str], input: &str) -> io::Result<String> {
    let peer = Job::peer(PEER, &[], input.as_bytes())?;
    let theirs = peer.as_ref().map(timed).transpose()?;
    let (output, cpu, waiting) = timed(&Job::cube(arguments, input.as_bytes())?)?;
    let theirs = theirs.map(|times| [times.1, times.2]);
    for (index, (name, ours)) in [("CPU", cpu), ("waiting", waiting)].into_iter().enumerate() {
        let yardstick = theirs.map(|times| ("the peer", times[index]));
        print_time(&format!("{what}, {name}"), ours, yardstick);
    }
    Ok(output)
}

/// Without a file of depths, random turns stand in, which a few moves fewer may undo.
fn cubes(depth: usize, count: usize) -> io::Result<String> {
    let Ok(path) = env::var("DEPTHS") else {
        let line = format!("random {depth} --seed 1 --count {count}");
        return Job::cube(&Vec::from_iter(line.split(' ')), b"")?.output();
    };
    let rows = fs::read_to_string(path)?;
    let label = format!("{depth}\t");
    let scrambles = rows.lines().filter_map(|row| row.strip_prefix(&label));
    Ok(scrambles
        .take(count)
        .flat_map(|line| [line, "\n"])
        .collect())
}

pub(crate) fn run() -> io::Result<()> {
    compare("making the table", &["tables", "make"], "")?;
    let bytes = fs::metadata(home().join("optimal.table"))?.len();
    print_figure("the table on disk", bytes as f64 / 1e6, "MB");
    for (depth, count) in SETS {
        let answers = compare(
            &format!("{count} cubes of depth {depth}"),
            &OPTIMAL,
            &cubes(depth, count)?,
        )?;
        let lengths = Vec::from_iter(answers.lines().map(|line| line.split(' ').count()));
        assert!(lengths.len() == count && lengths.iter().all(|&length| length <= depth));
    }
    let memory = Job::cube(&OPTIMAL, cubes(18, 1)?.as_bytes())?.peak_memory(1)?;
    print_figure("peak memory, optimal", memory, "MB");
    Ok(())
}
