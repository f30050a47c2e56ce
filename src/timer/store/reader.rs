//! The reader takes a store's lines into its set of records, and notes what is amiss with them.

use super::legacy::Legacy;
use super::record::{Record, StoreLine, TITLE, TORN, VERSION};
use super::records::{Records, line_length};

#[derive(Default)]
pub(super) struct StoreReader {
    /// The records that count reach this far. What follows is a write that did not finish.
    settled: ReadCounts,
    /// This is the highest version that any line has named.
    pub(super) version: u64,
    /// The last title named this version, unless a record of an older one has followed it.
    last_version: u64,
    /// The lines of these numbers were skipped, and have yet to be reported.
    pub(super) damaged: Vec<usize>,
    /// A line that is read again is not reported again.
    last_damaged: usize,
    /// If the last line was cut short, this is its number.
    pub(super) torn_line: Option<usize>,
    /// An import at the end had written this many solves when it was cut short.
    pub(super) unconfirmed: usize,
}

/// This counts how much has been read, in each of four units.
#[derive(Clone, Copy, Default)]
struct ReadCounts {
    bytes: usize,
    lines: usize,
    solves: usize,
    changes: usize,
}

/// A pass reads the text that has been added since the last one.
struct Pass<'a> {
    reader: &'a mut StoreReader,
    records: &'a mut Records,
    text: &'a [u8],
    legacy: Legacy<'a>,
    bytes: usize,
    lines: usize,
    /// The last record is one of an import, and no `done` has followed it yet.
    is_in_import: bool,
}

impl StoreReader {
    /// Takes in the whole lines that have been added to the text.
    pub(super) fn catch_up(&mut self, records: &mut Records) {
        let text = std::mem::take(&mut records.text);
        if self.last_version != VERSION {
            // The lines of an older version are converted all at once, so they are read again.
            (self.settled, *records) = Default::default();
        }
        let pass = Pass {
            bytes: self.settled.bytes,
            lines: self.settled.lines,
            reader: self,
            records,
            text: &text,
            legacy: Legacy::default(),
            is_in_import: false,
        };
        pass.run();
        records.text = text;
    }

    /// Says whether the text ends in this version, and with no unfinished write.
    pub(super) fn is_clean(&self, text: &[u8]) -> bool {
        self.last_version == VERSION && self.settled.bytes == text.len()
    }

    /// Gives what must be written before any new record. A title also cancels an unfinished import.
    pub(super) fn opening(&self, text: &[u8]) -> String {
        let line_end = match (self.torn_line, text.last()) {
            (Some(_), _) => format!("{TORN}\n"),
            (_, None | Some(b'\n')) => String::new(),
            _ => "\n".to_owned(),
        };
        if self.is_clean(text) {
            return line_end;
        }
        format!("{line_end}{TITLE}{VERSION}\n")
    }
}

impl<'a> Pass<'a> {
    fn run(mut self) {
        self.reader.torn_line = None;
        while let Some((line, length)) = self.next_line() {
            let start = self.bytes;
            self.lines += usize::from(start == 0 || self.text[start - 1] == b'\n');
            self.bytes += length;
            self.take(line, start);
            if !self.is_in_import {
                self.settle();
            }
        }
        self.reader.unconfirmed = self.cancel_import() + self.legacy.unconfirmed();
        self.end_legacy();
    }

    /// Gives nothing at the end of the text, or where only a torn line is left.
    fn next_line(&mut self) -> Option<(StoreLine<'a>, usize)> {
        let rest = &self.text[self.bytes..];
        let line = &rest[..line_length(rest)];
        match StoreLine::read(line.trim_ascii_end()) {
            _ if line.is_empty() => None,
            StoreLine::Damaged if line.ends_with(b"\n") => Some(before_title(line)),
            StoreLine::Damaged => {
                self.reader.torn_line = Some(self.lines + 1);
                None
            }
            whole => Some((whole, line.len())),
        }
    }

    fn take(&mut self, line: StoreLine<'a>, start: usize) {
        match line {
            StoreLine::Nothing => {}
            StoreLine::Title(version) => self.take_title(version),
            StoreLine::Sound(fields) => self.take_record(fields, start + fields.len()),
            StoreLine::Damaged => self.take_damaged(),
        }
    }

    fn take_title(&mut self, version: u64) {
        self.cancel_import();
        self.reader.version = self.reader.version.max(version);
        self.reader.last_version = version;
        if version < VERSION {
            self.legacy.confirm();
        } else {
            self.end_legacy();
        }
    }

    /// A kill leaves no damaged line with an end, so such a line may well be an import's last.
    fn take_damaged(&mut self) {
        if self.lines > self.reader.last_damaged {
            self.reader.last_damaged = self.lines;
            self.reader.damaged.push(self.lines);
        }
        self.legacy.confirm();
        self.is_in_import = false;
    }

    /// The fields end at byte `end` of the text.
    fn take_record(&mut self, fields: &'a str, end: usize) {
        let imported = fields.strip_prefix('+');
        let record = Record::read(imported.unwrap_or(fields));
        if imported.is_none() && !matches!(record, Some(Record::Done)) {
            self.cancel_import();
        }
        self.is_in_import = imported.is_some();
        match record {
            Some(Record::Solve(line)) => self.records.add_solve(line, end),
            Some(Record::Change(change)) => self.records.changes.push(change),
            Some(Record::Done) => {}
            None if self.legacy.take(fields, end).is_some() => self.reader.last_version = 0,
            None => self.take_damaged(),
        }
    }

    fn settle(&mut self) {
        self.reader.settled = ReadCounts {
            bytes: self.bytes,
            lines: self.lines,
            solves: self.records.solves.len(),
            changes: self.records.changes.len(),
        };
    }

    /// Drops the records of an import that has not ended, and gives the number of its solves.
    fn cancel_import(&mut self) -> usize {
        self.is_in_import = false;
        self.records.changes.truncate(self.reader.settled.changes);
        self.records
            .solves
            .drain(self.reader.settled.solves..)
            .len()
    }

    fn end_legacy(&mut self) {
        std::mem::take(&mut self.legacy).convert(self.records);
        self.reader.settled.solves = self.records.solves.len();
        self.reader.settled.changes = self.records.changes.len();
    }
}

/// `cat` puts a file's title on the last line of the file before, if that line has no end. This
/// gives that line and its length, or else the whole line as a damaged one.
fn before_title(line: &[u8]) -> (StoreLine<'_>, usize) {
    let is_title = |&at: &usize| {
        matches!(
            StoreLine::read(line[at..].trim_ascii_end()),
            StoreLine::Title(_)
        )
    };
    let Some(at) = (line.len().saturating_sub(TITLE.len() + 8)..line.len()).find(is_title) else {
        return (StoreLine::Damaged, line.len());
    };
    match StoreLine::read(&line[..at]) {
        StoreLine::Damaged => (StoreLine::Nothing, at),
        whole => (whole, at),
    }
}
