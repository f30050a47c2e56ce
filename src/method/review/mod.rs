//! Splits a solve into stages by the states that its cube passes through.

mod cfop;
mod report;
mod roux;
mod split;
mod zz;

pub(crate) use report::{Review, ReviewedStage, review};
pub(crate) use split::Part;
