//! The options, as the command line and the prompt both take them.

use std::path::PathBuf;
use std::time::Duration;

use super::error::{Cause, LineError};
use super::event::Notice;
use super::table::edits_between;
use crate::cube::{Colors, Cube, Face, Mode};
use crate::host::Host;
use crate::method::{Buffers, Letters, Method, Tutor};
use crate::notation::COLOR_WORDS;
use crate::phrase::{Detail, Language, Phrase};
use crate::search::Layers;
use crate::solver::Effort;
use crate::solver::steps::StepKind;
use crate::timer::Day;

#[derive(Clone, Default)]
pub(crate) struct Options {
    pub(crate) mode: Option<Mode>,
    pub(crate) language: Option<Language>,
    /// None leaves it to the terminal.
    pub(crate) colored: Option<bool>,
    pub(crate) quiet: bool,
    pub(crate) strict: bool,
    pub(crate) keep_going: bool,
    pub(crate) json: bool,
    pub(crate) help: bool,
    pub(crate) version: bool,
    pub(crate) seed: Option<u64>,
    pub(crate) count: Option<u64>,
    pub(crate) effort: Effort,
    pub(crate) optimal: bool,
    pub(crate) time: Option<Duration>,
    pub(crate) niss: bool,
    pub(crate) on: Option<Sides>,
    pub(crate) layers: Option<Layers>,
    pub(crate) goal: Option<StepKind>,
    pub(crate) buffers: Buffers,
    pub(crate) letters: Option<Letters>,
    pub(crate) method: Option<Method>,
    pub(crate) session: Option<String>,
    pub(crate) since: Option<Day>,
    pub(crate) inspection: bool,
    pub(crate) csv: bool,
    /// What a command takes in the place of text.
    pub(crate) file: Option<PathBuf>,
    /// Those after the command, as the shell has divided them.
    pub(crate) words: Option<Vec<String>>,
    /// Those that stand beside the command itself.
    pub(crate) given: Vec<&'static Flag>,
}

/// What `--on` names: colours, and faces as the cube is held. None at all stand for any.
#[derive(Clone, Copy, Default)]
pub(crate) struct Sides {
    colors: Colors,
    faces: [bool; 6],
}

