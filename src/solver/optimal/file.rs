//! The table on disk: a line with the format's version and the table's shape, the entries, and
//! their checksum.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use super::loader::Shape;
use crate::files::{create_beside, create_private_folder};
use crate::solver::error::megabytes;
use crate::tables::FilterWord;
use crate::text::{Message, Phrase, path_text};

/// What the header of any version starts with.
const TITLE: &str = "cube optimal table, version ";
/// A table whose bits mean something else would prove wrong lengths, so any change to the keys or
/// to their hashing needs a new version. A test holds the two together.
pub(super) const VERSION: u32 = 4;
const LONGEST_HEADER: u64 = 200;
/// The file is read in chunks that are still in the cache when they are summed.
const CHUNK_WORDS: usize = 32 << 10;
/// The checksum of no words. A file of zeros does not have it.
const EMPTY_SUM: u64 = 1;

pub(crate) struct TableFile {
    pub(super) folder: PathBuf,
    pub(super) shape: Shape,
}

impl TableFile {
    pub(crate) fn path(&self) -> PathBuf {
        self.folder.join("optimal.table")
    }

    pub(crate) fn check(&self) -> Result<(), TableFault> {
        self.read(&mut vec![[0; 8]; CHUNK_WORDS])
    }

    /// Reads the entries into room for all of them, or for one chunk at a time.
    pub(super) fn read(&self, room: &mut [FilterWord]) -> Result<(), TableFault> {
        let (mut file, mut sum, words) = (self.open()?, EMPTY_SUM, self.shape.words);
        for start in (0..words).step_by(CHUNK_WORDS) {
            let first = start % room.len();
            let chunk = &mut room[first..][..CHUNK_WORDS.min(words - start)];
            file.read_exact(chunk.as_flattened_mut())?;
            sum = checksum(sum, chunk);
        }
        let mut rest = Vec::new();
        file.take(16).read_to_end(&mut rest)?;
        (rest == sum.to_le_bytes())
            .then_some(())
            .ok_or(TableFault::Damaged)
    }

    /// Returns what follows a header that fits.
    fn open(&self) -> Result<impl Read, TableFault> {
        let (mut file, mut header) = (BufReader::new(File::open(self.path())?), Vec::new());
        file.by_ref()
            .take(LONGEST_HEADER)
            .read_until(b'\n', &mut header)?;
        if header == self.header() {
            Ok(file)
        } else if header.starts_with(TITLE.as_bytes()) && header.ends_with(b"\n") {
            Err(TableFault::OtherVersion)
        } else {
            Err(TableFault::Damaged)
        }
    }

    fn header(&self) -> Vec<u8> {
        let Shape { radius, words } = self.shape;
        format!("{TITLE}{VERSION}: radius {radius}, {words} words\n").into()
    }

    /// The file appears whole or not at all. It is not synced: should a power cut damage it, the
    /// checksum tells.
    pub(super) fn write(&self, entries: &[FilterWord]) -> io::Result<()> {
        create_private_folder(&self.folder)?;
        let (unfinished, mut file) = create_beside(&self.path())?;
        let sum = checksum(EMPTY_SUM, entries).to_le_bytes();
        let written = [&self.header(), entries.as_flattened(), &sum]
            .iter()
            .try_for_each(|part| file.write_all(part));
        drop(file);
        let outcome = written.and_then(|()| fs::rename(&unfinished, self.path()));
        outcome.inspect_err(|_| _ = fs::remove_file(&unfinished))
    }

    /// Says whether there was a table.
    pub(super) fn remove(&self) -> io::Result<bool> {
        // A program that was killed while it wrote the table has left a draft.
        let paths = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let is_draft = |name: &str| name.starts_with("optimal.") && name.ends_with(".new");
        for draft in paths.filter(|entry| entry.file_name().to_str().is_some_and(is_draft)) {
            _ = fs::remove_file(draft.path());
        }
        match fs::remove_file(self.path()) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(false),
            outcome => outcome.map(|()| true),
        }
    }
}

/// Adds some words to a sum. Each step is one-to-one in the sum and in the word, so no change to a
/// single word goes unnoticed.
pub(super) fn checksum(sum: u64, words: &[FilterWord]) -> u64 {
    words.iter().fold(sum, |sum, &word| {
        sum.rotate_left(29).wrapping_add(u64::from_le_bytes(word))
    })
}

/// Why a file gives no table.
#[derive(Debug)]
pub(crate) enum TableFault {
    Missing,
    OtherVersion,
    Damaged,
    Unreadable(io::Error),
}

const MISSING: Phrase<2> = Phrase::new(
    "The optimal solver has no table yet. It takes {0} MB in {1}",
    "최단 해법용 표가 아직 없습니다. 만들면 {0} MB를 차지합니다: {1}",
);

const OTHER_VERSION: Phrase<1> = Phrase::new(
    "This table is from another version of cube, and is not used: {0}",
    "다른 버전의 cube가 만든 표라서 쓰지 않습니다: {0}",
);

const DAMAGED: Phrase<1> = Phrase::new(
    "This table is damaged, and is not used: {0}",
    "손상된 표라서 쓰지 않습니다: {0}",
);

const UNREADABLE: Phrase<2> = Phrase::new(
    "The table cannot be read. {0}: {1}",
    "표를 읽을 수 없습니다. {0}: {1}",
);

impl TableFault {
    /// Says why the table of so many bytes is not at this path.
    pub(crate) fn message(&self, path: &Path, bytes: usize) -> Message {
        let path = path_text(path);
        match self {
            Self::Missing => MISSING.with([&megabytes(bytes), &path]),
            Self::OtherVersion => OTHER_VERSION.with([&path]),
            Self::Damaged => DAMAGED.with([&path]),
            Self::Unreadable(error) => UNREADABLE.with([&path, error]),
        }
    }
}

impl From<io::Error> for TableFault {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => Self::Missing,
            ErrorKind::UnexpectedEof => Self::Damaged,
            _ => Self::Unreadable(error),
        }
    }
}
