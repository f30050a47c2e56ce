//! The editor turns keys into a line: it moves, erases, recalls and completes.

use super::drawing::{common_start, is_mark, last_character};
use super::keys::{Key, Motion};
use super::recall::LineSearch;

/// The history keeps this many lines, and forgets the oldest.
const MOST_RECALLED: usize = 1000;

#[derive(Default)]
pub(crate) struct Editor {
    pub(crate) line: String,
    /// The cursor is an offset in bytes.
    pub(crate) cursor: usize,
    /// The history has the lines of this run, the oldest first.
    history: Vec<String>,
    /// The shown line lies this many lines back. `draft` is what was typed before going back.
    recalled: usize,
    draft: String,
    /// Ctrl-Y puts back this text, the last that was erased by more than a character.
    killed: String,
    after_tab: bool,
    search: Option<LineSearch>,
}

/// What a key asks of the screen and the program, beyond drawing the line.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum KeyOutcome {
    None,
    Ends(Arrival),
    /// Ctrl-C was pressed on a line that has text.
    Clear,

    /// A second Tab asks for a list of the words that fit.
    List(Vec<String>),
}

/// How a line has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrival {
    Line,
    /// In the editor, this is Ctrl-D on an empty line.
    EndOfInput,
    /// Ctrl-C was pressed on an empty line.
    Interrupt,
}

impl Editor {
    /// Returns the text that Ctrl-R is looking for, and whether that has failed.
    pub(crate) fn search(&self) -> Option<(&str, bool)> {
        self.search
            .as_ref()
            .map(|search| (&*search.text, search.has_failed))
    }

    /// `words` gives the words that can follow some text, for a word that has been begun.
    pub(crate) fn press(
        &mut self,
        key: Key,
        words: impl Fn(&str, &str) -> Vec<String>,
    ) -> KeyOutcome {
        let follows_tab = std::mem::replace(&mut self.after_tab, key == Key::Tab);
        match key {
            _ if self.searches(key) => {}
            Key::Enter | Key::LineEnd => return KeyOutcome::Ends(Arrival::Line),
            Key::Interrupt if self.line.is_empty() => return KeyOutcome::Ends(Arrival::Interrupt),
            Key::Interrupt => return KeyOutcome::Clear,
            Key::EndOfInput if self.line.is_empty() => {
                return KeyOutcome::Ends(Arrival::EndOfInput);
            }
            Key::Tab => return self.complete(words, follows_tab),
            _ => self.edit(key),
        }
        KeyOutcome::None
    }

    fn edit(&mut self, key: Key) {
        match key {
            Key::EndOfInput => self.erase(Motion::Right),
            Key::Text(character) => self.insert(character.encode_utf8(&mut [0; 4])),
            Key::Space | Key::SpacePressed => self.insert(" "),
            Key::Go(motion) => self.cursor = self.reach(motion),
            Key::Erase(motion) => self.erase(motion),
            Key::Yank => self.insert(&self.killed.clone()),
            Key::Up => self.recall(self.recalled + 1),
            Key::Down => self.recall(self.recalled.saturating_sub(1)),
            Key::SearchBack => self.search = Some(LineSearch::default()),
            _ => {}
        }
    }

    /// Says whether a search has taken the key. Ctrl-C gives the search up, and any other key that
    /// is not for it goes on with the line that was found.
    fn searches(&mut self, key: Key) -> bool {
        let Some(mut search) = self.search.take() else {
            return false;
        };
        if key == Key::Interrupt {
            self.recall(0);
        } else if search.press(key, &self.history) {
            self.recall(search.found.map_or(0, |found| self.history.len() - found));
            self.search = Some(search);
        }
        key == Key::Interrupt || self.search.is_some()
    }

    pub(crate) fn clear(&mut self) -> String {
        self.cursor = 0;
        self.recalled = 0;
        self.search = None;
        std::mem::take(&mut self.line)
    }

