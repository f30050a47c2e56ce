//! Kociemba's two-phase method.
//!
//! Phase 1 untwists the corners, unflips the edges and brings the middle-layer edges into their
//! layer. Phase 2 solves the rest with `U D R2 L2 F2 B2`, which keep all that. Short totals come
//! from trying phase 1 solutions by the thousand, shortest first, against a shrinking bound.
//!
//! ```text
//!  the cube ──phase 1──▶ ⟨U, D, R2, L2, F2, B2⟩ ──phase 2──▶ ──pre-moves──▶ solved
//!            `Phase1Coord`                         `Phase2Coord`
//! ```
//!
//! A table of every phase 1 distance would take 35 MB. But a search only ever asks whether the
//! goal is within so many turns, and most positions are far away. So each phase keeps Bloom
//! filters of the positions near its goal, up to symmetry: within 0 to 8 turns for phase 1, and
//! 0 to 9 for phase 2. A false "yes" wastes a few look-ups, and there is never a false "no".
//! In its last five turns, phase 1 reads the `move_filter` instead, which names the moves to make.

mod cosets;
mod search;
mod solve;
#[cfg(test)]
mod tests;
mod view;

pub use solve::{Effort, solve};
pub(crate) use solve::{Lengths, improve, solve_between, solve_watched};
