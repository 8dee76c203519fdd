//! `auth-provider: oidc`, with a provider that accepts each refresh token only once.

use std::{
    fs::{self, Permissions},
    os::unix::fs::{PermissionsExt, symlink},
    thread,
};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use serde_json::{Value, json};

use crate::{
    sandbox::Sandbox,
    setup::Setup,
    support::{merge, run},
};

const REFRESHED: &[&str] = &["refresh 2", "token id-2"];

fn id_token(expires: u64) -> String {
    format!("e30.{}.id-1", BASE64_URL_SAFE_NO_PAD.encode(json!({"exp": expires}).to_string()))
}

/// A user whose ID token has expired, unless the changes say otherwise.
fn logged_in(sandbox: &Sandbox, changes: Value) -> Setup<'_> {
    let mut settings = json!({
        "idp-issuer-url": "https://login.test:9443", "idp-certificate-authority": sandbox.path("login-ca.crt"),
        "client-id": "kubectl", "client-secret": "hunter2 +:&", "id-token": id_token(1), "refresh-token": "hunter2-1",
    });
    merge(&mut settings, changes);
    let user = json!({"auth-provider": {"name": "oidc", "config": settings}});
    Setup::new(sandbox, user).file("refresh-token", "hunter2-1")
}

fn issued_by<'a>(sandbox: &'a Sandbox, habit: &str) -> Setup<'a> {
    logged_in(sandbox, json!({"idp-issuer-url": format!("https://login.test:9443/{habit}/")}))
}

/// The kubeconfig as kubectl understands it.
fn view(setup: &Setup) -> Value {
    run(setup.command("kubectl").args(["config", "view", "--raw", "-o=json"])).success().json()
}

fn saved_settings(kubeconfig: &mut Value) -> &mut Value {
    &mut kubeconfig["users"][0]["user"]["auth-provider"]["config"]
}

#[test]
fn only_an_expired_token_is_refreshed() {
    let sandbox = Sandbox::new();
    logged_in(&sandbox, json!({})).both_connect(REFRESHED);
    logged_in(&sandbox, json!({"id-token": ""})).both_connect(REFRESHED);
    issued_by(&sandbox, "form-only").both_connect(REFRESHED);
    logged_in(&sandbox, json!({})).flags(&["--token=flag"]).both_connect(&["token flag"]);

    let valid = logged_in(&sandbox, json!({"id-token": id_token(7_000_000_000)}));
    valid.both_connect(&["token id-1"]);
    assert_eq!(sandbox.read("config"), valid.kubeconfig().to_string());
}

#[test]
fn the_provider_has_its_own_authority_and_proxy() {
    let sandbox = Sandbox::new();
    let data = sandbox.base64("login-ca.crt");
    let inline = logged_in(&sandbox, json!({"idp-certificate-authority": "", "idp-certificate-authority-data": data}));
    inline.both_connect(REFRESHED);
    let proxied = inline.env("HTTPS_PROXY", "proxy.test:3128").env("NO_PROXY", "cluster.test");
    proxied.both_connect(&[REFRESHED, &["http proxy to login.test"]].concat());
    logged_in(&sandbox, json!({"idp-certificate-authority": "ca.crt"})).both_fail("login.test:9443: invalid peer");
}

#[test]
fn kubectl_and_the_plugin_can_take_turns_to_refresh() {
    let sandbox = Sandbox::new();
    let setup = issued_by(&sandbox, "brief");
    setup.reset();
    for program in [Setup::plugin, Setup::kubectl, Setup::plugin, Setup::kubectl] {
        let before = sandbox.read("refresh-token");
        program(&setup).success();
        assert_ne!(sandbox.read("refresh-token"), before);
        assert_eq!(saved_settings(&mut view(&setup))["refresh-token"], sandbox.read("refresh-token"));
    }
    assert!(!sandbox.seen().contains("refresh refused"));
}

