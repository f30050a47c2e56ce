//! Lists of algorithms: `ALGORITHM // NAME` on each line, or columns as a spreadsheet saves them.

use crate::cube::Mode;
use crate::formats::csv;
use crate::notation::error::{ParseError, Span};
use crate::notation::line::comments::code;
use crate::notation::line::text::Text;
use crate::notation::moves::algorithm::Algorithm;
use crate::notation::reader::Reader;

/// A cell with fewer moves is a name, such as `F` or `Rb`.
const FEWEST_MOVES: usize = 3;
/// The heads of columns whose moves make a case, and do not solve it.
const SETUP_HEADS: [&str; 5] = ["setup", "set-up", "set up", "scramble", "셋업"];
/// A quote that stays open for more lines is a slip.
const MOST_LINES_OF_A_ROW: usize = 40;

/// Moves, and the text in standard notation that gives them.
#[derive(Clone)]
pub(crate) struct Written {
    pub(crate) text: String,
    pub(crate) moves: Algorithm,
}

pub(crate) struct Row {
    pub(crate) written: Written,
    /// It may be empty.
    pub(crate) name: String,
}

/// A line, and what it holds: nothing if it is blank, a comment or a heading. The error is the
/// part of it that is no moves.
pub(crate) struct Line<'a> {
    pub(crate) bytes: &'a [u8],
    pub(crate) row: Result<Option<Row>, Span>,
}

/// What the lines so far mean for the next.
#[derive(Default)]
struct Table {
    setup_columns: Vec<usize>,
    /// So many lines still belong to the last row.
    lines_left: usize,
}

impl From<Algorithm> for Written {
    fn from(moves: Algorithm) -> Self {
        Self {
            text: moves.to_string(),
            moves,
        }
    }
}

impl Written {
    pub(crate) fn read(text: Text) -> Result<Self, ParseError> {
        let words = Vec::from_iter(text.content.split_whitespace());
        Ok(Self {
            moves: Algorithm::parse(text.content, Mode::Standard)?,
            text: words.join(" ").trim_matches([',', ' ']).to_owned(),
        })
    }
}

pub(crate) fn lines(file: &[u8]) -> Vec<Line<'_>> {
    let lines = file
        .split_inclusive(|&byte| byte == b'\n')
        .map(<[u8]>::trim_ascii_end);
    let lines = Vec::from_iter(lines.flat_map(|line| line.split(|&byte| byte == b'\r')));
    let mut table = Table::default();
    let line = |(index, &bytes): (usize, _)| Line {
        bytes,
        row: table.take(&lines[index..], index == 0),
    };
    lines.iter().enumerate().map(line).collect()
}

impl Table {
    /// The first of some lines.
    fn take(&mut self, lines: &[&[u8]], is_first: bool) -> Result<Option<Row>, Span> {
        if self.lines_left > 0 {
            self.lines_left -= 1;
            return Ok(None);
        }
        let (text, more) = whole_row(lines).unwrap_or_else(|| (lines[0].to_vec(), 0));
        self.lines_left = more;
        let end = lines[0].len();
        self.row(&text, is_first)
            .map_err(|span| span.start.min(end)..span.end.min(end))
    }

    /// The first may be the heads of the columns.
    fn row(&mut self, text: &[u8], is_first: bool) -> Result<Option<Row>, Span> {
        let all = cells(text);
        let is_read = |&at: &usize| !all[at].is_empty() && !self.setup_columns.contains(&at);
        let cells = Vec::from_iter((0..all.len()).filter(is_read).map(|at| all[at]));
        let setups = Vec::from_iter((0..all.len()).filter(|&at| is_setup_head(all[at])));
        match in_columns(&cells).map_or_else(|| plain(text), |row| Ok(Some(row))) {
            Err(_) if !setups.is_empty() => {
                self.setup_columns = setups;
                Ok(None)
            }
            Err(_) if is_first && are_heads(&cells) => Ok(None),
            Err(_) if !all.is_empty() && all.concat().is_empty() => Ok(None),
            Err(span) => Err(fault_in_columns(text, &cells).unwrap_or(span)),
            row => row,
        }
    }
}

