//! What can be examined, each with the rules that name its causes. No rule imports the pipeline.

pub mod pod;
pub mod unknown;
pub mod workload;
