//! This module has the words and the codes for the errors of the layers above.

pub(crate) mod codes;

pub(crate) mod diagnosis;
pub(crate) mod files;
pub(crate) mod notation;
pub(crate) mod pasted;
