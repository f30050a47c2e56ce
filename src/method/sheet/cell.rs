//! The cube judges each cell of a sheet. Spelling alone cannot tell: `UBR`, `F2L` and `E` spell
//! moves, and are names.

use crate::cube::{Face, Layer, Move};
use crate::cubie::CubieCube;
use crate::error::Span;
use crate::formats::markup::{without_html, without_markdown};
use crate::method::own::OwnAlgorithm;
use crate::notation::{Algorithm, Reader, Text, Written, code};
use crate::tables::{SlotSet, unsolved};
use crate::text::is_invisible;

/// An algorithm has at least `FEWEST_TURNS` turns, and at most `MOST_QUARTERS` quarter turns.
const FEWEST_TURNS: u64 = 3;
const MOST_QUARTERS: u64 = 10_000;
/// An algorithm for a pair in the wrong slot still leaves all but this many pieces at home.
const MOST_MOVED: u32 = 12;
/// A commutator, a pair of twists or a parity algorithm moves at most this many pieces.
const FEW_MOVED: u32 = 4;
/// These bits are the four corners and four edges of the top.
const TOP_LAYER: SlotSet = 0xF0F;
/// These may stand between two algorithms for one case, within a cell.
const ALTERNATIVES: [&str; 3] = [" or ", " / ", " 또는 "];

/// A rank says how surely some moves are an algorithm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    /// The cell is no moves, or has too few, or is a word that happens to spell some.
    Name,
    /// The cell is written as moves are, but mixes up most of the cube.
    Mixing,
    /// The moves leave much of the cube at home.
    Tidy,
    /// The moves solve a case of F2L.
    Pair,
    /// The moves change only the last layer, or only a few pieces.
    Pure,
}

#[derive(Clone)]
pub(super) struct SheetCell {
    /// This is one line of the cell, without any markup.
    pub(super) text: String,
    /// The cell starts at this byte of the file.
    pub(super) start: usize,
    /// The error is the part of the text that is not a move.
    pub(super) moves: Result<Written, Span>,
    pub(super) rank: Rank,
    /// A label stands before the moves, as in `Sune:`, and a comment after them, as in `// Sune`.
    pub(super) label: String,
    pub(super) comment: String,
}

impl SheetCell {
    /// Of several algorithms in one cell, the first counts.
    pub(super) fn new(raw: &str, start: usize) -> Self {
        let plain = without_html(raw).replace(is_invisible, "");
        let lines = Vec::from_iter(plain.lines().filter(|line| !line.trim().is_empty()));
        let mut cells = lines.iter().map(|line| Self::of_line(line, start));
        let first = cells.next().unwrap_or_else(|| Self::of_line("", start));
        if first.is_algorithm() {
            return first;
        }
        cells.find(Self::is_algorithm).unwrap_or(first)
    }

    fn of_line(line: &str, start: usize) -> Self {
        let text = without_markdown(line);
        let (label, body, comment) = parts(&text);
        let shifted = |span: Span| span.start + label.len()..span.end + label.len();
        let moves = reading(body).map_err(shifted);
        Self {
            rank: moves.as_ref().map_or(Rank::Name, rank),
            label: name(label),
            comment: name(comment),
            text,
            start,
            moves,
        }
    }

    pub(super) fn is_algorithm(&self) -> bool {
        self.rank > Rank::Name
    }

    /// Says whether the cell is meant as moves. A turn or two is, if it has spaces or a comment.
    pub(super) fn is_meant_as_moves(&self) -> bool {
        let is_spelt_out = |written: &Written| {
            let is_spaced = written.text.contains(' ') && !has_word(&written.text);
            is_spaced || !written.moves.is_empty() && !self.comment.is_empty()
        };
        self.is_algorithm() || self.moves.as_ref().is_ok_and(is_spelt_out)
    }

    pub(super) fn is_blank(&self) -> bool {
        !self.text.contains(char::is_alphanumeric)
    }

    /// Says whether the cell is an algorithm with a slip in it: most of its words are moves.
    pub(super) fn has_slip(&self) -> bool {
        let (_, body, _) = parts(&self.text);
        self.moves.is_err() && is_mostly_moves(body)
    }

    /// Says whether the cell must be a name: it is no moves, or has adjacent letters, like `UB`.
    pub(super) fn is_plainly_a_name(&self) -> bool {
        !self.is_blank() && !self.is_algorithm() && (self.moves.is_err() || has_word(&self.text))
    }

    /// Gives the cell's text as a name, which is empty for a link or a picture.
    pub(super) fn name(&self) -> String {
        let is_picture = ["://", "![", "=IMAGE"]
            .iter()
            .any(|mark| self.text.contains(mark));
        if is_picture {
            String::new()
        } else {
            name(&self.text)
        }
    }
}

/// Splits a text into its label, the first of its algorithms, and its comment.
fn parts(text: &str) -> (&str, &str, &str) {
    let end = code(text.as_bytes()).map_or(text.len(), |code| code.len());
    let (before, comment) = text.split_at(end);
    let start = Reader::content(Text::new(before)).map_or(end, |content| content.span().start);
    let (label, body) = before.split_at(start);
    let first = ALTERNATIVES.iter().filter_map(|mark| body.find(mark)).min();
    let body = body[..first.unwrap_or(body.len())].trim_end();
    let is_remark = |&at: &usize| comment.is_empty() && is_remark(&body[at + 1..]);
    match body.rfind(" (").filter(is_remark) {
        Some(at) => (label, &body[..at], &body[at + 2..body.len() - 1]),
        None => (label, body, comment),
    }
}

