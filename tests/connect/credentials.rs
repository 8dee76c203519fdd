//! Tokens, impersonation and credential plugins.

use serde_json::{Value, json};

use crate::{
    sandbox::Sandbox,
    setup::{SERVER, Setup},
    support::merge,
};

const VERSION: &str = "client.authentication.k8s.io/v1";

/// A user whose credential plugin notes each run, keeps what it was told, and prints the file `credential`.
pub fn exec_user() -> Value {
    let script = r#"echo "$NAME run $(($(grep -c run seen) + 1))" >>seen
        echo "$KUBERNETES_EXEC_INFO" >exec-info
        cat credential"#;
    json!({"exec": {
        "apiVersion": VERSION, "interactiveMode": "IfAvailable", "provideClusterInfo": true,
        "command": "sh", "args": ["-c", script], "env": [{"name": "NAME", "value": "helper"}],
    }})
}

pub fn credential(status: Value) -> Value {
    json!({"apiVersion": VERSION, "kind": "ExecCredential", "status": status})
}

pub fn certificate_of(sandbox: &Sandbox, name: &str) -> Value {
    let [certificate, key] = ["crt", "key"].map(|ending| sandbox.read(&format!("{name}.{ending}")));
    json!({"clientCertificateData": certificate, "clientKeyData": key})
}

fn exec_user_with(fields: Value) -> Value {
    let mut user = exec_user();
    merge(&mut user, fields);
    user
}

#[test]
fn a_token_file_may_end_in_a_newline_and_goes_before_a_token() {
    let sandbox = Sandbox::new();
    let setup = |user| Setup::new(&sandbox, user).file("token", "filed\r\n");
    setup(json!({"tokenFile": "token"})).both_connect(&["token filed"]);
    setup(json!({"tokenFile": "token", "token": "inline"})).both_connect(&["token filed"]);
    setup(json!({"username": "ana", "password": "a:b"})).both_connect(&["password ana:a:b"]);
    setup(json!({"tokenFile": "absent"})).both_fail("cannot read the token file absent");
    setup(json!({"token": "hunter2\nhunter2"})).both_fail("line break");
}

#[test]
fn the_token_flag_goes_before_a_token_file_although_in_kubectl_it_does_not() {
    let sandbox = Sandbox::new();
    let setup = Setup::new(&sandbox, json!({"tokenFile": "token"})).file("token", "filed").flags(&["--token=flag"]);
    setup.reset();
    setup.plugin().success();
    sandbox.assert_seen(&["token flag"], "the plugin");
}

#[test]
fn a_flag_replaces_only_its_own_part_of_the_user() {
    let sandbox = Sandbox::new();
    let user = json!({"token": "mine", "as": "ana", "as-groups": ["dev"], "as-user-extra": {"scope": ["view"]}});
    let setup = Setup::new(&sandbox, user);
    let (user, group, extra) = ("impersonate-user ana", "impersonate-group dev", "impersonate-extra-scope view");
    setup.flags(&["--token=flag"]).both_connect(&["token flag", user, group, extra]);
    setup.flags(&["--as=ben"]).both_connect(&["token mine", "impersonate-user ben", group, extra]);
    setup.flags(&["--as-group=ops"]).both_connect(&["token mine", user, "impersonate-group ops", extra]);

    let certified = Setup::new(&sandbox, json!({"client-certificate": "ana.crt", "client-key": "ana.key"}));
    certified.flags(&["--token=flag"]).both_connect(&["token flag", "certificate ana"]);
}

#[test]
fn a_credential_plugin_runs_once() {
    let sandbox = Sandbox::new();
    let printing = |status| Setup::new(&sandbox, exec_user()).file("credential", credential(status));
    let lasting = json!({"token": "given", "expirationTimestamp": "2200-01-01T00:00:00Z"});
    printing(lasting).both_connect(&["helper run 1", "token given"]);
    printing(json!({"token": "given"})).both_connect(&["helper run 1", "token given"]);

    let mut status = certificate_of(&sandbox, "old");
    printing(status.clone()).both_connect(&["helper run 1", "certificate old"]);
    status["token"] = "given".into();
    printing(status).both_connect(&["helper run 1", "certificate old", "token given"]);
}

#[test]
fn a_credential_plugin_runs_again_once_its_credential_has_expired() {
    let sandbox = Sandbox::new();
    let expired = credential(json!({"token": "given", "expirationTimestamp": "2020-01-01T00:00:00Z"}));
    let setup = Setup::new(&sandbox, exec_user()).file("credential", expired);
    for program in [Setup::kubectl, Setup::plugin] {
        setup.reset();
        program(&setup).success();
        assert!(sandbox.seen().contains("helper run 2"));
    }
}

#[test]
fn a_credential_plugin_is_not_run_if_there_is_another_credential() {
    let sandbox = Sandbox::new();
    Setup::new(&sandbox, exec_user()).flags(&["--token=flag"]).both_connect(&["token flag"]);
    let certified = exec_user_with(json!({"client-certificate": "ana.crt", "client-key": "ana.key"}));
    Setup::new(&sandbox, certified).both_connect(&["certificate ana"]);
}

#[test]
fn a_credential_plugin_is_told_what_kubectl_tells_it() {
    let sandbox = Sandbox::new();
    let extension = json!({"name": "client.authentication.k8s.io/exec", "extension": {"audience": "shop"}});
    let setup = Setup::new(&sandbox, exec_user()).file("credential", credential(json!({"token": "given"})));
    let setup = setup.cluster(json!({"extensions": [extension]}));
    let [by_kubectl, by_plugin] = [Setup::kubectl, Setup::plugin].map(|program| {
        setup.reset();
        program(&setup).success();
        serde_json::from_str::<Value>(&sandbox.read("exec-info")).unwrap()
    });
    assert_eq!(by_plugin["spec"]["cluster"]["server"], SERVER);
    assert_eq!(by_plugin, by_kubectl);
}

#[test]
fn a_credential_plugin_that_fails_is_explained_without_its_output() {
    let sandbox = Sandbox::new();
    let running = |exec| Setup::new(&sandbox, exec_user_with(json!({"exec": exec})));
    let failing = running(json!({"args": ["-c", "echo hunter2; echo The session has ended. >&2; exit 3"]}));
    failing.both_fail("The session has ended.");
    failing.plugin_fails("the credential plugin sh failed (exit status: 3)");
    running(json!({"command": "absent", "installHint": "Ask Ana"})).both_fail("absent is not installed. Ask Ana");
    running(json!({"interactiveMode": "Always"})).both_fail("needs a terminal");
    running(json!({})).file("credential", "{hunter2").both_fail("printed no ExecCredential");
    running(json!({})).file("credential", credential(json!({}))).both_fail("neither a token nor a certificate");
    running(json!({})).file("credential", credential(json!({"clientKeyData": "hunter2"}))).both_fail("only one of");
}
