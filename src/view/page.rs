//! A page says how text is set on one stream, and fits text to its columns.

use std::fmt::{self, Display};

use super::canvas::WIDTH;
use crate::cube::Mode;
use crate::text::{Language, Phrase, Words, joined, width};

/// All that the wording of an answer depends on.
#[derive(Clone, Copy)]
pub(crate) struct Page {
    pub(crate) language: Language,
    pub(crate) mode: Mode,
    pub(crate) place: Place,
    /// Lines of prose are at most this wide.
    pub(crate) columns: usize,
    pub(crate) colored: bool,
    pub(crate) on_terminal: bool,
    pub(crate) format: Format,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    Text,
    /// Only answers and errors, as `--quiet` asks.
    Quiet,
    Json,
}

/// Where the player is, and so which commands advice can name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Place {
    Shell,
    Game,
    Timer,
}

/// A line of input, with its number from 1.
#[derive(Clone, Copy)]
pub(crate) struct Source<'a> {
    pub(crate) number: u64,
    pub(crate) bytes: &'a [u8],
    /// The line comes from a terminal rather than a file.
    pub(crate) is_typed: bool,
}

impl<'a> Source<'a> {
    /// Makes the source for a line that does not come straight from the input.
    pub(crate) fn new(number: u64, bytes: &'a [u8]) -> Self {
        Self {
            number,
            bytes,
            is_typed: false,
        }
    }
}

impl Page {
    pub(crate) fn is_json(self) -> bool {
        self.format == Format::Json
    }

    /// Says whether prompts, nets and advice are printed.
    pub(crate) fn is_talkative(self) -> bool {
        self.format == Format::Text && self.place != Place::Shell
    }

    /// Says whether the cube is drawn as it is held, without being asked for.
    pub(crate) fn has_pictures(self) -> bool {
        self.colored && self.on_terminal && self.format == Format::Text && self.columns >= WIDTH
    }

    pub(crate) fn text(self, phrase: Phrase) -> &'static str {
        self.language.text(phrase)
    }

    pub(crate) fn say(self, phrase: Phrase) -> String {
        self.language.say(phrase)
    }

    pub(crate) fn fill<const N: usize>(self, phrase: Phrase<N>, values: [&dyn Words; N]) -> String {
        self.language.fill(phrase, values)
    }

    /// Wraps a text in which each line is a paragraph.
    pub(crate) fn prose(self, text: &str) -> String {
        self.with_margin("", text)
    }

    pub(crate) fn line(self, phrase: Phrase) -> String {
        self.prose(self.text(phrase))
    }

    #[inline(never)]
    pub(crate) fn with_margin(self, margin: &str, text: &str) -> String {
        let wrap = |paragraph| self.hanging([margin; 2], paragraph);
        text.split('\n').map(wrap).collect()
    }

    /// Breaks a paragraph at spaces. One margin starts its first line, and the other its later ones.
    pub(crate) fn hanging(self, [first, margin]: [&str; 2], paragraph: &str) -> String {
        let mut text = first.to_owned();
        let mut column = width(first);
        for (index, word) in words(paragraph).enumerate() {
            let length = width(word);
            if (index > 0 || column > width(margin)) && column + 1 + length > self.columns {
                text.truncate(text.trim_end().len());
                text.extend(["\n", margin]);
                column = width(margin);
            } else if index > 0 {
                text.push(' ');
                column += 1;
            }
            text += word;
            column += length;
        }
        text.replace(TIE, " ") + "\n"
    }

    /// Sets a row of a table. Further lines of the text hang under its first, if there is room.
    pub(crate) fn row(self, head: &str, text: &str) -> String {
        let indent = width(head);
        let longest = words(text).map(width).max().unwrap_or(0);
        let has_room = indent + longest.max(indent + 1) <= self.columns;
        let indent = if has_room { indent } else { 4 };
        self.hanging([head, &" ".repeat(indent)], text)
    }

    /// Sets rows in columns, two spaces apart. The first `left` columns are aligned left, and the
    /// others right. A last column that is aligned left wraps under itself.
    pub(crate) fn table(
        self,
        rows: impl IntoIterator<Item: Into<Vec<String>>>,
        left: usize,
    ) -> String {
        self.columns_of(rows.into_iter().map(Into::into).collect(), left)
    }

    #[inline(never)]
    fn columns_of(self, rows: Vec<Vec<String>>, left: usize) -> String {
        let widest = |column: usize| {
            let cells = rows.iter().filter_map(|row| row.get(column));
            cells.map(|cell| width(cell)).max()
        };
        let widths = Vec::from_iter((0..).map_while(widest));
        rows.iter()
            .map(|row| self.table_row(row, &widths, left))
            .collect()
    }

    fn table_row(self, cells: &[String], widths: &[usize], left: usize) -> String {
        let mut line = String::new();
        for (column, cell) in cells.iter().enumerate() {
            let gap = " ".repeat(widths[column] - width(cell));
            if column >= left {
                line += &format!("{gap}{cell}  ");
            } else if column + 1 < cells.len() || width(&line) + width(cell) <= self.columns {
                line += &format!("{cell}{gap}  ");
            } else {
                return self.row(&line, cell);
            }
        }
        line.trim_end().to_owned() + "\n"
    }

    /// Sets terms after a margin, and what they mean in a second column.
    pub(crate) fn glossary(
        self,
        margin: &str,
        rows: impl IntoIterator<Item = (impl Words, impl Words)>,
    ) -> String {
        let rows = rows.into_iter().map(|(term, meaning)| {
            [
                margin.to_owned() + &term.words(self.language),
                meaning.words(self.language),
            ]
        });
        self.table(rows, 2)
    }

    /// Sets two blocks of lines side by side, however wide that is.
    pub(crate) fn beside(mut self, left: &str, right: &str) -> String {
        let blocks = [left, right].map(|block| Vec::from_iter(block.lines()));
        let row = |at| {
            blocks
                .each_ref()
                .map(|lines| String::from(*lines.get(at).unwrap_or(&"")))
        };
        self.columns = usize::MAX;
        self.table((0..blocks[0].len().max(blocks[1].len())).map(row), 2)
    }

    /// Sets cells in a table of as many columns as fit.
    pub(crate) fn grid(self, cells: &[String]) -> String {
        let widest = cells.iter().map(|cell| width(cell) + 2).max().unwrap_or(1);
        self.table(cells.chunks((self.columns / widest).max(1)), usize::MAX)
    }

    /// Wraps long lines on a terminal, which would else break them in the middle of a move.
    pub(crate) fn fitted(self, text: String) -> String {
        let fitted = |line: &str| match line.split_once("// ") {
            _ if width(line) <= self.columns || line.contains('\x1b') => format!("{line}\n"),
            Some(("", comment)) => self.with_margin("// ", &with_commands_tied(comment)),
            Some((moves, comment)) => {
                self.prose(moves.trim_end()) + &self.with_margin("// ", comment)
            }
            None => self.prose(line),
        };
        if self.on_terminal {
            text.lines().map(fitted).collect()
        } else {
            text
        }
    }

    /// Returns one line for programs to read, or wrapped lines on a terminal.
    pub(crate) fn message(self, text: &str) -> String {
        if self.on_terminal {
            self.prose(text)
        } else {
            format!("{text}\n")
        }
    }
}

