//! What the program says about itself: its usage, its progress, and why it cannot go on.

pub(crate) mod help;
pub(crate) mod moves;

use std::io;

use crate::command::{Cue, Event, Flag, FlagError, Notice, Spec, UsageError};
use crate::phrase::Phrase;
use crate::view::layout::joined;
use crate::view::quoting::{escaped, quoted};
use crate::view::style::Style;
use crate::view::text::program::help::form;

const SEE_HELP: Phrase = Phrase::new("See cube --help.", "cube --help를 참고하세요.");
const UNKNOWN_OPTION: Phrase<2> = Phrase::new(
    "`{0}` is not an option. The nearest is {1}.",
    "없는 옵션입니다: `{0}`. 가장 비슷한 옵션은 {1}입니다.",
);
const NEEDS_VALUE: Phrase<2> = Phrase::new(
    "{0} needs a value: {1}.",
    "{0} 옵션에는 값이 필요합니다: {1}.",
);
const BAD_VALUE: Phrase<3> = Phrase::new(
    "`{2}` is no value for {0}, which takes {1}.",
    "{0} 옵션에 쓸 수 없는 값입니다: `{2}`. 쓸 수 있는 값: {1}.",
);
const NUMBER: &str = "0..18446744073709551615";
const NEEDLESS_VALUE: Phrase<1> =
    Phrase::new("{0} takes no value.", "{0} 옵션에는 값을 쓰지 않습니다.");
const OUT_OF_RANGE: Phrase<2> = Phrase::new(
    "Here {0} takes 1 to {1}.",
    "여기서 {0} 옵션은 1부터 {1}까지입니다.",
);
const FOREIGN_FLAG: Phrase<2> = Phrase::new(
    "{0} goes with these commands: {1}.",
    "{0} 옵션은 이런 명령과 함께 씁니다: {1}.",
);
const PROGRAM_FLAG: Phrase<1> = Phrase::new(
    "{0} goes on the command line that starts cube.",
    "{0} 옵션은 cube를 실행할 때 줍니다.",
);
const IDLE: Phrase<2> = Phrase::new(
    "{0} does nothing with `{1}`, and is ignored.",
    "{0} 옵션은 `{1}` 옆에서는 하는 일이 없어 무시합니다.",
);
const NEAR_MISS: Phrase<2> = Phrase::new(
    "`{0}` is not a command. Did you mean `{1}`?",
    "없는 명령입니다: `{0}`. 혹시 `{1}` 아닌가요?",
);
const BAD_ARGUMENT: Phrase<2> = Phrase::new(
    "The command is written `{0}`: {1}.",
    "이 명령은 `{0}` 형식입니다: {1}.",
);
const KEYWORDS: Phrase<1> =
    Phrase::new("First comes one of: {0}.", "먼저 이 중 하나를 씁니다: {0}.");
const NEEDS_SHELL: Phrase<1> = Phrase::new(
    "This command works only in the shell: leave the game, and run cube {0}.",
    "셸에서만 쓸 수 있는 명령입니다. 게임을 끝내고 실행하세요: cube {0}.",
);
const UNKNOWN_COMMAND: Phrase<1> = Phrase::new(
    "`{0}` is not a command. To play a move file, use: cube < {0}\n\
     To see what some moves do, use: cube show \"R U\"",
    "없는 명령입니다: `{0}`. 파일대로 돌리려면: cube < {0}\n\
     회전의 결과를 보려면: cube show \"R U\"",
);
const NEEDS_GAME: Phrase = Phrase::new(
    "This command works only in a game: run cube, and type it at the prompt.",
    "게임 안에서만 쓸 수 있는 명령입니다. cube를 실행한 뒤 프롬프트에 입력하세요.",
);
const CANNOT_READ: Phrase<1> = Phrase::new(
    "cube: cannot read the input: {0}\n",
    "cube: 입력을 읽을 수 없습니다: {0}\n",
);
const CANNOT_WRITE: Phrase<1> = Phrase::new(
    "cube: cannot write the output: {0}\n",
    "cube: 출력을 쓸 수 없습니다: {0}\n",
);
const EXPORTED: Phrase = Phrase::new(
    "In csTimer, take \"Import session(s) from other timers\". Its \"Import from file\" \
     replaces all that you have there.",
    "csTimer에서는 \"다른 타이머에서 세션 가져오기\"를 쓰세요. \"파일에서 가져오기\"는 그곳의 \
     기록을 모두 바꿔 버립니다.",
);
const ANSWERED: Phrase<1> = Phrase::new("{0} done...", "{0}개 완료...");

