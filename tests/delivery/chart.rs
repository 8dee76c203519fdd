//! What the chart renders, with no cluster.

use serde_json::{Value, json};

use crate::support::run;
use crate::tools::{CHART, EVERYTHING, documents, items, read, read_yaml, render, template, text, the, tool};

fn container(objects: &[Value]) -> &Value {
    &the(objects, "Deployment")["spec"]["template"]["spec"]["containers"][0]
}

#[test]
fn chart_passes_lint() {
    for values in ["--set=logs=true", EVERYTHING] {
        run(tool("helm").args(["lint", "--strict", CHART, values])).success();
    }
}

#[test]
fn versions_follow_the_crate() {
    let chart = read_yaml("charts/poddiagnosis/Chart.yaml");
    assert_eq!(chart["version"], env!("CARGO_PKG_VERSION"));
    assert_eq!(chart["appVersion"], env!("CARGO_PKG_VERSION"));
    let compiler = format!(" rust:{}-", env!("CARGO_PKG_RUST_VERSION"));
    assert!(read("Dockerfile").contains(&compiler));
}

#[test]
fn rendering_is_the_same_every_time() {
    let once = || template("poddiagnosis", &[EVERYTHING]).success().stdout;
    let first = once();
    for _ in 0..4 {
        assert_eq!(once(), first);
    }
}

#[test]
fn bad_values_are_refused_by_name() {
    for (setting, named) in [
        ("replicas=2", "replicas"),
        ("image.repo=x", "repo"),
        ("serviceMonitor.enable=true", "enable"),
        ("retain=24", "retain"),
        ("grace=soon", "grace"),
        ("logs=no", "logs"),
        ("logFormat=xml", "logFormat"),
        ("maxDiagnoses=0", "maxDiagnoses"),
        ("maxStoredBytes=64MB", "maxStoredBytes"),
        ("namespaces={Shop}", "namespaces"),
        ("podRanges={10.0.0.0}", "podRanges"),
        ("podRanges={fd00::/56}", "podRanges"),
        ("prometheusRule.overrides.Failing.for=1m", "Failing"),
        ("serviceAccount.create=false", "serviceAccount.name"),
    ] {
        let refusal = template("poddiagnosis", &["--set", setting]).exits(1);
        assert!(refusal.stderr.contains(named), "{refusal:?}");
    }
}

#[test]
fn optional_objects_are_off_by_default() {
    let (plain, full) = (render(&[]), render(&[EVERYTHING]));
    for kind in ["PodDisruptionBudget", "NetworkPolicy", "ServiceMonitor", "PrometheusRule", "ConfigMap"] {
        assert!(plain.iter().all(|object| object["kind"] != kind), "{kind}");
        the(&full, kind);
    }
}

#[test]
fn crd_is_kept_by_helm_argo_and_flux() {
    let objects = render(&[EVERYTHING]);
    let crd = the(&objects, "CustomResourceDefinition");
    assert_eq!(crd["spec"], read_yaml("crds/poddiagnoses.yaml")["spec"]);
    let marks = &crd["metadata"]["annotations"];
    assert_eq!(marks["helm.sh/resource-policy"], "keep");
    assert_eq!(marks["argocd.argoproj.io/sync-options"], "Prune=false,Delete=false");
    assert_eq!(marks["kustomize.toolkit.fluxcd.io/prune"], "disabled");
    assert!(crd["metadata"]["labels"]["app.kubernetes.io/instance"].is_null());
    // Client-side apply copies the object into an annotation, which holds 256 KiB.
    assert!(crd.to_string().len() < 128 * 1024);

    let unkept = render(&["--set=crds.keep=false"]);
    let marks = &the(&unkept, "CustomResourceDefinition")["metadata"]["annotations"];
    assert!(marks["helm.sh/resource-policy"].is_null());
}

#[test]
fn no_user_is_fixed_and_the_only_hook_is_the_test() {
    let rendered = template("poddiagnosis", &[EVERYTHING, "--set=crds.enabled=false"]).success();
    for field in ["runAsUser:", "runAsGroup:", "fsGroup:"] {
        assert!(!rendered.stdout.contains(field), "{field}");
    }
    let objects = documents(&rendered.stdout);
    let hooks: Vec<_> =
        objects.iter().filter_map(|object| object["metadata"]["annotations"]["helm.sh/hook"].as_str()).collect();
    assert_eq!(hooks, ["test"]);
}

