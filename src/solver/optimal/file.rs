//! The table on disk: a line with the format's version and all that shapes the table, the
//! entries, and their checksum.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use super::loader::Shape;
use crate::cubie::CubieCube;
use crate::files::{create_beside, create_private_folder};
use crate::solver::error::megabytes;
use crate::solver::exact::{Coset, Cosets, key};
use crate::tables::{FilterWord, Hashed, MOVE_CUBES};
use crate::text::{Message, Phrase, path_text};

const NAME: &str = "optimal.table";

/// What the header of any version starts with.
const TITLE: &str = "cube optimal table, version ";
const VERSION: u32 = 3;
/// The header knows the meaning of the bits by the keys of so many cubes.
const SAMPLES: usize = 200;
const LONGEST_HEADER: u64 = 200;

/// The file is read in chunks that are still in the cache when they are summed.
const CHUNK_BYTES: usize = 256 << 10;

#[derive(Clone)]
pub(crate) struct TableFile {
    folder: PathBuf,
    shape: Shape,
}

/// Four sums of every fourth word. Each step is one-to-one in the sum and the word, so no change to
/// a single word goes unnoticed.
#[derive(Default)]
struct Checksum([u64; 4]);

impl TableFile {
    pub(super) fn new(folder: &Path, shape: Shape) -> Self {
        let folder = folder.to_owned();
        Self { folder, shape }
    }

    pub(crate) fn path(&self) -> PathBuf {
        self.folder.join(NAME)
    }

    pub(crate) fn check(&self) -> Result<(), TableFault> {
        let (mut file, mut sum) = (self.open()?, Checksum::default());
        let mut chunk = vec![0; CHUNK_BYTES];
        for start in (0..self.shape.bytes()).step_by(CHUNK_BYTES) {
            sum.read(
                &mut file,
                &mut chunk[..CHUNK_BYTES.min(self.shape.bytes() - start)],
            )?;
        }
        sum.check(file)
    }

    pub(super) fn read(&self, entries: &mut [u8]) -> Result<(), TableFault> {
        let (mut file, mut sum) = (self.open()?, Checksum::default());
        for chunk in entries.chunks_mut(CHUNK_BYTES) {
            sum.read(&mut file, chunk)?;
        }
        sum.check(file)
    }

    /// Returns what follows a header that fits.
    fn open(&self) -> Result<impl Read, TableFault> {
        let mut file = BufReader::new(File::open(self.path())?);
        check_header(&mut file, &description(self.shape))?;
        Ok(file)
    }

    /// The file appears whole or not at all. It is not synced: should a power cut damage it, the
    /// checksum tells.
    pub(super) fn write(&self, entries: &[u8]) -> io::Result<()> {
        create_private_folder(&self.folder)?;

        let mut sum = Checksum::default();
        sum.add(entries);
        let (unfinished, mut file) = create_beside(&self.path())?;
        let header = format!("{TITLE}{VERSION}: {}\n", description(self.shape));
        let written = [header.as_bytes(), entries, &sum.bytes()]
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

/// Says all that gives the bits their meaning.
fn description(Shape { radius, words }: Shape) -> String {
    let (cosets, mut cubies, mut order) = (Cosets::get(), CubieCube::solved(), 0_u64);
    for sample in 0..SAMPLES {
        cubies = cubies.then(&MOVE_CUBES[sample * sample / 3 % 18]);
        let coset = Coset::of(&cubies);
        let hashed = Hashed::of(key(cosets.class(coset.corners()), coset.phase_1));
        let mut word = FilterWord::default();
        hashed.mark(&mut word);
        order = order.rotate_left(5) ^ hashed.index(words) as u64 ^ u64::from_le_bytes(word);
    }
    format!("radius {radius}, {words} words, order {order:016x}")
}

fn check_header(file: &mut impl BufRead, description: &str) -> Result<(), TableFault> {
    let mut header = Vec::new();
    file.take(LONGEST_HEADER).read_until(b'\n', &mut header)?;
    let rest = str::from_utf8(&header)
        .ok()
        .and_then(|line| line.strip_prefix(TITLE)?.strip_suffix('\n'));
    match rest {
        Some(rest) if rest == format!("{VERSION}: {description}") => Ok(()),
        Some(_) => Err(TableFault::OtherVersion),
        None => Err(TableFault::Damaged),
    }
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

impl Checksum {
    fn read(&mut self, file: &mut impl Read, chunk: &mut [u8]) -> io::Result<()> {
        file.read_exact(chunk).map(|()| self.add(chunk))
    }

    /// A whole table is a multiple of 32 bytes.
    fn add(&mut self, bytes: &[u8]) {
        for words in bytes.as_chunks::<8>().0.as_chunks::<4>().0 {
            for (sum, &word) in self.0.iter_mut().zip(words) {
                let mixed = (*sum ^ u64::from_le_bytes(word)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
                *sum = mixed.rotate_left(29).wrapping_add(1);
            }
        }
    }

    /// The checksum must be all that is left of the file.
    fn check(&self, file: impl Read) -> Result<(), TableFault> {
        let mut rest = Vec::new();
        file.take(size_of::<Self>() as u64 + 1)
            .read_to_end(&mut rest)?;
        (rest == self.bytes())
            .then_some(())
            .ok_or(TableFault::Damaged)
    }

    fn bytes(&self) -> Vec<u8> {
        self.0.map(u64::to_le_bytes).concat()
    }
}
