//! Lists of algorithms: `ALGORITHM // NAME` on each line, or columns as a spreadsheet saves them.

use super::csv;
use crate::cube::Mode;
use crate::notation::error::{ParseError, Span};
use crate::notation::line::comments::code;
use crate::notation::line::text::Text;
use crate::notation::moves::algorithm::Algorithm;
use crate::notation::reader::Reader;

/// A cell with fewer moves is a name, such as `F` or `Rb`.
const FEWEST_MOVES: usize = 3;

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

/// The first line may be the heads of the columns.
pub(crate) fn lines(file: &[u8]) -> Vec<Line<'_>> {
    let lines = file
        .split_inclusive(|&byte| byte == b'\n')
        .map(<[u8]>::trim_ascii_end);
    let lines = lines
        .flat_map(|line| line.split(|&byte| byte == b'\r'))
        .enumerate();
    let line = |(index, bytes)| {
        let cells = cells(bytes);
        let row = match in_columns(&cells).map_or_else(|| plain(bytes), |row| Ok(Some(row))) {
            Err(_) if index == 0 && are_heads(&cells) => Ok(None),
            Err(span) => Err(fault_in_columns(bytes, &cells).unwrap_or(span)),
            row => row,
        };
        Line { bytes, row }
    };
    lines.map(line).collect()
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

/// Those that are not blank. A comma before a space may stand between moves, and does if the whole
/// line can be read so.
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
    let cells = fields.map(|field| line[field.span].trim_ascii());
    cells.filter(|cell| !cell.is_empty()).collect()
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
