//! Finds `name=value`, `name: value` and `--name value` where the name sounds secret, and hides the value.
//! Errors are written as `thing: problem` too, so the hard part is to leave those alone.

use std::ops::Range;

use super::text::REDACTED;
use crate::pattern::{groups, regex};

/// The words of `dbPassword`, `DB_PASSWORD` or `db.password`, joined by `_` in lower case.
fn words(name: &str) -> String {
    let split = regex!(r"([a-z0-9])([A-Z])").replace_all(name, "${1}_${2}");
    split.to_ascii_lowercase().replace(['-', '.', ' '], "_")
}

/// The length of the name up to its last secret-sounding word.
fn sensitive_end(words: &str) -> Option<usize> {
    let sensitive = regex!(
        r"(?x) (?: passw(?:or)?d | passphrase | secret | token | credentials? | authorization | cookie | requirepass
        | masterauth | (?:store|key)pass
        | (?:api|access|secret|private|license|account|master|encryption|signing|auth|app|client|ssh|subscription)_?key(?:_data)?
        | (?:^|_) (?:pass|pwd|pw|auth|creds|jwt|salt|sig|signature|pin|j?session_?id|phpsessid) ) \d* (?:_|$)"
    );
    sensitive.find_iter(words).last().map(|found| found.end())
}

/// Whether a variable or parameter of this name is likely to hold a secret, rather than to describe one.
pub fn is_sensitive_name(name: &str) -> bool {
    let words = words(name);
    let describes = regex!(
        r"(?x) (?:^|_) (?: file|path|dir|name|namespace|ref|arn|url|uri|host|port|addr|address|endpoint|server|service|issuer|audience
        |domain|realm|region|type|mode|method|provider|backend|driver|plugin|policy|algorithm|encryption|header|prefix|ttl|expiry
        |expires|expiration|lifetime|timeout|interval|seconds|minutes|length|size|count|limit|enabled?|disabled?|required|secure
        |user|username|database|source|exception|error|go|py|js|java|rs|rb ) $"
    );
    let is_env_key =
        name.ends_with("_KEY") && !regex!(r"(?:PUBLIC|PARTITION|ROUTING|CACHE|LABEL|TOPOLOGY)_KEY").is_match(name);
    is_env_key || (sensitive_end(&words).is_some() && !describes.is_match(&words))
}

/// A stand-in for a value, or a switch.
pub fn is_placeholder(value: &str) -> bool {
    value == REDACTED
        || regex!(r"^(?:\$\(\w+\)|\$\{\w+\}|\$[A-Z_]+|<[a-zA-Z -]+>|\*+|(?i:true|false|yes|no|null|nil|none|enabled|disabled))$").is_match(value)
}

