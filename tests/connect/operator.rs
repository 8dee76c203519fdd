//! The operator connects with the same code, and outlives its credentials.

use std::process::Stdio;

use serde_json::json;

use crate::{
    credentials::{certificate_of, credential, exec_user},
    sandbox::{Background, Sandbox},
    setup::Setup,
    support::until,
};

/// The stand-in refuses `first` from the start. `replace` is called once that has happened.
fn recovers(sandbox: &Sandbox, setup: &Setup, first: &str, replace: impl Fn(), second: &str) {
    setup.file("revoked", first).reset();
    let mut operator = setup.command(env!("CARGO_BIN_EXE_poddiagnosis"));
    operator.arg("--listen=127.0.0.1:8080").stdout(Stdio::null()).stderr(Stdio::null());
    let _operator = Background(operator.spawn().unwrap());
    until(first, || sandbox.seen().contains(first));
    replace();
    until(second, || sandbox.seen().contains(second));
}

#[test]
fn in_a_pod_it_takes_up_a_rotated_token_and_uses_no_proxy() {
    let sandbox = Sandbox::new();
    let setup = Setup::new(&sandbox, json!({}))
        .file("serviceaccount/token", "first")
        .file("serviceaccount/namespace", "home")
        .file("serviceaccount/ca.crt", sandbox.read("ca.crt"))
        .env("KUBECONFIG", "")
        .env("KUBERNETES_SERVICE_HOST", "192.0.2.10")
        .env("KUBERNETES_SERVICE_PORT", "6443")
        .env("HTTPS_PROXY", "proxy.test:3128");
    recovers(&sandbox, &setup, "token first", || sandbox.write("serviceaccount/token", "second"), "token second");
    sandbox.assert_seen(&["token first", "token second"], "the operator");
}

#[test]
fn it_connects_anew_with_a_credential_plugins_next_certificate() {
    let sandbox = Sandbox::new();
    let of = |name| credential(certificate_of(&sandbox, name));
    let setup = Setup::new(&sandbox, exec_user()).file("credential", of("ana"));
    recovers(&sandbox, &setup, "certificate ana", || sandbox.write("credential", of("ben")), "certificate ben");
}
