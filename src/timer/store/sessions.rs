//! The sessions: which solves each holds, and what renaming, merging and deleting make of them.
//!
//! None of that touches a solve's own line. A session remembers the names that it has had, so that
//! a file which still uses one of them finds its solves again.

use super::names::{Names, from_html};
use super::record::SessionEdit;
use crate::timer::date::Date;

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
    /// The one that it was merged into.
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
        let named = self.all.iter().enumerate();
        let named = named.map(|(number, session)| (self.names.name(number), session));
        named.filter(|(_, session)| !session.entries.is_empty())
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
    pub(super) fn edit(&mut self, edit: &SessionEdit, date: impl Fn(u32) -> Option<Date>) {
        match edit {
            SessionEdit::Rename(name, new) | SessionEdit::Merge(name, new) => {
                if let Some(number) = self.release(name) {
                    self.all[number].former_names.push(name.clone());
                    self.give_name(number, new, &date);
                }
            }
            SessionEdit::Delete(name) => {
                if let Some(number) = self.release(name) {
                    self.all[number].is_deleted = true;
                }
            }
            SessionEdit::Restore(name) => self.restore(name, &date),
        }
    }

    fn release(&mut self, name: &str) -> Option<usize> {
        let number = self.names.find(name)?;
        self.names.release(name);
        Some(number)
    }

    fn restore(&mut self, name: &str, date: &impl Fn(u32) -> Option<Date>) {
        for number in 0..self.all.len() {
            if self.all[number].is_deleted && is_same_name(self.names.name(number), name) {
                self.all[number].is_deleted = false;
                self.give_name(number, name, date);
            }
        }
    }

    fn give_name(&mut self, number: usize, name: &str, date: &impl Fn(u32) -> Option<Date>) {
        let Some(heir) = self.names.find(name) else {
            return self.names.assign(number, name);
        };
        let merged = std::mem::take(&mut self.all[number]);
        self.all[number].heir = Some(heir);
        let heir = &mut self.all[heir];
        merge_by_date(&mut heir.entries, merged.entries, date);
        heir.former_names.extend(merged.former_names);
        if heir.puzzle.is_empty() {
            heir.puzzle = merged.puzzle;
        }
    }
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
