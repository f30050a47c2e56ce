//! Puts a timer's solves, and the changes to them, into the store.

use super::dealer::Scramble;
use crate::command::context::Context;
use crate::command::error::{LineErrorKind, PracticeErrorKind, Shortage};
use crate::command::stop::{Outcome, Stop};
use crate::command::timing::{PracticeAnswer, Summary};
use crate::timer::{Bookmark, Date, Edit, Penalty, Solve, Tally, Time};

#[derive(Default)]
pub(super) struct Recorder {
    session: String,
    tally: Tally,
    /// This timer's solves, each with its inspection's penalty. Another may add to the session too.
    own: Vec<(Bookmark, Penalty)>,
    /// What takes back each change.
    undo: Vec<(Bookmark, Edit)>,
    /// The last solve is not in the store, so a change would hit the one before it.
    has_failed: bool,
}

impl Recorder {
    pub(super) fn new(session: &str) -> Self {
        let session = session.to_owned();
        Self {
            session,
            ..Self::default()
        }
    }

    pub(super) fn summary(&mut self, context: &mut Context) -> Result<Summary, Stop> {
        self.tally.update(context.store()?.log(), &self.session);
        let (solves, averages) = (self.tally.solves(), self.tally.averages());
        Ok(Summary { solves, averages })
    }

    /// The solve is on the disk when this succeeds.
    pub(super) fn add(
        &mut self,
        context: &mut Context,
        time: Time,
        inspection: Penalty,
        scramble: &Scramble,
    ) -> Outcome {
        let date = context.resources.host.date().and_then(Date::of);
        let mut solve = Solve::new(time, date, scramble.moves.to_string().into());
        solve.case = scramble.label.as_str().into();
        self.has_failed = true;
        let id = context.store()?.add(&self.session, &solve)?;
        let id = id.ok_or(PracticeErrorKind::Unsaved)?;
        self.has_failed = false;
        self.own.push((id, inspection));
        self.undo.push((id, Edit::Delete));
        Ok(())
    }

    /// Changes the last solve. A +2 comes on top of the inspection's.
    pub(super) fn edit(&mut self, context: &mut Context, edit: Edit) -> Outcome {
        let (id, inspection) = self.last(context)?;
        let edit = match (edit, inspection) {
            (Edit::Penalty(Penalty::PLUS_TWO), Penalty::Added(_)) => {
                Edit::Penalty(inspection.and(Penalty::PLUS_TWO))
            }
            (edit, _) => edit,
        };
        let opposite = context.store()?.edit(id, &edit)?;
        self.undo.extend(opposite.map(|opposite| (id, opposite)));
        self.report(context, id, edit)
    }

    pub(super) fn undo(&mut self, context: &mut Context) -> Outcome {
        self.check_saved()?;
        let last = self.undo.last().cloned();
        let (id, edit) = last.ok_or(LineErrorKind::TooFew(Shortage::LinesToUndo, 0))?;
        context.store()?.edit(id, &edit)?;
        self.undo.pop();
        self.report(context, id, edit)
    }

    fn check_saved(&self) -> Result<(), PracticeErrorKind> {
        (!self.has_failed)
            .then_some(())
            .ok_or(PracticeErrorKind::Unsaved)
    }

    /// This timer's own, or else the session's. One that has left the file has no stand-in.
    fn last(&self, context: &mut Context) -> Result<(Bookmark, Penalty), Stop> {
        self.check_saved()?;
        let log = context.store()?.log();
        let is_deleted = |solve| log.entry(solve).is_some_and(|entry| entry.is_deleted);
        let own = self.own.iter().copied().rfind(|own| !is_deleted(own.0));
        let other = || {
            Some((
                log.bookmark(log.solves(&self.session).next_back()?),
                Penalty::NONE,
            ))
        };
        Ok(own.or_else(other).ok_or(PracticeErrorKind::NoSolve)?)
    }

    fn report(&mut self, context: &mut Context, id: Bookmark, edit: Edit) -> Outcome {
        let summary = self.summary(context)?;
        let time = context.store()?.log().entry(id).map(|entry| entry.time);
        let time = time.ok_or(PracticeErrorKind::Unsaved)?;
        context.answer(PracticeAnswer::Edited(edit, time, summary.into()))
    }
}
