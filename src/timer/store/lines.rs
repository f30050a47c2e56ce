//! Writing the records that `record.rs` describes.

use std::fs::File;
use std::io;

use super::field::{crc32, push_digits, push_field};
use super::id::Id;
use super::record::{CHECKSUM_DIGITS, Change, FIELDS, Field, SolveRecord, penalty_text};
use super::records::Records;

const BUFFER_BYTES: usize = 256 << 10;

/// Records on their way to the end of the file.
pub(crate) struct RecordWriter<'a> {
    file: &'a File,
    /// The records that the file has already.
    known: &'a Records,
    text: String,
    /// The record that is being written starts at this byte of `text`.
    start: usize,
    /// The records are those of an import, and count only once all are written.
    pub(crate) is_import: bool,
    has_records: bool,
    /// Nothing is written after a failure, least of all an import's `done`.
    outcome: io::Result<()>,
    /// The stamp for what happens next.
    pub(crate) now: u64,
}

impl<'a> RecordWriter<'a> {
    /// The `opening` goes before the first record, and is not written if there is none.
    pub(super) fn new(file: &'a File, known: &'a Records, opening: String, now: u64) -> Self {
        Self {
            file,
            known,
            start: 0,
            text: opening,
            is_import: false,
            has_records: false,
            outcome: Ok(()),
            now,
        }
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

    /// `name` is the first name of the record's session, and `set` has its texts.
    pub(crate) fn solve(&mut self, record: &SolveRecord, name: &str, set: &Records) {
        let (case, details) = set.texts(record).split_once('\t').unwrap_or_default();
        self.begin(if record.is_timed { "timed" } else { "taken" });
        self.id(record.id).id(record.home).field(name);
        self.number(record.place - record.first_place());
        self.number(record.weight).number(record.stamp);
        self.number(record.time.millis)
            .field(&penalty_text(record.time.penalty));
        self.text.extend([case, "\t"]);
        match record.date {
            Some(date) => self.number(date.seconds()),
            None => self.field(""),
        };
        self.text += details;
        self.finish();
    }

    /// Changes a field now, or just after its last change if the clock says that is earlier.
    pub(crate) fn set(&mut self, field: Field, value: &str, ids: impl IntoIterator<Item = Id>) {
        let ids = Vec::from_iter(ids);
        let last = self.known.winners(ids.iter().copied()).stamp(field);
        if !ids.is_empty() {
            self.change(&Change::new(
                self.now.max(last.saturating_add(1)),
                field,
                value,
                &ids,
            ));
            self.now += 1;
        }
    }

    pub(super) fn change(&mut self, change: &Change) {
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