#[derive(Debug)]
pub(crate) struct Flag {
    pub(crate) name: &'static str,
    /// What it takes: a name in capitals, or the choices with `|` between them.
    pub(crate) value: Option<&'static str>,
    pub(crate) scope: FlagScope,
    /// Fails on a value that it does not take.
    set: fn(&mut Options, &str) -> Option<()>,
    pub(crate) help: Phrase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FlagScope {
    /// Any command line may have it.
    Program,
    /// Only the commands that list it.
    Command,
}

use FlagScope::{Command, Program};

const UNKNOWN: Cause<2> = Cause::usage(
    "bad_option",
    "`{0}` is not an option. The nearest is {1}.",
    "없는 옵션입니다: `{0}`. 가장 비슷한 옵션은 {1}입니다.",
);
const NEEDS_VALUE: Cause<2> = Cause::usage(
    "bad_option",
    "{0} needs a value: {1}.",
    "{0} 옵션에는 값이 필요합니다: {1}.",
);
const BAD_VALUE: Cause<3> = Cause::usage(
    "bad_option",
    "`{2}` is no value for {0}, which takes {1}.",
    "{0} 옵션에 쓸 수 없는 값입니다: `{2}`. 쓸 수 있는 값: {1}.",
);
const NEEDLESS_VALUE: Cause<1> = Cause::usage(
    "bad_option",
    "{0} takes no value.",
    "{0} 옵션에는 값을 쓰지 않습니다.",
);
const BAD_SETTING: Phrase<3> = Phrase::new(
    "{0} is `{1}`, and is ignored: it takes {2}.",
    "{0}의 값이 잘못되어 무시합니다: `{1}`. 쓸 수 있는 값: {2}.",
);
/// The environment variables that give an option's default.
static SETTINGS: [(&str, &Flag); 4] = [
    ("CUBE_MODE", &MODE),
    ("CUBE_LANG", &LANG),
    ("CUBE_BUFFERS", &BUFFERS),
    ("CUBE_LETTERS", &LETTERS),
];
const ANY_NUMBER: &str = "0..18446744073709551615";

pub(super) const MODES: [(&str, Mode); 2] =
    [("classic", Mode::Classic), ("standard", Mode::Standard)];
pub(super) const LANGUAGES: [(&str, Language); 2] =
    [("ko", Language::Korean), ("en", Language::English)];
const METHODS: [(&str, Method); 2] = [("beginner", Method::Beginner), ("cfop", Method::Cfop)];
const COLORINGS: [(&str, Option<bool>); 3] = [
    ("auto", None),
    ("always", Some(true)),
    ("never", Some(false)),
];

pub(crate) static FLAGS: &[&Flag] = &[
    &MODE,
    &LANG,
    &COLOR,
    &QUIET,
    &STRICT,
    &KEEP_GOING,
    &JSON,
    &SEED,
    &FAST,
    &OPTIMAL,
    &TIME,
    &COUNT,
    &NISS,
    &ON,
    &MOVES,
    &GOAL,
    &BUFFERS,
    &LETTERS,
    &METHOD,
    &SESSION,
    &SINCE,
    &INSPECTION,
    &CSV,
    &HELP,
    &VERSION,
];

static MODE: Flag = Flag {
    name: "--mode",
    value: Some("classic|standard"),
    scope: Program,
    set: |options, value| set(&mut options.mode, choice(&MODES, value)),
    help: Phrase::new(
        "standard adds Rw, M, x; or set CUBE_MODE",
        "standard는 Rw, M, x 지원. 기본값은 CUBE_MODE",
    ),
};
static LANG: Flag = Flag {
    name: "--lang",
    value: Some("ko|en"),
    scope: Program,
    set: |options, value| set(&mut options.language, choice(&LANGUAGES, value)),
    help: Phrase::new(
        "the language of all messages; or set CUBE_LANG",
        "메시지의 언어. 기본값은 CUBE_LANG",
    ),
};
static COLOR: Flag = Flag {
    name: "--color",
    value: Some("auto|always|never"),
    scope: Program,
    set: |options, value| set(&mut options.colored, choice(&COLORINGS, value)),
    help: Phrase::new("colour the stickers", "스티커에 색을 칠합니다"),
};
static QUIET: Flag = Flag {
    name: "--quiet",
    value: None,
    scope: Program,
    set: |options, _| set(&mut options.quiet, Some(true)),
    help: Phrase::new(
        "no prompt, no echo, and only the last net",
        "프롬프트와 입력은 빼고 마지막 전개도만 그립니다",
    ),
};
static STRICT: Flag = Flag {
    name: "--strict",
    value: None,
    scope: Program,
    set: |options, _| set(&mut options.strict, Some(true)),
    help: Phrase::new(
        "end at the first faulty line, with status 1",
        "잘못된 줄이 나오면 종료 코드 1로 끝냅니다",
    ),
};
pub(super) static KEEP_GOING: Flag = Flag {
    name: "--keep-going",
    value: None,
    scope: Program,
    set: |options, _| set(&mut options.keep_going, Some(true)),
    help: Phrase::new(
        "solving the cube does not end the game",
        "큐브를 맞춰도 게임을 계속합니다",
    ),
};
static JSON: Flag = Flag {
    name: "--json",
    value: None,
    scope: Program,
    set: |options, _| set(&mut options.json, Some(true)),
    help: Phrase::new(
        "answer with one JSON object a line",
        "줄마다 JSON 객체 하나로 답합니다",
    ),
};
pub(super) static SEED: Flag = Flag {
    name: "--seed",
    value: Some("N"),
    scope: Program,
    set: |options, value| set(&mut options.seed, value.parse::<u64>().ok()),
    help: Phrase::new("repeat the same scrambles", "같은 스크램블을 다시 만듭니다"),
};
pub(super) static FAST: Flag = Flag {
    name: "--fast",
    value: None,
    scope: Program,
    set: |options, _| set(&mut options.effort, Some(Effort::Fast)),
    help: Phrase::new(
        "take the first solution of at most 20 moves",
        "처음 찾은 20수 이하의 해법을 씁니다",
    ),
};
pub(super) static OPTIMAL: Flag = Flag {
    name: "--optimal",
    value: None,
    scope: Command,
    set: |options, _| set(&mut options.optimal, Some(true)),
    help: Phrase::new(
        "find a solution that is proven shortest",
        "가장 짧다고 증명된 해법을 찾습니다",
    ),
};
pub(super) static TIME: Flag = Flag {
    name: "--time",
    value: Some("SECONDS"),
    scope: Command,
    set: |options, value| set(&mut options.time, seconds(value)),
    help: Phrase::new(
        "as --optimal, but stop after so long",
        "--optimal과 같되 이 시간이 지나면 멈춥니다",
    ),
};
pub(super) static COUNT: Flag = Flag {
    name: "--count",
    value: Some("N"),
    scope: Command,
    set: |options, value| set(&mut options.count, value.parse::<u64>().ok()),
    help: Phrase::new("how many to print", "출력할 개수"),
};
pub(super) static NISS: Flag = Flag {
    name: "--niss",
    value: None,
    scope: Command,
    set: |options, _| set(&mut options.niss, Some(true)),
    help: Phrase::new(
        "moves in round brackets are made on the inverse",
        "소괄호 안은 인버스에서 하는 회전입니다",
    ),
};
pub(super) static ON: Flag = Flag {
    name: "--on",
    value: Some("COLOUR|FACE"),
    scope: Command,
    set: |options, value| set(&mut options.on, Sides::named(value)),
    help: Phrase::new(
        "the bottom or the axis: white; white,yellow; D; UD; any",
        "아랫면이나 축: white; white,yellow; D; UD; any",
    ),
};
pub(super) static MOVES: Flag = Flag {
    name: "--moves",
    value: Some("LAYERS"),
    scope: Command,
    set: |options, value| set(&mut options.layers, Layers::named(value)),
    help: Phrase::new(
        "turn only these: RU, RUF, MU, RUMr, UR2F2",
        "이 층만 돌립니다: RU, RUF, MU, RUMr, UR2F2",
    ),
};
pub(super) static GOAL: Flag = Flag {
    name: "--goal",
    value: Some("STEP"),
    scope: Command,
    set: |options, value| set(&mut options.goal, StepKind::named(&value.to_lowercase())),
    help: Phrase::new(
        "also shuffle what this step of `find` leaves",
        "`find`의 이 단계와 상관없는 조각도 섞습니다",
    ),
};
pub(super) static BUFFERS: Flag = Flag {
    name: "--buffers",
    value: Some("\"EDGE CORNER\""),
    scope: Command,
    set: |options, value| set(&mut options.buffers, Buffers::named(value)),
    help: Phrase::new(
        "as in \"UR LUB\"; or set CUBE_BUFFERS",
        "예: \"UR LUB\". 기본값은 CUBE_BUFFERS",
    ),
};
pub(super) static LETTERS: Flag = Flag {
    name: "--letters",
    value: Some("24_LETTERS"),
    scope: Command,
    set: |options, value| set(&mut options.letters, Letters::named(value)),
    help: Phrase::new(
        "in Speffz's order; or set CUBE_LETTERS",
        "Speffz 순서로. 기본값은 CUBE_LETTERS",
    ),
};
pub(crate) static METHOD: Flag = Flag {
    name: "--method",
    value: Some("beginner|cfop"),
    scope: Command,
    set: |options, value| set(&mut options.method, choice(&METHODS, value)),
    help: Phrase::new("the method to teach", "배울 해법"),
};
pub(crate) static SESSION: Flag = Flag {
    name: "--session",
    value: Some("NAME"),
    scope: Command,
    set: |options, value| set(&mut options.session, Some(value.to_owned())),
    help: Phrase::new(
        "the session; any text is a name",
        "세션. 이름은 무엇이든 됩니다",
    ),
};
pub(super) static SINCE: Flag = Flag {
    name: "--since",
    value: Some("YYYY-MM-DD"),
    scope: Command,
    set: |options, value| set(&mut options.since, Day::read(value)),
    help: Phrase::new("only the solves from that day on", "그날부터의 솔브만"),
};
pub(crate) static INSPECTION: Flag = Flag {
    name: "--inspection",
    value: None,
    scope: Command,
    set: |options, _| set(&mut options.inspection, Some(true)),
    help: Phrase::new(
        "count 15 seconds before each solve",
        "솔브마다 먼저 15초를 셉니다",
    ),
};
pub(super) static CSV: Flag = Flag {
    name: "--csv",
    value: None,
    scope: Command,
    set: |options, _| set(&mut options.csv, Some(true)),
    help: Phrase::new(
        "one session, in csTimer's CSV",
        "한 세션을 csTimer의 CSV 형식으로",
    ),
};
pub(super) static HELP: Flag = Flag {
    name: "--help",
    value: None,
    scope: Program,
    set: |options, _| set(&mut options.help, Some(true)),
    help: Phrase::new(
        "this screen, or a command's",
        "이 화면이나 명령의 도움말을 보여 줍니다",
    ),
};
static VERSION: Flag = Flag {
    name: "--version",
    value: None,
    scope: Program,
    set: |options, _| set(&mut options.version, Some(true)),
    help: Phrase::new("the version of this program", "이 프로그램의 버전"),
};

fn set<T>(option: &mut T, value: Option<impl Into<T>>) -> Option<()> {
    value.map(|value| *option = value.into())
}

fn seconds(text: &str) -> Option<Duration> {
    Duration::try_from_secs_f64(text.parse().ok()?).ok()
}

pub(super) fn choice<T: Copy>(values: &[(&str, T)], name: &str) -> Option<T> {
    values
        .iter()
        .find(|choice| choice.0 == name)
        .map(|choice| choice.1)
}

impl Sides {
    /// With commas between them.
    fn named(names: &str) -> Option<Self> {
        let mut sides = Self::default();
        for name in names.to_lowercase().split(',').map(str::trim) {
            if name == "any" {
                return Some(Self::default());
            }
            sides.add(name)?;
        }
        Some(sides)
    }

