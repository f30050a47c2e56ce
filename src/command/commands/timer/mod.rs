//! The timer and its drills, and what is kept of them.

use std::io::Read;
use std::path::Path;

use super::play::drill;
use crate::command::error::{Cause, LineError, LineErrorKind};
use crate::command::event::{Notice, Reply, Work};
use crate::command::options::{CSV, INSPECTION, ON, Options, SEED, SESSION, Side};
use crate::command::practice::{Exercise, Plan};
use crate::command::request::Request;
use crate::command::table::{Argument, Command, Group, InTimer, Rest, Scope};
use crate::cube::Mode;
use crate::host::{Host, Stream};
use crate::notation::Decoder;
use crate::phrase::{Detail, Phrase};
use crate::scramble::Drill;
use crate::timer::{
    self, CaseTimes, Contents, DEFAULT_SESSION, DateOrder, ImportError, ImportErrorKind, Imported,
    Log, MAX_FILE_BYTES, Solve, Statistics, Store, Zone,
};

pub(in crate::command) static GROUP: Group = Group {
    title: Phrase::new("Practise", "연습과 기록"),
    commands: &[&TIMER, &TRAIN, &STATS, &TIMES, &SESSIONS, &IMPORT, &EXPORT],
};

pub(crate) enum TimerAnswer {
    Statistics(Box<Statistics>, Vec<CaseTimes>),
    /// A session's name, and its last solves with their numbers.
    Solves(String, Vec<(usize, Solve<'static>)>),
    Sessions(Vec<(String, usize)>),
    Imported(Vec<Imported>),
    Export(String),
}

static TIMER: Command = Command {
    words: &["timer", "타이머"],
    flags: &[&SESSION, &INSPECTION, &SEED],
    shell_mode: Mode::Standard,
    summary: Phrase::new(
        "time your solves of a real cube",
        "실제 큐브의 솔브 시간을 잽니다",
    ),
    details: Phrase::new(
        "Enter starts the clock, and Enter stops it. Or type a time: 12.34, 1234, 1:02.3, \
         14.34+ with the penalty included, DNF(9.99).\n\
         `+2`, `dnf`, `ok`, `delete` and `note TEXT` change the last solve, and `undo` takes \
         back the last change. `skip` deals another scramble, and `done` or Q leaves.\n\
         `stats`, `times`, `find cross`, `solve` and the other questions work here, about the \
         scramble that was just solved.\n\
         An inspection of 15 seconds or more is +2, and one of 17 or more is DNF.",
        "Enter로 시작하고 Enter로 멈춥니다. 기록을 직접 입력해도 됩니다: 12.34, 1234, 1:02.3, \
         14.34+ (페널티 포함), DNF(9.99).\n\
         `+2`, `dnf`, `ok`, `delete`(삭제), `note 내용`(메모)은 마지막 솔브를 고치고, `undo`는 \
         마지막 변경을 되돌립니다. `skip`은 다른 스크램블, `done`이나 Q는 나가기입니다.\n\
         `stats`, `times`, `find cross`, `solve` 같은 질문은 방금 맞춘 스크램블에 대해 \
         답합니다.\n\
         미리보기가 15초 이상이면 +2, 17초 이상이면 DNF입니다.",
    ),
    example: "timer\n\
              12.34\n\
              +2\n\
              done",
    ..Command::practice(|request, _| Ok(Plan::new(Exercise::Solves, DEFAULT_SESSION, request)))
};

static TRAIN: Command = Command {
    words: &["train", "연습"],
    argument: Argument::new("oll|pll|ll|cross", Rest::Words)
        .with_required(&["oll", "pll", "ll", "cross"]),
    flags: &[&SESSION, &INSPECTION, &ON, &SEED],
    shell_mode: Mode::Standard,
    idle: &[
        (&ON, &["oll", "pll", "ll"]),
        (&INSPECTION, &["cross"]),
        (&SESSION, &["cross"]),
    ],
    summary: Phrase::new(
        "drill last-layer cases, or the cross",
        "마지막 층의 케이스나 십자를 연습합니다",
    ),
    details: Phrase::new(
        "`train oll`, `train pll` and `train ll` are the timer on such scrambles, with the \
         words of `help timer`. `train oll 21 27` and `train pll T J` pick cases. After each \
         time come the case and its algorithm. The slow cases and the unseen ones are dealt \
         more often, and `stats` ranks them. The times go to the session oll, pll or ll.\n\
         `train cross` takes your moves for the cross, rotations included, and compares them \
         with the shortest. It keeps nothing.",
        "`train oll`, `train pll`, `train ll`은 그 스크램블로 하는 타이머이고, 쓰는 말은 `help \
         timer`와 같습니다. `train oll 21 27`, `train pll T J`처럼 케이스를 고릅니다. 기록 뒤에 \
         케이스와 공식이 나옵니다. 느린 케이스와 아직 안 한 케이스가 더 자주 나오고, `stats`가 \
         순위를 보여 줍니다. 기록은 oll, pll, ll 세션에 남습니다.\n\
         `train cross`는 십자를 맞추는 회전을 받아 최단 해법과 비교합니다. 기록은 남기지 \
         않습니다.",
    ),
    example: "train pll T J\n\
              2.85\n\
              done",
    ..Command::practice(|request, _| train(request))
};

fn train(request: &Request) -> Result<Plan, LineError> {
    let exercise = match drill(request)? {
        Drill::Cases(set, cases) => Exercise::Cases(set, cases),
        Drill::LastLayer => Exercise::LastLayers,
        _ => Exercise::Crosses(request.options.on.unwrap_or(Side::Any)),
    };
    Ok(Plan::new(
        exercise,
        request.keyword.unwrap_or_default(),
        request,
    ))
}

static STATS: Command = Command {
    words: &["stats", "통계"],
    flags: &[&SESSION],
    summary: Phrase::new(
        "a session's averages, histogram and trend",
        "세션의 평균, 분포, 추이를 보여 줍니다",
    ),
    details: Phrase::new(
        "A time counts with its penalty, cut to hundredths. aoN drops the best and the worst \
         twentieth, rounded up, and is DNF with more DNFs than that; mo3 drops none. The mean \
         and the deviation leave DNFs out. Trained cases are ranked by their last five times.\n\
         Without --session it is the session default, or else the one that was last added to.",
        "기록은 페널티를 더하고 0.01초 아래를 버립니다. aoN은 양 끝에서 20분의 1씩(올림) 빼고, \
         DNF가 그보다 많으면 DNF입니다. mo3는 빼지 않습니다. 평균과 표준편차에는 DNF를 넣지 \
         않습니다. 연습한 케이스는 최근 다섯 번의 기록으로 순위를 매깁니다.\n\
         --session이 없으면 default 세션이고, 거기에 기록이 없으면 마지막으로 쓴 세션입니다.",
    ),
    example: "stats",
    ..Command::question(|request, _, services| Ok(stats(request.options, services.store()?.log())))
};

/// Where the statistics are of a session without cases.
const OTHER_CASES_LISTED: usize = 8;

fn stats(options: &Options, log: &Log) -> Work {
    let statistics = Statistics::of(log, session(options, log));
    let mut cases = timer::ranking(log, Some(&statistics.session));
    if cases.is_empty() && options.session.is_none() {
        cases = timer::ranking(log, None);
        cases.truncate(OTHER_CASES_LISTED);
    }
    Work::done(TimerAnswer::Statistics(statistics.into(), cases))
}

fn session<'a>(options: &'a Options, log: &'a Log) -> &'a str {
    options
        .session
        .as_deref()
        .unwrap_or_else(|| timer::usual_session(log))
}

static TIMES: Command = Command {
    words: &["times", "기록"],
    argument: Argument::COUNT,
    flags: &[&SESSION],
    summary: Phrase::new(
        "list the last 12 solves, or N",
        "최근 솔브 12개나 N개를 보여 줍니다",
    ),
    details: Phrase::new(
        "Each has its number, its time, any note and its scramble, as csTimer lists them. A \
         pipe gets the dates too, in UTC. The session is chosen as for `stats`.",
        "csTimer처럼 번호, 기록, 메모, 스크램블이 나옵니다. 파이프로 보내면 날짜(UTC)도 \
         붙습니다. 세션은 `stats`와 같이 고릅니다.",
    ),
    example: "times 5",
    ..Command::question(|request, _, services| times(request, services.store()?.log()))
};

const USUAL_SOLVES_LISTED: usize = 12;

fn times(request: &Request, log: &Log) -> Result<Work, LineError> {
    let count = request.count()?.unwrap_or(USUAL_SOLVES_LISTED);
    let session = session(request.options, log);
    Ok(Work::done(TimerAnswer::Solves(
        session.to_owned(),
        timer::latest(log, session, count),
    )))
}

static SESSIONS: Command = Command {
    words: &["sessions", "세션"],
    summary: Phrase::new(
        "list the sessions, and their solves",
        "세션과 그 솔브 수를 보여 줍니다",
    ),
    details: Phrase::new(
        "A session starts with its first solve: `timer --session NAME`. At the prompt, put a \
         name with spaces in double quotes.",
        "세션은 첫 솔브와 함께 생깁니다: `timer --session 이름`. 프롬프트에서 빈칸이 든 이름은 \
         큰따옴표로 묶습니다.",
    ),
    example: "sessions",
    ..Command::question(|_, _, services| Ok(sessions(services.store()?.log())))
};

fn sessions(log: &Log) -> Work {
    let counts = log
        .sessions()
        .map(|name| (name.to_owned(), log.solves(name).count()));
    Work::done(TimerAnswer::Sessions(counts.collect()))
}

static IMPORT: Command = Command {
    words: &["import", "가져오기"],
    argument: Argument::new("FILE", Rest::File),
    flags: &[&SESSION],
    scope: Scope::Shell,
    in_timer: InTimer::Refused,
    summary: Phrase::new(
        "add another timer's solves",
        "다른 타이머의 기록을 가져옵니다",
    ),
    details: Phrase::new(
        "It reads the files of csTimer, Twisty Timer, Cubic Timer, CubeTime, Cubeast and CubeDesk, \
         also as a spreadsheet saves them again, and the times.txt of another computer. Sessions \
         keep their names; a single list is named by --session, or else after its file. Other \
         puzzles, splits, notes and recorded moves are kept. csTimer's order stays, and the others \
         go in by date. A date that names no zone is local time.\n\
         A file goes in whole or not at all: at most 256 MB and 4 million solves. A solve with the \
         same time, scramble and moment, in any time zone, is not added again. It takes the file's \
         penalty and note, unless you have edited it here.",
        "csTimer, Twisty Timer, Cubic Timer, CubeTime, Cubeast, CubeDesk의 파일과 다른 컴퓨터의 \
         times.txt를 읽습니다. 스프레드시트로 다시 저장한 것도 됩니다. 세션 이름은 그대로이고, \
         목록 하나뿐인 파일은 --session이나 파일 이름을 씁니다. 다른 퍼즐, 구간 기록, 메모, 녹화된 \
         회전도 보관합니다. csTimer의 순서는 그대로 두고, 나머지는 날짜순으로 넣습니다. \
         시간대가 없는 날짜는 현지 시각으로 읽습니다.\n\
         파일은 통째로 들어가거나 아예 들어가지 않습니다(256 MB, 솔브 400만 개까지). 기록, \
         스크램블, 시각이 같은 솔브는 시간대가 달라도 다시 넣지 않고, 여기서 고친 적이 없으면 \
         파일의 페널티와 메모를 따릅니다.",
    ),
    example: "cube import cstimer_20260102.txt",
    ..Command::question(|request, _, services| import(request, services.host, services.store()?))
};

const CANNOT_READ: Cause<2> = Cause::file(
    "file_error",
    "Cannot read {0}: {1}",
    "읽을 수 없습니다. {0}: {1}",
);
const UNREAD_COLUMNS: Phrase<1> = Phrase::new(
    "These columns were passed over: {0}.",
    "다음 열은 읽지 않았습니다: {0}.",
);
const DAY_FIRST: Phrase = Phrase::new(
    "The dates do not show which comes first, and were read with the day before the month.",
    "날짜만으로는 순서를 알 수 없어 일, 월, 연도 순으로 읽었습니다.",
);
const MONTH_FIRST: Phrase = Phrase::new(
    "The dates do not show which comes first, and were read with the month before the day.",
    "날짜만으로는 순서를 알 수 없어 월, 일, 연도 순으로 읽었습니다.",
);

fn import(request: &Request, host: &dyn Host, store: &mut Store) -> Result<Work, LineError> {
    let options = request.options;
    let path = options.file.as_deref().filter(|_| request.text.is_blank());
    let path = path.ok_or_else(|| request.refusal())?;
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let contents = Contents::read(
        read_file(host, path)?,
        options.session.as_deref(),
        &name,
        Zone(Some(host)),
    );
    let contents = contents.map_err(|error| refused_file(path, error))?;
    let mut reply = Reply::from(TimerAnswer::Imported(store.import(&contents)?));
    reply.notices = remarks(contents, path);
    Ok(Work::done(reply))
}

/// In UTF-8, if it was in any encoding that a move file may have.
fn read_file(host: &dyn Host, path: &Path) -> Result<Vec<u8>, LineError> {
    let unreadable = |error| CANNOT_READ.with([Detail::path(path), Detail::text(error)]);
    let mut file = host.open(path).map_err(unreadable)?;
    let mut allowed = file.by_ref().take(MAX_FILE_BYTES as u64);
    let mut bytes = Vec::new();
    Decoder::new(&mut allowed)
        .read_to_end(&mut bytes)
        .map_err(unreadable)?;
    if allowed.limit() == 0 && file.read_exact(&mut [0]).is_ok() {
        return Err(refused_file(path, ImportErrorKind::TooLarge.into()));
    }
    Ok(bytes)
}

fn refused_file(path: &Path, error: ImportError) -> LineError {
    LineError::new(LineErrorKind::Import(path.into(), error), None)
}

/// What was guessed or passed over in a file that went in.
fn remarks(contents: Contents, path: &Path) -> Vec<Notice> {
    let order = contents.guessed_order().map(|order| match order {
        DateOrder::DayFirst => DAY_FIRST.with([]),
        DateOrder::MonthFirst => MONTH_FIRST.with([]),
    });
    let names = &contents.unread_columns;
    let columns = names
        .first()
        .map(|_| UNREAD_COLUMNS.with([Detail::list(names, ", ")]));
    let damage = contents.damage.found_in(path).map(Notice::Damage);
    damage
        .into_iter()
        .chain(columns.into_iter().chain(order).map(Notice::Message))
        .collect()
}

static EXPORT: Command = Command {
    words: &["export", "내보내기"],
    flags: &[&CSV, &SESSION],
    scope: Scope::Shell,
    in_timer: InTimer::Refused,
    summary: Phrase::new(
        "print all solves in csTimer's format",
        "모든 기록을 csTimer 형식으로 출력합니다",
    ),
    details: Phrase::new(
        "In csTimer, \"Import session(s) from other timers\" adds them to what is there, but \
         \"Import from file\" replaces all that was there.\n\
         In the CSV, dates are in local time, and a note that a spreadsheet would take for a formula \
         gets an apostrophe before it.",
        "csTimer에서 \"다른 타이머에서 세션 가져오기\"는 기존 기록에 더하지만, \"파일에서 \
         가져오기\"는 기존 기록을 모두 바꿔 버립니다.\n\
         CSV의 날짜는 현지 시각이고, 스프레드시트가 수식으로 읽을 메모 앞에는 작은따옴표가 붙습니다.",
    ),
    example: "cube export > times.json",
    ..Command::question(|request, _, services| {
        export(request.options, services.host, services.store()?.log())
    })
};

const EMPTY_SESSION: Cause<1> = Cause::file(
    "file_error",
    "Session `{0}` has no solves to export. `cube sessions` lists those that have.",
    "세션 `{0}`에는 내보낼 솔브가 없습니다. `cube sessions`로 세션을 확인하세요.",
);
const EXPORTED: Phrase = Phrase::new(
    "In csTimer, take \"Import session(s) from other timers\". Its \"Import from file\" \
     replaces all that you have there.",
    "csTimer에서는 \"다른 타이머에서 세션 가져오기\"를 쓰세요. \"파일에서 가져오기\"는 그곳의 \
     기록을 모두 바꿔 버립니다.",
);

fn export(options: &Options, host: &dyn Host, log: &Log) -> Result<Work, LineError> {
    let chosen = options.session.as_deref();
    if let Some(name) = chosen.filter(|name| log.solves(name).next().is_none()) {
        return Err(EMPTY_SESSION.with([Detail::excerpt(name)]));
    }
    if options.csv {
        let csv = timer::cstimer_csv(log, session(options, log), Zone(Some(host)));
        return Ok(Work::done(TimerAnswer::Export(csv)));
    }
    let mut reply = Reply::from(TimerAnswer::Export(timer::cstimer_json(log, chosen)));
    if host.is_terminal(Stream::Errors) {
        reply.notices.push(Notice::Message(EXPORTED.with([])));
    }
    Ok(Work::done(reply))
}
