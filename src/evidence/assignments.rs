//! Finds `name=value`, `name: value` and `--name value` where the name sounds secret.
//! Errors are written as `thing: problem` too, so the hard part is to leave those alone.

use std::ops::Range;

pub use super::secrets::names::is_sensitive_name;
use super::{
    secrets::{
        lists,
        names::{Holds, Name},
        prose,
        scan::{Candidate, last_word, quoted, shifted, tail},
        values::{
            is_generated, is_hexadecimal_key, is_location, is_number, is_object_name, is_password_like, is_placeholder,
        },
    },
    text::REDACTED,
};
use crate::pattern::regex;

/// A longer bare value is hidden whatever it looks like. The search goes on after it, so it is not read twice.
const LONGEST_HARMLESS: usize = 300;

#[derive(Clone, Copy, PartialEq)]
enum Link {
    /// `name=value`, `"name": value` and their like, which no sentence has.
    Equals,
    /// `name: value`, or the start of an error.
    Colon,
    /// `name:value`, or a host and its port.
    TightColon,
    /// `--name value`, or the pair `("name", "value")`.
    Flag,
}

struct Assignment<'t> {
    before: &'t str,
    name: Name,
    link: Link,
}

/// Where the secret values are.
pub fn secrets(text: &str) -> Vec<Range<usize>> {
    let names = regex!(
        r"(?x) [\w.-]* (?i-u: pass|pw|psw|secret|token|cred|auth|cookie|key|jwt|salt|pepper|sig|pin|sess|sid|code|pat|psk|otp|bearer
        |hmac|ticket|seed|license|mnemonic ) [\w.-]*"
    );
    let (mut secrets, mut from) = (Vec::new(), 0);
    while let Some(name) = names.find_at(text, from) {
        from = name.end();
        let Some((assignment, link_length)) = Assignment::read(&Candidate::at(text, &name.range())) else { continue };
        let start = from + link_length;
        if let Some(items) = assignment.secrets_in_list(&text[start..]) {
            secrets.extend(items.into_iter().map(|item| shifted(item, start)));
        } else if let Some(secret) = assignment.secret(&text[start..]) {
            from = start + secret.end;
            secrets.push(shifted(secret, start));
        }
    }
    secrets
}

