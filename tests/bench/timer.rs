//! The store of times, against the cost of its bytes; and an import, against Python's JSON.

use std::{fs, io};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::measure::{CUBE, Job, home, print_figure, print_time};

const SOLVES: usize = 100_000;
const NAMES: [&str; 3] = ["import", "stats", "the timer's start"];
const LOAD: &str = "import json, sys; json.load(sys.stdin)";

/// csTimer's export of one session.
fn export(solves: usize, scrambles: &str) -> String {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let row = |(scramble, date): (&str, u64)| {
        let penalty = [-1, 2000, 0][(random.next_u64() % 50).min(2) as usize];
        let millis = 9000 + random.next_u64() % 9000;
        format!(r#"[[{penalty},{millis}],"{scramble}","",{date}]"#)
    };
    let rows = scrambles.lines().cycle().zip((1_600_000_000..).step_by(60));
    let rows = Vec::from_iter(rows.take(solves).map(row)).join(",");
    format!(r#"{{"session1":[{rows}],"properties":{{}}}}"#)
}

/// The CPU seconds of each of `NAMES`. The store stays.
fn ours(export: &str) -> io::Result<[f64; 3]> {
    fs::write(home().join("export"), export)?;
    let afresh = ": > times.txt; exec \"$0\" import export";
    Ok([
        Job::new(&["sh", "-c", afresh, CUBE], b"")?.cpu_seconds()?,
        Job::cube(&["stats"], b"")?.cpu_seconds()?,
        Job::cube(&["timer", "--session", "1"], b"")?.cpu_seconds()?,
    ])
}

fn print_all(size: &str, times: [f64; 3], yardsticks: [Option<(&str, f64)>; 3]) {
    for ((name, seconds), yardstick) in NAMES.into_iter().zip(times).zip(yardsticks) {
        print_time(&format!("{size} solves, {name}"), seconds, yardstick);
    }
}

pub(crate) fn run(scrambles: &str) -> io::Result<()> {
    let file = export(SOLVES, scrambles);
    let times = ours(&file)?;
    let python = Job::new(&["python3", "-c", LOAD], file.as_bytes())?.cpu_seconds();
    let python = python.ok().map(|seconds| ("json.load", seconds));
    let wc = Job::new(&["wc", "-w", "times.txt"], b"")?.cpu_seconds()?;
    let wc = Some(("wc -w", wc));
    print_all("100,000", times, [python, wc, wc]);
    let memory = Job::cube(&["timer", "--json", "--session=1"], b"stats\n")?.peak_memory(2)?;
    print_figure("peak memory, the timer and stats", memory, "MB");
    let tenths = times.map(|seconds| Some(("a tenth", seconds)));
    print_all("a million", ours(&export(10 * SOLVES, scrambles))?, tenths);
    Ok(())
}
