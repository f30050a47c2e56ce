//! This module works out the sessions from the records.
//!
//! Each id of a session is a part. A part may be merged into another, and parts that are merged
//! into none and have the same name are one session.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::id::{Id, IdMap};
use super::log::LogEntry;
use super::names::from_html;
use super::record::{Change, Field, Home};
use super::records::Records;

#[derive(Default)]
pub(super) struct Sessions {
    /// The sessions are in the order in which they were opened.
    pub(super) all: Vec<Session>,
    pub(super) parts: Vec<SessionPart>,
    /// This has the index of the part for each of the records' homes.
    pub(super) of_home: Vec<usize>,
    /// These find a session by its name, and parts by any name they have had, without HTML escapes.
    by_name: HashMap<String, usize>,
    ever_named: HashMap<String, Vec<usize>>,
}

#[derive(Default)]
pub(super) struct Session {
    pub(super) name: String,
    pub(super) parts: Vec<usize>,
    /// The solves are in the session's order, and include the deleted ones.
    pub(super) entries: Vec<LogEntry>,
    /// These solves were in the session when it was deleted.
    pub(super) hidden: Vec<LogEntry>,
    /// Some part of the session was opened without solves, and has not been deleted.
    is_kept_empty: bool,
}

pub(super) struct SessionPart {
    pub(super) home: Home<'static>,
    pub(super) name: String,
    pub(super) session: usize,
    /// This part is merged into `parent`, and `children` are merged into it.
    pub(super) parent: Option<usize>,
    children: Vec<usize>,
    /// This is the stamp of the part's latest renaming or merge.
    pub(super) tidied: u64,
    /// This is the stamp of the part's opening.
    opened: u64,
    has_records: bool,
    is_hidden: bool,
    /// The part, or one that is merged into it, has a solve that is not hidden.
    is_used: bool,
}

impl Sessions {
    /// Works out the sessions, but leaves them without solves.
    pub(super) fn of(records: &Records) -> Self {
        let mut sessions = Self {
            parts: parts(records),
            ..Self::default()
        };
        let indices = IdMap::from_iter(sessions.parts.iter().map(|part| part.home.id).zip(0..));
        let homes = records.homes.values.iter();
        sessions.of_home = homes
            .map(|home| *indices.get(&home.id).unwrap_or(&0))
            .collect();
        sessions.link(records, &indices);
        for part in 0..sessions.parts.len() {
            sessions.note_names(records, part);
            if sessions.parts[part].parent.is_none() {
                sessions.join(part);
            }
        }
        sessions
    }

    /// Two computers may each merge one session into the other. The latest merges are made first,
    /// and one that would close a circle is left out.
    fn link(&mut self, records: &Records, indices: &IdMap<usize>) {
        let merge = |(part, own): (usize, &SessionPart)| {
            let change = records.winners([own.home.id]).change(Field::Into)?;
            let parent = indices.get(&Id(u64::from_str_radix(&change.value, 16).ok()?))?;
            Some((Reverse(change.stamp), part, *parent))
        };
        let mut merges = Vec::from_iter(self.parts.iter().enumerate().filter_map(merge));
        merges.sort_unstable();
        let mut links = Vec::from_iter(0..self.parts.len());
        for (_, part, parent) in merges {
            links[part] = root(&mut links, parent);
            if links[part] != part {
                self.parts[part].parent = Some(parent);
                self.parts[parent].children.push(part);
            }
        }
    }

    fn note_names(&mut self, records: &Records, part: usize) {
        let home = &self.parts[part].home;
        let renamings = records
            .changes_of(home.id)
            .filter(|change| change.field == Field::Name);
        for name in renamings.map(|change| &*change.value).chain([&*home.name]) {
            self.ever_named
                .entry(from_html(name))
                .or_default()
                .push(part);
        }
    }

    /// Puts a part that is merged into none, with all that are merged into it, into its session.
    fn join(&mut self, root: usize) {
        let name = self.parts[root].name.clone();
        let index = *self
            .by_name
            .entry(from_html(&name))
            .or_insert(self.all.len());
        if index == self.all.len() {
            self.all.push(Session {
                name,
                ..Session::default()
            });
        }
        for part in self.with_descendants(&[root]) {
            let own = &mut self.parts[part];
            own.session = index;
            self.all[index].is_kept_empty |= !own.has_records && !own.is_hidden;
            self.all[index].parts.push(part);
        }
    }

    /// Gives some parts, and all that are merged into them.
    pub(super) fn with_descendants(&self, parts: &[usize]) -> Vec<usize> {
        let (mut found, mut waiting) = (HashSet::new(), parts.to_vec());
        while let Some(part) = waiting.pop() {
            if found.insert(part) {
                waiting.extend(&self.parts[part].children);
            }
        }
        let mut found = Vec::from_iter(found);
        found.sort_unstable();
        found
    }

    #[inline]
    pub(super) fn mark_used(&mut self, part: usize) {
        let mut next = Some(part);
        while let Some(part) = next
            .map(|part| &mut self.parts[part])
            .filter(|part| !part.is_used)
        {
            part.is_used = true;
            next = part.parent;
        }
    }

    pub(super) fn find(&self, name: &str) -> Option<&Session> {
        Some(&self.all[*self.by_name.get(&from_html(name))?])
    }

    pub(super) fn ever_named(&self, name: &str) -> &[usize] {
        self.ever_named
            .get(&from_html(name))
            .map_or(&[], Vec::as_slice)
    }

    /// Gives the live parts that give a session its name. New solves go to the first.
    pub(super) fn roots(&self, name: &str) -> impl Iterator<Item = &SessionPart> + use<'_> {
        let parts = self
            .find(name)
            .into_iter()
            .flat_map(|session| &session.parts);
        let parts = parts.map(|&part| &self.parts[part]);
        parts.filter(|part| part.parent.is_none() && part.is_live())
    }
}

impl Session {
    pub(super) fn exists(&self) -> bool {
        !self.entries.is_empty() || self.is_kept_empty
    }
}

/// Gives every id of a session that has a solve or was opened, in the order in which they were
/// opened, but with the deleted ones last.
fn parts(records: &Records) -> Vec<SessionPart> {
    let used = records
        .used_homes()
        .map(|home| SessionPart::new(records, home.clone(), true));
    let opened = records.changes.iter().filter_map(Change::opened_home);
    let opened = opened.map(|home| SessionPart::new(records, home, false));
    let mut parts = Vec::from_iter(used.chain(opened));
    parts.sort_by_key(|part| (part.is_hidden, part.opened, part.home.id));
    parts.dedup_by_key(|part| part.home.id);
    parts
}

impl SessionPart {
    fn new(records: &Records, home: Home<'static>, has_records: bool) -> Self {
        let winners = records.winners([home.id]);
        Self {
            name: winners.value(Field::Name).unwrap_or(&home.name).to_owned(),
            home,
            session: 0,
            parent: None,
            children: Vec::new(),
            tidied: winners.stamp(Field::Name).max(winners.stamp(Field::Into)),
            opened: winners.stamp(Field::Opened),
            has_records,
            is_hidden: winners.has(Field::Hidden),
            is_used: false,
        }
    }

    /// A deleted part goes on if another computer has timed a solve into it meanwhile.
    pub(super) fn is_live(&self) -> bool {
        !self.is_hidden || self.is_used
    }
}

/// Follows the links to their end, and shortens the way for the next time.
fn root(links: &mut [usize], mut part: usize) -> usize {
    while links[part] != part {
        links[part] = links[links[part]];
        part = links[part];
    }
    part
}
