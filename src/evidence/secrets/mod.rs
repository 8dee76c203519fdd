//! The ways in which a secret shows itself in text. Each finder returns where the secrets are, and changes nothing.
//! A finder takes time in proportion to the text: it looks a bounded way around a match, or consumes what it read.

pub mod commands;
pub mod escapes;
pub mod lists;
pub mod names;
pub mod phrases;
pub mod prose;
pub mod protocols;
pub mod scan;
#[cfg(test)]
mod tests;
pub mod tokens;
pub mod urls;
pub mod values;
