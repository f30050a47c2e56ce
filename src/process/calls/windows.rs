//! Windows' console colour and width, the user's language, and local time. The console edits and
//! recalls lines by itself.

use std::io::{self, Read};

use cube::{Stream, Typing};

use super::CalendarTime;

/// The numbers for standard output and standard error count down from this one.
const STD_INPUT_HANDLE: i32 = -10;
const ENABLE_VIRTUAL_TERMINAL_PROCESSING: u32 = 4;
/// The low ten bits of a language's number have this value for Korean.
const LANG_KOREAN: u16 = 0x12;

/// A `CONSOLE_SCREEN_BUFFER_INFO`. `LEFT` and `RIGHT` index the window's outer columns.
type ScreenBuffer = [i16; 11];
const LEFT: usize = 5;
const RIGHT: usize = 7;

// SAFETY: each pointer is a reference to as much memory as the call writes, and a handle that is no
// console's only makes the call fail.
#[link(name = "kernel32")]
unsafe extern "system" {
    safe fn GetStdHandle(which: i32) -> isize;
    safe fn GetConsoleMode(console: isize, mode: &mut u32) -> i32;
    safe fn SetConsoleMode(console: isize, mode: u32) -> i32;
    safe fn GetConsoleScreenBufferInfo(console: isize, info: &mut ScreenBuffer) -> i32;
    safe fn GetUserDefaultUILanguage() -> u16;
}

// SAFETY: each pointer is a reference to at least as much memory as the call reads or writes.
unsafe extern "C" {
    safe fn _localtime64_s(time: &mut CalendarTime, seconds: &i64) -> i32;
    safe fn _mkgmtime64(time: &mut CalendarTime) -> i64;
}

pub(crate) fn set_typing(_: Typing) -> bool {
    false
}

pub(crate) fn suspend() {}

pub(crate) fn read_terminal(buffer: &mut [u8]) -> io::Result<usize> {
    io::stdin().read(buffer)
}

/// On Windows the program cannot tell whether input is waiting.
pub(crate) fn has_input() -> bool {
    false
}

fn console(stream: Stream) -> isize {
    GetStdHandle(STD_INPUT_HANDLE - stream as i32)
}

pub(crate) fn columns(stream: Stream) -> Option<usize> {
    let mut info = ScreenBuffer::default();
    let is_known = GetConsoleScreenBufferInfo(console(stream), &mut info) != 0;
    usize::try_from(info[RIGHT] - info[LEFT] + 1)
        .ok()
        .filter(|_| is_known)
}

/// A terminal that is no console, such as mintty, takes the codes as it is.
pub(crate) fn enable_color(stream: Stream) -> bool {
    let mut mode = 0;
    GetConsoleMode(console(stream), &mut mode) == 0
        || SetConsoleMode(console(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0
}

pub(crate) fn locale() -> Option<String> {
    let is_korean = GetUserDefaultUILanguage() & 0x3ff == LANG_KOREAN;
    Some(if is_korean { "ko" } else { "en" }.to_owned())
}

/// Returns local time at a moment, read as if it were UTC.
pub(crate) fn local_seconds(unix_seconds: u64) -> Option<u64> {
    let mut time = CalendarTime::default();
    let is_known = _localtime64_s(&mut time, &unix_seconds.try_into().ok()?) == 0;
    is_known.then(|| _mkgmtime64(&mut time))?.try_into().ok()
}
