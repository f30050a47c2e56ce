//! `train` drills the named cases, a step, or any list of algorithms.

use std::path::{Path, PathBuf};

use super::import::read_file;
use super::shared::cases::case_names;
use super::shared::options::ON;
use super::shared::session::SESSION;
use super::timer::{AlgorithmSet, Exercise, INSPECTION, StepDrill, Timer};
use crate::cube::Mode;
use crate::dispatch::{
    Argument, Command, Context, NOT_UTF8, Opt, Request, Rest, SEED, UNCLEAR, no_moves,
    picked_cases, reports,
};
use crate::error::{Cause, Result};
use crate::method::{CaseSet, ListedAlgorithm, Sheet, Unclear};
use crate::solver::steps::StepKind;
use crate::text::{Message, Phrase, joined, path_text, quoted};
use crate::view::page::Place;

/// The sets of cases come first, then the steps of `find` that start from a scrambled cube.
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
         A FILE is a spreadsheet, a blindfold grid, Markdown, flash cards, or lines such as `ALGORITHM \
         // NAME`. `train coll.txt H Pi` picks by how names start.\n\
         `train cross`, `xcross`, `eo`, `eoline`, `eocross`, `222`, `223`, `fb` or `dr` compares \
         your moves with the shortest, and keeps nothing. `train cross 5` deals crosses of 5 moves.",
        "`train f2l`, `oll`, `pll`, `ll`은 그 이름의 세션에서 케이스를 잽니다(`train pll T J`). 느리거나 \
         아직 안 한 케이스가 더 자주 나오고, `stats`가 순위를 보여 줍니다.\n\
         FILE은 스프레드시트, 블라인드 격자, 마크다운, 플래시 카드나 `공식 // 이름` 목록입니다. \
         `train coll.txt H Pi`처럼 이름의 앞부분으로 고를 수 있습니다.\n\
         `train cross`, `xcross`, `eo`, `eoline`, `eocross`, `222`, `223`, `fb`, `dr`은 내 회전을 최단 \
         해법과 비교하고, 기록은 남기지 않습니다. `train cross 5`는 5수짜리 십자만 냅니다.",
    ),
    example: "train pll T J\n\
              done",
    keys: "moves state; time penalty scramble saved cases[stage case moves] solves new_bests \
        single(current best) mo3(...) ao5(...) ...; solved color length solutions[...]",
    has_prompt: true,
    ..Command::new(train)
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
    "{0} has no algorithms. A line could be `ALGORITHM // NAME`.",
    "공식이 없는 파일입니다: {0}. 줄마다 `공식 // 이름`을 적어 주세요.",
);
const NOT_TOLD_APART: Cause<2> = Cause::file("file_error", UNCLEAR.0[0], UNCLEAR.0[1]);
/// The summary of a file names this many of its cases, and this many skipped lines.
const FIRST_FEW: usize = 4;
const LONGEST_NAME: usize = 40;
const READ_ONE: Phrase<2> = Phrase::new("Read {0} case: {1}", "케이스 {0}개를 읽었습니다: {1}");
const READ: Phrase<2> = Phrase::new("Read {0} cases: {1}", "케이스 {0}개를 읽었습니다: {1}");
const PICKED: Phrase<1> = Phrase::new(
    "Only names that start so are dealt: {0}",
    "이렇게 시작하는 이름만 냅니다: {0}",
);
const EXACT: Phrase = Phrase::new(
    "They are commutators, so each is dealt exactly, with no turn of the top.",
    "커뮤테이터이므로 윗면을 돌리지 않고 그대로 냅니다.",
);
const ALTERNATIVES: Phrase<1> = Phrase::new(
    "Further algorithms for the same cases, passed over: {0}",
    "같은 케이스의 다른 공식이라 건너뛴 것: {0}개",
);
const UNUSED: Phrase<1> = Phrase::new(
    "Lines without an algorithm, passed over: {0}",
    "공식이 없어 건너뛴 줄: {0}",
);
const NO_SUCH_NAME: Cause<1> = Cause::usage(
    "bad_argument",
    "No name in the file starts with `{0}`.",
    "파일에 이렇게 시작하는 이름이 없습니다: `{0}`.",
);

