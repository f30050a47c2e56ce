//! Exit statuses.

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Status {
    Success = 0,
    /// A faulty or unsolved line, or a failed read or write.
    Failure = 1,
    BadUsage = 2,
}
