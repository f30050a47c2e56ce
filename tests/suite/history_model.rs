//! A plain model of the store: what was done, by the step at which it was done, replayed in order.

use std::collections::{BTreeMap, BTreeSet};

/// A solve or a session goes by the step at which it began.
pub(crate) type Step = u64;
pub(crate) type History = BTreeMap<Step, Act>;

#[derive(Clone)]
pub(crate) enum Act {
    /// A solve is timed into a session, which is new if it is this very step.
    Time(Step, &'static str),
    Penalty(Step, &'static str),
    Note(Step),
    Delete(Step),
    Rename(Vec<Step>, &'static str),
    Merge(Vec<Step>, Step),
    /// The solves and the sessions that a deletion saw, and the name that it was made under.
    Hide(Vec<Step>, Vec<Step>, &'static str),
    Unhide(Vec<Step>, Vec<Step>),
    Unmerge(Vec<Step>, Vec<Step>, Vec<Step>),
}

#[derive(Default)]
struct Solve {
    session: Step,
    penalty: &'static str,
    note: String,
    is_deleted: bool,
    hidden_at: Option<Step>,
}

#[derive(Default)]
struct Session {
    name: &'static str,
    /// The step of the merge, and the session that it went into.
    merge: Option<(Step, Step)>,
    parent: Option<Step>,
    hidden_at: Option<Step>,
}

#[derive(Default)]
pub(crate) struct State {
    solves: BTreeMap<Step, Solve>,
    sessions: BTreeMap<Step, Session>,
    deletions: BTreeMap<Step, &'static str>,
}

impl State {
    pub(crate) fn of(history: &History) -> Self {
        let mut state = Self::default();
        history
            .iter()
            .for_each(|(&step, act)| state.apply(step, act));
        let merges = state
            .sessions
            .iter()
            .filter_map(|(&id, own)| Some((own.merge?, id)));
        let mut merges = Vec::from_iter(merges);
        merges.sort_by_key(|&((step, _), id)| (std::cmp::Reverse(step), id));
        for ((_, into), id) in merges {
            state.session(id).parent = Some(into).filter(|&into| state.root(into) != id);
        }
        state
    }

    fn apply(&mut self, step: Step, act: &Act) {
        match *act {
            Act::Time(session, name) => self.time(step, session, name),
            Act::Penalty(solve, penalty) => self.solve(solve).penalty = penalty,
            Act::Note(solve) => self.solve(solve).note = format!("n{step}"),
            Act::Delete(solve) => self.solve(solve).is_deleted = true,
            Act::Rename(ref ids, name) => ids.iter().for_each(|&id| self.session(id).name = name),
            Act::Merge(ref ids, into) => self.merge(ids, Some((step, into))),
            Act::Hide(ref solves, ref sessions, name) => {
                self.deletions.insert(step, name);
                self.hide(solves, sessions, Some(step));
            }
            Act::Unhide(ref solves, ref sessions) => self.hide(solves, sessions, None),
            Act::Unmerge(ref merged, ref solves, ref sessions) => {
                self.merge(merged, None);
                self.hide(solves, sessions, None);
            }
        }
    }

    fn time(&mut self, step: Step, session: Step, name: &'static str) {
        self.solve(step).session = session;
        if session == step {
            self.session(step).name = name;
        }
    }

    fn merge(&mut self, ids: &[Step], merge: Option<(Step, Step)>) {
        ids.iter().for_each(|&id| self.session(id).merge = merge);
    }

    fn hide(&mut self, solves: &[Step], sessions: &[Step], step: Option<Step>) {
        solves
            .iter()
            .for_each(|&id| self.solve(id).hidden_at = step);
        sessions
            .iter()
            .for_each(|&id| self.session(id).hidden_at = step);
    }

    fn solve(&mut self, id: Step) -> &mut Solve {
        self.solves.entry(id).or_default()
    }

    fn session(&mut self, id: Step) -> &mut Session {
        self.sessions.entry(id).or_default()
    }

    /// A session, the one that it is merged into, and so on.
    fn lineage(&self, id: Step) -> impl Iterator<Item = Step> {
        std::iter::successors(Some(id), |id| self.sessions[id].parent)
    }

    fn root(&self, id: Step) -> Step {
        self.lineage(id).last().unwrap()
    }

    fn name(&self, id: Step) -> &'static str {
        self.sessions[&self.root(id)].name
    }

    fn solves_where(&self, holds: impl Fn(&Solve) -> bool) -> Vec<Step> {
        self.solves
            .keys()
            .copied()
            .filter(|id| holds(&self.solves[id]))
            .collect()
    }

    fn sessions_where(&self, holds: impl Fn(Step, &Session) -> bool) -> Vec<Step> {
        self.sessions
            .keys()
            .copied()
            .filter(|id| holds(*id, &self.sessions[id]))
            .collect()
    }

    /// The solves of a session, the deleted ones too.
    pub(crate) fn entries(&self, name: &str) -> Vec<Step> {
        self.solves_where(|solve| solve.hidden_at.is_none() && self.name(solve.session) == name)
    }

    pub(crate) fn shown(&self, name: &str) -> Vec<Step> {
        let entries = self.entries(name).into_iter();
        entries.filter(|id| !self.solves[id].is_deleted).collect()
    }

    /// The sessions under a name that are not deleted, or have had a solve since.
    pub(crate) fn live(&self, name: &str) -> Vec<Step> {
        let homes = self
            .entries(name)
            .into_iter()
            .map(|id| self.solves[&id].session);
        let used = BTreeSet::from_iter(homes.flat_map(|home| self.lineage(home)));
        self.sessions_where(|id, own| {
            self.name(id) == name && (own.hidden_at.is_none() || used.contains(&id))
        })
    }

    pub(crate) fn roots(&self, name: &str) -> Vec<Step> {
        let mut roots = self.live(name);
        roots.retain(|&id| self.root(id) == id);
        roots.sort_by_key(|id| self.sessions[id].hidden_at.is_some());
        roots
    }

    pub(crate) fn exists(&self, name: &str) -> bool {
        !self.entries(name).is_empty()
    }

    pub(crate) fn delete(&self, name: &'static str) -> Act {
        Act::Hide(self.entries(name), self.live(name), name)
    }

    /// Takes back the latest deletion or merge of a name.
    pub(crate) fn restore(&self, name: &str) -> Option<Act> {
        let hidings = self.solves.values().map(|solve| solve.hidden_at);
        let hidings = hidings.chain(self.sessions.values().map(|session| session.hidden_at));
        let deletion = hidings
            .flatten()
            .filter(|step| self.deletions[step] == name)
            .max();
        let merged = self
            .sessions
            .values()
            .filter(|own| own.parent.is_some() && own.name == name);
        let merge = merged.filter_map(|session| session.merge).max();
        if deletion <= merge.map(|merge| merge.0) {
            return Some(self.unmerge(merge?));
        }
        let solves = self.solves_where(|solve| solve.hidden_at == deletion);
        Some(Act::Unhide(
            solves,
            self.sessions_where(|_, own| own.hidden_at == deletion),
        ))
    }

    fn unmerge(&self, merge: (Step, Step)) -> Act {
        let merged = self.sessions_where(|_, session| session.merge == Some(merge));
        let is_inside = |id| self.lineage(id).any(|id| merged.contains(&id));
        let solves =
            self.solves_where(|solve| is_inside(solve.session) && solve.hidden_at > Some(merge.0));
        let sessions =
            self.sessions_where(|id, own| is_inside(id) && own.hidden_at > Some(merge.0));
        let is_unmade = |id, own: &Session| {
            own.parent.is_none()
                && own.merge.is_some()
                && merged.iter().any(|&one| self.name(one) == self.name(id))
        };
        Act::Unmerge(
            [self.sessions_where(is_unmade), merged.clone()].concat(),
            solves,
            sessions,
        )
    }

    /// The sessions that have solves, each with its solves as `syncing::history` writes them.
    pub(crate) fn history(&self, names: &[&str]) -> BTreeMap<String, Vec<String>> {
        let line = |id: Step| format!("{id}{} {}", self.solves[&id].penalty, self.solves[&id].note);
        let session = |name: &&str| {
            let lines = self
                .shown(name)
                .into_iter()
                .map(|id| line(id).trim_end().to_owned());
            (name.to_string(), Vec::from_iter(lines))
        };
        names
            .iter()
            .map(session)
            .filter(|(_, solves)| !solves.is_empty())
            .collect()
    }
}
