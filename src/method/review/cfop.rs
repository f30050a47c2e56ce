//! Whether a solve is CFOP on some colour, and where its stages end.

use super::split::{Part, Solve, Split};
use crate::cube::{Color, Cube, Rotation};
use crate::cubie::CubieCube;
use crate::method::f2l::F2l;
use crate::method::stage::{Advance, Stage};
use crate::search::coordinate::flip;
use crate::search::unwatched;
use crate::solver::steps::{Query, StepKind, find};

/// A cross that brings two pairs with it is planned whole. A longer one is block building.
const LONGEST_DOUBLE_XCROSS: usize = 14;

/// A cross that is longer than the shortest by more, and orients the edges, does so on purpose.
const MOST_SPARE_CROSS_MOVES: usize = 6;

/// Of the colours that fit, the one whose cross comes first.
pub(super) fn split(solve: &Solve) -> Option<Split> {
    let splits = Color::ALL.map(|bottom| stages(solve, bottom));
    let fitting = splits
        .into_iter()
        .flatten()
        .filter(|split| is_cfop(solve, split));
    fitting.min_by_key(|split| split.ends[0].1)
}

fn work(cube: &Cube, bottom: Color) -> F2l {
    F2l::of(cube, cube.face_of(bottom))
}

fn stages(solve: &Solve, bottom: Color) -> Option<Split> {
    let pairs = |made: usize| work(&solve.cubes[made], bottom).pairs;
    let mut made = solve.first(0, |cube| work(cube, bottom).cross_edges == 4)?;
    let mut ends = vec![(Part::Cross(pairs(made)), made)];
    while let Some(next) = solve.first(made, |cube| work(cube, bottom).pairs > pairs(made)) {
        ends.push((Part::Pair(pairs(next)), next));
        made = next;
    }
    let stage = |cube: &Cube| Advance::of(cube, cube.face_of(bottom)).stage;
    let oriented = solve.first(made, |cube| stage(cube) >= Stage::CornerPlaces);
    let solved = solve.first(made, Cube::is_solved);
    ends.extend(oriented.map(|made| (Part::Oll, made)));
    ends.extend(solved.map(|made| (Part::Pll, made)));
    let left = None;
    Some(Split { bottom, left, ends })
}

/// Any solve has a cross and four pairs by its end. CFOP has the cross early, and adds pairs.
fn is_cfop(solve: &Solve, split: &Split) -> bool {
    let pair_stages = split
        .ends
        .iter()
        .filter(|end| matches!(end.0, Part::Pair(_)))
        .count();
    match split.ends[0] {
        // Practice from a scramble that has the cross.
        (_, 0) if pair_stages < 2 => solve.turns(0, solve.moves.len()) > 2 && split.ends.len() > 1,
        (Part::Cross(2..), made) if solve.turns(0, made) > LONGEST_DOUBLE_XCROSS => false,
        _ => pair_stages >= 2 && !is_layer_by_layer(solve, split) && !is_zz(solve, split),
    }
}

/// Three corners stand without their edges.
fn is_layer_by_layer(solve: &Solve, split: &Split) -> bool {
    solve.cubes.iter().any(|cube| {
        let corners = Stage::FirstCorners.done(cube.face_of(split.bottom), cube);
        let work = work(cube, split.bottom);
        work.cross_edges == 4 && corners >= work.pairs + 3
    })
}

/// The edges are oriented after the cross, and that cost it moves: any, if they stay oriented.
fn is_zz(solve: &Solve, split: &Split) -> bool {
    let is_oriented = |cube: &Cube| {
        let holds = Rotation::around(cube.face_of(split.bottom));
        holds
            .iter()
            .any(|hold| flip(&CubieCube::of(&cube.after(hold.moves()))) == 0)
    };
    let shortest_cross = || {
        let query = Query::new(StepKind::Cross, solve.cubes[0], Some(split.bottom), Some(1));
        find(&query, &mut unwatched).map_or(0, |found| found[0].moves.len())
    };
    let cubes = split.ends.iter().map(|&(_, made)| &solve.cubes[made]);
    let spare = match cubes.take_while(|cube| is_oriented(cube)).count() {
        0 => return false,
        stages if stages == split.ends.len() => 1,
        _ => MOST_SPARE_CROSS_MOVES,
    };
    solve.turns(0, split.ends[0].1) > shortest_cross() + spare
}
