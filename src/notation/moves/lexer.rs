//! The lexer turns text into tokens.

use super::algorithm::Repeat;
use super::brackets::{Bracket, Divider};
use super::causes::{
    AMBIGUOUS_REPEAT, BIG_CUBE, CAPITAL_ROTATION, ESCAPE, LOOSE_SUFFIX, NEEDS_STANDARD,
    OLD_ROTATION, STRAY, WORD,
};
use crate::cube::{Axis, Face, Layer, Mode, Move};
use crate::error::{Cause, Error, Result, Span};
use crate::notation::line::cursor::{Cursor, take_escape_sequence};

/// Full stops and the marks for a regrip may stand between moves, as spaces do.
const BETWEEN_MOVES: &str = " .·↑↓";

#[derive(Clone, Copy)]
pub(crate) enum Token {
    /// The quarter turn is made so many times.
    Turn(Move, u64),
    /// A smart cube saw the last move at these milliseconds, as in `R@120` or `R[120]`.
    Stamp(u64),
    Open(Bracket),
    Close(Bracket, Repeat),
    Divide(Divider),
    Quit,
    /// The classic game skips a stray.
    Stray(&'static Cause),
}

#[derive(Clone)]
pub(crate) struct Lexer<'a> {
    cursor: Cursor<'a>,
    mode: Mode,
    /// Moves on the inverse may stand here.
    pub(super) has_inverse: bool,
    /// The letters before this offset are known not to be a word.
    vetted: usize,
    /// The cursor stands at an `@` or a `[` right behind a move.
    after_turn: bool,
    has_capital: bool,
    first_small: Option<Span>,
}

impl<'a> Lexer<'a> {
    pub(crate) fn new(cursor: Cursor<'a>, mode: Mode) -> Self {
        Self {
            cursor,
            mode,
            has_inverse: false,
            vetted: 0,
            after_turn: false,
            has_capital: false,
            first_small: None,
        }
    }

    pub(crate) fn next_token(&mut self) -> Result<Option<(Token, Span)>> {
        self.cursor
            .skip_all(|c| BETWEEN_MOVES.chars().any(|mark| mark == c));
        let start = self.cursor.at();
        let Some(first) = self.cursor.peek() else {
            return Ok(None);
        };
        let token = match self.token(first) {
            Ok(Token::Stray(&cause)) if self.mode == Mode::Standard => Err(cause.into()),
            other => other,
        };
        let span = start..self.cursor.at();
        let token = token.map_err(|error| error.at(span.clone()))?;
        self.after_turn =
            matches!(token, Token::Turn(..)) && matches!(self.cursor.peek(), Some('@' | '['));
        Ok(Some((token, span)))
    }

    /// Returns the first lower-case move, if the classic mode has read moves of both cases.
    pub(crate) fn mixed_case(&self) -> Option<Span> {
        let mixed = self.mode == Mode::Classic && self.has_capital;
        self.first_small.clone().filter(|_| mixed)
    }

    fn token(&mut self, first: char) -> Result<Token> {
        if first.is_alphabetic() {
            self.refuse_word()?;
            return self.lettered(first);
        }
        if first.is_control() && take_escape_sequence(&mut self.cursor) {
            return Ok(self.stray(&ESCAPE));
        }
        self.cursor.next();
        self.punctuation(first)
    }

    fn punctuation(&mut self, mark: char) -> Result<Token> {
        let standard = self.mode == Mode::Standard;
        match mark {
            '(' => Ok(Token::Open(Bracket::Round)),
            '^' if self.has_inverse && self.cursor.eat('(') => Ok(Token::Open(Bracket::Caret)),
            '[' if standard && self.cursor.attempt(old_rotation).is_some() => {
                Err(OLD_ROTATION.into())
            }
            '[' => Ok(self.square_bracket()),
            ')' => Ok(Token::Close(Bracket::Round, self.group_repeat()?)),
            ']' => Ok(Token::Close(Bracket::Square, self.group_repeat()?)),
            ',' => Ok(Token::Divide(Divider::Comma)),
            ':' => Ok(Token::Divide(Divider::Colon)),
            '@' if self.after_turn => Ok(self.stamp()),
            '0'..='9' if standard => self.numbered(mark),
            '0'..='9' | '\'' => Ok(self.stray(&LOOSE_SUFFIX)),
            _ => Ok(self.stray(&STRAY)),
        }
    }