/// Why the program stops short of its work.
pub(crate) enum ProgramError {
    Usage(UsageError),
    Read(io::Error),
    Write(io::Error),
}

/// Reads are few, and say so where they fail.
impl From<io::Error> for ProgramError {
    fn from(error: io::Error) -> Self {
        Self::Write(error)
    }
}

impl From<UsageError> for ProgramError {
    fn from(error: UsageError) -> Self {
        Self::Usage(error)
    }
}

impl Style {
    pub(crate) fn notice(self, notice: &Notice) -> String {
        let text = match notice {
            Notice::Layout(layout) => self.layout(*layout).unwrap_or_default(),
            Notice::Idle(idle) => self.fill(IDLE, [&idle.flag.name, &idle.beside]),
            Notice::BestSoFar(moves) => self.best_so_far(moves),
            Notice::Unproven(solution) => self.unproven(solution),
            Notice::Table(notice) => self.table_notice(notice),
            Notice::Damage(damage) => self.damage(damage),
            Notice::UnreadColumns(names) => self.unread_columns(names),
            Notice::GuessedOrder(order) => self.guessed_order(*order),
            Notice::Exported => self.say(EXPORTED),
        };
        self.message(&text)
    }

    /// The line that stands on stderr until the next event, if this one has any.
    pub(crate) fn status(self, event: Event) -> Option<String> {
        match event {
            Event::Progressed(progress, left) => Some(self.progress(progress, left)),
            Event::Cued(cue @ Cue::Inspecting(_)) => Some(self.cue(cue)),
            _ => None,
        }
    }

    pub(crate) fn answered(self, lines: u64) -> String {
        self.fill(ANSWERED, [&lines])
    }

    pub(crate) fn program_error(self, error: &ProgramError) -> String {
        match error {
            ProgramError::Usage(why) => {
                format!("cube: {}\n{}", self.usage_error(why), self.line(SEE_HELP))
            }
            ProgramError::Read(error) => self.fill(CANNOT_READ, [error]),
            ProgramError::Write(error) => self.fill(CANNOT_WRITE, [error]),
        }
    }

    pub(crate) fn usage_error(self, error: &UsageError) -> String {
        match error {
            UsageError::Flag(error) => self.flag_error(error),
            UsageError::ForeignFlag(flag, owners) if owners.is_empty() => {
                self.fill(PROGRAM_FLAG, [&flag.name])
            }
            UsageError::ForeignFlag(flag, owners) => {
                self.fill(FOREIGN_FLAG, [&flag.name, &joined(owners, ", ")])
            }
            UsageError::Misspelt(word, meant) => {
                self.fill(NEAR_MISS, [&quoted(word.as_bytes()), meant])
            }
            UsageError::UnknownCommand(word) => {
                self.fill(UNKNOWN_COMMAND, [&escaped(word.as_bytes())])
            }
            UsageError::BadArgument(spec) => self.bad_argument(spec),
            UsageError::UnknownCase(set, name) => self.unknown_case(*set, name),
            UsageError::NeedsGame => self.say(NEEDS_GAME),
            UsageError::NeedsShell(spec) => self.fill(NEEDS_SHELL, [&form(spec)]),
        }
    }

    fn bad_argument(self, spec: &Spec) -> String {
        let usage = self.fill(BAD_ARGUMENT, [&form(spec), &self.text(spec.help.summary)]);
        let (form, keywords) = (spec.argument.form, spec.argument.keywords);
        match spec.argument.needs_keyword && keywords.iter().any(|word| !form.contains(word)) {
            true => format!("{usage} {}", self.fill(KEYWORDS, [&joined(keywords, ", ")])),
            false => usage,
        }
    }

    fn flag_error(self, error: &FlagError) -> String {
        let values = |flag: &Flag| match flag.value.unwrap_or_default() {
            "N" => NUMBER,
            values => values,
        };
        match error {
            FlagError::Unknown(word, near) => {
                self.fill(UNKNOWN_OPTION, [&quoted(word.as_bytes()), near])
            }
            FlagError::NeedsValue(flag) => self.fill(NEEDS_VALUE, [&flag.name, &values(flag)]),
            FlagError::BadValue(flag, word) => self.fill(
                BAD_VALUE,
                [&flag.name, &values(flag), &quoted(word.as_bytes())],
            ),
            FlagError::OutOfRange(flag, most) => self.fill(OUT_OF_RANGE, [&flag.name, most]),
            FlagError::NeedlessValue(flag) => self.fill(NEEDLESS_VALUE, [&flag.name]),
        }
    }
}
