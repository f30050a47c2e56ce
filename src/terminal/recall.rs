//! Ctrl-R searches for an earlier line that holds some text.

use super::keys::{Key, Motion};

#[derive(Default)]
pub(super) struct LineSearch {
    pub(super) text: String,
    /// The index of the line that was found in the history.
    pub(super) found: Option<usize>,
    /// No line that is old enough holds the text.
    pub(super) has_failed: bool,
}

impl LineSearch {
    /// Says whether the key belongs to the search. Any other key ends it.
    pub(super) fn press(&mut self, key: Key, lines: &[String]) -> bool {
        let mut end = self.found.map_or(lines.len(), |found| found + 1);
        match key {
            Key::SearchBack => end = self.found.unwrap_or(end),
            Key::Text(character) => self.text.push(character),
            Key::Space | Key::SpacePressed => self.text.push(' '),
            Key::Erase(Motion::Left) => end = self.text.pop().map_or(end, |_| lines.len()),
            _ => return false,
        }
        let found = lines[..end]
            .iter()
            .rposition(|line| line.contains(&self.text));
        self.has_failed = found.is_none();
        self.found = found.or(self.found);
        true
    }
}
