//! The program's one error.
//!
//! Each reason to refuse something is a [`Cause`]: a constant with its code and its words, which
//! stands beside the code that finds it.

use std::ops::{Deref, DerefMut, Range};

use crate::cube::{Color, Cube, Sticker};
use crate::text::{CULPRIT, Language, Message, Phrase, WAY_TO_STANDARD, Words, quoted};

/// The codes that `help json` lists. A cause with any other code fails a debug build.
pub(crate) const CODES: &str = "ambiguous_label ambiguous_repeat bad_argument bad_bracket \
    bad_entry bad_import bad_link bad_option cancelled cut_row equal_centres escape_sequence \
    file_error guide_finished hangul impossible_pieces insertion_mark line_too_long misassembled \
    misplaced_stickers missing_start mixed_case needs_game needs_load needs_shell \
    needs_standard no_case no_cube no_entropy no_guide no_session no_solve no_such_answer \
    not_a_move not_a_time not_in_timer not_moves not_recorded not_utf8 nothing_behind \
    nothing_to_fix nothing_to_redo nothing_to_undo off_guide other_puzzle other_solution \
    out_of_memory out_of_reach prose session_exists solver_failed state_length too_long \
    too_many_steps too_much_left unclosed_comment unknown_command unknown_letter which_repair \
    word wrong_sticker ";

pub(crate) type Result<T = (), E = Error> = std::result::Result<T, E>;

/// A stretch of a line, in bytes.
pub(crate) type Span = Range<usize>;

/// It is boxed, which keeps each `?` short in the compiled program.
#[derive(Clone, Debug)]
pub(crate) struct Error(Box<Details>);

impl Deref for Error {
    type Target = Details;

    fn deref(&self) -> &Details {
        &self.0
    }
}

impl DerefMut for Error {
    fn deref_mut(&mut self) -> &mut Details {
        &mut self.0
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Details {
    pub(crate) code: &'static str,
    pub(crate) blame: Blame,
    pub(crate) message: Message,
    /// The part of the line that is at fault, if one is more to blame than the rest.
    pub(crate) span: Option<Span>,
    pub(crate) evidence: Option<Box<Evidence>>,
}

#[derive(Clone, Debug)]
pub(crate) enum Evidence {
    /// A line and a column of an imported file, counted from 1.
    InFile(Option<(usize, usize)>),
    State(Mistyped),
}

/// Letters that are no cube.
#[derive(Clone, Debug, Default)]
pub(crate) struct Mistyped {
    /// Each sticker's letter and colour, if there are any suspects to show among them.
    pub(crate) stickers: Vec<(char, Color)>,
    pub(crate) suspects: Vec<Sticker>,
    /// The cube after each repair that the error names.
    pub(crate) repaired: Vec<Cube>,
    pub(crate) is_in_colors: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Blame {
    /// The line is well written, and cannot be done just now.
    Situation,
    /// The line's text cannot be read.
    Text,
    /// The line does not fit the command's row. On a command line that gives status 2.
    Usage,
    /// A file failed, and the line is not to blame.
    File,
    /// A standard stream failed, which ends the program.
    Stream,
    /// Nobody reads the output any more, which ends the program in silence.
    ClosedPipe,
}

/// A reason to refuse something: a code for JSON, and words with `N` blanks. In the words, `{c}` is
/// the text that the error points at, and `{s}` says how to switch to the standard mode.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Cause<const N: usize = 0> {
    pub(crate) code: &'static str,
    blame: Blame,
    pub(crate) phrase: Phrase<N>,
}

type Literal = &'static str;

impl<const N: usize> Cause<N> {
    pub(crate) const fn blaming(blame: Blame, code: Literal, phrase: Phrase<N>) -> Self {
        debug_assert!(is_listed(code.as_bytes()));
        Self {
            code,
            blame,
            phrase,
        }
    }

    pub(crate) const fn new(code: Literal, english: Literal, korean: Literal) -> Self {
        Self::blaming(Blame::Situation, code, Phrase::new(english, korean))
    }

    pub(crate) const fn text(code: Literal, english: Literal, korean: Literal) -> Self {
        Self::blaming(Blame::Text, code, Phrase::new(english, korean))
    }

    pub(crate) const fn usage(code: Literal, english: Literal, korean: Literal) -> Self {
        Self::blaming(Blame::Usage, code, Phrase::new(english, korean))
    }

    pub(crate) const fn file(code: Literal, english: Literal, korean: Literal) -> Self {
        Self::blaming(Blame::File, code, Phrase::new(english, korean))
    }

    #[inline(never)]
    pub(crate) fn with(self, values: [&dyn Words; N]) -> Error {
        Error(Box::new(Details {
            code: self.code,
            blame: self.blame,
            message: self.phrase.with(values),
            span: None,
            evidence: None,
        }))
    }
}

impl Cause {
    pub(crate) fn at(self, place: impl Into<Span>) -> Error {
        self.with([]).at(place)
    }
}

impl From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        cause.with([])
    }
}

const TYPE_MODE: Phrase = Phrase::new("type `mode standard`", "`mode standard`를 입력하세요");
const ADD_MODE: Phrase = Phrase::new("use --mode standard", "--mode standard를 붙이세요");

impl Error {
    pub(crate) fn at(mut self, place: impl Into<Span>) -> Self {
        self.span = Some(place.into());
        self
    }

    pub(crate) fn then(mut self, sentence: impl Words) -> Self {
        self.message = self.message.then(sentence);
        self
    }

    /// Returns the same error in a line that has `offset` more bytes in front.
    pub(crate) fn shifted(mut self, offset: usize) -> Self {
        self.span = self
            .span
            .take()
            .map(|span| span.start + offset..span.end + offset);
        self
    }

    /// Says what is wrong with the line in which the error was found.
    pub(crate) fn cause(&self, language: Language, line: &[u8], is_in_game: bool) -> String {
        let culprit = self.span.clone().and_then(|span| line.get(span));
        let way = language.text(if is_in_game { TYPE_MODE } else { ADD_MODE });
        let words = self.message.words(language).replace(WAY_TO_STANDARD, way);
        words.replace(CULPRIT, &quoted(culprit.unwrap_or_default()))
    }

    pub(crate) fn mistyped(&self) -> Option<&Mistyped> {
        match self.evidence.as_deref()? {
            Evidence::State(mistyped) => Some(mistyped),
            Evidence::InFile(_) => None,
        }
    }
}

const fn is_listed(code: &[u8]) -> bool {
    let (mut rest, mut matched) = (CODES.as_bytes(), Some(0));
    while let [byte, later @ ..] = rest {
        matched = match matched {
            Some(length) if *byte == b' ' && length == code.len() => return true,
            _ if *byte == b' ' => Some(0),
            Some(length) if length < code.len() && code[length] == *byte => Some(length + 1),
            _ => None,
        };
        rest = later;
    }
    false
}
