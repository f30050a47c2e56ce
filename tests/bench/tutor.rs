//! The tutor's lessons: their length, and the time to plan and write one.

use std::io;

use cube::{Algorithm, Layer};

use crate::CUBES;
use crate::measure::{Job, print_figure, print_time};

fn face_turns(lesson: &str) -> usize {
    let lesson: Algorithm = lesson.parse().unwrap();
    let turns = lesson.moves().map(|turn| turn.layer());
    turns
        .filter(|layer| matches!(layer, Layer::Face(_)))
        .count()
}

pub(crate) fn run(states: &str) -> io::Result<()> {
    for mode in ["classic", "standard"] {
        let (text, seconds) = Job::cube(&["teach", "--mode", mode], states.as_bytes())?.work()?;
        let lessons = text.split_inclusive(" turns.\n");
        let lengths: Vec<f64> = lessons.map(|lesson| face_turns(lesson) as f64).collect();
        assert_eq!(lengths.len(), CUBES);
        let mean = lengths.iter().sum::<f64>() / CUBES as f64;
        let longest = lengths.into_iter().fold(0.0, f64::max);
        print_figure(&format!("{mode} lesson, mean length"), mean, "face turns");
        print_figure(&format!("{mode} lesson, longest"), longest, "face turns");
        print_time(
            &format!("{mode} lesson, mean CPU"),
            seconds / CUBES as f64,
            None,
        );
    }
    Ok(())
}
