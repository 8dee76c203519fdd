//! The part of a status that says what is wrong, and the forms in which an earlier one is kept.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::step::Step;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct Explanation {
    /// Warning or Info.
    pub severity: String,
    /// How far the pod got.
    pub stage: String,
    /// What was wrong at that stage.
    pub cause: String,
    /// Confirmed, Likely or Unknown.
    pub confidence: String,
    /// The container at fault.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub container: String,
    /// What to go and fix.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub culprit: Option<Culprit>,
    /// The answer in one line.
    pub summary: String,
    /// The numbers and the reasoning.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub details: Vec<String>,
    /// What to do.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub steps: Vec<Step>,
    /// Causes that look alike and that the evidence excludes.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub ruled_out: Vec<RuledOut>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Progress {
    /// The stage that the pod has reached since it was stuck.
    pub stage: String,
    /// The whole summary that it was stuck with.
    pub summary: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Culprit {
    /// A Kubernetes kind, or Registry.
    pub kind: String,
    /// The object's name, or the registry's host.
    pub name: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct RuledOut {
    /// The cause that it is not.
    pub cause: String,
    /// The evidence against it.
    pub because: String,
}