/// The link at the start of the text, and its length.
fn link_at(text: &str, is_flag: bool) -> Option<(Link, usize)> {
    let link = regex!(
        r#"(?x)^(?: \\*["']? \]? \ * (?:=>\s*string\(\d+\)|=>|:=|=|:) \s* | \\*["']? [,\s]+ \\*["']? [Vv]alue \\*["']? \ * [:=] \ * )"#
    );
    if let Some(found) = link.find(text).map(|found| found.as_str()) {
        let rest = &text[found.len()..];
        // `password= host=db` has an empty value, and `auth::token` is a path in Rust or C++.
        let is_empty = found.starts_with("= ") && regex!(r"^[\w.-]{1,40}=[^=\s]").is_match(rest);
        let kind = match found.trim_start_matches([']', ' ']) {
            ":" => Link::TightColon,
            colon if colon.trim_end() == ":" => Link::Colon,
            // `secret "api-token": not found` quotes the name too, but a field's value would be in quotes as well.
            colon if colon.ends_with(": ") && colon.len() <= 4 && quoted(rest).is_none() => Link::Colon,
            _ => Link::Equals,
        };
        return (!is_empty && !rest.starts_with([':', '='])).then_some((kind, found.len()));
    }
    let gap = regex!(r#"^(?:\\*["'])?(?:, *(?:<<)?| +)"#).find(text).filter(|_| is_flag)?;
    let is_another_flag = regex!(r#"^\\*["']?-"#).is_match(&text[gap.end()..]);
    (!is_another_flag).then_some((Link::Flag, gap.end()))
}

/// Whether the name is the first of two in a tuple, as Python and Erlang print their settings and headers.
fn opens_a_pair(name: &Candidate) -> bool {
    regex!(r#"(?:\(b?\\*["']|\{)$"#).is_match(tail(name.before, 8))
        && regex!(r#"^\\*["']?, ?(?:b|<<)?\\*["']"#).is_match(name.after)
}

impl<'t> Assignment<'t> {
    fn read(name: &Candidate<'t>) -> Option<(Self, usize)> {
        let is_directive = matches!(name.value, "requirepass" | "masterauth" | "rootpw" | "bindpw");
        let is_flag = name.value.starts_with('-') || is_directive || opens_a_pair(name);
        let (link, length) = link_at(name.after, is_flag)?;
        let is_second_word = name.before.ends_with([' ', ':']) && regex!(r"^(?i-u:keys?)$").is_match(name.value);
        let spelled = match is_second_word {
            true => format!("{}_key", last_word(name.before)),
            false => name.value.to_owned(),
        };
        Some((Self { before: name.before, name: Name::read(&spelled)?, link }, length))
    }

    fn is_in_query(&self) -> bool {
        self.before.ends_with(['?', '&'])
    }

    fn secrets_in_list(&self, rest: &str) -> Option<Vec<Range<usize>>> {
        let is_scalar = rest.starts_with(REDACTED) || rest.starts_with("{{") || self.delimited(rest).is_some();
        if is_scalar { None } else { lists::secrets(&self.name, rest) }
    }

    /// Where in `rest` the value is, if it is a secret.
    fn secret(&self, rest: &str) -> Option<Range<usize>> {
        let string = string_at(rest);
        let start = string.as_ref().map_or(0, |inside| inside.start);
        let scheme = self.scheme_length(&rest[start..]);
        let start = start + scheme;
        if is_hidden_already(&rest[start..]) {
            return None;
        }
        let end = match &string {
            Some(inside) => inside.end.max(start),
            None => start + self.bare_length(&rest[start..]),
        };
        let value = Candidate::at(rest, &(start..end));
        let is_secret = match string {
            _ if value.value.is_empty() => false,
            None if value.value.len() > LONGEST_HARMLESS => true,
            _ if self.is_harmless(value.value) => false,
            _ if scheme > 0 => !prose::is_common_word(value.value),
            Some(_) => !self.is_quoted_prose(value.value),
            None => !self.is_prose(&value) && !is_inner_name(&value) && !is_source_code(value.value),
        };
        is_secret.then_some(start..end)
    }

    /// The length of the `Bearer ` or the like that opens the value of a header.
    fn scheme_length(&self, value: &str) -> usize {
        let Some(scheme) = regex!(r"^[A-Za-z-]{2,24} +").find(value) else { return 0 };
        let is_header = self.name.words.ends_with("authorization");
        let is_scheme = match scheme.as_str().trim_end().to_ascii_lowercase().as_str() {
            "bearer" | "basic" => is_header || scheme.as_str().starts_with('B'),
            "token" | "apikey" | "negotiate" | "ntlm" | "digest" | "oauth" => is_header,
            _ => {
                let next = regex!(r"^[\w+/=:.-]{1,128}").find(&value[scheme.end()..]);
                let is_hidden = value[scheme.end()..].starts_with(REDACTED);
                is_header && (is_hidden || next.is_some_and(|next| is_generated(next.as_str())))
            }
        };
        if is_scheme { scheme.end() } else { 0 }
    }

    /// The length of a password that may hold spaces and punctuation, because something else marks its end.
    fn delimited(&self, rest: &str) -> Option<usize> {
        if self.name.holds != Holds::Password || self.link != Link::Equals {
            return None;
        }
        // ODBC and JDBC put braces around a value that holds a semicolon.
        let braced = regex!(r#"^(\{[^{}"'](?:[^}]|\}\}){0,64}\})(?:[;\s"']|$)"#);
        let in_connection_string =
            regex!(r#"^([^;"'=:\s][^;"'=:]{0,64}[^;"'=:\s])(?:; ?[\w ]{1,32}=|;?["'](?:[^\w]|$)|;$)"#);
        let is_in_connection_string = tail(self.before, 2).contains(';');
        let near = &rest[..rest.floor_char_boundary(LONGEST_HARMLESS)];
        let found =
            braced.captures(near).or_else(|| in_connection_string.captures(near).filter(|_| is_in_connection_string));
        found?.get(1).map(|value| value.end())
    }

    fn bare_length(&self, rest: &str) -> usize {
        if let Some(length) = self.delimited(rest) {
            return length;
        }
        let is_phrase = self.name.words.ends_with("phrase") || self.name.words.ends_with("mnemonic");
        let end = match self.is_in_query() {
            true => regex!(r#"[\s&"']"#),
            false => regex!(r#"\s|[;&,][\w .-]{1,40}=|\)\(|["'`](?:[,:)}\]\s]|[;.]?$|[;.]\s)"#),
        };
        let word = &rest[..end.find(rest).map_or(rest.len(), |found| found.start())];
        let phrase = regex!(r"^[a-z]{1,12}(?: \w{1,24}){2,23}(?:$|[,;\n])").find(rest).filter(|_| is_phrase);
        let word = phrase.map(|it| it.as_str()).filter(|it| !prose::is_complaint(it)).unwrap_or(word);
        let bare = word.trim_end_matches([',', ';', '`', '\\', '\n']);
        if is_placeholder(bare) { bare } else { bare.trim_end_matches([',', ';', ')', '}', ']', '`', '\\']) }.len()
    }

    /// Whether the value is no secret, however it is linked to its name.
    fn is_harmless(&self, value: &str) -> bool {
        let words = self.name.words.as_str();
        if is_placeholder(value) || is_location(value) || prose::is_fault(value) {
            return true;
        }
        let is_signal_or_count = is_number(value) && value.len() <= 7 && (words == "sig" || words.ends_with("tokens"));
        let is_mechanism = regex!(
            r"(?x)^(?i-u: basic|bearer|digest|oauth2?|oidc|saml|ldap|kerberos|gssapi|sasl|plain|scram[\w-]*|[hrep]s(?:256|384|512)|m?tls|jwt|iam|token
            |password|anonymous|default|optional|ok|sig[a-z]{2,6}|terminated|killed|interrupt|hangup|include|same-origin|omit )$"
        );
        let is_topic = regex!(r"(?:^|_)(?:auth|authorization|sig|signature|credentials)$").is_match(words);
        match self.name.holds {
            Holds::Password => words == "pwd" && value.starts_with('/'),
            Holds::Credential => {
                let is_object = self.name.may_name_an_object() && self.is_secret_object(value);
                is_signal_or_count || is_object || (is_topic && is_mechanism.is_match(value))
            }
            Holds::Anything => !self.looks_secret(value),
        }
    }

    /// Whether it names Secrets. After a bare `secret`, a passphrase looks the same, so the name has to be a usual one.
    fn is_secret_object(&self, value: &str) -> bool {
        let usual = regex!(
            r"(?x) / | \b(?: tls|certs?|ca|creds|credentials?|login|auth|tokens?|config|db|registry|regcred|pull|keys|secrets?
            |release|user|admin|app|client|env|account )\b"
        );
        let mut names = value.trim_end_matches([':', '.']).split(',');
        names.all(is_object_name) && (self.name.words != "secret" || usual.is_match(value))
    }

    /// For a name that proves little by itself.
    fn looks_secret(&self, value: &str) -> bool {
        match self.name.words.as_str() {
            "key" if self.is_in_query() => !value.contains('/'),
            _ if self.is_in_query() => is_generated(value),
            words if words.ends_with("code") => false,
            _ => !value.contains(' ') && (is_password_like(value) || is_hexadecimal_key(value)),
        }
    }

    /// Whether it is a parser's word, as in `unexpected token: }`, or the kubelet's `non-existent secret key: name`.
    fn names_what_is_wrong(&self, value: &str) -> bool {
        let lead = regex!(r"(?:(?i-u:unexpected|unrecognized|illegal|expected) |non-existent (?:secret )?)$");
        self.link == Link::Colon && lead.is_match(tail(self.before, 24)) && !is_generated(value)
    }

    fn is_quoted_prose(&self, value: &str) -> bool {
        let is_named = prose::is_variable_name(value) || prose::is_error_name(value);
        let is_in_sentence = self.link == Link::Colon && self.name.holds != Holds::Password;
        let is_attempted = prose::ends_in_an_attempt(self.before) && is_object_name(value);
        let is_another_name = self.link == Link::Flag && prose::is_variable_name(value);
        let is_explanation = prose::is_complaint(value) || self.names_what_is_wrong(value);
        is_explanation || is_another_name || (is_in_sentence && (is_named || is_attempted))
    }

    /// Whether a bare value is the start of a sentence, a port or an image's tag.
    fn is_prose(&self, value: &Candidate) -> bool {
        match self.link {
            Link::Equals => false,
            Link::Flag => prose::is_common_word(value.value),
            Link::TightColon => {
                let is_in_name = self.before.ends_with(['/', '@', ':']) || self.name.has_suffix;
                let is_port_or_tag = regex!(r"^(?:\d{1,5}\b|v?\d+\.\d|/|latest\b)").is_match(value.value);
                let is_part = is_port_or_tag || (is_in_name && !is_password_like(value.value));
                let is_shell_check = self.before.ends_with("${") && value.value.starts_with('?');
                is_shell_check || (is_part && self.name.holds != Holds::Password)
            }
            Link::Colon => self.opens_an_error(value),
        }
    }

    fn opens_an_error(&self, value: &Candidate) -> bool {
        let word = value.value;
        let is_status_or_command = regex!(r"^(?:(?:[1-5]\d\d|28P01|28000)[:.]?|`[a-z]+|[a-z]+://.*)$").is_match(word);
        let is_known = prose::is_common_word(word) || prose::is_error_name(word) || prose::is_variable_name(word);
        let is_amount = is_number(word) && regex!(r"^ (?:bytes|bits|characters|chars)\b").is_match(value.after);
        if is_known || is_status_or_command || is_amount || self.names_what_is_wrong(word) {
            return true;
        }
        if is_generated(word) {
            return false;
        }
        let is_path = self.before.ends_with('/');
        let is_compound = self.name.has_suffix && self.name.holds != Holds::Password;
        let goes_on = word.ends_with(':') || prose::continues_with_a_word(value.after);
        let is_attempted = prose::ends_in_an_attempt(self.before);
        if self.name.holds == Holds::Password && self.name.words != "pass" {
            let wraps_an_error = word.ends_with(':') && prose::is_plain_word(word);
            return is_path || wraps_an_error || (goes_on && (is_attempted || self.name.has_suffix));
        }
        // A setting starts its line or has a compound name. A sentence ends in one plain noun.
        let ends_a_sentence = !self.name.words.contains('_') && regex!(r"[A-Za-z] $").is_match(tail(self.before, 2));
        let is_topic = matches!(self.name.words.as_str(), "auth" | "signature" | "jwt");
        let is_word = prose::is_plain_word(word) || !word.contains(char::is_alphanumeric);
        let is_sentence = goes_on && (is_word || word.ends_with(':'));
        let is_test_result = self.before.ends_with("--- ");
        is_path
            || is_test_result
            || is_compound
            || is_attempted
            || is_sentence
            || (is_word && (ends_a_sentence || is_topic))
    }
}

/// The inside of the string at the start of the text. Python and SQL mark some kinds of string with a letter.
fn string_at(text: &str) -> Option<Range<usize>> {
    let marker = usize::from(text.starts_with(['b', 'u', 'N', 'E']));
    quoted(&text[marker..]).map(|string| shifted(string.inside, marker))
}

/// Whether the text opens with this redactor's mark, or with a stand-in of several words.
fn is_hidden_already(text: &str) -> bool {
    let stand_in = regex!(
        r"^(?:\[redacted\]|<[a-zA-Z][a-zA-Z_ -]{0,40}>|\{\{[\w .|-]{1,60}\}\}|\$\{\w{1,60}:?\?[\w ]{0,60}\})(?:[^A-Za-z0-9]|$)"
    );
    stand_in.is_match(text)
}

/// Whether it is the rest of the name, as in .NET's `Jwt:Secret = value`. The search then finds the value after it.
fn is_inner_name(value: &Candidate) -> bool {
    let is_linked = value.value.ends_with(':') || value.after.starts_with(" =");
    let name = value.value.trim_end_matches(':');
    is_linked && name.bytes().all(|byte| byte.is_ascii_alphabetic()) && Name::read(name).is_some()
}

/// Whether it is an expression that fetches the secret, in a line of source code that a traceback quotes.
fn is_source_code(value: &str) -> bool {
    regex!(r"^(?:self|this|config|cfg|conf|settings|process\.env|os|args|options)(?:\.[A-Za-z_]+)+$").is_match(value)
}
