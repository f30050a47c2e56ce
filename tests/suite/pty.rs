//! The built program on a real pseudo-terminal.

#![expect(
    unsafe_code,
    reason = "the standard library cannot open a pseudo-terminal"
)]

use std::ffi::{CStr, c_int};
use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::AsRawFd;
use std::os::unix::fs::OpenOptionsExt;
use std::process::{Child, Command};
use std::thread::sleep;
use std::time::Duration;

use crate::program::World;

const O_NOCTTY: c_int = 0o400;

// Sound: each pointer is a reference to at least as much memory as the call writes.
unsafe extern "C" {
    safe fn unlockpt(master: c_int) -> c_int;
    safe fn ptsname_r(master: c_int, name: &mut [u8; 64], length: usize) -> c_int;
    safe fn tcgetattr(terminal: c_int, settings: &mut [u64; 32]) -> c_int;
    safe fn kill(process: u32, signal: c_int) -> c_int;
}

struct Terminal {
    master: File,
    slave: File,
}

impl Terminal {
    fn open() -> Self {
        let open = |path| {
            File::options()
                .read(true)
                .write(true)
                .custom_flags(O_NOCTTY)
                .open(path)
                .unwrap()
        };
        let master = open("/dev/ptmx");
        let mut name = [0; 64];
        assert_eq!(unlockpt(master.as_raw_fd()), 0);
        assert_eq!(ptsname_r(master.as_raw_fd(), &mut name, 64), 0);
        let slave = open(CStr::from_bytes_until_nul(&name).unwrap().to_str().unwrap());
        Self { master, slave }
    }

    /// Starts the timer, and waits for its prompt.
    fn timer(&mut self, world: &World) -> Child {
        let stream = || self.slave.try_clone().unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_cube"));
        command
            .args(["timer", "--lang=en"])
            .env("CUBE_HOME", &world.home.0)
            .env("TERM", "xterm");
        let child = command
            .stdin(stream())
            .stdout(stream())
            .stderr(stream())
            .spawn()
            .unwrap();
        self.read_through("TIMER> ");
        child
    }

    fn read_through(&mut self, end: &str) -> String {
        let mut bytes = Vec::new();
        while !bytes.ends_with(end.as_bytes()) {
            bytes.push(0);
            self.master
                .read_exact(bytes.last_chunk_mut::<1>().unwrap())
                .unwrap();
        }
        String::from_utf8(bytes).unwrap()
    }

    fn send(&mut self, keys: &str) {
        self.master.write_all(keys.as_bytes()).unwrap();
    }

    fn settings(&self) -> [u64; 32] {
        let mut settings = [0; 32];
        assert_eq!(tcgetattr(self.slave.as_raw_fd(), &mut settings), 0);
        settings
    }
}

#[test]
fn a_held_bar_times_a_solve_and_the_terminal_is_put_back() {
    let (world, mut terminal) = (World::english(), Terminal::open());
    let before = terminal.settings();
    let mut child = terminal.timer(&world);
    assert_ne!(terminal.settings(), before);
    terminal.send("    ");
    terminal.read_through("Ready");
    terminal.read_through("██");
    sleep(Duration::from_millis(700));
    terminal.send("k");
    assert!(terminal.read_through("TIMER> ").contains("Solve 1: "));
    terminal.send("\x04");
    assert!(child.wait().unwrap().success());
    assert_eq!(terminal.settings(), before);
    assert!(matches!(world.times(&[])[..], [millis] if millis >= 700));
}

/// SIGUSR1, SIGUSR2, SIGALRM, SIGTERM, SIGVTALRM, SIGPWR and a real-time signal.
#[test]
fn no_signal_leaves_the_terminal_raw() {
    for signal in [10, 12, 14, 15, 26, 30, 40] {
        let (world, mut terminal) = (World::english(), Terminal::open());
        let before = terminal.settings();
        let mut child = terminal.timer(&world);
        assert_eq!(kill(child.id(), signal), 0);
        assert_eq!(child.wait().unwrap().code(), None);
        assert_eq!(terminal.settings(), before, "{signal}");
    }
}
