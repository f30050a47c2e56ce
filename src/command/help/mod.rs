//! What `help COMMAND` says of each command.

pub(super) mod learning;
pub(super) mod playing;
pub(super) mod program;
pub(super) mod solving;
pub(super) mod speed;
pub(super) mod studying;
pub(super) mod timing;
