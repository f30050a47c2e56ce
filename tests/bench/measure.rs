//! Running a program on a file, and taking its time and memory.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;
use std::{env, thread};

pub(crate) const CUBE: &str = env!("CARGO_BIN_EXE_cube");
/// Linux reports CPU time in hundredths of a second.
const TICKS_PER_SECOND: f64 = 100.0;

const ENOUGH_SECONDS: f64 = 1.0;

/// A command, with its input in a file that lasts as long as the job.
pub(crate) struct Job {
    words: Vec<String>,
    input: PathBuf,
}

/// Returns the folder where the programs run and keep their files. It is emptied before each part.
pub(crate) fn home() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("bench-home")
}

impl Job {
    pub(crate) fn new(words: &[&str], input: &[u8]) -> io::Result<Self> {
        static JOBS: AtomicUsize = AtomicUsize::new(0);
        let name = format!("input-{}", JOBS.fetch_add(1, Ordering::Relaxed));
        let job = Self {
            words: words.iter().map(|&word| word.into()).collect(),
            input: Path::new(env!("CARGO_TARGET_TMPDIR")).join(name),
        };
        fs::write(&job.input, input)?;
        Ok(job)
    }

    /// Returns the command in an environment variable, if it is set, with more arguments.
    pub(crate) fn peer(
        variable: &str,
        arguments: &[&str],
        input: &[u8],
    ) -> io::Result<Option<Self>> {
        let job = |command: String| {
            let words = command.split_whitespace().chain(arguments.iter().copied());
            Self::new(&Vec::from_iter(words), input)
        };
        env::var(variable).ok().map(job).transpose()
    }

    pub(crate) fn cube(arguments: &[&str], input: &[u8]) -> io::Result<Self> {
        Self::new(&[&[CUBE, "--lang", "en"], arguments].concat(), input)
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).env("LC_ALL", "C");
        command.env("CUBE_HOME", home()).current_dir(home());
        command.stdout(Stdio::piped());
        command
    }

    fn run(&self, read: impl FnOnce(&mut dyn Read) -> io::Result<()>) -> io::Result<()> {
        let mut child = self.command().stdin(File::open(&self.input)?).spawn()?;
        read(child.stdout.as_mut().expect("stdout is piped"))?;
        assert!(child.wait()?.success(), "{:?} failed", self.words);
        Ok(())
    }

    pub(crate) fn output(&self) -> io::Result<String> {
        let mut text = String::new();
        self.run(|output| output.read_to_string(&mut text).map(drop))?;
        Ok(text)
    }

    /// Returns the seconds by the clock, with the output read from a pipe and dropped.
    pub(crate) fn seconds(&self) -> io::Result<f64> {
        let mut buffer = vec![0; 1 << 16];
        let start = Instant::now();
        self.run(|output| {
            while output.read(&mut buffer)? > 0 {}
            Ok(())
        })?;
        Ok(start.elapsed().as_secs_f64())
    }

    /// Returns the output, and the CPU seconds of all threads.
    pub(crate) fn work(&self) -> io::Result<(String, f64)> {
        let before = children_seconds()?;
        Ok((self.output()?, children_seconds()? - before))
    }

    /// Returns the CPU seconds of one run, from as many as it takes to measure that well.
    pub(crate) fn cpu_seconds(&self) -> io::Result<f64> {
        let before = children_seconds()?;
        let mut runs = 0.0;
        while children_seconds()? - before < ENOUGH_SECONDS {
            self.output()?;
            runs += 1.0;
        }
        Ok((children_seconds()? - before) / runs)
    }

    /// Returns the most megabytes resident by the time that so many lines are answered.
    pub(crate) fn peak_memory(&self, answers: usize) -> io::Result<f64> {
        let mut child = self.command().stdin(Stdio::piped()).spawn()?;
        let mut file = File::open(&self.input)?;
        let mut pipe = child.stdin.take().unwrap();
        // The pipe stays open, so that the process is still there to be looked at.
        let feeder = thread::spawn(move || io::copy(&mut file, &mut pipe).map(|_| pipe));
        let lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
        assert_eq!(lines.take(answers).count(), answers);
        let status = fs::read_to_string(format!("/proc/{}/status", child.id()))?;
        drop(feeder.join());
        child.wait()?;
        let mut fields = status.split_whitespace().skip_while(|&f| f != "VmHWM:");
        Ok(fields.nth(1).unwrap().parse::<f64>().unwrap() * 1024.0 / 1e6)
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        _ = fs::remove_file(&self.input);
    }
}

fn children_seconds() -> io::Result<f64> {
    let stat = fs::read_to_string("/proc/self/stat")?;
    let after_name = stat.rsplit(") ").next().unwrap().split(' ');
    let user_and_system = after_name
        .skip(13)
        .take(2)
        .map(|t| t.parse::<f64>().unwrap());
    Ok(user_and_system.sum::<f64>() / TICKS_PER_SECOND)
}

pub(crate) fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

pub(crate) fn print_time(what: &str, seconds: f64, yardstick: Option<(&str, f64)>) {
    let against = |(name, theirs)| {
        let ratio = seconds / theirs;
        let millis = theirs * 1e3;
        format!("{ratio:7.3} x {name} ({millis:.2} ms)")
    };
    let against = yardstick.map(against).unwrap_or_default();
    println!("{what:46}{:9.2} ms {against}", seconds * 1e3);
}

pub(crate) fn print_figure(what: &str, value: f64, unit: &str) {
    println!("{what:46}{value:9.2} {unit}");
}
