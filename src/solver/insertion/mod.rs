//! Insertions are algorithms that go into a skeleton, solve the pieces that it leaves, and cancel
//! as many of its moves as they can.
//!
//! At each point of a skeleton those pieces are one case. `tables` has the short algorithms for
//! up to six pieces, which the build script finds by meeting in the middle.
//! [`search`] tries them at every point, both in the skeleton and in what [`slices`] makes of it.
//! [`placing`] says where the best go in the skeleton as it was written.

mod centres;
mod pieces;
mod placing;
mod search;
mod slices;
#[cfg(test)]
mod tests;

pub(crate) use placing::{Finish, Insertion, finish};
