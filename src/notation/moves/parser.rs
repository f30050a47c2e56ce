//! The parser turns tokens into an algorithm.

use std::str::FromStr;

use super::algorithm::{Algorithm, Repeat};
use super::brackets::{AlgorithmBuilder, Bracket, Divider, MAX_QUARTERS};
use super::causes::{
    AMBIGUOUS_LABEL, HANGUL, MIXED_CASE, QUIT_IN_BRACKETS, STRAY, TOO_MANY_QUARTERS, UNCLOSED, WORD,
};
use super::lexer::{Lexer, Token};
use crate::cube::{Mode, Move};
use crate::error::{Cause, Error, Result, Span};
use crate::notation::error::ParseError;
use crate::notation::line::comments::code;
use crate::notation::line::cursor::Cursor;
use crate::notation::line::text::{is_hangul, is_keyed_by_mistake};
use crate::notation::paste::surroundings::{is_bare_conjugate, moves_span};
use crate::text::{Message, Phrase};

/// What is wrong with a line that the classic game still plays.
#[derive(Clone, Debug)]
pub(crate) struct ParseWarning {
    pub(crate) first: Error,
    pub(crate) strays: usize,
    pub(crate) mixed_case: bool,
}

const SKIPPED: Phrase = Phrase::new("It was skipped.", "건너뛰었습니다.");
const SKIPPED_MORE: Phrase<1> = Phrase::new(
    "It and {0} more were skipped.",
    "이것과 다른 {0}곳을 건너뛰었습니다.",
);
const PLAYED_AS_FACES: Phrase = Phrase::new(
    "All were played as face turns.",
    "모두 한 면 회전으로 돌렸습니다.",
);

impl ParseWarning {
    /// Says what the classic game did about the mistakes.
    pub(crate) fn remedy(&self) -> Message {
        let skipped = match self.strays {
            0 => return PLAYED_AS_FACES.with([]),
            1 => SKIPPED.with([]),
            strays => SKIPPED_MORE.with([&(strays - 1)]),
        };
        if self.mixed_case {
            skipped.then(Message::new(|language| {
                MIXED_CASE.with([]).cause(language, &[], true)
            }))
        } else {
            skipped
        }
    }
}

/// The parser reads one line, and yields its algorithm in consecutive parts of a modest size.
#[derive(Clone)]
pub(crate) struct Parser<'a> {
    lexer: Lexer<'a>,
    pub(crate) builder: AlgorithmBuilder,
    /// In `A: [B, C]`, the end of the line closes a bracket that nobody wrote. This is its place.
    implied_close: Option<Span>,
    first_stray: Option<Error>,
    pub(super) strays: usize,
    pub(crate) first_quit: Option<Span>,
    /// If stamps are wanted, each has the quarter turns made by then, and its milliseconds.
    pub(crate) stamps: Option<Vec<(u64, u64)>>,
}

impl<'a> Parser<'a> {
    /// `line` must have no comment.
    pub(crate) fn new(line: &'a str, mode: Mode) -> Result<Self> {
        let span = moves_span(line)?;
        let cursor = Cursor::within(line, span.clone());
        if !line.is_ascii() {
            refuse_hangul(cursor)?;
        }
        let mut builder = AlgorithmBuilder::default();
        let is_implied = is_bare_conjugate(cursor) && builder.open(Bracket::Square, 0..0).is_ok();
        Ok(Self {
            lexer: Lexer::new(cursor, mode),
            builder,
            implied_close: is_implied.then_some(span.end..span.end),
            first_stray: None,
            strays: 0,
            first_quit: None,
            stamps: None,
        })
    }

    /// Reads a line that may have moves on the inverse, and returns those after the others.
    pub(crate) fn both_sides(mut self, niss: bool) -> Result<[Algorithm; 2]> {
        (self.lexer.has_inverse, self.builder.niss) = (true, niss);
        let mut moves = Algorithm::default();
        moves.read(&mut self)?;
        Ok([moves, self.builder.on_inverse])
    }

    pub(crate) fn warning(&self) -> Option<ParseWarning> {
        let mixed = self.lexer.mixed_case();
        let mixed = mixed.map(|span| MIXED_CASE.at(span));
        Some(ParseWarning {
            mixed_case: mixed.is_some(),
            first: self.first_stray.clone().or(mixed)?,
            strays: self.strays,
        })
    }

