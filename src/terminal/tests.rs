use std::time::Duration;

use crate::text::character_width;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::*;

const WORDS: [&str; 9] = [
    "eo",
    "eocross",
    "eoline",
    "undo",
    "힌트",
    "--lang",
    "Ga",
    "\"one hand\"",
    "files/",
];

/// Returns the lines that some reads give, and last what is left, with `|` for the cursor.
fn typed(reads: &[&[u8]]) -> Vec<String> {
    let mut keys = Keys::default();
    let mut editor = Editor::default();
    let mut lines = Vec::new();
    for bytes in reads {
        keys.add(bytes, Duration::ZERO);
        while let Some((key, _)) = keys.take() {
            lines.extend(outcome(&mut editor, key));
        }
    }
    let (before, after) = editor.line.split_at(editor.cursor);
    lines.push(format!("{before}|{after}"));
    lines
}

fn outcome(editor: &mut Editor, key: Key) -> Option<String> {
    Some(
        match editor.press(key, |_, _| WORDS.map(String::from).to_vec()) {
            KeyOutcome::None => return None,
            KeyOutcome::Ends(Arrival::Line) => editor.finish(),
            KeyOutcome::Clear => format!("not {}", editor.clear()),
            KeyOutcome::Ends(other) => format!("{other:?}"),
            other => format!("{other:?}"),
        },
    )
}

#[rustfmt::skip]
const CASES: &[(&str, &[&str])] = &[
    ("R U\x1b[DF \x1b[C", &["R F U|"]),
    ("R U\x1b[HD \x1bOF B\x1b[1~", &["|D R U B"]),
    ("R U B\x01\x06\x06\x1b[3~\x05\x02", &["R  |B"]),
    ("F F\x15R U2  \x17L", &["R L|"]),
    ("R U F D\x1b[1;5D\x1bb\x0b", &["R U |"]),
    ("R U2 F\x01\x1b[1;3C\x1bd\x1bf\x1b\x7f", &["R |"]),
    ("힌트e\u{301}\x7f\x7fR", &["힌R|"]),
    ("e\u{301}R\x01\x1b[C", &["e\u{301}|R"]),
    ("\x7f\x1b[D\x1b[3~\x1b[C\x1b[A\x1b[B\x1b[15~\x1b[[A\x07", &["|"]),
    ("R\r\nU\n\nF\r", &["R", "U", "", "F", "|"]),
    ("R\rU\rU\r \rF\x1b[A\x1b[A\x1b[A", &["R", "U", "U", " ", "R|"]),
    ("R\rF\x10\x0e\x0e", &["R", "F|"]),
    ("R U\x03\x03", &["not R U", "Interrupt", "|"]),
    ("RU\x02\x04\x04\x7f\x04", &["EndOfInput", "|"]),
    ("un\t", &["undo |"]),
    ("find e\t", &["find eo|"]),
    ("힌\t", &["힌트 |"]),
    ("--lang=eol\t", &["--lang=eoline |"]),
    ("eo\t\t", &["List([\"eo\", \"eocross\", \"eoline\"])", "eo|"]),
    ("R\t\t", &["R|"]),
    ("case g\t", &["case Ga |"]),
    ("on\t", &["\"one hand\" |"]),
    ("\"one h\t", &["\"one hand\" |"]),
    ("fi\t", &["files/|"]),
    ("R U\x1b[7~D \x1b[8~ B\x1b[7$\x1bOc", &["D| R U B"]),
    ("R U2\rF U2\rD\r\x12U2\x12\r", &["R U2", "F U2", "D", "R U2", "|"]),
    ("R U\rF\rB\x12Ux\x7f\x1b[D2", &["R U", "F", "R 2|U"]),
    ("R U2\rF U\r\x12U2\x7f\r", &["R U2", "F U", "F U", "|"]),
    ("R U\rB\x12U\x03", &["R U", "B|"]),
    ("\x1b[57441;2u\x1b[114:82;2u\x1b[0;;55180:53944u\x1b[57400;129u\x1b[57409;129u", &["R힌트1.|"]),
    ("\x1b[200~un\t\x15\rF\x1b[D\x1b[201~\x02", &["un\t", "|F"]),
    ("R\x1b[117;5u\x1b[117;5:3uF\x1b[1;1:3D\x1b[32u\x1b[?62;c\x1b[57414u", &["F ", "|"]),
];

#[test]
fn keys_edit_the_line_however_their_bytes_arrive() {
    for &(keys, expected) in CASES {
        assert_eq!(typed(&[keys.as_bytes()]), expected, "{keys:?}");
        let singly = Vec::from_iter(keys.as_bytes().chunks(1));
        assert_eq!(typed(&singly), expected, "{keys:?}");
    }
}

