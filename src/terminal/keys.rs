//! Turns a terminal's bytes into keys: UTF-8, control keys, escape sequences, pastes, and kitty's
//! keyboard protocol, by which some terminals tell of releases.

use std::ops::Range;
use std::time::Duration;

/// A terminal that can tell of releases answers with [`Key::HasReleases`].
pub(crate) const ASK_FOR_RELEASES: &str = "\x1b[?u";

const ESCAPE: u8 = 0x1b;
const BACKSPACE: u8 = 0x7f;
/// No key's sequence has more bytes than this.
const LONGEST_SEQUENCE: usize = 256;
/// Bits of a sequence's modifiers, less one.
const SHIFT: u32 = 1;
const ALT: u32 = 2;
const CONTROL: u32 = 4;
/// Kitty numbers a key's events: 1 is a press, 2 a repeat and 3 a release.
const PRESS: u32 = 1;
const RELEASE: u32 = 3;
/// Kitty gives these numbers to the keys without a character, and to the locks and modifiers.
const OTHER_KEYS: Range<u32> = 57_344..63_744;
const MODIFIER_KEYS: [Range<u32>; 2] = [57_358..57_361, 57_441..57_455];
/// The keypad's keys are numbered from here on, and type the bytes of `KEYPAD`.
const KEYPAD_START: u32 = 57_399;
const KEYPAD: &[u8] = b"0123456789./*-+\r=,\x02\x06\x10\x0e";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    /// A space or a tab that is part of a paste is text too.
    Text(char),
    Space,
    Tab,
    Enter,
    /// A line ends within a paste.
    LineEnd,
    /// A paste begins.
    Paste,
    Go(Motion),
    Erase(Motion),
    Up,
    Down,
    /// Ctrl-C, Ctrl-D, Ctrl-Z, Ctrl-L and Ctrl-R.
    Interrupt,
    EndOfInput,
    Suspend,
    ClearScreen,
    SearchBack,
    /// The host sends this as Ctrl-^ when the program comes back from a suspension.
    Redraw,
    Escape,
    /// Ctrl-Y.
    Yank,
    Other,
    /// A terminal answers this if it can tell of releases.
    HasReleases,
    /// The space bar, from a terminal that will tell of its release.
    SpacePressed,
    SpaceReleased,
}

/// A motion leads from the cursor to another place in its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Motion {
    Left,
    Right,
    WordLeft,
    WordRight,
    Start,
    End,
}

use Key::{Erase, Go};
use Motion::{End, Left, Right, Start, WordLeft, WordRight};

/// Each key is listed with the letter that is pressed with Ctrl.
#[rustfmt::skip]
const CONTROL_KEYS: [(char, Key); 20] = [
    ('a', Go(Start)), ('b', Go(Left)), ('c', Key::Interrupt), ('d', Key::EndOfInput),
    ('e', Go(End)), ('f', Go(Right)), ('h', Erase(Left)), ('i', Key::Tab), ('j', Key::Enter),
    ('k', Erase(End)), ('l', Key::ClearScreen), ('m', Key::Enter), ('n', Key::Down), ('p', Key::Up),
    ('u', Erase(Start)), ('w', Erase(WordLeft)), ('y', Key::Yank), ('z', Key::Suspend),
    ('r', Key::SearchBack), ('~', Key::Redraw),
];

enum KeyToken {
    Key(Key),
    /// Kitty's protocol wraps what an input method has composed in one sequence.
    Text(String),
    PasteEnd,
    Nothing,
}

/// The bytes that have come, of which it makes keys.
#[derive(Default)]
pub(crate) struct Keys {
    bytes: Vec<u8>,
    /// How many of the bytes have been decoded.
    taken: usize,
    pub(crate) is_pasting: bool,
    /// The last key was CR, so an LF still belongs to it.
    after_return: bool,
    /// The first and the latest of the unread bytes came at these times.
    arrivals: [Duration; 2],
}

impl Keys {
    pub(crate) fn add(&mut self, bytes: &[u8], now: Duration) {
        self.bytes.drain(..std::mem::take(&mut self.taken));
        if self.bytes.is_empty() {
            self.arrivals[0] = now;
        }
        self.arrivals[1] = now;
        self.bytes.extend(bytes);
    }

    pub(crate) fn unread(&self) -> &[u8] {
        &self.bytes[self.taken..]
    }

