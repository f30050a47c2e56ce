//! Splits the input into lines of a bounded length.

use std::io;
use std::io::{BufRead, BufReader, Read};

use crate::error::{Blame, Cause, Error, Result};
use crate::formats::{Decoder, find_byte};
use crate::notation::{Text, code};
use crate::text::Phrase;
use crate::view::output::Output;
use crate::view::page::Source;

const MAX_LINE_BYTES: usize = 16 << 20;
const BUFFER_BYTES: usize = 32 << 10;
/// A terminal that edits its own lines holds this many bytes of one, its end included, and drops
/// the rest in silence.
const TERMINAL_BYTES: usize = if cfg!(target_os = "linux") || cfg!(windows) {
    4096
} else {
    1024
};
/// A terminal in bracketed-paste mode sends these around a paste.
const PASTE_MARKS: [&[u8]; 2] = [b"\x1b[200~", b"\x1b[201~"];
/// So many bytes of an overlong line are kept, for the echo and the report.
const SAMPLE_BYTES: usize = 100;

const TOO_LONG: Cause<1> = Cause::text(
    "line_too_long",
    "This line is longer than {0} MiB; split it.",
    "한 줄이 {0} MiB를 넘습니다. 여러 줄로 나눠 주세요.",
);
const MAY_BE_CUT: Cause<1> = Cause::text(
    "line_too_long",
    "Terminals cut lines at about {0} bytes, and may have cut this one. Use a pipe or a file \
     instead: cube < moves.txt.",
    "터미널은 약 {0}바이트에서 줄을 자르므로 이 줄은 잘렸을 수 있습니다. 파이프나 파일로 넣어 \
     주세요: cube < moves.txt.",
);

const CANNOT_READ: Cause<1> = Cause::blaming(
    Blame::Stream,
    "file_error",
    Phrase::new("cannot read the input: {0}", "입력을 읽을 수 없습니다: {0}"),
);

pub(super) fn unreadable(error: io::Error) -> Error {
    CANNOT_READ.with([&error])
}

/// Lines end in LF, CRLF or CR, or with the input.
pub(super) struct Lines<'a> {
    input: BufReader<Decoder<'a>>,
    pub(super) is_typed: bool,
    line: Vec<u8>,
    is_too_long: bool,
    may_be_cut: bool,
    number: u64,
    /// The last line ended in CR, so an LF may still belong to it.
    after_return: bool,
}

impl<'a> Lines<'a> {
    pub(super) fn new(input: &'a mut dyn Read, is_typed: bool) -> Self {
        Self {
            input: BufReader::with_capacity(BUFFER_BYTES, Decoder::new(input)),
            is_typed,
            line: Vec::new(),
            is_too_long: false,
            may_be_cut: false,
            number: 0,
            after_return: false,
        }
    }

    /// Reads the next line, if there is one. Flushes `output` before any wait for it.
    #[inline]
    pub(super) fn advance(&mut self, output: &mut Output) -> Result<bool> {
        self.line.clear();
        self.line.shrink_to(BUFFER_BYTES);
        self.is_too_long = false;
        self.number += 1;
        let has_line = self.fill(output)?;
        self.may_be_cut = self.is_typed && self.line.len() >= TERMINAL_BYTES - 1;
        if self.line.contains(&b'\x1b') {
            drop_paste_marks(&mut self.line);
        }
        Ok(has_line)
    }

    #[inline]
    fn fill(&mut self, output: &mut Output) -> Result<bool> {
        while !self.take_buffered() {
            output.send();
            output.check()?;
            if !self.refill().map_err(unreadable)? {
                return Ok(!self.line.is_empty());
            }
        }
        Ok(true)
    }

    /// Waits for more input and gives its bytes. They are empty at the end of the input.
    pub(super) fn take_bytes(&mut self) -> io::Result<Vec<u8>> {
        self.refill()?;
        let bytes = self.input.buffer().to_vec();
        self.input.consume(bytes.len());
        Ok(bytes)
    }

    /// Makes a line from the line editor the current one, as if it had been read here.
    pub(super) fn put(&mut self, line: Vec<u8>) {
        self.line = line;
        self.is_too_long = false;
        self.number += 1;
        self.shorten();
    }

    /// Refuses the line that was read last, if it could not be read whole.
    pub(super) fn check(&self) -> Result {
        let end = self.line.len();
        if self.is_too_long {
            return Err(TOO_LONG.with([&(MAX_LINE_BYTES >> 20)]).at(0..0));
        }
        if self.may_be_cut {
            return Err(MAY_BE_CUT.with([&TERMINAL_BYTES]).at(end..end));
        }
        Ok(())
    }

    pub(super) fn is_blank(&self) -> bool {
        str::from_utf8(&self.line).is_ok_and(|line| Text::new(line).is_blank())
    }

    pub(super) fn source(&self) -> Source<'_> {
        Source {
            number: self.number,
            bytes: &self.line,
            is_typed: self.is_typed,
        }
    }

    /// Says whether the next line can be had without waiting.
    pub(super) fn has_line_ready(&self) -> bool {
        find_byte(self.unread(), is_line_end).is_some()
    }

    /// Says whether the unread input, with the bytes that `arrived` since, is more than comments.
    pub(super) fn has_more(&mut self, arrived: &[u8]) -> bool {
        let later = self.input.get_mut().finish(arrived);
        let mut rest = [self.input.buffer(), &later].concat();
        drop_paste_marks(&mut rest);
        let is_blank = |line| code(line).is_ok_and(|code| Text::new(&code).is_blank());
        !rest.split(|&byte| is_line_end(byte)).all(is_blank)
    }

    fn unread(&self) -> &[u8] {
        match self.input.buffer() {
            [b'\n', rest @ ..] if self.after_return => rest,
            all => all,
        }
    }

    /// Adds the buffer to the line, up to a line end. Says whether it met one.
    #[inline]
    fn take_buffered(&mut self) -> bool {
        let buffer = self.input.buffer();
        if buffer.is_empty() {
            return false;
        }
        let start = buffer.len() - self.unread().len();
        let end = find_byte(&buffer[start..], is_line_end).map(|end| start + end);
        if !self.is_too_long {
            self.line
                .extend(&buffer[start..end.unwrap_or(buffer.len())]);
        }
        self.after_return = end.is_some_and(|end| buffer[end] == b'\r');
        self.input.consume(end.map_or(buffer.len(), |end| end + 1));
        self.shorten();
        end.is_some()
    }

    #[inline]
    fn shorten(&mut self) {
        if self.line.len() > MAX_LINE_BYTES {
            self.is_too_long = true;
            self.line.splice(SAMPLE_BYTES.., *b"...");
        }
    }

    /// Says whether there was any more input.
    fn refill(&mut self) -> io::Result<bool> {
        loop {
            match self.input.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                outcome => return outcome.map(|buffer| !buffer.is_empty()),
            }
        }
    }
}

#[cold]
pub(super) fn drop_paste_marks(text: &mut Vec<u8>) {
    let (mut read, mut kept) = (0, 0);
    while read < text.len() {
        let mark = PASTE_MARKS
            .iter()
            .find(|mark| text[read..].starts_with(mark));
        text[kept] = text[read];
        kept += usize::from(mark.is_none());
        read += mark.map_or(1, |mark| mark.len());
    }
    text.truncate(kept);
}

fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}