    fn refuse_word(&mut self) -> Result {
        if self.cursor.at() < self.vetted {
            return Ok(());
        }
        let mut end = self.cursor;
        end.skip_all(char::is_alphabetic);
        self.vetted = end.at();
        let is_one_letter = end.at() == self.cursor.at() + 1;
        if !is_one_letter && is_word(self.cursor.take_while(|c| c.is_alphabetic()), self.mode) {
            self.cursor = end;
            return Err(WORD.into());
        }
        Ok(())
    }

    fn lettered(&mut self, letter: char) -> Result<Token> {
        let start = self.cursor.at();
        self.cursor.next();
        match layer_of(letter, self.mode) {
            Some(layer) => {
                if letter.is_ascii_uppercase() {
                    self.has_capital = true;
                } else {
                    self.first_small.get_or_insert(start..self.cursor.at());
                }
                let quarter = self.widened(layer)?;
                Ok(self.turn(quarter, letter))
            }
            None if letter.eq_ignore_ascii_case(&'q') => Ok(Token::Quit),
            None if layer_of(letter, Mode::Standard).is_some() => Err(NEEDS_STANDARD.into()),
            None if self.mode == Mode::Standard && "XYZ".contains(letter) => {
                Err(CAPITAL_ROTATION.with([&letter.to_lowercase()]))
            }
            None => Ok(self.stray(&STRAY)),
        }
    }

    /// Reads a move that numbers its layers, as smart cubes' records do: `2R`, `2Rw` or `2-2Lw`.
    fn numbered(&mut self, digit: char) -> Result<Token> {
        let Some((layers, face)) = self.cursor.attempt(|rest| numbered_layers(digit, rest)) else {
            return Ok(self.stray(&LOOSE_SUFFIX));
        };
        let quarter = match layers {
            (1, 1) => Move::clockwise(Layer::Face(face)),
            (1, 2) => Move::clockwise(Layer::Wide(face)),
            (2, 2) => Move::following(face, Layer::Slice(face.axis())),
            _ => return Err(BIG_CUBE.into()),
        };
        Ok(self.turn(quarter, face.letter()))
    }

    fn square_bracket(&mut self) -> Token {
        let stamp = |rest: &mut Cursor| rest.number().filter(|_| self.after_turn && rest.eat(']'));
        self.cursor
            .attempt(stamp)
            .map_or(Token::Open(Bracket::Square), Token::Stamp)
    }

    fn stamp(&mut self) -> Token {
        match self.cursor.number() {
            Some(milliseconds) => Token::Stamp(milliseconds),
            None => self.stray(&STRAY),
        }
    }

    /// Returns a clockwise quarter turn: of two layers for `Rw`, and of all three for `Rv`.
    fn widened(&mut self, layer: Layer) -> Result<Move> {
        let Layer::Face(face) = layer else {
            return Ok(Move::clockwise(layer));
        };
        match self.cursor.take_one_of("wv") {
            None => Ok(Move::clockwise(layer)),
            Some(_) if self.mode == Mode::Classic => Err(NEEDS_STANDARD.into()),
            Some('w') => Ok(Move::clockwise(Layer::Wide(face))),
            Some(_) => Ok(Move::following(face, Layer::Whole(face.axis()))),
        }
    }

    /// Takes the count and the prime of the move that `letter` began.
    fn turn(&mut self, quarter: Move, letter: char) -> Token {
        let primes = if letter.is_uppercase() { "'i" } else { "'" };
        let (count, inverted) = suffix(&mut self.cursor, primes);
        let quarter = if inverted { quarter.inverse() } else { quarter };
        Token::Turn(quarter, count.unwrap_or(1))
    }

    fn group_repeat(&mut self) -> Result<Repeat> {
        let (mut count, mut inverted) = suffix(&mut self.cursor, "'");
        if count.is_none() {
            count = self.multiplier()?;
            inverted = inverted || self.cursor.eat('\'');
        }
        let times = count.unwrap_or(1);
        Ok(Repeat { times, inverted })
    }

    /// Reads `*2`, `×2` or `x3` after a group.
    fn multiplier(&mut self) -> Result<Option<u64>> {
        if self.mode == Mode::Classic {
            return Ok(self.cursor.attempt(|c| signed_number(c, "*×xX")));
        }
        let mut ahead = self.cursor;
        let spaced = ahead.skip_spaces();
        let Some(times) = ahead.take_one_of("x").and_then(|_| ahead.number()) else {
            return Ok(self.cursor.attempt(|c| signed_number(c, "*×")));
        };
        if spaced && times < 3 {
            return Ok(None);
        }
        self.cursor = ahead;
        if spaced || times < 3 {
            Err(ambiguous_repeat(times))
        } else {
            Ok(Some(times))
        }
    }

