//! This module writes the records that `record.rs` describes.

use std::fs::File;
use std::io;

use super::field::{crc32, push_digits, push_escaped};
use super::id::Id;
use super::record::{CHECKSUM_DIGITS, Change, FIELDS, Head, Home, Origin, penalty_text};
use crate::timer::solve::Solve;

const BUFFER_BYTES: usize = 256 << 10;

/// These records are on their way to the end of the file.
pub(in crate::timer) struct RecordWriter<'a> {
    file: &'a File,
    text: String,
    /// The record that is being written starts at this byte of `text`.
    start: usize,
    /// The records are those of an import, and count only once all are written.
    is_import: bool,
    has_records: bool,
    /// Nothing is written after a failure, least of all an import's `done`.
    outcome: io::Result<()>,
    /// This is greater than every stamp in the store, and than every one that has been handed out.
    next_stamp: u64,
}

/// Writes the fields of a solve from its scramble on.
pub(in crate::timer) fn push_details(line: &mut String, solve: &Solve) {
    push_field(line, &solve.scramble);
    push_field(line, &solve.note);
    let splits = Vec::from_iter(solve.splits.iter().map(u32::to_string));
    push_field(line, &splits.join(","));
    push_field(line, &solve.recording);
}

fn push_field(line: &mut String, text: &str) {
    push_escaped(line, text);
    line.push('\t');
}

impl<'a> RecordWriter<'a> {
    /// The `opening` goes before the first record, and is not written if there is none.
    pub(super) fn new(file: &'a File, opening: String, next_stamp: u64) -> Self {
        Self {
            file,
            start: opening.len(),
            text: opening,
            is_import: false,
            has_records: false,
            outcome: Ok(()),
            next_stamp,
        }
    }

    pub(in crate::timer) fn begin_import(&mut self) {
        self.is_import = true;
    }

    /// Gives the stamp for a change that a person makes now.
    pub(in crate::timer) fn stamp(&mut self) -> u64 {
        let after = self.next_stamp.saturating_add(1);
        std::mem::replace(&mut self.next_stamp, after)
    }

    /// The records are on the disk when this succeeds.
    pub(super) fn close(mut self) -> io::Result<()> {
        if !self.has_records {
            return Ok(());
        }
        if std::mem::take(&mut self.is_import) {
            self.begin("done").finish();
        }
        self.flush();
        self.outcome.and_then(|()| self.file.sync_data())
    }

    fn flush(&mut self) {
        if self.outcome.is_ok() {
            self.outcome = io::Write::write_all(&mut self.file, self.text.as_bytes());
        }
        self.text.clear();
    }

    /// `details` are the fields that `push_details` writes.
    pub(in crate::timer) fn solve(&mut self, head: &Head, home: &Home, case: &str, details: &str) {
        self.begin(match head.origin {
            Origin::Timed => "timed",
            Origin::Taken => "taken",
        });
        self.id(head.id).id(home.id);
        self.field(&home.name)
            .number(head.place - Head::first_place(head.date));
        self.number(head.weight).number(head.repeat);
        self.number(head.time.millis);
        self.field(&penalty_text(head.time.penalty)).field(case);
        match head.date {
            Some(date) => self.number(date.seconds()),
            None => self.field(""),
        };
        self.text += details;
        self.finish();
    }

    pub(in crate::timer) fn change(&mut self, change: &Change) {
        self.begin("set").number(change.stamp);
        self.field(FIELDS[change.field as usize].1)
            .field(&change.value);
        for id in &change.ids {
            self.id(*id);
        }
        self.finish();
    }

    fn begin(&mut self, kind: &str) -> &mut Self {
        self.start = self.text.len();
        if self.is_import {
            self.text.push('+');
        }
        self.field(kind)
    }

    fn id(&mut self, id: Id) -> &mut Self {
        push_digits::<16>(&mut self.text, id.0, 1);
        self.field("")
    }

    fn number(&mut self, number: impl Into<u64>) -> &mut Self {
        push_digits::<10>(&mut self.text, number.into(), 1);
        self.field("")
    }

    fn field(&mut self, text: &str) -> &mut Self {
        push_field(&mut self.text, text);
        self
    }

    fn finish(&mut self) {
        let sum = crc32(&self.text.as_bytes()[self.start..]);
        push_digits::<16>(&mut self.text, sum.into(), CHECKSUM_DIGITS);
        self.text.push('\n');
        self.has_records = true;
        if self.text.len() > BUFFER_BYTES {
            self.flush();
        }
    }
}
