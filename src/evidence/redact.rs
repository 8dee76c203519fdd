//! The one redactor that every stored or printed string passes.
//! It removes credentials and keeps what explains a failure: types, parameter names, codes, hosts and ports.

use std::{borrow::Cow, sync::Arc};

use regex::{Captures, Regex};

use super::{anonymize::Anonymizer, assignments, is_sensitive_name, text::REDACTED};
use crate::{
    facts::{Container, Fleet, PodSpec},
    pattern::{capture, regex},
};

/// Shorter values (`1`, `no`) are switches, and hiding them would garble every number.
const SHORTEST_LITERAL: usize = 4;
/// A value this long is hidden even inside a longer word.
const UNMISTAKABLE_LITERAL: usize = 10;
const MAX_PASSES: usize = 8;

#[derive(Clone, Default)]
pub struct Redactor {
    /// Longest first, so that no value leaves the end of a longer one behind.
    literals: Vec<String>,
    anonymizer: Option<Anonymizer>,
}

impl Redactor {
    /// Also hides the literal values of the pod's sensitive-looking variables.
    pub fn hiding_secrets_of(mut self, spec: &PodSpec) -> Self {
        // `POSTGRES_PASSWORD=postgres` is common. Hiding that word would break commands, and give the value away.
        let is_public = |value: &str| {
            let mut names = spec.all_containers().flat_map(|(_, it)| [&it.name, &it.image]);
            names.any(|name| name == value || name.split(['/', ':', '-', '.']).any(|word| word == value))
        };
        let values = spec.all_containers().flat_map(|(_, container)| secrets_of(container));
        self.literals.extend(values.filter(|value| {
            value.len() >= SHORTEST_LITERAL
                && !assignments::is_placeholder(value)
                && !REDACTED.contains(value.as_str())
                && !is_public(value)
        }));
        self.literals.sort_by(|a, b| b.len().cmp(&a.len()).then(a.cmp(b)));
        self.literals.dedup();
        self
    }

    /// Also replaces private addresses, the fleet's node names and `node`, each always by the same stand-in.
    pub fn anonymizing(mut self, fleet: Option<Arc<Fleet>>, node: &str) -> Self {
        self.anonymizer = Some(Anonymizer { fleet, node: node.to_owned() });
        self
    }

    /// One redacted line with no control characters. Cleaning it again changes nothing.
    pub fn clean(&self, text: &str) -> String {
        // What one rule removes or puts in can show another a secret.
        let mut text = Cow::Borrowed(text);
        for _ in 0..MAX_PASSES {
            match self.pass(&text) {
                cleaned if cleaned == text => break,
                cleaned => text = cleaned.into(),
            }
        }
        text.into_owned()
    }

    fn pass(&self, text: &str) -> String {
        // Escapes go first: a colour code in the middle of a token would hide it from every rule.
        let mut text = printable(text).into_owned();
        for literal in &self.literals {
            if text.contains(literal.as_str()) {
                text = hide_literal(&text, literal);
            }
        }
        for (pattern, is_harmless) in shapes() {
            if let Cow::Owned(changed) = pattern.replace_all(&text, |found: &Captures| hide_group(found, is_harmless)) {
                text = changed;
            }
        }
        let text = assignments::hide(text);
        match &self.anonymizer {
            Some(anonymizer) => anonymizer.apply(&text),
            None => text,
        }
    }

    /// For the name of an object, which is no secret but may be a node's.
    pub fn name(&self, name: &str) -> String {
        let name = printable(name);
        self.anonymizer.as_ref().map_or_else(|| name.to_string(), |anonymizer| anonymizer.apply(&name))
    }
}

