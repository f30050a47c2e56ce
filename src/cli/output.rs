//! A buffered writer that lets nets be drawn in place.

use std::io::{self, Write};

/// Just under what a pipe holds on Linux, so that one more net still fits.
const FULL: usize = (64 << 10) - 512;

pub(super) struct Output<'a> {
    pending: Vec<u8>,
    stream: &'a mut dyn Write,
}

impl<'a> Output<'a> {
    pub(super) fn new(stream: &'a mut dyn Write) -> Self {
        let pending = Vec::new();
        Self { pending, stream }
    }

    /// The buffer, to add a little to.
    #[inline]
    pub(super) fn room(&mut self) -> io::Result<&mut Vec<u8>> {
        if self.pending.len() >= FULL {
            self.flush()?;
        }
        Ok(&mut self.pending)
    }
}

impl Write for Output<'_> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let taken = bytes.len().min(FULL);
        self.room()?.extend_from_slice(&bytes[..taken]);
        Ok(taken)
    }

    fn flush(&mut self) -> io::Result<()> {
        let outcome = self.stream.write_all(&self.pending);
        self.pending.clear();
        outcome.and_then(|()| self.stream.flush())
    }
}
