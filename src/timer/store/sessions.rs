//! The sessions: which solves each holds, and what renaming, merging and deleting make of them.
//!
//! None of that touches a solve's own line. A session remembers the names that it has had, so that
//! a file which still uses one of them finds its solves again.

use std::collections::HashSet;

use super::names::{Names, from_html};
use super::record::SessionEdit;
use crate::timer::date::Date;
use crate::timer::solve::Solve;

/// The solve of an entry, as it was first written.
type Solves<'a, 'b> = &'a dyn Fn(u32) -> Solve<'b>;

#[derive(Default)]
pub(super) struct Sessions {
    /// It numbers them. The name of one that is deleted or merged away is free again.
    names: Names,
    all: Vec<Session>,
}

#[derive(Default)]
pub(super) struct Session {
    /// Its entries in the order of its solves, the deleted ones too.
    pub(super) entries: Vec<u32>,
    /// That of its latest solve which names one. Solves that are timed here name none.
    pub(super) puzzle: String,
    pub(super) is_deleted: bool,
    pub(super) former_names: Vec<String>,
    /// The one that it was merged into. It keeps its own entries, so that it can be restored.
    heir: Option<usize>,
}

impl Sessions {
    /// A new name starts a session.
    #[inline]
    pub(super) fn number(&mut self, name: &str) -> usize {
        let number = self.names.number(name);
        if number == self.all.len() {
            self.all.push(Session::default());
        }
        number
    }

    pub(super) fn at(&mut self, number: usize) -> &mut Session {
        &mut self.all[number]
    }

    pub(super) fn find(&self, name: &str) -> Option<&Session> {
        Some(&self.all[self.names.find(name)?])
    }

    /// Those that have or had a solve, with their names, in the order in which they came.
    pub(super) fn iter(&self) -> impl Iterator<Item = (&str, &Session)> {
        self.named()
            .filter(|(_, session)| !session.entries.is_empty() && session.heir.is_none())
    }

    fn named(&self) -> impl Iterator<Item = (&str, &Session)> {
        let numbered = self.all.iter().enumerate();
        numbered.map(|(number, session)| (self.names.name(number), session))
    }

    /// The numbers of those of a name that are deleted or merged away.
    pub(super) fn restorable(&self, name: &str) -> Vec<usize> {
        let is_gone = |(own, session): (&str, &Session)| {
            (session.is_deleted || session.heir.is_some()) && is_same_name(own, name)
        };
        let numbered = self.named().map(is_gone).enumerate();
        numbered
            .filter_map(|(number, is_gone)| is_gone.then_some(number))
            .collect()
    }

    /// The name that the solves which went to this number now have, unless they are deleted.
    pub(super) fn present_name(&self, number: usize) -> Option<&str> {
        match self.all[number] {
            Session {
                heir: Some(heir), ..
            } => self.present_name(heir),
            Session { is_deleted, .. } => (!is_deleted).then(|| self.names.name(number)),
        }
    }

    /// One that names no session does nothing. Where two stores have been joined, a new name may be
    /// taken; then the two become one.
    pub(super) fn edit(&mut self, edit: &SessionEdit, solves: Solves) {
        match edit {
            SessionEdit::Rename(name, new) | SessionEdit::Merge(name, new) => {
                if let Some(number) = self.release(name) {
                    self.all[number].former_names.push(name.clone());
                    self.give_name(number, new, solves);
                }
            }
            SessionEdit::Delete(name) => {
                if let Some(number) = self.release(name) {
                    self.all[number].is_deleted = true;
                }
            }
            SessionEdit::Restore(name) => self.restore(name, solves),
        }
    }

    fn release(&mut self, name: &str) -> Option<usize> {
        let number = self.names.find(name)?;
        self.names.release(name);
        Some(number)
    }

    fn restore(&mut self, name: &str, solves: Solves) {
        for number in self.restorable(name) {
            self.all[number].is_deleted = false;
            self.take_back(number);
            self.give_name(number, name, solves);
        }
    }

    /// Takes a session's solves out of its heir, and out of that one's heirs.
    fn take_back(&mut self, number: usize) {
        let entries = HashSet::<u32>::from_iter(self.all[number].entries.iter().copied());
        let names = self.all[number].former_names.clone();
        let mut heir = self.all[number].heir.take();
        while let Some(session) = heir.map(|heir| &mut self.all[heir]) {
            session.entries.retain(|entry| !entries.contains(entry));
            session.former_names.retain(|name| !names.contains(name));
            heir = session.heir;
        }
    }

    fn give_name(&mut self, number: usize, name: &str, solves: Solves) {
        let Some(heir) = self.names.find(name) else {
            return self.names.assign(number, name);
        };
        self.all[number].heir = Some(heir);
        let new = lacking(&self.all[heir].entries, &self.all[number].entries, solves);
        let names = self.all[number].former_names.clone();
        let heir = &mut self.all[heir];
        merge_by_date(&mut heir.entries, new, |entry| solves(entry).date);
        heir.former_names.extend(names);
    }
}

/// Those of some other entries that repeat none of a session's own.
fn lacking(own: &[u32], others: &[u32], solves: Solves) -> Vec<u32> {
    let identity = |&entry: &u32| {
        let solve = solves(entry);
        let scramble = String::from_iter(solve.scramble.split_whitespace());
        Some((solve.date?.seconds(), solve.time.millis / 10, scramble))
    };
    let known = HashSet::<_>::from_iter(own.iter().filter_map(identity));
    let is_new = |entry: &u32| identity(entry).is_none_or(|solve| !known.contains(&solve));
    others.iter().copied().filter(is_new).collect()
}

impl Session {
    pub(super) fn was_called(&self, name: &str) -> bool {
        self.former_names
            .iter()
            .any(|former| is_same_name(former, name))
    }
}

pub(super) fn is_same_name(a: &str, b: &str) -> bool {
    from_html(a) == from_html(b)
}

/// Puts each of the `new` solves behind the last that is no later. Both lists keep their own order.
pub(super) fn merge_by_date(
    solves: &mut Vec<u32>,
    mut new: Vec<u32>,
    date: impl Fn(u32) -> Option<Date>,
) {
    let mut latest_first = Vec::new();
    while let Some(next) = new.pop_if(|_| !solves.is_empty()) {
        let own = date(next);
        while let Some(later) = solves.pop_if(|last| own.is_some() && date(*last) > own) {
            latest_first.push(later);
        }
        latest_first.push(next);
    }
    solves.extend(new.into_iter().chain(latest_first.into_iter().rev()));
}
