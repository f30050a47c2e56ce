//! These errors make the program stop short of its work.

use std::io;

use crate::error::Error;
use crate::text::Phrase;
use crate::view::page::{Page, Source};

const SEE_HELP: Phrase = Phrase::new("See cube --help.", "cube --help를 참고하세요.");
const CANNOT_READ: Phrase<1> = Phrase::new(
    "cube: cannot read the input: {0}\n",
    "cube: 입력을 읽을 수 없습니다: {0}\n",
);
const CANNOT_WRITE: Phrase<1> = Phrase::new(
    "cube: cannot write the output: {0}\n",
    "cube: 출력을 쓸 수 없습니다: {0}\n",
);

pub(super) enum ProgramError {
    Usage(Error),
    Read(io::Error),
    Write(io::Error),
}

/// An I/O error counts as a failed write. The few reads name their own error.
impl From<io::Error> for ProgramError {
    fn from(error: io::Error) -> Self {
        Self::Write(error)
    }
}

impl ProgramError {
    pub(super) fn text(&self, page: Page) -> String {
        match self {
            Self::Usage(why) => {
                let cause = why.worded(page, Source::new(1, &[]));
                format!("cube: {cause}\n{}", page.line(SEE_HELP))
            }
            Self::Read(error) => page.fill(CANNOT_READ, [error]),
            Self::Write(error) => page.fill(CANNOT_WRITE, [error]),
        }
    }
}