/// The values of its sensitive-looking variables, and the secrets inside its other variables and its command line.
fn secrets_of(container: &Container) -> Vec<String> {
    let command_line = [&container.command[..], &container.args].concat().join(" ");
    let variables = container.env.iter().map(|variable| (variable.value.0.as_str(), is_sensitive_name(&variable.name)));
    let secrets = variables.chain([(command_line.as_str(), false)]).filter(|(text, _)| !text.is_empty()).flat_map(
        |(text, is_secret)| {
            let in_url = capture(regex!(r"://[^\s:/@]*:([^\s/]+)@"), text);
            assignments::secrets(text)
                .into_iter()
                .map(|secret| &text[secret])
                .chain(in_url)
                .chain(is_secret.then_some(text))
        },
    );
    secrets.flat_map(str::lines).map(|line| printable(line).trim().to_owned()).collect()
}

fn printable(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
        return text.into();
    }
    let escapes =
        regex!(r"(?:\x1b\[|\x{9b})[0-?]*[ -/]*[@-~]|\x1b[\]PX^_][^\x07\x1b\n]*(?:\x07|\x1b\\)?|\x1b[ -/]*[0-~]");
    let is_invisible = |c: char| {
        c.is_control()
            || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
    };
    let spaced = escapes.replace_all(text.trim_end(), "").replace(['\n', '\t'], " ");
    spaced.replace(is_invisible, "").into()
}

fn hide_literal(text: &str, literal: &str) -> String {
    let (mut hidden, mut done) = (String::new(), 0);
    for (start, _) in text.match_indices(literal) {
        let end = start + literal.len();
        let in_word = text[..start].ends_with(char::is_alphanumeric) || text[end..].starts_with(char::is_alphanumeric);
        if literal.len() >= UNMISTAKABLE_LITERAL || !in_word {
            hidden.extend([&text[done..start], REDACTED]);
            done = end;
        }
    }
    hidden + &text[done..]
}

type IsHarmless = fn(secret: &str, whole: &str) -> bool;

