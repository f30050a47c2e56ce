//! Keys to a line: moving, erasing, recalling and completing.

use super::drawing::is_mark;
use super::keys::{Key, Motion};

/// The oldest lines are forgotten beyond so many.
const MOST_RECALLED: usize = 1000;

#[derive(Default)]
pub(crate) struct Editor {
    line: String,
    /// In bytes.
    cursor: usize,
    /// The lines of this run, the oldest first.
    history: Vec<String>,
    /// How many lines back the one that is shown lies, and what was typed before going back.
    recalled: usize,
    draft: String,
    /// What was last erased by more than a character, for Ctrl-Y.
    killed: String,
    after_tab: bool,
}

/// What a key asks of the screen and the program, beyond drawing the line.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    None,
    /// The line is whole.
    Enter,
    /// Ctrl-C on a line that has text.
    Clear,
    /// Ctrl-C, and Ctrl-D, on an empty one.
    Interrupt,
    End,
    /// The words that fit, for a second Tab.
    List(Vec<&'static str>),
}

impl Editor {
    pub(crate) fn line(&self) -> &str {
        &self.line
    }

    pub(crate) fn cursor(&self) -> usize {
        self.cursor
    }

    /// `words` are those that can follow some text.
    pub(crate) fn press(&mut self, key: Key, words: impl Fn(&str) -> Vec<&'static str>) -> Effect {
        let follows_tab = std::mem::replace(&mut self.after_tab, key == Key::Tab);
        match key {
            Key::Enter => return Effect::Enter,
            Key::Interrupt if self.line.is_empty() => return Effect::Interrupt,
            Key::Interrupt => return Effect::Clear,
            Key::EndOfInput if self.line.is_empty() => return Effect::End,
            Key::Tab => return self.complete(words, follows_tab),
            Key::EndOfInput => self.erase(Motion::Right),
            Key::Text(character) => self.insert(character.encode_utf8(&mut [0; 4])),
            Key::Space => self.insert(" "),
            Key::Go(motion) => self.cursor = self.reach(motion),
            Key::Erase(motion) => self.erase(motion),
            Key::Yank => self.insert(&self.killed.clone()),
            Key::Up => self.recall(self.recalled + 1),
            Key::Down => self.recall(self.recalled.saturating_sub(1)),
            _ => {}
        }
        Effect::None
    }

    /// Gives the line up, and starts an empty one.
    pub(crate) fn clear(&mut self) -> String {
        self.cursor = 0;
        self.recalled = 0;
        std::mem::take(&mut self.line)
    }

    /// As [`clear`](Self::clear), but the line can be recalled.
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
            Motion::Left => before.rfind(|character| !is_mark(character)).unwrap_or(0),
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

    /// Adds what all the words that fit have in common, and a space if there is only one.
    fn complete(&mut self, words: impl Fn(&str) -> Vec<&'static str>, lists: bool) -> Effect {
        let before = &self.line[..self.cursor];
        let earlier = before.trim_end_matches(|c: char| !c.is_whitespace() && c != '=');
        let begun = &before[earlier.len()..];
        let mut fitting = words(earlier);
        fitting.retain(|word| word.starts_with(begun) && (!begun.is_empty() || word.is_ascii()));
        let Some(common) = fitting.iter().copied().reduce(common_start) else {
            return Effect::None;
        };
        let missing = &common[begun.len()..];
        self.insert(missing);
        match fitting.len() {
            1 => self.insert(" "),
            _ if lists && missing.is_empty() => return Effect::List(fitting),
            _ => {}
        }
        Effect::None
    }
}

fn common_start<'a>(a: &'a str, b: &str) -> &'a str {
    let alike = a.chars().zip(b.chars()).take_while(|(a, b)| a == b);
    &a[..alike.map(|(character, _)| character.len_utf8()).sum()]
}
