//! `help` explains the program, and also answers `cube --help` and `cube --version`.

use crate::cube::Mode;
use crate::dispatch::{
    Answer, Argument, Command, Flag, Group, InEntry, InTimer, Precedence, Prose, Request, Rest,
    Scope, Table, Work, flag_table, json_reference, phrase_table,
};
use crate::error::{Cause, Result};
use crate::formats::json::{Members, Value};
use crate::game::Game;
use crate::method::Stage;
use crate::notation::{Algorithm, Text};
use crate::solver::steps::StepKind;
use crate::text::{Phrase, joined};
use crate::view::method::pages::{Centres, method_overview, stage_page};
use crate::view::moves::{notation_page, one_move};
use crate::view::page::{Page, padded};
use crate::view::steps::steps_page;

pub(super) static HELP: Command = Command {
    words: &["help", "?", "도움말"],
    argument: Argument::new("[TOPIC]", Rest::Topic)
        .with_keywords(&["method", "notation", "steps", "fmc", "json", "해법", "기호"]),
    precedence: Precedence::Command,
    in_entry: InEntry::AsksAgain,
    in_timer: InTimer::Helps,
    summary: Phrase::new(
        "show the commands, or explain one topic",
        "명령 목록이나 한 주제의 설명을 보여 줍니다",
    ),
    details: Phrase::new(
        "A TOPIC is a command, a move such as `R` or `B'`, `notation` for the letters, \
         `method` for the beginner's method, `method 1` to `method 7` for its stages, \
         `steps` for those of `find`, or \
         `json` for the keys and codes of --json.",
        "TOPIC은 명령, `R`이나 `B'` 같은 회전, 기호 설명인 `notation`, 초보자 해법인 `method`, \
         그 각 단계인 `method 1`~`method 7`, `find`의 단계인 `steps`, \
         --json의 키와 코드인 `json` 중 하나입니다.",
    ),
    example: "help notation",
    answers: &[Overview::keys, Version::keys],
    ..Command::question(|request, game, services| help(request, game, services.table))
};

fn help(request: &Request, game: Option<&Game>, table: &'static Table) -> Result<Work> {
    let text = request.text;
    let centres = Centres::of(game.and_then(Game::step));
    let work = match request.keyword {
        None if text.is_blank() => Some(Work::done(Overview(table))),
        None => named_topic(text, request.mode, table),
        Some("method" | "해법") if text.is_blank() => Some(Work::done(Prose(move |page| {
            method_overview(page, centres)
        }))),
        Some("method" | "해법") => Some(stage_help(text, centres)?),
        Some(_) if !text.is_blank() => None,
        Some("json") => Some(Work::done(Prose(|page| json_reference(page, table)))),
        Some("steps" | "fmc") => Some(Work::done(Prose(steps_page))),
        Some(_) => Some(Work::done(Prose(notation_page))),
    };
    work.ok_or_else(|| table.misspelt(text).unwrap_or_else(|| request.refusal()))
}

const NO_SUCH_STAGE: Cause = Cause::usage(
    "bad_argument",
    "The stages are 1 to 7, as in `help method 1`.",
    "단계는 1부터 7까지입니다. 예: `help method 1`",
);

fn stage_help(number: Text, centres: Centres) -> Result<Work> {
    let mut stages = (1..).zip(Stage::ALL);
    let found = stages.find(|row| number.number() == Some(row.0));
    let (_, stage) = found.ok_or_else(|| NO_SUCH_STAGE.at(number))?;
    Ok(Work::done(Prose(move |page| {
        stage_page(page, centres, stage)
    })))
}

/// The text may name a move of this mode, a command, or a move of the standard mode.
fn named_topic(text: Text, mode: Mode, table: &Table) -> Option<Work> {
    let of_move = |notation| {
        let moves = Algorithm::parse(text.content, notation).ok()?;
        let [only] = Vec::from_iter(moves.moves().take(2))[..] else {
            return None;
        };
        let turn = only.normalized()?;
        Some(Work::done(Prose(move |page| one_move(page, mode, turn))))
    };
    let of_command = |command: &'static Command| Work::done(Prose(|page| command.help(page)));
    of_move(mode)
        .or_else(|| table.named(text).map(of_command))
        .or_else(|| of_move(Mode::Standard))
        .or_else(|| StepKind::named(text.content).map(|_| Work::done(Prose(steps_page))))
}

const TITLE_COLUMNS: usize = 17;

