//! What a sheet's layout says of its algorithms: their names, and which are set-ups.

use super::rows::{Row, Run};
use crate::formats::titles::is_number;
use crate::text::joined;

/// A column under one of these heads has the whole name.
const NAME_HEADS: [&str; 2] = ["name", "이름"];
const SET_UP_WORDS: [&str; 6] = ["setup", "set-up", "set up", "scramble", "셋업", "스크램블"];

/// What stands above the row that is being read.
#[derive(Default)]
pub(super) struct Above {
    heads: Vec<String>,
    /// The texts before the last row's first algorithm.
    lead: Vec<String>,
    /// The last text that stood alone, and the number of its line.
    pub(super) heading: (String, usize),
}

impl Above {
    /// Takes in a row, and says whether it is a heading that is no comment. A row that begins with
    /// its moves and ends with a name takes no name from the row above.
    pub(super) fn take(&mut self, row: &Row) -> bool {
        let words = filled(&row.titles).count();
        let heads = filled(&self.heads).count();
        if let Some(first) = row.runs.first() {
            if first.column == 0 && !first.after.is_empty() {
                self.lead.clear();
            }
            self.carry_down(&row.titles[..=first.column]);
        } else if words > heads.max(1) || words >= heads.max(3) {
            self.heads = row.titles.clone();
            self.lead.clear();
        } else if words > 0 && (row.is_comment || !row.is_unfinished) {
            self.heading = (joined(filled(&row.titles), " "), row.lines.start);
            self.lead.clear();
            return !row.is_comment;
        }
        false
    }

    /// Gives an empty cell the text above it, unless one to its left has a new text.
    fn carry_down(&mut self, texts: &[String]) {
        let empty = texts.iter().take_while(|text| text.is_empty()).count();
        self.lead.resize(empty, String::new());
        self.lead.extend_from_slice(&texts[empty..]);
    }

    /// Returns the heads of the row that was taken last, and of a column.
    pub(super) fn heads(&self, column: usize) -> [String; 2] {
        let heads = [filled(&self.lead).next(), self.heads.get(column)];
        heads.map(|head| head.cloned().unwrap_or_default())
    }

    /// Says whether a cell makes the case that its neighbour solves. Of two inverses, only a label or
    /// a head can tell which that is. A set-up for OLL or CMLL may leave the rest of the top anyhow,
    /// so it is not held to be the exact inverse.
    pub(super) fn is_set_up(&self, row: &Row, column: usize) -> bool {
        let says_so = |text: &String| {
            SET_UP_WORDS
                .iter()
                .any(|word| text.to_lowercase().starts_with(word))
        };
        let has_neighbour = row.runs.iter().any(|run| run.column != column);
        says_so(&row.titles[column]) || has_neighbour && self.heads.get(column).is_some_and(says_so)
    }

    /// Returns the text before a cell's algorithms in the row that was taken last, or else the text
    /// after them. A later algorithm may have its own beside it. A bare number comes late.
    pub(super) fn name(&self, row: &Row, run: &Run) -> Option<String> {
        let beside = row.titles[self.lead.len()..=run.column]
            .iter()
            .rev()
            .take(2);
        let is_name = |head: &String| NAME_HEADS.contains(&&*head.to_lowercase());
        let headed = self.heads.iter().position(is_name);
        let headed = headed.and_then(|at| self.lead.get(at).or(row.titles.get(at)));
        let lead = joined(filled(&self.lead).skip_while(|text| is_number(text)), " ");
        let own = beside.chain(headed).chain([&lead, &run.after]);
        let mut names = own
            .filter(|text| !is_number(text))
            .chain(&self.lead)
            .chain(row.titles.get(run.column + 1));
        names.find(|text| !text.is_empty()).cloned()
    }
}

fn filled(texts: &[String]) -> impl Iterator<Item = &String> {
    texts.iter().filter(|text| !text.is_empty())
}
