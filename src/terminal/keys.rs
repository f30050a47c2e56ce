//! A terminal's bytes to keys: UTF-8, control keys, escape sequences, pastes, and kitty's keyboard
//! protocol, by which some terminals tell of releases.

/// A terminal that can tell of them answers with [`Key::HasReleases`].
pub(crate) const ASK_FOR_RELEASES: &str = "\x1b[?u";

const ESCAPE: u8 = 0x1b;
const BACKSPACE: u8 = 0x7f;
/// No key's sequence has more bytes.
const LONGEST_SEQUENCE: usize = 32;
/// In a sequence's modifiers, less one.
const ALT: u32 = 2;
const CONTROL: u32 = 4;
/// Kitty's numbers for a kind of event, and for a key that has no character.
const RELEASE: u32 = 3;
const KEYPAD_ENTER: u32 = 57_414;
const OTHER_KEYS: std::ops::Range<u32> = 57_344..63_744;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    /// Also a space or a tab that is part of a paste.
    Text(char),
    Space,
    Tab,
    Enter,
    Go(Motion),
    Erase(Motion),
    Up,
    Down,
    /// Ctrl-C, Ctrl-D, Ctrl-Z and Ctrl-L.
    Interrupt,
    EndOfInput,
    Suspend,
    Redraw,
    Escape,
    /// Ctrl-Y.
    Yank,
    Other,
    /// The terminal's answer, if it can tell of releases.
    HasReleases,
    SpaceReleased,
}

/// A way from the cursor to another place in its line.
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

/// By the letter that is pressed with Ctrl.
#[rustfmt::skip]
const CONTROL_KEYS: [(u8, Key); 18] = [
    (b'a', Go(Start)), (b'b', Go(Left)), (b'c', Key::Interrupt), (b'd', Key::EndOfInput),
    (b'e', Go(End)), (b'f', Go(Right)), (b'h', Erase(Left)), (b'i', Key::Tab), (b'j', Key::Enter),
    (b'k', Erase(End)), (b'l', Key::Redraw), (b'm', Key::Enter), (b'n', Key::Down), (b'p', Key::Up),
    (b'u', Erase(Start)), (b'w', Erase(WordLeft)), (b'y', Key::Yank), (b'z', Key::Suspend),
];

/// What some bytes stand for.
enum Token {
    Key(Key),
    /// It starts, or it ends.
    Paste(bool),
    Nothing,
}

/// The bytes that have come, and the keys that they make.
#[derive(Default)]
pub(crate) struct Keys {
    bytes: Vec<u8>,
    /// So many of them are decoded.
    taken: usize,
    is_pasting: bool,
    /// The last key was CR, so an LF still belongs to it.
    after_return: bool,
}

impl Keys {
    pub(crate) fn add(&mut self, bytes: &[u8]) {
        self.bytes.drain(..std::mem::take(&mut self.taken));
        self.bytes.extend(bytes);
    }

    pub(crate) fn unread(&self) -> &[u8] {
        &self.bytes[self.taken..]
    }

    pub(crate) fn is_pasting(&self) -> bool {
        self.is_pasting
    }

    /// None until the next key's bytes have all come.
    pub(crate) fn take(&mut self) -> Option<Key> {
        loop {
            let (token, length) = token(self.unread())?;
            let first = self.unread()[0];
            self.taken += length;
            let follows_return = std::mem::replace(&mut self.after_return, first == b'\r');
            match token {
                Token::Paste(starts) => self.is_pasting = starts,
                Token::Key(_) if first == b'\n' && follows_return => {}
                Token::Key(key) => return Some(self.as_meant(key)),
                Token::Nothing => {}
            }
        }
    }

    /// What is left when no more comes was the Escape key, and no start of a sequence.
    pub(crate) fn give_up(&mut self) -> Key {
        self.taken = self.bytes.len();
        Key::Escape
    }

