//! A namespace for one test, so that tests can share a lab.

use serde_json::{Value, json};

use super::{Lab, eventually};

#[derive(Clone)]
pub struct Namespace<'a> {
    pub lab: &'a Lab,
    pub name: String,
}

/// `Active Run/ApplicationError`: the state, stage and cause of a diagnosis.
pub fn verdict(diagnosis: &Value) -> String {
    let field = |name: &str| diagnosis["status"][name].as_str().unwrap_or("?");
    format!("{} {}/{}", field("state"), field("stage"), field("cause"))
}

impl Lab {
    /// Creates the namespace, ready for pods.
    #[track_caller]
    pub fn namespace(&self, name: &str) -> Namespace<'_> {
        self.create(&json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name}}));
        let namespace = Namespace { lab: self, name: name.to_owned() };
        // Where controllers run, one of them may get there first.
        let account = json!({"metadata": {"name": "default"}});
        if let Err(refusal) = self.try_call("POST", &namespace.path("serviceaccounts"), &account) {
            assert_eq!(refusal.code, 409, "{refusal:?}");
        }
        namespace
    }
}

impl Namespace<'_> {
    /// The API path of `pods`, `deployments/web`, `poddiagnoses/web` and the like.
    pub fn path(&self, resource: &str) -> String {
        let group = match resource.split(['/', '?']).next().unwrap_or_default() {
            "poddiagnoses" => "apis/poddiagnosis.dev/v1alpha1",
            "deployments" | "replicasets" | "statefulsets" | "daemonsets" => "apis/apps/v1",
            "jobs" | "cronjobs" => "apis/batch/v1",
            "leases" => "apis/coordination.k8s.io/v1",
            _ => "api/v1",
        };
        format!("/{group}/namespaces/{}/{resource}", self.name)
    }

    #[track_caller]
    pub fn create(&self, mut object: Value) -> Value {
        object["metadata"]["namespace"] = json!(self.name);
        self.lab.create(&object)
    }

    #[track_caller]
    pub fn get(&self, resource: &str) -> Option<Value> {
        self.lab.get(&self.path(resource))
    }

    #[track_caller]
    pub fn list(&self, resource: &str) -> Vec<Value> {
        self.lab.list(&self.path(resource))
    }

    #[track_caller]
    pub fn patch(&self, resource: &str, patch: Value) -> Value {
        self.lab.patch(&self.path(resource), &patch)
    }

    #[track_caller]
    pub fn delete(&self, resource: &str) {
        self.lab.delete(&self.path(resource));
    }

    #[track_caller]
    pub fn kubectl(&self, arguments: &[&str]) -> String {
        self.lab.kubectl(&[&["-n", &self.name], arguments].concat())
    }

    #[track_caller]
    pub fn diagnosis(&self, name: &str) -> Option<Value> {
        self.get(&format!("poddiagnoses/{name}"))
    }

    #[track_caller]
    pub fn diagnoses(&self) -> Vec<Value> {
        self.list("poddiagnoses")
    }

    /// Waits until the [`verdict`] starts with `wanted`, such as `Resolved` or `Active Run/`.
    #[track_caller]
    pub fn await_diagnosis(&self, name: &str, wanted: &str) -> Value {
        self.await_diagnosis_that(name, wanted, |found| verdict(found).starts_with(wanted))
    }

    #[track_caller]
    pub fn await_diagnosis_that(&self, name: &str, what: &str, holds: impl Fn(&Value) -> bool) -> Value {
        eventually(&format!("diagnosis {}/{name}: {what}", self.name), || match self.diagnosis(name) {
            Some(found) if holds(&found) => Ok(found),
            Some(found) => Err(found["status"].to_string()),
            None => Err("no diagnosis".to_owned()),
        })
    }

    #[track_caller]
    pub fn await_absence(&self, resource: &str) {
        eventually(&format!("{resource} to leave {}", self.name), || {
            self.get(resource).map_or(Ok(()), |found| Err(found.to_string()))
        });
    }
}
