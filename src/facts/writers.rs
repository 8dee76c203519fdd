//! Which tools have written a workload's pod template, and when, from `managedFields`.

use serde::{Deserialize, Deserializer, de::IgnoredAny};

use crate::time::Time;

/// Empty for an object with no template, and in files that kubectl saved without `--show-managed-fields`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TemplateWriters(Box<[Writer]>);

#[derive(Clone, Debug, PartialEq)]
pub struct Writer {
    /// A tool, such as `helm` or `kubectl-edit`.
    pub manager: String,
    /// Of its last write to any field of the object.
    pub time: Time,
}

impl TemplateWriters {
    /// All of them, where several wrote in the same second.
    pub fn latest(&self) -> impl Iterator<Item = &Writer> {
        let latest = self.0.iter().map(|writer| writer.time).max();
        self.0.iter().filter(move |writer| Some(writer.time) == latest)
    }
}

#[derive(Deserialize)]
struct Entry {
    manager: Option<String>,
    time: Option<String>,
    #[serde(rename = "fieldsV1")]
    fields: Option<ObjectFields>,
}

#[derive(Deserialize)]
struct ObjectFields {
    #[serde(rename = "f:spec")]
    spec: Option<SpecFields>,
}

#[derive(Deserialize)]
struct SpecFields {
    #[serde(rename = "f:template")]
    template: Option<IgnoredAny>,
}

impl<'de> Deserialize<'de> for TemplateWriters {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let writer = |entry: Entry| {
            entry.fields?.spec?.template?;
            Some(Writer { manager: entry.manager?, time: entry.time?.parse().ok()? })
        };
        Ok(Self(Vec::<Entry>::deserialize(deserializer)?.into_iter().filter_map(writer).collect()))
    }
}
