//! Decides whether a text that might be moves starts with a state.

use std::ops::RangeInclusive;

use super::layout::{Alphabet, Letter, State, letters};
use super::text::{MOST_LETTERS, StateText};
use crate::cube::Mode;
use crate::error::{Error, Evidence};

/// The layouts have these numbers of letters.
const LENGTHS: [usize; 2] = [54, 48];
const LONGEST_SCRAMBLE: usize = 20;
/// How many letters can be meant as a state, even if some are missing or doubled.
const STATE_LIKE: RangeInclusive<usize> = 45..=63;
/// A 2x2 has this many letters.
const FEWEST_LETTERS: usize = 24;

/// The first letters of a text that may start with a state.
pub(crate) struct StateLetters<'a> {
    text: &'a str,
    letters: Vec<Letter>,
    mode: Mode,
}

impl<'a> StateLetters<'a> {
    pub(crate) fn new(text: &'a str, mode: Mode) -> Self {
        let letters = letters(text).take(MOST_LETTERS + 1).collect();
        Self {
            text,
            letters,
            mode,
        }
    }

    /// Rules out nearly all moves at little cost, by their primes and counts.
    pub(crate) fn is_worth_a_look(text: &str) -> bool {
        let mut suffixes = letters(text)
            .take(FEWEST_LETTERS)
            .filter(|l| !l.name.is_alphabetic());
        text.len() >= FEWEST_LETTERS && suffixes.nth(3).is_none()
    }

    /// Returns the possible cube that the first whole words spell, and the offset of the next word.
    pub(crate) fn leading_state(&self) -> Option<(State, usize)> {
        let state = |length: usize| {
            let rest = self.letters.get(length).map(|next| self.word_start(next));
            Some((
                self.first_words(length)?.state()?,
                rest.unwrap_or(self.text.len()),
            ))
        };
        LENGTHS.into_iter().find_map(state)
    }

    /// Moves may open with a bracket, which also stands between the letters of states.
    fn word_start(&self, first: &Letter) -> usize {
        let before = &self.text[..first.span.start];
        before.trim_end_matches(['(', '[', ' ']).len()
    }

    /// Among letters that all stand apart, a single one more is a mistake rather than a move.
    fn first_words(&self, length: usize) -> Option<StateText<'_>> {
        let (first, rest) = self.letters.split_at_checked(length)?;
        let is_one_more = rest.len() == 1 && first.iter().all(|letter| letter.starts_word);
        let is_whole = rest.first().is_none_or(|next| next.starts_word) && !is_one_more;
        is_whole.then(|| StateText::new(first, self.mode))
    }

    /// Returns the state's error if the text cannot sensibly be moves: it is one letter from a
    /// possible cube, a possible cube runs on into other letters, or the letters are colours.
    pub(crate) fn near_miss(&self) -> Option<Error> {
        let lengths = LENGTHS
            .into_iter()
            .flat_map(|length| [length, length - 1, length + 1]);
        let mut spellings = lengths.filter_map(|length| self.first_words(length));
        if let Some(near) = spellings.find(|written| !written.corrections().is_empty()) {
            let mut error = near.error(near.colors.len());
            // A repair would lose the moves that follow.
            if let Some(Evidence::State(mistyped)) = error.evidence.as_deref_mut() {
                mistyped
                    .repaired
                    .retain(|_| near.colors.len() == self.letters.len());
            }
            return Some(error);
        }
        let is_state = |length| {
            self.letters
                .get(..length)
                .and_then(|l| StateText::new(l, self.mode).state())
        };
        (LENGTHS.into_iter().find_map(is_state).is_some() || self.is_in_colors())
            .then(|| self.error())
    }

    fn is_in_colors(&self) -> bool {
        let written = StateText::new(&self.letters, self.mode);
        let unknown = written
            .colors
            .iter()
            .filter(|color| color.is_none())
            .count();
        let has_green_or_orange = self.letters.iter().any(|letter| "GO".contains(letter.name));
        let is_enough = self.letters.len() >= FEWEST_LETTERS && unknown <= 3;
        written.alphabet == Alphabet::Colors && has_green_or_orange && is_enough
    }

    /// Says whether the text has about as many letters as a state, and no primes or counts; or as
    /// many of each as a cube of another size has.
    pub(crate) fn has_a_states_size(&self) -> bool {
        let is_bare = self
            .letters
            .iter()
            .all(|letter| letter.name.is_alphabetic());
        is_bare && STATE_LIKE.contains(&self.letters.len())
            || StateText::new(&self.letters, self.mode)
                .other_size()
                .is_some()
    }

    /// Says whether the text has hardly any primes or counts, which most moves have.
    pub(crate) fn is_nearly_bare(&self) -> bool {
        let others = self
            .letters
            .iter()
            .filter(|letter| !letter.name.is_alphabetic());
        others.count() * 10 <= self.letters.len()
    }

    /// Says whether the letters are too many for a scramble, or have one twice in a row.
    pub(crate) fn is_no_scramble(&self) -> bool {
        let repeats = self
            .letters
            .windows(2)
            .any(|pair| pair[0].name == pair[1].name);
        self.letters.len() > LONGEST_SCRAMBLE || repeats
    }

    /// Says whether brackets hold the letters in ones and twos, as they hold moves.
    pub(crate) fn has_short_groups(&self) -> bool {
        let mut words = self.letters.chunk_by(|_, next| !next.starts_word);
        self.text.contains(['(', '[']) && words.all(|word| word.len() < 3)
    }

    /// Says why all the letters together are no cube.
    pub(crate) fn error(&self) -> Error {
        StateText::new(&self.letters, self.mode).error(letters(self.text).count())
    }
}
