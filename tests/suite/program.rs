//! Runs the program in this process, in a world that the test controls.

use std::cell::{Cell, RefCell};
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, SystemTime};
use std::{fs, process};

use cube::{Algorithm, Cube, Face, Folder, Host, Mode, Stream, Typing};

#[derive(Default)]
pub(crate) struct World {
    pub(crate) variables: Vec<(&'static str, &'static str)>,
    pub(crate) terminals: Vec<Stream>,
    pub(crate) seconds: u64,
    /// How far the clock moves on each time that it is read.
    pub(crate) tick: Duration,
    pub(crate) readings: Cell<u32>,
    /// How long the player has taken so far, and will take over the next line.
    pub(crate) waited: Cell<Duration>,
    pub(crate) silence: Cell<Duration>,
    pub(crate) home: Home,
    pub(crate) memory: Option<u64>,
    /// Whether the player stops every search, once they have seen so many reports of progress.
    pub(crate) is_impatient: bool,
    pub(crate) patience: Cell<u32>,
    /// Whether its terminal can send single keys, and how it has been switched.
    pub(crate) has_keys: bool,
    pub(crate) typings: RefCell<Vec<Typing>>,
    pub(crate) columns: Cell<Option<usize>>,
    pub(crate) locale: Option<&'static str>,
    /// By Unix seconds.
    pub(crate) utc_offset: Option<fn(u64) -> i32>,
}

/// A folder that is not there until something is put in it, and goes with its world.
pub(crate) struct Home(pub(crate) PathBuf);

impl Default for Home {
    fn default() -> Self {
        static HOMES: AtomicUsize = AtomicUsize::new(0);
        let name = format!(
            "home-{}-{}",
            process::id(),
            HOMES.fetch_add(1, Ordering::Relaxed)
        );
        Self(Path::new(env!("CARGO_TARGET_TMPDIR")).join(name))
    }
}

impl Drop for Home {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(&self.0);
    }
}

impl Host for World {
    fn elapsed(&self) -> Duration {
        Duration::from_secs(self.seconds)
            + self.waited.get()
            + self.tick * self.readings.replace(self.readings.get() + 1)
    }

    fn entropy(&self) -> io::Result<[u8; 32]> {
        Ok([7; 32])
    }

    fn variable(&self, name: &str) -> Option<OsString> {
        let variable = self.variables.iter().find(|variable| variable.0 == name);
        variable.map(|variable| variable.1.into())
    }

    fn is_terminal(&self, stream: Stream) -> bool {
        self.terminals.contains(&stream)
    }

    fn threads(&self) -> usize {
        3
    }

    fn date(&self) -> Option<SystemTime> {
        Some(SystemTime::UNIX_EPOCH + Duration::from_secs(1_700_000_000 + self.seconds))
    }

    fn folder(&self, _: Folder) -> Option<PathBuf> {
        Some(self.home.0.clone())
    }

    fn free_memory(&self) -> Option<u64> {
        self.memory
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(fs::File::open(self.home.0.join(path))?))
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        let entries = fs::read_dir(self.home.0.join(folder)).into_iter().flatten();
        entries
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect()
    }

    fn wait_for_input(&self, patience: Duration) -> bool {
        let wait = patience.min(self.silence.get());
        self.waited.set(self.waited.get() + wait);
        self.silence.set(self.silence.get() - wait);
        self.silence.get().is_zero()
    }

    fn set_typing(&self, typing: Typing) -> bool {
        self.typings.borrow_mut().push(typing);
        self.has_keys
    }

    fn columns(&self, _: Stream) -> Option<usize> {
        self.columns.get()
    }

    fn locale(&self) -> Option<String> {
        self.locale.map(String::from)
    }

    fn utc_offset(&self, moment: SystemTime) -> i32 {
        let since = moment.duration_since(SystemTime::UNIX_EPOCH).unwrap();
        self.utc_offset.map_or(0, |offset| offset(since.as_secs()))
    }

    fn progress(&self, _: Option<f64>) -> ControlFlow<()> {
        let patience = self.patience.replace(self.patience.get().saturating_sub(1));
        if self.is_impatient && patience == 0 {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }
}

#[derive(Debug)]
pub(crate) struct Run {
    pub(crate) out: String,
    pub(crate) errors: String,
    /// Both streams, in the order in which they were written.
    pub(crate) screen: String,
    pub(crate) status: u8,
}

struct Tee<'a>(Vec<u8>, &'a RefCell<Vec<u8>>);