    /// Of the single letters, B and R are faces. An axis is its two faces, as in `UD`.
    fn add(&mut self, name: &str) -> Option<()> {
        let letters = name.to_uppercase();
        let faces = Option::<Vec<_>>::from_iter(letters.chars().map(Face::named));
        match faces.as_deref() {
            Some(&[face]) => self.faces[face as usize] = true,
            Some(&[face, other]) if other == face.opposite() => {
                self.faces[face as usize] = true;
                self.faces[other as usize] = true;
            }
            _ => {
                let by_word = COLOR_WORDS.iter().find(|row| row.1.contains(&name));
                let by_letter = || letters.parse::<char>().ok()?.try_into().ok();
                self.colors = self
                    .colors
                    .with(by_word.map(|row| row.0).or_else(by_letter)?);
            }
        }
        Some(())
    }

    pub(super) fn colors(self, cube: &Cube) -> Colors {
        let faces = Face::ALL
            .into_iter()
            .filter(|&face| self.faces[face as usize]);
        faces
            .map(|face| cube.centre(face))
            .fold(self.colors, Colors::with)
    }
}

impl Flag {
    fn value_of(
        &self,
        attached: Option<&str>,
        next: impl FnOnce() -> Option<String>,
    ) -> Result<String, LineError> {
        let name = Detail::text(self.name);
        match (self.value, attached) {
            (None, Some(_)) => Err(NEEDLESS_VALUE.with([name])),
            (None, None) => Ok(String::new()),
            (Some(_), Some(value)) => Ok(value.to_owned()),
            (Some(_), None) => next().ok_or_else(|| NEEDS_VALUE.with([name, self.values()])),
        }
    }

