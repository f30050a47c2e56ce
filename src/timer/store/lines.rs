//! Writing the records that `record.rs` describes.

use std::fmt::{Arguments, Write};
use std::fs::File;
use std::io;

use super::field::{crc32, escaped};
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
            self.line(format_args!("done\t"));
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
        let SolveRecord {
            id: Id(id),
            home: Id(home),
            weight,
            stamp,
            time,
            ..
        } = record;
        let kind = if record.is_timed { "timed" } else { "taken" };
        let (name, place) = (escaped(name), record.place - record.first_place());
        let (case, details) = set.texts(record).split_once('\t').unwrap_or_default();
        let date = record.date.map(|date| date.seconds().to_string());
        self.line(format_args!(
            "{kind}\t{id:x}\t{home:x}\t{name}\t{place}\t{weight}\t{stamp}\t{}\t{}\t{case}\t{}\t{details}",
            time.millis,
            penalty_text(time.penalty),
            date.unwrap_or_default(),

        ));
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
        let (field, value) = (FIELDS[change.field as usize].1, escaped(&change.value));
        let ids = String::from_iter(change.ids.iter().map(|Id(id)| format!("{id:x}\t")));
        self.line(format_args!(
            "set\t{}\t{field}\t{value}\t{ids}",
            change.stamp
        ));
    }

    /// Writes some fields, each of which ends in a tab, and their checksum.
    fn line(&mut self, fields: Arguments) {
        let start = self.text.len();
        if self.is_import {
            self.text.push('+');
        }
        _ = self.text.write_fmt(fields);
        let sum = crc32(&self.text.as_bytes()[start..]);
        _ = writeln!(self.text, "{sum:0CHECKSUM_DIGITS$x}");
        self.has_records = true;
        if self.text.len() > BUFFER_BYTES {
            self.flush();
        }
    }
}
