//! Commands about the program itself.

use std::path::PathBuf;

use crate::command::error::{Cause, Failure, LineError};
use crate::command::event::{EventSink, Flow, Work};
use crate::command::options::{LANGUAGES, MODES, choice};
use crate::command::request::{Request, misspelt};
use crate::command::services::NO_FOLDER;
use crate::command::table::{Argument, Command, Group, InEntry, InTimer, Precedence, Rest, Scope};
use crate::command::watch::Watch;
use crate::cube::{Cube, Hold, Mode, Move};
use crate::game::{Ending, Game};
use crate::method::Stage;
use crate::notation::{Algorithm, Text};
use crate::phrase::{Detail, Language, Phrase};
use crate::solver::{OptimalSolver, TableFault};

pub(in crate::command) static GROUP: Group = Group {
    title: Phrase::new("The program", "프로그램"),
    commands: &[&HELP, &MODE, &LANG, &TABLES, &COMPLETIONS, &QUIT],
};

pub(crate) enum ProgramAnswer {
    Help(Topic),
    Version,
    /// For the shell of this name.
    Completions(&'static str),
    Mode(Mode, Hold),
    Language(Language),
    Table(TableReport),
}

/// The optimal solver's table on disk.
pub(crate) struct TableReport {
    pub(crate) path: PathBuf,
    pub(crate) bytes: usize,
    pub(crate) fault: Option<TableFault>,
    /// What has just been done to it.
    pub(crate) was_removed: bool,
    pub(in crate::command) was_to_be_made: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum Topic {
    /// The command line.
    Usage,
    /// The prompt.
    Overview,
    Command(&'static Command),
    Method,
    Stage(Stage),
    Notation,
    Json,
    /// With the solved cube after it.
    Move(Move, Cube),
}

static HELP: Command = Command {
    words: &["help", "?", "도움말"],
    argument: Argument::new("[TOPIC]", Rest::Topic)
        .with_keywords(&["method", "notation", "json", "해법", "기호"]),
    precedence: Precedence::Command,
    in_entry: InEntry::AsksAgain,
    in_timer: InTimer::Helps,
    summary: Phrase::new(
        "show the commands, or explain one topic",
        "명령 목록이나 한 주제의 설명을 보여 줍니다",
    ),
    details: Phrase::new(
        "A TOPIC is a command, a move such as `R` or `B'`, `notation` for the letters, \
         `method` for the beginner's method, `method 1` to `method 7` for its stages, or \
         `json` for the keys and codes of --json.",
        "TOPIC은 명령, `R`이나 `B'` 같은 회전, 기호 설명인 `notation`, 초보자 해법인 `method`, \
         그 각 단계인 `method 1`~`method 7`, \
         --json의 키와 코드인 `json` 중 하나입니다.",
    ),
    example: "help notation",
    ..Command::question(|request, _, _| help(request))
};

fn help(request: &Request) -> Result<Work, LineError> {
    let text = request.text;
    let topic = match request.keyword {
        None if text.is_blank() => Some(Topic::Overview),
        None => named_topic(text, request.mode),
        Some("method" | "해법") if text.is_blank() => Some(Topic::Method),
        Some("method" | "해법") => Some(Topic::Stage(stage(text)?)),
        Some(_) if !text.is_blank() => None,
        Some("json") => Some(Topic::Json),
        Some(_) => Some(Topic::Notation),
    };
    let topic = topic.ok_or_else(|| misspelt(text).unwrap_or_else(|| request.refusal()))?;
    Ok(Work::done(ProgramAnswer::Help(topic)))
}

const NO_SUCH_STAGE: Cause = Cause::usage(
    "bad_argument",
    "The stages are 1 to 7, as in `help method 1`.",
    "단계는 1부터 7까지입니다. 예: `help method 1`",
);

fn stage(number: Text) -> Result<Stage, LineError> {
    let stage = (1..)
        .zip(Stage::ALL)
        .find(|row| number.number() == Some(row.0));
    stage
        .map(|row| row.1)
        .ok_or_else(|| NO_SUCH_STAGE.with([]).at(number))
}

/// A move of this mode, a command, or a move of the standard mode.
fn named_topic(text: Text, mode: Mode) -> Option<Topic> {
    let of_move = |notation| {
        let moves = Algorithm::parse(text.content, notation).ok()?;
        let [only] = Vec::from_iter(moves.moves().take(2))[..] else {
            return None;
        };
        Some(Topic::Move(
            only.normalized()?,
            Cube::new(mode).after([only]),
        ))
    };
    let command = || Command::named(text).map(Topic::Command);
    of_move(mode)
        .or_else(command)
        .or_else(|| of_move(Mode::Standard))
}

static MODE: Command = Command {
    words: &["mode", "모드"],
    argument: Argument::new("standard|classic", Rest::Nothing)
        .with_required(&["standard", "classic"]),
    summary: Phrase::new(
        "switch the notation and the colours",
        "회전 기호와 색 배치를 바꿉니다",
    ),
    details: Phrase::new(
        "The standard mode is cubers' own: white on top, green in front, with wide turns, \
         slices and rotations. The classic mode has face turns only.\n\
         The position and the count stay. A cube that was given in colours keeps them.",
        "standard는 큐버들이 쓰는 방식입니다. 흰색이 위, 초록색이 앞이고 두 층, 가운데 층, 큐브 \
         전체 회전이 있습니다. classic은 면 회전만 씁니다.\n\
         조각의 위치와 조작 수는 그대로입니다. 색으로 입력한 큐브는 색도 그대로입니다.",
    ),
    example: "mode standard",
    ..Command::action(|request, game, _, sink| mode(request, game, sink))
};

fn mode(request: &Request, game: &mut Game, sink: &mut dyn EventSink) -> Result<Flow, Failure> {
    let mode = request.keyword.and_then(|name| choice(&MODES, name));
    game.switch_mode(mode.ok_or_else(|| request.refusal())?);
    sink.changed(game.cube())?;
    sink.answer(ProgramAnswer::Mode(game.mode(), game.cube().into()).into())?;
    Ok(Flow::Continue)
}

static LANG: Command = Command {
    words: &["lang", "언어"],
    argument: Argument::new("ko|en", Rest::Nothing).with_required(&["ko", "en"]),
    in_timer: InTimer::Runs,
    summary: Phrase::new(
        "switch between Korean and English",
        "한국어와 영어를 바꿉니다",
    ),
    details: Phrase::new(
        "The game goes on as it is. Commands answer to their English and their Korean words in \
         both languages.",
        "게임은 그대로 이어집니다. 명령은 어느 언어에서든 영어와 한국어로 모두 입력할 수 \
         있습니다.",
    ),
    example: "lang en",
    ..Command::action(|request, _, _, sink| lang(request, sink))
};

fn lang(request: &Request, sink: &mut dyn EventSink) -> Result<Flow, Failure> {
    let language = request.keyword.and_then(|name| choice(&LANGUAGES, name));
    sink.answer(ProgramAnswer::Language(language.ok_or_else(|| request.refusal())?).into())?;
    Ok(Flow::Continue)
}

static TABLES: Command = Command {
    words: &["tables"],
    argument: Argument::new("[make|remove]", Rest::Nothing).with_keywords(&["make", "remove"]),
    summary: Phrase::new(
        "show, make or remove the table that solve --optimal uses",
        "solve --optimal이 쓰는 표를 보거나, 만들거나, 지웁니다",
    ),
    details: Phrase::new(
        "Cubes that take more than 13 or 14 moves need a table of 315 MB. It is made on first \
         need, in some seconds, and kept in the folder that CUBE_HOME names, or else in the \
         system's cache folder. A damaged one is made again. No other command reads it, and \
         removing it loses nothing.",
        "13~14수보다 긴 큐브에는 315 MB짜리 표가 필요합니다. 처음 필요할 때 몇 초 동안 만들어 \
         CUBE_HOME 폴더에, 그것이 없으면 시스템의 캐시 폴더에 둡니다. 손상되면 다시 만듭니다. \
         다른 명령은 이 표를 읽지 않으며, 지워도 잃는 것은 없습니다.",
    ),
    example: "tables",
    ..Command::question(|request, _, _| Ok(tables(request.keyword)))
};

const CANNOT_REMOVE: Cause<2> = Cause::file(
    "file_error",
    "Cannot remove {0}: {1}",
    "지울 수 없습니다. {0}: {1}",
);

fn tables(keyword: Option<&'static str>) -> Work {
    Work::Optimal(Box::new(move |solver, watch| {
        Ok(ProgramAnswer::Table(table_report(keyword, solver, watch)?).into())
    }))
}

fn table_report(
    keyword: Option<&str>,
    solver: &mut OptimalSolver,
    watch: &mut Watch,
) -> Result<TableReport, LineError> {
    let loader = &mut solver.loader;
    let file = loader.file.clone().ok_or(NO_FOLDER)?;
    let was_to_be_made = keyword == Some("make");
    if was_to_be_made {
        loader.make(watch)?;
    }
    let refusal = |error| CANNOT_REMOVE.with([Detail::path(&file.path()), Detail::text(error)]);
    Ok(TableReport {
        was_removed: keyword == Some("remove") && loader.remove().map_err(refusal)?,
        was_to_be_made,
        path: file.path(),
        bytes: loader.bytes(),
        fault: file.check().err(),
    })
}

static COMPLETIONS: Command = Command {
    words: &["completions"],
    argument: Argument::new("bash|zsh|fish", Rest::Nothing).with_required(&["bash", "zsh", "fish"]),
    scope: Scope::Shell,
    in_timer: InTimer::Refused,
    summary: Phrase::new(
        "print a script for a shell's Tab key",
        "셸의 탭 자동 완성 스크립트를 출력합니다",
    ),
    details: Phrase::new(
        "Load it from your shell's start-up file: `source <(cube completions bash)`, the same \
         for zsh after `compinit`, or `cube completions fish | source`.",
        "셸의 시작 파일에서 불러오세요: `source <(cube completions bash)`. zsh도 `compinit` \
         뒤에 같은 방법이고, fish는 `cube completions fish | source`입니다.",
    ),
    example: "cube completions bash",
    ..Command::question(|request, _, _| completions(request))
};

fn completions(request: &Request) -> Result<Work, LineError> {
    let shell = request.keyword.ok_or_else(|| request.refusal())?;
    Ok(Work::done(ProgramAnswer::Completions(shell)))
}

static QUIT: Command = Command {
    words: &["quit", "exit", "q", "종료", "끝", "끝내기", "그만"],
    precedence: Precedence::Command,
    in_entry: InEntry::Runs,
    summary: Phrase::new(
        "end with the time and the move count",
        "시간과 조작 수를 보여 주고 끝냅니다",
    ),
    details: Phrase::new(
        "So do `Q`, also at the end of a line of moves, and the end of the input.",
        "`Q`(회전 뒤에 붙여도 됩니다)나 입력의 끝도 같습니다.",
    ),
    example: "quit",
    ..Command::action(|_, _, _, _| Ok(Flow::End(Ending::Quit)))
};
