//! The commands' functions, grouped as `help` groups them.

pub(super) mod learning;
pub(super) mod playing;
pub(super) mod program;
pub(super) mod real_cube;
pub(super) mod solving;
pub(super) mod speed;
pub(super) mod studying;
pub(super) mod timing;
