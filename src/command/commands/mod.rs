//! The commands, in the groups of `help`. Each is a row, its help, and its function below it.
//!
//! To add one:
//!
//! 1. Write its row and its function in the file of its group, and list it in that file's `GROUP`.
//!    `memo` in [`competition`] is a short one to copy. It has an English and a Korean word. A reason
//!    to refuse a line is a `Cause` beside it.
//! 2. If it has a new kind of answer, add that to the file's enum. The compiler then asks for its
//!    wording in the files of the same name in `view/text` and `view/json`. If that takes several
//!    lines, see `is_paragraph` too.
//! 3. Name it in the README's table, and its keys and codes in `view/json/reference.rs`. The tests
//!    run its example, and `UPDATE=1 cargo test` rewrites the transcripts that show `help`.
//!
//! `help` must stay one screen, and it is full: a command may be listed in another group that has
//! room on its line, as `link` is.

pub(crate) mod competition;
pub(crate) mod learn;
pub(crate) mod play;
pub(crate) mod program;
pub(crate) mod solve;
pub(crate) mod speed;
pub(crate) mod study;
pub(crate) mod timer;
