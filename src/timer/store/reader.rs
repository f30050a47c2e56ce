//! The reader takes a store's lines into its set of records, and notes what is amiss with them.

use std::io::{self, BufRead};

use super::field::Fields;
use super::legacy::Legacy;
use super::record::{Change, SolveRecord, StoreLine, TITLE, TORN, VERSION};
use super::records::Records;
use std::collections::HashSet;

#[derive(Default)]
pub(super) struct StoreReader {
    pub(super) bytes: u64,
    lines: usize,
    /// The highest version that any line has named.
    pub(super) version: u64,
    /// New records can follow without a title: the file ends in this version, with a whole line.
    pub(super) is_clean: bool,
    /// What the last line lacks, if it has no end.
    line_end: String,
    pub(super) damaged_lines: Vec<usize>,
    pub(super) torn_line: Option<usize>,
    /// How many solves an import at the end had written when it was cut short.
    pub(super) unconfirmed: usize,
    legacy: Legacy,
    /// How many solves and changes there were before the import that is being read.
    before_import: Option<(usize, usize)>,
    /// The records of imports that did not end.
    left_out: (Vec<SolveRecord>, Vec<Change>),
    is_sorted: bool,
}

impl StoreReader {
    pub(super) fn read(
        &mut self,
        mut input: impl BufRead,
        records: &mut Records,
    ) -> io::Result<()> {
        let mut line = Vec::new();
        while input.read_until(b'\n', &mut line)? > 0 {
            self.bytes += line.len() as u64;
            self.lines += 1;
            self.take_line(&line, records);
            line.clear();
        }
        self.unconfirmed = self.cancel_import(records) + self.legacy.unconfirmed();
        std::mem::take(&mut self.legacy).convert(records);
        if self.is_sorted {
            self.unconfirmed = 0;
            records.solves.append(&mut self.left_out.0);
            records.changes.append(&mut self.left_out.1);
        } else if !self.left_out.0.is_empty() {
            let used = HashSet::<_>::from_iter(records.solves.iter().map(|solve| solve.home));
            records.homes.retain(|home, _| used.contains(home));
        }
        Ok(())
    }

    /// Returns what must be written before any new record. A title also cancels an unfinished
    /// import.
    pub(super) fn opening(&self) -> String {
        if self.is_clean {
            return String::new();
        }
        format!("{}{TITLE}{VERSION}\n", self.line_end)
    }

    fn take_line(&mut self, line: &[u8], records: &mut Records) {
        let is_ended = line.ends_with(b"\n");
        match StoreLine::read(line) {
            StoreLine::Damaged if !is_ended => {
                self.torn_line = Some(self.lines);
                self.line_end += TORN;
            }
            StoreLine::Damaged => self.take_joined(line, records),
            whole => self.take(whole, records),
        }
        if !is_ended {
            self.line_end += "\n";
            self.is_clean = false;
        }
    }

    /// `cat` puts a file's title on the last line of the file before, if that line has no end.
    fn take_joined(&mut self, line: &[u8], records: &mut Records) {
        let is_title = |&at: &usize| matches!(StoreLine::read(&line[at..]), StoreLine::Title(_));
        let Some(at) = (line.len().saturating_sub(TITLE.len() + 8)..line.len()).find(is_title)
        else {
            return self.take_damaged();
        };
        if let whole @ (StoreLine::Sound(_) | StoreLine::Title(_)) = StoreLine::read(&line[..at]) {
            self.take(whole, records);
        }
        self.take(StoreLine::read(&line[at..]), records);
    }

    fn take(&mut self, line: StoreLine, records: &mut Records) {
        match line {
            StoreLine::Title(version) => self.take_title(version, records),
            StoreLine::Sound(fields) if self.take_record(fields, records).is_some() => {}
            StoreLine::Nothing => {}
            _ => self.take_damaged(),
        }
    }

    fn take_title(&mut self, version: u64, records: &mut Records) {
        self.cancel_import(records);
        self.version = self.version.max(version);
        self.is_clean = version == VERSION;
        if version <= Legacy::LAST_VERSION {
            self.legacy.confirm();
        } else {
            std::mem::take(&mut self.legacy).convert(records);
        }
    }

    /// A kill leaves no damaged line with an end, so such a line may well be an import's last.
    fn take_damaged(&mut self) {
        self.damaged_lines.push(self.lines);
        self.legacy.confirm();
        self.before_import = None;
    }

    fn take_record(&mut self, line: &str, records: &mut Records) -> Option<()> {
        let mut fields = Fields(line.trim_start_matches('+'));
        let kind = fields.next()?;
        if line.starts_with('+') {
            let counts = (records.solves.len(), records.changes.len());
            self.before_import.get_or_insert(counts);
        } else if kind != "done" {
            self.cancel_import(records);
        }
        match kind {
            "timed" | "taken" => records.read_solve(kind == "timed", fields)?,
            "set" => records.changes.push(Change::read(fields)?),
            "done" => self.is_sorted |= self.before_import.take().is_none(),
            _ => {
                self.legacy.take(kind, fields, records)?;
                self.is_clean = false;
            }
        }
        Some(())
    }

    /// Sets the records of an import that has not ended aside, and returns the number of its solves.
    fn cancel_import(&mut self, records: &mut Records) -> usize {
        let Some((solves, changes)) = self.before_import.take() else {
            return 0;
        };
        let count = records.solves.len() - solves;
        self.left_out.0.extend(records.solves.drain(solves..));
        self.left_out.1.extend(records.changes.drain(changes..));
        self.is_clean = false;
        count
    }
}
