//! Reads text as tokens and those as an [`Algorithm`](algorithm::Algorithm).

pub(super) mod algorithm;
pub(super) mod brackets;
pub(super) mod causes;
pub(super) mod lexer;
pub(super) mod measure;
pub(super) mod parser;
pub(super) mod plain;
pub(super) mod script;
pub(super) mod stamps;
#[cfg(test)]
mod tests;
pub(super) mod written;
