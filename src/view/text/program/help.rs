//! The help screens.

use crate::command::commands::program::Topic;
use crate::command::{Command, FLAGS, Flag, FlagScope, GROUPS, Group, Scope};
use crate::cube::Mode;
use crate::phrase::Phrase;
use crate::view::json;
use crate::view::page::{Page, TIE, joined, padded, width};
use crate::view::text::learn::method;
use crate::view::text::program::moves;
use crate::view::text::program::moves::one_move;

const TITLE_COLUMNS: usize = 17;

/// What is typed, and what it does.
type Row = (&'static str, Phrase);

/// What people come for, and what to type for it.
const STARTS: [(Phrase, Phrase); 4] = [
    (
        Phrase::new("To play", "놀려면"),
        Phrase::new(
            "`scramble`, then moves such as R U'. Q quits.",
            "`섞기` 다음에 R U' 같은 회전을 입력합니다. 끝낼 때는 Q.",
        ),
    ),
    (
        Phrase::new("To learn to solve", "맞추는 법을 배우려면"),
        Phrase::new(
            "`help method`; or `mode standard`, `scramble`, `hint`",
            "`help method`. 또는 `mode standard`, `섞기`, `힌트`",
        ),
    ),
    (
        Phrase::new("To solve my cube", "내 큐브를 맞추려면"),
        Phrase::new(
            "`enter` its colours, then `solve` and `next`",
            "`입력`으로 색을 넣은 뒤 `풀기`, `다음`",
        ),
    ),
    (
        Phrase::new("To time my solves", "기록을 재려면"),
        Phrase::new("`timer`", "`타이머`"),
    ),
];

const MOVES: [Row; 2] = [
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
const CLASSIC_MOVES: Row = (
    "r  S",
    Phrase::new(
        "R; scramble.  For Rw, M E S and x y z type: mode standard",
        "R과 같음, 섞기.  Rw, M E S, x y z는 mode standard를 입력",
    ),
);
const STANDARD_MOVES: Row = (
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

const TITLE: Phrase = Phrase::new(
    "A Rubik's cube in the terminal.",
    "터미널에서 돌리는 루빅스 큐브입니다.",
);
const FORMS: [Row; 3] = [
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
const COMMANDS: Phrase = Phrase::new(
    "Commands, each explained by cube COMMAND --help, and their own options:",
    "명령과 그 옵션 (설명은 cube 명령 --help):",
);
const ALSO: Phrase<1> = Phrase::new("Also: {0}.", "다른 이름: {0}.");
const IN_GAME: Phrase = Phrase::new(
    "It works only at the prompt.",
    "프롬프트에서만 쓸 수 있습니다.",
);
const IN_SHELL: Phrase = Phrase::new("It works only in the shell.", "셸에서만 쓸 수 있습니다.");
const STANDARD_IN_SHELL: Phrase = Phrase::new(
    "In the shell it reads standard notation, unless --mode says otherwise.",
    "셸에서는 --mode를 주지 않으면 standard 기호로 읽습니다.",
);
const EXAMPLE: Phrase = Phrase::new("Example:", "예:");

pub(crate) fn help(page: Page, mode: Mode, topic: Topic) -> String {
    match topic {
        Topic::Usage => usage(page),
        Topic::Overview => overview(page, mode),
        Topic::Command(command) => command_help(page, command),
        Topic::Method => method::overview(page),
        Topic::Stage(stage) => method::stage_page(page, stage),
        Topic::Notation => moves::notation(page),
        Topic::Json => json::reference(page),
        Topic::Move(turn, cube) => one_move(page, mode, turn, &cube),
    }
}

fn overview(page: Page, mode: Mode) -> String {
    let own_moves = match mode {
        Mode::Classic => CLASSIC_MOVES,
        Mode::Standard => STANDARD_MOVES,
    };
    let moves = table(page, "", MOVES.into_iter().chain([own_moves]));
    let groups = GROUPS.map(|group| group_row(page, group));
    let starts = STARTS.map(|(aim, words)| (page.text(aim), words));
    let starts = table(page, "", starts.into_iter());
    format!(
        "{starts}\n{moves}\n{}\n{}",
        groups.concat(),
        page.line(MORE)
    )
}

fn group_row(page: Page, group: &Group) -> String {
    let forms = joined(
        group
            .commands
            .iter()
            .map(|command| command.form().replace(' ', TIE)),
        ", ",
    );
    let head = padded(page.text(group.title), TITLE_COLUMNS);
    page.row(&head, &forms)
}

fn usage(page: Page) -> String {
    let forms = table(page, "  ", FORMS.into_iter());
    let (common, own): (Vec<&Flag>, Vec<&Flag>) = FLAGS
        .iter()
        .partition(|flag| flag.scope == FlagScope::Program);
    let names = Command::within(Scope::Shell).map(Command::name);
    let words = joined(names.chain(own.iter().map(|flag| flag.name)), " ");
    let commands = page.line(COMMANDS) + &page.with_margin("    ", &words);
    format!(
        "{}{forms}\n{commands}\n{}",
        page.line(TITLE),
        flag_table(page, &common)
    )
}

fn command_help(page: Page, command: &Command) -> String {
    let heading =
        page.prose(&command.form()) + &page.with_margin("    ", page.text(command.summary));
    let prompt = if command.scope == Scope::Shell {
        "  $ "
    } else {
        "  CUBE> "
    };
    let example = command.example.lines().map(|line| page.row(prompt, line));
    let paragraphs = [
        heading,
        page.line(command.details) + &facts(page, command),
        flag_table(page, command.flags),
        page.line(EXAMPLE) + &String::from_iter(example),
    ];
    joined(paragraphs.iter().filter(|text| !text.is_empty()), "\n")
}

/// Where a command works, and its other words.
fn facts(page: Page, command: &Command) -> String {
    let others = &command.words[1..];
    let facts = [
        (command.scope == Scope::Game).then(|| page.say(IN_GAME)),
        (command.scope == Scope::Shell).then(|| page.say(IN_SHELL)),
        (command.shell_mode == Mode::Standard).then(|| page.say(STANDARD_IN_SHELL)),
        others
            .first()
            .map(|_| page.fill(ALSO, [&joined(others, ", ")])),
    ];
    let facts = joined(facts.iter().flatten(), " ");
    if facts.is_empty() {
        facts
    } else {
        page.prose(&facts)
    }
}

fn flag_table(page: Page, flags: &[&Flag]) -> String {
    let head = |flag: &Flag| joined([flag.name].into_iter().chain(flag.value), " ");
    table(page, "  ", flags.iter().map(|flag| (head(flag), flag.help)))
}

fn table(
    page: Page,
    indent: &str,
    rows: impl Iterator<Item = (impl AsRef<str>, Phrase)> + Clone,
) -> String {
    let widths = rows.clone().map(|(head, _)| width(head.as_ref()) + 2);
    let columns = widths.max().unwrap_or(0);
    let head = |text: &str| indent.to_owned() + &padded(text, columns);
    let rows = rows.map(|row| page.row(&head(row.0.as_ref()), page.text(row.1)));
    rows.collect()
}
