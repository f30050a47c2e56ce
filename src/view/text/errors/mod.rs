//! The report on a faulty line.

pub(crate) mod diagnosis;
pub(crate) mod notation;
pub(crate) mod pasted;

use crate::command::{Blame, LineError, LineErrorKind};
use crate::cube::Mode;
use crate::notation::ReadErrorKind;
use crate::phrase::{Language, Phrase};
use crate::view::page::{Page, Place, Source};
use crate::view::quoting::{column, excerpt, path_text, quoted};
use crate::view::text::errors::diagnosis::suspects_sketch;
use crate::view::text::errors::notation::{parse_error, played_around};
use crate::view::text::errors::pasted::read_error;
use crate::view::text::program;
use crate::view::text::solve::entry::entry_error;
use crate::view::text::solve::search::search_error;
use crate::view::text::timer::files::{import_error, store_error};

const AT_COLUMN: Phrase<3> = Phrase::new("line {0}, column {1}: {2}", "{0}번째 줄 {1}번째 칸: {2}");
const AT_LINE: Phrase<2> = Phrase::new("line {0}: {1}", "{0}번째 줄: {1}");
const NOTHING_MOVED: Phrase = Phrase::new("Nothing moved.", "큐브는 그대로입니다.");

const HALF_ERASED: Phrase = Phrase::new(
    "Part of a letter is left here, as happens when Backspace erases only some bytes of Hangul. \
     Type the line again; stty iutf8 mends the terminal.",
    "글자의 일부가 남아 있습니다. 한글을 백스페이스로 지우면 이럴 수 있으니 다시 입력해 주세요. \
     stty iutf8을 실행하면 터미널이 고쳐집니다.",
);

/// What became of a faulty line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LineOutcome {
    /// Nothing was done.
    Refused,
    /// The game went around the mistake.
    CarriedOut,
}

pub(crate) fn report(
    page: Page,
    mode: Mode,
    place: Place,
    error: &LineError,
    source: Source,
    outcome: LineOutcome,
) -> String {
    let cause = cause_in(page.language, mode, place, error, source);
    let message = format!(
        "{cause} {}",
        consequence(page.language, place, error, outcome)
    );
    let message = message.trim_end();
    let number = source.number;
    let heading = match &error.span {
        _ if source.is_typed && page.on_terminal => message.to_owned(),
        Some(span) => page.fill(AT_COLUMN, [&number, &column(source.bytes, span), &message]),
        None if error.blame() == Blame::File || number == 0 => message.to_owned(),
        None => page.fill(AT_LINE, [&number, &message]),
    };
    let marked = |span| excerpt(source.bytes, span, page.columns);
    let picture = match &error.kind {
        LineErrorKind::Read(ReadErrorKind::State(error)) => suspects_sketch(page, mode, error),
        _ => None,
    };
    page.message(&heading) + &String::from_iter(error.span.iter().map(marked).chain(picture))
}

pub(crate) fn cause_in(
    language: Language,
    mode: Mode,
    place: Place,
    error: &LineError,
    source: Source,
) -> String {
    let culprit = quoted(error.span.clone().map_or(&[], |span| &source.bytes[span]));
    cause(
        language,
        mode,
        place,
        &error.kind,
        &culprit,
        source.is_typed,
    )
}

/// `culprit` is the text at fault.
pub(crate) fn cause(
    language: Language,
    mode: Mode,
    place: Place,
    kind: &LineErrorKind,
    culprit: &str,
    is_typed: bool,
) -> String {
    use LineErrorKind::*;
    match kind {
        Refusal(refusal) => program::worded(language, &refusal.message),
        Read(kind) if is_typed && kind.is_not_utf8() => language.say(HALF_ERASED),
        Read(kind) => read_error(language, mode, place, kind, culprit),
        Playable(warning) => parse_error(language, place, warning.first.kind, culprit),
        Entry(kind) => entry_error(language, mode, *kind, culprit),
        Search(error) => search_error(language, *error),
        Store(error) => store_error(language, error),
        Import(path, error) => import_error(language, path_text(path), error),
    }
}

/// It is worth saying that nothing moved where the line looked like moves.
fn consequence(
    language: Language,
    place: Place,
    error: &LineError,
    outcome: LineOutcome,
) -> String {
    let may_be_moves = matches!(error.blame(), Blame::Text | Blame::Usage);
    match (&error.kind, outcome) {
        (LineErrorKind::Playable(warning), LineOutcome::CarriedOut) => {
            played_around(language, place, warning)
        }
        (LineErrorKind::Read(ReadErrorKind::State(_)), _) => String::new(),
        (_, LineOutcome::Refused) if may_be_moves && place == Place::Game => {
            language.say(NOTHING_MOVED)
        }
        _ => String::new(),
    }
}
