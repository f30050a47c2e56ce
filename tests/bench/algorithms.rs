//! New algorithms against another generator, and insertions against `solve`. Each case starts cold.

use std::io;

use crate::measure::{Job, print_figure, print_time};

/// Each PLL has some layers and a scramble.
#[rustfmt::skip]
const CASES: [(&str, &str); 21] = [
    ("RUF", "R2 B2 R F R' B2 R F' R"),
    ("RUD", "R' F R' B2 R F' R' B2 R2"),
    ("RUF", "R2 U B2 D' L2 D B2 R2 U' F2 U R2 U' R2"),
    ("RUD", "R2 U R2 F2 U2 F2 U R2 D' F2 D F2 U2 R2 U'"),
    ("RUF", "B2 R2 D L2 D' L2 U L2 U' L2 R2 B2 U"),
    ("RUD", "R2 B2 F2 U B2 D' R2 D R2 U' F2 R2 U'"),
    ("RUF", "F2 R2 D' L2 D L2 U' L2 U L2 R2 F2 U'"),
    ("RUD", "R2 B2 F2 U' F2 D R2 D' R2 U B2 R2 U"),
    ("RUF", "L2 B2 F2 R2 D L2 B2 F2 R2 U'"),
    ("RUD", "B2 R' U' R B2 L' D L' D' L2"),
    ("RUF", "R U' L U2 R' U R U2 L' R'"),
    ("RUD", "R2 B2 U2 B2 U' B2 R2 U2 R2 U' B2 U2 R2 U'"),
    ("RUF", "F2 L2 U2 L2 U L2 F2 U2 F2 U L2 U2 F2 U'"),
    ("RUD", "F2 L2 U R2 U' L2 B2 L2 F2 D' L2 B2 U' F2"),
    ("RUF", "R2 U' B2 U2 R2 U R2 F2 U B2 U' F2 U2 R2"),
    ("RUD", "R2 D B2 U' B2 R2 D' F2 U F2 U'"),
    ("RUF", "B2 U L' R B2 L R' U B2"),
    ("RUD", "B2 U' L' R B2 L R' U' B2"),
    ("RUF", "R2 U B2 D2 F2 L2 D F2 D B2 U2 R2 U' R2 U'"),
    ("RUD", "F2 U F2 U F2 U' R' U' R F2 R' U R"),
    ("RUF", "L2 R2 D' L2 R2 U' L2 B2 L2 R2 F2 R2 U'"),
];
/// The peer's time on one case counts up to this.
const MOST_SECONDS: f64 = 3.0;

