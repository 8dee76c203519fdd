//! The spec and the status of one described container, as the API's JSON.

use percent_encoding::percent_decode_str;
use serde_json::{Map, Value, json};

use super::outline::Field;
use crate::pattern::{groups, regex};

pub fn spec(container: Field) -> Value {
    let entries = |key| container.get(key).entries();
    json!({
        "name": container.key,
        "image": container.get("Image").value,
        "command": Vec::from_iter(entries("Command")),
        "args": Vec::from_iter(entries("Args")),
        "ports": ports(container),
        "resources": resources(container),
        "livenessProbe": probe(container.get("Liveness").value),
        "readinessProbe": probe(container.get("Readiness").value),
        "startupProbe": probe(container.get("Startup").value),
        "envFrom": Vec::from_iter(entries("Environment Variables from").filter_map(env_source)),
        "env": Vec::from_iter(container.get("Environment").children().map(variable)),
        "volumeMounts": Vec::from_iter(entries("Mounts").filter_map(mount)),
    })
}

/// `None` until the kubelet has reported on it.
pub fn status(container: Field) -> Option<Value> {
    Some(json!({
        "name": container.key,
        "imageID": container.get("Image ID").value,
        "state": state(container.find("State")?),
        "lastState": state(container.get("Last State")),
        "ready": container.get("Ready").value == "True",
        "restartCount": container.get("Restart Count").number(),
    }))
}

/// The limits and requests under a container, or under the pod's own `Resources`.
pub fn resources(parent: Field) -> Value {
    let quantities = |key| Map::from_iter(parent.get(key).children().map(|it| (it.key.to_owned(), it.value.into())));
    json!({"limits": quantities("Limits"), "requests": quantities("Requests")})
}

fn state(state: Field) -> Value {
    match state.value {
        "Running" => json!({"running": {"startedAt": state.get("Started").time()}}),
        "Waiting" => json!({"waiting": {"reason": state.get("Reason").value}}),
        "Terminated" => json!({"terminated": {
            "reason": state.get("Reason").value,
            "message": state.get("Message").value,
            "exitCode": state.get("Exit Code").number(),
            "signal": state.get("Signal").number(),
            "startedAt": state.get("Started").time(),
            "finishedAt": state.get("Finished").time(),
        }}),
        _ => Value::Null,
    }
}

/// From `8080/TCP (http), 53/UDP`, and the host ports in the same order. Older versions print no names.
fn ports(container: Field) -> Vec<Value> {
    let list = |one, several| {
        let entries = container.find(one).unwrap_or_else(|| container.get(several)).value.split(", ");
        entries.filter_map(|entry| groups::<3>(regex!(r"^(\d+)/(\w+)(?: \((\S+)\))?"), entry))
    };
    let mut host_ports = list("Host Port", "Host Ports").map(|[number, ..]| number.parse::<u16>().ok());
    let port = |[number, protocol, name]: [&str; 3]| {
        let (number, host_port) = (number.parse::<u16>().ok(), host_ports.next().flatten());
        json!({"name": name, "containerPort": number, "hostPort": host_port, "protocol": protocol})
    };
    list("Port", "Ports").map(port).collect()
}

/// From `http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3`.
fn probe(text: &str) -> Option<Value> {
    let form =
        regex!(r"(?s)^(\S+) (.*?) ?delay=(\d+)s timeout=(\d+)s period=(\d+)s #success\w*=(\d+) #failure\w*=(\d+)");
    let [handler, target, numbers @ ..] = groups::<7>(form, text)?;
    let [delay, timeout, period, successes, failures] = numbers.map(|it| it.parse::<u32>().ok());
    let mut probe = json!({
        "initialDelaySeconds": delay, "timeoutSeconds": timeout, "periodSeconds": period,
        "successThreshold": successes, "failureThreshold": failures,
    });
    let port = || target.split(' ').next().and_then(|address| address.rsplit(':').next());
    match handler {
        "http-get" => probe["httpGet"] = http_target(target).into(),
        "tcp-socket" => probe["tcpSocket"] = json!({"port": port()}),
        "grpc" => probe["grpc"] = json!({"port": port()}),
        // Where one argument ends and the next begins is not shown.
        "exec" => probe["exec"] = json!({"command": [target.strip_prefix('[').and_then(|it| it.strip_suffix(']'))?]}),
        _ => {}
    }
    Some(probe)
}

/// No URL parser takes it: the host is empty, and the port can be a name.
fn http_target(url: &str) -> Option<Value> {
    let [scheme, port, path] = groups(regex!(r"^(\w+)://[^/]*:([\w-]+)(.*)$"), url)?;
    let path = percent_decode_str(path).decode_utf8().unwrap_or(path.into());
    Some(json!({"scheme": scheme.to_uppercase(), "port": port, "path": path}))
}

fn variable(variable: Field) -> Value {
    let reference = regex!(r"^<set to the key '(.*)' (in secret|of config map) '(.*)'>");
    let is_from_the_pod = regex!(r"\((v1:\S+|(limits|requests)\.\S+)\)$").is_match(variable.value);
    match groups(reference, variable.value) {
        Some([key, source, name]) => {
            let source = if source == "in secret" { "secretKeyRef" } else { "configMapKeyRef" };
            json!({"name": variable.key, "valueFrom": {source: {"name": name, "key": key}}})
        }
        None if is_from_the_pod => json!({"name": variable.key, "valueFrom": {}}),
        None => json!({"name": variable.key, "value": Vec::from_iter(variable.entries()).join("\n")}),
    }
}

fn env_source(entry: &str) -> Option<Value> {
    let [name, kind] = groups(regex!(r"^(\S+)\s+(ConfigMap|Secret)\b"), entry)?;
    let source = if kind == "Secret" { "secretRef" } else { "configMapRef" };
    Some(json!({source: {"name": name}}))
}

fn mount(entry: &str) -> Option<Value> {
    let [path, name, mode, sub_path] = groups(regex!(r#"^(.+) from (\S+) \((r[ow])(?:,path="(.*)")?\)$"#), entry)?;
    Some(json!({"mountPath": path, "name": name, "readOnly": mode == "ro", "subPath": sub_path}))
}
