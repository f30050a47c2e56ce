//! Every solution of a whole cube that has exactly so many face turns: one depth of IDA*.
//!
//! # Bounds
//!
//! A pruning table forgets most of a cube, and records how many moves the rest needs. What a move
//! does to that rest depends on the rest alone, so no solution is shorter than the table says.
//! `bounds` says which tables are asked when. All but the optimal solver's, in `large`, need no
//! file.
//!
//! A cube needs as many moves when it is held along another axis, and as many as its inverse. That
//! makes six *views*, each with a safe bound. A position is cut off if any of them exceeds the
//! moves left.
//!
//! A view whose bound equals the moves left is *tight*. A turn of U or D takes the table's goal to
//! itself, so a solution that ended with one would have been at that goal a move earlier, which a
//! tight view rules out. It thus closes its axis for the last move, or for the first if it is a
//! view of the inverse; `findings` has this. The search goes on from whichever end has fewer moves
//! open. Both tricks are from Tomas Rokicki's nxopt, and Andrew Skalski's vcube and Sebastiano
//! Tronto's nissy showed how far they carry.
//!
//! # The search
//!
//! The time goes in waiting for memory. So `batch` expands many positions together and asks for all
//! their entries before it reads any, as vcube prefetches; `coordinates` updates all six views by
//! one vector sum; and `search` shares the first moves among the threads, the likeliest first.

mod batch;
mod bounds;
mod coordinates;
mod corners;
mod findings;
mod large;
mod search;

pub(super) use large::{COSETS, Coset, LargeTable};
pub(super) use search::ExactSearch;
