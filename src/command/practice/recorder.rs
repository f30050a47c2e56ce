//! Puts a timer's solves, and the changes to them, into the store.

use super::dealer::Scramble;
use crate::command::context::Context;
use crate::command::error::{LineErrorKind, PracticeErrorKind, Shortage};
use crate::command::stop::{Outcome, Stop};
use crate::command::timing::{PracticeAnswer, Summary};
use crate::timer::{Date, Edit, Labels, Penalty, Solve, SolveId, Tally, Time};

#[derive(Default)]
pub(super) struct Recorder {
    session: String,
    tally: Tally,
    /// This timer's solves, each with its inspection's penalty. Another may add to the session too.
    own: Vec<(SolveId, Penalty)>,
    /// What takes back each change.
    undo: Vec<(SolveId, Edit)>,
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
        let solve = Solve::new(time, date, scramble.moves.to_string().into());
        self.has_failed = true;
        let id = context
            .store()?
            .add(&Labels::new(&self.session, &scramble.label), &solve)?;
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

    /// This timer's own, or else the session's.
    fn last(&self, context: &mut Context) -> Result<(SolveId, Penalty), Stop> {
        self.check_saved()?;
        let log = context.store()?.log();
        let is_kept =
            |own: &(SolveId, Penalty)| log.entry(own.0).is_some_and(|entry| !entry.is_deleted);
        let own = self.own.iter().copied().rfind(is_kept);
        let other = || Some((log.solves(&self.session).next_back()?.id, Penalty::NONE));
        Ok(own.or_else(other).ok_or(PracticeErrorKind::NoSolve)?)
    }

    fn report(&mut self, context: &mut Context, id: SolveId, edit: Edit) -> Outcome {
        let summary = self.summary(context)?;
        let time = context.store()?.log().entry(id).map(|entry| entry.time);
        let time = time.ok_or(PracticeErrorKind::NoSolve)?;
        context.answer(PracticeAnswer::Edited(edit, time, summary.into()))
    }
}
