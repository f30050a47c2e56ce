//! The build script makes the solvers' tables, so that the program starts with them in place.
//!
//! It borrows the cube, the cubies and the table code. A change to any other file leaves the
//! tables as they are.

#![expect(
    dead_code,
    unused_imports,
    reason = "this borrows the program's modules, and needs only part of each"
)]

/// The tables need these files of the program.
#[path = "../.."]
pub mod borrowed {
    pub mod cube;
    pub mod cubie;
    pub(crate) mod tables {
        pub(crate) mod axis_turn;
        pub(crate) mod bloom;
        pub(crate) mod coordinate;
        pub(crate) mod effect;
        pub(crate) mod flood;
        pub(crate) mod hardware;
        pub(crate) mod move_filter;
        pub(crate) mod moves;
        pub(crate) mod phases;
        pub(crate) mod symmetry;
    }
}

mod filters;
mod insertions;

mod tabulate;

use std::path::{Path, PathBuf};
use std::{env, fs, io, thread};

use borrowed::{cube, cubie, tables};
use filters::{build_move_filter, filters};
use tables::phases::{Phase1Coord, Phase2Coord, corner_rank};
use tables::symmetry::Lowest;

/// The tables are built by value, which is too much for some systems' main thread.
const STACK_BYTES: usize = 32 << 20;

fn main() -> io::Result<()> {
    // Cargo reruns a build script whenever it has to recompile it, which is all that is needed.
    println!("cargo::rerun-if-changed=src/tables/build/main.rs");
    let folder = &PathBuf::from(env::var("OUT_DIR").map_err(io::Error::other)?);
    thread::scope(|scope| {
        let worker = thread::Builder::new().stack_size(STACK_BYTES);
        let two_phase = worker.spawn_scoped(scope, || write_two_phase(folder))?;
        write_insertions(folder)?;
        two_phase
            .join()
            .map_err(|_| io::Error::other("building the tables failed"))?
    })
}

fn write_insertions(folder: &Path) -> io::Result<()> {
    let [cases, algorithms] = insertions::tables();
    fs::write(folder.join("insertion_effects"), cases)?;
    fs::write(folder.join("insertions"), algorithms)
}

fn write_two_phase(folder: &Path) -> io::Result<()> {
    let corners = tabulate::Permutations::new();
    let tables = tabulate::tables(&corners);
    let twists = tables.twist_images.map(Lowest::of);
    let phase_1 = filters(&tables, |coord: Phase1Coord| {
        twists[usize::from(coord.twist)]
    });
    let phase_2 = filters(&tables, |coord: Phase2Coord| {
        corners.lowest[corner_rank(coord.corners, &tables.corner_ranks)]
    });
    // The derived `Debug` form of arrays, integers and structures is a Rust expression.
    fs::write(folder.join("tables.rs"), format!("{tables:?}"))?;
    fs::write(folder.join("move_filter"), build_move_filter(&tables))?;
    fs::write(folder.join("phase_1"), phase_1)?;
    fs::write(folder.join("phase_2"), phase_2)
}
