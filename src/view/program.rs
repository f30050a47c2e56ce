//! What the program says about itself: its usage, its progress, and why it cannot go on.

use std::ffi::OsString;
use std::io;

use super::quoting::{escaped, quoted};
use super::report::NEAR_MISS;
use super::{Phrase, Style};
use crate::game::Verb;

const USAGE: Phrase = Phrase::new(
    "\
A Rubik's cube in the terminal.

  cube [OPTIONS]                 play at the CUBE> prompt; type help there
  cube [OPTIONS] < moves.txt     play a move file
  cube [OPTIONS] COMMAND [TEXT]  answer once; without TEXT, each line of stdin

Commands; a CUBE is a scramble, or the 54 letters of a state:
  solve CUBE    teach CUBE    hint CUBE    show CUBE    state [colors] CUBE
  analyze MOVES    check 'SCRAMBLE | SOLUTION'    load STATE
  scramble    random [N]    help [method]

Options:
  --mode classic|standard    standard adds wide turns, slices and rotations
  --quiet                    no prompt, no echo, and only the last net
  --strict                   end at the first faulty line, with status 1
  --keep-going               solving the cube does not end the game
  --seed N                   repeat the same scrambles
  --count N                  how many scrambles to print
  --fast                     take the first solution of at most 20 moves
  --color auto|always|never  colour the stickers
  --lang ko|en               the language of all messages
  --help, --version",
    "\
터미널에서 돌리는 루빅스 큐브입니다.

  cube [옵션]                CUBE> 프롬프트에서 게임을 합니다. 도움말은 help
  cube [옵션] < moves.txt    파일에 적힌 대로 돌립니다
  cube [옵션] 명령 [내용]    한 번 답합니다. 내용이 없으면 줄마다 답합니다

명령 (CUBE는 스크램블 또는 54글자 상태):
  solve CUBE    teach CUBE    hint CUBE    show CUBE    state [colors] CUBE
  analyze MOVES    check 'SCRAMBLE | SOLUTION'    load STATE
  scramble    random [N]    help [method]

옵션:
  --mode classic|standard    standard는 두 층, 가운데 층, 전체 회전 지원
  --quiet                    프롬프트와 입력은 빼고 마지막 전개도만 그립니다
  --strict                   잘못된 줄이 나오면 종료 코드 1로 끝냅니다
  --keep-going               큐브를 맞춰도 게임을 계속합니다
  --seed N                   같은 스크램블을 다시 만듭니다
  --count N                  출력할 스크램블의 개수
  --fast                     처음 찾은 20수 이하의 해법을 씁니다
  --color auto|always|never  스티커에 색을 칠합니다
  --lang ko|en               메시지의 언어
  --help, --version",
);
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
const NEEDLESS_VALUE: Phrase<1> =
    Phrase::new("{0} takes no value.", "{0} 옵션에는 값을 쓰지 않습니다.");
const NEEDLESS_COUNT: Phrase = Phrase::new(
    "--count goes with the commands scramble and random.",
    "--count는 scramble, random 명령과 함께 씁니다.",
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
const NO_ENTROPY: Phrase<1> = Phrase::new(
    "cube: the system gives no random numbers; use --seed: {0}\n",
    "cube: 시스템에서 난수를 얻을 수 없습니다. --seed를 쓰세요: {0}\n",
);
const PROGRESS: Phrase<1> = Phrase::new("{0} done...", "{0}개 완료...");

/// A command line that makes no sense.
pub(crate) enum Misuse {
    /// With the nearest option.
    UnknownOption(OsString, &'static str),
    /// With the values that the option takes.
    NeedsValue(&'static str, &'static str),
    BadValue(&'static str, &'static str, OsString),
    NeedlessValue(&'static str),
    NeedlessCount,
    Misspelt(OsString, &'static str),
    UnknownCommand(OsString),
    BadArgument(Verb),
    NeedsGame,
}

/// Why the program stops short of its work.
pub(crate) enum Failure {
    Misuse(Misuse),
    Read(io::Error),
    Write(io::Error),
    Entropy(io::Error),
}

/// Reads are few, and say so where they fail.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Write(error)
    }
}

impl From<Misuse> for Failure {
    fn from(misuse: Misuse) -> Self {
        Self::Misuse(misuse)
    }
}

impl Style {
    pub(crate) fn usage(self) -> String {
        self.line(USAGE)
    }

    pub(crate) fn progress(self, done: u64) -> String {
        self.fill(PROGRESS, [&done])
    }

    pub(crate) fn failure(self, failure: &Failure) -> String {
        match failure {
            Failure::Misuse(why) => format!("cube: {}\n{}", self.misuse(why), self.line(SEE_HELP)),
            Failure::Read(error) => self.fill(CANNOT_READ, [error]),
            Failure::Write(error) => self.fill(CANNOT_WRITE, [error]),
            Failure::Entropy(error) => self.fill(NO_ENTROPY, [error]),
        }
    }

    fn misuse(self, misuse: &Misuse) -> String {
        let quote = |word: &OsString| quoted(word.as_encoded_bytes());
        let whole = |word: &OsString| escaped(word.as_encoded_bytes());
        match misuse {
            Misuse::UnknownOption(word, near) => self.fill(UNKNOWN_OPTION, [&quote(word), near]),
            Misuse::NeedsValue(option, values) => self.fill(NEEDS_VALUE, [option, values]),
            Misuse::BadValue(option, values, word) => {
                self.fill(BAD_VALUE, [option, values, &quote(word)])
            }
            Misuse::NeedlessValue(option) => self.fill(NEEDLESS_VALUE, [option]),
            Misuse::NeedlessCount => self.say(NEEDLESS_COUNT),
            Misuse::Misspelt(word, meant) => self.fill(NEAR_MISS, [&quote(word), meant]),
            Misuse::UnknownCommand(word) => self.fill(UNKNOWN_COMMAND, [&whole(word)]),
            Misuse::BadArgument(verb) => self.bad_argument(*verb),
            Misuse::NeedsGame => self.say(NEEDS_GAME),
        }
    }
}
