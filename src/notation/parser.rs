//! Tokens to an algorithm.

use std::mem;
use std::sync::Arc;

use super::algorithm::Repeat;
use super::characters::is_hangul;
use super::lexer::{Bracket, Lexer, Token};
use super::{Algorithm, BracketFault, Cause, Cursor, ParseError, Span, surroundings};
use super::{MAX_DEPTH, MAX_STEPS, PART_SIZE};
use crate::cube::{Mode, Move};

/// What is wrong with a line that the classic game still plays.
#[derive(Clone, Debug)]
pub(crate) struct Flaws {
    pub(crate) first: ParseError,
    pub(crate) strays: usize,
    pub(crate) mixed_case: bool,
}

/// Reads one line, yielding its algorithm in consecutive parts of a modest size.
#[derive(Clone)]
pub(super) struct Parser<'a> {
    lexer: Lexer<'a>,
    /// What has been read inside the innermost open bracket, or of the part if none is open.
    current: Algorithm,
    open: Vec<OpenBracket>,
    /// The steps of the line so far, apart from those in `current`.
    steps_outside: u64,
    first_stray: Option<ParseError>,
    strays: usize,
    pub(super) first_quit: Option<Span>,
}

#[derive(Clone)]
struct OpenBracket {
    kind: Bracket,
    span: Span,
    /// What stands before the bracket.
    before: Algorithm,
    /// The A of `[A, B]` or `[A: B]`, once the sign has been read.
    first_half: Option<(Algorithm, Pairing)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pairing {
    Commutator,
    Conjugate,
}

impl<'a> Parser<'a> {
    /// `line` has no comment.
    pub(super) fn new(line: &'a str, mode: Mode) -> Result<Self, ParseError> {
        let cursor = Cursor::within(line, surroundings::moves_span(line)?);
        if !line.is_ascii() {
            refuse_hangul(cursor)?;
        }
        Ok(Self {
            lexer: Lexer::new(cursor, mode),
            current: Algorithm::default(),
            open: Vec::new(),
            steps_outside: 0,
            first_stray: None,
            strays: 0,
            first_quit: None,
        })
    }

    pub(super) fn flaws(&self) -> Option<Flaws> {
        let mixed = self.lexer.mixed_case().map(|at| Cause::MixedCase.at(at));
        Some(Flaws {
            mixed_case: mixed.is_some(),
            first: self.first_stray.clone().or(mixed)?,
            strays: self.strays,
        })
    }

    fn next_part(&mut self) -> Result<Algorithm, ParseError> {
        while !self.open.is_empty() || self.current.steps() < PART_SIZE as u64 {
            let Some((token, span)) = self.lexer.next_token()? else {
                break;
            };
            self.accept(token, span.clone())?;
            if self.steps_outside.saturating_add(self.current.steps()) > MAX_STEPS {
                return Err(Cause::TooManySteps.at(span));
            }
        }
        match self.open.pop() {
            Some(bracket) => Err(BracketFault::Unclosed.at(bracket.span)),
            None => Ok(self.set_aside()),
        }
    }

    fn accept(&mut self, token: Token, span: Span) -> Result<(), ParseError> {
        let innermost = self.open.last().map(|bracket| bracket.kind);
        match (token, innermost) {
            (Token::Turn(layer, repeat), _) => self.turn(Move::clockwise(layer), repeat),
            (Token::Open(kind), _) => self.open(kind, span)?,
            (Token::Close(kind, repeat), _) => self.close(kind, repeat, span)?,
            (Token::Comma, Some(Bracket::Square)) => self.divide(Pairing::Commutator, span)?,
            (Token::Comma, _) => {}
            (Token::Colon, Some(Bracket::Square)) => self.divide(Pairing::Conjugate, span)?,
            (Token::Colon, Some(Bracket::Round)) => Err(BracketFault::RoundColon.at(span))?,
            (Token::Colon, None) => Err(Cause::AmbiguousLabel.at(span))?,
            (Token::Quit, Some(_)) => Err(BracketFault::Quit.at(span))?,
            (Token::Quit, None) => _ = self.first_quit.get_or_insert(span),
            (Token::Stray(cause), _) => self.skip(cause.at(span)),
        }
        Ok(())
    }

    fn turn(&mut self, clockwise: Move, repeat: Repeat) {
        let quarter = match repeat.inverted {
            true => clockwise.inverse(),
            false => clockwise,
        };
        self.current.push_turns(quarter, repeat.times);
    }

    fn skip(&mut self, stray: ParseError) {
        self.first_stray.get_or_insert(stray);
        self.strays += 1;
    }

    /// Takes `current` away, and keeps counting its steps.
    fn set_aside(&mut self) -> Algorithm {
        self.steps_outside += self.current.steps();
        mem::take(&mut self.current)
    }

    fn open(&mut self, kind: Bracket, span: Span) -> Result<(), ParseError> {
        if self.open.len() == MAX_DEPTH {
            return Err(BracketFault::TooDeep.at(span));
        }
        let before = self.set_aside();
        self.open.push(OpenBracket {
            kind,
            span,
            before,
            first_half: None,
        });
        Ok(())
    }

    fn divide(&mut self, pairing: Pairing, span: Span) -> Result<(), ParseError> {
        let half = Some((self.set_aside(), pairing));
        match self.open.last_mut() {
            Some(bracket) if bracket.first_half.is_none() => bracket.first_half = half,
            _ => return Err(BracketFault::ThirdPart.at(span)),
        }
        Ok(())
    }

    fn close(&mut self, kind: Bracket, repeat: Repeat, span: Span) -> Result<(), ParseError> {
        let bracket = match self.open.pop() {
            Some(bracket) if bracket.kind == kind => bracket,
            Some(_) => return Err(BracketFault::Mismatched.at(span)),
            None => return Err(BracketFault::Unopened.at(span)),
        };
        self.steps_outside -= bracket.before.steps();
        let mut body = mem::replace(&mut self.current, bracket.before);
        if let Some((first, pairing)) = bracket.first_half {
            self.steps_outside -= first.steps();
            body = pairing.join(Arc::new(first), Arc::new(body));
        }
        self.current.push_group(&Arc::new(body), repeat);
        Ok(())
    }
}

impl Iterator for Parser<'_> {
    type Item = Result<Algorithm, ParseError>;

    fn next(&mut self) -> Option<Self::Item> {
        let has_steps = |part: &Algorithm| part.steps() > 0;
        let part = self.next_part().map(|part| Some(part).filter(has_steps));
        part.transpose()
    }
}

impl Pairing {
    /// `[A: B]` is `A B A'`, and `[A, B]` is `A B A' B'`.
    fn join(self, a: Arc<Algorithm>, b: Arc<Algorithm>) -> Algorithm {
        let backward = Repeat::ONCE.inverted_if(true);
        let mut joined = Algorithm::default();
        joined.push_group(&a, Repeat::ONCE);
        joined.push_group(&b, Repeat::ONCE);
        joined.push_group(&a, backward);
        if self == Self::Commutator {
            joined.push_group(&b, backward);
        }
        joined
    }
}

/// Hangul explains whatever else is wrong with a line, so it is looked for first.
fn refuse_hangul(mut cursor: Cursor) -> Result<(), ParseError> {
    cursor.skip_all(|character| !is_hangul(character));
    let start = cursor.at();
    match cursor.skip_all(is_hangul) {
        true => Err(Cause::Hangul.at(start..cursor.at())),
        false => Ok(()),
    }
}
