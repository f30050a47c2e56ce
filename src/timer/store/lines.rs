//! Writing the records that `record` describes.

use std::fmt::{Display, Write};
use std::fs::File;
use std::io;

use super::field::{crc32, push_escaped};
use super::record::{Address, Edit, IMPORTED, Origin, SessionEdit, TITLE, TORN};
use crate::timer::solve::Solve;
use crate::timer::time::{Penalty, Time};

const BUFFER_BYTES: usize = 256 << 10;

/// Lines on their way to the end of the file.
pub(in crate::timer) struct Lines<'a> {
    file: &'a File,
    text: String,
    /// Where the line that is being written starts.
    start: usize,
    /// That of the file, with these lines.
    version: u64,
    has_records: bool,
    /// Nothing is written after a failure, least of all an import's `end`.
    outcome: io::Result<()>,
}

/// The fields of a solve that follow its session.
pub(in crate::timer) fn push_details(line: &mut String, solve: &Solve) {
    push_field(line, &solve.case);
    push_field(line, &solve.puzzle);
    if let Some(date) = solve.date {
        _ = write!(line, "{}", date.seconds());
    }
    line.push('\t');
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

impl<'a> Lines<'a> {
    /// `version` is 0 for a file that names none yet.
    pub(in crate::timer) fn new(file: &'a File, version: u64) -> Self {
        Self {
            file,
            text: String::new(),
            start: 0,
            version,
            has_records: false,
            outcome: Ok(()),
        }
    }

    /// They are on the disk when this succeeds. Without a record, the file stays as it is.
    pub(in crate::timer) fn close(mut self) -> io::Result<()> {
        if !self.has_records {
            return Ok(());
        }
        self.flush();
        self.outcome.and_then(|()| self.file.sync_data())
    }

    fn flush(&mut self) {
        if self.outcome.is_ok() {
            self.outcome = io::Write::write_all(&mut self.file, self.text.as_bytes());
        }
        self.text.clear();
        self.start = 0;
    }

    /// Ends a line that a kill or a full disk has left without an end.
    pub(in crate::timer) fn seal(&mut self) {
        self.plain_line(TORN);
    }

    /// Ends a line that is whole.
    pub(in crate::timer) fn end_line(&mut self) {
        self.plain_line("");
    }

    pub(in crate::timer) fn require_version(&mut self, version: u64) {
        if self.version < version {
            self.version = version;
            self.plain_line(&format!("{TITLE}{version}"));
        }
    }

    pub(in crate::timer) fn solve(
        &mut self,
        id: u64,
        session: &str,
        solve: &Solve,
        origin: Origin,
    ) {
        self.field(match origin {
            Origin::Here => "solve",
            Origin::Import => "import",
        });
        self.number(id).time(solve.time).field(session);
        push_details(&mut self.text, solve);
        self.finish();
    }

    pub(in crate::timer) fn edit(&mut self, solve: Address, edit: &Edit, origin: Origin) {
        if solve.namesakes > 0 || matches!(edit, Edit::Time(_)) {
            self.require_version(2);
        }
        match edit {
            Edit::Penalty(penalty) => self.field("penalty").address(solve).penalty(*penalty),
            Edit::Note(note) => self.field("note").address(solve).field(note),
            Edit::Time(time) => self.field("time").address(solve).time(*time),
            Edit::Delete => self.field("delete").address(solve),
            Edit::Restore => self.field("restore").address(solve),
        };
        if origin == Origin::Import {
            self.field(IMPORTED);
        }
        self.finish();
    }

    pub(in crate::timer) fn session(&mut self, edit: &SessionEdit) {
        self.require_version(2);
        self.field("session");
        match edit {
            SessionEdit::Rename(name, new) => self.field("rename").field(name).field(new),
            SessionEdit::Merge(name, other) => self.field("merge").field(name).field(other),
            SessionEdit::Delete(name) => self.field("delete").field(name),
            SessionEdit::Restore(name) => self.field("restore").field(name),
        };
        self.finish();
    }

    pub(in crate::timer) fn end<'s>(&mut self, by_date: impl Iterator<Item = &'s str>) {
        by_date.fold(self.field("end"), Self::field).finish();
    }

    /// It is worth writing only before another record.
    pub(in crate::timer) fn cancel(&mut self) {
        self.field("cancel").finish();
        self.has_records = false;
    }

    fn address(&mut self, Address { id, namesakes }: Address) -> &mut Self {
        match namesakes {
            0 => self.number(id),
            _ => self.number(format_args!("{id}-{namesakes}")),
        }
    }

    fn time(&mut self, time: Time) -> &mut Self {
        self.number(time.millis).penalty(time.penalty)
    }

    fn penalty(&mut self, penalty: Penalty) -> &mut Self {
        match penalty {
            Penalty::Added(millis) => self.number(millis),
            Penalty::Dnf => self.field("DNF"),
        }
    }

    fn number(&mut self, number: impl Display) -> &mut Self {
        _ = write!(self.text, "{number}\t");
        self
    }

    fn field(&mut self, text: &str) -> &mut Self {
        push_field(&mut self.text, text);
        self
    }

    fn finish(&mut self) {
        let sum = crc32(&self.text.as_bytes()[self.start..]);
        _ = write!(self.text, "{sum:08x}");
        self.end_line();
        self.has_records = true;
        if self.text.len() > BUFFER_BYTES {
            self.flush();
        }
    }

    fn plain_line(&mut self, text: &str) {
        self.text.extend([text, "\n"]);
        self.start = self.text.len();
    }
}
