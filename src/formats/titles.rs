//! Tells what a piece of a note or a table is called.
use std::collections::HashMap;

const PICTURES: [&str; 4] = [".svg", ".png", ".gif", ".jpg"];
const AROUND_TITLES: &str = "/#*\"=:.,;|!–—-([ ";
/// A text of more words is a sentence.
const MOST_WORDS: usize = 7;

/// Returns a text without the punctuation around it, or nothing for a sentence or a picture. The
/// number of a list's item is a name only alone.
pub(crate) fn title(text: &str) -> String {
    let name = match &Vec::from_iter(text.split_whitespace())[..] {
        [number, rest @ ..]
            if !rest.is_empty() && number.strip_suffix(['.', ')']).is_some_and(is_number) =>
        {
            rest.join(" ")
        }
        words => words.join(" "),
    };
    let spaces = name.matches(' ').count();
    let is_sentence = spaces >= MOST_WORDS || spaces > 0 && name.ends_with(['.', '!']);
    let has_letters = name.contains(|c: char| c.is_alphanumeric() || c == '\u{FFFD}');
    if is_sentence || !has_letters || PICTURES.iter().any(|ending| name.ends_with(ending)) {
        return String::new();
    }
    let name = name.trim_matches(|c| AROUND_TITLES.contains(c));
    let is_unopened = |c| ")]".contains(c) && !name.contains(['(', '[']);
    name.trim_end_matches(is_unopened).into()
}

pub(crate) fn is_number(text: &str) -> bool {
    text.parse::<u32>().is_ok()
}

/// Makes `Fish` and `Fish (2)` of two that are called `Fish`.
pub(crate) fn number_namesakes<'a>(titles: impl Iterator<Item = &'a mut String>) {
    let mut counts = HashMap::new();
    for title in titles {
        let count = counts.entry(title.clone()).or_insert(0);
        *count += 1;
        if *count > 1 {
            *title += &format!(" ({count})");
        }
    }
}
