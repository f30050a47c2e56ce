//! `train` drills the named cases, a step, or any list of algorithms.

use std::path::{Path, PathBuf};

use super::import::read_file;
use super::shared::cases::case_names;
use super::shared::options::ON;
use super::shared::session::SESSION;
use super::timer::{AlgorithmSet, Exercise, INSPECTION, StepDrill, Timer};
use crate::cube::Mode;
use crate::dispatch::{
    Argument, Command, Context, NOT_UTF8, Opt, Request, Rest, SEED, misfit_reports, picked_cases,
    reports,
};
use crate::error::{Cause, Result};
use crate::method::{CaseSet, ListedAlgorithm, Sheet};
use crate::scramble::Drill;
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
        "`train f2l`, `oll`, `pll` or `ll` times cases, and `train pll T J` picks some.\n\
         `train cross`, `xcross`, `eo`, `eoline`, `eocross`, `222`, `223`, `fb` or `dr` compares \
         your moves with the shortest. `train cross 5` deals 5-move crosses.\n\
         `train FILE [NAMES]` reads a spreadsheet or notes by four rules:\n\
         1. One mark divides the cells, or none: a tab, a bar, a semicolon or a comma.\n\
         2. An algorithm is a run of moves that leaves most pieces at home.\n\
         3. Each is a case, but for repeats and the alternatives in an OLL or F2L row.\n\
         4. Its name is the text in its row and its grid's column, or the heading above.",
        "`train f2l`, `oll`, `pll`, `ll`은 케이스를 재고, `train pll T J`처럼 고릅니다.\n\
         `train cross`, `xcross`, `eo`, `eoline`, `eocross`, `222`, `223`, `fb`, `dr`은 내 회전을 최단 \
         해법과 비교합니다. `train cross 5`는 5수짜리 십자만 냅니다.\n\
         `train 파일 [이름]`은 표나 메모를 네 가지 규칙으로 읽습니다.\n\
         1. 칸은 탭, 세로줄, 쌍반점, 쉼표 중 하나로 나누거나 나누지 않습니다.\n\
         2. 조각 대부분을 제자리에 두는 회전의 나열이 공식입니다.\n\
         3. 공식마다 케이스입니다. 중복과, OLL이나 F2L 행의 다른 공식은 뺍니다.\n\
         4. 이름은 그 행의 글과 격자의 열 제목이고, 없으면 위의 제목입니다.",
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
const COARSER_GOALS: [StepKind; 4] = [
    StepKind::Coll,
    StepKind::Cmll,
    StepKind::Oll,
    StepKind::Pair,
];
const FEWER: Phrase<1> = Phrase::new(
    "A goal would make fewer cases: {0}",
    "목표를 정하면 케이스가 줄어듭니다: {0}",
);

