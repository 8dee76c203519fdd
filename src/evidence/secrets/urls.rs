//! Finds secrets in addresses: logins in URLs and data source names, the paths of webhooks, and e-mail addresses.
//! The parameters of a query are assignments, and are found as such.

use std::ops::Range;

use super::{
    scan::{Candidate, matching, shifted, tail},
    values::{is_generated, is_hexadecimal_key, is_password_like, is_random},
};
use crate::pattern::regex;

pub fn logins(text: &str) -> Vec<Range<usize>> {
    let password = regex!(r#"[A-Za-z0-9]://[^ :/"]*:([^ "]+)@"#);
    let lone_user = regex!(r#"[A-Za-z0-9]://([^\s:/@"]+)@"#);
    let without_scheme = regex!(
        r#"(?x) \w:([^\s:/@"]+)@(?:tcp\(|unix\(|/\w|[\w.-]+:\d) | (?::thin:|:oci:|\b(?:sqlplus|expdp|impdp)\ (?:-\w+\ )?)\w+/([^\s@]+)@"#
    );
    let beside_a_host = regex!(r#"\w:([^\s:/"]+)@[A-Za-z]"#);
    [
        matching(text, password, |it| !is_before_a_digest(it) && !is_port_and_path(it)),
        matching(text, lone_user, is_token_as_user),
        matching(text, without_scheme, |it| !is_before_a_digest(it)),
        matching(text, beside_a_host, |it| !is_before_a_digest(it) && is_password_like(it.value)),
        cut_passwords(text),
    ]
    .concat()
}

/// `registry:5000/app@sha256:…` and `app:1.2@sha256:…` have the shape of `user:password@host`.
fn is_before_a_digest(candidate: &Candidate) -> bool {
    candidate.after.starts_with("@sha256:") && !candidate.value.contains('@')
}

/// `host:3000/node_modules/@scope` has that shape too, but a password can also start with digits and a slash.
fn is_port_and_path(candidate: &Candidate) -> bool {
    let is_web = regex!(r"(?:https?|wss?|docker|oci)://[^/]*$").is_match(tail(candidate.before, 280));
    let last_part = candidate.value.rsplit('/').next().unwrap_or_default();
    let has_port = regex!(r"^\d{1,5}[/?\n]").is_match(candidate.value);
    has_port && (last_part.is_empty() || last_part.contains('=') || (is_web && !is_password_like(last_part)))
}

/// A user without a password may be a token. Azure's storage URLs put the container's name there.
fn is_token_as_user(candidate: &Candidate) -> bool {
    let is_container = regex!(r"(?:abfs|wasb)s?://$").is_match(tail(candidate.before, 8));
    let is_name = regex!(r"^[a-z][a-z_.-]{0,19}\d?(?:-user)?$").is_match(candidate.value);
    !is_container && !is_name && !is_before_a_digest(candidate)
}

/// Go cuts a URL at a `#` or `/` in its password, and then quotes the first part as a bad port.
fn cut_passwords(text: &str) -> Vec<Range<usize>> {
    let port = regex!(r#"://[^\s:/@"]+:([^\s"\\/@]+)\\*": invalid port|\\*":([^\s"\\]+)\\*" after host"#);
    // Kubernetes sets `DB_PORT=tcp://…` for a Service called db, and programs paste that into their URLs.
    matching(text, port, |it| !it.value.starts_with("tcp:"))
}

/// Whoever knows a webhook's path can post to it. Clients often log the path apart from the host.
pub fn webhooks(text: &str) -> Vec<Range<usize>> {
    let known = regex!(
        r"(?x) (?: hooks\.slack\.com/(?:services|triggers|workflows) | discord(?:app)?\.com/api/webhooks | /hooks/catch
        | hc-ping\.com | /with/key ) /([\w/-]+) | /(?:services|triggers|workflows)/(T[A-Z0-9]{6,}/[A-Z0-9]{6,}/[\w/]+)"
    );
    let mut secrets = matching(text, known, |_| true);
    let hook = regex!(r#"(?:(?i-u:hook)|/integration/|/api/push/|/receiver/|/ping/)[^\s"'?]*"#);
    for url in hook.find_iter(text).filter(|url| !url.as_str().contains("@sha256:")) {
        let parts = matching(url.as_str(), regex!(r"/([\w@=-]{16,})"), |it| is_hook_key(it.value));
        secrets.extend(parts.into_iter().map(|part| shifted(part, url.start())));
    }
    secrets
}

/// The paths of admission webhooks, such as `/validate-apps-v1-deployment`, are words, and must stay.
fn is_hook_key(part: &str) -> bool {
    let has_long_piece = part.split(['-', '_']).any(|piece| piece.len() >= 12 && is_generated(piece));
    has_long_piece || is_hexadecimal_key(part) || is_password_like(part)
}

/// Some services take their key as a parameter with no telling name, or as the only part of the path.
pub fn api_keys(text: &str) -> Vec<Range<usize>> {
    let key = regex!(r#"(?:[?&][\w-]+=|://[\w.-]+/v\d/)([\w-]{20,})(?:[\s&#"':]|$)"#);
    matching(text, key, |it| is_random(it.value) || (it.value.len() == 32 && is_hexadecimal_key(it.value)))
}

pub fn mail_addresses(text: &str) -> Vec<Range<usize>> {
    let address = regex!(r"([\w.+-]+@[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)*\.[A-Za-z]{2,})\b");
    matching(text, address, |it| !it.before.ends_with("://") && !is_of_a_machine(it))
}

/// Much that is written as `name@domain` is no person's: a cloud identity, an Erlang node, a cipher or a module.
fn is_of_a_machine(address: &Candidate) -> bool {
    let machine = regex!(
        r"(?x) ^(?:git|root|rabbit|rabbitmqcli[\w-]*|emqx|couchdb|ejabberd|VerneMQ)@ | @v?\d+\.\d+\.\d | @\dx\.
        | [@.](?: gserviceaccount\.com | openssh\.com | libssh\.org | lysator\.liu\.se | core\.windows\.net | svc | cluster\.local
            | (?:compute|ec2)\.internal | service | socket | ya?ml | json | [jt]s | go ) $"
    );
    let realm = address.value.rsplit('@').next().unwrap_or_default();
    let is_service_principal = address.before.ends_with('/') && !realm.contains(char::is_lowercase);
    is_service_principal || machine.is_match(address.value)
}
