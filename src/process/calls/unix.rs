//! Linux's and macOS's terminal settings, signals, width, and local time.
//!
//! The terminal keeps its signals, so that Ctrl-C can end a program that is stuck. A handler passes
//! it on as a key, through a pipe, and ends the program only if the last one was never read.

use std::ffi::{c_int, c_long, c_short, c_ulong};
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::os::fd::AsRawFd;
use std::panic;
use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;

use cube::{Stream, Typing};

use super::CalendarTime;

const IS_LINUX: bool = cfg!(any(target_os = "linux", target_os = "android"));
const ISIG: Flags = if IS_LINUX { 1 } else { 0x80 };
const TIOCGWINSZ: c_ulong = if IS_LINUX { 0x5413 } else { 0x4008_7468 };
const TCSADRAIN: c_int = 1;
const POLLIN: c_short = 1;
const SIGINT: c_int = 2;
const SIGSTOP: c_int = if IS_LINUX { 19 } else { 17 };
const SIGTSTP: c_int = if IS_LINUX { 20 } else { 18 };
/// SIGTSTP, SIGTTIN and SIGTTOU stop the program until it is brought back.
const STOPPING_SIGNALS: [c_int; 3] = [SIGTSTP, 21, 22];
/// The signals that do nothing by default: SIGCHLD, SIGCONT, SIGURG and SIGWINCH, and elsewhere
/// than on Linux SIGIO and SIGINFO too. All other signals end the program.
const HARMLESS_SIGNALS: &[c_int] = if IS_LINUX {
    &[17, 18, 23, 28]
} else {
    &[16, 19, 20, 23, 28, 29]
};
const LAST_SIGNAL: c_int = 64;
const SIG_DFL: usize = 0;
const SIG_IGN: usize = 1;

const CTRL_C: u8 = 3;
/// The line editor draws its line again on this byte.
const REDRAW: u8 = 30;
/// Kitty's flags for every key as a sequence, with its releases, Latin name and text. With fewer,
/// older versions send Enter a second time when it is released.
const PUSH_FLAGS: &str = "\x1b[>31u";
const POP_FLAGS: &str = "\x1b[<u";

#[cfg(target_vendor = "apple")]
type Flags = c_ulong;
#[cfg(not(target_vendor = "apple"))]
type Flags = std::ffi::c_uint;

/// Every system's `termios` starts with these flags, and is shorter than this.
#[derive(Clone, Copy, Default)]
#[repr(C)]
struct Termios {
    input: Flags,
    output: Flags,
    control: Flags,
    local: Flags,
    rest: [u64; 32],
}

#[repr(C)]
struct PollRequest {
    descriptor: c_int,
    wanted: c_short,
    found: c_short,
}

// SAFETY: each pointer is a reference to at least as much memory as the call reads or writes. The
// other calls take plain numbers.
unsafe extern "C" {
    safe fn tcgetattr(descriptor: c_int, settings: &mut Termios) -> c_int;
    safe fn tcsetattr(descriptor: c_int, when: c_int, settings: &Termios) -> c_int;
    safe fn cfmakeraw(settings: &mut Termios);
    safe fn tcgetpgrp(descriptor: c_int) -> c_int;
    safe fn getpgrp() -> c_int;
    safe fn sigrelse(number: c_int) -> c_int;
    safe fn raise(number: c_int) -> c_int;
    safe fn tzset();
    safe fn localtime_r(seconds: &c_long, time: &mut CalendarTime) -> usize;
    safe fn timegm(time: &mut CalendarTime) -> c_long;
    fn signal(number: c_int, handler: usize) -> usize;
    fn ioctl(descriptor: c_int, request: c_ulong, ...) -> c_int;
    fn poll(requests: *mut PollRequest, count: c_ulong, milliseconds: c_int) -> c_int;
    fn write(descriptor: c_int, bytes: *const u8, count: usize) -> isize;
}

struct Terminal {
    as_found: Termios,
    by_keys: Termios,
    /// A signal's handler writes the key that the signal stands for into this pipe.
    signals: (PipeReader, PipeWriter),
}

static TERMINAL: OnceLock<Option<Terminal>> = OnceLock::new();
static HAS_KEYS: AtomicBool = AtomicBool::new(false);
static HAS_RELEASES: AtomicBool = AtomicBool::new(false);
static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub(crate) fn set_typing(typing: Typing) -> bool {
    let is_there = TERMINAL.get_or_init(take_terminal).is_some();
    switch(typing != Typing::Lines, typing == Typing::Releases);
    is_there
}

/// Takes over the terminal, and sees to it that every way out of the program puts it back.
fn take_terminal() -> Option<Terminal> {
    let mut as_found = Termios::default();
    let signals = (tcgetattr(0, &mut as_found) == 0).then(io::pipe)?.ok()?;
    let mut by_keys = as_found;
    cfmakeraw(&mut by_keys);
    by_keys.output = as_found.output;
    by_keys.local |= ISIG;
    guard_ways_out();
    Some(Terminal {
        as_found,
        by_keys,
        signals,
    })
}