    fn next_part(&mut self) -> Result<Option<Algorithm>> {
        while !self.builder.has_full_part() {
            let closing = |span| (Token::Close(Bracket::Square, Repeat::ONCE), span);
            let token = self.lexer.next_token()?;
            match token.or_else(|| self.implied_close.take().map(closing)) {
                Some((token, span)) => self.accept(token, &span).map_err(|error| error.at(span))?,
                None => break,
            }
        }
        match self.builder.unclosed() {
            Some(span) => Err(UNCLOSED.at(span)),
            None => Ok(self.builder.take_part()),
        }
    }

    fn accept(&mut self, token: Token, span: &Span) -> Result {
        let is_inside = self.builder.unclosed().is_some();
        match token {
            Token::Turn(quarter, times) => self.builder.part.push_turns(quarter, times),
            Token::Stamp(time) => self.stamp(time),
            Token::Open(Bracket::Caret) if is_inside => Err(STRAY)?,
            Token::Open(kind) => self.builder.open(kind, span.clone())?,
            Token::Close(kind, repeat) => self.builder.close(kind, repeat)?,
            Token::Divide(Divider::Colon) if !is_inside => Err(AMBIGUOUS_LABEL)?,
            Token::Divide(divider) => self.builder.divide(divider)?,
            Token::Quit if is_inside => Err(QUIT_IN_BRACKETS)?,
            Token::Quit => _ = self.first_quit.get_or_insert(span.clone()),
            Token::Stray(cause) => self.skip(cause, span),
        }
        if self.builder.has_too_many_quarters() {
            Err(TOO_MANY_QUARTERS.with([&(MAX_QUARTERS / 1_000_000)]))
        } else {
            Ok(())
        }
    }

    fn stamp(&mut self, milliseconds: u64) {
        if let Some(stamps) = &mut self.stamps {
            stamps.push((self.builder.quarters(), milliseconds));
        }
    }

    fn skip(&mut self, cause: &Cause, span: &Span) {
        self.first_stray
            .get_or_insert_with(|| cause.at(span.clone()));
        self.strays += 1;
    }
}

impl Iterator for Parser<'_> {
    type Item = Result<Algorithm>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_part().transpose()
    }
}

/// Hangul explains whatever else is wrong with a line, so it is looked for first.
fn refuse_hangul(mut cursor: Cursor) -> Result {
    cursor.skip_all(|character| !is_hangul(character));
    let start = cursor.at();
    let hangul = String::from_iter(std::iter::from_fn(|| cursor.take_if(is_hangul)));
    if hangul.is_empty() {
        return Ok(());
    }
    let cause = if is_keyed_by_mistake(&hangul) {
        HANGUL
    } else {
        WORD
    };
    Err(cause.at(start..cursor.at()))
}

impl Algorithm {
    /// Reads moves as a move file of `mode` holds them, on any number of lines.
    ///
    /// # Errors
    ///
    /// It fails on whatever the game would report, even if the game would go on to play the line.
    pub fn parse(text: &str, mode: Mode) -> Result<Self, ParseError> {
        Self::from_lines(text, mode).map_err(|error| ParseError::new(&error, text))
    }

    pub(crate) fn from_lines(text: &str, mode: Mode) -> Result<Self> {
        let mut algorithm = Self::default();
        let mut offset = 0;
        for line in text.split(['\n', '\r']) {
            let code = code(line.as_bytes());
            let outcome = code.and_then(|code| algorithm.read(&mut Parser::new(&code, mode)?));
            outcome.map_err(|error| error.shifted(offset))?;
            offset += line.len() + 1;
        }
        Ok(algorithm)
    }

    /// Adds the moves of a line. What the classic game plays around is an error here.
    pub(crate) fn read(&mut self, parser: &mut Parser) -> Result {
        for part in &mut *parser {
            if self.is_empty() {
                *self = part?
            } else {
                self.append(&part?)
            }
        }
        let quit = parser.first_quit.clone();
        let quit = quit.map(|span| STRAY.at(span));
        parser
            .warning()
            .map(|w| w.first)
            .or(quit)
            .map_or(Ok(()), Err)
    }
}

/// Reads standard notation, which is what an algorithm prints.
impl FromStr for Algorithm {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse(text, Mode::Standard)
    }
}

/// Reads one move in standard notation, such as `R`, `Uw2'` or `x`.
impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let algorithm: Algorithm = text.parse()?;
        let mut moves = algorithm.moves();
        let only = moves.next().filter(|_| moves.next().is_none());
        only.ok_or_else(|| ParseError::new(&STRAY.at(0..text.len()), text))
    }
}
