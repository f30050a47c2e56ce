//! Fills the table. A breadth-first search lists the cosets up to two moves short of the radius,
//! and those two moves are made from each of the farthest without a list, which would be too large.

use crate::cubie::CubieCube;
use crate::search::{Control, SharedFilter};
use crate::solver::exact::{COSETS, Coset, LargeTable};
use crate::tables::{FilterWord, Hashed, MoveSet, vectorized};

/// A job takes so many of the listed cosets, and makes some 250 times as many keys.
const JOB: usize = 256;

/// Fills a table anew. Returns `None` if the search is stopped first.
pub(super) fn filled(mut table: LargeTable, control: &mut Control) -> Option<LargeTable> {
    let solved = COSETS.keys(Coset::of(&CubieCube::solved())).collect();
    let listed = (2..table.radius).fold(solved, |near, _| within_one_move(near));
    table.filter.0.fill(FilterWord::default());
    let filter = SharedFilter::new(&mut table.filter, control.threads);
    let outer = control.stretch.replace(0.0..1.0);
    let jobs = Vec::from_iter(listed.chunks(JOB));
    let finished = control.map(&jobs, |listed| {
        filter.insert(&vectorized(
            #[inline(always)]
            || within_two_moves(listed),
        ))
    });
    control.stretch = outer;
    (finished.len() == jobs.len()).then_some(table)
}

fn within_one_move(mut keys: Vec<u64>) -> Vec<u64> {
    for index in 0..keys.len() {
        let coset = Coset::of_key(keys[index]);
        keys.extend(MoveSet::ALL.flat_map(|turn| COSETS.keys(COSETS.turned(coset, turn))));
    }
    keys.sort_unstable();
    keys.dedup();
    keys.shrink_to_fit();
    keys
}

#[inline(always)]
fn within_two_moves(keys: &[u64]) -> Vec<Hashed> {
    let (cosets, mut hashes) = (&*COSETS, Vec::new());
    let mut add = |coset| {
        for key in cosets.keys(coset) {
            hashes.push(Hashed::of(key));
        }
    };
    for coset in keys.iter().copied().map(Coset::of_key) {
        add(coset);
        for first in MoveSet::ALL {
            let between = cosets.turned(coset, first);
            add(between);
            MoveSet::after(Some(first)).for_each(|second| add(cosets.turned(between, second)));
        }
    }
    hashes
}
