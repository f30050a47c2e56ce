//! Drills: of the named cases, of the cross, and of any list of algorithms.

use std::path::{Path, PathBuf};

use super::files::read_file;
use crate::command::commands::play::picked_cases;
use crate::command::error::{Cause, LineError};
use crate::command::options::{GOAL, INSPECTION, ON, SEED, SESSION};
use crate::command::practice::{AlgorithmSet, Exercise, PracticePlan};
use crate::command::request::Request;
use crate::command::services::Services;
use crate::command::sheet_file::{NOT_UTF8, no_moves, reports};
use crate::command::table::{Argument, Command, Rest};
use crate::cube::Mode;
use crate::method::CaseSet;
use crate::notation::sheet::{self, Row};
use crate::phrase::{Detail, Phrase};

const DRILLS: &[&str] = &["f2l", "oll", "pll", "ll", "cross"];

pub(super) static TRAIN: Command = Command {
    words: &["train", "연습"],
    argument: Argument::new("DRILL|FILE", Rest::File)
        .with_keywords(DRILLS)
        .then(Rest::Words),
    flags: &[&SESSION, &INSPECTION, &ON, &GOAL, &SEED],
    shell_mode: Mode::Standard,
    idle: &[
        (&ON, &["f2l", "oll", "pll", "ll"]),
        (&GOAL, DRILLS),
        (&INSPECTION, &["cross"]),
        (&SESSION, &["cross"]),
    ],
    summary: Phrase::new("drill cases, or the cross", "케이스나 십자를 연습합니다"),
    details: Phrase::new(
        "A DRILL is f2l, oll, pll, ll or cross. It is the timer on such scrambles: see `help \
         timer`. `train f2l 5 31` and `train pll T J` pick cases. \
         After each time come the case and its algorithm. Slow and \
         unseen cases are dealt more often, and `stats` ranks them. The session is named after \
         the drill or the file.\n\
         A FILE has `ALGORITHM // NAME` on each line, or those two columns of a spreadsheet; \
         `train coll.txt H Pi` picks by how names start. \
         `train cross` compares your moves for the cross with the shortest, and keeps nothing.",
        "DRILL은 f2l, oll, pll, ll, cross입니다. 그 스크램블로 하는 타이머이니 `help timer`를 보세요. \
         `train f2l 5 31`, `train \
         pll T J`처럼 케이스를 고릅니다. 기록 뒤에 케이스와 공식이 나옵니다. 느리거나 아직 안 한 \
         케이스가 더 자주 나오고, `stats`가 순위를 보여 줍니다. 세션은 연습이나 파일의 이름입니다.\n\
         FILE은 줄마다 `공식 // 이름`을 적었거나 스프레드시트의 그 두 열을 저장한 파일입니다. \
         `train coll.txt H Pi`처럼 이름의 앞부분으로 고를 수 있습니다. \
         `train cross`는 십자 회전을 최단 해법과 비교하고, 기록은 남기지 않습니다.",
    ),
    example: "train pll T J\n\
              2.85\n\
              done",
    ..Command::practice(train)
};

const NO_ALGORITHMS: Cause<1> = Cause::file(
    "file_error",
    "{0} has no algorithms. Each line is to be `ALGORITHM // NAME`.",
    "공식이 없는 파일입니다: {0}. 줄마다 `공식 // 이름`을 적어 주세요.",
);
const NO_SUCH_NAME: Cause<1> = Cause::usage(
    "bad_argument",
    "No name in the file starts with `{0}`.",
    "파일에 이렇게 시작하는 이름이 없습니다: `{0}`.",
);

fn train(request: &Request, services: &mut Services) -> Result<PracticePlan, LineError> {
    let Some(keyword) = request.keyword.filter(|_| request.options.file.is_none()) else {
        return train_file(request, services);
    };
    let exercise = match CaseSet::named(keyword) {
        Some(set) => Exercise::Cases(set, picked_cases(set, request.text)?),
        None if !request.text.is_blank() => return Err(request.refusal()),
        None if keyword == "ll" => Exercise::LastLayers,
        None => Exercise::Crosses(request.options.on.unwrap_or_default()),
    };
    Ok(PracticePlan::new(exercise, keyword, request))
}

/// A bare word that is no file is a misspelt drill.
fn train_file(request: &Request, services: &mut Services) -> Result<PracticePlan, LineError> {
    let (path, names) = file(request).ok_or_else(|| request.refusal())?;
    let bytes = match read_file(services.host, &path) {
        Err(_) if path.file_stem() == Some(path.as_os_str()) => return Err(request.refusal()),
        bytes => bytes?,
    };
    let rows = rows(&path, &bytes, services);
    if rows.is_empty() {
        return Err(NO_ALGORITHMS.with([Detail::path(&path)]));
    }
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let set = AlgorithmSet::new(&name, picked(rows, &names)?, request.options.goal);
    Ok(PracticePlan::new(Exercise::Algorithms(set), &name, request))
}

/// With the names after it. At a prompt it is in quotes, or ends with its extension or its line.
fn file(request: &Request) -> Option<(PathBuf, Vec<String>)> {
    if let Some(names) = &request.options.words {
        return Some((request.options.file.clone()?, names.clone()));
    }
    let mut words = request.names();
    let has_extension = |word: &String| Path::new(word).extension().is_some();
    let last = match words.iter().position(has_extension) {
        _ if request.text.content.starts_with('"') => 0,
        found => found.or(words.len().checked_sub(1))?,
    };
    let names = words.split_off(words.len().min(last + 1));
    Some((words.join(" ").into(), names))
}

/// All, if there are no names.
fn picked(mut rows: Vec<Row>, names: &[String]) -> Result<Vec<Row>, LineError> {
    let is_unknown = |name: &&String| !rows.iter().any(|row| is_called(row, name));
    if let Some(name) = names.iter().find(is_unknown) {
        return Err(NO_SUCH_NAME.with([Detail::excerpt(name)]));
    }
    rows.retain(|row| names.is_empty() || names.iter().any(|name| is_called(row, name)));
    Ok(rows)
}

/// `H` picks `H 1` and `H2`, but `A` not `AS 1`, nor `H1` `H12`.
fn is_called(row: &Row, name: &str) -> bool {
    let kind = |c: char| (c.is_alphabetic(), c.is_numeric());
    let [own, name] = [&row.name, name].map(str::to_lowercase);
    own.strip_prefix(&name)
        .is_some_and(|rest| rest.chars().next().map(kind) != name.chars().next_back().map(kind))
}

/// One without a name goes by its moves.
fn rows(path: &Path, bytes: &[u8], services: &mut Services) -> Vec<Row> {
    let mut rows = Vec::new();
    let mut faults = Vec::new();
    for (number, line) in (1..).zip(sheet::lines(bytes)) {
        match line.row {
            Ok(Some(row)) if row.name.contains(char::REPLACEMENT_CHARACTER) => {
                faults.push(NOT_UTF8.with([Detail::path(path), Detail::text(number)]));
            }
            Ok(row) => rows.extend(row),
            Err(span) => faults.push(no_moves(path, number, line.bytes, &span)),
        }
    }
    services.notices.extend(reports(faults));
    for row in rows.iter_mut().filter(|row| row.name.is_empty()) {
        row.name.clone_from(&row.written.text);
    }
    rows
}
