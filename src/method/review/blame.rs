//! The one line that went wrong in a solve that failed.

use crate::cube::{Cube, Layer, Move, Sticker};
use crate::notation::Algorithm;

/// A longer solve is not searched, nor is a longer line's text.
const MOST_QUARTERS: u64 = 4000;
const LONGEST_TEXT: usize = 400;
const AMOUNTS: [&str; 3] = ["", "'", "2"];

#[derive(Clone)]
pub(crate) struct Blame {
    /// The index of its line among those of the solve.
    pub(crate) line: usize,
    pub(crate) fault: Fault,
}

#[derive(Clone, PartialEq)]
pub(crate) enum Fault {
    Backwards,
    /// The cube is solved without the line.
    Needless,
    /// One turn was wrong, missed or too many. The line should have been this.
    Turn(String),
}

/// A line, with what comes before it and after it.
struct LineInSolve<'a> {
    text: &'a str,
    moves: Vec<Move>,
    before: Cube,
    /// For each place, this has where its sticker was before the later lines.
    later: [Sticker; 54],
}

/// Each is tried on all lines before the next, since the likelier ones come first.
const EXPLANATIONS: [fn(&LineInSolve) -> Option<Fault>; 4] = [
    |place| place.mends(place.backwards()).then_some(Fault::Backwards),
    |place| place.mends([]).then_some(Fault::Needless),
    |place| place.with_other_amount().map(Fault::Turn),
    |place| place.with_other_turn().map(Fault::Turn),
];

/// Each line is its text and its moves. A solve of one line has no line to blame.
pub(crate) fn blame(start: Cube, lines: &[(&str, &Algorithm)]) -> Option<Blame> {
    let quarters = lines.iter().map(|line| line.1.quarters()).sum::<u64>();
    let places = (lines.len() > 1 && quarters <= MOST_QUARTERS).then(|| places(start, lines))?;
    EXPLANATIONS.into_iter().find_map(|explain| {
        let mut lines = places.iter().enumerate();
        lines.find_map(|(line, place)| {
            Some(Blame {
                line,
                fault: explain(place)?,
            })
        })
    })
}

fn places<'a>(start: Cube, lines: &[(&'a str, &Algorithm)]) -> Vec<LineInSolve<'a>> {
    let mut cube = start;
    let place = |(index, &(text, moves)): (usize, &(&'a str, &Algorithm))| {
        let mut later = Sticker::ALL;
        let later_moves = lines[index + 1..].iter().flat_map(|line| line.1.moves());
        later_moves.for_each(|turn| turn.permute(&mut later));
        let before = cube;
        cube.apply(moves.moves());
        LineInSolve {
            text,
            moves: moves.moves().collect(),
            before,
            later,
        }
    };
    lines.iter().enumerate().map(place).collect()
}

impl LineInSolve<'_> {
    /// Whether the solve succeeds with some moves in the place of this line.
    fn mends(&self, moves: impl IntoIterator<Item = Move>) -> bool {
        let cube = self.before.after(moves);
        let faces = self.later.as_chunks::<9>().0;
        faces
            .iter()
            .all(|face| face.iter().all(|&source| cube[source] == cube[face[4]]))
    }

    fn backwards(&self) -> impl Iterator<Item = Move> {
        self.moves.iter().rev().map(|turn| turn.inverse())
    }

    /// Within brackets, one wrong prime in the text makes two wrong turns.
    fn with_other_amount(&self) -> Option<String> {
        let text = Some(self.text.trim()).filter(|text| text.len() <= LONGEST_TEXT)?;
        let variants = |(at, _)| {
            let (head, rest) = text.split_at(at + 1);
            AMOUNTS.map(|amount| format!("{head}{amount}{}", rest.trim_start_matches(['2', '\''])))
        };
        let mut texts = text
            .match_indices(|c: char| c.is_ascii_alphabetic())
            .flat_map(variants);
        texts.find(|text| {
            text.parse::<Algorithm>()
                .is_ok_and(|moves| self.mends(moves.moves()))
        })
    }

    /// Tries each turn left out, replaced by another, and preceded by another.
    fn with_other_turn(&self) -> Option<String> {
        let amounts = |layer| (1..4).map(move |quarters| Move::shortest(layer, quarters));
        let turns = Vec::from_iter(Layer::ALL.into_iter().flat_map(amounts).chain([None]));
        let length = Some(self.moves.len()).filter(|&length| length <= LONGEST_TEXT / 4)?;
        let cuts = (0..length)
            .map(|at| at..at + 1)
            .chain((0..=length).map(|at| at..at));
        let edited = |cut: std::ops::Range<usize>, turn: Option<Move>| {
            let [head, tail] = [&self.moves[..cut.start], &self.moves[cut.end..]];
            head.iter().copied().chain(turn).chain(tail.iter().copied())
        };
        let mut all = cuts.flat_map(|cut| turns.iter().map(move |&turn| edited(cut.clone(), turn)));
        Some(Algorithm::from_iter(all.find(|moves| self.mends(moves.clone()))?).to_string())
    }
}
