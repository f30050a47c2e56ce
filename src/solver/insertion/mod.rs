//! Insertions: algorithms that go into a skeleton, solve the pieces that it leaves, and cancel as
//! many of its moves as they can.
//!
//! At each point of a skeleton those pieces are one case. [`table`] has the short algorithms for
//! up to six pieces, which the build script finds by meeting in the middle (`generate.rs`).
//! [`search`] tries them at every point, and [`placing`] says where the best go in the skeleton as
//! it was written.

mod case;
mod placing;
mod run;
mod search;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use placing::{Finish, Insertion, finish};