#[test]
fn saving_changes_only_the_tokens_and_only_in_the_users_file() {
    let sandbox = Sandbox::new();
    let setup = logged_in(&sandbox, json!({"extra-scopes": "groups"}));
    let mut kubeconfig = setup.kubeconfig();
    // Unless they are quoted, kubectl's YAML reads these as something other than text.
    let long = "two  words ".repeat(20);
    let texts = ["yes", "n", "Off", "0123", "1e3", "1_000", "0b1", "12:30", "2026-01-01", "~", "a: b", "a\nb\n", &long];
    let exec = json!({"apiVersion": "client.authentication.k8s.io/v1beta1", "command": "bin/login", "args": texts});
    let other = json!({"name": "other", "user": {"exec": exec, "client-key-data": sandbox.base64("ana.key")}});
    kubeconfig["users"].as_array_mut().unwrap().push(other);

    let setup = setup.file("first", "# Mine\n").file("real", kubeconfig).env("KUBECONFIG", "first:link:config");
    setup.reset();
    symlink("real", sandbox.path("link")).unwrap();
    fs::set_permissions(sandbox.path("real"), Permissions::from_mode(0o640)).unwrap();
    let mut expected = view(&setup);
    setup.plugin().success();

    let mut saved = view(&setup);
    let id_token = &saved_settings(&mut saved)["id-token"];
    assert!(id_token.as_str().unwrap().ends_with(".id-2"));
    merge(saved_settings(&mut expected), json!({"id-token": id_token, "refresh-token": "hunter2-2"}));
    assert_eq!(saved, expected);
    assert!(sandbox.path("link").is_symlink() && !sandbox.path("link.lock").exists());
    assert_eq!(sandbox.path("real").metadata().unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!([sandbox.read("first"), sandbox.read("config")], ["# Mine\n".into(), setup.kubeconfig().to_string()]);
}

#[test]
fn a_token_is_not_spent_if_the_next_cannot_be_saved() {
    let sandbox = Sandbox::new();
    let setup = logged_in(&sandbox, json!({}));
    setup.reset();
    setup.env("KUBECONFIG", "read-only/config").plugin_fails("could not be saved in read-only/config");
    let piped = run(setup.command("sh").args(["-c", "cat config | kubectl-diagnose --kubeconfig=/dev/stdin"]));
    assert!(piped.exits(2).stderr.contains("not a regular file"));
    sandbox.assert_seen(&[], "the provider was called");

    let valid = logged_in(&sandbox, json!({"id-token": id_token(7_000_000_000)}));
    valid.env("KUBECONFIG", "read-only/config").both_connect(&["token id-1"]);
}

#[test]
fn a_spent_token_is_replaced_whatever_goes_wrong_next() {
    let sandbox = Sandbox::new();
    let setup = issued_by(&sandbox, "no-id-token");
    setup.both_fail("sent no id_token");
    assert_eq!(saved_settings(&mut view(&setup))["refresh-token"], "hunter2-2");

    let setup = logged_in(&sandbox, json!({})).file("config.lock", "");
    setup.reset();
    setup.plugin().success();
    assert_eq!(saved_settings(&mut view(&setup))["refresh-token"], "hunter2-2");
    assert!(sandbox.path("config.lock").exists(), "it removed a lock that was not its own");
}

#[test]
fn runs_that_start_together_refresh_once() {
    let sandbox = Sandbox::new();
    let setup = logged_in(&sandbox, json!({}));
    setup.reset();
    thread::scope(|scope| {
        for _ in 0..6 {
            scope.spawn(|| setup.plugin().success());
        }
    });
    sandbox.assert_seen(REFRESHED, "six runs");
}

#[test]
fn a_refusal_is_explained_without_the_token() {
    let sandbox = Sandbox::new();
    logged_in(&sandbox, json!({"refresh-token": "hunter2-0"})).both_fail("refused to renew the login: invalid_grant");
    logged_in(&sandbox, json!({"client-secret": "hunter2"})).both_fail("refused to renew the login: invalid_client");
    logged_in(&sandbox, json!({"refresh-token": ""})).both_fail("no refresh-token");
    Setup::new(&sandbox, json!({"auth-provider": {"name": "gcp"}})).both_fail("use a credential plugin");
}