    /// Works like [`clear`](Self::clear), but keeps the line in the history.
    pub(crate) fn finish(&mut self) -> String {
        let line = self.clear();
        if !line.trim().is_empty() && self.history.last() != Some(&line) {
            self.history.push(line.clone());
        }
        if self.history.len() > MOST_RECALLED {
            self.history.remove(0);
        }
        line
    }

    fn insert(&mut self, text: &str) {
        self.line.insert_str(self.cursor, text);
        self.cursor += text.len();
    }

    fn erase(&mut self, motion: Motion) {
        let other = self.reach(motion);
        let start = self.cursor.min(other);
        let erased = String::from_iter(self.line.drain(start..self.cursor.max(other)));
        if !matches!(motion, Motion::Left | Motion::Right) && !erased.is_empty() {
            self.killed = erased;
        }
        self.cursor = start;
    }

    /// An accent, or any other character without a width, goes with the one before it.
    fn reach(&self, motion: Motion) -> usize {
        let (before, after) = self.line.split_at(self.cursor);
        let is_in_word = |character: char| !character.is_whitespace();
        let to_rest = |rest: &str| self.line.len() - rest.len();
        match motion {
            Motion::Left => last_character(before),
            Motion::Right => {
                let later = after.strip_prefix(|_| true).unwrap_or_default();
                to_rest(later.trim_start_matches(is_mark))
            }
            Motion::WordLeft => before.trim_end().trim_end_matches(is_in_word).len(),
            Motion::WordRight => to_rest(after.trim_start().trim_start_matches(is_in_word)),
            Motion::Start => 0,
            Motion::End => self.line.len(),
        }
    }

    fn recall(&mut self, lines_back: usize) {
        if lines_back == self.recalled || lines_back > self.history.len() {
            return;
        }
        if std::mem::replace(&mut self.recalled, lines_back) == 0 {
            self.draft = std::mem::take(&mut self.line);
        }
        let line = self.history.get(self.history.len() - lines_back);
        self.line.clone_from(line.unwrap_or(&self.draft));
        self.cursor = self.line.len();
    }

    /// Extends the word that has been begun by what all the words that fit have in common. A space
    /// follows the only word that fits, unless that is a folder.
    fn complete(&mut self, words: impl Fn(&str, &str) -> Vec<String>, lists: bool) -> KeyOutcome {
        let (earlier, begun) = last_word(&self.line[..self.cursor]);
        let start = earlier.len();
        let begun = begun.trim_start_matches('"').to_owned();
        let fitting = fitting(words(earlier, &begun), &begun);
        let common = fitting
            .iter()
            .map(String::as_str)
            .reduce(common_start)
            .unwrap_or_default();
        let adds = common.trim_start_matches('"').len() > begun.len() || fitting.len() == 1;
        if adds {
            self.line.replace_range(start..self.cursor, common);
            self.cursor = start + common.len();
        }
        match &fitting[..] {
            [only] if !only.ends_with('/') => self.insert(" "),
            [_, _, ..] if lists && !adds => return KeyOutcome::List(fitting),
            _ => {}
        }
        KeyOutcome::None
    }
}

/// Divides a text before its last word, which starts at a quote if one is open.
fn last_word(text: &str) -> (&str, &str) {
    let open_quote = text
        .rfind('"')
        .filter(|_| text.matches('"').count() % 2 == 1);
    let earlier = text.trim_end_matches(|c: char| !c.is_whitespace() && c != '=');
    text.split_at(open_quote.unwrap_or(earlier.len()))
}

/// Keeps the words that start with `begun`: in its own case if any do, and else in any case.
fn fitting(words: Vec<String>, begun: &str) -> Vec<String> {
    let starting = |fold: fn(&str) -> String| {
        let fits = |word: &&String| fold(word.trim_start_matches('"')).starts_with(&fold(begun));
        Vec::from_iter(words.iter().filter(fits).cloned())
    };
    let exact = starting(str::to_owned);
    if exact.is_empty() {
        starting(str::to_lowercase)
    } else {
        exact
    }
}
