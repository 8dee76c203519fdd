//! Pods that the API server refuses to create.

use serde_json::json;

use super::{LAB, operator};
use crate::support::until;
use crate::{assert_explains, assert_no_event_lost, deployment};

#[test]
fn a_quota_that_refuses_some_replicas_is_diagnosed_until_it_is_raised() {
    let ns = LAB.namespace("quota");
    let _operator = operator(&ns, &[]);
    ns.create(json!({
        "apiVersion": "v1", "kind": "ResourceQuota", "metadata": {"name": "compute"},
        "spec": {"hard": {"requests.cpu": "250m"}},
    }));
    until("the quota to count", || ns.get("resourcequotas/compute").unwrap()["status"]["used"].is_object());
    let web = ns.create(deployment("web", 3, json!({"resources": {"requests": {"cpu": "100m"}}})));

    let refused = ns.await_diagnosis("deployment.web", "Active Admission/QuotaExceeded");
    assert_eq!(ns.list("pods").len(), 2);
    assert_eq!(refused["metadata"]["ownerReferences"][0]["uid"], web["metadata"]["uid"]);
    assert_explains(&refused, &["compute", "100m", "200m", "250m"]);

    ns.patch("resourcequotas/compute", json!({"spec": {"hard": {"requests.cpu": "1"}}}));
    let resolved = ns.await_diagnosis("deployment.web", "Resolved Admission/QuotaExceeded");
    assert_eq!(ns.list("pods").len(), 3);
    assert_no_event_lost(&refused, &resolved);
}
