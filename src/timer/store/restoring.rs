//! This module takes back the deletion or the merge of a session.

use super::id::Id;
use super::log::Log;
use super::names::from_html;
use super::record::{Change, Field};

impl Log {
    /// Gives the names of the sessions whose deletions can be taken back, the latest last.
    pub(crate) fn deleted_sessions(&self) -> Vec<&str> {
        let mut deletions = Vec::from_iter(self.deletions());
        deletions.sort_by_key(|deletion| (&deletion.value, std::cmp::Reverse(deletion.stamp)));
        deletions.dedup_by_key(|deletion| &deletion.value);
        deletions.sort_by_key(|deletion| deletion.rank());
        deletions
            .into_iter()
            .map(|deletion| &*deletion.value)
            .collect()
    }

    pub(crate) fn can_restore(&self, name: &str) -> bool {
        self.latest_removal(name).is_some()
    }

    /// Gives the records that take back the latest deletion or merge of a session with this name.
    pub(super) fn restoring(&self, name: &str, stamp: u64) -> Vec<Change> {
        let Some(removal) = self.latest_removal(name) else {
            return Vec::new();
        };
        let ids = Vec::from_iter(self.held_by(removal));
        let (merged, hidden) = match removal.field {
            Field::Hidden => (Vec::new(), ids),
            _ => (
                self.with_unmade_merges(&ids),
                self.hidden_since(removal.stamp, &ids),
            ),
        };
        let changes = [(Field::Into, merged), (Field::Hidden, hidden)].into_iter();
        let changes = changes.filter(|(_, ids)| !ids.is_empty());
        changes
            .map(|(field, ids)| Change::new(stamp, field, "", &ids))
            .collect()
    }

    fn latest_removal(&self, name: &str) -> Option<&Change> {
        let is_named = |own: &str| from_html(own) == from_html(name);
        let deletions = self
            .deletions()
            .filter(|deletion| is_named(&deletion.value));
        let parts = self.sessions.parts.iter();
        let merged = parts.filter(|part| part.parent.is_some() && is_named(&part.name));
        let merges =
            merged.filter_map(|part| self.records.winners([part.home.id]).change(Field::Into));
        deletions.chain(merges).max_by_key(|change| change.rank())
    }

    /// Gives the deletions of sessions that still hide something.
    fn deletions(&self) -> impl Iterator<Item = &Change> {
        let hidings = self
            .records
            .changes
            .iter()
            .filter(|change| change.field == Field::Hidden);
        hidings.filter(|change| !change.value.is_empty() && self.held_by(change).next().is_some())
    }

    /// Gives the ids for which no later change has overruled this one.
    fn held_by(&self, change: &Change) -> impl Iterator<Item = Id> {
        let holds = |&id: &Id| {
            let winner = self.records.winners([id]).change(change.field);
            winner.is_some_and(|winner| winner.rank() == change.rank())
        };
        change.ids.iter().copied().filter(holds)
    }

    fn parts_with(&self, ids: &[Id]) -> Vec<usize> {
        let parts = 0..self.sessions.parts.len();
        parts
            .filter(|&part| ids.contains(&self.sessions.parts[part].home.id))
            .collect()
    }

    /// A merge that was left out for closing a circle would take effect once the circle is open.
    fn with_unmade_merges(&self, merged: &[Id]) -> Vec<Id> {
        let sessions = self
            .parts_with(merged)
            .into_iter()
            .map(|part| self.sessions.parts[part].session);
        let parts = sessions.flat_map(|session| &self.sessions.all[session].parts);
        let roots = parts
            .map(|&part| &self.sessions.parts[part])
            .filter(|part| part.parent.is_none());
        let unmade = roots
            .map(|part| part.home.id)
            .filter(|&id| self.records.winners([id]).has(Field::Into));
        merged.iter().copied().chain(unmade).collect()
    }

    /// Gives the ids in some merged parts that were later deleted with the session they went into.
    fn hidden_since(&self, stamp: u64, merged: &[Id]) -> Vec<Id> {
        let parts = self.sessions.with_descendants(&self.parts_with(merged));
        let records = 0..self.records.solves.len() as u32;
        let own = records.filter(|&record| parts.binary_search(&self.part_of(record)).is_ok());
        let ids = own.map(|record| self.records.head(record).id);
        let ids = ids.chain(parts.iter().map(|&part| self.sessions.parts[part].home.id));
        let is_hidden_since = |&id: &Id| {
            let winners = self.records.winners([id]);
            winners.has(Field::Hidden) && winners.stamp(Field::Hidden) > stamp
        };
        ids.filter(is_hidden_since).collect()
    }
}