/// Restores the terminal on signals, and on a panic, which aborts and runs no destructor.
fn guard_ways_out() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        switch(false, false);
        report(panic);
    }));
    for number in (1..=LAST_SIGNAL).filter(|number| !HARMLESS_SIGNALS.contains(number)) {
        match number {
            SIGINT => catch(number, on_interrupt),
            _ if STOPPING_SIGNALS.contains(&number) => catch(number, on_suspend),
            _ => catch(number, take_default_action),
        }
    }
}

/// A signal that is being ignored stays so. One that cannot be caught makes the call fail.
fn catch(number: c_int, handler: extern "C" fn(c_int)) {
    // SAFETY: the handler is a function that lasts, and does only what a handler may.
    unsafe {
        if signal(number, handler as usize) == SIG_IGN {
            signal(number, SIG_IGN);
        }
    }
}

fn terminal() -> Option<&'static Terminal> {
    TERMINAL.get()?.as_ref()
}

/// Switches the terminal's mode. It takes no lock and no memory, so a signal's handler may call it.
fn switch(has_keys: bool, has_releases: bool) {
    let Some(Terminal {
        as_found, by_keys, ..
    }) = terminal()
    else {
        return;
    };
    if HAS_RELEASES.swap(has_releases, SeqCst) != has_releases {
        send(if has_releases { PUSH_FLAGS } else { POP_FLAGS });
    }
    if HAS_KEYS.swap(has_keys, SeqCst) != has_keys {
        tcsetattr(0, TCSADRAIN, if has_keys { by_keys } else { as_found });
        send(if has_keys {
            "\x1b[?2004h"
        } else {
            "\x1b[?2004l"
        });
    }
}

fn send(code: &str) {
    // SAFETY: the pointer and the count are those of one string.
    unsafe { write(1, code.as_ptr(), code.len()) };
}

fn press(key: u8) {
    _ = terminal().map(|terminal| (&terminal.signals.1).write(&[key]));
}

extern "C" fn on_interrupt(number: c_int) {
    if IS_INTERRUPTED.swap(true, SeqCst) {
        take_default_action(number);
    }
    press(CTRL_C);
}

extern "C" fn on_suspend(number: c_int) {
    let [had_keys, had_releases] = [&HAS_KEYS, &HAS_RELEASES].map(|flag| flag.load(SeqCst));
    take_default_action(number);
    // After `bg` the keyboard is the shell's, so the program stops again until `fg`.
    while !is_in_foreground() {
        raise(SIGSTOP);
    }
    catch(number, on_suspend);
    switch(had_keys, had_releases);
    press(REDRAW);
}

/// Puts the terminal back first, unless another program has it by now.
extern "C" fn take_default_action(number: c_int) {
    if is_in_foreground() {
        switch(false, false);
    }
    // SAFETY: this is no handler's address, but the number that stands for the default.
    unsafe { signal(number, SIG_DFL) };
    sigrelse(number);
    raise(number);
}

fn is_in_foreground() -> bool {
    [getpgrp(), -1].contains(&tcgetpgrp(0))
}

pub(crate) fn suspend() {
    raise(SIGTSTP);
}

/// Waits for what is typed, or for the key of a signal.
pub(crate) fn read_terminal(buffer: &mut [u8]) -> io::Result<usize> {
    if let Some(mut signals) = terminal().map(|terminal| &terminal.signals.0)
        && readable([signals.as_raw_fd(), 0], -1)?[0]
    {
        IS_INTERRUPTED.store(false, SeqCst);
        return signals.read(&mut buffer[..1]);
    }
    io::stdin().read(buffer)
}

/// Says whether stdin can be read without waiting.
pub(crate) fn has_input() -> bool {
    readable([0], 0).is_ok_and(|[input]| input)
}

/// Waits for any of the descriptors, without a limit if `milliseconds` is negative.
fn readable<const N: usize>(descriptors: [c_int; N], milliseconds: c_int) -> io::Result<[bool; N]> {
    let mut requests = descriptors.map(|descriptor| PollRequest {
        descriptor,
        wanted: POLLIN,
        found: 0,
    });
    // SAFETY: the pointer and the count are those of one array.
    while unsafe { poll(requests.as_mut_ptr(), N as c_ulong, milliseconds) } < 0 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    Ok(requests.map(|request| request.found != 0))
}

pub(crate) fn columns(stream: Stream) -> Option<usize> {
    let mut size = [0_u16; 4];
    // SAFETY: this request writes four such numbers, of which the second is the columns.
    unsafe { ioctl(stream as c_int, TIOCGWINSZ, size.as_mut_ptr()) };
    (size[1] > 0).then_some(size[1].into())
}

pub(crate) fn enable_color(_: Stream) -> bool {
    true
}

pub(crate) fn locale() -> Option<String> {
    None
}

/// Returns local time at a moment, read as if it were UTC.
pub(crate) fn local_seconds(unix_seconds: u64) -> Option<u64> {
    static ZONE: OnceLock<()> = OnceLock::new();
    ZONE.get_or_init(|| tzset());
    let mut time = CalendarTime::default();
    let is_known = localtime_r(&unix_seconds.try_into().ok()?, &mut time) != 0;
    is_known.then(|| timegm(&mut time))?.try_into().ok()
}
