//! Whole log lines through the redactor. The lines are model-labelled, and every credential in them is invented.

use serde::Deserialize;

use crate::evidence::{Redactor, is_sensitive_name};

/// How many characters of a secret, in a row, count as a leak.
const TELLING_LENGTH: usize = 8;

#[derive(Deserialize)]
struct Line {
    line: String,
    hide: Option<String>,
    keep: Option<String>,
}

fn is_right(line: &Line, cleaned: &str) -> bool {
    let leaks = |secret: &String| {
        let mut parts = secret.as_bytes().windows(TELLING_LENGTH.min(secret.len()));
        parts.any(|part| cleaned.contains(&*String::from_utf8_lossy(part)))
    };
    !line.hide.as_ref().is_some_and(leaks) && line.keep.as_ref().is_none_or(|kept| cleaned.contains(kept))
}

fn check(json: &str) {
    let lines: Vec<Line> = serde_json::from_str(json).unwrap();
    let mut wrong = Vec::new();
    for line in &lines {
        assert!(line.hide.iter().chain(&line.keep).any(|part| line.line.contains(part)), "{}", line.line);
        let cleaned = Redactor::default().clean(&line.line);
        if !is_right(line, &cleaned) || Redactor::default().clean(&cleaned) != cleaned {
            wrong.push(format!("{}\n  became {cleaned}", line.line));
        }
    }
    assert!(wrong.is_empty(), "{} of {} lines are wrong:\n{}", wrong.len(), lines.len(), wrong.join("\n"));
}

#[test]
fn common_lines_lose_their_secrets_and_keep_their_errors() {
    check(include_str!("../../../tests/fixtures/redaction/common.json"));
}

#[test]
fn lines_of_the_first_round_lose_their_secrets_and_keep_their_errors() {
    check(include_str!("../../../tests/fixtures/redaction/first-round.json"));
}

#[test]
fn lines_of_the_second_round_lose_their_secrets_and_keep_their_errors() {
    check(include_str!("../../../tests/fixtures/redaction/second-round.json"));
}

#[test]
fn lines_of_the_third_round_lose_their_secrets_and_keep_their_errors() {
    check(include_str!("../../../tests/fixtures/redaction/third-round.json"));
}

#[test]
fn suggested_commands_come_through_unchanged() {
    for command in [
        "kubectl -n a create secret docker-registry regcred --docker-server=r.example --docker-username=<user> --docker-password=<password>",
        "kubectl -n a create secret generic db-password --from-file=<path>",
        "kubectl -n a create secret generic db-login --from-literal=password=<new value> --dry-run=client -o yaml",
        "kubectl -n a describe secret api-keys",
        "kubectl -n a edit secret api-tokens",
        "kubectl -n a set resources deployment/token-service -c auth-token --limits=memory=1Gi",
        "kubectl -n a set image deployment/x secrets=<image>",
        "kubectl -n a set image deployment/x auth-token=r.example/auth:1.4",
        r#"kubectl -n a get secret regcred -o go-template={{index .data ".dockerconfigjson" | base64decode}}"#,
        r#"kubectl -n a patch deployment/x -p {"spec":{"template":{"spec":{"imagePullSecrets":[{"name":"registry-login"}]}}}}"#,
        r#"kubectl -n a patch deployment/login -p '{"spec":{"template":{"spec":{"hostNetwork":false}}}}'"#,
        "kubectl -n a logs mongodb-0 -p -c mongodb",
        "kubectl -n a logs mysql-0 -c mysql --previous",
        "kubectl -n a logs auth-token-6d4f9c7b8-x2k4q -c login",
        "kubectl auth can-i get secrets -n a --as=system:serviceaccount:auth:token-reader",
        "helm -n a upgrade r <chart> --version <version> --reuse-values --set <key>=<value>",
    ] {
        for text in [command.to_owned(), format!("Check the password: `{command}`.")] {
            assert_eq!(Redactor::default().clean(&text), text);
        }
    }
}

#[test]
fn only_the_secret_changes_in_escaped_text() {
    for (text, expected) in [
        (r"?a=1\u0026sig=hunter\u0026b=\u003c", r"?a=1\u0026sig=[redacted]\u0026b=\u003c"),
        ("é?next=amqp%3A%2F%2Fu%3Ahunter%40mq%2Fé", "é?next=amqp%3A%2F%2Fu%3A[redacted]%40mq%2Fé"),
        (r"token=hunter\nERROR: refused", r"token=[redacted]\nERROR: refused"),
        ("?password=two%20words&page=2", "?password=[redacted]&page=2"),
    ] {
        assert_eq!(Redactor::default().clean(text), expected);
    }
}

#[test]
fn a_plural_name_is_sensitive_unless_it_counts_or_points() {
    for name in ["API_KEYS", "DB_PASSWORDS", "GITHUB_TOKENS", "APP_SECRETS", "apiKeys", "SIGNING_KEYS", "GITHUB_PAT"] {
        assert!(is_sensitive_name(name), "{name}");
    }
    for name in ["MAX_TOKENS", "imagePullSecrets", "PUBLIC_KEYS", "SECRETS_DIR", "TOKENIZER", "PATH", "KEYS"] {
        assert!(!is_sensitive_name(name), "{name}");
    }
}