    /// Returns the next key and the time at which its first byte came, once all its bytes have.
    pub(crate) fn take(&mut self) -> Option<(Key, Duration)> {
        loop {
            let (token, length) = token(self.unread())?;
            let first = self.unread()[0];
            self.taken += length;
            let follows_return = std::mem::replace(&mut self.after_return, first == b'\r');
            match token {
                KeyToken::Key(_) if first == b'\n' && follows_return => {}
                KeyToken::Key(key) => return Some((self.as_meant(key), self.take_arrival())),
                KeyToken::Text(text) => _ = self.bytes.splice(self.taken..self.taken, text.bytes()),
                KeyToken::PasteEnd => self.is_pasting = false,
                KeyToken::Nothing => {}
            }
        }
    }

    /// Takes the bytes that are left when no more come as the Escape key.
    pub(crate) fn give_up(&mut self) -> Option<(Key, Duration)> {
        self.unread().first()?;
        self.taken = self.bytes.len();
        Some((Key::Escape, self.take_arrival()))
    }

    fn take_arrival(&mut self) -> Duration {
        let [first, latest] = self.arrivals;
        self.arrivals = [latest; 2];
        first
    }

    /// A paste is text, and edits nothing. An unmarked one shows by more text coming at once.
    fn as_meant(&mut self, key: Key) -> Key {
        self.is_pasting = key == Key::Paste || self.is_pasting && key != Key::Interrupt;
        let is_text = |&byte: &u8| byte > b' ' && byte != BACKSPACE;
        let mut later = self.unread().iter().take(LONGEST_SEQUENCE);
        let is_followed = later
            .find(|byte| !byte.is_ascii_whitespace())
            .is_some_and(is_text);
        match key {
            Key::Space if self.is_pasting || is_followed => Key::Text(' '),
            Key::Tab if self.is_pasting || self.unread().first().is_some_and(is_text) => {
                Key::Text('\t')
            }
            Key::Enter if self.is_pasting || is_followed => Key::LineEnd,
            Key::Text(_) | Key::Paste => key,
            _ if self.is_pasting => Key::Other,
            _ => key,
        }
    }
}

/// Returns the first token, and how many bytes it takes.
fn token(bytes: &[u8]) -> Option<(KeyToken, usize)> {
    let (key, length) = match *bytes {
        [] | [ESCAPE] | [ESCAPE, b'[', b'['] => return None,
        // Linux's console sends its function keys like this.
        [ESCAPE, b'[', b'[', ..] => (Key::Other, 4),
        [ESCAPE, b'[' | b'O', ..] => return sequence(bytes),
        [ESCAPE, byte @ b' '..=BACKSPACE, ..] => (with_alt(byte.into()), 2),
        [byte @ ..0x80, ..] => (plain(byte.into()), 1),
        _ => character(bytes)?,
    };
    Some((KeyToken::Key(key), length))
}

/// Bytes that are no UTF-8 become a character that is no move, so that they are reported.
fn character(bytes: &[u8]) -> Option<(Key, usize)> {
    let start = &bytes[..bytes.len().min(4)];
    if let Some(first) = start.utf8_chunks().next()?.valid().chars().next() {
        return Some((Key::Text(first), first.len_utf8()));
    }
    let length = str::from_utf8(start).err()?.error_len()?;
    Some((Key::Text(char::REPLACEMENT_CHARACTER), length))
}

fn plain(character: char) -> Key {
    match character {
        ' ' => Key::Space,
        '\x1b' => Key::Escape,
        '\x7f' => Erase(Left),
        ..' ' => with_control(char::from(character as u8 | 0x60)),
        _ => Key::Text(character),
    }
}

fn with_control(letter: char) -> Key {
    let known = CONTROL_KEYS.iter().find(|row| row.0 == letter);
    known.map_or(Key::Other, |row| row.1)
}

fn with_alt(character: char) -> Key {
    match character {
        'b' => Go(WordLeft),
        'f' => Go(WordRight),
        'd' => Erase(WordRight),
        '\x7f' => Erase(WordLeft),
        _ => Key::Other,
    }
}