const ALTERNATIVES: Phrase<2> = Phrase::new(
    "Further algorithms for the same cases, passed over: {0} (line {1})",
    "같은 케이스의 다른 공식이라 건너뛴 것: {0}개 ({1}행)",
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
        (Some(set), _) => Exercise::Drill(Drill::Cases(set, picked_cases(set, request.text)?)),
        (_, Some(kind)) if STEPS.contains(&keyword) => Exercise::Steps(StepDrill {
            kind,
            sides: request.get(&ON).unwrap_or_default(),
            length: request.count()?,
        }),
        _ if request.text.is_blank() => Exercise::Drill(Drill::LastLayer),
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
    let loose = request
        .get(&GOAL)
        .map_or(Vec::new(), StepKind::loose_pieces);
    let mut sheet = Sheet::read(&bytes);
    let alternatives = sheet.keep_cases(&request.get(&GOAL).unwrap_or(StepKind::Solved).pattern());
    report_faults(&path, &mut sheet, context)?;
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let set = AlgorithmSet {
        name: name.to_string(),
        is_exact: sheet.is_of_commutators(),
        loose,
        summary: summary(&sheet, &alternatives, &names),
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

/// Returns the cases that fit one of the names as well as any does, or all if there are no names.
fn picked(mut cases: Vec<ListedAlgorithm>, names: &[String]) -> Result<Vec<ListedAlgorithm>> {
    let mut picks = Vec::new();
    for name in names {
        let best = cases.iter().filter_map(|case| fit(&case.name, name)).max();
        picks.push((
            name,
            best.ok_or_else(|| NO_SUCH_NAME.with([&quoted(name)]))?,
        ));
    }
    cases.retain(|case| {
        names.is_empty()
            || picks
                .iter()
                .any(|&(name, best)| fit(&case.name, name) == Some(best))
    });
    Ok(cases)
}

/// Returns `None` unless `name` begins with `start`, and then says whether `start` is a whole word
/// of it. So `H` picks `H 1` and `H2`, and `HP` only where there are no such names.
fn fit(name: &str, start: &str) -> Option<bool> {
    let kind = |c: char| (c.is_alphabetic(), c.is_numeric());
    let [name, start] = [name, start].map(str::to_lowercase);
    let rest = name.strip_prefix(&start)?;
    Some(rest.chars().next().map(kind) != start.chars().next_back().map(kind))
}

fn report_faults(path: &Path, sheet: &mut Sheet, context: &mut Context) -> Result {
    let mut faults = misfit_reports(path, sheet);
    let is_garbled =
        |listed: &mut ListedAlgorithm| listed.name.contains(char::REPLACEMENT_CHARACTER);
    let garbled = sheet.algorithms.extract_if(.., is_garbled);
    faults.extend(garbled.map(|listed| NOT_UTF8.with([&path_text(path), &listed.lines.start])));
    context.notify(reports(faults));
    if sheet.algorithms.is_empty() {
        return Err(NO_ALGORITHMS.with([&path_text(path)]));
    }
    Ok(())
}

/// Says what was read, and what was passed over.
fn summary(sheet: &Sheet, alternatives: &[ListedAlgorithm], picks: &[String]) -> Vec<Message> {
    let shortened = |listed: &ListedAlgorithm| format!("{:.LONGEST_NAME$}", listed.name);
    let names = sheet.algorithms.iter().map(shortened);
    let count = sheet.algorithms.len();
    let read = if count == 1 { READ_ONE } else { READ };
    let mut sentences = vec![read.with([&count, &first_few(names)])];
    if !picks.is_empty() {
        sentences.push(PICKED.with([&quoted(picks.join(", "))]));
    }
    sentences.extend(remark(sheet));
    if !alternatives.is_empty() {
        let rows = Vec::from_iter(alternatives.chunk_by(|a, b| a.lines == b.lines));
        let lines = first_few(rows.iter().map(|row| row[0].lines.start));
        sentences.push(ALTERNATIVES.with([&alternatives.len(), &lines]));
    }
    if !sheet.unused_lines.is_empty() {
        sentences.push(UNUSED.with([&first_few(sheet.unused_lines.iter())]));
    }
    sentences
}

/// Says that the cases are exact, or else which goals would make fewer of them. A sheet that has
/// one case for each of a goal's is for that goal.
fn remark(sheet: &Sheet) -> Option<Message> {
    if sheet.is_of_commutators() {
        return Some(EXACT.with([]));
    }
    let count = |goal: &StepKind| Some((goal.name(), sheet.count_cases(&goal.pattern())?));
    let counts = COARSER_GOALS.iter().filter_map(count);
    let (fewer, others): (Vec<_>, Vec<_>) =
        counts.partition(|count| count.1 < sheet.algorithms.len());
    let goals = fewer
        .iter()
        .map(|(goal, count)| format!("`--goal {goal}` {count}"));
    let is_news = !fewer.is_empty() && others.iter().all(|count| count.0 == "coll");
    is_news.then(|| FEWER.with([&joined(goals, ", ")]))
}

fn first_few(items: impl ExactSizeIterator<Item = impl std::fmt::Display>) -> String {
    let more = if items.len() > FIRST_FEW { ", ..." } else { "" };
    joined(items.take(FIRST_FEW), ", ") + more
}