    fn values(&self) -> Detail {
        Detail::text(
            self.value
                .filter(|&value| value != "N")
                .unwrap_or(ANY_NUMBER),
        )
    }

    pub(crate) fn is_among(&self, flags: &[&Self]) -> bool {
        flags.iter().any(|flag| flag.name == self.name)
    }
}

impl Options {
    /// Passes `--method` and `--on` to a tutor, if they are given.
    pub(super) fn instruct(&self, tutor: &mut Tutor, cube: &Cube) {
        tutor.method = self.method.unwrap_or(tutor.method);
        tutor.chosen = self.on.map_or(tutor.chosen, |sides| sides.colors(cube));
    }

    /// Takes the defaults from the environment, and gives a warning for each bad one.
    pub(crate) fn take_settings(&mut self, host: &dyn Host) -> Vec<Notice> {
        let warning = |&(name, flag): &(&str, &Flag)| {
            let value = host.variable(name).filter(|value| !value.is_empty())?;
            let value = value.to_string_lossy();
            let details = [Detail::text(name), Detail::excerpt(&value), flag.values()];
            let spellings = [value.trim(), &value.trim().to_lowercase()];
            let is_taken = spellings
                .iter()
                .any(|value| (flag.set)(self, value).is_some());
            (!is_taken).then(|| Notice::Message(BAD_SETTING.with(details)))
        };
        SETTINGS.iter().filter_map(warning).collect()
    }

    /// Takes `--name`, `--name=value`, or `--name` and the value that `next` gives.
    pub(crate) fn take(
        &mut self,
        word: &str,
        next: impl FnOnce() -> Option<String>,
    ) -> Result<&'static Flag, LineError> {
        let (name, attached) = word
            .split_once('=')
            .map_or((word, None), |h| (h.0, Some(h.1)));
        let unknown = || UNKNOWN.with([Detail::excerpt(name), Detail::text(nearest(name))]);
        let flag = *FLAGS
            .iter()
            .find(|flag| flag.name == name)
            .ok_or_else(unknown)?;
        let value = flag.value_of(attached, next)?;
        let bad_value =
            || BAD_VALUE.with([Detail::text(name), flag.values(), Detail::excerpt(&value)]);
        (flag.set)(self, &value).ok_or_else(bad_value)?;
        self.given.push(flag);
        Ok(flag)
    }
}

/// A flag that starts like the word, or that it starts like, is nearest of all.
fn nearest(given: &str) -> &'static str {
    let given: String = given.trim_start_matches('-').chars().take(40).collect();
    let distance = |flag: &&str| {
        let name = flag.trim_start_matches('-');
        let overlaps = name.starts_with(&given) || given.starts_with(name);
        (!overlaps, edits_between(&given, name))
    };
    let names = FLAGS.iter().map(|flag| flag.name);
    names.min_by_key(distance).unwrap_or(HELP.name)
}