/// Where the secret values are.
pub fn secrets(text: &str) -> Vec<Range<usize>> {
    let assignment = regex!(
        r#"(?x) ( (?:(?i:api|secret|access|private)\ )? -{0,2} [\w.-]* (?i:pass|pwd|pw|secret|token|cred|auth|cookie|key|jwt|salt|sig|pin|sess) [\w.-]* ) ( (?:\\*["']|\])? \ * (?:=>|:=|=|:) \ *
        | \\*["']? [,\ ]+ \\*["']? [Vv]alue \\*["']? \ * [:=] \ * | \ + | ["'],\ *)"#
    );
    let (mut secrets, mut from) = (Vec::new(), 0);
    while let Some(found) = assignment.find_at(text, from) {
        from = found.end();
        let Some([name, separator]) = groups(assignment, found.as_str()) else { continue };
        if let Some((start, end)) = secret_in(&text[..found.start()], name, separator, &text[from..]) {
            secrets.push(from + start..from + end);
            from += end;
        }
    }
    secrets
}

pub fn hide(mut text: String) -> String {
    secrets(&text).into_iter().rev().for_each(|secret| text.replace_range(secret, REDACTED));
    text
}

/// Where in `rest` the secret is, if this is the assignment of one.
fn secret_in(before: &str, name: &str, separator: &str, rest: &str) -> Option<(usize, usize)> {
    let is_flag = !separator.contains([':', '=']);
    if is_flag && (!name.starts_with('-') || rest.trim_start_matches(['"', '\'']).starts_with('-')) {
        return None;
    }
    let in_query = before.ends_with(['?', '&']);
    if !(is_sensitive_name(name) || (in_query && name == "key")) {
        return None;
    }
    let (start, end, is_quoted) = value_in(rest, in_query)?;
    let value = &rest[start..end];
    let is_bare_colon = separator.trim() == ":" && !is_quoted;
    let is_harmless = is_placeholder(value)
        || (name.eq_ignore_ascii_case("pwd") && value.starts_with('/'))
        || (is_bare_colon && is_prose(before, name, separator, value));
    (!is_harmless).then_some((start, end))
}

/// The value at the start of `rest`: its range, and whether it was quoted.
fn value_in(rest: &str, in_query: bool) -> Option<(usize, usize, bool)> {
    if rest.starts_with(REDACTED) && !rest[REDACTED.len()..].starts_with(char::is_alphanumeric) {
        return None;
    }
    let lead = regex!(r#"^\[? ?(?:b?(\\*["']))?(?:(?i:bearer|basic|token|apikey|negotiate|ntlm|digest|oauth) +)?"#)
        .captures(rest)?;
    let start = lead.get_match().end();
    let value = &rest[start..];
    if value.starts_with(REDACTED) && !value[REDACTED.len()..].starts_with(char::is_alphanumeric) {
        return None;
    }
    let length = match lead.get(1) {
        Some(quote) => {
            let mut ends = value.match_indices(quote.as_str()).map(|(at, _)| at);
            ends.find(|at| !value[..*at].ends_with('\\')).unwrap_or(value.len())
        }
        None => {
            let end = if in_query {
                regex!(r#"[\s&"']"#)
            } else {
                regex!(r#"\s|[;&,][\w .-]+=|["'](?:[,:}\]\s]|[;.]?$|[;.]\s)"#)
            };
            let word = &value[..end.find(value).map_or(value.len(), |found| found.start())];
            let bare = word.trim_end_matches([',', ';', '`', '\\']);
            if is_placeholder(bare) { bare } else { bare.trim_end_matches([',', ';', ')', '}', ']', '`', '\\']) }.len()
        }
    };
    (length > 0).then_some((start, start + length, lead.get(1).is_some()))
}

/// Whether `name: value` is the start of a sentence, a host and port, or an image and tag.
fn is_prose(before: &str, name: &str, separator: &str, value: &str) -> bool {
    let words = words(name);
    let is_password = regex!(r"(?:passw(?:or)?d|passphrase)$").is_match(&words);
    if sensitive_end(&words).is_some_and(|end| end < words.len()) && name.contains(char::is_lowercase) {
        return true;
    }
    if separator == ":" {
        return !is_password && (before.ends_with(['/', '@']) || regex!(r"^(?:\d{1,5}\b|v?\d+\.\d|/)").is_match(value));
    }
    let opens_a_sentence = regex!(
        r"(?ix)^(?: [a-z_]+: | [1-5]\d\d | (?:un|in)(?:expected|authorized|valid|able|known|sufficient|correct)
        | fail(?:ed|ure) | error | no|not
        |missing|required|must|cannot|can't|could|couldn't|permission|access|denied|forbidden|expired|empty|bad|server|rpc
        |authentication|authorization|context|connection|dial|get|post|head|open|read|read-only|timed|timeout|the|an?|is|was|token
        |secrets?|serviceaccounts?|pods?|status|request|operation|field|value|using|loading|starting )\.?$"
    );
    // The kubelet's `references non-existent secret key: <name>`.
    let names_a_key = before.ends_with("non-existent ");
    let is_topic = matches!(words.as_str(), "auth" | "signature" | "jwt") && value.chars().all(char::is_alphabetic);
    let is_command = regex!(r"^`[a-z]+$").is_match(value);
    names_a_key || is_topic || is_command || opens_a_sentence.is_match(value)
}
