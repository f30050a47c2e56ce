//! The build script: makes the solver's tables, so that the program starts with them in place.

#![expect(
    dead_code,
    unused_imports,
    reason = "this borrows the program's modules, and needs only part of each"
)]

#[path = "../../cube/mod.rs"]
pub mod cube;
#[path = "../../notation/mod.rs"]
pub mod notation;
#[path = "../../pieces/mod.rs"]
pub mod pieces;

#[path = "../coset.rs"]
mod coset;
#[path = "../filter.rs"]
mod filter;
#[path = "../order.rs"]
mod order;
#[path = "../position.rs"]
mod position;
#[path = "../signposts.rs"]
mod signposts;
#[path = "../symmetry.rs"]
mod symmetry;
#[path = "../tables.rs"]
mod tables;
#[path = "../turns.rs"]
mod turns;

mod flood;
mod posting;
mod tabulate;

use std::path::PathBuf;
use std::{env, fs, io, thread};

/// The tables are built by value, which is too much for some systems' main thread.
const STACK_BYTES: usize = 32 << 20;

fn main() -> io::Result<()> {
    // Cargo reruns a build script whenever it has to recompile it, which is all that is needed.
    println!("cargo::rerun-if-changed=src/solver/build/main.rs");
    let worker = thread::Builder::new().stack_size(STACK_BYTES);
    let outcome = worker.spawn(write_tables)?.join();
    outcome.map_err(|_| io::Error::other("building the tables failed"))?
}

fn write_tables() -> io::Result<()> {
    let folder = PathBuf::from(env::var("OUT_DIR").map_err(io::Error::other)?);
    let (tables, images) = tabulate::tables();
    let phase_1 = flood::filters(&tables, |coset, s| images.coset(coset, s, &tables));
    let phase_2 = flood::filters(&tables, |order, s| images.order(order, s, &tables));
    fs::write(folder.join("tables.rs"), format!("{tables:?}"))?;
    fs::write(folder.join("signposts"), posting::signposts(&tables))?;
    fs::write(folder.join("phase_1"), phase_1)?;
    fs::write(folder.join("phase_2"), phase_2)
}
