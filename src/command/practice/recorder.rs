//! Puts a timer's solves, and the changes to them, into the store.

use super::{PracticeAnswer, Summary};
use crate::command::commands::play::NOTHING_TO_UNDO;
use crate::command::error::{Cause, LineError};
use crate::timer::{Bookmark, Edit, Log, Penalty, Solve, Store, Tally};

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

#[derive(Default)]
pub(super) struct Recorder {
    session: String,
    tally: Tally,
    /// This timer's solves, each with its inspection's penalty. Another may add to the session too.
    own: Vec<(Bookmark, Penalty)>,
    /// What takes back each change.
    undo: Vec<(Bookmark, Edit)>,
    /// The last solve is not in the store, so a change would hit the one before it.
    pub(super) has_failed: bool,
}

impl Recorder {
    pub(super) fn new(session: &str) -> Self {
        let session = session.to_owned();
        Self {
            session,
            ..Self::default()
        }
    }

    pub(super) fn summary(&mut self, log: &Log) -> Summary {
        self.tally.update(log, &self.session);
        Summary {
            solves: self.tally.solves(),
            averages: self.tally.averages(),
        }
    }

    /// The solve is on the disk when this succeeds. Its penalty is the inspection's, if it was timed here.
    pub(super) fn add(
        &mut self,
        store: &mut Store,
        solve: &Solve,
        inspection: Penalty,
    ) -> Result<Summary, LineError> {
        let saved = store.add(&self.session, solve)?.ok_or(NOT_SAVED)?;
        self.own.push((saved, inspection));
        self.undo.push((saved, Edit::Delete));
        Ok(self.summary(store.log()))
    }

    /// Changes the last solve. A +2 comes on top of the inspection's.
    pub(super) fn edit(
        &mut self,
        store: &mut Store,
        edit: Edit,
    ) -> Result<PracticeAnswer, LineError> {
        let (solve, inspection) = self.last(store.log())?;
        let edit = match (edit, inspection) {
            (Edit::Penalty(Penalty::PLUS_TWO), Penalty::Added(_)) => {
                Edit::Penalty(inspection.and(Penalty::PLUS_TWO))
            }
            (edit, _) => edit,
        };
        let opposite = store.edit(solve, &edit)?;
        self.undo.extend(opposite.map(|opposite| (solve, opposite)));
        self.report(store, solve, edit)
    }

    pub(super) fn undo(&mut self, store: &mut Store) -> Result<PracticeAnswer, LineError> {
        self.check_saved()?;
        let (solve, edit) = self.undo.last().cloned().ok_or(NOTHING_TO_UNDO)?;
        store.edit(solve, &edit)?;
        self.undo.pop();
        self.report(store, solve, edit)
    }

    fn check_saved(&self) -> Result<(), LineError> {
        if self.has_failed {
            return Err(NOT_SAVED.into());
        }
        Ok(())
    }

    /// This timer's own, or else the session's. One that has left the file has no stand-in.
    fn last(&self, log: &Log) -> Result<(Bookmark, Penalty), LineError> {
        self.check_saved()?;
        let is_deleted = |solve| log.entry(solve).is_some_and(|entry| entry.is_deleted);
        let own = self.own.iter().copied().rfind(|own| !is_deleted(own.0));
        let other = || {
            Some((
                log.bookmark(log.solves(&self.session).next_back()?),
                Penalty::NONE,
            ))
        };
        Ok(own.or_else(other).ok_or(NO_SOLVE)?)
    }

    fn report(
        &mut self,
        store: &mut Store,
        solve: Bookmark,
        edit: Edit,
    ) -> Result<PracticeAnswer, LineError> {
        store.refresh()?;
        let time = store.log().entry(solve).ok_or(NOT_SAVED)?.time;
        Ok(PracticeAnswer::Edited(
            edit,
            time,
            self.summary(store.log()).into(),
        ))
    }
}
