//! When a proxy is used, and how it is spoken to.

use serde_json::json;

use crate::{sandbox::Sandbox, setup::Setup};

const PROXY: &str = "http://proxy.test:3128";
const DIRECT: &[&str] = &["token mine"];
const PROXIED: &[&str] = &["token mine", "http proxy to api.cluster.test"];

fn behind_proxy(sandbox: &Sandbox) -> Setup<'_> {
    Setup::new(sandbox, json!({"token": "mine"})).env("HTTPS_PROXY", PROXY)
}

#[test]
fn loopback_is_never_proxied() {
    let sandbox = Sandbox::new();
    for server in ["https://127.0.0.1:6443", "https://localhost:6443"] {
        behind_proxy(&sandbox).cluster(json!({"server": server})).both_connect(DIRECT);
    }
}

#[test]
fn no_proxy_matches_a_name_and_its_subdomains() {
    let sandbox = Sandbox::new();
    let setup = behind_proxy(&sandbox);
    for list in ["cluster.test", ".cluster.test", "*.cluster.test", "a/b, API.cluster.test:6443 ,", "other,*"] {
        setup.env("NO_PROXY", list).both_connect(DIRECT);
    }
    for list in ["uster.test", ".api.cluster.test", "cluster.test:443", "127.0.0.0/8", "proxy.test,"] {
        setup.env("NO_PROXY", list).both_connect(PROXIED);
    }
}

#[test]
fn no_proxy_matches_an_address_and_a_range() {
    let sandbox = Sandbox::new();
    let setup = behind_proxy(&sandbox).cluster(json!({"server": "https://192.0.2.10:6443"}));
    for list in ["192.0.2.10", "192.0.2.10:6443", "192.0.2.1/24"] {
        setup.env("NO_PROXY", list).both_connect(DIRECT);
    }
    for list in ["192.0.2.1", "192.0.2.0/29", "2.10"] {
        setup.env("NO_PROXY", list).both_connect(&["token mine", "http proxy to 192.0.2.10"]);
    }
}

#[test]
fn capitals_go_first_and_http_proxy_is_not_for_https() {
    let sandbox = Sandbox::new();
    let setup = behind_proxy(&sandbox);
    setup.env("https_proxy", "socks5://proxy.test").both_connect(PROXIED);
    setup.env("HTTPS_PROXY", "").env("https_proxy", PROXY).both_connect(PROXIED);
    setup.env("HTTPS_PROXY", "").env("HTTP_PROXY", PROXY).env("ALL_PROXY", PROXY).both_connect(DIRECT);
    setup.env("no_proxy", "cluster.test").both_connect(DIRECT);
    setup.env("no_proxy", "cluster.test").env("NO_PROXY", "other").both_connect(PROXIED);
    setup.cluster(json!({"server": "http://api.cluster.test:6480"})).both_connect(&["anonymous"]);
}

#[test]
fn proxy_url_ignores_the_environment() {
    let sandbox = Sandbox::new();
    let setup = behind_proxy(&sandbox).env("HTTPS_PROXY", "socks5://proxy.test").cluster(json!({"proxy-url": PROXY}));
    setup.env("NO_PROXY", "*").both_connect(PROXIED);
    setup.cluster(json!({"server": "https://127.0.0.1:6443"})).both_connect(&["token mine", "http proxy to 127.0.0.1"]);
}

#[test]
fn a_proxy_needs_no_scheme_and_may_have_a_password() {
    let sandbox = Sandbox::new();
    let through = |proxy| behind_proxy(&sandbox).env("HTTPS_PROXY", proxy);
    through("proxy.test:3128").both_connect(PROXIED);
    through("127.0.0.1:3128").both_connect(PROXIED);
    through("https://proxy.test:3129").both_connect(&["token mine", "https proxy to api.cluster.test"]);

    let (password, socks) = ("proxy password ana:a@b:c", "socks proxy to api.cluster.test");
    through("http://ana:a@b%3Ac@proxy.test:3128/").both_connect(&[PROXIED, &[password]].concat());
    through("socks5://proxy.test").both_connect(&["token mine", socks]);
    through("socks5://ana:a%40b:c@proxy.test:1080").both_connect(&["token mine", socks, password]);

    through("http://ana:hunter2@proxy.test:9").both_fail("through the proxy proxy.test:9: Connection refused");
    through("http://ana:hunter2@proxy.test:port").both_fail("HTTPS_PROXY has no valid host and port");
}
