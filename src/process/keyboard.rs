//! The keyboard is a terminal's input, which can be looked at without waiting for it.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use super::calls::read_terminal;

/// More than a terminal holds of a line, and than the standard library would buffer.
const CHUNK_BYTES: usize = 16 << 10;
/// Input that comes sooner than this was typed ahead, or pasted.
const REACTION: Duration = Duration::from_millis(100);

/// A helper thread reads, and only while the program has other things to do.
#[derive(Default)]
pub(crate) struct Keyboard {
    /// A program that does not read its input may run in the background, and must not try to.
    is_in_use: Cell<bool>,
    helper: RefCell<Option<Receiver<InputChunk>>>,
    unread: RefCell<VecDeque<InputChunk>>,
}

/// What one read gave: a line, or some keys.
struct InputChunk {
    /// There are no bytes at the end of the input.
    bytes: io::Result<Vec<u8>>,
    was_awaited: bool,
}

fn read_chunk() -> InputChunk {
    let start = Instant::now();
    let mut bytes = vec![0; CHUNK_BYTES];
    let length = read_terminal(&mut bytes);
    InputChunk {
        bytes: length.map(|length| bytes[..length].to_vec()),
        was_awaited: start.elapsed() > REACTION,
    }
}

impl InputChunk {
    fn bytes(&self) -> &[u8] {
        self.bytes.as_deref().unwrap_or_default()
    }

    /// Says whether the input asks to stop: by Ctrl-C, or by Enter on a line of its own.
    fn stops(&self, before: Option<&Self>) -> bool {
        let is_in_line = before.is_some_and(|keys| matches!(keys.bytes(), [.., b' '..=u8::MAX]));
        match self.bytes() {
            b"\x03" => true,
            b"\n" | b"\r" | b"\r\n" => self.was_awaited && !is_in_line,
            _ => false,
        }
    }
}

impl Keyboard {
    /// Says whether there is input, after waiting at most so long for it.
    pub(crate) fn wait(&self, patience: Duration) -> bool {
        let has_input = || !self.unread.borrow().is_empty();
        has_input() || self.listen(patience).is_err() || has_input()
    }

    /// Says whether the player has just asked to stop. All else that is typed is kept for later.
    pub(super) fn take_stop(&self) -> bool {
        let has_ended = self
            .unread
            .borrow()
            .back()
            .is_some_and(|last| last.bytes().is_empty());
        if !self.is_in_use.get() || has_ended {
            return false;
        }
        let earlier = self.unread.borrow().len();
        _ = self.listen(Duration::ZERO);
        let mut unread = self.unread.borrow_mut();
        let before = unread.range(..earlier).next_back();
        unread.get(earlier).is_some_and(|new| new.stops(before)) && unread.pop_back().is_some()
    }

    /// Returns what the helper has read, and the program has not.
    pub(crate) fn arrived(&self) -> Vec<u8> {
        let chunks = self.unread.take();
        chunks.iter().flat_map(InputChunk::bytes).copied().collect()
    }

    /// Waits for the helper thread's next read. It fails if that thread cannot be started.
    fn listen(&self, patience: Duration) -> io::Result<()> {
        let helper = self.helper.take().map_or_else(start_helper, Ok)?;
        match helper.recv_timeout(patience) {
            Ok(chunk) => self.unread.borrow_mut().push_back(chunk),
            Err(_) => _ = self.helper.replace(Some(helper)),
        }
        Ok(())
    }
}

fn start_helper() -> io::Result<Receiver<InputChunk>> {
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || _ = sender.send(read_chunk()))?;
    Ok(receiver)
}

impl Read for &Keyboard {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.is_in_use.set(true);
        let mut unread = self.unread.borrow_mut();
        let chunk = unread
            .pop_front()
            .or_else(|| self.helper.take()?.recv().ok());
        let mut chunk = chunk.unwrap_or_else(read_chunk);
        let bytes = chunk.bytes?;
        let length = (&bytes[..]).read(buffer)?;
        if length < bytes.len() {
            chunk.bytes = Ok(bytes[length..].to_vec());
            unread.push_front(chunk);
        }
        Ok(length)
    }
}