/// The width of a pipe, and of a terminal that does not tell its own.
pub(crate) const COLUMNS: usize = 79;

/// A tie holds words together where a line breaks, and is printed as a space.
pub(crate) const TIE: &str = "\u{a0}";

/// Between backticks, a space within this many characters breaks no line, as in `help method 1`.
const LONGEST_TIED: usize = 12;

/// Something short to type, between backticks, counts as one word.
fn words(paragraph: &str) -> impl Iterator<Item = &str> {
    let mut open = None;
    paragraph.split(move |character: char| {
        open = match (character, open) {
            ('`', None) => Some(0),
            ('`', Some(_)) => None,
            (_, length) => length.map(|length| length + 1),
        };
        character == ' ' && open.is_none_or(|length| length > LONGEST_TIED)
    })
}

/// A command that was broken behind `//` could not be copied.
fn with_commands_tied(comment: &str) -> String {
    let parts = comment.split('`').zip([" ", TIE].iter().cycle());
    joined(parts.map(|(part, space)| part.replace(' ', space)), "`")
}

/// Sets lines of `moves // comment`, with the comments in one column.
pub(crate) fn annotated(rows: impl IntoIterator<Item = [String; 2]>) -> String {
    let rows = Vec::from_iter(rows);
    let columns = rows
        .iter()
        .map(|[moves, _]| width(moves))
        .max()
        .unwrap_or(0);
    let line =
        |[moves, comment]: &[String; 2]| format!("{} // {comment}\n", padded(moves, columns));
    rows.iter().map(line).collect()
}

pub(crate) fn padded(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

/// Items with a space between them, written one at a time: there may be millions.
pub(crate) struct Spaced<I>(pub(crate) I);

impl<I: Iterator<Item: Display> + Clone> Display for Spaced<I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut items = self.0.clone();
        items.next().map_or(Ok(()), |first| first.fmt(f))?;
        items.try_for_each(|item| write!(f, " {item}"))
    }
}

pub(crate) fn or_dash(value: Option<impl ToString>) -> String {
    value.map_or("-".to_owned(), |value| value.to_string())
}

/// Returns `1.25` for 1,250 milliseconds.
pub(crate) fn seconds(milliseconds: u64) -> String {
    format!("{}.{:02}", milliseconds / 1000, milliseconds % 1000 / 10)
}
