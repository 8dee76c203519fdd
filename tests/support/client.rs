//! Blocking JSON calls to the API server, far cheaper than starting kubectl for each poll.

use std::path::Path;
use std::time::Duration;

use kube::config::{Config, KubeConfigOptions, Kubeconfig};
use serde_json::{Value, json};
use tokio::runtime::{Builder, Runtime};

pub struct Client {
    client: kube::Client,
    runtime: Runtime,
}

/// A failed call. `code` is the HTTP status, or 0 if there was no answer.
#[derive(Debug)]
pub struct Refusal {
    pub code: u16,
    pub message: String,
}

impl Client {
    pub fn new(kubeconfig: &Path) -> Self {
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let client = runtime.block_on(async {
            let file = Kubeconfig::read_from(kubeconfig).unwrap();
            let options = KubeConfigOptions::default();
            let mut config = Config::from_custom_kubeconfig(file, &options).await.unwrap();
            config.proxy_url = None;
            config.read_timeout = Some(Duration::from_secs(120));
            kube::Client::try_from(config).unwrap()
        });
        Self { client, runtime }
    }

    /// A `PATCH` is a JSON merge patch.
    pub fn try_call(&self, method: &str, path: &str, body: &Value) -> Result<Value, Refusal> {
        let media = if method == "PATCH" { "merge-patch+json" } else { "json" };
        let body = if body.is_null() { Vec::new() } else { body.to_string().into_bytes() };
        let request = http::Request::builder()
            .method(method)
            .uri(path)
            .header("Content-Type", format!("application/{media}"))
            .body(body)
            .unwrap();
        match self.runtime.block_on(self.client.request_text(request)) {
            Ok(text) => Ok(serde_json::from_str(&text).unwrap_or(Value::String(text))),
            Err(kube::Error::Api(status)) => Err(Refusal { code: status.code, message: status.message }),
            Err(error) => Err(Refusal { code: 0, message: error.to_string() }),
        }
    }

    #[track_caller]
    pub fn call(&self, method: &str, path: &str, body: &Value) -> Value {
        match self.try_call(method, path, body) {
            Ok(answer) => answer,
            Err(refusal) => panic!("{method} {path}: {refusal:?}"),
        }
    }

    #[track_caller]
    pub fn get(&self, path: &str) -> Option<Value> {
        match self.try_call("GET", path, &Value::Null) {
            Ok(object) => Some(object),
            Err(Refusal { code: 404, .. }) => None,
            Err(refusal) => panic!("GET {path}: {refusal:?}"),
        }
    }

    #[track_caller]
    pub fn list(&self, path: &str) -> Vec<Value> {
        serde_json::from_value(self.call("GET", path, &Value::Null)["items"].take()).unwrap()
    }

    #[track_caller]
    pub fn create(&self, object: &Value) -> Value {
        self.call("POST", &collection_of(object), object)
    }

    #[track_caller]
    pub fn patch(&self, path: &str, patch: &Value) -> Value {
        self.call("PATCH", path, patch)
    }

    /// Deletes with no grace period, so that a pod goes without a kubelet's help.
    #[track_caller]
    pub fn delete(&self, path: &str) {
        let options = json!({"gracePeriodSeconds": 0, "propagationPolicy": "Background"});
        self.call("DELETE", path, &options);
    }
}

/// The path that objects like this one are listed and created at.
pub fn collection_of(object: &Value) -> String {
    let version = object["apiVersion"].as_str().expect("an apiVersion");
    let kind = object["kind"].as_str().expect("a kind").to_lowercase();
    let plural = match kind.as_str() {
        "poddiagnosis" => "poddiagnoses".to_owned(),
        "networkpolicy" => "networkpolicies".to_owned(),
        _ if kind.ends_with('s') => format!("{kind}es"),
        _ => format!("{kind}s"),
    };
    let root = if version == "v1" { "api" } else { "apis" };
    match object["metadata"]["namespace"].as_str() {
        Some(namespace) => format!("/{root}/{version}/namespaces/{namespace}/{plural}"),
        None => format!("/{root}/{version}/{plural}"),
    }
}

pub fn path_of(object: &Value) -> String {
    let name = object["metadata"]["name"].as_str().expect("a name");
    format!("{}/{name}", collection_of(object))
}