    /// A paste is text, and edits nothing. An unmarked one shows by more text coming at once.
    fn as_meant(&mut self, key: Key) -> Key {
        self.is_pasting &= key != Key::Interrupt;
        let is_followed = matches!(self.unread(), [b'!'..=b'~' | 0x80.., ..]);
        match key {
            Key::Space if self.is_pasting || is_followed => Key::Text(' '),
            Key::Tab if self.is_pasting || is_followed => Key::Text('\t'),
            Key::Text(_) | Key::Enter => key,
            _ if self.is_pasting => Key::Other,
            _ => key,
        }
    }
}

/// The first one, and how many bytes it takes.
fn token(bytes: &[u8]) -> Option<(Token, usize)> {
    let (key, length) = match *bytes {
        [] | [ESCAPE] | [ESCAPE, b'[', b'['] => return None,
        // The function keys of Linux's console.
        [ESCAPE, b'[', b'[', ..] => (Key::Other, 4),
        [ESCAPE, b'[' | b'O', ..] => return sequence(bytes),
        [ESCAPE, byte @ b' '..=BACKSPACE, ..] => (with_alt(byte.into()), 2),
        [byte @ ..0x80, ..] => (plain(byte.into()), 1),
        _ => character(bytes)?,
    };
    Some((Token::Key(key), length))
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
    let known = CONTROL_KEYS.iter().find(|row| char::from(row.0) == letter);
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

/// `ESC [`, parameters, and a last byte. One that breaks off is no key.
fn sequence(bytes: &[u8]) -> Option<(Token, usize)> {
    let is_parameter = |byte: &&u8| (b' '..b'@').contains(byte);
    let parameters = bytes[2..].iter().take(LONGEST_SEQUENCE);
    let end = 2 + parameters.take_while(is_parameter).count();
    let last = *bytes.get(end)?;
    if !(b'@'..=b'~').contains(&last) {
        return Some((Token::Nothing, end));
    }
    let parameters = String::from_utf8_lossy(&bytes[2..end]);
    Some((meaning(&parameters, last), end + 1))
}

/// The parameters are `NUMBER;MODIFIERS:EVENT`, and any may be missing.
fn meaning(parameters: &str, last: u8) -> Token {
    let part = |field: usize, part: usize| {
        let text = parameters.split(';').nth(field)?.split(':').nth(part)?;
        text.parse::<u32>().ok()
    };
    let number = part(0, 0).unwrap_or(1);
    let modifiers = part(1, 0).unwrap_or(1).saturating_sub(1);
    match (last, number, part(1, 1)) {
        (b'u', ..) if parameters.starts_with('?') => Token::Key(Key::HasReleases),
        _ if parameters.starts_with('?') => Token::Nothing,
        (b'u', 32, Some(RELEASE)) => Token::Key(Key::SpaceReleased),
        (.., Some(RELEASE)) => Token::Nothing,
        (b'~', 200 | 201, _) => Token::Paste(number == 200),
        (b'u', ..) => Token::Key(numbered(number, modifiers)),
        _ => Token::Key(special(last, number, modifiers & (ALT | CONTROL) != 0)),
    }
}

/// A key as kitty's protocol sends it: by the number of its character.
fn numbered(number: u32, modifiers: u32) -> Key {
    match char::from_u32(number).filter(|_| !OTHER_KEYS.contains(&number)) {
        None if number == KEYPAD_ENTER => Key::Enter,
        None => Key::Other,
        Some(character) if modifiers & CONTROL != 0 => with_control(character),
        Some(character) if modifiers & ALT != 0 => with_alt(character),
        Some(character) => plain(character),
    }
}

fn special(last: u8, number: u32, by_word: bool) -> Key {
    match (last, number) {
        (b'A', _) => Key::Up,
        (b'B', _) => Key::Down,
        (b'C', _) if by_word => Go(WordRight),
        (b'D', _) if by_word => Go(WordLeft),
        (b'C', _) => Go(Right),
        (b'D', _) => Go(Left),
        (b'H', _) | (b'~', 1 | 7) => Go(Start),
        (b'F', _) | (b'~', 4 | 8) => Go(End),
        (b'~', 3) if by_word => Erase(WordRight),
        (b'~', 3) => Erase(Right),
        (b'M', _) => Key::Enter,
        _ => Key::Other,
    }
}
