//! Every command. Parsing, help, completions and "did you mean" all come from these rows.

use std::sync::LazyLock;

use super::context::Handler::{self, *};
use super::handlers::{learning, playing, program, real_cube, solving, speed, studying, timing};
use super::help;
use super::options::{
    COUNT, CSV, FAST, INSPECTION, METHOD, NISS, ON, OPTIMAL, SEED, SESSION, TIME,
};
use super::spec::Rest::{Cube, File, Nothing, Solve, Words};
use super::spec::{Argument, Catalog, Group, Listing, Precedence, Spec};
use crate::cube::Mode;
use crate::notation::Text;
use crate::solver::steps::STEP_NAMES;

pub(crate) struct Command {
    pub(crate) spec: Spec,
    pub(crate) handler: Handler,
}

const CUBE: Argument = Argument::new("[CUBE]", Cube);

/// In the order of `help`.
pub(super) static COMMANDS: &[Command] = &[
    Command {
        spec: Spec {
            words: &["scramble", "shuffle", "s", "섞기"],
            argument: Argument::new("[KIND]", Words)
                .with_keywords(&["f2l", "ll", "oll", "pll", "fmc"]),
            flags: &[&SEED, &COUNT],
            shell_mode: Mode::Classic,
            precedence: Precedence::Command,
            group: Group::Play,
            help: help::playing::SCRAMBLE,
        },
        handler: Repeated(playing::scramble),
    },
    Command {
        spec: Spec {
            words: &["random", "무작위"],
            argument: Argument::new("[N]", Words),
            flags: &[&SEED, &COUNT],
            shell_mode: Mode::Classic,
            precedence: Precedence::Command,
            group: Group::Play,
            help: help::playing::RANDOM,
        },
        handler: Repeated(playing::random),
    },
    Command {
        spec: Spec {
            words: &["undo", "되돌리기"],
            argument: Argument::new("[N]", Words),
            flags: &[],
            shell_mode: Mode::Classic,
            precedence: Precedence::Command,
            group: Group::Play,
            help: help::playing::UNDO,
        },
        handler: InGame(playing::undo),
    },
    Command {
        spec: Spec {
            words: &["redo", "다시"],
            argument: Argument::new("[N]", Words),
            flags: &[],
            shell_mode: Mode::Classic,
            precedence: Precedence::Command,
            group: Group::Play,
            help: help::playing::REDO,
        },
        handler: InGame(playing::redo),
    },
    Command {
        spec: Spec {
            words: &["reset", "초기화"],
            argument: Argument::NONE,
            flags: &[],
            shell_mode: Mode::Classic,
            precedence: Precedence::Command,
            group: Group::Play,
            help: help::playing::RESET,
        },
        handler: InGame(playing::reset),
    },
    Command {
        spec: Spec {
            words: &["show", "보기"],
            argument: CUBE,
            flags: &[],
            shell_mode: Mode::Classic,
            precedence: Precedence::Command,
            group: Group::Play,
            help: help::playing::SHOW,
        },
        handler: Anywhere(playing::show),
    },
    Command {
        spec: Spec {
            words: &["history", "내역"],
            argument: Argument::NONE,
            flags: &[],
            shell_mode: Mode::Classic,
            precedence: Precedence::Command,
            group: Group::Play,
            help: help::playing::HISTORY,
        },
        handler: InGame(playing::history),
    },
    Command {
        spec: Spec {
            words: &["hint", "힌트"],
            argument: CUBE,
            flags: &[&METHOD, &ON],
            shell_mode: Mode::Classic,
            precedence: Precedence::Command,
            group: Group::Learn,
            help: help::learning::HINT,
        },
        handler: Anywhere(learning::hint),
    },
    Command {
        spec: Spec {
            words: &["next", "다음"],
            argument: Argument::new("[N]", Words),
            flags: &[],
            shell_mode: Mode::Classic,
            precedence: Precedence::Moves,
            group: Group::Learn,
            help: help::learning::NEXT,
        },
        handler: InGame(learning::next),
    },
    Command {
        spec: Spec {
            words: &["back", "이전", "뒤로"],
            argument: Argument::new("[N]", Words),
            flags: &[],
            shell_mode: Mode::Classic,
            precedence: Precedence::Moves,
            group: Group::Learn,
            help: help::learning::BACK,
        },
        handler: InGame(learning::back),
    },
    Command {
        spec: Spec {
            words: &["play", "재생"],
            argument: Argument::new("[N]", Words),
            flags: &[],
            shell_mode: Mode::Classic,
            precedence: Precedence::Command,
            group: Group::Learn,
            help: help::learning::PLAY,
        },
        handler: InGame(learning::play),
    },
    Command {
        spec: Spec {
            words: &["teach", "배우기"],
            argument: CUBE,
            flags: &[&METHOD, &ON],
            shell_mode: Mode::Classic,
            precedence: Precedence::Command,
            group: Group::Learn,
            help: help::learning::TEACH,
        },
        handler: Anywhere(learning::teach),
    },
    Command {
        spec: Spec {
            words: &["enter", "입력"],
            argument: Argument::NONE,
            flags: &[],
            shell_mode: Mode::Classic,
            precedence: Precedence::Command,
            group: Group::Solve,
            help: help::solving::ENTER,
        },
        handler: InGame(real_cube::enter),
    },
    Command {
        spec: Spec {
            words: &["load", "불러오기"],
            argument: Argument::new("STATE", Cube),
            flags: &[],
            shell_mode: Mode::Classic,
            precedence: Precedence::Command,
            group: Group::Solve,
            help: help::solving::LOAD,
        },
        handler: Anywhere(real_cube::load),
    },
    Command {
        spec: Spec {
            words: &["fix", "고치기"],
            argument: Argument::new("[N]", Words),
            flags: &[],
            shell_mode: Mode::Classic,
            precedence: Precedence::Moves,
            group: Group::Solve,
            help: help::solving::FIX,
        },
        handler: InGame(real_cube::fix),
    },
    Command {
        spec: Spec {
            words: &["solve", "풀기", "맞추기"],
            argument: Argument::new("[CUBE] [| CUBE]", Cube),
            flags: &[&FAST, &OPTIMAL, &TIME, &NISS],
            shell_mode: Mode::Classic,
            precedence: Precedence::Command,
            group: Group::Solve,
            help: help::solving::SOLVE,
        },
        handler: Anywhere(solving::solve),
    },
    Command {
        spec: Spec {
            words: &["state", "상태"],
            argument: Argument::new("[colors] [CUBE]", Cube).with_keywords(&["colors", "colours"]),
            flags: &[&NISS],
            shell_mode: Mode::Classic,
            precedence: Precedence::Command,
            group: Group::Study,
            help: help::studying::STATE,
        },
        handler: Anywhere(studying::state),
    },
    Command {
        spec: Spec {
            words: &["analyze", "분석"],
            argument: Argument::new("MOVES", Cube),
            flags: &[],
            shell_mode: Mode::Classic,
            precedence: Precedence::Command,
            group: Group::Study,
            help: help::studying::ANALYZE,
        },
        handler: Anywhere(studying::analyze),
    },
    Command {
        spec: Spec {
            words: &["check", "확인"],
            argument: Argument::new("CUBE | MOVES", Cube),
            flags: &[&NISS],
            shell_mode: Mode::Classic,
            precedence: Precedence::Command,
            group: Group::Study,
            help: help::studying::CHECK,
        },
        handler: Anywhere(studying::check),
    },
    Command {
        spec: Spec {
            words: &["link", "링크"],
            argument: CUBE,
            flags: &[],
            shell_mode: Mode::Standard,
            precedence: Precedence::Moves,
            group: Group::Study,
            help: help::studying::LINK,
        },
        handler: Anywhere(studying::link),
    },
    Command {
        spec: Spec {
            words: &["find", "찾기"],
            argument: Argument::new("STEP [CUBE]", Cube).with_required(&STEP_NAMES),
            flags: &[&ON, &COUNT, &NISS],
            shell_mode: Mode::Standard,
            precedence: Precedence::Moves,
            group: Group::Speed,
            help: help::speed::FIND,
        },
        handler: Anywhere(speed::find),
    },
    Command {
        spec: Spec {
            words: &["case", "케이스"],
            argument: CUBE,
            flags: &[],
            shell_mode: Mode::Standard,
            precedence: Precedence::Moves,
            group: Group::Speed,
            help: help::speed::CASE,
        },
        handler: Anywhere(speed::case),
    },
    Command {
        spec: Spec {
            words: &["review", "복기"],
            argument: Argument::new("[CUBE | MOVES]", Solve),
            flags: &[],
            shell_mode: Mode::Standard,
            precedence: Precedence::Moves,
            group: Group::Speed,
            help: help::speed::REVIEW,
        },
        handler: Anywhere(speed::review),
    },
    Command {
        spec: Spec {
            words: &["timer", "타이머"],
            argument: Argument::NONE,
            flags: &[&SESSION, &INSPECTION, &SEED],
            shell_mode: Mode::Standard,
            precedence: Precedence::Moves,
            group: Group::Practise,
            help: help::timing::TIMER,
        },
        handler: Practice(timing::timer),
    },
    Command {
        spec: Spec {
            words: &["train", "연습"],
            argument: Argument::new("oll|pll|ll|cross", Words)
                .with_required(&["oll", "pll", "ll", "cross"]),
            flags: &[&SESSION, &INSPECTION, &ON, &SEED],
            shell_mode: Mode::Standard,
            precedence: Precedence::Moves,
            group: Group::Practise,
            help: help::timing::TRAIN,
        },
        handler: Practice(timing::train),
    },
    Command {
        spec: Spec {
            words: &["stats", "통계"],
            argument: Argument::NONE,
            flags: &[&SESSION],
            shell_mode: Mode::Classic,
            precedence: Precedence::Moves,
            group: Group::Practise,
            help: help::timing::STATS,
        },
        handler: Anywhere(timing::stats),
    },
    Command {
        spec: Spec {
            words: &["times", "기록"],
            argument: Argument::new("[N]", Words),
            flags: &[&SESSION],
            shell_mode: Mode::Classic,
            precedence: Precedence::Moves,
            group: Group::Practise,
            help: help::timing::TIMES,
        },
        handler: Anywhere(timing::times),
    },
    Command {
        spec: Spec {
            words: &["sessions", "세션"],
            argument: Argument::NONE,
            flags: &[],
            shell_mode: Mode::Classic,
            precedence: Precedence::Moves,
            group: Group::Practise,
            help: help::timing::SESSIONS,
        },
        handler: Anywhere(timing::sessions),
    },
    Command {
        spec: Spec {
            words: &["import", "가져오기"],
            argument: Argument::new("FILE", File),
            flags: &[&SESSION],
            shell_mode: Mode::Classic,
            precedence: Precedence::Moves,
            group: Group::Practise,
            help: help::timing::IMPORT,
        },
        handler: InShell(timing::import),
    },
    Command {
        spec: Spec {
            words: &["export", "내보내기"],
            argument: Argument::NONE,
            flags: &[&CSV, &SESSION],
            shell_mode: Mode::Classic,
            precedence: Precedence::Moves,
            group: Group::Practise,
            help: help::timing::EXPORT,
        },
        handler: InShell(timing::export),
    },
    Command {
        spec: Spec {
            words: &["help", "?", "도움말"],
            argument: Argument::new("[TOPIC]", Words)
                .with_keywords(&["method", "notation", "해법", "기호"]),
            flags: &[],
            shell_mode: Mode::Classic,
            precedence: Precedence::Command,
            group: Group::Program,
            help: help::program::HELP,
        },
        handler: Anywhere(program::help),
    },
    Command {
        spec: Spec {
            words: &["mode", "모드"],
            argument: Argument::new("standard|classic", Nothing)
                .with_required(&["standard", "classic"]),
            flags: &[],
            shell_mode: Mode::Classic,
            precedence: Precedence::Moves,
            group: Group::Program,
            help: help::program::MODE,
        },
        handler: InGame(program::mode),
    },
    Command {
        spec: Spec {
            words: &["lang", "언어"],
            argument: Argument::new("ko|en", Nothing).with_required(&["ko", "en"]),
            flags: &[],
            shell_mode: Mode::Classic,
            precedence: Precedence::Moves,
            group: Group::Program,
            help: help::program::LANG,
        },
        handler: InGame(program::lang),
    },
    Command {
        spec: Spec {
            words: &["tables"],
            argument: Argument::new("[make|remove]", Nothing).with_keywords(&["make", "remove"]),
            flags: &[],
            shell_mode: Mode::Classic,
            precedence: Precedence::Moves,
            group: Group::Program,
            help: help::solving::TABLES,
        },
        handler: Anywhere(solving::tables),
    },
    Command {
        spec: Spec {
            words: &["completions"],
            argument: Argument::new("bash|zsh|fish", Nothing)
                .with_required(&["bash", "zsh", "fish"]),
            flags: &[],
            shell_mode: Mode::Classic,
            precedence: Precedence::Moves,
            group: Group::Program,
            help: help::program::COMPLETIONS,
        },
        handler: InShell(program::completions),
    },
    Command {
        spec: Spec {
            words: &["quit", "exit", "q", "종료", "끝내기"],
            argument: Argument::NONE,
            flags: &[],
            shell_mode: Mode::Classic,
            precedence: Precedence::Command,
            group: Group::Program,
            help: help::program::QUIT,
        },
        handler: InGame(program::quit),
    },
];

impl Command {
    pub(crate) fn listing(&'static self) -> Listing {
        Listing {
            spec: &self.spec,
            scope: self.handler.scope(),
        }
    }
}

pub(crate) fn catalog() -> Catalog {
    static LISTINGS: LazyLock<Vec<Listing>> =
        LazyLock::new(|| COMMANDS.iter().map(Command::listing).collect());
    Catalog(&LISTINGS)
}

pub(crate) fn named(word: Text) -> Option<&'static Command> {
    COMMANDS
        .iter()
        .find(|command| command.spec.answers_to(word))
}

/// Whether the letters that a line starts with are a command's word: a look-up on bytes, quick
/// enough to come before the fast reader.
#[inline]
pub(super) fn may_start_command(line: &[u8]) -> bool {
    let line = line.trim_ascii_start();
    let word = &line[..line.iter().take_while(|b| b.is_ascii_alphabetic()).count()];
    let mut known = COMMANDS.iter().flat_map(|command| command.spec.words);
    word.len() > 1 && known.any(|known| known.as_bytes().eq_ignore_ascii_case(word))
}
