//! Pods as a Service sees them. Replicas are counted together, so that a namespace is small whatever its size.

use super::Labels;

/// The unfinished pods of a namespace that have the same labels and ports.
#[derive(Clone, Debug)]
pub struct PodGroup {
    pub labels: Labels,
    /// Each container port's name, which may be empty, and number.
    pub ports: Vec<(String, i64)>,
    /// The name of the first of them.
    pub example: String,
    pub total: usize,
    pub ready: usize,
}
