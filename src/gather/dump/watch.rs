//! The output of `kubectl get --watch --output-watch-events`, reduced to the objects that exist at its end.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;

#[derive(Deserialize)]
struct Change<'a> {
    r#type: ChangeType,
    #[serde(borrow)]
    object: &'a RawValue,
}

#[derive(Deserialize)]
#[serde(rename_all = "UPPERCASE")]
enum ChangeType {
    Added,
    Modified,
    Deleted,
    Bookmark,
    Error,
}

#[derive(Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(default)]
struct Identity {
    kind: String,
    metadata: Place,
}

#[derive(Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(default)]
struct Place {
    namespace: String,
    name: String,
}

/// The last copy of each object, as JSON with its line.
#[derive(Default)]
pub struct Watched(BTreeMap<Identity, (String, u64)>);

impl Watched {
    /// Applies the document if it is one change of a watch, and says whether it is.
    pub fn apply(&mut self, json: &[u8], line: u64) -> serde_json::Result<bool> {
        let change: Change = match serde_json::from_slice(json) {
            Ok(change) => change,
            Err(error) if error.is_syntax() && begins_as_a_change(json) => return Err(error),
            Err(_) => return Ok(false),
        };
        let identity: Identity = serde_json::from_str(change.object.get())?;
        match change.r#type {
            ChangeType::Bookmark | ChangeType::Error => {}
            // An Event is deleted when it expires, and what it said is still true.
            ChangeType::Deleted if identity.kind != "Event" => _ = self.0.remove(&identity),
            _ => _ = self.0.insert(identity, (change.object.get().to_owned(), line)),
        }
        Ok(true)
    }

    pub fn into_objects(self) -> impl Iterator<Item = (String, u64)> {
        self.0.into_values()
    }
}

fn begins_as_a_change(json: &[u8]) -> bool {
    let start = &json[..json.len().min(64)];
    [&b"\"ADDED\""[..], b"\"MODIFIED\"", b"\"DELETED\""].iter().any(|word| memchr::memmem::find(start, word).is_some())
}
