//! What goes wrong with files.

use crate::command::FileError;
use crate::phrase::Phrase;
use crate::view::quoting::path_text;
use crate::view::style::Style;

const NO_FOLDER: Phrase = Phrase::new(
    "There is no folder to keep files in. Set CUBE_HOME to one.",
    "파일을 둘 폴더가 없습니다. CUBE_HOME에 폴더를 지정해 주세요.",
);
const CANNOT_REMOVE: Phrase<2> =
    Phrase::new("Cannot remove {0}: {1}", "지울 수 없습니다. {0}: {1}");

impl Style {
    pub(super) fn file_error(self, error: &FileError) -> String {
        match error {
            FileError::NoFolder => self.say(NO_FOLDER),
            FileError::Remove(path, error) => self.fill(CANNOT_REMOVE, [&path_text(path), error]),
        }
    }
}
