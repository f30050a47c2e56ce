//! The buffer of stdout.

use std::io::{self, ErrorKind, Write};

use crate::error::{Blame, Cause, Result};
use crate::text::Phrase;

/// The buffer is sent just short of what a pipe holds on Linux, so that one more net fits.
const FULL: usize = (64 << 10) - 512;

const CANNOT_WRITE: Cause<1> = Cause::blaming(
    Blame::Stream,
    "file_error",
    Phrase::new("cannot write the output: {0}", "출력을 쓸 수 없습니다: {0}"),
);

/// A buffered writer that lends out its buffer, so that nets are drawn without a copy. It keeps
/// its first failure for [`check`](Self::check), and drops all that is written after that.
pub(crate) struct Output<'a> {
    pending: Vec<u8>,
    stream: &'a mut dyn Write,
    failure: Option<io::Error>,
}

impl<'a> Output<'a> {
    pub(super) fn new(stream: &'a mut dyn Write) -> Self {
        Self {
            pending: Vec::new(),
            stream,
            failure: None,
        }
    }

    /// Returns the buffer to append to, after sending it if it is full.
    #[inline]
    pub(crate) fn room(&mut self) -> &mut Vec<u8> {
        if self.pending.len() >= FULL {
            self.send();
        }
        &mut self.pending
    }

    pub(crate) fn send(&mut self) {
        if self.failure.is_none() {
            let sent = self.stream.write_all(&self.pending);
            self.failure = sent.and_then(|()| self.stream.flush()).err();
        }
        self.pending.clear();
    }

    pub(super) fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    #[inline]
    pub(crate) fn check(&self) -> Result {
        let Some(failure) = &self.failure else {
            return Ok(());
        };
        let mut error = CANNOT_WRITE.with([failure]);
        if failure.kind() == ErrorKind::BrokenPipe {
            error.blame = Blame::ClosedPipe;
        }
        Err(error)
    }
}

impl Write for Output<'_> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let taken = bytes.len().min(FULL);
        self.room().extend_from_slice(&bytes[..taken]);
        Ok(taken)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.send();
        Ok(())
    }
}
