//! This module says whether a solve is ZZ, and where its stages end.
//!
//! ZZ orients every edge first, with a line or a cross, and keeps them so through two layers.

use super::split::{Approach, Slots, SolvePart, Split, TracedSolve};
use crate::cube::{Face, Rotation};
use crate::cubie::CubieCube;
use crate::search::Control;
use crate::solver::steps::{Query, StepKind, find};
use crate::tables::coordinate::flip;

/// The oriented line must stand within this many moves.
const LONGEST_START: usize = 16;
/// A computer orients the edges first too, and then needs fewer moves than this.
const SHORTEST_REST: usize = 20;
/// The last edges of a cross may follow its line by this many moves.
const CROSS_AFTER_LINE: usize = 2;
/// A cross that comes this many moves after its line was never the first aim.
const LATE_CROSS: usize = 8;
/// The edges stay oriented after at least this many of a hundred moves.
const KEPT_PERCENT: usize = 80;

/// This is a line of two bottom edges that stands with all edges oriented.
struct EoLine {
    /// This rotation puts the line from the front to the back.
    hold: Rotation,
    made: usize,
    /// This share of the later moves in the first two layers leaves the edges oriented.
    kept_percent: usize,
}

/// `layers` are the solve's stages as if it were CFOP.
pub(super) fn split(solve: &TracedSolve, layers: &Split) -> Option<Split> {
    let bottom = solve.cubes[0].face_of(layers.bottom);
    let top = layers.ends.iter().position(|end| end.0 == SolvePart::Oll);
    let (below, above) = layers.ends.split_at(top.unwrap_or(layers.ends.len()));
    let cross = below.first()?.1;
    let end = below.last()?.1;
    let fitting = |&hold: &Rotation| {
        eo_line(solve, hold, end).filter(|line| is_on_purpose(solve, line, cross))
    };
    let line = Rotation::around(bottom)[..2].iter().find_map(fitting)?;
    let mut ends = if solve.turns(line.made, cross) <= CROSS_AFTER_LINE {
        cross_and_pairs(cross, below)
    } else {
        line_and_blocks(solve, line.hold, line.made)
    };
    ends.extend(last_layer(solve, above));
    Some(Split {
        approach: Approach::Zz,
        ends,
        ..*layers
    })
}

/// `end` is the number of moves after which the first two layers stand.
fn eo_line(solve: &TracedSolve, hold: Rotation, end: usize) -> Option<EoLine> {
    let is_oriented =
        |made: usize| flip(&CubieCube::of(&solve.cubes[made].after(hold.moves()))) == 0;
    let [bottom, front, back] = [Face::D, Face::F, Face::B].map(|face| hold.source(face));
    let line = Slots::that(|slot| {
        !slot.is_corner() && slot.touches(bottom) && (slot.touches(front) || slot.touches(back))
    });
    let start = (0..end).find(|&made| solve.has(made, line) && is_oriented(made))?;
    let kept = (start..end).filter(|&made| is_oriented(made)).count();
    let is_first_stage = (1..=LONGEST_START).contains(&solve.turns(0, start))
        && solve.turns(start, solve.moves.len()) >= SHORTEST_REST;
    is_first_stage.then_some(EoLine {
        hold,
        made: start,
        kept_percent: 100 * kept / (end - start),
    })
}

/// One cross in 64 orients the edges by chance. One that does so on purpose takes more moves than
/// it must, and it takes more still to believe that where later turns flip edges.
fn is_on_purpose(solve: &TracedSolve, line: &EoLine, cross: usize) -> bool {
    let start = solve.cubes[0];
    if line.made > cross || line.kept_percent < KEPT_PERCENT {
        return false;
    }
    if solve.turns(line.made, cross) >= LATE_CROSS {
        return true;
    }
    let query = Query::new(
        StepKind::Cross,
        start,
        start.centre(line.hold.source(Face::D)).into(),
        Some(1),
    );
    let shortest =
        || find(&query, &mut Control::unwatched()).map_or(0, |found| found[0].moves.len());
    let spare = usize::from(line.kept_percent < 100);
    solve.turns(0, cross) > shortest() + spare
}

fn cross_and_pairs(cross: usize, below: &[(SolvePart, usize)]) -> Vec<(SolvePart, usize)> {
    let pairs = below.iter().copied().filter(|end| end.1 > cross);
    [(SolvePart::EoCross, cross)]
        .into_iter()
        .chain(pairs)
        .collect()
}

fn line_and_blocks(solve: &TracedSolve, hold: Rotation, line: usize) -> Vec<(SolvePart, usize)> {
    let block = |side| {
        Slots::that(|slot| slot.touches(hold.source(side)) && !slot.touches(hold.source(Face::U)))
    };
    let blocks = [Face::L, Face::R].map(block);
    let standing = |made| {
        blocks
            .iter()
            .filter(|&&block| solve.has(made, block))
            .count()
    };
    let ends = [1, 2].map(|count| solve.first(line, |made| standing(made) >= count));
    let blocks = [SolvePart::FirstBlock, SolvePart::SecondBlock]
        .into_iter()
        .zip(ends.into_iter().flatten());
    [(SolvePart::EoLine, line)]
        .into_iter()
        .chain(blocks)
        .collect()
}

/// Joins OLL and PLL where PLL takes a turn at most, as many solve ZZ's last layer in one look.
fn last_layer(solve: &TracedSolve, ends: &[(SolvePart, usize)]) -> Vec<(SolvePart, usize)> {
    match *ends {
        [(_, oriented), (_, solved)] if solve.turns(oriented, solved) <= 1 => {
            vec![(SolvePart::LastLayer, solved)]
        }
        _ => ends.to_vec(),
    }
}
