//! What only a real process shows: pipes, waiting and failing streams.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use crate::program::World;

fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cube"));
    command.args(["--lang", "en"]).args(arguments);
    command.stdin(Stdio::piped()).stdout(Stdio::piped());
    command.stderr(Stdio::piped());
    command
}

fn start(arguments: &[&str]) -> (Child, ChildStdin, BufReader<ChildStdout>) {
    let mut child = command(arguments).spawn().unwrap();
    let input = child.stdin.take();
    let output = child.stdout.take();
    (child, input.unwrap(), BufReader::new(output.unwrap()))
}

fn read_through(output: &mut impl BufRead, end: u8) -> String {
    let mut bytes = Vec::new();
    output.read_until(end, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn finish(child: Child) -> (Option<i32>, String) {
    let output = child.wait_with_output().unwrap();
    (
        output.status.code(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn a_program_can_converse_and_a_win_waits_for_nothing() {
    let (child, mut input, mut output) = start(&[]);
    for line in ["R\n", "U\r", "U'R'\n"] {
        assert!(read_through(&mut output, b'>').ends_with("CUBE>"));
        input.write_all(line.as_bytes()).unwrap();
    }
    assert_eq!(finish(child), (Some(0), String::new()));
    assert!(read_through(&mut output, 0).contains("Congratulations"));
}

#[test]
fn the_shell_form_answers_before_the_input_ends() {
    let (child, mut input, mut output) = start(&["solve"]);
    for (line, answer) in [("R\r\n", "R'\n"), ("U2\n// next\n", "U2\n")] {
        input.write_all(line.as_bytes()).unwrap();
        assert_eq!(read_through(&mut output, b'\n'), answer);
    }
    drop(input);
    assert_eq!(finish(child).0, Some(0));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let (child, mut input, mut output) = start(&["--keep-going"]);
    input.write_all(b"(R U)999999\n").unwrap();
    output.read_exact(&mut [0; 1000]).unwrap();
    drop(output);
    assert_eq!(finish(child), (Some(0), String::new()));
}

#[test]
fn a_time_that_was_shown_outlives_a_kill() {
    let world = World::english();
    for kept in 1..=5 {
        let mut timer = command(&["timer", "--quiet"])
            .env("CUBE_HOME", &world.home.0)
            .spawn()
            .unwrap();
        writeln!(timer.stdin.as_ref().unwrap(), "10.00").unwrap();
        let mut lines = BufReader::new(timer.stdout.take().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap().contains("10.00")));
        timer.kill().unwrap();
        timer.wait().unwrap();
        assert_eq!(world.times(&[]), vec![10_000; kept]);
    }
}

#[test]
fn two_timers_at_once_lose_nothing_and_change_only_their_own() {
    let world = World::english();
    let timers = ["11.00\n+2\n", "22.00\n"].map(|lines| {
        let mut timer = command(&["timer", "--quiet"]);
        let timer = timer.env("CUBE_HOME", &world.home.0).spawn().unwrap();
        write!(timer.stdin.as_ref().unwrap(), "{}", lines.repeat(40)).unwrap();
        timer
    });
    assert_eq!(timers.map(|timer| finish(timer).0), [Some(0); 2]);
    let mut times = world.times(&[]);
    times.sort_unstable();
    assert_eq!(times, [[13_000; 40], [22_000; 40]].concat());
}

#[test]
fn unseeded_scrambles_differ() {
    let scramble = || command(&["scramble"]).output().unwrap().stdout;
    assert_ne!(scramble(), scramble());
}

#[cfg(target_os = "linux")]
#[test]
fn input_that_arrives_during_the_winning_line_is_noticed() {
    let (child, mut input, mut output) = start(&[]);
    input.write_all(b"(R U2 D' B D')1260\n").unwrap();
    output.read_exact(&mut [0; 1000]).unwrap();
    input.write_all(b"F\n").unwrap();
    assert!(read_through(&mut output, 0).contains("Congratulations"));
    assert!(finish(child).1.contains("--keep-going"));
}

#[cfg(target_os = "linux")]
#[test]
fn failing_streams_are_reported() {
    let full = std::fs::File::create("/dev/full").unwrap();
    let (status, report) = finish(command(&[]).stdout(full).spawn().unwrap());
    assert!(status == Some(1) && report.contains("cannot write"));
    let folder = std::fs::File::open("/").unwrap();
    let (status, report) = finish(command(&[]).stdin(folder).spawn().unwrap());
    assert!(status == Some(1) && report.contains("cannot read"));
}
