//! A fast reader of the commonest lines: face letters of one case, each with `'`, `2`, both or
//! neither; brackets with a digit and a prime; and comments.
//!
//! Random moves defeat a processor's branch prediction, so this reads them from a table instead.
//! It accepts only what the parser reads in the same way.

use super::algorithm::{Algorithm, Repeat};
use super::brackets::{AlgorithmBuilder, Bracket, Divider};
use crate::cube::{Mode, Move};
use crate::notation::line::comments::block_comment_length;

// Bytes fall into classes. The classes 0 to 5 are the faces.
const SPACE: usize = 6;
const TWO: usize = 7;
const PRIME: usize = 8;
const OTHER: usize = 9;

/// The bytes that are read between two looks at the limits.
const RUN_BYTES: usize = 64;
/// No state is spelt in fewer moves: Reid's 48 letters, less one that is mistyped as a suffix.
pub(crate) const FEWEST_STATE_MOVES: usize = 47;

type Classes = [u8; 256];

static CAPITALS: Classes = classes(b"URFDLB");
static SMALL_LETTERS: Classes = classes(b"urfdlb");

/// What a byte means. The index has four bits each for its class and the next two bytes'.
static MEANINGS: [Meaning; 4096] = meanings();

#[derive(Clone, Copy)]
#[repr(align(4))]
struct Meaning {
    turn: Move,
    is_move: bool,
    quarters: u8,
    /// The meaning accounts for this many bytes. A move's suffix counts with its letter.
    length: u8,
}

const fn classes(faces: &[u8; 6]) -> Classes {
    let mut classes = [OTHER as u8; 256];
    let mut face = 0;
    while face < 6 {
        classes[faces[face] as usize] = face as u8;
        face += 1;
    }
    classes[b' ' as usize] = SPACE as u8;
    classes[b'\t' as usize] = SPACE as u8;
    classes[b'2' as usize] = TWO as u8;
    classes[b'\'' as usize] = PRIME as u8;
    classes
}

const fn meanings() -> [Meaning; 4096] {
    let mut meanings = [meaning(OTHER, OTHER, OTHER); 4096];
    let mut window = 0;
    while window < 4096 {
        meanings[window] = meaning(window >> 8, window >> 4 & 15, window & 15);
        window += 1;
    }
    meanings
}

const fn meaning(class: usize, second: usize, third: usize) -> Meaning {
    let is_move = class < SPACE;
    let clockwise = Move::face_turn(class % 6 * 3);
    let (turn, length) = match (second, third) {
        _ if !is_move => (clockwise, (class == SPACE) as u8),
        (TWO, PRIME) | (PRIME, TWO) => (clockwise.with_quarters(2).inverse(), 3),
        (TWO, _) => (clockwise.with_quarters(2), 2),
        (PRIME, _) => (clockwise.inverse(), 2),
        _ => (clockwise, 1),
    };
    Meaning {
        turn,
        is_move,
        quarters: is_move as u8 * turn.quarters() as u8,
        length,
    }
}

/// A stretch of moves and spaces, as far as it has been read.
struct MoveRun {
    /// The window has the classes of the last three bytes.
    window: usize,
    moves: [Move; 2 * RUN_BYTES],
    count: usize,
    quarters: u64,
    length: usize,
}

impl MoveRun {
    #[inline]
    fn new() -> Self {
        Self {
            window: OTHER << 4 | OTHER,
            moves: [Move::face_turn(0); 2 * RUN_BYTES],
            count: 0,
            quarters: 0,
            length: 0,
        }
    }

    /// Takes the class of a byte, which settles what the byte two before it means.
    #[inline]
    fn push(&mut self, class: usize) {
        self.window = (self.window << 4 | class) & 4095;
        let meaning = MEANINGS[self.window];
        self.moves[self.count % (2 * RUN_BYTES)] = meaning.turn;
        self.count += usize::from(meaning.is_move);
        self.quarters += u64::from(meaning.quarters);
        self.length += usize::from(meaning.length);
    }
}

/// The line holds something else, and needs the parser.
pub(crate) struct NotPlain;

