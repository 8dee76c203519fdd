//! The frozen clusters in this folder: their right answers, their exact output, and the manual's samples.
//! See README.md here.

mod answers;
mod samples;
mod snapshots;
mod support;