#[test]
fn selectors_find_the_operator_and_not_the_test_pod() {
    let objects = render(&[EVERYTHING]);
    let selects = |selector: &Value, object: &Value| {
        let wanted = selector.as_object().unwrap();
        (wanted.iter()).all(|(key, value)| object["metadata"]["labels"][key] == *value)
    };
    let spec = |kind| &the(&objects, kind)["spec"];
    let (operator, test) = (&spec("Deployment")["template"], the(&objects, "Pod"));
    for selector in [
        &spec("Service")["selector"],
        &spec("Deployment")["selector"]["matchLabels"],
        &spec("PodDisruptionBudget")["selector"]["matchLabels"],
    ] {
        assert!(selects(selector, operator) && !selects(selector, test));
    }
    let policy = &spec("NetworkPolicy")["podSelector"]["matchLabels"];
    assert!(selects(policy, operator) && selects(policy, test));

    let monitor = spec("ServiceMonitor");
    let service = the(&objects, "Service");
    assert!(selects(&monitor["selector"]["matchLabels"], service));
    let endpoint = &monitor["endpoints"][0];
    assert_eq!(endpoint["port"], service["spec"]["ports"][0]["name"]);
    assert_eq!(endpoint["honorLabels"], true);
}

#[test]
fn longest_release_name_gives_valid_names() {
    let rendered = template(&"r".repeat(53), &[EVERYTHING]).success();
    for object in documents(&rendered.stdout) {
        assert!(text(&object["metadata"]["name"]).len() <= 63, "{object}");
    }
}

#[test]
fn large_numbers_are_written_in_full() {
    let objects = render(&[EVERYTHING]);
    let container = container(&objects);
    assert_eq!(container["image"], "registry.example/poddiagnosis:20260101");
    assert!(items(&container["args"]).contains(&json!("--max-diagnoses=2000000")));
}

#[test]
fn digest_replaces_the_tag() {
    let digest = format!("sha256:{}", "a".repeat(64));
    let objects = render(&["--set", &format!("image.tag=1,image.digest={digest}")]);
    assert_eq!(container(&objects)["image"], format!("poddiagnosis@{digest}"));
}

#[test]
fn rules_and_dashboard_are_wrapped_unchanged() {
    let objects = render(&[EVERYTHING]);
    assert_eq!(the(&objects, "PrometheusRule")["spec"], read_yaml("charts/poddiagnosis/files/alerts.yaml"));
    assert_eq!(
        the(&objects, "ConfigMap")["data"]["poddiagnosis.json"],
        read("charts/poddiagnosis/files/dashboard.json")
    );
}

#[test]
fn alerts_can_be_adjusted() {
    let values = json!({
        "enabled": true, "docsUrl": "https://wiki.example/docs/", "alertLabels": {"team": "platform"},
        "overrides": {
            "PodDiagnosisWorkloadFailing": {"for": "1m", "labels": {"severity": "critical"}},
            "PodDiagnosisAddressesLow": {"enabled": false},
        },
    });
    let objects = render(&["--set-json", &format!("prometheusRule={values}")]);
    let rules = items(&the(&objects, "PrometheusRule")["spec"]["groups"][0]["rules"]);
    let alert = |name: &str| rules.iter().find(|rule| rule["alert"] == name);

    let workload = alert("PodDiagnosisWorkloadFailing").unwrap();
    assert_eq!(workload["for"], "1m");
    assert_eq!(workload["labels"], json!({"severity": "critical", "team": "platform", "stage": "", "cause": ""}));
    let link = text(&workload["annotations"]["runbook_url"]);
    assert!(link.starts_with("https://wiki.example/docs/causes.md#"));
    let shared = alert("PodDiagnosisSharedCulprit").unwrap();
    assert_eq!(shared["labels"]["severity"], "warning");
    assert!(alert("PodDiagnosisAddressesLow").is_none());
}

#[test]
fn every_value_is_in_the_manual() {
    let manual = read("docs/install.md");
    let values = read_yaml("charts/poddiagnosis/values.yaml");
    for key in values.as_object().unwrap().keys() {
        let mentions = [format!("`{key}`"), format!("`{key}.")];
        assert!(mentions.iter().any(|m| manual.contains(m)), "{key}");
    }
}
