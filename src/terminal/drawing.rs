//! A drawing is the line on the screen. Only what has changed is written again, and always by moves
//! from the cursor, so that all that was printed before stays where it is.

use std::cmp::Ordering;

use crate::text::{character_width, escaped};

const ERASE_ONWARD: &str = "\x1b[J";
/// A terminal leaves its cursor on a full row until something more is written.
const NEXT_ROW: &str = " \r";

/// The text is a prompt and a line, as the screen shows them.
#[derive(Default)]
pub(crate) struct Drawing {
    text: String,
    /// The prompt's length and the cursor's offset are in bytes.
    prompt: usize,
    cursor: usize,
}

/// A row and a column, counted from the start of the prompt.
type ScreenPosition = (usize, usize);

impl Drawing {
    /// `cursor` is an offset in `line`, in bytes.
    pub(crate) fn new(prompt: &str, line: &str, cursor: usize) -> Self {
        let [before, after] = [&line[..cursor], &line[cursor..]].map(escaped);
        Self {
            prompt: prompt.len(),
            cursor: prompt.len() + before.len(),
            text: [prompt, &before, &after].concat(),
        }
    }

    /// Replaces the drawing, and returns what to write for that on a terminal of so many columns.
    pub(crate) fn change(&mut self, new: Self, columns: usize) -> String {
        let old = std::mem::replace(self, new);
        let place = |text: &str| end_of(text, columns);
        let from = place(&old.text[..old.cursor]);
        let to = place(&self.text[..self.cursor]);
        if old.text == self.text {
            return way(from, to);
        }
        let (kept, added) = self.text.split_at(self.kept_from(&old));
        let end = place(&self.text);
        let mut output = way(from, place(kept));
        if kept.len() < old.text.len() {
            output += ERASE_ONWARD;
        }
        output += added;
        if !added.is_empty() && end.1 == 0 {
            output += NEXT_ROW;
        }
        output + &way(end, to)
    }

    /// Counts the bytes at the start that can stay, without a character whose accents differ. A
    /// prompt that has changed, such as a clock, is written whole, for those who hear it read out.
    fn kept_from(&self, old: &Self) -> usize {
        let shared = common_start(&old.text, &self.text);
        let mut kept = shared.len();
        if old.text[kept..].starts_with(is_mark) || self.text[kept..].starts_with(is_mark) {
            kept = last_character(shared);
        }
        if kept < self.prompt { 0 } else { kept }
    }

    /// Leaves the line on the screen, with some text after it, and starts another row.
    pub(crate) fn leave(&mut self, suffix: &str, columns: usize) -> String {
        let text = self.text.clone() + suffix;
        let is_on_new_row = !text.is_empty() && end_of(&text, columns).1 == 0;
        let cursor = text.len();
        let output = self.change(
            Self {
                text,
                cursor,
                ..*self
            },
            columns,
        );
        *self = Self::default();
        output + if is_on_new_row { "" } else { "\n" }
    }
}

/// A wide character that does not fit on its row starts the next.
fn end_of(text: &str, columns: usize) -> ScreenPosition {
    let after = |(row, column): ScreenPosition, character: char| {
        let width = character_width(character);
        match (column + width).cmp(&columns) {
            _ if character == '\n' => (row + 1, 0),
            Ordering::Less => (row, column + width),
            Ordering::Equal => (row + 1, 0),
            Ordering::Greater => (row + 1, width),
        }
    };
    text.chars().fold((0, 0), after)
}

fn way(from: ScreenPosition, to: ScreenPosition) -> String {
    let along = |from: usize, to: usize, [back, forth]: [char; 2]| match to.cmp(&from) {
        Ordering::Less => format!("\x1b[{}{back}", from - to),
        Ordering::Equal => String::new(),
        Ordering::Greater => format!("\x1b[{}{forth}", to - from),
    };
    along(from.0, to.0, ['A', 'B']) + &along(from.1, to.1, ['D', 'C'])
}

/// Says whether a character is drawn on the one before it, as an accent is.
pub(super) fn is_mark(character: char) -> bool {
    character_width(character) == 0
}

/// Returns the offset of a text's last character, which its accents follow.
pub(super) fn last_character(text: &str) -> usize {
    text.rfind(|character| !is_mark(character)).unwrap_or(0)
}

pub(super) fn common_start<'a>(a: &'a str, b: &str) -> &'a str {
    let alike = a.chars().zip(b.chars()).take_while(|(a, b)| a == b);
    &a[..alike.map(|(character, _)| character.len_utf8()).sum()]
}