/// There are two for each of eight kinds of leftover.
#[rustfmt::skip]
const SKELETONS: [(&str, &str); 16] = [
    ("L2 B2 U2 B U2 F' D2 B L D B2 U2 R2 U' F' U L2 U' D'", "L2 D L D B L U2 D F' R' U' L2 B U2 L D2 B' L' B R2 L U'"),
    ("D R U F2 D2 L' F2 L R2 F R2 F R2 F2 R2 U B2 D", "D' B D2 R' U' F' L F U R D2 L2 B L U2 R' D'"),
    ("B D' R' D2 B2 F2 R2 U2 R' L2 B' D U' B' D R U' L2 B'", "L2 B R F L2 F2 R' U' R B2 U2 F2 D' L2 B2 R D B'"),
    ("F2 U' L2 B2 U2 R L U2 B2 L2 U' F' U' F2 R2 L U' F L'", "F2 U B R' D2 R' F' L B2 D' R2 D R2 B R' U2 F' D2 F B2"),
    ("R' U F R' B' L' U' B' U' L F2 U L2 U' R2 L2 U L", "R' B2 R B D B' R F2 R' D L' F U D F' B U2"),
    ("L2 D2 F2 U F2 U2 B2 F2 L2 F' D2 L D2 F' L' D' B2 L' B2", "B' L F2 L2 U2 R2 L' U R U' F L2 B L' U D B2"),
    ("U' B' D' B2 U' F2 L2 D' U2 L2 D' L' D2 U2 F' D' B2 U2 F2", "U2 F U2 F' B2 L' D B D2 L2 F' L2 U' R2 U D R2 L2 D' B2 U"),
    ("L2 D2 R2 U2 F2 D' B2 D' L' D R' F' R2 B2 U F' L B F'", "F2 B D' R F2 U B' R F2 R2 B R' L B' L2 U L2"),
    ("L2 D' F2 U B2 L2 B2 F' R' B2 R' D B L' B2 R' F2", "U2 B' U' D2 L2 B' D R' L D2 F D2 L' B2 D2 F B2"),
    ("R' L U' D2 L D B D L' F' U' R B2 U2 D B2 R2 B2", "R2 F' U' F' D B R' D B' L2 D2 R L' D2 B' R' L' F R D' R U'"),
    ("B' D2 L' B' L2 F' L2 B' U2 B L2 D R' F2 U D2 B' L' F", "U2 L2 U2 L' F2 D R D2 B2 R' F' U2 B2 D' F2 R2 F L U2 R2"),
    ("L2 D2 B' F' U2 B U B2 U R D2 R' F R' U F2 L'", "R L' U D' R D' F B2 R' U L2 D2 R' U' D L U2 R F2 R2 U' F2"),
    ("B2 U2 D' L' B' R F D2 L2 B2 U2 R2 F2 R U2 L2", "D2 R' B U' B2 U2 F' D' R L2 B2 L D' B U' F D2 L' U B"),
    ("D L F L2 D R L' U F2 D B R2 L' D2 B2 L2 D", "U' F2 B L B U' B' U' D F' B' L U2 R2 U' D'"),
    ("F D' R2 B2 L F' B D L F2 R B2 D' R2 F2 L2 B2 D2", "D2 R2 U2 B2 D' L U R2 F R B R L' D' L D' L"),
    ("R B' L' U' B2 U2 L B' L' F L B2 U2 F2 D' B2 D F2 U' F2", "L2 F L' U R F' R2 U F' L2 F' B R B' U R' L2 U B'"),
];

pub(crate) fn run() -> io::Result<()> {
    generated("three faces", None)?;
    generated("all faces", Some("URFDLB"))?;
    insertions()
}

/// Any layers that are given take the place of the cases' own.
fn generated(what: &str, layers: Option<&str>) -> io::Result<()> {
    let mut ours = 0.0;
    let mut theirs = Some(0.0);
    let mut largest = 0.0_f64;
    for (layers, scramble) in CASES.map(|(own, scramble)| (layers.unwrap_or(own), scramble)) {
        let words = ["find", "solved", "--count=5", "--moves", layers];
        let job = Job::cube(&words, format!("{scramble}\n").as_bytes())?;
        ours += job.work()?.1;
        largest = largest.max(job.peak_memory(5)?);
        let more = peer_seconds(layers, scramble)?;
        theirs = theirs.zip(more).map(|(sum, more)| sum + more);
    }
    let yardstick = theirs.map(|seconds| ("the peer", seconds));
    print_time(&format!("five of 21 PLLs by {what}, CPU"), ours, yardstick);
    print_figure("their peak memory", largest, "MB");
    Ok(())
}

fn peer_seconds(layers: &str, scramble: &str) -> io::Result<Option<f64>> {
    let layers = Vec::from_iter(layers.chars().map(String::from)).join(",");
    let peer = Job::peer("ALGORITHMS_PEER", &[&layers, scramble], b"")?;
    peer.map(|job| Ok(job.work()?.1.min(MOST_SECONDS)))
        .transpose()
}

fn insertions() -> io::Result<()> {
    let mut inserting = 0.0;
    let mut solving = 0.0;
    for (scramble, skeleton) in SKELETONS {
        inserting += Job::cube(&["insert", scramble, "|", skeleton], b"")?.cpu_seconds()?;
        solving += Job::cube(&["solve", scramble], b"")?.cpu_seconds()?;
    }
    let [inserting, solving] = [inserting, solving].map(|sum| sum / SKELETONS.len() as f64);
    print_time("insert, mean CPU", inserting, Some(("solve", solving)));
    Ok(())
}
