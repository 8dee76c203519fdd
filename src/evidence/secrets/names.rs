//! What the name of a variable, field, flag or header says about its value.

use crate::pattern::regex;

#[derive(Clone, Copy, PartialEq)]
pub enum Holds {
    /// A person may have chosen it, so even a word of the dictionary can be one.
    Password,
    /// A token or a key, which is seldom a plain word.
    Credential,
    /// Names such as `key` and `session` hold harmless things too, so the value has to look like a secret.
    Anything,
}

pub struct Name {
    /// As `words` gives them.
    pub words: String,
    pub holds: Holds,
    /// Whether other words follow the telling one, as in `secret_key_base` or `token-refresher`.
    pub has_suffix: bool,
}

impl Name {
    /// Returns nothing for a name that has no telling word, or that only describes a secret.
    pub fn read(name: &str) -> Option<Self> {
        let words = words(name);
        if describes(&words) {
            return None;
        }
        let password_end = password_word().find_iter(&words).last().map(|found| found.end());
        let credential_end = credential_word().find_iter(&words).last().map(|found| found.end());
        let is_key_variable = name.ends_with("_KEY") || name.ends_with("_KEYS");
        let end = password_end.max(credential_end).max(is_key_variable.then_some(words.len()));
        let holds = match end {
            // `SecretId` is a secret's name to AWS, and the secret itself to Vault.
            Some(end) if &words[end..] == "id" && name.contains(char::is_lowercase) => Holds::Anything,
            Some(_) if password_end.is_some() => Holds::Password,
            Some(_) => Holds::Credential,
            None if regex!(r"(?:^|_)(?:keys?|code|session|sid|hmac|ticket|seed|license)(?:_?\d+)?$")
                .is_match(&words) =>
            {
                Holds::Anything
            }
            None => return None,
        };
        Some(Self { has_suffix: end.is_some_and(|end| end < words.len()), words, holds })
    }

    /// Whether Kubernetes programs use this name for a Secret object.
    pub fn may_name_an_object(&self) -> bool {
        regex!(r"^(?:\w*(?:tls|existing|cert|ca|target|source|k8s|kubernetes|external|sealed)_?)?secrets?$")
            .is_match(&self.words)
    }
}

/// Whether a variable or parameter of this name is likely to hold a secret, rather than to describe one.
pub fn is_sensitive_name(name: &str) -> bool {
    Name::read(name).is_some_and(|name| name.holds != Holds::Anything)
}

/// The words of `dbPassword`, `DB_PASSWORD` or `DBPassword`, joined by `_` in lower case.
pub fn words(name: &str) -> String {
    let bytes = name.trim_matches(['-', '_', '.']).as_bytes();
    let mut words = String::new();
    for (at, byte) in bytes.iter().enumerate() {
        let previous = at.checked_sub(1).map_or(b'_', |before| bytes[before]);
        let starts_a_word = bytes.get(at + 1..at + 3).is_some_and(|next| next.iter().all(u8::is_ascii_lowercase));
        let follows_a_word = previous.is_ascii_lowercase() || previous.is_ascii_digit();
        if byte.is_ascii_uppercase() && (follows_a_word || (previous.is_ascii_uppercase() && starts_a_word)) {
            words.push('_');
        }
        words.push(if byte.is_ascii_alphanumeric() { byte.to_ascii_lowercase().into() } else { '_' });
    }
    words
}

fn password_word() -> &'static regex::Regex {
    regex!(
        r"(?x) (?: pass_?(?:w(?:or)?d|phrase|code)s? | masterauth | mnemonic
        | (?:store|key|require|db|admin|root|bind|user|smtp|mail|ssh) (?:pass|pwd?)
        | (?:^|_) (?:pass|pwd|pw|psw|pin) ) \d* (?:_|$)"
    )
}

fn credential_word() -> &'static regex::Regex {
    regex!(
        r"(?x) (?: (?:secret|token|credential|cookie)s? | authorization
        | (?: api|access|secret|private|priv|licen[cs]e|account|master|encryption|signing|auth|app|application|client|ssh
            | subscription|unseal|recovery|shared|hmac|integration|functions|admin|deploy ) _?keys? (?:_data)?
        | (?:^|_) (?:auth|creds?|jwt|salts?|pepper|sig|signature|pat|psk|t?otp|bearer|j?session_?id|phpsessid) ) \d* (?:_|$)"
    )
}

/// Whether the name is of something about a secret, a number of tokens, or a key that opens nothing.
pub fn describes(words: &str) -> bool {
    let describing = regex!(
        r"(?x) (?:^|_) (?: (?:file|path|dir|name|namespace|ref|url|host|scope)s? |arn|uri|port|addr|address|endpoint|server|service
        |issuer|audience|domain|realm|region|type|mode|method|provider|backend|driver|plugin|policy|algorithm|encryption|header
        |prefix|ttl|expiry|expires|expiration|lifetime|timeout|interval|seconds|minutes|hours|days|ms|age|at|length|size|count
        |limit|used|usage|budget|enabled?|disabled?|required|secure|user|username|database|source|exception|error|reason|status
        |version|kind|class|format|location|stdin|mechanism|protocol|strategy|helper|manager|selector|role|mount|volume|uid
        |go|py|js|ts|java|rs|rb|php|cs
        | (?:pull|watch|sync)_secrets?
        | (?:max|min|num|total|prompt|completion|input|output|new|batched|cached|remaining|requested)_tokens
        | (?:public|pub|partition|routing|cache|label|topology|primary|foreign|sort|idempotency|object|host|annotation)_keys? ) $"
    );
    describing.is_match(words)
}
