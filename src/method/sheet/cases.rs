//! Which of a sheet's algorithms are cases of their own, under a drill's goal.

use std::collections::{HashMap, HashSet};

use super::effect::{Kept, looks};
use super::{Flaw, ListedAlgorithm, Sheet};
use crate::cubie::CubieCube;
use crate::method::cases::CaseSet;
use crate::method::own::OwnAlgorithm;
use crate::solver::steps::Loose;

/// Of this many algorithms, one may be mistyped. Any more that break something are meant to.
const ALGORITHMS_PER_TYPO: usize = 30;
/// Fewer algorithms than this set no standard, and one of fewer turns is no typo.
const FEW: usize = 5;

impl Sheet {
    /// Keeps one algorithm for each case, under a name of its own. Returns how many others there were.
    pub(crate) fn keep_cases(&mut self, loose: &[Loose]) -> usize {
        self.take_out_typos();
        let (count, is_exact) = (self.algorithms.len(), self.is_of_commutators());
        if !is_exact {
            self.take_out_alternatives();
        }
        let mut known = HashSet::new();
        let is_new = |listed: &ListedAlgorithm| known.insert(listed.effect.case(loose, is_exact));
        self.algorithms.retain(is_new);
        self.name_cases();
        self.number_namesakes();
        count - self.algorithms.len()
    }

    /// Counts the cases under another goal, unless an algorithm does nothing for that.
    pub(crate) fn count_cases(&self, loose: &[Loose]) -> Option<usize> {
        let cases = self
            .algorithms
            .iter()
            .map(|listed| listed.effect.case(loose, false));
        let cases = HashSet::<_>::from_iter(cases.flatten());
        (!cases.contains(&looks(&CubieCube::solved(), loose))).then_some(cases.len())
    }

    /// Says whether the algorithms are a blindfold solver's, for which a turn of the top makes
    /// another case. A list of PLLs may be mostly 3-cycles too, but stays on the top.
    pub(crate) fn is_of_commutators(&self) -> bool {
        let effects = || self.algorithms.iter().map(|listed| listed.effect);
        let count = effects().filter(|effect| effect.is_commutator()).count();
        let all = self.algorithms.len();
        count == all || 2 * count > all && !effects().all(|effect| effect.stays_on_top())
    }

    /// An algorithm that breaks what all the others keep is mistyped.
    fn take_out_typos(&mut self) {
        let mut kept = Vec::from_iter(self.algorithms.iter().map(|listed| listed.effect.kept()));
        kept.sort();
        let usual = kept
            .iter()
            .rev()
            .nth(1.max(kept.len() / ALGORITHMS_PER_TYPO));
        let usual = usual.filter(|_| kept.len() >= FEW).unwrap_or(&Kept::Less);
        let is_typo = |listed: &mut ListedAlgorithm| {
            listed.effect.kept() > *usual && listed.written.moves.stored() >= FEW
        };
        let typos = self.algorithms.extract_if(.., is_typo);
        self.misfits
            .extend(typos.map(|listed| (listed.place, Flaw::Typo)));
    }

    /// Where a row is the only one for an OLL or F2L case, its further algorithms for that case
    /// are alternatives, though they leave the top otherwise.
    fn take_out_alternatives(&mut self) {
        let case = |listed: &ListedAlgorithm| {
            let case = OwnAlgorithm::new(&listed.written)?.case;
            (case.set != CaseSet::Pll).then(|| case.to_string())
        };
        let mut rows = HashMap::<_, HashSet<_>>::new();
        for row in self.algorithms.chunk_by(|a, b| a.lines == b.lines) {
            rows.entry(case(&row[0]))
                .or_default()
                .insert(row[0].lines.start);
        }
        self.algorithms.dedup_by(|later, first| {
            let has_only_row = |own| rows.get(&own).is_some_and(|rows| rows.len() == 1);
            let is_alternative =
                |own: Option<String>| own.is_some() && case(later) == own && has_only_row(own);
            later.lines == first.lines && is_alternative(case(first))
        });
    }

    /// Says whether the cases are spread over columns, so that those tell them apart.
    fn is_grid(&self) -> bool {
        let mut counts = HashMap::<_, usize>::new();
        for listed in &self.algorithms {
            *counts.entry(listed.column).or_default() += 1;
        }
        counts
            .values()
            .all(|count| 4 * count <= 3 * self.algorithms.len())
    }

    /// A name that comes under several headings, such as `1` or `Algorithm`, takes its heading
    /// before it.
    fn name_cases(&mut self) {
        let is_grid = self.is_grid();
        let mut headings = HashMap::<_, HashSet<_>>::new();
        for listed in &mut self.algorithms {
            listed.name = listed.plain_name(is_grid);
            let known = headings.entry(listed.name.clone()).or_default();
            known.insert(listed.names.heading.clone());
        }
        for ListedAlgorithm { name, names, .. } in &mut self.algorithms {
            if headings[name].len() > 1 {
                *name = format!("{} {name}", names.heading).trim().into();
            }
        }
    }

    fn number_namesakes(&mut self) {
        let mut counts = HashMap::<_, usize>::new();
        for listed in &mut self.algorithms {
            let count = counts.entry(listed.name.clone()).or_default();
            *count += 1;
            if *count > 1 {
                listed.name += &format!(" ({count})");
            }
        }
    }
}

impl ListedAlgorithm {
    /// Returns the name that the layout gives, or else that of the case, or else the moves.
    fn plain_name(&self, is_grid: bool) -> String {
        let in_grid = self.names.in_grid.clone().filter(|_| is_grid);
        let given =
            Some(in_grid.unwrap_or(self.names.in_list.clone())).filter(|name| !name.is_empty());
        let known = || Some(OwnAlgorithm::new(&self.written)?.case.to_string());
        given.or_else(known).unwrap_or(self.written.text.clone())
    }
}