/// Says whether a text is words in round brackets, such as `(my favourite)`.
fn is_remark(text: &str) -> bool {
    text.ends_with(')') && text.parse::<Algorithm>().is_err() && !is_mostly_moves(text)
}

fn is_mostly_moves(text: &str) -> bool {
    let words = text.split(|c: char| c.is_whitespace() || "()[],:".contains(c));
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()).take(100));
    let moves = words.iter().filter(|word| word.parse::<Move>().is_ok());
    2 * moves.count() > words.len().max(2)
}

/// Gives a name without the punctuation around it. The number of a list's item is a name only
/// alone.
fn name(text: &str) -> String {
    let words = Vec::from_iter(text.split_whitespace());
    let number = |word: &str| {
        word.strip_suffix(['.', ')'])
            .and_then(|n| n.parse::<u32>().ok())
    };
    let name = match words[..] {
        [only] => number(only).map_or(only.to_owned(), |number| number.to_string()),
        [first, ..] if number(first).is_some() => words[1..].join(" "),
        _ => words.join(" "),
    };
    let name = name.trim_start_matches(['/', '#', '*', '+', '"', ' ']);
    name.trim_end_matches([':', '.', '"', ' ']).to_owned()
}

/// Blindfold solvers drop brackets, so that `U: A, B` is `[U: [A, B]]`. But a comma may also just
/// stand between moves. The reading that the cube ranks higher counts.
fn reading(body: &str) -> Result<Written, Span> {
    let plain = Written::read(body).map_err(|error| error.span.unwrap_or_default());
    let bracketed = body
        .contains([',', ':'])
        .then(|| Written::read(&with_brackets(body)));
    match (plain, bracketed) {
        (Ok(plain), Some(Ok(other))) if rank(&plain) >= rank(&other).min(Rank::Pair) => Ok(plain),
        (Ok(plain), Some(Ok(other))) if rank(&other) < Rank::Pure => Ok(plain),
        (_, Some(Ok(other))) => Ok(other),
        (plain, _) => plain,
    }
}

/// Writes the brackets that the colons and the comma outside all brackets stand for.
fn with_brackets(body: &str) -> String {
    let mut depth = 0_isize;
    let is_outer = |character| {
        depth += isize::from("([".contains(character)) - isize::from(")]".contains(character));
        depth == 0 && ",:".contains(character)
    };
    let parts = Vec::from_iter(body.split_inclusive(is_outer).map(str::trim));
    let [setups @ .., last] = &parts[..] else {
        return String::new();
    };
    let opening = String::from_iter(setups.iter().map(|part| format!("[{part} ")));
    opening + last + &"]".repeat(setups.len())
}

fn rank(written: &Written) -> Rank {
    let moves = &written.moves;
    if moves.quarters() > MOST_QUARTERS || moves.length().slice_turns < FEWEST_TURNS {
        return Rank::Name;
    }
    let moved = moved_pieces(moves);
    match moved.count_ones() {
        0 => Rank::Mixing,
        count if count <= FEW_MOVED || moved & !TOP_LAYER == 0 => Rank::Pure,
        count if count > MOST_MOVED && has_word(&written.text) => Rank::Name,
        count if count > MOST_MOVED => Rank::Mixing,
        _ if OwnAlgorithm::new(written).is_some() => Rank::Pair,
        _ => Rank::Tidy,
    }
}

/// Gives the slots that some moves change, after whichever turn of the top leaves the fewest.
fn moved_pieces(moves: &Algorithm) -> SlotSet {
    let effect = effect(moves);
    let with_top = |quarters| {
        let top = CubieCube::of_moves(Move::shortest(Layer::Face(Face::U), quarters));
        unsolved(&effect.then(&top))
    };
    (0..4)
        .map(with_top)
        .min_by_key(|slots| slots.count_ones())
        .unwrap_or_default()
}

/// Gives what some moves do to the pieces. The cube is taken as their first rotations hold it.
pub(super) fn effect(moves: &Algorithm) -> CubieCube {
    let as_held = CubieCube::of_moves(moves.in_face_turns().moves());
    let turned = Algorithm::from_iter(moves.moves().skip_while(|turn| turn.is_rotation()));
    let as_turned = CubieCube::of_moves(turned.in_face_turns().moves());
    let below_top = |cubies: &CubieCube| (unsolved(cubies) & !TOP_LAYER).count_ones();
    std::cmp::min_by_key(as_held, as_turned, below_top)
}

/// Says whether some moves cycle a few pieces and keep all others, as a blindfold solver's do. A
/// swap within the last layer is more likely a PLL.
pub(super) fn is_commutator(moves: &Algorithm) -> bool {
    let moved = unsolved(&effect(moves));
    moved.count_ones() < FEW_MOVED + u32::from(moved & !TOP_LAYER != 0)
}

/// Says whether a text has a word of several letters and nothing else. `Rw` is no such word.
fn has_word(text: &str) -> bool {
    let is_word =
        |word: &str| word.chars().all(char::is_alphabetic) && word.trim_end_matches('w').len() > 1;
    text.split([' ', '\t', ',', ';', '|']).any(is_word)
}
