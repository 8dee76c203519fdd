//! What must be said of every cause, beside its rule. No field has a default, so none can be forgotten.

use super::changes::field::Field;
use crate::api::Stage;

pub struct Description {
    pub stages: &'static [Stage],
    /// One sentence. It also stands in for a summary that may no longer be shown.
    pub meaning: &'static str,
    /// For docs/causes.md: the evidence that the rule goes by.
    #[cfg_attr(not(test), expect(dead_code))]
    pub recognised: &'static str,
    /// For docs/causes.md.
    #[cfg_attr(not(test), expect(dead_code))]
    pub fix: &'static str,
    /// A rollout can be blamed for this cause only if it changed one of these.
    pub fitting_fields: &'static [Field],
    /// At least one for each of its stages. The tests in `tests/causes.rs` run them.
    #[cfg(test)]
    pub examples: fn() -> Vec<crate::engine::tests::examples::Example>,
}
