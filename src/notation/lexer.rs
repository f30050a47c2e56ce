//! Text to tokens.

use super::algorithm::Repeat;
use super::letters::{is_word, layer_of};
use super::{Cause, Cursor, ParseError, Span, escape};
use crate::cube::{Face, Layer, Mode};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bracket {
    Round,
    Square,
}

#[derive(Clone, Copy)]
pub(super) enum Token {
    Turn(Layer, Repeat),
    Open(Bracket),
    Close(Bracket, Repeat),
    Comma,
    Colon,
    Quit,
    /// Something that the classic game skips.
    Stray(Cause),
}

#[derive(Clone)]
pub(super) struct Lexer<'a> {
    cursor: Cursor<'a>,
    mode: Mode,
    /// The letters before this offset are known not to be a word.
    vetted: usize,
    first_capital: Option<Span>,
    first_small: Option<Span>,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(cursor: Cursor<'a>, mode: Mode) -> Self {
        Self {
            cursor,
            mode,
            vetted: 0,
            first_capital: None,
            first_small: None,
        }
    }

    pub(super) fn next_token(&mut self) -> Result<Option<(Token, Span)>, ParseError> {
        self.cursor.skip_all(|c| c == ' ' || c == '.');
        let start = self.cursor.at();
        let Some(first) = self.cursor.peek() else {
            return Ok(None);
        };
        let token = match self.token(first) {
            Ok(Token::Stray(cause)) if self.mode == Mode::Standard => Err(cause),
            other => other,
        };
        let span = start..self.cursor.at();
        match token {
            Ok(token) => Ok(Some((token, span))),
            Err(cause) => Err(cause.at(span)),
        }
    }

    /// The first lower-case move, if the classic mode has read moves of both cases.
    pub(super) fn mixed_case(&self) -> Option<Span> {
        let mixed = self.mode == Mode::Classic && self.first_capital.is_some();
        self.first_small.clone().filter(|_| mixed)
    }

    fn token(&mut self, first: char) -> Result<Token, Cause> {
        if first.is_alphabetic() {
            self.refuse_word()?;
            return self.lettered(first);
        }
        if escape::take_sequence(&mut self.cursor) {
            return Ok(self.stray(Cause::Escape));
        }
        self.cursor.next();
        self.punctuation(first)
    }

    fn punctuation(&mut self, mark: char) -> Result<Token, Cause> {
        let standard = self.mode == Mode::Standard;
        match mark {
            '(' => Ok(Token::Open(Bracket::Round)),
            '[' if standard && self.takes(old_rotation) => Err(Cause::OldRotation),
            '[' => Ok(Token::Open(Bracket::Square)),
            ')' => Ok(Token::Close(Bracket::Round, self.group_repeat()?)),
            ']' => Ok(Token::Close(Bracket::Square, self.group_repeat()?)),
            ',' => Ok(Token::Comma),
            ':' => Ok(Token::Colon),
            '0'..='9' if standard && self.takes(big_cube_move) => Err(Cause::BigCube),
            '0'..='9' | '\'' => Ok(self.stray(Cause::LooseSuffix)),
            _ => Ok(self.stray(Cause::Stray)),
        }
    }

    fn takes(&mut self, read: fn(&mut Cursor) -> Option<char>) -> bool {
        self.cursor.attempt(read).is_some()
    }

    fn refuse_word(&mut self) -> Result<(), Cause> {
        if self.cursor.at() < self.vetted {
            return Ok(());
        }
        let mut end = self.cursor;
        end.skip_all(char::is_alphabetic);
        self.vetted = end.at();
        let is_one_letter = end.at() == self.cursor.at() + 1;
        if !is_one_letter && is_word(self.cursor.take_while(|c| c.is_alphabetic()), self.mode) {
            self.cursor = end;
            return Err(Cause::Word);
        }
        Ok(())
    }

    fn lettered(&mut self, letter: char) -> Result<Token, Cause> {
        let start = self.cursor.at();
        self.cursor.next();
        match layer_of(letter, self.mode) {
            Some(layer) => {
                self.note_case(letter, start..self.cursor.at());
                let layer = self.widened(layer)?;
                Ok(Token::Turn(layer, self.turn_repeat(letter)))
            }
            None if letter.eq_ignore_ascii_case(&'q') => Ok(Token::Quit),
            None if layer_of(letter, Mode::Standard).is_some() => Err(Cause::NeedsStandard),
            None => Ok(self.stray(Cause::Stray)),
        }
    }

    fn note_case(&mut self, letter: char, span: Span) {
        match letter.is_ascii_uppercase() {
            true => self.first_capital.get_or_insert(span),
            false => self.first_small.get_or_insert(span),
        };
    }

    fn widened(&mut self, layer: Layer) -> Result<Layer, Cause> {
        match layer {
            Layer::Face(face) if self.cursor.eat('w') => match self.mode {
                Mode::Classic => Err(Cause::NeedsStandard),
                Mode::Standard => Ok(Layer::Wide(face)),
            },
            _ => Ok(layer),
        }
    }

    /// A move's count and prime, and then a smart cube's time stamp, which means nothing here.
    fn turn_repeat(&mut self, letter: char) -> Repeat {
        let primes = if letter.is_uppercase() { "'i" } else { "'" };
        let (count, inverted) = suffix(&mut self.cursor, primes);
        self.cursor.attempt(time_stamp);
        let times = count.unwrap_or(1);
        Repeat { times, inverted }
    }

    fn group_repeat(&mut self) -> Result<Repeat, Cause> {
        let (mut count, mut inverted) = suffix(&mut self.cursor, "'");
        if count.is_none() {
            count = self.multiplier()?;
            inverted = inverted || self.cursor.eat('\'');
        }
        let times = count.unwrap_or(1);
        Ok(Repeat { times, inverted })
    }

    /// `*2`, `×2` or `x3` after a group.
    fn multiplier(&mut self) -> Result<Option<u64>, Cause> {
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
        match spaced || times < 3 {
            true => Err(Cause::AmbiguousRepeat { times }),
            false => Ok(Some(times)),
        }
    }

    /// A stray takes any count or prime on it along.
    fn stray(&mut self, cause: Cause) -> Token {
        self.cursor.skip_all(|c| c.is_ascii_digit() || c == '\'');
        Token::Stray(cause)
    }
}

/// A count and a prime, in either order; either may be missing.
fn suffix(cursor: &mut Cursor, primes: &str) -> (Option<u64>, bool) {
    let before = cursor.take_one_of(primes);
    let count = cursor.number();
    let prime = before.or_else(|| cursor.take_one_of(primes));
    (count, prime.is_some())
}

fn time_stamp(cursor: &mut Cursor) -> Option<u64> {
    cursor.take_one_of("@")?;
    cursor.number()
}

fn signed_number(cursor: &mut Cursor, signs: &str) -> Option<u64> {
    cursor.skip_spaces();
    cursor.take_one_of(signs)?;
    cursor.skip_spaces();
    cursor.number()
}

/// The rest of `[r]` or `[u2]`.
fn old_rotation(cursor: &mut Cursor) -> Option<char> {
    cursor.skip_spaces();
    cursor.take_one_of("urfdlb")?;
    suffix(cursor, "'");
    cursor.skip_spaces();
    cursor.take_one_of("]")
}

/// The rest of `3Rw`, `5U` or `2-3Rw`.
fn big_cube_move(cursor: &mut Cursor) -> Option<char> {
    cursor.skip_all(|c| c.is_ascii_digit() || c == '-');
    let face = cursor.take_if(|letter| Face::named(letter).is_some())?;
    cursor.eat('w');
    Some(face)
}