type HelpRow = (&'static str, Phrase);

/// Each pair is something that people come for, and what to type for it.
const STARTS: [(Phrase, Phrase); 4] = [
    (
        Phrase::new("To play", "게임 하기"),
        Phrase::new(
            "`scramble`, then moves such as R U'. Q quits.",
            "`섞기` 다음에 R U' 같은 회전을 입력합니다. 끝낼 때는 Q.",
        ),
    ),
    (
        Phrase::new("To learn to solve", "맞추는 법 배우기"),
        Phrase::new(
            "`help method`; or `mode standard`, `scramble`, `hint`",
            "`help method`. 또는 `mode standard`, `섞기`, `힌트`",
        ),
    ),
    (
        Phrase::new("To solve my cube", "내 큐브 맞추기"),
        Phrase::new(
            "`enter` it, then `solve` or `hint`; `fix` after a slip",
            "`입력`으로 색을 넣고 `풀기`나 `힌트`. 잘못 돌렸다면 `고치기`",
        ),
    ),
    (
        Phrase::new("To time my solves", "기록 재기"),
        Phrase::new("`timer`", "`타이머`"),
    ),
];
const MOVES: [HelpRow; 2] = [
    (
        "U D L R F B",
        Phrase::new(
            "turn the up, down, left, right, front or back face clockwise",
            "윗면, 아랫면, 왼쪽, 오른쪽, 앞면, 뒷면을 시계 방향으로 돌립니다",
        ),
    ),
    (
        "U' U2",
        Phrase::new(
            "counter-clockwise; twice.  (R U)3 repeats.  [R, U] commutator",
            "반시계 방향, 두 번.  (R U)3 반복.  [R, U] 커뮤테이터",
        ),
    ),
];
const CLASSIC_MOVES: HelpRow = (
    "r  S",
    Phrase::new(
        "R; scramble.  For Rw, M E S and x y z type: mode standard",
        "R과 같음, 섞기.  Rw, M E S, x y z는 mode standard를 입력",
    ),
);
const STANDARD_MOVES: HelpRow = (
    "Rw or r",
    Phrase::new(
        "two layers.  M E S middle slices.  x y z the whole cube",
        "두 층.  M E S 가운데 층.  x y z 큐브 전체",
    ),
);
const MORE: Phrase = Phrase::new(
    "`help solve` explains a command, `help notation` the letters. Tab completes.",
    "명령 설명은 `help solve`, 회전 기호는 `help notation`. Tab은 자동 완성입니다.",
);

/// This is the answer to `help` alone. It names each command, but not its arguments.
struct Overview(&'static Table);

impl Answer for Overview {
    fn keys() -> &'static str {
        "text commands[words argument options in_game in_shell example]"
    }

    fn text(&self, page: Page) -> String {
        let own_moves = match page.mode {
            Mode::Classic => CLASSIC_MOVES,
            Mode::Standard => STANDARD_MOVES,
        };
        let moves = phrase_table(page, "", MOVES.into_iter().chain([own_moves]));
        let groups = String::from_iter(self.0.groups.iter().map(|group| group_row(page, group)));
        let starts = STARTS.map(|(aim, words)| (page.text(aim), words));
        let starts = phrase_table(page, "", starts.into_iter());
        format!("{starts}\n{moves}\n{}\n{}", groups, page.line(MORE))
    }

    fn json(&self, page: Page) -> Members<'_> {
        vec![
            ("commands", Value::list(self.0.all(), command_object)),
            ("text", Value::text(self.text(page))),
        ]
    }

    fn is_paragraph(&self) -> bool {
        false
    }
}

fn group_row(page: Page, group: &Group) -> String {
    let names = joined(group.commands.iter().map(|command| command.name()), ", ");
    page.row(&padded(page.text(group.title), TITLE_COLUMNS), &names)
}

fn command_object(command: &Command) -> Value<'static> {
    Value::Object(vec![
        ("words", Value::list(command.words, Value::text)),
        ("argument", Value::text(command.argument.form)),
        (
            "options",
            Value::list(command.flags, |flag| Value::text(flag.name)),
        ),
        ("in_game", (command.scope != Scope::Shell).into()),
        ("in_shell", (command.scope != Scope::Game).into()),
        ("example", Value::text(command.example)),
    ])
}

const TITLE: Phrase = Phrase::new(
    "A Rubik's cube in the terminal.",
    "터미널에서 돌리는 루빅스 큐브입니다.",
);
const FORMS: [HelpRow; 3] = [
    (
        "cube [OPTIONS]",
        Phrase::new(
            "play at the CUBE> prompt; type help there",
            "CUBE> 프롬프트에서 게임을 합니다. 도움말은 help",
        ),
    ),
    (
        "cube < moves.txt",
        Phrase::new("play a move file", "파일에 적힌 대로 돌립니다"),
    ),
    (
        "cube COMMAND [TEXT]",
        Phrase::new(
            "answer once; without TEXT, each line of stdin",
            "한 번 답합니다. 내용이 없으면 줄마다 답합니다",
        ),
    ),
];
const COMMAND_LIST: Phrase = Phrase::new(
    "Commands, each explained by cube COMMAND --help, and their own options:",
    "명령과 그 옵션 (설명은 cube 명령 --help):",
);

pub(crate) fn usage(page: Page, table: &Table) -> String {
    let forms = phrase_table(page, "  ", FORMS.into_iter());
    let (common, own): (Vec<&Flag>, Vec<&Flag>) = table
        .flags()
        .into_iter()
        .partition(|flag| flag.is_general());
    let names = table.within(Scope::Shell).map(Command::name);
    let words = joined(names.chain(own.iter().map(|flag| flag.name)), " ");
    let commands = page.line(COMMAND_LIST) + &page.with_margin("    ", &words);
    format!(
        "{}{forms}\n{commands}\n{}",
        page.line(TITLE),
        flag_table(page, &common)
    )
}

pub(crate) struct Version;

impl Answer for Version {
    fn keys() -> &'static str {
        "version"
    }

    fn text(&self, _: Page) -> String {
        format!("cube {}\n", env!("CARGO_PKG_VERSION"))
    }

    fn json(&self, page: Page) -> Members<'_> {
        vec![
            ("version", Value::text(env!("CARGO_PKG_VERSION"))),
            ("text", Value::text(self.text(page))),
        ]
    }
}
