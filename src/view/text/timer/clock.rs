//! The clock that stands in the prompt's place.

use std::time::Duration;

use crate::phrase::{Language, Phrase};
use crate::timer::{Bar, Dial, INSPECTION, Penalty, Time, inspection_penalty, last_call};
use crate::view::page::{Page, joined};

/// A narrower terminal gets plain digits. Ten minutes take so many columns in large ones.
const LARGE_COLUMNS: usize = 50;
const ROWS: usize = 5;
/// Each character, and its rows of square pixels from the top down.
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
const READY: Phrase = Phrase::new("Ready: let go to start. ", "준비: 손을 떼면 시작합니다. ");
const INSPECTING: Phrase<1> = Phrase::new("Inspection: {0}", "미리보기: {0}");
const CALL: Phrase<1> = Phrase::new("{0} seconds!", "{0}초!");

pub(crate) fn clock(page: Page, prompt: &str, dial: Dial) -> String {
    match dial {
        Dial::Waiting(Bar::Ready) => large(page, "0.0") + bar(page, Bar::Ready),
        Dial::Waiting(held) => format!("{prompt}{}", bar(page, held)),
        Dial::Inspecting(time, held) => {
            let line = inspection(page.language, time) + "  " + bar(page, held);
            large(page, &seconds_left(time).to_string()) + &line
        }
        Dial::Running(time, Penalty::NONE) => running(page, &tenths(time)),
        Dial::Running(time, late) => format!("{}{late} ", running(page, &tenths(time))),
    }
}

fn running(page: Page, digits: &str) -> String {
    if fits(page, digits) {
        large(page, digits) + "  "
    } else {
        format!("{digits}  ")
    }
}

fn bar(page: Page, bar: Bar) -> &'static str {
    match bar {
        Bar::Up => "",
        Bar::Pressed => page.text(KEEP_HOLDING),
        Bar::Ready => page.text(READY),
    }
}

fn fits(page: Page, digits: &str) -> bool {
    page.columns >= LARGE_COLUMNS && digits.len() <= "10:00.0".len()
}

/// Gives the rows of large digits, or nothing where they do not fit.
fn large(page: Page, digits: &str) -> String {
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
    (0..ROWS).filter(|_| fits(page, digits)).map(row).collect()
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
    INSPECTION.as_secs().saturating_sub(time.as_secs())
}

pub(super) fn inspection(language: Language, time: Duration) -> String {
    let left = seconds_left(time);
    let count = match (inspection_penalty(time), last_call(time)) {
        (Penalty::NONE, None) => left.to_string(),
        (Penalty::NONE, Some(call)) => format!("{left}   {}", language.fill(CALL, [&call])),
        (late, _) => late.to_string(),
    };
    language.fill(INSPECTING, [&count])
}
