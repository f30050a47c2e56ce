//! Finds the cube that some letters spell, or the likeliest mistake in them.

use super::layout::{Alphabet, Layout, Letter, State, letters};
use crate::cube::{Color, Cube, Face, Mode, Sticker};
use crate::cubie::{diagnose, facelets, is_possible};
use crate::error::{Result, Span};
use crate::notation::error::StateError;
use crate::text::Language;

/// Competitions also use cubes of these sizes.
const OTHER_SIZES: [usize; 5] = [2, 4, 5, 6, 7];
/// The state of a 7x7 has this many letters.
const MOST_LETTERS: usize = 6 * 7 * 7;
const REID_WORDS: usize = 20;

/// The first letters of a text that may start with a state.
pub(crate) struct StateText<'a> {
    pub(super) text: &'a str,
    pub(super) letters: Vec<Letter>,
    pub(super) colors: Vec<Option<Color>>,
    pub(super) alphabet: Alphabet,
    pub(super) mode: Mode,
    layouts: &'static [Layout],
}

/// An edit of one letter that gives a possible cube. The letter is inserted, replaced or removed,
/// whichever gives the layout's length.
pub(super) struct Correction {
    pub(super) at: usize,
    pub(super) color: Color,
    pub(super) state: State,
}

impl<'a> StateText<'a> {
    pub(crate) fn new(text: &'a str, mode: Mode) -> Self {
        Self::with_letters(text, letters(text).take(MOST_LETTERS + 1).collect(), mode)
    }

    /// Returns the text as far as so many letters go, if it has them.
    pub(super) fn first(&self, length: usize) -> Option<Self> {
        let letters = self.letters.get(..length)?;
        let text = &self.text[..letters.last()?.span.end];
        Some(Self::with_letters(text, letters.to_vec(), self.mode))
    }

    fn with_letters(text: &'a str, letters: Vec<Letter>, mode: Mode) -> Self {
        let alphabet = Alphabet::of(letters.iter().map(|letter| letter.name));
        let color = |letter: &Letter| alphabet.color(letter.name, mode);
        Self {
            text,
            colors: letters.iter().map(color).collect(),
            letters,
            alphabet,
            mode,
            layouts: &Layout::ALL[..if alphabet == Alphabet::Faces { 4 } else { 3 }],
        }
    }

    /// Reads the letters in the first layout that gives a possible cube.
    pub(super) fn state(&self) -> Option<State> {
        self.layouts
            .iter()
            .find_map(|&layout| self.state_in(layout, &self.colors))
    }

    fn state_in(&self, layout: Layout, colors: &[Option<Color>]) -> Option<State> {
        let stickers = layout.stickers(colors, self.mode).filter(is_possible)?;
        Some(State {
            cube: Cube::from_possible(&stickers),
            layout,
            alphabet: self.alphabet,
        })
    }

    /// Counts the letters of a colour, or the unknown ones.
    pub(super) fn count(&self, color: Option<Color>) -> usize {
        self.colors.iter().filter(|&&own| own == color).count()
    }

    /// Sums how far the count of each colour is from `each`.
    fn imbalance(&self, each: usize) -> usize {
        let gaps = Color::ALL.map(|color| self.count(Some(color)).abs_diff(each));
        gaps.iter().sum::<usize>() + self.count(None)
    }

    /// Returns the size of the cube that has so many stickers of each colour, unless it is ours.
    pub(super) fn other_size(&self) -> Option<usize> {
        let fits = |&n: &usize| self.colors.len() == 6 * n * n && self.imbalance(n * n) == 0;
        OTHER_SIZES.into_iter().find(fits)
    }

    /// Returns the edits of one letter that give a possible cube, in the first layout that has any.
    pub(super) fn corrections(&self) -> Vec<Correction> {
        let is_near = |layout: &&Layout| self.imbalance(layout.order().len() / 6) <= 2;
        let layouts = self.layouts.iter().filter(is_near);
        let mut by_layout = layouts.map(|&layout| self.corrections_in(layout));
        by_layout
            .find(|found| !found.is_empty())
            .unwrap_or_default()
    }

    fn corrections_in(&self, layout: Layout) -> Vec<Correction> {
        let excess = self.colors.len().cmp(&layout.order().len());
        let removed = usize::from(excess.is_ge());
        let correction = |(at, color)| {
            let mut colors = self.colors.clone();
            colors.splice(at..at + removed, excess.is_le().then_some(Some(color)));
            let state = self.state_in(layout, &colors)?;
            Some(Correction { at, color, state })
        };
        let places = self.colors.len() + 1 - removed;
        let edits = (0..6 * places).map(|n| (n / 6, Color::ALL[n % 6]));
        let mut corrections = Vec::from_iter(edits.filter_map(correction));
        corrections.dedup_by_key(|correction| correction.state);
        corrections
    }

    /// Returns the layout with the fewest mistakes. Ours wins a tie; Reid's needs twenty words.
    pub(super) fn nearest_layout(&self) -> Layout {
        let words = self
            .letters
            .iter()
            .filter(|letter| letter.starts_word)
            .count();
        let is_candidate = |&layout: &Layout| {
            (layout == Layout::Reid) == (words == REID_WORDS && self.colors.len() < 52)
        };
        let mistakes = |layout: &Layout| {
            layout
                .stickers(&self.colors, self.mode)
                .map(|s| diagnose(&s).mistakes())
        };
        let candidates = self.layouts.iter().copied().filter(is_candidate);
        candidates.min_by_key(mistakes).unwrap_or(Layout::Urfdlb)
    }

    /// Returns the place of a letter, or the place after the last one.
    pub(super) fn span(&self, index: usize) -> Span {
        let end = self.letters.last().map_or(0, |last| last.span.end);
        self.letters
            .get(index)
            .map_or(end..end, |letter| letter.span.clone())
    }
}

impl Cube {
    /// Reads 54 face letters or colour letters, in the order of [`Cube::state`].
    ///
    /// Case, spaces and punctuation make no difference. Face letters get the colours of `mode`.
    ///
    /// # Errors
    ///
    /// The number of letters is wrong, a letter is unknown, or turning cannot reach the cube.
    pub fn from_state(text: &str, mode: Mode) -> Result<Self, StateError> {
        Self::of_letters(text, mode)
            .map_err(|error| StateError(error.cause(Language::English, text.as_bytes(), false)))
    }

    pub(crate) fn of_letters(text: &str, mode: Mode) -> Result<Self> {
        let mut written = StateText::new(text, mode);
        written.layouts = &[Layout::Urfdlb];
        Ok(written.state().ok_or_else(|| written.error())?.cube)
    }

    /// Returns the 54 letters that solvers exchange: the faces in the order U R F D L B, each row
    /// by row, each sticker named after the face whose centre has its colour.
    pub fn state(&self) -> String {
        String::from_iter(facelets(&self.stickers()).map(Face::letter))
    }

    /// Returns the same stickers as [`Cube::state`], but in colour letters.
    pub(crate) fn color_state(&self) -> String {
        String::from_iter(Sticker::ALL.map(|sticker| self[sticker].letter()))
    }
}
