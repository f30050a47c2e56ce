//! Adds another timer's solves to the store: all that it lacks, or none.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use super::date::Date;
use super::formats::List;
use super::log::Log;
use super::record::{Lines, Origin};
use super::solve::Solve;
use super::store::{Store, StoreError};

/// Files give one solve's date in different time zones, and spreadsheets round it.
const SAME_DAY: u64 = 27 * 3600;

/// What became of one session's solves.
pub(crate) struct Imported {
    pub(crate) session: String,
    pub(crate) added: usize,
    pub(crate) known: usize,
}

/// What all formats keep alike of a solve: its session, its hundredths and its scramble.
type Key<'a> = (&'a str, u32, Cow<'a, str>);

/// The dates of the store's solves, the deleted ones too. Each stands for one solve of the file.
struct Known<'a>(HashMap<Key<'a>, Vec<Option<Date>>>);

impl Store {
    pub(crate) fn import(&mut self, lists: &[List]) -> Result<Vec<Imported>, StoreError> {
        if lists.is_empty() {
            return Ok(Vec::new());
        }
        Ok(self.append(|log, lines| write(log, lists, lines))?.0)
    }
}

fn write<'a>(log: &'a Log, lists: &'a [List], lines: &mut Lines) -> Vec<Imported> {
    let (mut known, mut written, mut report) = (Known::new(log, lists), 0, Vec::new());
    for List {
        session: name,
        puzzle,
        solves,
    } in lists
    {
        let (session, before) = (name.clone(), written);
        let is_new = |solve: &&'a Solve| !known.take(name, solve);
        for solve in solves.iter().filter(is_new) {
            let solve = Solve {
                puzzle: puzzle.into(),
                ..solve.clone()
            };
            lines.solve(log.new_id(written), name, &solve, Origin::Import);
            written += 1;
        }
        let (added, known) = (written - before, solves.len() - (written - before));
        report.push(Imported {
            session,
            added,
            known,
        });
    }
    if written > 0 {
        lines.end(std::iter::empty());
    }
    report
}

/// Formats differ in the spaces and line ends of a scramble.
fn key<'a>(session: &'a str, solve: &Solve<'a>) -> Key<'a> {
    let scramble = match &solve.scramble {
        Cow::Borrowed(text) if !text.contains('\n') => text.trim().into(),
        text => Vec::from_iter(text.lines().map(str::trim))
            .join(" ")
            .trim()
            .to_owned()
            .into(),
    };
    (session, solve.time.millis / 10, scramble)
}

impl<'a> Known<'a> {
    fn new(log: &'a Log, lists: &[List]) -> Self {
        let wanted = HashSet::<&str>::from_iter(lists.iter().map(|list| &*list.session));
        let mut dates = HashMap::<Key, Vec<_>>::new();
        for entry in log
            .entries()
            .iter()
            .filter(|entry| wanted.contains(log.session(entry)))
        {
            let solve = log.solve(entry);
            dates
                .entry(key(log.session(entry), &solve))
                .or_default()
                .push(solve.date);
        }
        Self(dates)
    }

    /// Whether the store has this solve.
    fn take(&mut self, session: &'a str, solve: &Solve<'a>) -> bool {
        let dates = (!self.0.is_empty()).then(|| self.0.get_mut(&key(session, solve)));
        let distance =
            |date: &Option<Date>| Some(date.as_ref()?.seconds().abs_diff(solve.date?.seconds()));
        let is_same =
            |date: &Option<Date>| distance(date).is_none_or(|seconds| seconds <= SAME_DAY);
        let remove = |dates: &mut Vec<_>| Some(dates.swap_remove(dates.iter().position(is_same)?));
        dates.flatten().and_then(remove).is_some()
    }
}
