//! Writing the records that `record.rs` describes.

use std::fs::File;
use std::io;

use super::field::{Fields, crc32, escaped};
use super::id::Id;
use super::record::{CHECKSUM_DIGITS, Change, FIELDS, Field, SolveRecord, penalty_text};
use super::records::Records;

const BUFFER_BYTES: usize = 256 << 10;

/// Records on their way to the end of the file.
pub(crate) struct RecordWriter<'a> {
    file: &'a File,
    /// The records that the file has already.
    known: &'a Records,
    text: Vec<u8>,
    /// Where the record that is being written starts in the text.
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
            text: opening.into(),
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
            self.outcome = io::Write::write_all(&mut self.file, &self.text);
        }
        self.text.clear();
    }

    /// `name` is the first name of the record's session, and `set` has its texts.
    pub(crate) fn solve(&mut self, record: &SolveRecord, name: &str, set: &Records) {
        let mut texts = Fields(set.texts(record));
        self.begin(if record.is_timed { "timed" } else { "taken" });
        self.id(record.id).id(record.home).field(&escaped(name));
        self.number(record.place - record.first_place())
            .number(record.weight)
            .number(record.stamp);
        self.number(record.time.millis)
            .field(&penalty_text(record.time.penalty));
        self.field(texts.next().unwrap_or_default());
        match record.date {
            Some(date) => self.number(date.seconds()),
            None => self.field(""),
        };
        self.text.extend(texts.0.as_bytes());
        self.finish();
    }

    /// Changes a field now, or just after its last change if the clock says that is earlier.
    pub(crate) fn set(&mut self, field: Field, value: &str, ids: impl IntoIterator<Item = Id>) {
        let ids = Vec::from_iter(ids);
        let last = self.known.changes_to(ids.iter().copied()).stamp(field);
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
            .field(&escaped(&change.value));
        for &id in &change.ids {
            self.id(id);
        }
        self.finish();
    }

    fn begin(&mut self, kind: &str) -> &mut Self {
        self.start = self.text.len();
        if self.is_import {
            self.text.push(b'+');
        }
        self.field(kind)
    }

    fn field(&mut self, text: &str) -> &mut Self {
        self.text.extend(text.as_bytes());
        self.text.push(b'\t');
        self
    }

    fn id(&mut self, id: Id) -> &mut Self {
        push_digits::<16>(&mut self.text, id.0, 1);
        self.field("")
    }

    fn number(&mut self, number: impl Into<u64>) -> &mut Self {
        push_digits::<10>(&mut self.text, number.into(), 1);
        self.field("")
    }

    /// Ends a record with its checksum.
    fn finish(&mut self) {
        let sum = crc32(&self.text[self.start..]);
        push_digits::<16>(&mut self.text, sum.into(), CHECKSUM_DIGITS);
        self.text.push(b'\n');
        self.has_records = true;
        if self.text.len() > BUFFER_BYTES {
            self.flush();
        }
    }
}

/// Writes a number in at least `fewest` digits. `write!` would add a sixth to the time of an import.
fn push_digits<const RADIX: u64>(text: &mut Vec<u8>, mut number: u64, fewest: usize) {
    let (mut digits, mut start) = ([b'0'; 20], 20);
    while number > 0 {
        start -= 1;
        digits[start] = b"0123456789abcdef"[(number % RADIX) as usize];
        number /= RADIX;
    }
    text.extend(&digits[start.min(20 - fewest)..]);
}
