//! Draws the clock that stands in the prompt's place.

use std::time::Duration;

use super::page::Page;
use crate::formats::time::{Penalty, Time};
use crate::text::{Language, Phrase, joined};
use crate::timer::{Bar, Dial, INSPECTION_TIME, Starter, inspection_penalty, last_call};

/// A terminal narrower than this gets plain digits, as ten minutes would not fit in large ones.
const LARGE_COLUMNS: usize = 50;
const ROWS: usize = 5;
/// Each character is listed with its rows of square pixels, from the top down.
#[rustfmt::skip]
const FONT: [(char, [&str; ROWS]); 12] = [
    ('0', ["###", "# #", "# #", "# #", "###"]), ('1', ["## ", " # ", " # ", " # ", "###"]),
    ('2', ["###", "  #", "###", "#  ", "###"]), ('3', ["###", "  #", "###", "  #", "###"]),
    ('4', ["# #", "# #", "###", "  #", "  #"]), ('5', ["###", "#  ", "###", "  #", "###"]),
    ('6', ["###", "#  ", "###", "# #", "###"]), ('7', ["###", "  #", "  #", "  #", "  #"]),
    ('8', ["###", "# #", "###", "# #", "###"]), ('9', ["###", "# #", "###", "  #", "###"]),
    ('.', [" ", " ", " ", " ", "#"]), (':', [" ", "#", " ", "#", " "]),
];

const KEEP_HOLDING: Phrase = Phrase::new(
    "Hold Space until ready... ",
    "준비될 때까지 누르고 계세요... ",
);
const TOO_SHORT: Phrase = Phrase::new(
    "Too short, not started. Hold Space until ready. ",
    "너무 짧아 시작하지 않았습니다. 준비될 때까지 누르세요. ",
);
const READY: Phrase = Phrase::new("Ready: let go to start. ", "준비: 손을 떼면 시작합니다. ");
const INSPECTING: Phrase<1> = Phrase::new("Inspection: {0}", "미리보기: {0}");
const CALL: Phrase<1> = Phrase::new("{0} seconds!", "{0}초!");
const MISSED: Phrase<1> = Phrase::new(
    "Nothing was recorded: this terminal does not tell when a key is let go, unless you hold Space \
     until it says ready. From press to press it was {0}; type that to keep it.",
    "기록하지 않았습니다. 이 터미널은 준비 표시가 나올 때까지 스페이스를 누르고 있어야 손을 뗀 때를 알 \
     수 있습니다. 두 번 누른 사이는 {0}입니다. 남기려면 이 값을 입력하세요.",
);
const NOT_ENTER: Phrase<1> = Phrase::new(
    "Nothing was recorded: after Enter, a letter does not stop the clock. From press to press it was \
     {0}; type that to keep it.",
    "기록하지 않았습니다. Enter로 시작하면 글자 키로는 멈추지 않습니다. 두 번 누른 사이는 {0}입니다. \
     남기려면 이 값을 입력하세요.",
);
const RUNNING: Phrase = Phrase::new("Go! Enter stops.", "시작! Enter로 멈춥니다.");
const LATE: Phrase<1> = Phrase::new(
    "The inspection was too long: {0}.",
    "미리보기가 길었습니다: {0}.",
);
pub(crate) const GIVEN_UP: Phrase = Phrase::new("Nothing was recorded.", "기록하지 않았습니다.");

/// Says that the clock runs, where it cannot be drawn.
pub(crate) fn started(page: Page, inspection: Penalty) -> String {
    match inspection {
        Penalty::NONE => page.line(RUNNING),
        late => page.prose(&page.fill(LATE, [&late])) + &page.line(RUNNING),
    }
}

/// Says why two presses so far apart have made no solve.
pub(crate) fn missed(page: Page, time: Time, starter: Starter) -> String {
    let phrase = match starter {
        Starter::Bar => MISSED,
        Starter::Enter => NOT_ENTER,
    };
    page.prose(&page.fill(phrase, [&time]))
}

pub(crate) fn clock(page: Page, prompt: &str, dial: Dial) -> String {
    match dial {
        Dial::Waiting(Bar::Ready) => large(page, "0.0") + bar(page, Bar::Ready),
        Dial::Waiting(held) => format!("{prompt}{}", bar(page, held)),
        Dial::Inspecting(time, held) => {
            let line = inspection(page.language, time) + "  " + bar(page, held);
            large(page, &seconds_left(time).to_string()) + &line
        }
        Dial::Running(time, late, phase) => {
            let digits = tenths(time);
            let rows = large(page, &digits);
            (if rows.is_empty() { digits } else { rows }) + "  " + &remarks(late, phase)
        }
    }
}

fn remarks(late: Penalty, (phase, phases): (usize, usize)) -> String {
    let mut remarks = String::new();
    if late != Penalty::NONE {
        remarks += &format!("{late} ");
    }
    if phases > 1 {
        remarks += &format!("{phase}/{phases} ");
    }
    remarks
}

fn bar(page: Page, bar: Bar) -> &'static str {
    match bar {
        Bar::Up => "",
        Bar::Pressed => page.text(KEEP_HOLDING),
        Bar::TooShort => page.text(TOO_SHORT),
        Bar::Ready => page.text(READY),
    }
}

/// Returns the rows of large digits, or nothing where they do not fit.
pub(crate) fn large(page: Page, digits: &str) -> String {
    let glyphs = digits
        .chars()
        .filter_map(|digit| FONT.iter().find(|glyph| glyph.0 == digit));
    let row = |row: usize| {
        let pixels = joined(glyphs.clone().map(|glyph| glyph.1[row]), " ");
        format!(
            "  {}\n",
            pixels.trim_end().replace(' ', "  ").replace('#', "██")
        )
    };
    let fits = page.columns >= LARGE_COLUMNS && digits.len() <= "1:00.00".len();
    (0..ROWS).filter(|_| fits).map(row).collect()
}

fn tenths(time: Duration) -> String {
    let millis = time.as_millis().try_into().unwrap_or(u32::MAX);
    let mut shown = Time {
        millis,
        penalty: Penalty::NONE,
    }
    .to_string();
    shown.pop();
    shown
}

fn seconds_left(time: Duration) -> u64 {
    INSPECTION_TIME.as_secs().saturating_sub(time.as_secs())
}

pub(crate) fn inspection(language: Language, time: Duration) -> String {
    let left = seconds_left(time);
    let count = match (inspection_penalty(time), last_call(time)) {
        (Penalty::NONE, None) => left.to_string(),
        (Penalty::NONE, Some(call)) => format!("{left}   {}", language.fill(CALL, [&call])),
        (late, _) => late.to_string(),
    };
    language.fill(INSPECTING, [&count])
}
