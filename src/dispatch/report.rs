//! This module words the report on a faulty line, as text and as JSON.

use super::error::{Blame, LineError, LineErrorKind};
use crate::formats::json::Value;
use crate::notation::ReadErrorKind;
use crate::text::Phrase;
use crate::text::{column, excerpt, path_text, quoted};
use crate::view::entry::entry_error;
use crate::view::errors::codes::{parse_code, read_code, search_code};
use crate::view::errors::diagnosis::suspects_sketch;
use crate::view::errors::files::{import_error, store_error};
use crate::view::errors::notation::{parse_error, played_around};
use crate::view::errors::pasted::read_error;
use crate::view::notice::worded;
use crate::view::page::{Page, Place, Source};
use crate::view::search::search_error;

const AT_COLUMN: Phrase<3> = Phrase::new("line {0}, column {1}: {2}", "{0}번째 줄 {1}번째 칸: {2}");
pub(super) const AT_LINE: Phrase<2> = Phrase::new("line {0}: {1}", "{0}번째 줄: {1}");
const NOTHING_MOVED: Phrase = Phrase::new("Nothing moved.", "큐브는 그대로입니다.");
const HALF_ERASED: Phrase = Phrase::new(
    "Part of a letter is left here, as happens when Backspace erases only some bytes of Hangul. \
     Type the line again; stty iutf8 mends the terminal.",
    "글자의 일부가 남아 있습니다. 한글을 백스페이스로 지우면 이럴 수 있으니 다시 입력해 주세요. \
     stty iutf8을 실행하면 터미널이 고쳐집니다.",
);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LineOutcome {
    /// Nothing of the line was done.
    Refused,
    /// The game played around the mistake.
    CarriedOut,
}

/// These error codes belong to no command. Those of reading and searching are listed elsewhere.
pub(super) const FRAMEWORK_CODES: &str = "bad_argument bad_entry bad_import bad_option file_error line_too_long \
    needs_game needs_load needs_shell no_entropy prose unknown_command";

impl LineError {
    pub(crate) fn text(&self, page: Page, source: Source, outcome: LineOutcome) -> String {
        let message = format!(
            "{} {}",
            self.cause(page, source),
            self.consequence(page, outcome)
        );
        let heading = self.located(page, source, message.trim_end());
        let marked = |span| excerpt(source.bytes, span, page.columns);
        let picture = match &self.kind {
            LineErrorKind::Read(ReadErrorKind::State(error)) => {
                suspects_sketch(page, page.mode, error)
            }
            _ => None,
        };
        page.message(&heading) + &String::from_iter(self.span.iter().map(marked).chain(picture))
    }

    /// Adds the line and column to a message, except at a live prompt, where the caret shows them.
    fn located(&self, page: Page, source: Source, message: &str) -> String {
        let number = source.number;
        match &self.span {
            _ if source.is_typed && page.on_terminal => message.to_owned(),
            Some(span) => page.fill(AT_COLUMN, [&number, &column(source.bytes, span), &message]),
            None if self.blame() == Blame::File || number == 0 => message.to_owned(),
            None => page.fill(AT_LINE, [&number, &message]),
        }
    }

    pub(crate) fn cause(&self, page: Page, source: Source) -> String {
        use LineErrorKind::*;
        let Page {
            language,
            mode,
            place,
            ..
        } = page;
        let culprit = self.span.clone().and_then(|span| source.bytes.get(span));
        let culprit = &quoted(culprit.unwrap_or_default());
        match &self.kind {
            Refusal(refusal) => worded(language, &refusal.message),
            Read(kind) if source.is_typed && kind.is_not_utf8() => language.say(HALF_ERASED),
            Read(kind) => read_error(language, mode, place, kind, culprit),
            Playable(warning) => parse_error(language, place, warning.first.kind, culprit),
            Entry(kind) => entry_error(language, mode, *kind, culprit),
            Search(error) => search_error(language, *error),
            Store(error) => store_error(language, error),
            Import(path, error) => import_error(language, path_text(path), error),
        }
    }

    /// Says what became of the line. That nothing moved is said only if it looked like moves.
    fn consequence(&self, page: Page, outcome: LineOutcome) -> String {
        let may_be_moves = matches!(self.blame(), Blame::Text | Blame::Usage);
        match (&self.kind, outcome) {
            (LineErrorKind::Playable(warning), LineOutcome::CarriedOut) => {
                played_around(page.language, page.place, warning)
            }
            (LineErrorKind::Read(ReadErrorKind::State(_)), _) => String::new(),
            (_, LineOutcome::Refused) if may_be_moves && page.place == Place::Game => {
                page.say(NOTHING_MOVED)
            }
            _ => String::new(),
        }
    }

    pub(crate) fn json(&self, page: Page, source: Source) -> Value<'static> {
        let column = self.span.as_ref().map(|span| column(source.bytes, span));
        let (line, column) = match &self.kind {
            LineErrorKind::Import(_, error) => error.place.unzip(),
            _ => (Some(source.number as usize), column),
        };
        Value::Object(vec![
            ("code", Value::text(code(&self.kind))),
            ("message", Value::text(self.cause(page, source))),
            ("line", line.into()),
            ("column", column.into()),
        ])
    }
}

fn code(kind: &LineErrorKind) -> &'static str {
    match kind {
        LineErrorKind::Refusal(refusal) => refusal.code,
        LineErrorKind::Read(kind) => read_code(kind),
        LineErrorKind::Playable(warning) => parse_code(warning.first.kind),
        LineErrorKind::Entry(_) => "bad_entry",
        LineErrorKind::Search(error) => search_code(*error),
        LineErrorKind::Store(_) => "file_error",
        LineErrorKind::Import(..) => "bad_import",
    }
}
