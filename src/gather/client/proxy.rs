//! Chooses the proxy for a URL by the rules of Go's `net/http`, which kubectl follows.

use std::{env, fmt, net::IpAddr};

use http::Uri;
use ipnet::IpNet;
use percent_encoding::percent_decode_str;

#[derive(Clone)]
pub struct Proxy {
    pub is_socks: bool,
    /// Where the proxy listens. Its scheme is `https` if it speaks TLS, and otherwise `http`, even for SOCKS.
    pub address: Uri,
    pub user_and_password: Option<(String, String)>,
}

impl Proxy {
    pub fn from_environment(target: &Uri) -> Result<Option<Self>, String> {
        let (name, default_port) = match target.scheme_str() {
            Some("https") => ("HTTPS_PROXY", 443),
            _ => ("HTTP_PROXY", 80),
        };
        let Some(address) = variable(name) else { return Ok(None) };
        let host = target.host().unwrap_or_default();
        if is_exempt(host, target.port_u16().unwrap_or(default_port), &variable("NO_PROXY").unwrap_or_default()) {
            return Ok(None);
        }
        Self::parse(&address, name).map(Some)
    }

    /// An error names the `setting` and not its text, which can hold a password.
    pub fn parse(text: &str, setting: &str) -> Result<Self, String> {
        let (scheme, rest) = text.split_once("://").unwrap_or(("http", text));
        let (is_socks, scheme, default_port) = match scheme.to_ascii_lowercase().as_str() {
            "http" => (false, "http", 80),
            "https" => (false, "https", 443),
            "socks5" | "socks5h" => (true, "http", 1080),
            _ => return Err(format!("{setting} is not an http, https or socks5 proxy")),
        };
        let (user_and_password, place) = match rest.rsplit_once('@') {
            Some((user_info, place)) => (Some(decode_user_info(user_info)), place),
            None => (None, rest),
        };
        let (host, port) = split_port(place.split('/').next().unwrap_or_default());
        let port = port.map_or(Some(default_port), |port| port.parse::<u16>().ok());
        let address = port.filter(|_| !host.is_empty()).and_then(|it| format!("{scheme}://{host}:{it}").parse().ok());
        let address = address.ok_or_else(|| format!("{setting} has no valid host and port"))?;
        Ok(Self { is_socks, address, user_and_password })
    }
}

impl fmt::Display for Proxy {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.address.authority().map_or("", |authority| authority.as_str()))
    }
}

/// The name in capitals goes first, and an empty value is no value.
fn variable(name: &str) -> Option<String> {
    let value_of = |name: &str| env::var(name).ok().filter(|value| !value.is_empty());
    value_of(name).or_else(|| value_of(&name.to_lowercase()))
}

fn decode_user_info(user_info: &str) -> (String, String) {
    let decode = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let (user, password) = user_info.split_once(':').unwrap_or((user_info, ""));
    (decode(user), decode(password))
}

/// The colons of an IPv6 address start no port, unless the address is in brackets.
fn split_port(text: &str) -> (&str, Option<&str>) {
    match text.rsplit_once(':') {
        Some((host, port)) if host.ends_with(']') || !host.contains(':') => {
            (host, Some(port).filter(|port| !port.is_empty()))
        }
        _ => (text, None),
    }
}

fn ip_address(host: &str) -> Option<IpAddr> {
    host.trim_matches(['[', ']']).parse().ok().map(|address: IpAddr| address.to_canonical())
}

fn is_exempt(host: &str, port: u16, no_proxy: &str) -> bool {
    let host = host.to_lowercase();
    let is_loopback = host == "localhost" || ip_address(&host).is_some_and(|address| address.is_loopback());
    is_loopback || no_proxy.to_lowercase().split(',').any(|entry| entry_matches(entry.trim(), &host, port))
}

/// An entry that makes no sense matches nothing.
fn entry_matches(entry: &str, host: &str, port: u16) -> bool {
    if entry == "*" {
        return true;
    }
    if let Ok(range) = entry.parse::<IpNet>() {
        return ip_address(host).is_some_and(|address| range.contains(&address));
    }
    let (pattern, only_port) = split_port(entry);
    if pattern.is_empty() || only_port.is_some_and(|only| only != port.to_string()) {
        return false;
    }
    if let Some(address) = ip_address(host) {
        return ip_address(pattern) == Some(address);
    }
    match pattern.strip_prefix("*.").or(pattern.strip_prefix('.')) {
        Some(parent) => host.ends_with(&format!(".{parent}")),
        None => host == pattern || host.ends_with(&format!(".{pattern}")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ipv6_addresses_are_matched_with_and_without_brackets() {
        for entry in ["2001:db8::7", "[2001:DB8:0::7]:443", "2001:db8::/32"] {
            assert!(is_exempt("[2001:db8::7]", 443, entry), "{entry}");
        }
        for entry in ["2001:db8::8", "[2001:db8::7]:80", "2001:db9::/32", ":443", ""] {
            assert!(!is_exempt("[2001:db8::7]", 443, entry), "{entry}");
        }
        assert!(is_exempt("[::1]", 443, ""));
    }

    #[test]
    fn a_proxy_with_no_port_has_that_of_its_scheme() {
        let shown = |text| Proxy::parse(text, "proxy-url").unwrap().to_string();
        assert_eq!(shown("gate"), "gate:80");
        assert_eq!(shown("https://ana:secret@gate/"), "gate:443");
        assert_eq!(shown("socks5://[2001:db8::7]"), "[2001:db8::7]:1080");
    }
}