fn train(request: &Request, context: &mut Context) -> Result {
    let Some(keyword) = request.keyword else {
        return train_file(request, context);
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
    Timer::start(exercise, keyword, request, context)
}

/// A bare word that is no file is a misspelt drill.
fn train_file(request: &Request, context: &mut Context) -> Result {
    let (path, names) = file(request).ok_or_else(|| request.refusal())?;
    let bytes = match read_file(context.host, &path) {
        Err(_) if path.file_stem() == Some(path.as_os_str()) => return Err(request.refusal()),
        bytes => bytes?,
    };
    let sheet = read_sheet(&path, &bytes, context)?;
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let set = AlgorithmSet {
        name: name.to_string(),
        is_exact: sheet.is_of_commutators(),
        loose: request
            .get(&GOAL)
            .map_or(Vec::new(), StepKind::loose_pieces),
        summary: summary(&sheet, &names),
        cases: picked(sheet.algorithms, &names)?,
    };
    Timer::start(Exercise::Algorithms(set), &name, request, context)
}

/// Returns the file, and the names after it. At a prompt, a name with spaces needs no quotes if it
/// ends with its extension or with the line.
fn file(request: &Request) -> Option<(PathBuf, Vec<String>)> {
    let words = &request.call.words;
    let last = match words
        .iter()
        .position(|word| Path::new(word).extension().is_some())
    {
        _ if request.page.place == Place::Shell || request.text.content.starts_with('"') => 0,
        found => found.unwrap_or(words.len().saturating_sub(1)),
    };
    let path = words.get(..=last)?.join(" ".as_ref());
    Some((path.into(), request.names().split_off(last + 1)))
}

/// Gives the cases that the names pick, or all if there are no names.
fn picked(cases: Vec<ListedAlgorithm>, names: &[String]) -> Result<Vec<ListedAlgorithm>> {
    let mut is_picked = vec![names.is_empty(); cases.len()];
    for name in names {
        let fits = Vec::from_iter(cases.iter().map(|case| fit(&case.name, name)));
        let best = fits.iter().max().copied().flatten();
        best.ok_or_else(|| NO_SUCH_NAME.with([&quoted(name)]))?;
        for (is_picked, fit) in is_picked.iter_mut().zip(fits) {
            *is_picked |= fit == best;
        }
    }
    let cases = cases.into_iter().zip(is_picked);
    Ok(cases
        .filter_map(|(case, is_picked)| is_picked.then_some(case))
        .collect())
}

/// Gives `None` unless `name` begins with `start`, and then says whether `start` is a whole word of
/// it. So `H` picks `H 1` and `H2`, and `HP` only where there are no such names.
fn fit(name: &str, start: &str) -> Option<bool> {
    let kind = |c: char| (c.is_alphabetic(), c.is_numeric());
    let [name, start] = [name, start].map(str::to_lowercase);
    let rest = name.strip_prefix(&start)?;
    Some(rest.chars().next().map(kind) != start.chars().next_back().map(kind))
}

fn read_sheet(path: &Path, bytes: &[u8], context: &mut Context) -> Result<Sheet> {
    let (mut sheet, unclear) = Sheet::read(bytes);
    if let Some(Unclear(line)) = unclear {
        return Err(NOT_TOLD_APART.with([&path_text(path), &line]));
    }
    sheet.name_cases();
    let mut faults = Vec::from_iter(sheet.misfits.iter().map(|slip| no_moves(path, slip)));
    let is_garbled =
        |listed: &mut ListedAlgorithm| listed.name.contains(char::REPLACEMENT_CHARACTER);
    let garbled = sheet.algorithms.extract_if(.., is_garbled);
    faults.extend(garbled.map(|listed| NOT_UTF8.with([&path_text(path), &listed.lines.start])));
    context.notify(reports(faults));
    if sheet.algorithms.is_empty() {
        return Err(NO_ALGORITHMS.with([&path_text(path)]));
    }
    Ok(sheet)
}

/// Says what was read, and what was passed over.
fn summary(sheet: &Sheet, picks: &[String]) -> Vec<Message> {
    let shortened = |listed: &ListedAlgorithm| format!("{:.LONGEST_NAME$}", listed.name);
    let names = sheet.algorithms.iter().map(shortened);
    let count = sheet.algorithms.len();
    let read = if count == 1 { READ_ONE } else { READ };
    let mut sentences = vec![read.with([&count, &first_few(names)])];
    if !picks.is_empty() {
        sentences.push(PICKED.with([&quoted(picks.join(", "))]));
    }
    if sheet.is_of_commutators() {
        sentences.push(EXACT.with([]));
    }
    if sheet.alternatives > 0 {
        sentences.push(ALTERNATIVES.with([&sheet.alternatives]));
    }
    if !sheet.unused_lines.is_empty() {
        sentences.push(UNUSED.with([&first_few(sheet.unused_lines.iter())]));
    }
    sentences
}

fn first_few(items: impl ExactSizeIterator<Item = impl std::fmt::Display>) -> String {
    let more = if items.len() > FIRST_FEW { ", ..." } else { "" };
    joined(items.take(FIRST_FEW), ", ") + more
}
