//! The recorder puts a timer's solves, and the changes to them, into the store.

use super::results::{Edited, Summary};
use crate::commands::shared::session::{deleted, numbered};
use crate::commands::undo::NOTHING_TO_UNDO;
use crate::dispatch::Context;
use crate::error::{Cause, Result};
use crate::formats::time::Penalty;
use crate::notation::Text;
use crate::text::Phrase;
use crate::timer::{Edit, Id, Log, Solve, Store, Tally, with_numbers};

pub(super) const NO_SOLVE: Cause = Cause::new(
    "no_solve",
    "There is no solve to change.",
    "고칠 솔브가 없습니다.",
);
const NOT_SAVED: Cause = Cause::new(
    "no_solve",
    "The last solve is not in the file, so it cannot be changed.",
    "마지막 솔브는 파일에 없어서 고칠 수 없습니다.",
);

const UNLIKELY: Phrase<2> = Phrase::new(
    "Was {0} meant? If not, type `edit {1} TIME`, as in `edit {1} 12.00`, or `delete`.",
    "기록이 정말 {0}인가요? 아니라면 `edit {1} 12.00`처럼 고치거나 `delete`로 지우세요.",
);

#[derive(Default)]
pub(super) struct Recorder {
    pub(super) session: String,
    tally: Tally,
    /// This timer's solves in the session, each with its inspection's penalty. Another timer may
    /// add to the session too.
    own: Vec<(Id, Penalty)>,
    /// Each of these edits takes back one change.
    undo: Vec<(Id, Edit)>,
    /// The last solve is not in the store, so a change would hit the one before it.
    has_failed: bool,
}

impl Recorder {
    pub(super) fn new(session: &str) -> Self {
        Self {
            session: session.to_owned(),
            ..Self::default()
        }
    }

    /// Changes made in the other session can still be undone.
    pub(super) fn switch(&mut self, session: &str) {
        *self = Self {
            undo: std::mem::take(&mut self.undo),
            ..Self::new(session)
        };
    }

    /// `undo` must not reach past a change that it cannot take back.
    pub(super) fn forget_changes(&mut self) {
        self.undo.clear();
    }

    /// Follows the session to its new name, if it has been renamed or merged meanwhile.
    pub(super) fn follow(&mut self, log: &Log) {
        if self.tally.solves() > 0 {
            self.session = log.present_name(&self.session).to_owned();
        }
    }

    pub(super) fn summary(&mut self, log: &Log) -> Summary {
        self.follow(log);
        self.tally.update(log, &self.session);
        Summary {
            solves: self.tally.solves(),
            averages: self.tally.averages(),
        }
    }

    /// Writes a solve to the disk. `inspection` is the penalty that its inspection gave, if it was
    /// timed here. If the session is new, it is marked as one for `puzzle`.
    ///
    /// A time that can hardly be meant is queried, and is no record.
    pub(super) fn add(
        &mut self,
        context: &mut Context,
        solve: &Solve,
        inspection: Penalty,
        puzzle: Option<&str>,
    ) -> Result<Summary> {
        self.has_failed = true;
        let store = context.store()?;
        self.follow(store.log());
        if let Some(puzzle) = puzzle.filter(|_| !store.log().has_session(&self.session)) {
            store.set_puzzle(&self.session, puzzle)?;
        }
        let saved = store.add(&self.session, solve)?;
        self.has_failed = false;
        self.own.push((saved, inspection));
        self.undo.push((saved, Edit::Delete));
        let mut summary = self.summary(store.log());
        if !solve.case.is_empty() {
            summary.judge_by(Tally::of_case(store.log(), &self.session, &solve.case));
        }
        if self.tally.ends_in_outlier() {
            summary.forgo_records();
            context.notify([UNLIKELY.with([&solve.time, &summary.solves])]);
        }
        Ok(summary)
    }

    /// Changes the last solve. A +2 comes on top of the inspection's.
    pub(super) fn edit(&mut self, store: &mut Store, edit: Edit) -> Result<Edited> {
        let (solve, inspection) = self.last(store.log())?;
        let edit = match edit {
            Edit::Penalty(Penalty::PLUS_TWO) if inspection != Penalty::DNF => {
                Edit::Penalty(inspection.and(Penalty::PLUS_TWO))
            }
            edit => edit,
        };
        self.change(store, solve, edit)
    }

    /// Changes the solve that has some number, in any session.
    pub(super) fn edit_numbered(
        &mut self,
        store: &mut Store,
        session: &str,
        number: Text,
        edit: Edit,
    ) -> Result<Edited> {
        let entry = match edit {
            Edit::Restore => deleted(store.log(), session, number)?,
            _ => numbered(store.log(), session, number)?,
        };
        let solve = store.log().record(entry).id;
        let mut edited = self.change(store, solve, edit)?;
        edited.place = edited.place.or_else(|| place(store.log(), solve));
        Ok(edited)
    }

    fn change(&mut self, store: &mut Store, solve: Id, edit: Edit) -> Result<Edited> {
        let opposite = store.edit(solve, &edit)?;
        self.undo.extend(opposite.map(|opposite| (solve, opposite)));
        self.report(store.log(), solve, edit)
    }

    pub(super) fn undo(&mut self, store: &mut Store) -> Result<Edited> {
        self.check_saved()?;
        let (solve, edit) = self.undo.last().cloned().ok_or(NOTHING_TO_UNDO)?;
        store.edit(solve, &edit)?;
        self.undo.pop();
        self.report(store.log(), solve, edit)
    }

    fn check_saved(&self) -> Result {
        if self.has_failed {
            return Err(NOT_SAVED.into());
        }
        Ok(())
    }

    /// Returns this timer's last solve, or else the session's. If the timer's own has vanished from
    /// the file, no other is taken in its place.
    fn last(&self, log: &Log) -> Result<(Id, Penalty)> {
        self.check_saved()?;
        let is_deleted = |solve| log.entry(solve).is_some_and(|entry| entry.is_deleted);
        let own = self.own.iter().copied().rfind(|own| !is_deleted(own.0));
        let other = || {
            Some((
                log.record(log.solves(&self.session).next_back()?).id,
                Penalty::NONE,
            ))
        };
        Ok(own.or_else(other).ok_or(NO_SOLVE)?)
    }

    fn report(&mut self, log: &Log, solve: Id, edit: Edit) -> Result<Edited> {
        let summary = self.summary(log);
        let entry = log.entry(solve).ok_or(NOT_SAVED)?;
        let is_elsewhere = log.session(entry) != self.session;
        let place = is_elsewhere.then(|| place(log, solve)).flatten();
        let other = |(session, _): &(String, u64)| Self::new(session).summary(log);
        Ok(Edited {
            edit,
            time: entry.time,
            summary: place.as_ref().map_or(summary, other),
            place,
        })
    }
}

/// Returns a solve's session, and its number there.
fn place(log: &Log, solve: Id) -> Option<(String, u64)> {
    let entry = log.entry(solve)?;
    let session = log.session(entry);
    let (number, _) = with_numbers(log, session).find(|(_, own)| std::ptr::eq(*own, entry))?;
    Some((session.to_owned(), number))
}
