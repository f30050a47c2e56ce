//! In versions 1 and 2, sessions went by their names. A name was free again once its session had
//! been renamed, merged or deleted.

use std::collections::{HashMap, HashSet};

use super::OldSolve;
use crate::timer::store::field::Fields;
use crate::timer::store::id::Id;
use crate::timer::store::names::from_html;
use crate::timer::store::record::{Change, Field, Head, Home};

#[derive(Default)]
pub(super) struct OldSessions {
    all: Vec<OldSession>,
    /// This finds each session that is neither deleted nor merged, by its unescaped name.
    live: HashMap<String, usize>,
    /// The last lookup is kept, as most lines name the same session as the line before.
    latest: Option<(String, usize)>,
}

#[derive(Default)]
struct OldSession {
    /// The id is made from the first name and the first solve, and is missing until there is one.
    id: Option<Id>,
    first_name: String,
    name: String,
    puzzle: String,
    /// These index the session's solves in their order, with those of the sessions merged into it.
    solves: Vec<usize>,
    /// This solve was the last to be written to the session.
    latest: Id,
    is_deleted: bool,
    merged_into: Option<usize>,
}

impl OldSessions {
    /// Gives the index of the session that a solve's line names. A free name starts a session.
    pub(super) fn enter(&mut self, name: &str, puzzle: &str) -> usize {
        let index = match &self.latest {
            Some((latest, index)) if latest == name => *index,
            _ => self.find_or_start(name),
        };
        if !puzzle.is_empty() {
            puzzle.clone_into(&mut self.all[index].puzzle);
        }
        index
    }

    fn find_or_start(&mut self, name: &str) -> usize {
        let index = *self.live.entry(from_html(name)).or_insert(self.all.len());
        if index == self.all.len() {
            self.all.push(OldSession {
                first_name: name.to_owned(),
                name: name.to_owned(),
                ..OldSession::default()
            });
        }
        self.latest = Some((name.to_owned(), index));
        index
    }

    pub(super) fn latest(&self, session: usize) -> Id {
        self.all[session].latest
    }

    pub(super) fn push(&mut self, session: usize, solve: usize, id: Id) {
        let session = &mut self.all[session];
        session
            .id
            .get_or_insert_with(|| id.and_text(&session.first_name));
        session.solves.push(solve);
        session.latest = id;
    }

    /// Moves the solves from `first_new` on to where their dates put them.
    pub(super) fn sort_in(&mut self, name: &str, first_new: usize, solves: &[OldSolve]) {
        if let Some(&session) = self.live.get(&from_html(name)) {
            let own = &mut self.all[session].solves;
            let new = own.split_off(own.partition_point(|&index| index < first_new));
            merge_by_date(own, new, solves);
        }
    }

    /// Carries out a `session` line, and gives the changes that it amounts to.
    pub(super) fn edit(
        &mut self,
        mut fields: Fields,
        stamp: u64,
        solves: &[OldSolve],
    ) -> Option<Vec<Change>> {
        let (kind, name) = (fields.next()?, fields.text()?);
        let mut replay = SessionReplay {
            sessions: self,
            solves,
            stamp,
            changes: Vec::new(),
        };
        match kind {
            "rename" | "merge" => replay.rename(&name, &fields.text()?),
            "delete" => replay.delete(&name),
            "restore" => replay.restore(&name),
            _ => return None,
        }
        Some(replay.changes)
    }

    pub(super) fn give_places(&self, solves: &mut [OldSolve]) {
        for session in self
            .all
            .iter()
            .filter(|session| session.merged_into.is_none())
        {
            session.solves.iter().fold(0, |previous, &index| {
                let head = &mut solves[index].head;
                head.place = Head::place_after(previous, head.date);
                head.place
            });
        }
    }

    pub(super) fn home(&self, session: usize) -> Home<'_> {
        Home {
            id: self.id(session),
            name: self.all[session].first_name.as_str().into(),
        }
    }

    fn id(&self, session: usize) -> Id {
        self.all[session].id.unwrap_or_default()
    }

    /// Gives the changes that put the sessions in their order, and name their puzzles.
    pub(super) fn openings(&self) -> impl Iterator<Item = Change> {
        let used = self
            .all
            .iter()
            .filter_map(|session| Some((session.id?, session)));
        let changes = used.zip(1..).flat_map(|((id, session), rank)| {
            [
                Change::new(rank, Field::Opened, &session.first_name, &[id]),
                Change::new(1, Field::Puzzle, &session.puzzle, &[id]),
            ]
        });
        changes.filter(|change| !change.value.is_empty())
    }
}

/// This carries out one `session` line. A line that names no session does nothing.
struct SessionReplay<'a, 'b> {
    sessions: &'a mut OldSessions,
    solves: &'a [OldSolve<'b>],
    stamp: u64,
    changes: Vec<Change>,
}

impl SessionReplay<'_, '_> {
    fn release(&mut self, name: &str) -> Option<usize> {
        self.sessions.latest = None;
        self.sessions.live.remove(&from_html(name))
    }

    fn rename(&mut self, name: &str, new: &str) {
        if let Some(session) = self.release(name) {
            self.give_name(session, new);
        }
    }

    /// If the name is taken, the session is merged into the one that has it.
    fn give_name(&mut self, session: usize, name: &str) {
        let holder = *self.sessions.live.entry(from_html(name)).or_insert(session);
        let ids = [self.sessions.id(session)];
        if holder == session {
            name.clone_into(&mut self.sessions.all[session].name);
            self.set(Field::Into, "", &ids);
            return self.set(Field::Name, name, &ids);
        }
        self.sessions.all[session].merged_into = Some(holder);
        let new = self.sessions.all[session].solves.clone();
        merge_by_date(&mut self.sessions.all[holder].solves, new, self.solves);
        self.set(
            Field::Into,
            &format!("{:x}", self.sessions.id(holder).0),
            &ids,
        );
    }

    fn delete(&mut self, name: &str) {
        if let Some(session) = self.release(name) {
            self.sessions.all[session].is_deleted = true;
            self.hide(session, name);
        }
    }

    fn restore(&mut self, name: &str) {
        for session in 0..self.sessions.all.len() {
            let own = &mut self.sessions.all[session];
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
        let all = &mut self.sessions.all;
        let own = HashSet::<usize>::from_iter(all[session].solves.iter().copied());
        let mut holder = all[session].merged_into.take();
        while let Some(session) = holder.map(|holder| &mut all[holder]) {
            session.solves.retain(|solve| !own.contains(solve));
            holder = session.merged_into;
        }
    }

    fn hide(&mut self, session: usize, name: &str) {
        let solves = self.sessions.all[session].solves.iter();
        let ids = solves.map(|&index| self.solves[index].head.id);
        self.set(
            Field::Hidden,
            name,
            &Vec::from_iter(ids.chain([self.sessions.id(session)])),
        );
    }

    fn set(&mut self, field: Field, value: &str, ids: &[Id]) {
        self.changes
            .push(Change::new(self.stamp, field, value, ids));
    }
}

/// Puts each of the `new` solves behind the last that is no later. Both lists keep their own order.
fn merge_by_date(own: &mut Vec<usize>, mut new: Vec<usize>, solves: &[OldSolve]) {
    let mut latest_first = Vec::new();
    while let Some(next) = new.pop_if(|_| !own.is_empty()) {
        let date = solves[next].head.date;
        while let Some(later) = own.pop_if(|last| date.is_some() && solves[*last].head.date > date)
        {
            latest_first.push(later);
        }
        latest_first.push(next);
    }
    own.extend(new.into_iter().chain(latest_first.into_iter().rev()));
}