impl Write for Tee<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.1.borrow_mut().extend(bytes);
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl World {
    pub(crate) fn english() -> Self {
        Self {
            variables: vec![("LANG", "en_US.UTF-8")],
            ..Self::default()
        }
    }

    pub(crate) fn terminal() -> Self {
        Self {
            terminals: vec![Stream::Input, Stream::Output, Stream::Errors],
            ..Self::english()
        }
    }

    /// A terminal without colour, whose lines the program edits.
    pub(crate) fn keyboard() -> Self {
        Self {
            has_keys: true,
            ..Self::terminal()
        }
        .with("NO_COLOR", "1")
    }

    pub(crate) fn with(mut self, variable: &'static str, value: &'static str) -> Self {
        self.variables.insert(0, (variable, value));
        self
    }

    /// The timer's store.
    pub(crate) fn store(&self) -> PathBuf {
        self.home.0.join("times.txt")
    }

    /// Puts a file in its home.
    pub(crate) fn put(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(&self.home.0).unwrap();
        fs::write(self.home.0.join(name), bytes).unwrap();
    }

    /// A command line without quotes, and no input.
    pub(crate) fn shell(&self, line: &str) -> Run {
        self.run(&Vec::from_iter(line.split(' ')), io::empty())
    }

    pub(crate) fn run(&self, arguments: &[&str], mut input: impl Read) -> Run {
        let screen = RefCell::default();
        let [mut out, mut errors] = [(); 2].map(|()| Tee(Vec::new(), &screen));
        let arguments = arguments.iter().map(OsString::from);
        let status = cube::run(arguments, &mut input, &mut out, &mut errors, self);
        let [out, errors, screen] = [out.0, errors.0, screen.take()].map(String::from_utf8);
        Run {
            out: out.unwrap(),
            errors: errors.unwrap(),
            screen: screen.unwrap(),
            status,
        }
    }
}

/// Runs in English, through pipes.
pub(crate) fn cube(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    World::english().run(arguments, input.as_ref())
}

/// A quiet game without the win rule.
pub(crate) fn play(input: impl AsRef<[u8]>) -> Run {
    cube(&["--quiet", "--keep-going"], input)
}

pub(crate) fn cube_after(moves: &str, mode: Mode) -> Cube {
    turned(Cube::new(mode), moves)
}

pub(crate) fn turned(mut cube: Cube, moves: &str) -> Cube {
    cube.apply(moves.parse::<Algorithm>().unwrap().moves());
    cube
}

pub(crate) fn net(cube: &Cube) -> String {
    let row = |face, row: usize| cube.face(face)[row].map(|color| color.to_string());
    let band = |indent: usize, faces: &[Face]| {
        let cells = |index| Vec::from_iter(faces.iter().map(|&face| row(face, index).join(" ")));
        let lines = [0, 1, 2].map(|index| " ".repeat(indent) + &cells(index).join("     ") + "\n");
        lines.concat()
    };
    let sides = [Face::L, Face::F, Face::R, Face::B];
    [band(16, &[Face::U]), band(6, &sides), band(16, &[Face::D])].join("\n")
}

impl Run {
    pub(crate) fn count(&self) -> u64 {
        let mut lines = self.out.lines();
        let count = lines.find_map(|line| line.strip_prefix("Moves: "));
        count.unwrap().parse().unwrap()
    }

    pub(crate) fn has_won(&self) -> bool {
        self.out.contains("Congratulations")
    }

    /// Whether a quiet game ended on this cube.
    pub(crate) fn ends_on(&self, cube: &Cube) -> bool {
        let out = self.out.replace("The solver helped.\n", "");
        out.contains(&(net(cube) + "\nTime: "))
    }

    /// Checks a classic game's last cube and its count.
    #[track_caller]
    pub(crate) fn assert_played(&self, moves: &str, count: u64) {
        assert!(self.ends_on(&cube_after(moves, Mode::Classic)), "{self:?}");
        assert_eq!(self.count(), count);
    }

    #[track_caller]
    pub(crate) fn assert_reports(&self, words: &str) {
        assert!(self.errors.contains(words), "{words:?}: {}", self.errors);
    }
}

/// The columns of the widest line.
pub(crate) fn widest(text: &str) -> usize {
    let width = |character| if character < '\u{1100}' { 1 } else { 2 };
    let widths = text.lines().map(|line| line.chars().map(width).sum());
    widths.max().unwrap_or(0)
}
