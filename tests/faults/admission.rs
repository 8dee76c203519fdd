//! Pods that are refused, with the real controllers.

use serde_json::json;

use crate::{
    scene::*,
    support::{BUSYBOX, Lab},
};

#[test]
fn a_deployment_over_its_quota_is_diagnosed_and_then_resolved() {
    let lab = Lab::control_plane().with_crd();
    let ns = lab.namespace("shop");
    let _operator = start(&ns, &["--grace=1s", "--retain=1h"]);
    ns.create(json!({"apiVersion": "v1", "kind": "ResourceQuota", "metadata": {"name": "few"}, "spec": {"hard": {"pods": "1"}}}));
    ns.kubectl(&["create", "deployment", "web", "--replicas=2", "--image", BUSYBOX]);
    let found = ns.await_diagnosis("deployment.web", "Active Admission/QuotaExceeded");
    assert_eq!(found["metadata"]["ownerReferences"][0]["kind"], "Deployment");
    assert!(!names(&ns.diagnoses()).iter().any(|name| name.starts_with("replicaset.")));

    ns.delete("resourcequotas/few");
    ns.await_diagnosis("deployment.web", "Resolved Admission/QuotaExceeded");
}