/// Reads `ESC [`, parameters, and a last byte, which rxvt makes `$` for a key with Shift. A
/// sequence that breaks off is no key.
fn sequence(bytes: &[u8]) -> Option<(KeyToken, usize)> {
    let is_parameter = |byte: &&u8| (b' '..b'@').contains(byte) && **byte != b'$';
    let parameters = bytes[2..].iter().take(LONGEST_SEQUENCE);
    let end = 2 + parameters.take_while(is_parameter).count();
    let last = *bytes.get(end)?;
    if !(b'@'..=b'~').contains(&last) && last != b'$' {
        return Some((KeyToken::Nothing, end));
    }
    let parameters = String::from_utf8_lossy(&bytes[2..end]);
    Some((meaning(Parameters(&parameters), last), end + 1))
}

/// A sequence's parameters are `NUMBER:SHIFTED:LATIN;MODIFIERS:EVENT;TEXT`. Any may be missing.
struct Parameters<'a>(&'a str);

impl Parameters<'_> {
    fn parts(&self, field: usize) -> impl Iterator<Item = Option<u32>> {
        let field = self.0.split(';').nth(field).unwrap_or_default();
        field.split(':').map(|part| part.parse().ok())
    }

    fn get(&self, field: usize, part: usize) -> Option<u32> {
        self.parts(field).nth(part)?
    }

    fn has(&self, modifiers: u32) -> bool {
        self.get(1, 0).unwrap_or(1).saturating_sub(1) & modifiers != 0
    }

    fn text(&self) -> String {
        let characters = self.parts(2).flatten().filter_map(char::from_u32);
        characters
            .filter(|character| !character.is_control())
            .collect()
    }
}

/// Repeats and releases are asked for only while the line is empty, where they type nothing.
fn meaning(parameters: Parameters, last: u8) -> KeyToken {
    let number = parameters.get(0, 0).unwrap_or(1);
    let is_answer = parameters.0.starts_with('?');
    KeyToken::Key(
        match (last, number, parameters.get(1, 1).unwrap_or(PRESS)) {
            (b'u', ..) if is_answer => Key::HasReleases,
            _ if is_answer => return KeyToken::Nothing,
            (b'u', 32, PRESS) => Key::SpacePressed,
            (b'u', 32, RELEASE) => Key::SpaceReleased,
            (b'~', 200, _) => Key::Paste,
            (b'~', 201, _) => return KeyToken::PasteEnd,
            (b'u', _, PRESS) => return numbered(number, &parameters),
            (.., PRESS) => special(last, number, parameters.has(ALT | CONTROL)),
            _ => return KeyToken::Nothing,
        },
    )
}

/// Reads a key as kitty's protocol sends it, by the number of its character.
fn numbered(number: u32, parameters: &Parameters) -> KeyToken {
    let on_keypad = number
        .checked_sub(KEYPAD_START)
        .and_then(|at| KEYPAD.get(at as usize));
    // A key of another script also has the number that a Latin layout has in its place.
    let latin = parameters.get(0, 2).filter(|_| number > 0x7f);
    let shifted = parameters.get(0, 1).filter(|_| parameters.has(SHIFT));
    let character = |other: Option<u32>| char::from_u32(other.unwrap_or(number));
    let key = match (on_keypad, parameters.text()) {
        (Some(&byte), _) => Some(plain(byte.into())),
        _ if MODIFIER_KEYS.iter().any(|keys| keys.contains(&number)) => return KeyToken::Nothing,
        _ if OTHER_KEYS.contains(&number) => None,
        _ if parameters.has(CONTROL) => character(latin).map(with_control),
        (_, text) if !text.is_empty() => return KeyToken::Text(text),
        _ if parameters.has(ALT) => character(latin).map(with_alt),
        _ => character(shifted).map(plain),
    };
    KeyToken::Key(key.unwrap_or(Key::Other))
}

fn special(last: u8, number: u32, by_word: bool) -> Key {
    match (last, number) {
        (b'A', _) => Key::Up,
        (b'B', _) => Key::Down,
        (b'C', _) if by_word => Go(WordRight),
        (b'D', _) if by_word => Go(WordLeft),
        (b'c', _) => Go(WordRight),
        (b'd', _) => Go(WordLeft),
        (b'C', _) => Go(Right),
        (b'D', _) => Go(Left),
        (b'H', _) | (b'~' | b'^' | b'$', 1 | 7) => Go(Start),
        (b'F', _) | (b'~' | b'^' | b'$', 4 | 8) => Go(End),
        (b'~', 3) if by_word => Erase(WordRight),
        (b'~', 3) => Erase(Right),
        (b'M', _) => Key::Enter,
        _ => Key::Other,
    }
}
