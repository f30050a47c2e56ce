//! Which of a sheet's algorithms are cases of their own, under a drill's goal.

use std::collections::{HashMap, HashSet};

use super::{Effect, Flaw, ListedAlgorithm, Sheet};
use crate::formats::titles::number_namesakes;
use crate::method::{CaseSet, NamedCase, OwnAlgorithm};
use crate::search::Pattern;

/// Of this many algorithms, one may be mistyped. Any more that break something are meant to.
const ALGORITHMS_PER_TYPO: usize = 30;
/// Fewer algorithms than this set no standard, and one of fewer turns is no typo.
const FEW: usize = 5;

impl Sheet {
    /// Keeps one algorithm for each case, under a name of its own, and returns the others.
    ///
    /// Where a row is the only one for an OLL or F2L case, its further algorithms for that case are
    /// alternatives, though they leave the top otherwise.
    pub(crate) fn keep_cases(&mut self, goal: &Pattern) -> Vec<ListedAlgorithm> {
        self.take_out_typos();
        let is_exact = self.is_of_commutators();
        let rows = self.algorithms.chunk_by(|a, b| a.lines == b.lines);
        let firsts = Vec::from_iter(rows.filter_map(|row| oll_or_pair(&row[0])));
        let has_one_row =
            |own: &_| !is_exact && firsts.iter().filter(|&first| first == own).nth(1).is_none();
        let mut known = HashSet::new();
        let mut in_rows = HashSet::new();
        let others = Vec::from_iter(self.algorithms.extract_if(.., |listed| {
            let own = oll_or_pair(listed).filter(has_one_row);
            own.is_some_and(|own| !in_rows.insert((listed.lines.start, own)))
                || !known.insert(listed.effect.case(goal, is_exact))
        }));
        self.name_cases();
        self.tell_namesakes_apart();
        others
    }

    /// Counts the cases under another goal, unless an algorithm does nothing for that.
    pub(crate) fn count_cases(&self, goal: &Pattern) -> Option<usize> {
        let cases: HashSet<_> = self
            .algorithms
            .iter()
            .map(|listed| listed.effect.case(goal, false))
            .collect();
        cases
            .iter()
            .all(|case| !case.contains(goal))
            .then_some(cases.len())
    }

    /// Says whether the algorithms are a blindfold solver's, for which a turn of the top makes
    /// another case. A list of PLLs may be mostly 3-cycles too, but stays on the top.
    pub(crate) fn is_of_commutators(&self) -> bool {
        let mut effects = self.algorithms.iter().map(|listed| listed.effect);
        let others = effects
            .clone()
            .filter(|effect| !effect.is_commutator())
            .count();
        others == 0 || 2 * others < effects.len() && !effects.all(Effect::stays_on_top)
    }

    /// An algorithm that breaks what all the others keep is mistyped.
    fn take_out_typos(&mut self) {
        let all = Vec::from_iter(self.algorithms.iter().map(|listed| listed.effect.breaks()));
        let most = 1.max(all.len() / ALGORITHMS_PER_TYPO);
        let is_kept = |part: usize| all.iter().filter(|breaks| breaks[part]).nth(most).is_none();
        let typos = self.algorithms.extract_if(.., |listed| {
            (0..2).any(|part| listed.effect.breaks()[part] && is_kept(part))
                && all.len().min(listed.written.moves.stored()) >= FEW
        });
        self.misfits
            .extend(typos.map(|listed| (listed.place, Flaw::Typo)));
    }

    /// In a grid, where the cases are spread over columns, the heads name them.
    fn name_cases(&mut self) {
        let mut columns = Vec::from_iter(self.algorithms.iter().map(|listed| &listed.heads[1]));
        columns.sort_unstable();
        let is_grid = columns
            .chunk_by(PartialEq::eq)
            .all(|one| 4 * one.len() <= 3 * columns.len());
        for listed in &mut self.algorithms {
            if is_grid {
                listed.name = listed.heads.join(" ").trim().into();
            } else if listed.name.is_empty() {
                let own = OwnAlgorithm::new(&listed.written);
                listed.name = own.map_or(listed.written.text.clone(), |own| own.case.to_string());
            }
        }
    }

    /// A name that comes under several headings, such as `1` or `Algorithm`, takes its heading
    /// before it.
    fn tell_namesakes_apart(&mut self) {
        let mut headings = HashMap::<_, HashSet<_>>::new();
        for ListedAlgorithm { name, heading, .. } in self.algorithms.clone() {
            headings.entry(name).or_default().insert(heading);
        }
        number_namesakes(self.algorithms.iter_mut().map(
            |ListedAlgorithm { name, heading, .. }| {
                if headings[name].len() > 1 {
                    *name = format!("{heading} {name}").trim().into();
                }
                name
            },
        ));
    }
}

fn oll_or_pair(listed: &ListedAlgorithm) -> Option<NamedCase> {
    Some(OwnAlgorithm::new(&listed.written)?.case).filter(|case| case.set != CaseSet::Pll)
}
