//! The store of times, against the cost of its bytes; and an import, against Python's JSON.

use std::{fs, io};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::measure::{CUBE, Job, home, print_figure, print_time};

const SOLVES: usize = 100_000;
const NAMES: [&str; 3] = ["import", "stats", "the timer's start"];
const AFRESH: &str = ": > times.txt; exec \"$0\" import export";
const LOAD: &str = "import json, sys; json.load(sys.stdin)";

/// Returns csTimer's export of some sessions, which were used in turn.
fn export(solves: usize, sessions: usize, scrambles: &str) -> String {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let row = |(scramble, date): (&str, u64)| {
        let penalty = [-1, 2000, 0][(random.next_u64() % 50).min(2) as usize];
        let millis = 9000 + random.next_u64() % 9000;
        format!(r#"[[{penalty},{millis}],"{scramble}","",{date}]"#)
    };
    let rows = scrambles.lines().cycle().zip((1_600_000_000..).step_by(60));
    let rows = Vec::from_iter(rows.take(solves).map(row));
    let session = |index: usize| {
        let own = Vec::from_iter(rows[index..].iter().step_by(sessions).map(String::as_str));
        format!(r#""session{}":[{}],"#, index + 1, own.join(","))
    };
    format!(
        r#"{{{}"properties":{{}}}}"#,
        String::from_iter((0..sessions).map(session))
    )
}

/// The seconds of `stats` on as many solves, after 50 sessions were merged one into the next.
fn after_merges(scrambles: &str) -> io::Result<f64> {
    fs::write(home().join("export"), export(SOLVES, 50, scrambles))?;
    Job::new(&["sh", "-c", AFRESH, CUBE], b"")?.output()?;
    for session in 1..50 {
        let [from, into] = [session, session + 1].map(|number| number.to_string());
        Job::cube(&["sessions", "merge", &from, &into], b"")?.output()?;
    }
    Job::cube(&["stats"], b"")?.cpu_seconds()
}

/// Returns the CPU seconds of each of `NAMES`. The store stays.
fn ours(export: &str) -> io::Result<[f64; 3]> {
    fs::write(home().join("export"), export)?;
    Ok([
        Job::new(&["sh", "-c", AFRESH, CUBE], b"")?.cpu_seconds()?,
        Job::cube(&["stats"], b"")?.cpu_seconds()?,
        Job::cube(&["timer", "--session", "1"], b"")?.cpu_seconds()?,
    ])
}

/// csTimer's row for a CFOP lesson that is turned at five moves a second.
fn recorded_row(scramble: &str, lesson: &str, date: usize) -> String {
    let steps = lesson.split(r#""moves":""#).skip(1);
    let moves = steps.flat_map(|step| step.split('"').next().unwrap().split_whitespace());
    let stamp = |(index, turn)| format!("{turn}@{}", 200 * index);
    let stamps = Vec::from_iter(moves.enumerate().map(stamp));
    let (millis, stamps) = (200 * stamps.len(), stamps.join(" "));
    format!(r#"[[0,{millis}],"{scramble}","",{date},["{stamps}","333"]]"#)
}

/// Returns an export with ten recorded solves of each scramble.
fn recorded_export(scrambles: &str) -> io::Result<String> {
    let teach = ["teach", "--method=cfop", "--mode=standard", "--json"];
    let lessons = Job::cube(&teach, scrambles.as_bytes())?.output()?;
    let solves = scrambles
        .lines()
        .zip(lessons.lines())
        .cycle()
        .zip(1..=10_000);
    let rows = solves.map(|((scramble, lesson), date)| recorded_row(scramble, lesson, date));
    let rows = Vec::from_iter(rows).join(",");
    Ok(format!(r#"{{"session1":[{rows}],"properties":{{}}}}"#))
}

/// Times `stats` on recorded solves, against solving each of their scrambles once.
fn recorded(scrambles: &str) -> io::Result<()> {
    fs::write(home().join("export"), recorded_export(scrambles)?)?;
    Job::new(&["sh", "-c", AFRESH, CUBE], b"")?.output()?;
    let stats = Job::cube(&["stats"], b"")?;
    assert!(stats.output()?.contains("F2L"));
    let solving = Job::cube(&["solve", "--fast"], scrambles.as_bytes())?.cpu_seconds()?;
    let yardstick = Some(("1,000 fast solves", solving));
    print_time(
        "10,000 recorded solves, stats",
        stats.cpu_seconds()?,
        yardstick,
    );
    Ok(())
}

fn print_all(size: &str, times: [f64; 3], yardsticks: [Option<(&str, f64)>; 3]) {
    for ((name, seconds), yardstick) in NAMES.into_iter().zip(times).zip(yardsticks) {
        print_time(&format!("{size} solves, {name}"), seconds, yardstick);
    }
}

pub(crate) fn run(scrambles: &str) -> io::Result<()> {
    let file = export(SOLVES, 1, scrambles);
    let times = ours(&file)?;
    let python = Job::new(&["python3", "-c", LOAD], file.as_bytes())?.cpu_seconds();
    let python = python.ok().map(|seconds| ("json.load", seconds));
    let wc = Job::new(&["wc", "-w", "times.txt"], b"")?.cpu_seconds()?;
    let wc = Some(("wc -w", wc));
    print_all("100,000", times, [python, wc, wc]);
    let memory = Job::cube(&["timer", "--json", "--session=1"], b"stats\n")?.peak_memory(2)?;
    print_figure("peak memory, the timer and stats", memory, "MB");
    let unmerged = Some(("one session", times[1]));
    print_time("stats after 49 merges", after_merges(scrambles)?, unmerged);
    recorded(scrambles)?;
    let tenths = times.map(|seconds| Some(("a tenth", seconds)));
    print_all(
        "a million",
        ours(&export(10 * SOLVES, 1, scrambles))?,
        tenths,
    );
    Ok(())
}
