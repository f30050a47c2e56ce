//! Decides whether a text that might be moves starts with a state.

use std::ops::RangeInclusive;

use super::layout::{Alphabet, State, letters};
use super::text::StateText;

use crate::error::{Error, Evidence};

/// The layouts have these numbers of letters.
const LENGTHS: [usize; 2] = [54, 48];
const LONGEST_SCRAMBLE: usize = 20;
/// How many letters can be meant as a state, even if some are missing or doubled.
const STATE_LIKE: RangeInclusive<usize> = 45..=63;
/// A 2x2 has this many letters.
const FEWEST_LETTERS: usize = 24;

impl StateText<'_> {
    /// Rules out nearly all moves at little cost, by their primes and counts.
    pub(crate) fn is_worth_a_look(text: &str) -> bool {
        let mut suffixes = letters(text)
            .take(FEWEST_LETTERS)
            .filter(|l| !l.name.is_alphabetic());
        text.len() >= FEWEST_LETTERS && suffixes.nth(3).is_none()
    }

    /// Returns the possible cube that the first whole words spell, and the offset of the next word.
    pub(crate) fn leading_state(&self) -> Option<(State, usize)> {
        let state = |length| Some((self.first_words(length)?.state()?, self.word_start(length)));
        LENGTHS.into_iter().find_map(state)
    }

    /// Returns where the word with this letter starts, or the end if there is no such letter. Moves
    /// may open with a bracket, which also stands between the letters of states.
    fn word_start(&self, letter: usize) -> usize {
        self.letters.get(letter).map_or(self.text.len(), |first| {
            self.text[..first.span.start]
                .trim_end_matches(['(', '[', ' '])
                .len()
        })
    }

    /// Among letters that all stand apart, a single one more is a mistake rather than a move.
    fn first_words(&self, length: usize) -> Option<Self> {
        let (first, rest) = self.letters.split_at_checked(length)?;
        let is_one_more = rest.len() == 1 && first.iter().all(|letter| letter.starts_word);
        let is_whole = rest.first().is_none_or(|next| next.starts_word) && !is_one_more;
        is_whole.then(|| self.first(length))?
    }

    /// Returns the state's error if the text cannot sensibly be moves: it is one letter from a
    /// possible cube, a possible cube runs on into other letters, or the letters are colours.
    pub(crate) fn near_miss(&self) -> Option<Error> {
        let lengths = LENGTHS
            .into_iter()
            .flat_map(|length| [length, length - 1, length + 1]);
        let mut spellings = lengths.filter_map(|length| self.first_words(length));
        if let Some(near) = spellings.find(|written| !written.corrections().is_empty()) {
            let mut error = near.error();
            // A repair would lose the moves that follow.
            if let Some(Evidence::State(mistyped)) = error.evidence.as_deref_mut() {
                mistyped
                    .repaired
                    .retain(|_| near.colors.len() == self.letters.len());
            }
            return Some(error);
        }
        let runs_on = LENGTHS
            .into_iter()
            .find_map(|length| self.first(length)?.state());
        (runs_on.is_some() || self.is_in_colors()).then(|| self.error())
    }

    fn is_in_colors(&self) -> bool {
        let has_green_or_orange = self.letters.iter().any(|letter| "GO".contains(letter.name));
        let is_enough = self.letters.len() >= FEWEST_LETTERS && self.count(None) <= 3;
        self.alphabet == Alphabet::Colors && has_green_or_orange && is_enough
    }

    /// Says whether the text has about as many letters as a state, and no primes or counts; or as
    /// many of each as a cube of another size has.
    pub(crate) fn has_a_states_size(&self) -> bool {
        self.suffixes() == 0 && STATE_LIKE.contains(&self.letters.len())
            || self.other_size().is_some()
    }

    /// Says whether the text has hardly any primes or counts, which most moves have.
    pub(crate) fn is_nearly_bare(&self) -> bool {
        self.suffixes() * 10 <= self.letters.len()
    }

    /// Counts the primes, counts and other characters that are not of an alphabet.
    fn suffixes(&self) -> usize {
        self.letters
            .iter()
            .filter(|letter| !letter.name.is_alphabetic())
            .count()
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
}
