//! Whole fewest-moves attempts against another finder of them. Each scramble starts cold.

use std::io;

use crate::measure::{Job, print_figure, print_time};

const CHAIN: [&str; 3] = ["find", "eo,dr,htr,solved", "--niss"];
const PEER: &str = "ATTEMPTS_PEER";

/// The moves and the CPU seconds of some attempts.
#[derive(Default)]
struct Total {
    moves: usize,
    seconds: f64,
}

impl Total {
    /// The solution is the last line, without any label and comment.
    fn add(&mut self, job: &Job) -> io::Result<()> {
        let (output, seconds) = job.work()?;
        let line = output.lines().last().unwrap_or_default();
        let words = line.split_whitespace().take_while(|&word| word != "//");
        self.moves += words.filter(|word| !word.ends_with(':')).count();
        self.seconds += seconds;
        Ok(())
    }
}

pub(crate) fn run() -> io::Result<()> {
    let scrambles = Job::cube(&["scramble", "fmc", "--seed=1", "--count=40"], b"")?.output()?;
    let (mut ours, mut theirs) = (Total::default(), None);
    for scramble in scrambles.lines() {
        ours.add(&Job::cube(&[&CHAIN[..], &[scramble]].concat(), b"")?)?;
        if let Some(job) = Job::peer(PEER, &[scramble], b"")? {
            theirs.get_or_insert_with(Total::default).add(&job)?;
        }
    }
    let yardstick = theirs.as_ref().map(|total| ("the peer", total.seconds));
    print_time("40 attempts, CPU", ours.seconds, yardstick);
    print_figure("their moves", ours.moves as f64, "in all");
    if let Some(total) = theirs {
        print_figure("the peer's moves", total.moves as f64, "in all");
    }
    in_a_batch(&scrambles)
}

fn in_a_batch(scrambles: &str) -> io::Result<()> {
    let chains = Job::cube(&CHAIN, scrambles.as_bytes())?.cpu_seconds()?;
    let solving = Job::cube(&["solve"], scrambles.as_bytes())?.cpu_seconds()?;
    print_time(
        "the same in one batch, CPU",
        chains,
        Some(("solve", solving)),
    );
    Ok(())
}
