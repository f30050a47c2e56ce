//! The tutor's lessons: their length, and the time to plan and write one.

use std::io;

use cube::Algorithm;

use crate::CUBES;
use crate::measure::{Job, print_figure, print_time};

/// Each lesson has a name and its options.
const LESSONS: [(&str, &[&str]); 3] = [
    ("classic", &["teach"]),
    ("standard", &["teach", "--mode=standard"]),
    ("CFOP", &["teach", "--mode=standard", "--method=cfop"]),
];

/// A slice counts as one, and a rotation as none.
fn turns(lesson: &str) -> f64 {
    lesson.parse::<Algorithm>().unwrap().length().slice_turns as f64
}

pub(crate) fn run(states: &str) -> io::Result<()> {
    for (name, arguments) in LESSONS {
        let (text, seconds) = Job::cube(arguments, states.as_bytes())?.work()?;
        let lengths = Vec::from_iter(text.split_inclusive(" turns.\n").map(turns));
        assert_eq!(lengths.len(), CUBES);
        let mean = lengths.iter().sum::<f64>() / CUBES as f64;
        let longest = lengths.into_iter().fold(0.0, f64::max);
        print_figure(&format!("{name} lesson, mean length"), mean, "turns");
        print_figure(&format!("{name} lesson, longest"), longest, "turns");
        let each = seconds / CUBES as f64;
        print_time(&format!("{name} lesson, mean CPU"), each, None);
    }
    Ok(())
}
