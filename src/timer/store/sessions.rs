//! Working out the sessions from the records.
//!
//! Each id of a session is a part. A part may be merged into another, and parts that are merged
//! into none and have the same name are one session.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::id::{Id, IdMap};
use super::log::LogEntry;
use super::names::from_html;
use super::record::{Field, Home};
use super::records::Records;
use crate::order::OrderBy;

#[derive(Default)]
pub(super) struct Sessions {
    /// In the order in which they were opened, but with the deleted ones last.
    pub(super) all: Vec<Session>,
    pub(super) parts: Vec<SessionPart>,
    pub(super) part_of: IdMap<usize>,
    /// The names have no HTML escapes.
    by_name: HashMap<String, usize>,
}

#[derive(Default)]
pub(super) struct Session {
    pub(super) name: String,
    pub(super) parts: Vec<usize>,
    /// The solves in the session's order, the deleted ones too.
    pub(super) entries: Vec<LogEntry>,
    /// The solves that were in the session when it was deleted.
    pub(super) hidden: Vec<LogEntry>,
    /// Some part of the session was opened without solves, and has not been deleted.
    is_kept_empty: bool,
}

pub(super) struct SessionPart {
    pub(super) home: Home,
    pub(super) name: String,
    pub(super) session: usize,
    /// The part that this one is merged into.
    pub(super) parent: Option<usize>,
    /// The stamp of the latest renaming or merge.
    pub(super) tidied: u64,
    is_hidden: bool,
    /// The part, or one that is merged into it, has a solve that is not hidden.
    is_used: bool,
}

impl Sessions {
    /// Works out the sessions, but leaves them without solves.
    pub(super) fn of(records: &Records) -> Self {
        let parts = parts(records);
        let mut sessions = Self {
            part_of: parts.iter().map(|part| part.home.id).zip(0..).collect(),
            parts,
            ..Self::default()
        };
        sessions.link(records);
        let mut order = Vec::from_iter(0..sessions.parts.len());
        order.order_by(|&part| sessions.lineage(part).last());
        for part in order {
            sessions.join(part, records);
        }
        sessions
    }

    /// Two computers may each merge one session into the other. The latest merges are made first,
    /// and one that would close a circle is left out.
    fn link(&mut self, records: &Records) {
        let merge = |(part, own): (usize, &SessionPart)| {
            let change = records.changes_to([own.home.id]).change(Field::Into)?;
            let parent = self
                .part_of
                .get(&Id(u64::from_str_radix(&change.value, 16).ok()?))?;
            Some((Reverse(change.stamp), part, *parent))
        };
        let mut merges = Vec::from_iter(self.parts.iter().enumerate().filter_map(merge));
        merges.order_by(Clone::clone);
        for (_, part, parent) in merges {
            if self.lineage(parent).all(|above| above != part) {
                self.parts[part].parent = Some(parent);
            }
        }
    }

    /// Returns a part, the one that it is merged into, and so on.
    pub(super) fn lineage(&self, part: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(part), |&part| self.parts[part].parent)
    }

    fn join(&mut self, part: usize, records: &Records) {
        let name = &self.parts[self.lineage(part).last().unwrap_or(part)].name;
        let index = *self
            .by_name
            .entry(from_html(name))
            .or_insert(self.all.len());
        if index == self.all.len() {
            self.all.push(Session {
                name: name.clone(),
                ..Session::default()
            });
        }
        let own = &mut self.parts[part];
        own.session = index;
        self.all[index].is_kept_empty |=
            !own.is_hidden && !records.homes.contains_key(&own.home.id);
        self.all[index].parts.push(part);
    }

    /// Adds a solve to the end of a part's session.
    #[inline]
    pub(super) fn add(&mut self, part: usize, entry: LogEntry) {
        let session = &mut self.all[entry.session as usize];
        if entry.is_hidden {
            return session.hidden.push(entry);
        }
        session.entries.push(entry);
        let mut next = Some(part);
        while let Some(part) = next.filter(|&part| !self.parts[part].is_used) {
            self.parts[part].is_used = true;
            next = self.parts[part].parent;
        }
    }

    pub(super) fn find(&self, name: &str) -> Option<&Session> {
        Some(&self.all[*self.by_name.get(&from_html(name))?])
    }

    /// Returns the session that has what was last called by a name.
    pub(super) fn heir(&self, name: &str, records: &Records) -> Option<&Session> {
        let name = from_html(name);
        let was_named = |part: &&SessionPart| {
            let renamings = records
                .changes_to([part.home.id])
                .0
                .into_iter()
                .filter(|change| change.field == Field::Name);
            let mut names = renamings
                .map(|change| &change.value)
                .chain([&part.home.name]);
            names.any(|own| from_html(own) == name)
        };
        let parts = self.parts.iter().filter(was_named);
        Some(
            &self.all[parts
                .max_by_key(|part| (part.is_live(), part.tidied))?
                .session],
        )
    }

    pub(super) fn live_parts(&self, name: &str) -> impl Iterator<Item = &SessionPart> + use<'_> {
        let parts = self.find(name).map_or(&[][..], |session| &session.parts);
        let parts = parts.iter().map(|&part| &self.parts[part]);
        parts.filter(|part| part.is_live())
    }

    /// Returns the homes of the parts that give a session its name. New solves go to the first.
    pub(super) fn roots(&self, name: &str) -> impl Iterator<Item = &Home> + use<'_> {
        self.live_parts(name)
            .filter(|part| part.parent.is_none())
            .map(|part| &part.home)
    }
}

impl Session {
    pub(super) fn exists(&self) -> bool {
        !self.entries.is_empty() || self.is_kept_empty
    }
}

/// Returns a part for every id of a session that has a solve or was opened.
fn parts(records: &Records) -> Vec<SessionPart> {
    let openings = records
        .changes
        .iter()
        .filter(|change| change.field == Field::Opened);
    let opened = openings.filter_map(|change| Some((change.ids.first()?, &change.value)));
    let mut homes = IdMap::from_iter(opened.map(|(&id, name)| (id, name.clone())));
    homes.extend(records.homes.clone());
    let part = |(&id, name): (&Id, &String)| SessionPart::new(records, id, name);
    let mut parts = Vec::from_iter(homes.iter().map(part));
    let opened = |id| records.changes_to([id]).stamp(Field::Opened);
    parts.order_by(|part| (part.is_hidden, opened(part.home.id), part.home.id));
    parts
}

impl SessionPart {
    fn new(records: &Records, id: Id, first_name: &str) -> Self {
        let changes = records.changes_to([id]);
        Self {
            name: changes.value(Field::Name).unwrap_or(first_name).to_owned(),
            home: Home {
                id,
                name: first_name.to_owned(),
            },
            session: 0,
            parent: None,
            tidied: changes.stamp(Field::Name).max(changes.stamp(Field::Into)),
            is_hidden: changes.has(Field::Hidden),
            is_used: false,
        }
    }

    /// A deleted part goes on if another computer has timed a solve into it meanwhile.
    fn is_live(&self) -> bool {
        !self.is_hidden || self.is_used
    }
}
