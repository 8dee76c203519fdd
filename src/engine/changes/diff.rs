//! Compares two pod specs field by field, with list items by name: `containers[app].env[MODE]`.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use crate::{
    api::Change,
    evidence::{Redactor, is_sensitive_name},
    facts::PodSpec,
};

pub fn diff(before: &PodSpec, after: &PodSpec, redactor: &Redactor) -> Vec<Change> {
    if before == after {
        return Vec::new();
    }
    // The old revision's secrets are not among the pod's own.
    let redactor = redactor.clone().hiding_secrets_of(before).hiding_secrets_of(after);
    let (before, after) = (fields(before), fields(after));
    let changed = before.keys().chain(after.keys()).filter(|field| before.get(*field) != after.get(*field));
    let change = |field: &String| {
        let variable = field.strip_suffix(']').and_then(|it| it.rsplit_once(".env[")).map(|(_, name)| name);
        let show = |value: Option<&String>| match value {
            Some(_) if variable.is_some_and(is_sensitive_name) => "(hidden)".to_owned(),
            Some(value) => redactor.clean(value),
            None => String::new(),
        };
        Change { field: field.clone(), from: show(before.get(field)), to: show(after.get(field)) }
    };
    changed.collect::<BTreeSet<_>>().into_iter().map(change).collect()
}

fn fields(spec: &PodSpec) -> BTreeMap<String, String> {
    let mut fields = BTreeMap::new();
    flatten(String::new(), &serde_json::to_value(spec).unwrap_or_default(), &mut fields);
    fields
}

/// In these fields zero and false are choices. Elsewhere they stand for a field that was left out.
fn is_optional(path: &str) -> bool {
    ["runAsUser", "runAsNonRoot", "fsGroup", "terminationGracePeriodSeconds"].iter().any(|it| path.ends_with(it))
}

fn flatten(path: String, value: &Value, fields: &mut BTreeMap<String, String>) {
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    match value {
        Value::Object(object) => {
            let is_item = path.ends_with(']');
            for (key, value) in
                object.iter().filter(|(key, _)| !(is_item && *key == "name" && !path.contains(".volumeMounts[")))
            {
                let child = match key.as_str() {
                    "value" if path.contains(".env[") => path.clone(),
                    _ if path.is_empty() => key.clone(),
                    _ => format!("{path}.{key}"),
                };
                if key != "mountPath" {
                    flatten(child, value, fields);
                }
            }
        }
        Value::Array(items) if items.iter().any(Value::is_object) => {
            for (place, item) in items.iter().enumerate() {
                let key = ["mountPath", "name", "key", "topologyKey"]
                    .iter()
                    .find_map(|key| item[key].as_str().filter(|it| !it.is_empty()));
                let (child, known) =
                    (format!("{path}[{}]", key.map_or(place.to_string(), str::to_owned)), fields.len());
                flatten(child.clone(), item, fields);
                // An item that has only a name, such as a pull secret, is still there or not.
                if fields.len() == known {
                    fields.insert(child, key.unwrap_or("set").to_owned());
                }
            }
        }
        Value::Array(items) if !items.is_empty() => {
            drop(fields.insert(path, items.iter().map(text).collect::<Vec<_>>().join(" ")))
        }
        Value::Array(_) | Value::Null => {}
        _ if (*value == "" || *value == 0 || *value == false) && !is_optional(&path) => {}
        _ => drop(fields.insert(path, text(value))),
    }
}