/// Secrets that their shape gives away. The first group that takes part in a match is the secret.
fn shapes() -> [(&'static Regex, IsHarmless); 16] {
    let never: IsHarmless = |_, _| false;
    // `registry:5000/app@sha256:…` and `app:1.2@sha256:…` have the shape of `user:password@host`.
    let is_image: IsHarmless = |secret, whole| whole.ends_with("@sha256:") || regex!(r"^\d+/").is_match(secret);
    // Kubernetes sets `DB_PORT=tcp://…` for a Service called db, and programs paste that into their URLs.
    let is_service_link: IsHarmless = |secret, _| secret.starts_with("tcp:");
    let is_word: IsHarmless = |secret, _| regex!(r"^(?:[A-Za-z][a-z-]{0,18}\.?|realm=.*)$").is_match(secret);
    [
        (regex!(r"-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----(.+?)(?:-----END|$)"), never),
        // PEM in base64, as a Secret's manifest holds it.
        (regex!(r"\b(LS0tLS1CRUdJT[A-Za-z0-9+/=]+)"), never),
        (regex!(r#"[A-Za-z]://[^\s:/@"]*:([^\s"]+)@(?:sha256:)?"#), is_image),
        (regex!(r#"[A-Za-z]://([^\s:/@"]+)@(?:sha256:)?"#), is_image),
        (regex!(r#"\w:([^\s:/@"]+)@(?:sha256:|tcp\(|unix\(|/\w|[\w.-]+:\d)|:thin:\w+/([^\s@]+)@"#), is_image),
        (regex!(r#"(?i)\b(?:bearer|basic)(?: +|%20)([\w.~+/=-]{6,})"#), is_word),
        (
            regex!(
                r#"(?i)authorization\\?["']?(?:\s*[:=]\s*|=>)[\\"'\[]*(?:digest|aws4-\S+|oauth|signature) ([^'\]]+)"#
            ),
            never,
        ),
        (regex!(r#"(?i)\bcookies?\\?["']?\s*[:=]\s*[\\"'\[]*([^\s="']+=[^\s;"']*(?:; *[^\s;"']+)*)"#), never),
        (
            regex!(
                r"(?x)\b( eyJ[\w-]{6,}\.[\w-]{4,}(?:\.[\w-]*)* | (?:AKIA|ASIA)[A-Z0-9]{16} | gh[opsur]_\w{20,}
                | github_pat_\w{20,} | glpat-[\w-]{16,} | xox[abeprs]-[\w-]{10,} | [rs]k_(?:live|test)_\w{8,}
                | sk-(?:ant-|proj-)[\w-]{20,} | sk-\w{32,} | AIza[\w-]{30,} | ya29\.[\w.-]{20,} | hv[bs]\.[\w-]{20,}
                | npm_[A-Za-z0-9]{30,} | SG\.[\w-]{16,}\.[\w-]{16,} ) | hooks\.slack\.com/services/([\w/]+)
                | discord(?:app)?\.com/api/webhooks/([\w/-]+) | /bot\d+:([\w-]{20,})"
            ),
            never,
        ),
        (
            regex!(
                r#"(?x)\bcurl\b[^|;]*?\s(?:-u\s*|--user[\s=])["']?[^\s:]*:([^\s"']+)
                | \b(?:mysql\w*|mariadb)\s(?:[^|;]*?\s)?-p([^\s"']+) | \bredis-cli\s(?:[^|;]*?\s)?-a\s+(\S+)
                | \b(?:sshpass|login|mongo(?:sh|dump|restore)?)\s(?:[^|;]*?\s)?-p\s+(\S+)
                | \bhtpasswd\s+-[a-zA-Z]*n[a-zA-Z]*\s+\S+\s+([^\s|;>]+) | \bhtpasswd\s+-[a-zA-Z]*b[a-zA-Z]*\s+\S+\s+\S+\s+([^\s|;>]+)
                | \bsqlcmd\s(?:[^|;]*?\s)?-P\s*(\S+) | \bldap[a-z]+\s(?:[^|;]*?\s)?-w\s*(\S+)"#
            ),
            never,
        ),
        (
            regex!(
                r#"(?ix)\b(?:password|passphrase|identified\ by)(?:\ is)?\ (?:'([^']+)'|"([^"]+)")
                | <(?:password|secret|token|apikey)>([^<]+)<
                | \b(?:token|password|api\ key|secret\ key)(?:\ is)?\ ["']?([\w+/=.!@\#$%^&*-]{8,})"#
            ),
            |secret, whole| !whole.ends_with(['\'', '"', '<']) && !looks_random(secret),
        ),
        // Redis takes its password as a bare argument, which the server, its clients and shell traces repeat.
        (
            regex!(
                r#"(?ix) unknown\ command\ [`']auth[`'],\ with\ args\ beginning\ with:\ ((?:[`'][^`']*[`'],?\ ?)*[`'][^`']*[`'])
                | ['"]auth['"],\s*"?args"?:\s*\[\s*(['"].*?['"])\s*\]
                | \b(?:redis|valkey)-cli\s(?:[^|;]*?\s)?auth\s+([^\s|;>]+(?:\ [^\s|;>&]+)?)"#
            ),
            never,
        ),
        // After so loose a link, only what cannot be the name of an object is taken for a secret.
        (
            regex!(
                r#"(?ix) (?:passw(?:or)?d|secret|token|api[\ _-]?key)
                (?: %3D | ["']?,?\ +(?:(?:is|was|provided:|->)\ +)?["'\[(]? ) ([\w+/=!@\#$%^&*-]{8,})"#
            ),
            |secret, _| {
                !(looks_random(secret) && secret.contains(char::is_uppercase) && secret.contains(char::is_lowercase))
            },
        ),
        // Go cuts a URL at a `#` or `/` in its password, and then quotes the first part as a bad port.
        (regex!(r#"://[^\s:/@"]+:([^\s"\\/@]+)\\*": invalid port"#), is_service_link),
        (regex!(r#"invalid port \\*":([^\s"\\]+)\\*" after host"#), is_service_link),
        (regex!(r"([\w.%+-]+(?:@|%40)[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)*\.[A-Za-z]{2,})\b"), |secret, _| {
            secret.starts_with("git@") || regex!(r"@v?\d+\.\d+\.\d|\.service$").is_match(secret)
        }),
    ]
}

/// Prose has no digits in its words, and a path or a duration is not a secret.
fn looks_random(word: &str) -> bool {
    word.contains(|c: char| c.is_ascii_digit())
        && word.chars().filter(char::is_ascii_alphabetic).count() > 2
        && !word.starts_with('/')
}

fn hide_group(found: &Captures, is_harmless: IsHarmless) -> String {
    let whole = found.get_match();
    match found.iter().skip(1).flatten().next() {
        Some(secret)
            if !is_harmless(secret.as_str(), whole.as_str()) && !assignments::is_placeholder(secret.as_str()) =>
        {
            let (start, end) = (secret.start() - whole.start(), secret.end() - whole.start());
            [&whole.as_str()[..start], REDACTED, &whole.as_str()[end..]].concat()
        }
        _ => whole.as_str().to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn secrets_go_and_their_surroundings_stay() {
        let cases = [
            ("postgres://shop:p@ss/w0rd@orders-db:5432/shop", "postgres://shop:*@orders-db:5432/shop"),
            ("https://0123abcd@git.example.com/x", "https://*@git.example.com/x"),
            ("shop:hunter2@tcp(db:3306)/shop", "shop:*@tcp(db:3306)/shop"),
            ("Authorization: Bearer abc.def.ghi123", "Authorization: Bearer *"),
            ("map[Authorization:[Basic dXNlcjpwdw==]]", "map[Authorization:[Basic *]]"),
            ("Authorization: Token abcdefg next", "Authorization: Token * next"),
            ("Cookie: sid=abc; theme=dark", "Cookie: *"),
            ("GET /feed?access_token=abc&page=2 HTTP/1.1", "GET /feed?access_token=*&page=2 HTTP/1.1"),
            (r#"{"user":"a","password":"two \" words","n":1}"#, r#"{"user":"a","password":"*","n":1}"#),
            (r#"msg="{\"apiKey\":\"abc\"}""#, r#"msg="{\"apiKey\":\"*\"}""#),
            ("-Djavax.net.ssl.trustStorePassword=changeit -Xmx1g", "-Djavax.net.ssl.trustStorePassword=* -Xmx1g"),
            ("Server=db;User Id=sa;Pwd=a,b!c;Database=x", "Server=db;User Id=sa;Pwd=*;Database=x"),
            ("serve --db-password hunter --port 80", "serve --db-password * --port 80"),
            ("{Host:db Password:hunter Port:5432}", "{Host:db Password:* Port:5432}"),
            ("  client_secret: hunter", "  client_secret: *"),
            ("X-Api-Key: hunter", "X-Api-Key: *"),
            ("mysqladmin ping -uroot -phunter", "mysqladmin ping -uroot -p*"),
            ("notify=ops@example.com", "notify=*"),
            (
                "ERR unknown command `AUTH`, with args beginning with: `ops`, `hunter`,",
                "ERR unknown command `AUTH`, with args beginning with: *,",
            ),
            ("command: { name: 'auth', args: [ 'ops', 'hunter' ] }", "command: { name: 'auth', args: [ * ] }"),
            (r#"{"name":"auth","args":["hunter"]}"#, r#"{"name":"auth","args":[*]}"#),
            ("+ redis-cli -h cache AUTH hunter | grep OK", "+ redis-cli -h cache AUTH * | grep OK"),
            ("dsn shop:hunter2@/shop", "dsn shop:*@/shop"),
            ("sqlcmd -U sa -P hunter; mongosh -p hunter", "sqlcmd -U sa -P * mongosh -p *"),
            ("client-key-data: LS0tLS1", "client-key-data: *"),
            ("  tls.key: LS0tLS1CRUdJTiBSU0EgUFJJVkFURQ==", "  tls.key: *"),
            ("+ htpasswd -cb /etc/users ops hunter", "+ htpasswd -cb /etc/users ops *"),
            ("htpasswd -nbB ops hunter > users", "htpasswd -nbB ops * > users"),
            ("keytool -storepass hunter -list", "keytool -storepass * -list"),
            (r#"{"name":"DB_PASSWORD","value":"hunter"}"#, r#"{"name":"DB_PASSWORD","value":"*"}"#),
            (r#"<entry key="password" value="hunter"/>"#, r#"<entry key="password" value="*"/>"#),
            ("{Name:API_TOKEN Value:hunter ValueFrom:nil}", "{Name:API_TOKEN Value:* ValueFrom:nil}"),
            ("('password', 'Hunter2abc') and DB_SECRET -> Hunter2abc", "('password', '*') and DB_SECRET -> *"),
            ("Incorrect API key provided: sk-Hunter2abc.", "Incorrect API key provided: *."),
            (
                r#"parse "postgres://shop:hunter": invalid port ":hunter" after host"#,
                r#"parse "postgres://shop:*": invalid port ":*" after host"#,
            ),
            ("pass\u{1b}[31mword=hun\u{1b}[0mter\u{7}", "password=*"),
            ("key AKIAABCDEFGHIJKLMNOP refused", "key * refused"),
        ];
        for (text, expected) in cases {
            let cleaned = Redactor::default().clean(text);
            assert_eq!(cleaned.replace(REDACTED, "*"), expected);
            assert_eq!(Redactor::default().clean(&cleaned), cleaned);
        }
    }

    #[test]
    fn what_explains_a_failure_stays() {
        for text in [
            r#"secret "db-login" not found"#,
            "couldn't find key password in Secret shop/db",
            "references non-existent secret key: tls.crt",
            "failed to authorize: failed to fetch anonymous token: unexpected status: 401 Unauthorized",
            "failed to fetch oauth token: 403 Forbidden",
            "may require authorization: server message: insufficient_scope: authorization failed",
            "authorization failed: no basic auth credentials",
            "docker://registry.example.com:5000/auth@sha256:0123 and example.com/token:v1.2@sha256:4567",
            "dial tcp auth:8080: connection refused",
            "io.jsonwebtoken.InvalidTokenException: signature mismatch at token.go:55",
            r#"FATAL: password authentication failed for user "shop""#,
            "open /var/run/secrets/kubernetes.io/serviceaccount/token: permission denied",
            "DB_PASSWORD_FILE=/run/db secretName=web-tls max_tokens=100 password=$(DB_PASSWORD) bypass=off",
            "github.com/lib/pq@v1.10.9/conn.go:12",
            "KeyError: 'DB_PASSWORD'",
            "ERR AUTH <password> called without any password configured for the default user",
            "fails with 'Access denied (using password: YES)'; it is killed",
            "missing: ['DB_PASSWORD', 'S3_BUCKET_NAME']",
            "Secret web-tls-2026 does not exist",
            r#"{"name":"DB_PASSWORD","valueFrom":{}}"#,
        ] {
            assert_eq!(Redactor::default().clean(text), text);
        }
    }

    #[test]
    fn cleaning_again_changes_nothing() {
        let redactor = Redactor::default().anonymizing(None, "worker-1");
        for text in ["é \u{0}", "a@b.10.244.0.1", "pass:10.244.0.1", "/bot3:0123456789-worker-1"] {
            let cleaned = redactor.clean(text);
            assert_ne!(redactor.pass(text), cleaned, "{text:?} needs only one pass");
            assert_eq!(redactor.clean(&cleaned), cleaned);
        }
    }

    #[test]
    fn the_pods_own_values_go_wherever_they_appear() {
        let env = json!([
            {"name": "DB_PASS", "value": "tango"},
            {"name": "DATABASE_URL", "value": "mysql://a:foxtrot@db/x"},
            {"name": "POSTGRES_PASSWORD", "value": "postgres"},
            {"name": "MODE", "value": "staging"},
        ]);
        let spec = serde_json::from_value(
            json!({"containers": [{"name": "postgres", "env": env, "args": ["--token", "victor"]}]}),
        )
        .unwrap();
        let cleaned =
            Redactor::default().hiding_secrets_of(&spec).clean("postgres in staging tried tango, foxtrot, victor");
        assert_eq!(cleaned, "postgres in staging tried [redacted], [redacted], [redacted]");
    }
}