/// A reader of one line, which yields its algorithm in consecutive parts of a modest size.
#[derive(Clone)]
pub(crate) struct Plain<'a> {
    rest: &'a [u8],
    classes: &'static Classes,
    builder: AlgorithmBuilder,
}

impl<'a> Plain<'a> {
    #[inline]
    pub(crate) fn new(rest: &'a [u8], mode: Mode) -> Self {
        let first_letter = rest.iter().find(|byte| byte.is_ascii_alphabetic());
        let classes = match (first_letter, mode) {
            (Some(b'a'..=b'z'), Mode::Classic) => &SMALL_LETTERS,
            _ => &CAPITALS,
        };
        Self {
            rest,
            classes,
            builder: AlgorithmBuilder::default(),
        }
    }

    #[inline]
    fn read_part(&mut self) -> Option<()> {
        while let Some(byte) = self.rest.first().filter(|_| !self.builder.has_full_part()) {
            match self.class(byte) {
                OTHER => self.read_mark()?,
                _ => self.read_run()?,
            }
            if self.builder.has_too_many_quarters() {
                return None;
            }
        }
        self.builder.unclosed().is_none().then_some(())
    }

    #[inline]
    fn class(&self, byte: &u8) -> usize {
        self.classes[usize::from(*byte)].into()
    }

    /// Reads moves and spaces. A suffix that belongs to no move leaves bytes unaccounted for.
    #[inline]
    fn read_run(&mut self) -> Option<()> {
        let later = self.rest.iter().skip(RUN_BYTES).take(2);
        let suffix = later.take_while(|byte| b"2'".contains(byte)).count();
        let classes = self
            .rest
            .iter()
            .take(RUN_BYTES + suffix)
            .map(|byte| self.class(byte));
        let mut run = MoveRun::new();
        let bytes = classes
            .take_while(|&class| class != OTHER)
            .map(|class| run.push(class))
            .count();
        [OTHER; 2].into_iter().for_each(|class| run.push(class));
        self.builder
            .part
            .push_moves(&run.moves[..run.count], run.quarters);
        self.rest = &self.rest[bytes..];
        (run.length == bytes).then_some(())
    }

    #[inline]
    fn read_mark(&mut self) -> Option<()> {
        let line = self.rest;
        let outcome = match self.rest.split_off_first()? {
            b'(' => self.builder.open(Bracket::Round, 0..0),
            b'[' => self.builder.open(Bracket::Square, 0..0),
            b')' => self.builder.close(Bracket::Round, repeat(&mut self.rest)),
            b']' => self.builder.close(Bracket::Square, repeat(&mut self.rest)),
            b',' => self.builder.divide(Divider::Comma),
            b':' => self.builder.divide(Divider::Colon),
            _ => return after_comment(line).map(|rest| self.rest = rest),
        };
        outcome.ok()
    }
}

impl Iterator for Plain<'_> {
    type Item = Result<Algorithm, NotPlain>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        match self.read_part() {
            Some(()) => self.builder.take_part().map(Ok),
            None => Some(Err(NotPlain)),
        }
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (0, Some(self.rest.len()))
    }
}

/// Takes a digit and then a prime; either may be missing.
#[inline]
fn repeat(rest: &mut &[u8]) -> Repeat {
    let digit = rest.first().copied().filter(u8::is_ascii_digit);
    let inverted = rest.get(usize::from(digit.is_some())) == Some(&b'\'');
    *rest = &rest[usize::from(digit.is_some()) + usize::from(inverted)..];
    let times = digit.map_or(1, |digit| u64::from(digit - b'0'));
    Repeat { times, inverted }
}

fn after_comment(text: &[u8]) -> Option<&[u8]> {
    match text {
        [b'#', ..] | [b'/', b'/', ..] => Some(&[]),
        [b'/', b'*', ..] => text.get(block_comment_length(text)?..),
        _ => None,
    }
}

/// Says whether a plain line starts with so many bare letters that it may be a cube's state.
pub(crate) fn may_be_state(line: &[u8]) -> bool {
    let stretches = line.split(|byte| b"2'".contains(byte)).take(2);
    let letters = stretches.flatten().filter(|b| b.is_ascii_alphabetic());
    letters.take(FEWEST_STATE_MOVES).count() == FEWEST_STATE_MOVES
}
