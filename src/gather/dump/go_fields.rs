//! The objects under `Items` in the `cluster-info dump` of an old kubectl. It printed its internal types, which have
//! Go's field names (`Spec`, `PodIP`), no kind, and their metadata at the top.

use serde_json::{Map, Value};

use crate::facts::KINDS;

/// The fields whose keys are the user's own, and must keep their case.
const MAPS: [&str; 10] = [
    "labels",
    "annotations",
    "nodeSelector",
    "matchLabels",
    "limits",
    "requests",
    "capacity",
    "allocatable",
    "data",
    "hard",
];

/// The object as the API would send it. `None` if it is not in the old form.
pub fn converted(json: &[u8]) -> Option<Vec<u8>> {
    let object: Map<String, Value> = serde_json::from_slice(json).ok()?;
    if !object.contains_key("Spec") && !object.contains_key("InvolvedObject") {
        return None;
    }
    let kind = kind_of(&object);
    let mut object = convert(Value::Object(object));
    if let Some(kind) = kind {
        object["kind"] = kind.into();
    }
    serde_json::to_vec(&object).ok()
}

/// Pods and Events are left to be known by their shape.
fn kind_of(object: &Map<String, Value>) -> Option<&'static str> {
    let plural = object.get("selfLink")?.as_str()?.rsplit('/').nth(1)?;
    KINDS.iter().find(|kind| kind.plural == plural).map(|kind| kind.name)
}

fn convert(value: Value) -> Value {
    match value {
        Value::Array(items) => items.into_iter().map(convert).collect(),
        Value::Object(fields) => Value::Object(convert_fields(fields)),
        other => other,
    }
}

fn convert_fields(fields: Map<String, Value>) -> Map<String, Value> {
    let has_metadata = fields.contains_key("Spec") || fields.contains_key("InvolvedObject");
    let (mut converted, mut metadata) = (Map::new(), Map::new());
    for (key, value) in fields {
        let name = json_name(&key);
        if has_metadata && name == key && name != "kind" && name != "apiVersion" {
            metadata.insert(name, value);
        } else if MAPS.contains(&name.as_str()) {
            converted.insert(name, value);
        } else {
            converted.insert(name, convert(value));
        }
    }
    if has_metadata {
        converted.insert("metadata".into(), Value::Object(metadata));
    }
    converted
}

/// `PodIP` is `podIP`, `HTTPGet` is `httpGet`, and `UID` is `uid`.
fn json_name(go_name: &str) -> String {
    let capitals = go_name.bytes().take_while(u8::is_ascii_uppercase).count();
    let first_word = if capitals > 1 && capitals < go_name.len() { capitals - 1 } else { capitals };
    go_name[..first_word].to_ascii_lowercase() + &go_name[first_word..]
}
