//! The one redactor that every stored or printed string passes.
//! It removes credentials and keeps what explains a failure: types, parameter names, codes, hosts and ports.

use std::{borrow::Cow, ops::Range, sync::Arc};

use super::{
    anonymize::Anonymizer,
    assignments::{self, is_sensitive_name},
    secrets::{
        commands,
        escapes::{Reading, readings},
        lists, phrases, protocols, tokens, urls,
        values::{is_generated, is_location, is_placeholder},
    },
    text::REDACTED,
};
use crate::{
    facts::{Container, Fleet, PodSpec},
    pattern::regex,
};

type Finder = fn(&str) -> Vec<Range<usize>>;

/// Those that know where a secret ends come first. The later ones would hide a part of it, or the host beside it.
const FINDERS: [Finder; 12] = [
    protocols::private_keys,
    urls::logins,
    protocols::headers,
    protocols::statements,
    commands::secrets,
    assignments::secrets,
    lists::in_calls,
    urls::webhooks,
    urls::api_keys,
    phrases::secrets,
    tokens::secrets,
    urls::mail_addresses,
];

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
                && !is_placeholder(value)
                && !is_location(value)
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
                cleaned if cleaned == text => return cleaned,
                cleaned => text = cleaned.into(),
            }
        }
        // Text that still changes cannot be shown to be safe.
        REDACTED.to_owned()
    }

    fn pass(&self, text: &str) -> String {
        // Escapes go first: a colour code in the middle of a token would hide it from every rule.
        let mut text = printable(text).into_owned();
        for literal in &self.literals {
            let mut places = places_of(literal, &text);
            places.extend(found_in(&readings(&text), |reading| places_of(literal, reading)));
            text = hide(&text, places).unwrap_or(text);
        }
        let text = hide_by_pattern(text, &FINDERS);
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
    let mut secrets = secrets_inside(&command_line);
    for variable in container.env.iter().filter(|variable| !variable.value.0.is_empty()) {
        let value = variable.value.0.as_str();
        secrets.extend(secrets_inside(value));
        if is_sensitive_name(&variable.name) {
            // A program splits `API_KEYS`, and logs one key at a time.
            secrets.extend(value.split([',', ';', ' ', '"']).filter(|item| is_generated(item)));
            secrets.push(value);
        }
    }
    secrets.into_iter().flat_map(str::lines).map(|line| printable(line).trim().to_owned()).collect()
}

fn secrets_inside(text: &str) -> Vec<&str> {
    let finders: [Finder; 3] = [urls::logins, commands::secrets, assignments::secrets];
    finders.iter().flat_map(|find| find(text)).map(|secret| &text[secret]).collect()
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

fn places_of(literal: &str, text: &str) -> Vec<Range<usize>> {
    let is_in_word = |place: &Range<usize>| {
        text[..place.start].ends_with(char::is_alphanumeric) || text[place.end..].starts_with(char::is_alphanumeric)
    };
    let places = text.match_indices(literal).map(|(start, _)| start..start + literal.len());
    places.filter(|place| literal.len() >= UNMISTAKABLE_LITERAL || !is_in_word(place)).collect()
}

/// Applies each finder to what the ones before it left. The text is decoded again only after it has changed.
fn hide_by_pattern(text: String, finders: &[Finder]) -> String {
    let decoded = readings(&text);
    for (place, find) in finders.iter().enumerate() {
        if let Some(hidden) = hide(&text, found_in(&decoded, find)) {
            return hide_by_pattern(hidden, &finders[place + 1..]);
        }
    }
    text
}

/// Where in the original text the finder sees a secret, in any of its readings.
fn found_in(readings: &[Reading], find: impl Fn(&str) -> Vec<Range<usize>>) -> Vec<Range<usize>> {
    let in_original = |reading: &Reading| -> Vec<_> {
        find(&reading.text).into_iter().map(|secret| reading.in_original(secret)).collect()
    };
    readings.iter().flat_map(in_original).collect()
}

/// The text with one mark for each stretch of secrets, or nothing if that is the text as it was.
fn hide(text: &str, mut secrets: Vec<Range<usize>>) -> Option<String> {
    secrets.retain(|secret| !secret.is_empty());
    if secrets.is_empty() {
        return None;
    }
    // A secret that overlaps an earlier mark joins it, so that marks never nest.
    secrets.extend(text.match_indices(REDACTED).map(|(start, mark)| start..start + mark.len()));
    secrets.sort_by_key(|secret| secret.start);
    let (mut hidden, mut done) = (String::new(), 0);
    for secret in secrets {
        if secret.start >= done {
            hidden.extend([&text[done..secret.start], REDACTED]);
        }
        done = done.max(secret.end);
    }
    hidden.push_str(&text[done..]);
    (hidden != text).then_some(hidden)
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
            ("kubectl exec mysql-0 -- mysql -phunter", "kubectl exec mysql-0 -- mysql -p*"),
            ("notify=ops@example.com", "notify=*"),
            (
                "ERR unknown command `AUTH`, with args beginning with: `ops`, `hunter`,",
                "ERR unknown command `AUTH`, with args beginning with: *,",
            ),
            ("command: { name: 'auth', args: [ 'ops', 'hunter' ] }", "command: { name: 'auth', args: [ * ] }"),
            (r#"{"name":"auth","args":["hunter"]}"#, r#"{"name":"auth","args":[*]}"#),
            ("+ redis-cli -h cache AUTH hunter | grep OK", "+ redis-cli -h cache AUTH * | grep OK"),
            ("dsn shop:hunter2@/shop", "dsn shop:*@/shop"),
            ("sqlcmd -U sa -P hunter; mongosh -p hunter", "sqlcmd -U sa -P *; mongosh -p *"),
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
        for text in ["é \u{0}", "a@b.10.244.0.1", "/bot3:0123456789-worker-1"] {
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

    #[test]
    fn the_pods_own_values_go_when_split_or_encoded_but_its_paths_stay() {
        let env = json!([
            {"name": "API_KEYS", "value": "first0key,second0key"},
            {"name": "DB_PASS", "value": "tan/go&"},
            {"name": "GOOGLE_APPLICATION_CREDENTIALS", "value": "/var/run/gcp/sa.json"},
        ]);
        let spec = serde_json::from_value(json!({"containers": [{"name": "app", "env": env}]})).unwrap();
        let redactor = Redactor::default().hiding_secrets_of(&spec);
        let cleaned = redactor.clean("tried second0key, tan%2Fgo%26 and /var/run/gcp/sa.json");
        assert_eq!(cleaned, "tried [redacted], [redacted] and /var/run/gcp/sa.json");
    }
}
