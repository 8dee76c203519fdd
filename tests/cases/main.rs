//! The frozen clusters in this folder: their right answers, their exact output, their commands, and the manual's
//! samples. See README.md here.

#[path = "../support/mod.rs"]
mod harness;

mod answers;
mod commands;
mod replica;
mod samples;
mod snapshots;
mod support;
