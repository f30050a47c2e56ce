//! `algorithms.txt` holds the player's own algorithms, as a move file that they may edit too.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::error::{Cause, Result};
use crate::files::rewrite;
use crate::formats::table::decoded;
use crate::method::{Flaw, ListedAlgorithm, NamedCase, OwnAlgorithm, OwnAlgorithms, Place, Sheet};
use crate::text::{Message, Phrase, path_text, quoted};

const NAME: &str = "algorithms.txt";
/// At most this many bad lines of a file are named.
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
    "{0}, line {1}, column {2}: `{3}` is no move, or is out of place. The algorithm is passed over.",
    "{0}, {1}행 {2}열: 회전이 아니거나 자리가 틀려서 이 공식은 건너뜁니다: `{3}`.",
);
const NO_ALGORITHM: Phrase<3> = Phrase::new(
    "{0}, line {1}, column {2}: these moves are no algorithm, which is three or more turns that \
     move some pieces and leave most at home. Look for a typo. They are passed over.",
    "{0}, {1}행 {2}열: 공식이 아니어서 건너뜁니다. 공식은 세 번 이상 돌려 조각 몇 개만 옮깁니다. \
     오타가 없는지 보세요.",
);
const TYPO: Phrase<3> = Phrase::new(
    "{0}, line {1}, column {2}: this algorithm breaks what the others keep solved. Look for a \
     typo. It is passed over.",
    "{0}, {1}행 {2}열: 다른 공식이 그대로 두는 조각을 흐트러뜨려서 건너뜁니다. 오타가 없는지 보세요.",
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
    /// The file's bytes as they were last read, or why they could not be.
    contents: Result<Vec<u8>, io::ErrorKind>,
    sheet: Arc<OwnAlgorithms>,
    pub(crate) notices: Vec<Message>,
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

    /// Returns the algorithms as they now stand on the disk. Each fault is noticed once.
    pub(crate) fn sheet(&mut self) -> Arc<OwnAlgorithms> {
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
            Err(error) => (
                OwnAlgorithms::default(),
                vec![UNREADABLE.with([&path_text(&self.path), &error])],
            ),
        };
        self.sheet = Arc::new(sheet);
        self.notices = reports(faults);
    }

    /// Returns the algorithms of a file, and what is wrong with its other lines.
    fn read(&self, bytes: &[u8]) -> (OwnAlgorithms, Vec<Message>) {
        let sheet = Sheet::read(bytes);
        let mut faults = misfit_reports(&self.path, &sheet);
        let mut algorithms = OwnAlgorithms::default();
        for listed in first_of_each_row(sheet) {
            match OwnAlgorithm::new(&listed.written) {
                Some(own) => algorithms.0.push(own),
                None => faults.push(NO_CASE.with([&path_text(&self.path), &listed.lines.start])),
            }
        }
        (algorithms, faults)
    }

    /// Replaces the algorithms for some cases by the lines `added`, and returns back the old ones.
    pub(crate) fn replace(&self, cases: &[NamedCase], added: &str) -> Result<Vec<OwnAlgorithm>> {
        let mut replaced = Vec::new();
        let mut edit =
            |old: Vec<u8>| [without_cases(old, cases, &mut replaced), added.into()].concat();
        rewrite(&self.path, |file| Ok(edit(decoded(file)?)))
            .map_err(|error| CANNOT_WRITE.with([&path_text(&self.path), &error]))?;
        Ok(replaced)
    }
}

/// A row counts for one case, so that taking its lines out changes no other.
fn first_of_each_row(mut sheet: Sheet) -> Vec<ListedAlgorithm> {
    sheet.algorithms.dedup_by_key(|listed| listed.lines.start);
    sheet.algorithms
}

/// Returns a file without the algorithms for some cases, which go to `taken`.
fn without_cases(bytes: Vec<u8>, cases: &[NamedCase], taken: &mut Vec<OwnAlgorithm>) -> Vec<u8> {
    let lines = bytes.split_inclusive(|&byte| byte == b'\n');
    let mut lines = Vec::from_iter(lines.map(|line| [line.trim_ascii_end(), b"\n"].concat()));
    let own = |listed: ListedAlgorithm| Some((OwnAlgorithm::new(&listed.written)?, listed.lines));
    let all = first_of_each_row(Sheet::read(&bytes))
        .into_iter()
        .filter_map(own);
    for (own, numbers) in all.filter(|(own, _)| cases.contains(&own.case)) {
        let row = lines
            .iter_mut()
            .take(numbers.end - 1)
            .skip(numbers.start - 1);
        row.for_each(|line| *line = struck_out(line, &own));
        taken.push(own);
    }
    lines.concat()
}

/// A line that holds more than the algorithm and its case stays, as a comment.
fn struck_out(line: &[u8], own: &OwnAlgorithm) -> Vec<u8> {
    let text = &own.written.text;
    let plain = [format!("{text}\n"), format!("{text} // {}\n", own.case)];
    if plain.iter().any(|plain| plain.as_bytes() == line) {
        return Vec::new();
    }
    [b"// ", line].concat()
}

/// Returns a report for each place in a sheet where an algorithm was meant.
pub(crate) fn misfit_reports(path: &Path, sheet: &Sheet) -> Vec<Message> {
    let path = &path_text(path);
    let report = |([line, column], flaw): &(Place, Flaw)| match flaw {
        Flaw::NoMove(text) if text.contains(char::REPLACEMENT_CHARACTER) => {
            NOT_UTF8.with([path, line])
        }
        Flaw::NoMove(text) => NO_MOVES.with([path, line, column, &quoted(text)]),
        Flaw::NoAlgorithm => NO_ALGORITHM.with([path, line, column]),
        Flaw::Typo => TYPO.with([path, line, column]),
    };
    sheet.misfits.iter().map(report).collect()
}

/// Returns the first few faults, and the number of the others.
pub(crate) fn reports(mut faults: Vec<Message>) -> Vec<Message> {
    let more = faults.len().saturating_sub(MOST_REPORTS);
    faults.truncate(MOST_REPORTS);
    if more > 0 {
        faults.push(MORE.with([&more]));
    }
    faults
}
