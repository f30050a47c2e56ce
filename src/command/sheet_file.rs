//! `algorithms.txt`, the player's own algorithms: a move file that they may edit too.

use crate::notation::sheet::Line;
use std::fs::File;
use std::io;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::error::{Cause, LineError};
use crate::files::rewrite;
use crate::formats::Decoder;
use crate::method::{NamedCase, OwnAlgorithm, Sheet};
use crate::notation::{Span, sheet};
use crate::phrase::{Detail, Message, Phrase};
use crate::view::notice::Notice;

const NAME: &str = "algorithms.txt";
/// So many bad lines of a file are named.
const MOST_REPORTS: usize = 10;

const CANNOT_WRITE: Cause<2> = Cause::file(
    "file_error",
    "Cannot change {0}: {1}",
    "고칠 수 없습니다. {0}: {1}",
);
const UNREADABLE: Phrase<2> = Phrase::new(
    "Your own algorithms are not used, because {0} cannot be read: {1}",
    "파일을 읽을 수 없어 내 공식을 쓰지 않습니다. {0}: {1}",
);
const NO_MOVES: Phrase<4> = Phrase::new(
    "{0}, line {1}, column {2}: `{3}` is no move. The line is passed over.",
    "{0}, {1}행 {2}열: 회전이 아니어서 이 줄은 건너뜁니다: `{3}`.",
);
pub(crate) const NOT_UTF8: Phrase<2> = Phrase::new(
    "{0}, line {1}: this is not UTF-8, and the line is passed over. Save the file as UTF-8.",
    "{0}, {1}행: UTF-8이 아니어서 이 줄은 건너뜁니다. 파일을 UTF-8로 저장해 주세요.",
);
const NO_CASE: Phrase<2> = Phrase::new(
    "{0}, line {1}: these moves solve no OLL, PLL or F2L case. The line is passed over.",
    "{0}, {1}행: OLL, PLL, F2L 중 어느 케이스도 풀지 않아 이 줄은 건너뜁니다.",
);
const MORE: Phrase<1> = Phrase::new("And {0} more such lines.", "이런 줄이 {0}개 더 있습니다.");

pub(crate) struct SheetFile {
    path: PathBuf,
    /// As it was last read, or why it could not be.
    contents: Result<Vec<u8>, io::ErrorKind>,
    sheet: Arc<Sheet>,
    pub(crate) notices: Vec<Notice>,
}

impl SheetFile {
    pub(crate) fn new(folder: &Path) -> Self {
        Self {
            path: folder.join(NAME),
            contents: Ok(Vec::new()),
            sheet: Arc::default(),
            notices: Vec::new(),
        }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// As it now stands on the disk. Its faults are noticed once.
    pub(crate) fn sheet(&mut self) -> Arc<Sheet> {
        let contents = File::open(&self.path)
            .and_then(|mut file| decoded(&mut file))
            .map_err(|error| error.kind());
        if contents != self.contents {
            self.contents = contents;
            self.interpret();
        }
        Arc::clone(&self.sheet)
    }

    fn interpret(&mut self) {
        let (sheet, faults) = match &self.contents {
            Ok(bytes) => self.read(bytes),
            Err(io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => Default::default(),
            Err(error) => {
                let details = [Detail::path(&self.path), Detail::text(error)];
                (Sheet::default(), vec![UNREADABLE.with(details)])
            }
        };
        self.sheet = Arc::new(sheet);
        self.notices = reports(faults);
    }

    /// With what is wrong with its other lines.
    fn read(&self, bytes: &[u8]) -> (Sheet, Vec<Message>) {
        let mut sheet = Sheet::default();
        let mut faults = Vec::new();
        for (number, line) in (1..).zip(sheet::lines(bytes)) {
            match self.own(number, &line) {
                Some(Ok(own)) => sheet.0.push(own),
                Some(Err(fault)) => faults.push(fault),
                None => {}
            }
        }
        (sheet, faults)
    }

    fn own(&self, number: usize, line: &Line) -> Option<Result<OwnAlgorithm, Message>> {
        let no_case = || NO_CASE.with([Detail::path(&self.path), Detail::text(number)]);
        Some(match &line.row {
            Ok(row) => OwnAlgorithm::new(&row.as_ref()?.written).ok_or_else(no_case),
            Err(span) => Err(no_moves(&self.path, number, line.bytes, span)),
        })
    }

    /// Puts an algorithm, or none, in the place of those for some cases, and gives those back. A
    /// line that the player has commented on stays, as a comment.
    pub(crate) fn replace(
        &self,
        cases: &[NamedCase],
        new: Option<&OwnAlgorithm>,
    ) -> Result<Vec<OwnAlgorithm>, LineError> {
        let mut replaced = Vec::new();
        let mut edit = |old: &[u8]| {
            let mut bytes = Vec::from_iter(
                sheet::lines(old)
                    .iter()
                    .flat_map(|line| kept(line, cases, &mut replaced)),
            );
            bytes
                .extend(new.iter().flat_map(|own| {
                    format!("{} // {}\n", own.written.text, own.case).into_bytes()
                }));
            bytes
        };
        rewrite(&self.path, |file| Ok(edit(&decoded(file)?)))
            .map_err(|error| CANNOT_WRITE.with([Detail::path(&self.path), Detail::text(error)]))?;
        Ok(replaced)
    }
}

/// What stays of a line, with its end. An algorithm for one of some cases goes to `taken`.
fn kept(line: &Line, cases: &[NamedCase], taken: &mut Vec<OwnAlgorithm>) -> Vec<u8> {
    let row = line.row.as_ref().ok().and_then(Option::as_ref);
    let own = row.and_then(|row| OwnAlgorithm::new(&row.written));
    let Some(own) = own.filter(|own| cases.contains(&own.case)) else {
        return [line.bytes, b"\n"].concat();
    };
    let plain = [
        own.written.text.clone(),
        format!("{} // {}", own.written.text, own.case),
    ];
    taken.push(own);
    if plain.iter().any(|plain| plain.as_bytes() == line.bytes) {
        return Vec::new();
    }
    [b"// ", line.bytes, b"\n"].concat()
}

/// For a line of any list of algorithms, of which some part is no moves.
pub(crate) fn no_moves(path: &Path, number: usize, line: &[u8], span: &Span) -> Message {
    if str::from_utf8(&line[span.clone()]).is_err() {
        return NOT_UTF8.with([Detail::path(path), Detail::text(number)]);
    }
    let [before, fault] =
        [0..span.start, span.clone()].map(|part| String::from_utf8_lossy(&line[part]));
    let column = Detail::text(before.chars().count() + 1);
    NO_MOVES.with([
        Detail::path(path),
        Detail::text(number),
        column,
        Detail::excerpt(&fault),
    ])
}

/// The first few, and the number of the others.
pub(crate) fn reports(mut faults: Vec<Message>) -> Vec<Notice> {
    let more = faults.len().saturating_sub(MOST_REPORTS);
    faults.truncate(MOST_REPORTS);
    faults.extend((more > 0).then(|| MORE.with([Detail::text(more)])));
    faults.into_iter().map(Notice::Message).collect()
}

fn decoded(file: &mut File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    Decoder::new(file).read_to_end(&mut bytes)?;
    Ok(bytes)
}
