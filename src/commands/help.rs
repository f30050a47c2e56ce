//! `help` explains the program, and also answers `cube --help` and `cube --version`.

use crate::cube::Mode;
use crate::dispatch::{
    Argument, Command, Context, Flag, Request, Rest, Scope, Table, flag_table, json_reference,
};
use crate::error::{Cause, Result};
use crate::formats::json::Value;
use crate::method::{LessonStep, Stage};
use crate::notation::{Algorithm, Text};
use crate::scramble::upside_down;
use crate::solver::steps::StepKind;
use crate::text::{Phrase, joined};
use crate::view::answer::Answer;
use crate::view::method::pages::{method_overview, stage_page};
use crate::view::moves::{notation_page, one_move};
use crate::view::page::Page;
use crate::view::steps::steps_page;

pub(super) static HELP: Command = Command {
    words: &["help", "?", "도움말"],
    argument: Argument::new("[TOPIC]", Rest::Topic)
        .with_keywords(&["method", "notation", "steps", "fmc", "json", "해법", "기호"]),
    summary: Phrase::new(
        "show the commands, or explain one topic",
        "명령 목록이나 한 주제의 설명을 보여 줍니다",
    ),
    details: Phrase::new(
        "A TOPIC is a command, a move such as `R` or `B'`, `notation` for the letters, \
         `method` for the beginner's method, `method 1` to `method 7` for its stages, \
         `steps` for those of `find`, or \
         `json` for the keys and codes of --json.\n\
         A line is a command if its first word is one, unless that word spells moves or is part of \
         a label, as in `Solve 2: R U`. In small letters, a command may be followed by a label of \
         its own, as in `solve Mine: R U`.",
        "TOPIC은 명령, `R`이나 `B'` 같은 회전, 기호 설명인 `notation`, 초보자 해법인 `method`, \
         그 각 단계인 `method 1`~`method 7`, `find`의 단계인 `steps`, \
         --json의 키와 코드인 `json` 중 하나입니다.\n\
         첫 낱말이 명령이면 그 줄은 명령입니다. 다만 그 낱말이 회전으로 읽히거나 `Solve 2: R U`처럼 \
         이름표의 일부이면 회전입니다. 소문자로 쓴 명령 뒤에는 `solve Mine: R U`처럼 이름표가 올 수 \
         있습니다.",
    ),
    example: "help notation",
    keys: "text commands[words argument options in_game in_shell example]; version",
    ..Command::new(help)
};

fn help(request: &Request, context: &mut Context) -> Result {
    let (text, page, table) = (request.text, request.page, context.table);
    let cube = &context
        .game
        .step()
        .map_or_else(upside_down, LessonStep::upright);
    let topic = match request.keyword {
        None if text.is_blank() => return context.answer(overview(page, table)),
        None => named_topic(page, text, table),
        Some("method" | "해법") if text.is_blank() => Some(method_overview(page, cube)),
        Some("method" | "해법") => Some(stage_page(page, cube, numbered_stage(text)?)),
        Some(_) if !text.is_blank() => None,
        Some("json") => Some(json_reference(page, table)),
        Some("steps" | "fmc") => Some(steps_page(page)),
        Some(_) => Some(notation_page(page)),
    };
    let topic = topic.ok_or_else(|| table.misspelt(text).unwrap_or_else(|| request.refusal()))?;
    context.answer(page.text_answer(&topic, vec![]))
}

const NO_SUCH_STAGE: Cause = Cause::usage(
    "bad_argument",
    "The stages are 1 to 7, as in `help method 1`.",
    "단계는 1부터 7까지입니다. 예: `help method 1`",
);

fn numbered_stage(number: Text) -> Result<Stage> {
    let found = (1..)
        .zip(Stage::ALL)
        .find(|row| number.number() == Some(row.0));
    Ok(found.ok_or_else(|| NO_SUCH_STAGE.at(number))?.1)
}

/// The text may name a move of this mode, a command, or a move of the standard mode.
fn named_topic(page: Page, text: Text, table: &Table) -> Option<String> {
    let of_move = |notation| {
        let moves = Algorithm::parse(text.content, notation).ok()?;
        let [only] = Vec::from_iter(moves.moves().take(2))[..] else {
            return None;
        };
        Some(one_move(page, only.normalized()?))
    };
    of_move(page.mode)
        .or_else(|| Some(table.named(text)?.help(page)))
        .or_else(|| of_move(Mode::Standard))
        .or_else(|| StepKind::named(text.content).map(|_| steps_page(page)))
}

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
            "turn the up face counter-clockwise; turn it twice",
            "윗면을 반시계 방향으로, 윗면을 두 번 돌립니다",
        ),
    ),
];

const MORE: Phrase = Phrase::new(
    "`help solve` explains a command, `help notation` the letters. Tab completes.",
    "명령 설명은 `help solve`, 회전 기호는 `help notation`. Tab은 자동 완성입니다.",
);

/// Names each command, but not its arguments.
fn overview(page: Page, table: &Table) -> Answer {
    let names = |commands: &[&Command]| joined(commands.iter().map(|command| command.name()), ", ");
    let groups = table
        .groups
        .iter()
        .map(|&(title, commands)| (title, names(commands)));
    let text = [
        page.glossary("", STARTS),
        page.glossary("", MOVES),
        page.glossary("", groups),
        page.line(MORE),
    ]
    .join("\n");
    let commands = Value::list(table.all(), command_object);
    page.text_answer(&text, vec![("commands", commands)])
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
    let forms = page.glossary("  ", FORMS);
    let (common, own): (Vec<&Flag>, Vec<&Flag>) = table
        .flags()
        .into_iter()
        .partition(|flag| flag.is_general());
    let names = table.within(Scope::Shell).into_iter().map(Command::name);
    let words = joined(names.chain(own.iter().map(|flag| flag.name)), " ");
    let commands = page.line(COMMAND_LIST) + &page.with_margin("    ", &words);
    format!(
        "{}{forms}\n{commands}\n{}",
        page.line(TITLE),
        flag_table(page, &common)
    )
}

pub(crate) fn version(page: Page) -> Answer {
    let number = env!("CARGO_PKG_VERSION");
    page.text_answer(
        &format!("cube {number}\n"),
        vec![("version", Value::text(number))],
    )
}
