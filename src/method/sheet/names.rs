//! The names that a sheet's layout gives its algorithms. Nothing here can lose one.

use super::rows::{Cell, Row};
use crate::text::joined;

/// A column under one of these heads has the whole name.
const NAME_HEADS: [&str; 2] = ["name", "이름"];
const SET_UP_WORDS: [&str; 6] = ["setup", "set-up", "set up", "scramble", "셋업", "스크램블"];
const PICTURES: [&str; 4] = [".svg", ".png", ".gif", ".jpg"];

const AROUND_NAMES: &str = "/#*\"=:.,;|!–— ";

/// A text of more words is a sentence.
const MOST_WORDS: usize = 7;

/// What stands above the row that is being read.
#[derive(Default)]
pub(super) struct Above {
    heads: Vec<String>,
    heading: String,
    before_paragraph: String,
    /// The texts before the last row's first algorithm.
    lead: Vec<String>,
    /// The last name that stood before an algorithm, or else the heading.
    label: String,
    had_moves: bool,
}

/// What the layout says of one algorithm.
#[derive(Clone)]
pub(super) struct Names {
    pub(super) in_list: String,
    /// The name that the row and the column give, if the column has a head of its own.
    pub(super) in_grid: Option<String>,
    pub(super) heading: String,
    /// The heading is the name only for want of another.
    pub(super) is_from_above: bool,
    pub(super) is_set_up: bool,
}

impl Above {
    /// Takes in a row, and says whether it is a heading.
    pub(super) fn take(&mut self, row: &Row) -> bool {
        let texts = Vec::from_iter(row.cells.iter().map(Cell::before));
        let had_moves = std::mem::replace(&mut self.had_moves, row.has_moves());
        let (words, heads) = (filled(&texts).count(), filled(&self.heads).count());
        if let Some(column) = row.cells.iter().position(|cell| !cell.runs.is_empty()) {
            self.carry(&texts[..column], &texts[column]);
        } else if words > 1 && (!had_moves && words >= heads.min(3) || words >= heads.max(3)) {
            (self.heads, self.lead) = (texts, Vec::new());
        } else {
            return self.take_line(row.cells[0].text.trim(), filled(&texts).next());
        }
        false
    }

    /// The start of a sentence looks like a heading until its end comes, on a later line.
    fn take_line(&mut self, line: &str, name: Option<&String>) -> bool {
        let ends_sentence = line.starts_with(char::is_lowercase) && line.ends_with('.');
        let heading = if ends_sentence {
            Some(&self.before_paragraph)
        } else {
            name
        };
        if let Some(heading) = heading.cloned() {
            (self.label, self.heading, self.lead) = (heading.clone(), heading, Vec::new());
        }
        if line.is_empty() || line.starts_with('#') {
            self.before_paragraph = self.heading.clone();
        }
        name.is_some()
    }

    /// An empty cell has the text above it, unless one to its left has a new text.
    fn carry(&mut self, texts: &[String], label: &str) {
        let empty = texts.iter().take_while(|text| text.is_empty()).count();
        self.lead.resize(empty, String::new());
        self.lead.extend_from_slice(&texts[empty..]);
        if !label.is_empty() {
            self.label = label.into();
        }
    }

    /// Names the algorithms in a cell of the row that was taken last.
    pub(super) fn names(&self, row: &Row, column: usize) -> Names {
        let head = self.heads.get(column).map_or("", String::as_str);
        let label = row.cells[column].before();
        let own = self.in_row(row, column);
        let is_own_head = self.heads.iter().filter(|other| *other == head).count() == 1;
        let in_grid = joined(filled(&self.lead).take(1).chain([&head.into()]), " ");
        let hints = [head, &label].map(str::to_lowercase);
        let is_said = |word| hints.iter().any(|hint| hint.starts_with(word));
        Names {
            is_from_above: own.is_none(),
            in_list: own.unwrap_or(self.label.clone()),
            in_grid: (is_own_head && !head.is_empty()).then_some(in_grid),
            heading: self.heading.clone(),
            is_set_up: SET_UP_WORDS.into_iter().any(is_said),
        }
    }

    /// Returns the text before a cell's algorithms, or else after them. A bare number comes late.
    fn in_row(&self, row: &Row, column: usize) -> Option<String> {
        let (cell, label) = (&row.cells[column], row.cells[column].before());
        let lead = filled(&self.lead).chain([&label]);
        let words = joined(lead.clone().skip_while(|text| is_number(text)), " ");
        let names = [
            self.in_name_column(row, column),
            words.trim_end().into(),
            cell.after(),
            joined(lead, ""),
            row.text(column + 1),
        ];
        names.into_iter().find(|name| !name.is_empty())
    }

    /// A later algorithm of a row may have a name beside it. The first has that under `Name`.
    fn in_name_column(&self, row: &Row, column: usize) -> String {
        let is_name = |head: &String| NAME_HEADS.contains(&&*head.to_lowercase());
        let beside = row.text(column.saturating_sub(1));
        match self.heads.iter().position(is_name) {
            _ if column > self.lead.len() && !beside.is_empty() && !is_number(&beside) => beside,
            Some(at) => self.lead.get(at).cloned().unwrap_or(row.text(at)),
            None => String::new(),
        }
    }
}

fn filled(texts: &[String]) -> impl Iterator<Item = &String> + Clone {
    texts.iter().filter(|text| !text.is_empty())
}

fn is_number(text: &str) -> bool {
    text.parse::<u32>().is_ok()
}

impl Row {
    fn text(&self, column: usize) -> String {
        let cell = self.cells.get(column).filter(|cell| cell.runs.is_empty());
        cell.map(Cell::before).unwrap_or_default()
    }
}

impl Cell {
    /// Returns the name before the first run, which is the whole text if there is none.
    fn before(&self) -> String {
        name(
            &self.text[..self
                .runs
                .first()
                .map_or(self.text.len(), |run| run.span.start)],
        )
    }

    fn after(&self) -> String {
        let rest = &self.text[self.runs.last().map_or(0, |run| run.span.end)..];
        name(rest.lines().next().unwrap_or_default())
    }
}

/// Returns a text without the punctuation around it, or nothing for a sentence or a picture. The number of a
/// list's item is a name only alone.
fn name(text: &str) -> String {
    let mut words = Vec::from_iter(text.split_whitespace());
    if words.len() > 1 && words[0].strip_suffix(['.', ')']).is_some_and(is_number) {
        words.remove(0);
    }
    let name = words.join(" ");
    let is_sentence = words.len() > MOST_WORDS || words.len() > 1 && name.ends_with(['.', '!']);
    let is_picture = PICTURES.iter().any(|ending| name.ends_with(ending));
    if is_sentence || is_picture || !name.contains(|c: char| c.is_alphanumeric() || c == '\u{FFFD}')
    {
        return String::new();
    }
    let name = name.trim_matches(|c| AROUND_NAMES.contains(c));
    let name = name.trim_start_matches("- ").trim_end_matches(" -");
    if name.starts_with(['(', '[']) || !name.contains(['(', '[']) {
        return name
            .trim_end_matches([')', ']'])
            .trim_start_matches(['(', '['])
            .into();
    }
    name.trim_end_matches(['(', '[', ' ']).into()
}
