//! The game, against the cost of its bytes.

use std::io;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::measure::{Job, median, print_figure, print_time};

const ROUNDS: usize = 9;
const QUIET: [&str; 2] = ["--quiet", "--keep-going"];

type Spelling = (&'static str, fn(&str) -> String);

const SPELLINGS: [Spelling; 4] = [
    ("with a comment on each line", |line| {
        format!("{line} // first pair")
    }),
    ("with a comment inside each line", |line| {
        line.replacen(' ', " /* 304 */ ", 1)
    }),
    ("with brackets around every four", bracketed),
    ("with U2' for each U'", |line| line.replace("U'", "U2'")),
];

/// Returns random quarter turns, 20 to a line.
fn move_file(turns: usize) -> String {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let names = "U U' R R' F F' D D' L L' B B'"
        .split(' ')
        .collect::<Vec<_>>();
    let mut turn = |_| names[(random.next_u64() % 12) as usize];
    let line = |_| [(); 20].map(&mut turn).join(" ") + "\n";
    (0..turns / 20).map(line).collect()
}

/// The two take turns, so that both meet the same conditions.
fn compare(what: &str, job: &Job, name: &str, yardstick: &Job) -> io::Result<()> {
    let round = |_| Ok((job.seconds()?, yardstick.seconds()?));
    let (ours, theirs) = (0..ROUNDS).map(round).collect::<io::Result<_>>()?;
    print_time(what, median(ours), Some((name, median(theirs))));
    Ok(())
}

pub(crate) fn run() -> io::Result<()> {
    let short = move_file(1_000_000);
    let long = move_file(10_000_000);
    let drawing = Job::cube(&["--keep-going"], short.as_bytes())?;
    let cat = Job::new(&["cat"], drawing.output()?.as_bytes())?;
    compare("1 million turns, every net drawn", &drawing, "cat", &cat)?;
    let quiet = Job::cube(&QUIET, long.as_bytes())?;
    let wc = Job::new(&["wc", "-w"], long.as_bytes())?;
    compare("10 million turns, --quiet", &quiet, "wc -w", &wc)?;
    spellings(&long, &quiet)?;
    line_length()?;
    print_figure("peak memory, 10 million turns", peak(&long)?, "MB");
    let line = "RU".repeat(5_000_000);
    print_figure("peak memory, one line of 10 MB", peak(&line)?, "MB");
    let nested = format!(
        "({})",
        ("(".repeat(63) + "R129" + &")".repeat(63)).repeat(76_000)
    );
    print_figure("peak memory, 10 MB of brackets", peak(&nested)?, "MB");
    Ok(())
}

/// Times the same ten million turns, written in other ways.
fn spellings(plain: &str, yardstick: &Job) -> io::Result<()> {
    for (what, spell) in SPELLINGS {
        let text = String::from_iter(plain.lines().map(|line| spell(line) + "\n"));
        let job = Job::cube(&QUIET, text.as_bytes())?;
        compare(what, &job, "plain lines", yardstick)?;
    }
    Ok(())
}

/// Puts four turns into each bracket.
fn bracketed(line: &str) -> String {
    let turns = Vec::from_iter(line.split(' '));
    let groups = turns
        .chunks(4)
        .map(|group| format!("({}) ", group.join(" ")));
    groups.collect()
}

fn line_length() -> io::Result<()> {
    let line = |groups| Job::cube(&QUIET, "[R, U] (F’ D2)2 ".repeat(groups).as_bytes());
    let long = line(500_000)?;
    let short = line(50_000)?;
    compare("a line of 9 MB in brackets", &long, "a tenth of it", &short)
}

fn peak(moves: &str) -> io::Result<f64> {
    Job::cube(&QUIET, format!("{moves}\nstate\n").as_bytes())?.peak_memory(1)
}
