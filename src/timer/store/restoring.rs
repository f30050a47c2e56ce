//! Takes back the deletion or the merge of a session.

use super::id::Id;
use super::lines::RecordWriter;
use super::log::Log;
use super::names::from_html;
use super::record::{Change, Field};
use super::sessions::Sessions;
use crate::order::OrderBy;

impl Log {
    /// Returns the names of the sessions whose deletions can be taken back, the latest last.
    pub(crate) fn deleted_sessions(&self) -> Vec<&str> {
        let mut deletions = self.deletions();
        deletions.order_by(|deletion| (&deletion.value, std::cmp::Reverse(deletion.stamp)));
        deletions.dedup_by_key(|deletion| &deletion.value);
        deletions.order_by(|deletion| deletion.rank());
        deletions
            .into_iter()
            .map(|deletion| &*deletion.value)
            .collect()
    }

    pub(crate) fn can_restore(&self, name: &str) -> bool {
        self.latest_removal(name).is_some()
    }

    /// Takes back the latest deletion or merge of a session with this name.
    pub(super) fn restore(&self, name: &str, lines: &mut RecordWriter) {
        let Some(removal) = self.latest_removal(name) else {
            return;
        };
        let mut ids = Vec::from_iter(self.held_by(removal));
        if removal.field == Field::Into {
            lines.set(Field::Into, "", self.with_unmade_merges(&ids));
            ids = self.hidden_since(removal.stamp, &ids);
        }
        lines.set(Field::Hidden, "", ids);
    }

    fn latest_removal(&self, name: &str) -> Option<&Change> {
        let is_named = |own: &str| from_html(own) == from_html(name);
        let mut removals = self.deletions();
        removals.retain(|deletion| is_named(&deletion.value));
        for part in &self.sessions.parts {
            if part.parent.is_some() && is_named(&part.name) {
                removals.extend(self.records.changes_to([part.home.id]).change(Field::Into));
            }
        }
        removals.into_iter().max_by_key(|change| change.rank())
    }

    /// Returns the deletions of sessions that still hide something.
    fn deletions(&self) -> Vec<&Change> {
        let hides = |change: &&Change| {
            change.field == Field::Hidden
                && !change.value.is_empty()
                && self.held_by(change).next().is_some()
        };
        self.records.changes.iter().filter(hides).collect()
    }

    /// Returns the ids for which no later change has overruled this one.
    fn held_by(&self, change: &Change) -> impl Iterator<Item = Id> {
        let holds = |&id: &Id| {
            let winner = self.records.changes_to([id]).change(change.field);
            winner.is_some_and(|winner| winner.rank() == change.rank())
        };
        change.ids.iter().copied().filter(holds)
    }

    /// A merge that was left out for closing a circle would take effect once the circle is open.
    fn with_unmade_merges(&self, merged: &[Id]) -> Vec<Id> {
        let parts = || self.sessions.parts.iter();
        let own = parts()
            .find(|part| merged.contains(&part.home.id))
            .map(|part| part.session);
        let roots = parts().filter(|part| Some(part.session) == own && part.parent.is_none());
        let unmade = roots
            .map(|part| part.home.id)
            .filter(|&id| self.records.changes_to([id]).has(Field::Into));
        merged.iter().copied().chain(unmade).collect()
    }

    /// Returns the ids in some merged parts that were later deleted with the session they went into.
    fn hidden_since(&self, stamp: u64, merged: &[Id]) -> Vec<Id> {
        let Sessions { parts, part_of, .. } = &self.sessions;
        let is_inside = |home: &Id| {
            let mut lineage = self.sessions.lineage(part_of[home]);
            lineage.any(|part| merged.contains(&parts[part].home.id))
        };
        let solves = self
            .records
            .solves
            .iter()
            .filter(|record| is_inside(&record.home));
        let ids = solves
            .map(|record| record.id)
            .chain(part_of.keys().copied().filter(is_inside));
        let is_hidden_since = |&id: &Id| {
            let changes = self.records.changes_to([id]);
            changes.has(Field::Hidden) && changes.stamp(Field::Hidden) > stamp
        };
        ids.filter(is_hidden_since).collect()
    }
}
