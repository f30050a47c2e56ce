//! In versions 1 and 2, sessions went by their names. A name was free again once its session had
//! been renamed, merged or deleted.

use std::collections::{HashMap, HashSet};

use super::OldSolve;
use crate::formats::calendar::Date;
use crate::timer::store::field::Fields;
use crate::timer::store::id::Id;
use crate::timer::store::names::from_html;
use crate::timer::store::record::{Change, Field, SolveRecord};

#[derive(Default)]
pub(super) struct OldSessions {
    pub(super) all: Vec<OldSession>,
    /// Each session that is neither deleted nor merged, by its unescaped name.
    live: HashMap<String, usize>,
    /// What the lines so far amount to, and the stamp for the present one.
    pub(super) changes: Vec<Change>,
    pub(super) stamp: u64,
}

#[derive(Default)]
pub(super) struct OldSession {
    /// Made from the first name and the first solve, and zero until there is one.
    pub(super) id: Id,
    pub(super) first_name: String,
    name: String,
    puzzle: String,
    /// The session's solves in their order, with those of the sessions merged into it.
    solves: Vec<Member>,
    /// The solve that was last written to the session.
    pub(super) latest: Id,
    is_deleted: bool,
    merged_into: Option<usize>,
}

/// A solve's index among all, its id and its date.
type Member = (usize, Id, Option<Date>);

impl OldSessions {
    /// Returns the index of the session that a solve's line names. A free name starts a session.
    pub(super) fn enter(&mut self, name: &str, puzzle: &str) -> usize {
        let index = *self.live.entry(from_html(name)).or_insert(self.all.len());
        if index == self.all.len() {
            self.all.push(OldSession {
                first_name: name.to_owned(),
                name: name.to_owned(),
                ..OldSession::default()
            });
        }
        if !puzzle.is_empty() {
            puzzle.clone_into(&mut self.all[index].puzzle);
        }
        index
    }

    /// Moves the solves from `first_new` on to where their dates put them.
    pub(super) fn sort_in(&mut self, name: &str, first_new: usize) {
        if let Some(&session) = self.live.get(&from_html(name)) {
            let own = &mut self.all[session].solves;
            let new = own.split_off(own.partition_point(|solve| solve.0 < first_new));
            merge_by_date(own, new);
        }
    }

    /// Carries out a `session` line. One that names no session does nothing.
    pub(super) fn edit(&mut self, mut fields: Fields) -> Option<()> {
        let (kind, name) = (fields.next()?, fields.text()?);
        match kind {
            "rename" | "merge" => self.rename(&name, &fields.text()?),
            "delete" => self.delete(&name),
            "restore" => self.restore(&name),
            _ => return None,
        }
        Some(())
    }

    /// Gives the solves their places, and the sessions their order and their puzzles.
    pub(super) fn finish(&mut self, solves: &mut [OldSolve]) {
        let used = self
            .all
            .iter()
            .filter(|session| session.id != Id::default());
        for (session, rank) in used.zip(1..) {
            let own = session
                .solves
                .iter()
                .filter(|_| session.merged_into.is_none());
            own.fold(0, |previous, &(index, ..)| {
                solves[index].record.follow(previous);
                solves[index].record.place
            });
            let set = |stamp, field, value| Change::new(stamp, field, value, &[session.id]);
            self.changes
                .push(set(rank, Field::Opened, &session.first_name));
            if !session.puzzle.is_empty() {
                self.changes.push(set(1, Field::Puzzle, &session.puzzle));
            }
        }
    }

    fn rename(&mut self, name: &str, new: &str) {
        if let Some(session) = self.live.remove(&from_html(name)) {
            self.give_name(session, new);
        }
    }

    /// If the name is taken, the session is merged into the one that has it.
    fn give_name(&mut self, session: usize, name: &str) {
        let holder = *self.live.entry(from_html(name)).or_insert(session);
        let ids = [self.all[session].id];
        if holder == session {
            name.clone_into(&mut self.all[session].name);
            self.set(Field::Into, "", &ids);
            return self.set(Field::Name, name, &ids);
        }
        self.all[session].merged_into = Some(holder);
        let new = self.all[session].solves.clone();
        merge_by_date(&mut self.all[holder].solves, new);
        self.set(Field::Into, &format!("{:x}", self.all[holder].id.0), &ids);
    }

    fn delete(&mut self, name: &str) {
        if let Some(session) = self.live.remove(&from_html(name)) {
            self.all[session].is_deleted = true;
            self.hide(session, name);
        }
    }

    fn restore(&mut self, name: &str) {
        for session in 0..self.all.len() {
            let own = &mut self.all[session];
            let is_gone = own.is_deleted || own.merged_into.is_some();
            if is_gone && from_html(&own.name) == from_html(name) {
                own.is_deleted = false;
                self.hide(session, "");
                self.take_back(session);
                self.give_name(session, name);
            }
        }
    }

    /// Takes a session's solves out of the one that it was merged into, and so on from there.
    fn take_back(&mut self, session: usize) {
        let own = HashSet::<_>::from_iter(self.all[session].solves.iter().map(|solve| solve.0));
        let mut holder = self.all[session].merged_into.take();
        while let Some(session) = holder.map(|holder| &mut self.all[holder]) {
            session.solves.retain(|solve| !own.contains(&solve.0));
            holder = session.merged_into;
        }
    }

    fn hide(&mut self, session: usize, name: &str) {
        let own = &self.all[session];
        let mut ids = Vec::from_iter(own.solves.iter().map(|solve| solve.1));
        ids.push(own.id);
        self.set(Field::Hidden, name, &ids);
    }

    pub(super) fn set(&mut self, field: Field, value: &str, ids: &[Id]) {
        self.changes
            .push(Change::new(self.stamp, field, value, ids));
    }
}

impl OldSession {
    pub(super) fn push(&mut self, index: usize, record: &SolveRecord) {
        if self.id == Id::default() {
            self.id = record.id.and_text(&self.first_name);
        }
        self.solves.push((index, record.id, record.date));
        self.latest = record.id;
    }
}

/// Puts each of the `new` solves behind the last that is no later. Both lists keep their own order.
fn merge_by_date(own: &mut Vec<Member>, mut new: Vec<Member>) {
    let mut latest_first = Vec::new();
    while let Some(next) = new.pop_if(|_| !own.is_empty()) {
        while let Some(later) = own.pop_if(|last| next.2.is_some() && last.2 > next.2) {
            latest_first.push(later);
        }
        latest_first.push(next);
    }
    own.extend(new.into_iter().chain(latest_first.into_iter().rev()));
}
