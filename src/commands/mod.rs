//! Each file or folder here has one command, or a close family of them, whole: its row with its help,
//! its own options, its function, and its answer as text and as JSON.
//!
//! To add one:
//!
//! 1. Write its file. `link.rs` is a short one to copy, and `memo.rs` has options. A reason to
//!    refuse a line is a `Cause` beside the function.
//! 2. Name the file below, and put the row into a group of `COMMANDS`.
//! 3. Name it in the README's table. The tests run its example, and `UPDATE=1 cargo test` rewrites
//!    the transcripts that show `help`.

mod algs;
mod analyze;
mod case;
mod check;
mod completions;
mod enter;
mod find;
mod fix;
mod guide;
mod help;
mod hint;
mod import;
mod insert;
mod link;
mod memo;
mod review;
mod scramble;
mod sessions;
mod settings;
mod shared;
mod show;
mod solve;
mod stats;
mod tables;
mod timer;
mod times;
mod train;
mod undo;

use std::sync::LazyLock;

use crate::dispatch::{Group, Table};
use crate::text::Phrase;

pub(crate) use guide::NEXT;
pub(crate) use help::{usage, version};
pub(crate) use hint::METHOD;

pub(crate) static COMMANDS: LazyLock<Table> = LazyLock::new(|| Table::new(&GROUPS));

#[rustfmt::skip]
static GROUPS: [Group; 8] = [
    (Phrase::new("Play", "게임"), &[
        &scramble::SCRAMBLE, &scramble::RANDOM, &undo::UNDO, &undo::REDO, &undo::RESET, &show::SHOW,
        &undo::HISTORY,
    ]),
    (Phrase::new("Learn to solve", "배우기"), &[
        &hint::HINT, &guide::NEXT, &guide::BACK, &guide::PLAY, &hint::TEACH,
    ]),
    (Phrase::new("Your own cube", "내 큐브 맞추기"), &[
        &enter::ENTER, &enter::LOAD, &solve::SOLVE, &fix::FIX,
    ]),
    (Phrase::new("Study moves", "공식 살펴보기"), &[
        &show::STATE, &analyze::ANALYZE, &check::CHECK, &link::LINK,
    ]),
    (Phrase::new("Get faster", "더 빠르게"), &[
        &find::FIND, &case::CASE, &algs::ALGS, &review::REVIEW,
    ]),
    (Phrase::new("Practise", "연습과 기록"), &[
        &timer::TIMER, &train::TRAIN, &stats::STATS, &times::TIMES, &timer::EDIT, &sessions::SESSIONS,
        &import::IMPORT, &import::EXPORT,
    ]),
    (Phrase::new("Other events", "다른 종목"), &[
        &insert::INSERT, &memo::MEMO,
    ]),
    (Phrase::new("The program", "프로그램"), &[
        &help::HELP, &settings::MODE, &settings::LANG, &tables::TABLES, &completions::COMPLETIONS,
        &settings::QUIT,
    ]),
];