#[test]
fn a_tab_with_text_right_behind_it_was_pasted() {
    assert_eq!(typed(&[b"un\tR"]), ["un\tR|"]);
    assert_eq!(typed(&[b"un\t", b"R"]), ["undo R|"]);
}

#[test]
fn broken_bytes_show_and_swallow_no_move() {
    assert_eq!(typed(&[b"\xed\x9eR\xffU"]), ["\u{fffd}R\u{fffd}U|"]);
    assert_eq!(typed(&[b"R\x1b[1\rU"]), ["R", "U|"]);
}

/// A terminal that knows the few codes that a drawing may use. A wide character's second cell is
/// empty.
#[derive(Default)]
struct Screen {
    columns: usize,
    cells: Vec<String>,
    cursor: usize,
    /// The row is full, and the cursor is still on its last cell.
    is_full: bool,
}

impl Screen {
    fn write(&mut self, output: &str) {
        let mut parts = output.split("\x1b[");
        parts.next().unwrap().chars().for_each(|c| self.put(c));
        for part in parts {
            let (count, rest) = part.split_at(part.find(char::is_alphabetic).unwrap());
            self.command(&rest[..1], count.parse().unwrap_or(0));
            rest[1..].chars().for_each(|c| self.put(c));
        }
    }

    fn command(&mut self, letter: &str, count: usize) {
        assert!(!self.is_full);
        match letter {
            "A" => self.cursor -= count * self.columns,
            "B" => self.cursor += count * self.columns,
            "C" if self.cursor % self.columns + count < self.columns => self.cursor += count,
            "D" if self.cursor % self.columns >= count => self.cursor -= count,
            "J" => self.cells.truncate(self.cursor),
            _ => panic!("{count}{letter}"),
        }
    }

    fn put(&mut self, character: char) {
        let width = character_width(character);
        let next = self.cursor + usize::from(std::mem::take(&mut self.is_full));
        if character == '\r' {
            self.cursor -= self.cursor % self.columns;
            return;
        }
        assert!(!character.is_control());
        let at = next + usize::from(next % self.columns + width > self.columns);
        self.cells
            .resize(self.cells.len().max(at + width), " ".into());
        self.cells[at..at + width].fill(String::new());
        self.cells[at] = character.into();
        self.is_full = (at + width).is_multiple_of(self.columns);
        self.cursor = at + width - usize::from(self.is_full);
    }

    /// Returns the screen's text, and the cursor's cell.
    fn seen(&self) -> (String, usize) {
        let text = self.cells.concat().trim_end().to_owned();
        (text, self.cursor + usize::from(self.is_full))
    }
}

fn screen(columns: usize, output: &str) -> Screen {
    let mut screen = Screen {
        columns,
        ..Screen::default()
    };
    screen.write(output);
    screen
}

#[test]
fn the_screen_shows_the_line_and_the_cursor_after_any_keys() {
    let presses = [
        "R", "U'", "힌", "트 ", "\x7f", "\x02", "\x02", "\x06", "\x01", "\x05", "\x17", "\x1b[3~",
    ];
    let mut chance = Xoshiro256PlusPlus::seed_from_u64(1);
    for columns in [7, 8, 11, 20] {
        let mut shown = screen(columns, "");
        let mut drawing = Drawing::default();
        let mut keys = Keys::default();
        let mut editor = Editor::default();
        for _ in 0..600 {
            let press = presses[chance.next_u64() as usize % presses.len()];
            keys.add(press.as_bytes(), Duration::ZERO);
            std::iter::from_fn(|| keys.take()).for_each(|(key, _)| _ = outcome(&mut editor, key));
            let (line, cursor) = (editor.line.as_str(), editor.cursor);
            shown.write(&drawing.change(Drawing::new("> ", line, cursor), columns));
            let afresh = |text| screen(columns, &format!("> {text}")).seen();
            assert_eq!(shown.seen(), (afresh(line).0, afresh(&line[..cursor]).1));
        }
    }
}

#[test]
fn typing_at_the_end_writes_only_what_is_typed_and_no_control_character() {
    let mut drawing = Drawing::new("> ", "R", 1);
    let line = "R\tU\u{9b}";
    let output = drawing.change(Drawing::new("> ", line, line.len()), 80);
    assert_eq!(output, " U\\u{9b}");
    assert_eq!(drawing.leave("^C", 80), "^C\n");
}
