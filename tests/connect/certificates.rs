//! The client's certificate, and which servers are trusted.

use serde_json::json;

use crate::{
    sandbox::Sandbox,
    setup::{SERVER, Setup},
};

#[test]
fn a_client_certificate_may_be_x509_v1() {
    let sandbox = Sandbox::new();
    let files = |certificate, key| Setup::new(&sandbox, json!({"client-certificate": certificate, "client-key": key}));
    files("old.crt", "old.key").both_connect(&["certificate old"]);
    files("ana.crt", "ben.key").both_fail("does not belong to the client certificate");
    files("ana.crt", "bad.key").file("bad.key", "hunter2").both_fail("not an unencrypted PEM key");
    files("ana.crt", "").both_fail("no client-key");

    let mut wrapped = sandbox.base64("ana.crt");
    wrapped.insert(76, '\n');
    let inline = json!({"client-certificate-data": wrapped, "client-key-data": sandbox.base64("ana.key")});
    Setup::new(&sandbox, inline).both_connect(&["certificate ana"]);
}

#[test]
fn a_server_must_have_the_right_authority_and_name() {
    let sandbox = Sandbox::new();
    let setup = Setup::new(&sandbox, json!({"token": "hunter2"}));
    let untrusted = setup.cluster(json!({"certificate-authority": "login-ca.crt"}));
    untrusted.both_fail("UnknownIssuer");
    untrusted.flags(&["--insecure-skip-tls-verify"]).both_connect(&["token hunter2"]);
    untrusted.flags(&["--certificate-authority=ca.crt"]).both_connect(&["token hunter2"]);

    let by_the_system = setup.cluster(json!({"certificate-authority": ""}));
    by_the_system.env("SSL_CERT_FILE", "login-ca.crt").both_fail("UnknownIssuer");
    by_the_system.env("SSL_CERT_FILE", "ca.crt").both_connect(&["token hunter2"]);

    let unnamed = setup.cluster(json!({"server": "https://unnamed.test:6443"}));
    unnamed.both_fail("not valid for name");
    unnamed.cluster(json!({"tls-server-name": "api.cluster.test"})).both_connect(&["token hunter2"]);
    let renamed = unnamed.cluster(json!({"tls-server-name": "elsewhere.test"}));
    renamed.flags(&["--server", SERVER]).both_connect(&["token hunter2"]);
}

#[test]
fn a_server_may_present_the_trusted_authority_itself() {
    let sandbox = Sandbox::new();
    let trusting = |authority, server| {
        let cluster = json!({"certificate-authority": authority, "server": server});
        Setup::new(&sandbox, json!({"token": "hunter2"})).cluster(cluster)
    };
    trusting("self-signed.crt", "https://api.cluster.test:6444").both_connect(&["token hunter2"]);
    trusting("self-signed.crt", "https://unnamed.test:6444").both_fail("not valid for name");
    trusting("ca.crt", "https://api.cluster.test:6444").both_fail("invalid peer certificate");
    trusting("expired.crt", "https://api.cluster.test:6445").both_fail("xpired");
}
