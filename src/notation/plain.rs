//! A short cut for the commonest lines: face letters of one case, each with a `'` or a `2` or neither.
//!
//! Random moves defeat a processor's branch prediction, so this reads them from tables instead.
//! It accepts only what the parser reads in the same way.

use super::{Algorithm, PART_SIZE};
use crate::cube::{Mode, Move};

// Bytes fall into classes. The classes 0 to 5 are the faces.
const SPACE: usize = 6;
const TWO: usize = 7;
const PRIME: usize = 8;
const OTHER: usize = 9;

type Classes = [u8; 256];

static CAPITALS: Classes = classes(b"URFDLB");
static SMALL_LETTERS: Classes = classes(b"urfdlb");

/// What a byte means, by its class and the next byte's: `PAIRS[class << 4 | next]`.
static PAIRS: [Meaning; 256] = pairs();

#[derive(Clone, Copy)]
#[repr(align(4))]
struct Meaning {
    turn: Move,
    is_move: bool,
    is_plain: bool,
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

const fn pairs() -> [Meaning; 256] {
    let mut pairs = [meaning(OTHER, OTHER); 256];
    let mut pair = 0;
    while pair < 256 {
        pairs[pair] = meaning(pair >> 4, pair & 15);
        pair += 1;
    }
    pairs
}

const fn meaning(class: usize, next: usize) -> Meaning {
    let is_move = class < SPACE;
    Meaning {
        turn: Move::face_turn(class % 6 * 3 + next.saturating_sub(SPACE) % 3),
        is_move,
        is_plain: next <= SPACE || is_move && next < OTHER,
    }
}

/// The line holds something else, and needs the parser.
pub(super) struct NotPlain;

/// Reads one line, yielding its algorithm in consecutive parts of a modest size.
#[derive(Clone)]
pub(super) struct Plain<'a> {
    rest: &'a [u8],
    classes: &'static Classes,
}

impl<'a> Plain<'a> {
    pub(super) fn new(rest: &'a [u8], mode: Mode) -> Self {
        let classes = match (rest.first(), mode) {
            (Some(b'a'..=b'z'), Mode::Classic) => &SMALL_LETTERS,
            _ => &CAPITALS,
        };
        Self { rest, classes }
    }
}

impl Iterator for Plain<'_> {
    type Item = Result<Algorithm, NotPlain>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let suffix_follows = matches!(self.rest.get(PART_SIZE), Some(b'2' | b'\''));
        let size = self.rest.len().min(PART_SIZE + usize::from(suffix_follows));
        let part = self
            .rest
            .split_off(..size)
            .filter(|part| !part.is_empty())?;
        Some(read(part, self.classes).map(Algorithm::from_moves))
    }
}

fn read(text: &[u8], classes: &Classes) -> Result<Vec<Move>, NotPlain> {
    let mut moves = vec![Move::face_turn(0); text.len() + 1];
    let (mut count, mut is_plain, mut class) = (0, true, SPACE as u8);
    let mut advance = |&byte: &u8| {
        let next = classes[usize::from(byte)];
        let meaning = PAIRS[usize::from(class << 4 | next)];
        moves[count] = meaning.turn;
        count += usize::from(meaning.is_move);
        is_plain &= meaning.is_plain;
        class = next;
    };
    text.iter().chain(b" ").for_each(&mut advance);
    moves.truncate(count);
    is_plain.then_some(moves).ok_or(NotPlain)
}
