//! Reads what timers print around a scramble: numbers, times, notes and dates.

use crate::error::{Cause, Result, Span};
use crate::formats::dates::is_date;
use crate::formats::time::Time;
use crate::formats::timer_row::{RowKind, TimerRow, note_length};
use crate::notation::line::cursor::Cursor;

/// The number and the time of a row are within this many bytes of the start of its line.
const HEAD_BYTES: usize = 200;

const CUT_ROW: Cause = Cause::text(
    "cut_row",
    "This row of a timer's file ends before its scramble; its note may go on in the next line.",
    "타이머 파일의 이 줄은 스크램블 앞에서 끝납니다. 메모가 다음 줄로 이어지는 것 같습니다.",
);
const OTHER_PUZZLE: Cause = Cause::text(
    "other_puzzle",
    "This row of a timer's file is for another puzzle than the 3x3.",
    "타이머 파일의 이 줄은 3x3이 아닌 퍼즐의 기록입니다.",
);

/// Finds where a row of a timer's table starts, and where its scramble is.
/// Only words may precede the row, such as a command.
pub(crate) fn csv_row(line: &[u8]) -> Option<Result<(usize, Span)>> {
    let head = &line[..line.len().min(HEAD_BYTES)];
    let start = head.iter().position(|byte| b";,\t#/".contains(byte))?;
    let delimiter = Some(head[start]).filter(|byte| !b"#/".contains(byte))?;
    let before = head[..start].iter().rposition(|&byte| byte == b' ');
    let start = before.map_or(0, |space| space + 1);
    let row = TimerRow::at(line, start, delimiter)?;
    let is_other_puzzle = row.kind == RowKind::TwistyBackup && &line[row.first] != b"333";
    let start = if row.kind == RowKind::Continued {
        0
    } else {
        start
    };
    Some(match row.scramble {
        _ if is_other_puzzle => Err(OTHER_PUZZLE.at(start..line.len())),
        Some(scramble) => Ok((start, scramble)),
        None => Err(CUT_ROW.at(start..line.len())),
    })
}

/// Returns the `[note]` that csTimer prints right behind a time.
pub(crate) fn note(line: &[u8]) -> Option<Span> {
    let start = line.iter().take(HEAD_BYTES).position(|&b| b == b'[')?;
    let before = str::from_utf8(&line[..start]).ok()?;
    Time::listed(&before.rsplit(' ').next()?.replace("DNS", "DNF"))?;
    Some(start..start + note_length(&line[start..])?)
}

/// Takes the rest of the line if that is a date, or the `N/A` of a solve without one.
pub(crate) fn date(cursor: &mut Cursor) -> Option<()> {
    let rest = String::from_iter(cursor.take(HEAD_BYTES));
    (is_date(&rest) || rest.trim().eq_ignore_ascii_case("n/a")).then_some(())
}

/// Takes `1.`, `2)` or `(3)`.
pub(crate) fn list_number(cursor: &mut Cursor) -> Option<()> {
    let endings = if cursor.eat('(') { ")" } else { ".)" };
    cursor.number()?;
    cursor.take_one_of(endings)?;
    cursor.number().is_none().then_some(())
}

/// Takes `8.99`, `(9.10+)` or `DNF(13.20)=3.10+10.10`, before a space, a comma or the end.
pub(crate) fn timer_result(cursor: &mut Cursor) -> Option<()> {
    let is_bracketed = cursor.eat('(');
    result(cursor)?;
    if is_bracketed {
        cursor.skip_spaces();
        cursor.take_one_of(")")?;
    }
    cursor
        .next()
        .is_none_or(|next| " ,".contains(next))
        .then_some(())
}

/// Takes all the rest of a line such as `solves/total: 4/5` or `Average: 14.20 (σ = 0.51)`.
pub(crate) fn statistic(cursor: &mut Cursor) -> Option<()> {
    cursor.skip_spaces();
    cursor.attempt(result);
    cursor.skip_all(|c| c.is_ascii_digit() || " /-%".contains(c));
    if cursor.eat('(') {
        cursor.skip_all(|c| c == ' ' || c == 's' || !c.is_ascii());
        cursor.take_one_of("=")?;
        cursor.skip_all(|c| c != ')');
        cursor.next();
    }
    cursor.is_at_end().then_some(())
}

/// Takes a time or a DNF, and then its splits.
fn result(cursor: &mut Cursor) -> Option<()> {
    let is_unfinished = cursor.take_word("dnf").or_else(|| cursor.take_word("dns"));
    let mut text = String::from_iter(is_unfinished.and(Some("DNF")));
    while let Some(character) = cursor.attempt(|ahead| part_of_result(ahead, &text)) {
        text.push(character);
    }
    Time::listed(&text).map(drop)
}

/// A point or a comma belongs to a result only before a digit, and a bracket only to a DNF.
fn part_of_result(cursor: &mut Cursor, so_far: &str) -> Option<char> {
    let character = cursor.next()?;
    let belongs = match character {
        '0'..='9' | '+' | '=' => true,
        ':' | '.' | ',' => cursor.peek().is_some_and(|next| next.is_ascii_digit()),
        '(' => so_far == "DNF",
        ')' => so_far.starts_with("DNF(") && !so_far.contains(')'),
        _ => false,
    };
    (belongs && so_far.len() < HEAD_BYTES).then_some(character)
}

/// No header has more bytes than this.
const MAX_BYTES: usize = 300;

/// The first line of each kind of CSV file starts with one of these.
const COLUMN_HEADS: [&str; 5] = [
    "time,comment,",
    "no.;time;",
    "no.,time,",
    "no.\ttime\t",
    "puzzle,category,",
];

/// The headings over the best single, in csTimer's languages.
#[rustfmt::skip]
const SINGLES: [&str; 14] = [
    "single", "단일", "单次时间", "最佳單次", "singolo", "enkele", "enda", "egyedüli", "samotný",
    "pojedyncze", "pojedinačno", "tek çözüm", "один", "סינגל",
];

/// Headings with a number or a date contain one of these: `avg of 5`, `Generated By csTimer on …`.
#[rustfmt::skip]
const STEMS: [&str; 22] = [
    "cstimer", "solving from", "mean", "avg", "평균", "平均", "去尾", "media", "média", "mitja",
    "moyenne", "mittelwert", "durchschnitt", "gns af", "srednja", "prosjek", "średnia", "průměr",
    "ortalama", "сред", "срд", "ממוצע",
];

pub(crate) fn is_header(text: &str) -> bool {
    if text.len() > MAX_BYTES {
        return false;
    }
    let line = text.trim().to_lowercase().replace('"', "");
    let has_number = line.contains(|c: char| c.is_ascii_digit());
    let has_stem = || STEMS.iter().any(|stem| line.contains(stem));
    COLUMN_HEADS.iter().any(|head| line.starts_with(head))
        || SINGLES.contains(&line.as_str())
        || has_number && has_stem() && !may_hold_moves(text)
}

/// Says whether a word is made of the letters of moves, or a letter follows a colon.
fn may_hold_moves(text: &str) -> bool {
    let text = String::from_iter(Cursor::new(text));
    let is_moves =
        |word: &str| !word.is_empty() && word.chars().all(|c| "URFDLBurfdlbw".contains(c));
    let is_lettered = |rest: &str| rest.trim_start().starts_with(|c: char| !c.is_ascii_digit());
    text.split(|c: char| !c.is_alphabetic()).any(is_moves)
        || text.split(':').skip(1).any(is_lettered)
}
