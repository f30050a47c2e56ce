//! Solutions that are proven shortest, by IDA* with one large pruning table.
//!
//! # The coordinate
//!
//! A pruning table forgets most of a cube, and records how many moves the rest needs. This one
//! keeps what Tomas Rokicki's nxopt keeps, which is Herbert Kociemba's phase 1 and a little more:
//!
//! ```text
//!  corners: twist (2,187) × which are in the U layer (70) ─ 16 symmetries ─▶ 9,930 rows
//!  edges:   which are in the E slice (495) × the other eight's flips (256) ─▶ a row's entries
//! ```
//!
//! The 16 symmetries that keep the U-D axis upright change no distance, so of corners that are
//! images of each other only one has a row, and the edges are looked at through the same symmetry.
//! That reduction is Kociemba's too. `corners` and `edges` have the two halves.
//!
//! # The entries
//!
//! Nearly all of the 1,258,329,600 values are 9, 10 or 11 moves from solved, so two bits do for each:
//!
//! ```text
//!  code        3           2    1    0
//!  distance    8 or less   9    10   11 or more
//!  bound       0           9    10   11
//! ```
//!
//! The 8 is the *base*. Code 3 says nothing, so with 8 moves left the search hands over to the
//! small built-in tables of `two_phase/near`. `build` fills the table, `file` keeps it with all that
//! gives its entries their meaning, and `loader` does either when it is first needed.
//!
//! # Why the bound is safe
//!
//! What a move does to the coordinate depends on the coordinate alone. So any solution of a cube
//! also takes its coordinate home, and is at least as long as the table's distance, which an entry
//! never overstates. A cube needs as many moves when it is held along another axis, and as many as
//! its inverse. That makes six *views*, each with a safe bound; a position is cut off if any of them
//! exceeds the moves left.
//!
//! A view whose bound equals the moves left is *tight*. A turn of U or D takes the goal's coordinate
//! to itself, so a solution that ended with one would have had the coordinate home a move earlier,
//! which a tight view rules out. It thus closes its axis for the last move, or for the first if it
//! is a view of the inverse; `findings` has this. The search goes on from whichever end has fewer
//! moves open. Both tricks are nxopt's, and Andrew Skalski's vcube and Sebastiano Tronto's nissy
//! showed how far they carry.
//!
//! # The search
//!
//! The time goes in waiting for memory. So `batch` expands many positions together and asks for all
//! their entries before it reads any, as vcube prefetches; `coordinates` updates all six views by
//! one vector sum; and `search` shares the first moves among the threads, the likeliest first.
//!
//! The two-phase search goes first at each length, in `solver`: with a solution of N moves in hand,
//! only N − 1 has to be searched out.

mod batch;
mod build;
mod coordinates;
mod corners;
mod edges;
mod file;
mod findings;
mod frontier;
mod loader;
mod maps;
mod search;
mod solver;
mod table;
#[cfg(test)]
mod tests;

pub use solver::{OptimalError, OptimalSolver};