/// A quoted cell may list algorithms on several lines, of which the first counts. This gives the
/// row without the others, and how many more lines it takes.
fn whole_row(lines: &[&[u8]]) -> Option<(Vec<u8>, usize)> {
    let mut text = lines[0].to_vec();
    for more in 0..MOST_LINES_OF_A_ROW {
        if !has_open_cell(&text) {
            return Some((text, more));
        }
        let next = lines.get(more + 1)?.iter();
        text.extend(next.skip_while(|&&byte| byte != b'"'));
    }
    None
}

fn has_open_cell(text: &[u8]) -> bool {
    let mut quotes = (0..text.len()).filter(|&at| text[at] == b'"');
    let starts_cell = |at: usize| at == 0 || b",;\t".contains(&text[at - 1]);
    quotes.clone().count() % 2 == 1 && quotes.next_back().is_some_and(starts_cell)
}

fn is_setup_head(cell: &[u8]) -> bool {
    let head = String::from_utf8_lossy(cell).to_lowercase();
    SETUP_HEADS.iter().any(|word| head.starts_with(word))
}

/// The longest cell is meant for the algorithm.
fn fault_in_columns(line: &[u8], cells: &[&[u8]]) -> Option<Span> {
    let cell = cells.iter().max_by_key(|cell| cell.len())?;
    let start = line.windows(cell.len()).position(|part| part == *cell)?;
    plain(cell)
        .err()
        .map(|span| start + span.start..start + span.end)
}

fn are_heads(cells: &[&[u8]]) -> bool {
    let has_word = |cell: &&[u8]| {
        cell.windows(2)
            .any(|two| two.iter().all(|&b| b.is_ascii_lowercase() || b > 127))
    };
    cells.iter().filter(|cell| has_word(cell)).count() > 1
}

/// The name is the comment, or else the label.
fn plain(line: &[u8]) -> Result<Option<Row>, Span> {
    let code = code(line).map_err(|error| error.span)?;
    let Some(content) = Reader::content(Text::new(&code)) else {
        return Ok(None);
    };
    let Span { start, .. } = content.span();
    let written =
        Written::read(content).map_err(|error| start + error.span.start..start + error.span.end)?;
    let names = [&line[code.len()..], &line[..start]].map(name);
    let name = names
        .into_iter()
        .find(|name| !name.is_empty())
        .unwrap_or_default();
    Ok((!written.moves.is_empty()).then_some(Row { written, name }))
}

fn name(bytes: &[u8]) -> String {
    let name = String::from_utf8_lossy(bytes);
    name.trim()
        .trim_start_matches(['/', '#'])
        .trim_end_matches(':')
        .trim()
        .to_owned()
}

/// A comma before a space may stand between moves, and does if the whole line can be read so.
fn cells(line: &[u8]) -> Vec<&[u8]> {
    let comment = line
        .windows(2)
        .position(|pair| pair == b"//" || pair[0] == b'#');
    let moves = &line[..comment.unwrap_or(line.len())];
    let is_tight = moves
        .windows(2)
        .any(|pair| pair[0] == b',' && pair[1] != b' ');
    let has_commas =
        is_tight || moves.contains(&b'"') || moves.contains(&b',') && plain(line).is_err();
    let delimiter = [b'\t', b';'].into_iter().find(|mark| moves.contains(mark));
    let delimiter = delimiter.or(has_commas.then_some(b',')).into_iter();
    let fields = delimiter.flat_map(|delimiter| csv::fields(line, 0, delimiter));
    fields.map(|field| line[field.span].trim_ascii()).collect()
}

/// The algorithm is the first cell that has one. The name is the cells before it, or else the next.
/// Cells that all have spaces between their moves are the parts of one algorithm.
fn in_columns(cells: &[&[u8]]) -> Option<Row> {
    let mut rows = Vec::from_iter(cells.iter().map(|cell| plain(cell).ok().flatten()));
    let is_long = |row: &Row| row.written.moves.moves().count() >= FEWEST_MOVES;
    let is_moves = |row: &Row| is_long(row) || row.written.text.contains(' ');
    let at = rows
        .iter()
        .position(|row| row.as_ref().is_some_and(is_long))?;
    let title = rows
        .iter()
        .position(|row| !row.as_ref().is_some_and(is_moves));
    let mut row = rows
        .swap_remove(at)
        .filter(|_| title.is_some() || cells.len() == 1)?;
    if let Some(title) = title {
        row.name = name(&cells[title..at.max(title + 1)].join(&b' ')).replace("\"\"", "\"");
    }
    Some(row)
}
