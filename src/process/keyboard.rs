//! A terminal's input, which can be looked at without waiting for it.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

/// More than a terminal holds of a line, and than the standard library would buffer.
const LINE_BYTES: usize = 16 << 10;
/// A line that comes sooner was typed ahead, or pasted.
const REACTION: Duration = Duration::from_millis(100);

/// A helper thread reads, and only while the program has other things to do.
#[derive(Default)]
pub(crate) struct Keyboard {
    /// A program that does not read its input may run in the background, and must not try to.
    is_in_use: Cell<bool>,
    helper: RefCell<Option<Receiver<Line>>>,
    unread: RefCell<VecDeque<Line>>,
}

struct Line {
    /// There are none at the end of the input.
    bytes: io::Result<Vec<u8>>,
    was_awaited: bool,
}

fn read_line() -> Line {
    let start = Instant::now();
    let mut bytes = vec![0; LINE_BYTES];
    let length = io::stdin().read(&mut bytes);
    Line {
        bytes: length.map(|length| bytes[..length].to_vec()),
        was_awaited: start.elapsed() > REACTION,
    }
}

impl Keyboard {
    /// Whether there is input, after waiting at most so long for it.
    pub(crate) fn wait(&self, patience: Duration) -> bool {
        let has_input = || !self.unread.borrow().is_empty();
        has_input() || self.listen(patience).is_err() || has_input()
    }

    /// Whether Enter alone has just been pressed. Other lines are kept for later.
    pub(super) fn take_enter(&self) -> bool {
        let is_end = |line: &Line| !line.bytes.as_ref().is_ok_and(|bytes| !bytes.is_empty());
        let before = self.unread.borrow().len();
        if !self.is_in_use.get() || self.unread.borrow().back().is_some_and(is_end) {
            return false;
        }
        _ = self.listen(Duration::ZERO);
        let mut unread = self.unread.borrow_mut();
        let is_enter =
            |line: &Line| line.was_awaited && matches!(line.bytes.as_deref(), Ok(b"\n" | b"\r\n"));
        unread.get(before).is_some_and(is_enter) && unread.pop_back().is_some()
    }

    /// What the helper has read, and the program has not.
    pub(crate) fn arrived(&self) -> Vec<u8> {
        let lines = self.unread.take().into_iter();
        lines.filter_map(|line| line.bytes.ok()).flatten().collect()
    }

    /// Fails if there can be no helper.
    fn listen(&self, patience: Duration) -> io::Result<()> {
        let helper = self.helper.take().map_or_else(start_helper, Ok)?;
        match helper.recv_timeout(patience) {
            Ok(line) => self.unread.borrow_mut().push_back(line),
            Err(_) => _ = self.helper.replace(Some(helper)),
        }
        Ok(())
    }
}

fn start_helper() -> io::Result<Receiver<Line>> {
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || _ = sender.send(read_line()))?;
    Ok(receiver)
}

impl Read for &Keyboard {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.is_in_use.set(true);
        let mut unread = self.unread.borrow_mut();
        let line = unread
            .pop_front()
            .or_else(|| self.helper.take()?.recv().ok());
        let mut line = line.unwrap_or_else(read_line);
        let bytes = line.bytes?;
        let length = (&bytes[..]).read(buffer)?;
        if length < bytes.len() {
            line.bytes = Ok(bytes[length..].to_vec());
            unread.push_front(line);
        }
        Ok(length)
    }
}
