//! `train`: drills of the named cases, of a step, and of any list of algorithms.

use crate::command::{
    Answer, Argument, Cause, Command, LineError, NOT_UTF8, Opt, Practice, Request, Rest, SEED,
    Services, no_moves, reports,
};
use std::path::{Path, PathBuf};

use super::case::{case_names, picked_cases};
use super::find::ON;
use super::import::read_file;
use super::scramble::Scrambled;
use super::sessions::SESSION;
use super::timer::{AlgorithmSet, Exercise, INSPECTION, StepAttempt, StepDrill, Timed, Timer};
use crate::cube::Mode;
use crate::method::CaseSet;
use crate::notation::sheet;
use crate::notation::sheet::Row;
use crate::phrase::{Detail, Phrase};
use crate::solver::steps::StepKind;

/// The sets of cases, and then the steps of `find` that start from a scrambled cube.
const DRILLS: &[&str] = &[
    "f2l", "oll", "pll", "ll", "cross", "xcross", "eo", "eoline", "eocross", "222", "223", "fb",
    "dr",
];
const SETS: &[&str] = DRILLS.split_at(4).0;
const STEPS: &[&str] = DRILLS.split_at(4).1;

pub(super) static TRAIN: Command = Command {
    words: &["train", "연습"],
    argument: Argument::new("DRILL|FILE", Rest::File)
        .with_keywords(DRILLS)
        .then(Rest::Words)
        .with_names(case_names),
    flags: &[&SESSION, &INSPECTION, &ON, &GOAL, &SEED],
    shell_mode: Mode::Standard,
    idle: &[
        (&ON, SETS),
        (&GOAL, DRILLS),
        (&INSPECTION, STEPS),
        (&SESSION, STEPS),
    ],
    summary: Phrase::new(
        "drill cases, or a step such as the cross",
        "케이스나 십자 같은 단계를 연습합니다",
    ),
    details: Phrase::new(
        "`train f2l`, `oll`, `pll` or `ll` times such cases, in a session of that name; `train pll T \
         J` picks some. Slow and unseen ones come more often, and `stats` ranks them.\n\
         A FILE has `ALGORITHM // NAME` on each line, or those two columns of a spreadsheet; \
         `train coll.txt H Pi` picks by how names start.\n\
         `train cross`, `xcross`, `eo`, `eoline`, `eocross`, `222`, `223`, `fb` or `dr` compares \
         your moves with the shortest, and keeps nothing. `train cross 5` deals crosses of 5 moves.",
        "`train f2l`, `oll`, `pll`, `ll`은 그 이름의 세션에서 케이스를 잽니다(`train pll T J`). 느리거나 \
         아직 안 한 케이스가 더 자주 나오고, `stats`가 순위를 보여 줍니다.\n\
         FILE은 줄마다 `공식 // 이름`을 적었거나 스프레드시트의 그 두 열을 저장한 파일입니다. \
         `train coll.txt H Pi`처럼 이름의 앞부분으로 고를 수 있습니다.\n\
         `train cross`, `xcross`, `eo`, `eoline`, `eocross`, `222`, `223`, `fb`, `dr`은 내 회전을 최단 \
         해법과 비교하고, 기록은 남기지 않습니다. `train cross 5`는 5수짜리 십자만 냅니다.",
    ),
    example: "train pll T J\n\
              done",
    answers: &[Scrambled::keys, Timed::keys, StepAttempt::keys],
    ..Command::practice(train)
};

static GOAL: Opt<StepKind> = Opt::new(
    "--goal",
    "STEP",
    |name| StepKind::named(&name.to_lowercase()),
    Phrase::new(
        "also shuffle what this step of `find` leaves",
        "`find`의 이 단계와 상관없는 조각도 섞습니다",
    ),
);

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

fn train(request: &Request, services: &mut Services) -> Result<Box<dyn Practice>, LineError> {
    let Some(keyword) = request.keyword.filter(|_| request.file().is_none()) else {
        return train_file(request, services);
    };
    let exercise = match (CaseSet::named(keyword), StepKind::named(keyword)) {
        (Some(set), _) => Exercise::Cases(set, picked_cases(set, request.text)?),
        (_, Some(kind)) if STEPS.contains(&keyword) => Exercise::Steps(StepDrill {
            kind,
            sides: request.get(&ON).unwrap_or_default(),
            length: request.count()?,
        }),
        _ if request.text.is_blank() => Exercise::LastLayers,
        _ => return Err(request.refusal()),
    };
    Ok(Timer::start(exercise, keyword, request))
}

/// A bare word that is no file is a misspelt drill.
fn train_file(request: &Request, services: &mut Services) -> Result<Box<dyn Practice>, LineError> {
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
    let set = AlgorithmSet::new(&name, picked(rows, &names)?, request.get(&GOAL));
    Ok(Timer::start(Exercise::Algorithms(set), &name, request))
}

/// Gives the file, and the names after it. At a prompt it is in quotes, or ends with its extension or its line.
fn file(request: &Request) -> Option<(PathBuf, Vec<String>)> {
    if let Some(path) = request.file() {
        return Some((path.into(), request.names()));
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

/// Gives the rows that the names pick, or all if there are no names.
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

/// A row without a name goes by its moves.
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