    /// A stray takes any count or prime on it along.
    fn stray(&mut self, cause: &'static Cause) -> Token {
        self.cursor.skip_all(|c| c.is_ascii_digit() || c == '\'');
        Token::Stray(cause)
    }
}

fn ambiguous_repeat(times: u64) -> Error {
    let rotation = Move::shortest(Layer::Whole(Axis::X), (times % 4) as usize);
    let rotation = rotation.map_or("x2 x2".to_owned(), |turn| turn.to_string());
    AMBIGUOUS_REPEAT.with([&times, &rotation])
}

/// Reads a count and a prime, in either order. Either may be missing.
fn suffix(cursor: &mut Cursor, primes: &str) -> (Option<u64>, bool) {
    let before = cursor.take_one_of(primes);
    let count = cursor.number();
    let prime = before.or_else(|| cursor.take_one_of(primes));
    (count, prime.is_some())
}

fn signed_number(cursor: &mut Cursor, signs: &str) -> Option<u64> {
    cursor.skip_spaces();
    cursor.take_one_of(signs)?;
    cursor.skip_spaces();
    cursor.number()
}

/// Reads the rest of `[r]` or `[u2]`.
fn old_rotation(cursor: &mut Cursor) -> Option<char> {
    cursor.skip_spaces();
    cursor.take_one_of("urfdlb")?;
    suffix(cursor, "'");
    cursor.skip_spaces();
    cursor.take_one_of("]")
}

/// Reads the rest of `2R`, `3Rw` or `2-3Rw`, and returns its first and last layer from the face.
fn numbered_layers(digit: char, rest: &mut Cursor) -> Option<((u64, u64), Face)> {
    let first = rest
        .number()
        .map_or(digit.to_digit(10)?.into(), |_| u64::MAX);
    let last = rest.attempt(|ahead| ahead.take_one_of("-").and_then(|_| ahead.number()));
    let letter = rest.next()?;
    let face = Face::named(letter)?;
    let layers = match (last, rest.eat('w') || letter.is_lowercase()) {
        (Some(last), _) => (first, last),
        (None, true) => (1, first),
        (None, false) => (first, first),
    };
    Some((layers, face))
}

/// Returns the layer that a letter turns, apart from any `w` or `v` after it.
#[inline]
pub(crate) fn layer_of(letter: char, mode: Mode) -> Option<Layer> {
    match (Face::named(letter), mode) {
        (Some(face), Mode::Standard) if letter.is_ascii_lowercase() => Some(Layer::Wide(face)),
        (Some(face), _) => Some(Layer::Face(face)),
        (None, Mode::Standard) => faceless_layer(letter),
        (None, Mode::Classic) => None,
    }
}

fn faceless_layer(letter: char) -> Option<Layer> {
    match letter {
        'M' => Some(Layer::Slice(Axis::X)),
        'E' => Some(Layer::Slice(Axis::Y)),
        'S' => Some(Layer::Slice(Axis::Z)),
        'x' => Some(Layer::Whole(Axis::X)),
        'y' => Some(Layer::Whole(Axis::Y)),
        'z' => Some(Layer::Whole(Axis::Z)),
        _ => None,
    }
}

/// Counts the letters that are neither Q nor part of a move.
pub(crate) fn foreign_letters(letters: impl Iterator<Item = char>, mode: Mode) -> usize {
    let mut previous = ' ';
    let is_foreign = |&letter: &char| {
        let before = std::mem::replace(&mut previous, letter);
        !belongs_after(before, letter, mode)
    };
    letters.filter(is_foreign).count()
}

fn belongs_after(before: char, letter: char, mode: Mode) -> bool {
    let capital_move = || layer_of(before, mode).filter(|_| before.is_ascii_uppercase());
    match letter {
        'Q' | 'q' => true,
        'i' => capital_move().is_some() || before == 'w' && mode == Mode::Standard,
        'w' | 'v' => mode == Mode::Standard && matches!(capital_move(), Some(Layer::Face(_))),
        _ => layer_of(letter, mode).is_some(),
    }
}

/// A run of standard moves is no word in the classic mode: it gets a better report.
pub(crate) fn is_word(letters: impl Iterator<Item = char> + Clone, mode: Mode) -> bool {
    foreign_letters(letters.clone(), mode) >= 2 && foreign_letters(letters, Mode::Standard) >= 1
}
