//! One described volume, as the API's JSON.

use serde_json::{Value, json};

use super::outline::Field;

pub fn volume(volume: Field) -> Value {
    let text = |key| volume.get(key).value;
    let (source, fields) = match text("Type").split(' ').next().unwrap_or_default() {
        "ConfigMap" => ("configMap", json!({"name": text("Name")})),
        "Secret" => ("secret", json!({"secretName": text("SecretName")})),
        "PersistentVolumeClaim" => ("persistentVolumeClaim", json!({"claimName": text("ClaimName")})),
        "HostPath" => ("hostPath", json!({"path": text("Path"), "type": text("HostPathType")})),
        "EmptyDir" => ("emptyDir", json!({"sizeLimit": text("SizeLimit")})),
        "EphemeralVolume" => ("ephemeral", json!({})),
        "Projected" => ("projected", json!({"sources": Vec::from_iter(volume.children().filter_map(projected))})),
        _ => return json!({"name": volume.key}),
    };
    json!({"name": volume.key, source: fields})
}

fn projected(source: Field) -> Option<Value> {
    match source.key {
        "ConfigMapName" => Some(json!({"configMap": {"name": source.value}})),
        "SecretName" => Some(json!({"secret": {"name": source.value}})),
        _ => None,
    }
}
