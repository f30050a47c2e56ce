//! Words the report on a faulty line, as text and as JSON.

use super::net::{StickerCell, StickerMark, named_net};
use super::page::{Page, Place, Source};
use crate::cube::Sticker;
use crate::error::{Blame, Error, Evidence, Mistyped};
use crate::formats::json::Value;
use crate::text::{Phrase, column, excerpt};

const AT_COLUMN: Phrase<3> = Phrase::new("line {0}, column {1}: {2}", "{0}번째 줄 {1}번째 칸: {2}");
const AT_LINE: Phrase<2> = Phrase::new("line {0}: {1}", "{0}번째 줄: {1}");
const NOTHING_MOVED: Phrase = Phrase::new("Nothing moved.", "큐브는 그대로입니다.");
const HALF_ERASED: Phrase = Phrase::new(
    "Part of a letter is left here, as happens when Backspace erases only some bytes of Hangul. \
     Type the line again; stty iutf8 mends the terminal.",
    "글자의 일부가 남아 있습니다. 한글을 백스페이스로 지우면 이럴 수 있으니 다시 입력해 주세요. \
     stty iutf8을 실행하면 터미널이 고쳐집니다.",
);

const TYPE_FIX: Phrase = Phrase::new(
    "Type `fix` to mend that and load the cube.",
    "`fix`를 입력하면 그렇게 고쳐서 불러옵니다.",
);

const PICK_FIX: Phrase = Phrase::new(
    "Type `fix 1` for the first of these, and so on.",
    "첫 번째가 맞으면 `fix 1`처럼 번호를 붙여 입력하세요.",
);

impl Error {
    /// Words the error, with what became of its line, and shows the place.
    pub(crate) fn text(&self, page: Page, source: Source, outcome: &str) -> String {
        let message = format!("{} {outcome}", self.worded(page, source));
        let heading = self.located(page, source, message.trim_end().to_owned());
        let marked = self
            .span
            .iter()
            .map(|span| excerpt(source.bytes, span, page.columns));
        let picture = self
            .mistyped()
            .and_then(|mistyped| suspects_sketch(page, mistyped));
        page.message(&heading) + &String::from_iter(marked.chain(picture))
    }

    /// Adds the line and column to a message, except at a live prompt, where the caret shows them.
    fn located(&self, page: Page, source: Source, message: String) -> String {
        let number = source.number;
        match &self.span {
            _ if source.is_typed && page.on_terminal => message,
            Some(span) => page.fill(AT_COLUMN, [&number, &column(source.bytes, span), &message]),
            None if self.blame == Blame::File || number == 0 => message,
            None => page.fill(AT_LINE, [&number, &message]),
        }
    }

    pub(crate) fn worded(&self, page: Page, source: Source) -> String {
        let is_in_game = page.place == Place::Game;
        let cause = self.cause(page.language, source.bytes, is_in_game);
        match self
            .mistyped()
            .filter(|_| is_in_game)
            .map(|state| state.repaired.len())
        {
            _ if source.is_typed && self.code == "not_utf8" => page.say(HALF_ERASED),
            None | Some(0) => cause,
            Some(1) => format!("{cause} {}", page.text(TYPE_FIX)),
            Some(_) => format!("{cause} {}", page.text(PICK_FIX)),
        }
    }

    /// That nothing moved is said only of a line that looked like moves.
    pub(super) fn consequence(&self, page: Page) -> &'static str {
        let may_be_moves =
            matches!(self.blame, Blame::Text | Blame::Usage) && self.mistyped().is_none();
        if may_be_moves && page.place == Place::Game {
            page.text(NOTHING_MOVED)
        } else {
            ""
        }
    }

    pub(crate) fn json(&self, page: Page, source: Source) -> Value<'static> {
        let (line, column) = match self.evidence.as_deref() {
            Some(Evidence::InFile(place)) => place.unzip(),
            _ => (
                Some(source.number as usize),
                self.span.as_ref().map(|span| column(source.bytes, span)),
            ),
        };
        Value::Object(vec![
            ("code", Value::text(self.code)),
            ("message", Value::text(self.worded(page, source))),
            ("line", line.into()),
            ("column", column.into()),
        ])
    }
}

/// Draws the stickers as they were typed, with the suspects marked.
fn suspects_sketch(page: Page, mistyped: &Mistyped) -> Option<String> {
    let cell = |sticker: Sticker| {
        let (letter, color) = mistyped.stickers[sticker as usize];
        let is_suspect = mistyped.suspects.contains(&sticker);
        let mark = if is_suspect {
            StickerMark::Square
        } else {
            StickerMark::None
        };
        StickerCell {
            letter,
            color: Some(color),
            mark,
        }
    };
    mistyped.suspects.first().map(|_| named_net(page, &cell))
}
