//! Which files are read, and which of their entries are used.

use serde_json::json;

use crate::{
    sandbox::Sandbox,
    setup::{SERVER, Setup},
};

#[test]
fn the_first_file_with_a_value_decides_it() {
    let sandbox = Sandbox::new();
    let setup = Setup::new(&sandbox, json!({"token": "mine"}));
    let first = |content| setup.file("first", content).env("KUBECONFIG", "absent::first:config");
    first(json!({"current-context": ""})).both_connect(&["token mine"]);
    first(json!({"users": [{"name": "me", "user": {"token": "first"}}]})).both_connect(&["token first"]);

    let context = json!({"name": "home", "context": {"cluster": "main", "user": "me", "namespace": ""}});
    let at_home = first(json!({"current-context": "home", "contexts": [context]}));
    at_home.both_connect(&["token mine", "namespace default"]);
    at_home.flags(&["--context=work"]).both_connect(&["token mine"]);
    at_home.flags(&["--kubeconfig=config"]).both_connect(&["token mine"]);

    let usual = Setup::new(&sandbox, json!({"token": "usual"})).kubeconfig();
    setup.file(".kube/config", usual).env("KUBECONFIG", "").both_connect(&["token usual"]);
}

#[test]
fn a_path_starts_at_its_own_file_and_an_empty_value_is_none() {
    let sandbox = Sandbox::new();
    let user = json!({"token": "", "tokenFile": "token", "as": "", "client-certificate": "", "client-key": ""});
    let cluster = json!({"certificate-authority": "../ca.crt", "certificate-authority-data": "", "proxy-url": ""});
    let setup = Setup::new(&sandbox, user).cluster(cluster).file("team/token", "beside");
    setup.file("team/config", setup.kubeconfig()).env("KUBECONFIG", "team/config").both_connect(&["token beside"]);
}

#[test]
fn a_server_may_have_a_path_and_gets_no_credential_without_tls() {
    let sandbox = Sandbox::new();
    let at = |server: &str| Setup::new(&sandbox, json!({"token": "mine"})).cluster(json!({"server": server}));
    at(&format!("{SERVER}/behind/gateway/")).both_connect(&["token mine", "path /behind/gateway"]);
    at("http://api.cluster.test:6480").both_connect(&["anonymous"]);
    at("api.cluster.test:6480").both_connect(&["anonymous"]);
}

#[test]
fn flags_can_stand_in_for_a_context() {
    let sandbox = Sandbox::new();
    let setup = Setup::new(&sandbox, json!({"token": "mine"}));
    let mut no_context = setup.kubeconfig();
    no_context["current-context"] = "".into();
    let no_context = setup.file("config", no_context);
    no_context.both_fail("no current context");
    no_context.flags(&["--cluster=main", "--user=me"]).both_connect(&["token mine", "namespace default"]);

    let flags = ["--server", SERVER, "--certificate-authority=ca.crt", "--token=flag"];
    setup.env("KUBECONFIG", "absent").flags(&flags).both_connect(&["token flag", "namespace default"]);
}

#[test]
fn what_is_missing_or_broken_is_named() {
    let sandbox = Sandbox::new();
    let setup = Setup::new(&sandbox, json!({"token": "hunter2"}));
    setup.flags(&["--context=other"]).both_fail("no context named other");
    setup.flags(&["--cluster=other"]).both_fail("no cluster named other");
    setup.flags(&["--user=other"]).both_fail("no user named other");
    setup.flags(&["--kubeconfig=absent"]).both_fail("cannot read absent");
    setup.file("broken", "users: {token: [hunter2").env("KUBECONFIG", "config:broken").both_fail("not valid: broken");
    setup.cluster(json!({"server": "https://me:hunter2@no such host"})).both_fail("not an http or https URL");
}

#[test]
fn in_a_pod_the_service_account_is_used_unless_there_is_a_context() {
    let sandbox = Sandbox::new();
    let in_pod = Setup::new(&sandbox, json!({"token": "mine"}))
        .file("serviceaccount/token", "account")
        .file("serviceaccount/namespace", "home")
        .file("serviceaccount/ca.crt", sandbox.read("ca.crt"))
        .env("KUBERNETES_SERVICE_HOST", "192.0.2.10")
        .env("KUBERNETES_SERVICE_PORT", "6443");
    in_pod.both_connect(&["token mine"]);
    in_pod.env("KUBECONFIG", "").both_connect(&["token account", "namespace home"]);
    in_pod.file("config", "").both_connect(&["token account", "namespace home"]);
}
