//! The words and pictures for a method's steps, and the pages of `help method`.

pub(crate) mod cases;
pub(crate) mod lesson;
pub(crate) mod pages;
mod rules;
mod stages;
#[cfg(test)]
mod tests;
